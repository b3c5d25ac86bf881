//! The list of a player's running games.

use crate::app::interaction::{Context, HandlerResult, Page, finder, picker};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{game_link, player, say};
use crate::model::StoredGame;

/// A line with its link can take 200 of a message's 2,000 characters.
const GAMES_PER_PAGE: usize = 8;

pub fn list(cx: &Context<'_>, page: usize) -> HandlerResult {
    let words = cx.words;
    let games = finder::my_games(cx)?;
    if games.is_empty() {
        return Ok(say!(words, "no-games").into());
    }
    let page = Page::of(&games, GAMES_PER_PAGE, page);
    let waiting = games.iter().filter(|game| game.waits_for(cx.me)).count();
    let mut lines = vec![say!(
        words,
        "games-title",
        games = games.len(),
        waiting = waiting
    )];
    for game in page.items {
        lines.push(line(cx, game)?);
    }
    lines.extend(page.footer(words));
    let entry =
        |game: &StoredGame| Button::new(words.game_label(game, cx.me), Control::Board(game.id));
    Ok(Message::from_lines(lines)
        .with_menu(&say!(words, "pick-board"), page.items.iter().map(entry))
        .with_buttons(page.buttons(words, Control::Games)))
}

/// The most urgent game that waits for the asker, ready to move in.
pub fn next(cx: &Context<'_>) -> HandlerResult {
    match finder::my_games(cx)?
        .into_iter()
        .find(|game| game.waits_for(cx.me))
    {
        Some(mut game) => picker::start(cx, &mut game),
        None => Ok(say!(cx.words, "no-turn-anywhere").into()),
    }
}

fn line(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<String> {
    let state = if game.waits_for(cx.me) {
        format!("**{}**", say!(cx.words, "state-your-turn"))
    } else {
        say!(cx.words, "state-their-turn")
    };
    Ok(say!(
        cx.words,
        "games-line",
        game = game_link(cx.words, game),
        opponent = player(game, !cx.my_colour(game)?),
        state = state,
        clock = cx.words.short_clock(game, cx.now),
    ))
}
