//! The app's messages, in serenity's builders. These draw pictures, so call them off the async
//! threads.

use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateAutocompleteResponse, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, EditMessage, Nonce,
};

use crate::app::{Button, Emphasis, Message, Picture, Reply, Row};

pub fn response(reply: Reply) -> CreateInteractionResponse {
    let data = |message: Message| {
        CreateInteractionResponseMessage::new()
            .allowed_mentions(mentions(&message))
            .components(rows(&message))
            .files(message.picture.map(attachment))
            .content(message.text)
    };
    match reply {
        Reply::Private(message) => {
            CreateInteractionResponse::Message(data(message).ephemeral(true))
        }
        Reply::Offer(_, message) => CreateInteractionResponse::Message(data(message)),
        Reply::Update(message) => CreateInteractionResponse::UpdateMessage(data(message)),
        Reply::Suggestions(suggestions) => {
            let choices = (suggestions.into_iter())
                .map(|suggestion| AutocompleteChoice::new(suggestion.label, suggestion.value));
            let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
            CreateInteractionResponse::Autocomplete(choices)
        }
    }
}

pub fn post(message: Message, nonce: String) -> CreateMessage {
    CreateMessage::new()
        .allowed_mentions(mentions(&message))
        .components(rows(&message))
        .files(message.picture.map(attachment))
        .content(message.text)
        .nonce(Nonce::String(nonce))
        .enforce_nonce(true)
}

/// Changes the text and the controls, and leaves any picture.
pub fn edit(message: Message) -> EditMessage {
    EditMessage::new()
        .allowed_mentions(CreateAllowedMentions::new())
        .components(rows(&message))
        .content(message.text)
}

pub fn without_controls() -> EditMessage {
    EditMessage::new()
        .allowed_mentions(CreateAllowedMentions::new())
        .components(Vec::new())
}

/// Discord's default is to ping whoever is mentioned.
fn mentions(message: &Message) -> CreateAllowedMentions {
    CreateAllowedMentions::new().users(message.ping.map(|user| user.0))
}

fn attachment(picture: Picture) -> CreateAttachment {
    CreateAttachment::bytes(picture.scene.to_png(), "board.png").description(picture.alt)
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
