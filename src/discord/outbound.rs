//! The app's messages, in serenity's builders. These draw pictures, so call them off the async
//! threads.

use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments,
    EditInteractionResponse, EditMessage, Nonce,
};

use serenity::constants::MESSAGE_CODE_LIMIT;

use crate::app::{Button, Drawing, Emphasis, File, Message, Picture, Reply, Row};

pub fn response(reply: Reply) -> CreateInteractionResponse {
    let data = |message: Message| {
        CreateInteractionResponseMessage::new()
            .allowed_mentions(mentions(&message))
            .components(rows(&message))
            .files(attachments(message.picture, message.file))
            .content(clipped(message.text))
    };
    match reply {
        Reply::Private(message) => {
            CreateInteractionResponse::Message(data(message).ephemeral(true))
        }
        Reply::Later(task) => response(Reply::Private(task.placeholder())),
        Reply::Challenge(_, message) => CreateInteractionResponse::Message(data(message)),
        Reply::Update(message) => CreateInteractionResponse::UpdateMessage(data(message)),
        Reply::Suggestions(suggestions) => {
            let choices = (suggestions.into_iter())
                .map(|suggestion| AutocompleteChoice::new(suggestion.label, suggestion.value));
            let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
            CreateInteractionResponse::Autocomplete(choices)
        }
    }
}

/// The post, and the files to upload with it.
pub fn post(message: Message, nonce: String) -> (CreateMessage, Vec<CreateAttachment>) {
    let post = CreateMessage::new()
        .allowed_mentions(mentions(&message))
        .components(rows(&message))
        .content(clipped(message.text));
    let mut files = Vec::from_iter(attachments(message.picture, None));
    files
        .iter_mut()
        .for_each(|file| file.filename = picture_name(&nonce));
    (
        post.files(files.clone())
            .nonce(Nonce::String(nonce))
            .enforce_nonce(true),
        files,
    )
}

/// By this a post can be recognised after Discord has forgotten its nonce.
pub fn picture_name(nonce: &str) -> String {
    format!("board-{nonce}.png")
}

pub fn follow_up(message: Message) -> CreateInteractionResponseFollowup {
    CreateInteractionResponseFollowup::new()
        .allowed_mentions(mentions(&message))
        .components(rows(&message))
        .files(attachments(message.picture, message.file))
        .content(clipped(message.text))
}

pub fn edit(message: Message) -> EditMessage {
    EditMessage::new()
        .allowed_mentions(CreateAllowedMentions::new())
        .components(rows(&message))
        .content(clipped(message.text))
}

/// Replaces the whole of an answer.
pub fn revision(message: Message) -> EditInteractionResponse {
    EditInteractionResponse::new()
        .allowed_mentions(mentions(&message))
        .components(rows(&message))
        .attachments(
            attachments(message.picture, message.file)
                .fold(EditAttachments::new(), EditAttachments::add),
        )
        .content(clipped(message.text))
}

pub fn without_controls() -> EditMessage {
    EditMessage::new()
        .allowed_mentions(CreateAllowedMentions::new())
        .components(Vec::new())
}

/// A last resort: Discord refuses the whole of a message that is too long.
fn clipped(mut text: String) -> String {
    while text.encode_utf16().count() > MESSAGE_CODE_LIMIT {
        text.truncate(
            text.rfind('\n')
                .unwrap_or(text.floor_char_boundary(MESSAGE_CODE_LIMIT)),
        );
    }
    text
}

/// Discord's default is to ping whoever is mentioned.
fn mentions(message: &Message) -> CreateAllowedMentions {
    CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.0))
}

fn attachments(
    picture: Option<Picture>,
    file: Option<File>,
) -> impl Iterator<Item = CreateAttachment> {
    let drawn = picture.map(|Picture { drawing, alt }| {
        let name = match drawing {
            Drawing::Board(_) => "board.png",
            Drawing::Chart(_) => "rating.png",
        };
        File {
            name: name.to_owned(),
            bytes: drawing.to_png(),
            alt,
        }
    });
    (drawn.into_iter().chain(file))
        .map(|file| CreateAttachment::bytes(file.bytes, file.name).description(file.alt))
}

fn rows(message: &Message) -> Vec<CreateActionRow> {
    let row = |(index, row): (usize, &Row)| match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { prompt, entries } => {
            let entry =
                |it: &Button| CreateSelectMenuOption::new(&it.label, it.control.to_string());
            let options = entries.iter().map(entry).collect();
            let kind = CreateSelectMenuKind::String { options };
            let menu = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(menu.placeholder(prompt))
        }
    };
    message.rows.iter().enumerate().map(row).collect()
}

fn button(button: &Button) -> CreateButton {
    let style = match button.emphasis {
        Emphasis::Plain => ButtonStyle::Secondary,
        Emphasis::Primary => ButtonStyle::Primary,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.control.to_string())
        .label(&button.label)
        .style(style)
}

#[cfg(test)]
mod tests {
    use super::clipped;

    #[test]
    fn a_message_that_is_too_long_loses_its_last_lines() {
        let line = "é".repeat(999);
        assert_eq!(
            clipped([line.as_str(); 3].join("\n")),
            [line.as_str(); 2].join("\n")
        );
        assert_eq!(clipped("a".repeat(2001)).len(), 2000);
    }
}
