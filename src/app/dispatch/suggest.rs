//! Autocompletion.

use std::collections::HashSet;
use std::fmt::Display;
use std::str::FromStr;

use super::targets;
use crate::app::features::admin;
use crate::app::features::challenge::board_option;
use crate::app::features::explore::{self, typed_line};
use crate::app::interaction::finder::{self, FINISHED_GAMES};
use crate::app::interaction::picker::in_reading_order;
use crate::app::interaction::{Context, HandlerResult, Roster};
use crate::app::protocol::command::{Command, Typing};
use crate::app::protocol::options::{ANNOUNCEMENT, BOARD, CLOCK, GAME, LINE, TIME};
use crate::app::protocol::{MENU_ENTRIES, Suggestion};
use crate::app::wording::label;
use crate::model::{GameId, GameSummary, Span, UserId, search_key};
use crate::rules::{Announcement, Colour};
use crate::store::StoreResult;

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
/// A keystroke looks for a part of a name in this many of the latest finished games.
const OLDER_GAMES: u32 = 50;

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
        games.extend(others.filter(|game| !game.has_player(cx.me)));
        games.extend(
            cx.tx
                .finished_summaries_of(cx.me, cx.server_id(), FINISHED_GAMES)?,
        );
    }
    let key = search_key(typed.trim().trim_start_matches('#'));
    let mut list = GameList {
        me: cx.me,
        roster: Roster::new(cx),
        key: &key,
        seen: HashSet::new(),
        suggestions: Vec::new(),
    };
    list.add_those_that_fit(&games)?;
    if is_watching && !key.is_empty() && !list.is_full() {
        let mut older = finder::within_reach(cx, typed, true, OLDER_GAMES)?;
        older.retain(|game| !game.is_running);
        list.add_those_that_fit(&older)?;
    }
    Ok(list.suggestions)
}

/// The games that fit what has been typed. It looks at no more of them than it has room for.
struct GameList<'a> {
    me: UserId,
    roster: Roster<'a>,
    key: &'a str,
    seen: HashSet<GameId>,
    suggestions: Vec<Suggestion>,
}

impl GameList<'_> {
    fn is_full(&self) -> bool {
        self.suggestions.len() >= MENU_ENTRIES
    }

    fn add_those_that_fit(&mut self, games: &[GameSummary]) -> StoreResult {
        for game in games {
            if self.is_full() {
                break;
            }
            if self.seen.insert(game.id) && self.fits(game)? {
                self.suggestions.push(Suggestion {
                    label: self.roster.label(game)?,
                    value: game.id.to_string(),
                });
            }
        }
        Ok(())
    }

    fn fits(&mut self, game: &GameSummary) -> StoreResult<bool> {
        let players = self.roster.players(game)?;
        let is_named = |colour: Colour| {
            players[colour].id != self.me && players[colour].fits(self.key).is_some()
        };
        Ok(Colour::ALL.into_iter().any(is_named)
            || search_key(&self.roster.label(game)?).contains(self.key))
    }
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
