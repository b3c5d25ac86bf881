//! Autocompletion.

use std::fmt::Display;
use std::str::FromStr;

use super::targets;
use crate::app::features::admin;
use crate::app::features::challenge::board_option;
use crate::app::features::explore::{self, typed_line};
use crate::app::interaction::finder::{self, FINISHED_GAMES};
use crate::app::interaction::picker::in_reading_order;
use crate::app::interaction::{Context, HandlerResult, game_option};
use crate::app::protocol::command::{Command, Typing};
use crate::app::protocol::options::{ANNOUNCEMENT, BOARD, CLOCK, GAME, LINE, TIME};
use crate::app::protocol::{MENU_ENTRIES, Suggestion};
use crate::app::wording::label;
use crate::model::{NameMatch, Player, Span, StoredGame, search_key};
use crate::rules::{Announcement, Colour};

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
const GIFTS: [&str; 5] = ["1d", "3d", "7d", "6h", "5m"];

pub fn suggest(cx: &Context<'_>, typing: &Typing) -> HandlerResult<Vec<Suggestion>> {
    let mut suggestions = match (typing.option, &typing.command) {
        (ANNOUNCEMENT, Command::Move { game, .. }) => moves(cx, game.as_deref(), &typing.typed)?,
        (LINE, Command::Explore { game, .. }) => typed_line::suggestions(
            &explore::find_game(cx, game.as_deref(), "")?.state,
            &typing.typed,
        ),
        (GAME, command) => games(cx, command, &typing.typed)?,
        (BOARD, _) => board_option::suggestions(cx.words, &typing.typed),
        (CLOCK, _) => times(&CLOCKS, &typing.typed, |clock| cx.words.time_control(clock)),
        (TIME, _) => times(&GIFTS, &typing.typed, |gift: Span| {
            cx.words.span(gift.get())
        }),
        _ => Vec::new(),
    };
    suggestions.truncate(MENU_ENTRIES);
    Ok(suggestions)
}

fn moves(cx: &Context<'_>, named: Option<&str>, typed: &str) -> HandlerResult<Vec<Suggestion>> {
    let mut target = targets::find(cx, named, None)?;
    target.note_look(cx)?;
    let mut moves = Announcement::suggest(target.state(), typed);
    moves.truncate(MENU_ENTRIES);
    // Some clients send the label in place of the value, so both read as the move.
    let suggestion = |mv| Suggestion {
        label: cx.words.played(target.state().board(), mv),
        value: mv.to_string(),
    };
    Ok(in_reading_order(moves)
        .into_iter()
        .map(suggestion)
        .collect())
}

fn games(cx: &Context<'_>, command: &Command, typed: &str) -> HandlerResult<Vec<Suggestion>> {
    let mut games = match command {
        Command::Admin(command) => admin::games_for(cx, command)?,
        _ => finder::my_games(cx)?,
    };
    let is_watching = matches!(
        command,
        Command::Board { .. } | Command::Replay { .. } | Command::Explore { .. }
    );
    if is_watching {
        let others = finder::games_here(cx)?.into_iter();
        games.extend(others.filter(|game| game.colour_of(cx.me).is_none()));
        games.extend(
            cx.tx
                .finished_games_of(cx.me, cx.server_id(), FINISHED_GAMES)?,
        );
    }
    let key = search_key(typed.trim().trim_start_matches('#'));
    games.retain(|game| {
        let is_named = |colour| {
            let player: &Player = &game.players[colour];
            player.id != cx.me && player.fits(&key).is_some()
        };
        search_key(&cx.words.game_label(game, cx.me)).contains(&key)
            || Colour::ALL.into_iter().any(is_named)
    });
    if is_watching && !key.is_empty() {
        add_older_games(cx, typed, &mut games)?;
    }
    let suggestions = games.iter().map(|game| Suggestion {
        label: cx.words.game_label(game, cx.me),
        value: game.id.to_string(),
    });
    Ok(suggestions.collect())
}

/// Fills the list with finished games of the people whom `typed` could name.
fn add_older_games(
    cx: &Context<'_>,
    typed: &str,
    games: &mut Vec<StoredGame>,
) -> HandlerResult<()> {
    let candidates = finder::within_reach(cx, true)?;
    for found in game_option::people_called(cx, typed, NameMatch::Part, &candidates)?.concat() {
        if games.len() < MENU_ENTRIES && games.iter().all(|game| game.id != found.id) {
            games.push(cx.tx.known_game(found.id)?);
        }
    }
    Ok(())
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
