//! The running games that the asker may see.

use std::cmp::Reverse;

use crate::app::interaction::{Context, HandlerResult, Page, finder};
use crate::app::lifecycle::listing;
use crate::app::protocol::{Control, Message};
use crate::app::wording::{say, small};
use crate::store::Progress;

/// A line with its link can take 360 of a message's 2,000 characters.
const GAMES_PER_PAGE: usize = 5;
/// Only this many of a channel's latest games are listed. Any other opens by its number.
const MOST_GAMES: u32 = 120;

pub fn list(cx: &Context<'_>, page: usize) -> HandlerResult {
    let words = cx.words;
    let mut games = cx.tx.running_summaries_of(cx.me, cx.server_id())?;
    games.extend(cx.watchable_games(Progress::Running, MOST_GAMES)?);
    games.sort_by_key(|game| Reverse(game.id));
    games.dedup_by_key(|game| game.id);
    if games.is_empty() {
        return Ok(say!(words, "watch-none").into());
    }
    let page = Page::of(&games, GAMES_PER_PAGE, page);
    let mut lines = vec![say!(words, "watch-title")];
    for game in page.items {
        lines.push(listing::game_with_move(cx.work(), words, game)?);
    }
    lines.extend(page.footer(words));
    if cx.club.is_none() && cx.server_id().is_some() {
        lines.push(small(&say!(words, "watch-here-only")));
    }
    let entries = finder::menu_entries(cx, page.items, &|game| Control::Board(game.id))?;
    Ok(words
        .explaining_ratings(Message::from_lines(lines))
        .with_menu(&say!(words, "pick-board"), entries)
        .with_buttons(page.buttons(words, Control::Watch)))
}
