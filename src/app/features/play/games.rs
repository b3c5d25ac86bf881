//! The list of a player's running games, and the round of those that wait for them.

use std::time::Duration;

use crate::app::interaction::{Context, HandlerResult, Page, finder, picker};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{ServerNames, names_if_several, say, with_token};
use crate::model::{GameId, GameSummary, HOUR, PlayingTime, SteadyTime};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A line with its link can take 260 of a message's 2,000 characters.
const GAMES_PER_PAGE: usize = 7;
/// After this long, a game that was skipped has its place by urgency again.
const SKIP_LASTS: Duration = HOUR;

pub fn list(cx: &Context<'_>, page: usize) -> HandlerResult {
    let words = cx.words;
    let mut games = finder::my_games(cx)?;
    let waiting = games.iter().filter(|game| game.waits_for(cx.me)).count();
    games.extend(cx.tx.unfinished_practice_of(cx.me)?);
    let elsewhere = finder::waiting_elsewhere(cx)?;
    if games.is_empty() {
        return Ok(Message::from_lines(
            std::iter::once(say!(words, "no-games")).chain(elsewhere),
        ));
    }
    let page = Page::of(&games, GAMES_PER_PAGE, page);
    let mut lines = vec![say!(
        words,
        "games-title",
        games = games.len(),
        waiting = waiting
    )];
    let names = names_if_several(&cx.resources.server_names, &games);
    for game in page.items {
        lines.push(line(cx, game, names)?);
    }
    lines.extend(page.footer(words));
    lines.extend(elsewhere);
    let entries = finder::menu_entries(cx, page.items, &|game| Control::Board(game.id))?;
    let next = words.next_game_button().primary();
    let buttons = (waiting > 0).then_some(next).into_iter();
    Ok(Message::from_lines(lines)
        .with_menu(&say!(words, "pick-board"), entries)
        .with_buttons(buttons.chain(page.buttons(words, Control::Games))))
}

/// The most urgent game that waits for the asker, ready to move in. Those that they have lately
/// skipped come last, in the order in which they were skipped.
pub fn next(cx: &Context<'_>) -> HandlerResult {
    let mut waiting = finder::my_games(cx)?;
    waiting.retain(|game| game.waits_for(cx.me));
    waiting.sort_by_key(|game| {
        game.skipped
            .filter(|&at| cx.now.steady.since(at) < SKIP_LASTS)
    });
    for summary in &waiting {
        if let Some(mut game) = cx.tx.sound_games([summary.id])?.pop() {
            let skip = Button::new(say!(cx.words, "button-skip"), Control::Skip(game.id));
            return picker::start_with(
                cx,
                &mut game,
                Vec::from_iter((waiting.len() > 1).then_some(skip)),
            );
        }
    }
    Ok(finder::no_turn(cx)?)
}

pub fn skip(cx: &Context<'_>, id: GameId) -> HandlerResult {
    let games = finder::my_games(cx)?;
    if games
        .iter()
        .any(|game| game.id == id && game.waits_for(cx.me))
    {
        // Two skips can fall in one millisecond, and must still keep their order.
        let after_the_last = games
            .iter()
            .filter_map(|game| Some(game.skipped? + Duration::from_millis(1)));
        cx.tx
            .skip_game(id, after_the_last.fold(cx.now.steady, SteadyTime::max))?;
    }
    next(cx)
}

fn line(
    cx: &Context<'_>,
    game: &GameSummary,
    names: Option<&ServerNames>,
) -> HandlerResult<String> {
    let state = if game.waits_for(cx.me) {
        format!("**{}**", say!(cx.words, "state-your-turn"))
    } else {
        say!(cx.words, "state-their-turn")
    };
    let theirs = !game.colour_of(cx.me).unwrap_or(Colour::Red);
    let opponent = cx.tx.player_at(game.sides[theirs], game.server)?;
    Ok(say!(
        cx.words,
        "games-line",
        game = cx.words.listed_game(game, names),
        opponent = with_token(&opponent, theirs),
        state = state,
        clock = cx.words.short_clock(game, paused_until(cx, game)?, cx.now),
    ))
}

/// The finish of the vacation that is stopping the game's clock.
fn paused_until(cx: &Context<'_>, game: &GameSummary) -> StoreResult<Option<PlayingTime>> {
    let Some(vacation) = cx
        .tx
        .vacation(game.user(game.mover))?
        .filter(|_| !game.is_practice())
    else {
        return Ok(None);
    };
    let clock = cx.tx.time_control_of(game.id)?;
    Ok(clock
        .filter(|clock| clock.stops_for_vacation())
        .map(|_| vacation.finish))
}
