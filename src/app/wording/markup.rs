//! Discord's markdown.

use super::words::{Words, say};
use crate::model::{ChannelId, GameId, GameSummary, Player, Post, ServerId, StoredGame, WallTime};
use crate::rules::Colour;

/// Discord's limit for a thread's name and for an entry of a menu.
const LONGEST_LABEL: usize = 100;
/// Discord's limit for the description of a picture.
pub const LONGEST_ALT: usize = 1024;
/// These can begin formatting, an emoji, a link or a command.
const ACTIVE: &str = r"\*_~|`[]#:/.";
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Stands for a player in a message's text. `Message::markdown` makes it a ping or their name.
pub fn mention(player: &Player) -> String {
    mention_within(player, usize::MAX)
}

/// The same, with a name that is cut to `longest` characters if it has more.
pub fn mention_within(player: &Player, longest: usize) -> String {
    let name = player.name();
    let mut short: String = name.chars().take(longest).collect();
    if short != name {
        short.push('…');
    }
    format!("<@{}|{}>", player.id, as_text(&short))
}

/// Cleaned text, escaped so that Discord shows it as it is. Such text never has `<`, `>` or `@`.
pub fn as_text(name: &str) -> String {
    let mut text = String::new();
    for c in name.chars() {
        let begins_a_list = text.is_empty() && matches!(c, '-' | '+');
        if ACTIVE.contains(c) || begins_a_list {
            text.push('\\');
        }
        text.push(c);
    }
    // Without this mark, the figures that follow a Hebrew or Arabic name would go before it.
    if name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}')) {
        text.push(LEFT_TO_RIGHT_MARK);
    }
    text
}

pub fn token(colour: Colour) -> char {
    match colour {
        Colour::Red => '🔴',
        Colour::Black => '⚫',
    }
}

pub fn player(game: &StoredGame, colour: Colour) -> String {
    with_token(game.player(colour), colour)
}

pub fn with_token(player: &Player, colour: Colour) -> String {
    format!("{} {}", token(colour), mention(player))
}

pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// The game's name, linked to its newest post. A practice game has none.
pub fn game_link(words: Words, game: &StoredGame) -> String {
    let post = game.last_post.map(|(post, _)| post);
    link(words, game.id, game.server, game.venue.channel, post)
}

pub fn listed_game_link(words: Words, game: &GameSummary) -> String {
    link(words, game.id, game.server, game.channel, game.last_post)
}

fn link(
    words: Words,
    game: GameId,
    server: ServerId,
    channel: ChannelId,
    post: Option<Post>,
) -> String {
    let name = say!(words, "game-name", game = game.0);
    if channel == ChannelId::NONE {
        return name;
    }
    let url = post.map_or_else(
        || channel_url(server, channel),
        |post| post_url(server, post),
    );
    format!("[{name}](<{url}>)")
}

pub fn post_url(server: ServerId, post: Post) -> String {
    format!("{}/{}", channel_url(server, post.channel), post.message)
}

fn channel_url(server: ServerId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{server}/{channel}")
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Discord shows this, and the next three, in each reader's own time zone and language.
pub fn date_and_time(at: WallTime) -> String {
    timestamp(at, 'f')
}

pub fn time_of_day(at: WallTime) -> String {
    timestamp(at, 't')
}

pub fn date(at: WallTime) -> String {
    timestamp(at, 'd')
}

/// Discord shows this as "in 2 days", in each reader's language.
pub fn countdown(at: WallTime) -> String {
    timestamp(at, 'R')
}

fn timestamp(at: WallTime, style: char) -> String {
    format!("<t:{}:{style}>", at.seconds())
}

/// Plain text, cut to what Discord allows even if it counts UTF-16 units.
pub fn label(text: &str) -> String {
    clipped(text, LONGEST_LABEL)
}

pub fn clipped(text: &str, longest: usize) -> String {
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= longest
    };
    text.chars().take_while(fits).collect()
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
