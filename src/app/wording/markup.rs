//! Discord's markdown. People appear as mentions, so no name ever has to be escaped.

use super::{Words, say};
use crate::model::{Match, UserId};
use crate::rules::Colour;

/// Notifies nobody unless the message's `ping` says so.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn player(game: &Match, colour: Colour) -> String {
    let token = match colour {
        Colour::Red => '🔴',
        Colour::Black => '⚫',
    };
    format!("{token} {}", mention(game.players[colour].id))
}

pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// The game's name, linked to its newest post.
pub fn game_link(words: Words, game: &Match) -> String {
    let name = say!(words, "game-name", game = game.id.0);
    let path = match game.last_post {
        Some(post) => format!("{}/{}", post.channel, post.message),
        None => game.channel.to_string(),
    };
    format!(
        "[{name}](<https://discord.com/channels/{}/{path}>)",
        game.server
    )
}
