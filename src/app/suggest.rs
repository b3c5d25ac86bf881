//! Autocompletion.

use super::command::{ANNOUNCEMENT, Command, GAME, Typing};
use super::context::{Answer, Context};
use super::finder::{self, Intent};
use super::picker::in_reading_order;
use super::reply::{MENU_ENTRIES, Suggestion};
use crate::rules::Announcement;

const FINISHED_GAMES: u32 = 10;

pub fn suggest(cx: &Context<'_>, typing: &Typing) -> Answer<Vec<Suggestion>> {
    let mut suggestions = match (typing.option, &typing.command) {
        (ANNOUNCEMENT, Command::Move { game, .. }) => moves(cx, game.as_deref(), &typing.typed)?,
        (GAME, command) => games(cx, command, &typing.typed)?,
        _ => Vec::new(),
    };
    suggestions.truncate(MENU_ENTRIES);
    Ok(suggestions)
}

fn moves(cx: &Context<'_>, named: Option<&str>, typed: &str) -> Answer<Vec<Suggestion>> {
    let game = finder::find(cx, named, Intent::Move(None))?;
    cx.check_my_turn(&game)?;
    let mut moves = Announcement::suggest(&game.game, typed);
    moves.truncate(MENU_ENTRIES);
    // Some clients send the label in place of the value, so both read as the move.
    let suggestion = |mv| Suggestion {
        label: cx.words.played(game.game.board(), mv),
        value: mv.to_string(),
    };
    Ok(in_reading_order(moves)
        .into_iter()
        .map(suggestion)
        .collect())
}

fn games(cx: &Context<'_>, command: &Command, typed: &str) -> Answer<Vec<Suggestion>> {
    let mut games = finder::my_games(cx)?;
    if let Command::Board { .. } = command {
        let others = finder::games_here(cx)?.into_iter();
        games.extend(others.filter(|game| game.colour_of(cx.me).is_none()));
        games.extend((cx.tx).finished_games_of(cx.me, cx.server_id(), FINISHED_GAMES)?);
    }
    let typed = typed.trim().trim_start_matches(['#', '@']).to_lowercase();
    let suggestions = games.iter().map(|game| Suggestion {
        label: cx.words.game_label(game, cx.me),
        value: game.id.to_string(),
    });
    Ok((suggestions.filter(|found| found.label.to_lowercase().contains(&typed))).collect())
}
