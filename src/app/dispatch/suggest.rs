//! Autocompletion.

use std::fmt::Display;
use std::str::FromStr;

use super::{suggest_games, targets};
use crate::app::features::explore::{self, typed_line};
use crate::app::interaction::{Context, HandlerResult, board_option};
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::command::{Command, Typing};
use crate::app::protocol::options::{
    ANNOUNCEMENT, BOARD, CLOCK, GAME, LEAGUE_CLOCK, LINE, NEW_CLOCK, SERVERS_BOARD, TIME, WINDOW,
};
use crate::app::protocol::{MENU_ENTRIES, Suggestion};
use crate::app::wording::{in_reading_order, label};
use crate::model::Span;
use crate::rules::Announcement;

const CLOCKS: [&str; 9] = [
    "3d+1d/7d",
    "1d",
    "2d",
    "3d",
    "7d",
    "7d+1d/14d",
    "1d+12h/3d",
    "10m+1m",
    "none",
];
/// So many of the first [`CLOCKS`] suit a league.
const CLOCKS_OF_DAYS: usize = 7;
const GIFTS: [&str; 5] = ["1d", "3d", "7d", "6h", "5m"];
const WINDOWS: [&str; 6] = ["12h", "1m", "5m", "1h", "1d", "3d"];

pub fn suggest(cx: &Context<'_>, typing: &Typing) -> HandlerResult<Vec<Suggestion>> {
    let mut suggestions = match (typing.option, &typing.command) {
        (ANNOUNCEMENT, Command::Move { game, .. }) => moves(cx, game.as_deref(), &typing.typed)?,
        (LINE, Command::Explore { game, .. }) => typed_line::suggestions(
            &explore::find_game(cx, game.as_deref(), "")?.state,
            &typing.typed,
        ),
        (GAME, command) => suggest_games::suggest(cx, command, &typing.typed)?,
        (BOARD | SERVERS_BOARD, _) => board_option::suggestions(cx.words, &typing.typed),
        (CLOCK, _) => times(&CLOCKS, &typing.typed, |clock| cx.words.time_control(clock)),
        (LEAGUE_CLOCK | NEW_CLOCK, _) => times(&CLOCKS[..CLOCKS_OF_DAYS], &typing.typed, |clock| {
            cx.words.time_control(clock)
        }),
        (TIME, _) => times(&GIFTS, &typing.typed, |gift: Span| {
            cx.words.span(gift.get())
        }),
        (WINDOW, _) => times(&WINDOWS, &typing.typed, |window: Span| {
            cx.words.span(window.get())
        }),
        _ => Vec::new(),
    };
    suggestions.truncate(MENU_ENTRIES);
    Ok(suggestions)
}

fn moves(cx: &Context<'_>, named: Option<&str>, typed: &str) -> HandlerResult<Vec<Suggestion>> {
    let mut target = targets::find(cx, named, None)?;
    target.note_look(cx, Look::PositionOnly)?;
    let bottom = target.seating(cx).bottom;
    let mut moves = Announcement::suggest_as_seen(target.state(), typed, bottom);
    if moves.is_empty() {
        moves = Announcement::suggest_as_seen(target.state(), typed, !bottom);
    }
    moves.truncate(MENU_ENTRIES);
    // Some clients send the label in place of the value, so both read as the move.
    let suggestion = |mv| Suggestion {
        label: cx.words.played_with_emoji(target.state().board(), mv),
        value: mv.to_string(),
    };
    Ok(in_reading_order(moves)
        .into_iter()
        .map(suggestion)
        .collect())
}

/// What has been typed, spelled out if it can be read, and then the presets that start like it.
fn times<T: FromStr + Display + Copy>(
    presets: &[&str],
    typed: &str,
    explain: impl Fn(T) -> String,
) -> Vec<Suggestion> {
    let typed = typed.trim().to_lowercase();
    let presets = presets
        .iter()
        .copied()
        .filter(|preset| preset.starts_with(&typed));
    let mut suggestions: Vec<Suggestion> = Vec::new();
    for time in std::iter::once(&*typed)
        .chain(presets)
        .filter_map(|text| text.parse::<T>().ok())
    {
        let value = time.to_string();
        if suggestions.iter().all(|earlier| earlier.value != value) {
            let label = label(&format!("{value} · {}", explain(time)));
            suggestions.push(Suggestion { label, value });
        }
    }
    suggestions
}
