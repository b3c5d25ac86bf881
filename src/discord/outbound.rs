//! The app's messages, as the bodies of requests. These draw pictures, so call them through
//! [`draw`].

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, ButtonStyle, CreateActionRow, CreateAllowedMentions,
    CreateAutocompleteResponse, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EditMessage, InteractionType,
    MessageFlags, Nonce,
};
use serenity::constants::MESSAGE_CODE_LIMIT;
use tokio::task::spawn_blocking;

use super::api::{Body, DiscordError};
use super::command_links::CommandLinks;
use super::marks::Marks;
use crate::app;
use crate::app::protocol::{Button, Drawing, Emphasis, File, Message, Reply, Row};

/// Makes a body off the async threads.
pub async fn draw(body: impl FnOnce() -> Body + Send + 'static) -> Result<Body, DiscordError> {
    spawn_blocking(body)
        .await
        .map_err(|_| DiscordError::NotDrawn)
}

pub fn response(reply: Reply, marks: &Marks) -> Body {
    use CreateInteractionResponse as Response;
    let data = |message: &Message| {
        CreateInteractionResponseMessage::new()
            .content(content(message, &marks.links))
            .components(rows(&message.rows, marks))
            .allowed_mentions(pings(message))
    };
    let (response, message) = match reply {
        Reply::Private(message) => (Response::Message(data(&message).ephemeral(true)), message),
        Reply::Challenge(_, message) | Reply::Public(message) => {
            (Response::Message(data(&message)), message)
        }
        Reply::Update(message) => (Response::UpdateMessage(data(&message)), message),
        Reply::Later(task) => {
            return response(Reply::Private(app::tasks::placeholder(&task)), marks);
        }
        Reply::Suggestions(suggestions) => {
            let choices = suggestions
                .into_iter()
                .map(|suggestion| AutocompleteChoice::new(suggestion.label, suggestion.value));
            let data = CreateAutocompleteResponse::new().set_choices(choices.collect());
            return Response::Autocomplete(data).into();
        }
    };
    with_files(response, files(message, None))
}

/// Acknowledges an interaction whose reply is not ready.
pub fn deferral(kind: InteractionType) -> Body {
    use CreateInteractionResponse as Response;
    Body::from(match kind {
        InteractionType::Autocomplete => Response::Autocomplete(CreateAutocompleteResponse::new()),
        InteractionType::Component => Response::Acknowledge,
        _ => Response::Defer(CreateInteractionResponseMessage::new().ephemeral(true)),
    })
}

/// An edit that changes nothing, which makes a menu forget its last pick. It names no controls, and
/// so brings back none that have been taken off meanwhile.
pub fn menu_reset() -> Value {
    json!({"allowed_mentions": CreateAllowedMentions::new()})
}

/// The same, as the answer to the pick.
pub fn menu_reset_response() -> Body {
    let mut response = json!(CreateInteractionResponse::UpdateMessage(Default::default()));
    response["data"] = menu_reset();
    response.into()
}

pub fn follow_up(message: Message, is_private: bool, marks: &Marks) -> Body {
    let follow_up = CreateInteractionResponseFollowup::new()
        .content(content(&message, &marks.links))
        .components(rows(&message.rows, marks))
        .allowed_mentions(pings(&message))
        .ephemeral(is_private);
    with_files(follow_up, files(message, None))
}

pub fn post(message: Message, nonce: &str, marks: &Marks) -> Body {
    let mut post = CreateMessage::new()
        .content(content(&message, &marks.links))
        .components(rows(&message.rows, marks))
        .allowed_mentions(pings(&message))
        .nonce(Nonce::String(nonce.to_owned()))
        .enforce_nonce(true);
    if message.is_silent {
        post = post.flags(MessageFlags::SUPPRESS_NOTIFICATIONS);
    }
    with_files(post, files(message, Some(nonce)))
}

/// By this name a post can be recognised after Discord has forgotten its nonce.
pub fn picture_name(drawing: &Drawing, nonce: &str) -> String {
    format!("board-{nonce}.{}", drawing.extension())
}

/// An edit whose files replace those that were there.
pub fn edit(message: Message, marks: &Marks) -> Body {
    with_files(text_and_controls(&message, marks), files(message, None))
}

/// An edit that leaves the files as they are.
pub fn text_and_controls(message: &Message, marks: &Marks) -> EditMessage {
    EditMessage::new()
        .content(content(message, &marks.links))
        .components(rows(&message.rows, marks))
        .allowed_mentions(pings(message))
}

pub fn controls_alone(controls: &[Row], marks: &Marks) -> EditMessage {
    EditMessage::new()
        .components(rows(controls, marks))
        .allowed_mentions(CreateAllowedMentions::new())
}

/// Unless it is told otherwise, Discord pings whoever is mentioned.
fn pings(message: &Message) -> CreateAllowedMentions {
    CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.0))
}

/// Links take room, so a long message has them only in as many lines as it has room for.
pub fn content(message: &Message, links: &CommandLinks) -> String {
    let plain = clipped(message.markdown());
    let length = |text: &str| text.encode_utf16().count();
    let mut room = MESSAGE_CODE_LIMIT - length(&plain);
    let with_links = |line: &str| {
        let linked = links.apply(line);
        let Some(left) = room.checked_sub(length(&linked).saturating_sub(length(line))) else {
            return line.to_owned();
        };
        room = left;
        linked
    };
    Vec::from_iter(plain.split('\n').map(with_links)).join("\n")
}

fn fits(text: &str) -> bool {
    text.encode_utf16().count() <= MESSAGE_CODE_LIMIT
}

/// This is a last resort, because Discord refuses the whole of a message that is too long.
fn clipped(mut text: String) -> String {
    while !fits(&text) {
        let last_break = text.rfind('\n');
        text.truncate(last_break.unwrap_or(text.floor_char_boundary(MESSAGE_CODE_LIMIT)));
    }
    text
}

/// The picture, drawn, and then the other files. Without a nonce, it is called after what it shows.
fn files(message: Message, nonce: Option<&str>) -> Vec<File> {
    let picture = message.picture.map(|picture| File {
        name: match nonce {
            Some(nonce) => picture_name(&picture.drawing, nonce),
            None => usual_name(&picture.drawing).to_owned(),
        },
        bytes: picture.drawing.encode(),
        alt: picture.alt,
    });
    picture.into_iter().chain(message.files).collect()
}

fn usual_name(drawing: &Drawing) -> &'static str {
    match drawing {
        Drawing::Board(_) => "board.png",
        Drawing::Chart(_) => "rating.png",
        Drawing::Choices(_) => "review.png",
        Drawing::Leaderboard(_) => "leaderboard.png",
        Drawing::Crosstable(_) => "table.png",
        Drawing::Gallery(_) => "opponents.png",
        Drawing::Animation(_) => "game.gif",
    }
}

/// Only serenity's own client can number the attachments of a builder, so they are listed here.
fn with_files(builder: impl Serialize, files: Vec<File>) -> Body {
    let mut json = json!(builder);
    // The response to an interaction wraps its message.
    let message = match json.get_mut("data") {
        Some(message) => message,
        None => &mut json,
    };
    message["attachments"] = files
        .iter()
        .enumerate()
        .map(|(id, file)| json!({"id": id, "filename": file.name, "description": file.alt}))
        .collect();
    Body { json, files }
}

fn rows(controls: &[Row], marks: &Marks) -> Vec<CreateActionRow> {
    let row = |(index, row): (usize, &Row)| match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|it| button(it, marks)).collect())
        }
        Row::Menu { prompt, entries } => {
            let options = entries
                .iter()
                .map(|entry| CreateSelectMenuOption::new(&entry.label, marks.id_of(entry)))
                .collect();
            let kind = CreateSelectMenuKind::String { options };
            let menu = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(menu.placeholder(prompt))
        }
    };
    controls.iter().enumerate().map(row).collect()
}

fn button(button: &Button, marks: &Marks) -> CreateButton {
    let style = match button.emphasis {
        Emphasis::Plain => ButtonStyle::Secondary,
        Emphasis::Primary => ButtonStyle::Primary,
        Emphasis::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(marks.id_of(button))
        .label(&button.label)
        .style(style)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_is_too_long_loses_its_last_lines() {
        let line = "é".repeat(999);
        assert_eq!(
            clipped([line.as_str(); 3].join("\n")),
            [line.as_str(); 2].join("\n")
        );
        assert_eq!(clipped("a".repeat(2001)).len(), 2000);
    }

    #[test]
    fn commands_become_links_where_there_is_room() {
        let links = CommandLinks::default();
        let message = Message::from("`/samurai move`, `/samurai-admin end`, `c1-c3`".to_owned());
        assert_eq!(content(&message, &links), message.text);
        links.learn(|root| Some((1000 + root.len() as u64).into()));
        assert_eq!(
            content(&message, &links),
            "</samurai move:1007>, </samurai-admin end:1013>, `c1-c3`"
        );
        let full = Message::from(format!("{:2000}", message.text));
        assert_eq!(content(&full, &links), full.text);
        let nearly_full = Message::from(format!("`/samurai move`\n{:1978}", "`/samurai help`"));
        assert!(content(&nearly_full, &links).starts_with("</samurai move:1007>\n`/samurai help`"));
    }
}
