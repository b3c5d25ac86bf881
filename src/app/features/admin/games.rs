//! Ending a running game, or annulling or correcting a finished one.

use std::cmp::Reverse;

use crate::app::interaction::moderation::{log, moderated};
use crate::app::interaction::{Context, HandlerResult, finder, game_option};
use crate::app::lifecycle;
use crate::app::lifecycle::annulment::Struck;
use crate::app::protocol::command::AdminCommand;
use crate::app::protocol::options::RESULT;
use crate::app::protocol::{Button, ChannelKind, Control, MENU_ENTRIES, Message};
use crate::app::wording::say;
use crate::model::{Abort, Decision, Deed, Ending, GameId, GameSummary, StoredGame};
use crate::rules::Colour;
use crate::store::Progress;

pub fn ask_to_end(cx: &Context<'_>, id: GameId, decision: Decision) -> HandlerResult {
    let words = cx.words;
    let game = open_to(cx, id, decision)?;
    let result = words.choice_name(RESULT, &decision.to_string());
    let (question, control) = if game.is_running() {
        (
            say!(words, "end-ask", result = result),
            Control::End(id, decision),
        )
    } else {
        (
            say!(words, "correct-ask", result = result),
            Control::Correct(id, decision),
        )
    };
    Ok(confirmation(cx, &game, question, control))
}

pub fn end(cx: &Context<'_>, id: GameId, decision: Decision) -> HandlerResult {
    let mut game = running(cx, id)?;
    let both = game.user_ids();
    lifecycle::results::finish(cx.work(), &mut game, ending(decision), &both)?;
    log(cx, &Deed::new("end").of_game(id).with(decision))?;
    Ok(say!(cx.words, "end-done", game = id.0).into())
}

pub fn correct(cx: &Context<'_>, id: GameId, decision: Decision) -> HandlerResult {
    let game = Some(open_to(cx, id, decision)?).filter(|game| !game.is_running());
    let game = game.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    lifecycle::annulment::correct(cx.work(), &game, ending(decision).winner())?;
    log(cx, &Deed::new("end").of_game(id).with(decision))?;
    Ok(say!(cx.words, "correct-done", game = id.0).into())
}

fn ending(decision: Decision) -> Ending {
    let winner = match decision {
        Decision::Abort => return Ending::Aborted(Abort::Moderator),
        Decision::Red => Some(Colour::Red),
        Decision::Black => Some(Colour::Black),
        Decision::Draw => None,
    };
    Ending::Ruling { winner }
}

/// A running game has no result to strike out, so it is aborted.
pub fn ask_to_annul(cx: &Context<'_>, id: GameId) -> HandlerResult {
    if game_on_server(cx, id)?.is_running() {
        return ask_to_end(cx, id, Decision::Abort);
    }
    let game = with_result(cx, id)?;
    Ok(confirmation(
        cx,
        &game,
        say!(cx.words, "annul-ask"),
        Control::Annul(id),
    ))
}

pub fn annul(cx: &Context<'_>, id: GameId) -> HandlerResult {
    let is_done =
        lifecycle::annulment::annul(cx.work(), with_result(cx, id)?.server, Struck::Game(id))?;
    log(cx, &Deed::new("annul").of_game(id))?;
    Ok(if is_done {
        say!(cx.words, "annul-done", game = id.0).into()
    } else {
        say!(cx.words, "annul-begun", game = id.0).into()
    })
}

/// The latest games that `command` could be about.
pub fn games_for(cx: &Context<'_>, command: &AdminCommand) -> HandlerResult<Vec<GameSummary>> {
    let progress = match command {
        AdminCommand::End { .. } => Progress::Running,
        _ => Progress::Finished,
    };
    let mut games = cx
        .tx
        .summaries_on(moderated(cx)?.id, progress, 2 * MENU_ENTRIES as u32)?;
    // The server's own game leaves no result that could be annulled.
    games.retain(|game| game.can_count && (game.is_running || !game.is_by_vote()));
    Ok(games)
}

pub fn choose(
    cx: &Context<'_>,
    command: &AdminCommand,
    named: Option<&str>,
    control: impl Fn(GameId) -> Control,
) -> HandlerResult<GameId> {
    if let Some(text) = named {
        return match &called(cx, command, text)?[..] {
            [] => Err(say!(cx.words, "no-such-game").into()),
            [only] => Ok(only.id),
            games => Err(finder::which(cx, None, games, &|game| control(game.id))),
        };
    }
    let place = &cx.request.place;
    let games = games_for(cx, command)?;
    if let ChannelKind::Thread { .. } = place.kind {
        let running = finder::games_here(cx)?;
        let finished = cx.tx.last_finished_game_in(place.channel)?;
        // After a rematch, a thread has both a running game and a finished one.
        match (command, &running[..], finished) {
            (AdminCommand::Annul { .. }, _, Some(game)) | (_, [], Some(game)) => return Ok(game.id),
            (_, [game], _) => return Ok(game.id),
            _ => {}
        }
    }
    match &games[..] {
        [] => Err(say!(cx.words, "no-such-game").into()),
        [only] => Ok(only.id),
        _ => Err(finder::which(cx, None, &games, &|game| control(game.id))),
    }
}

/// The games that `text` could mean, by their number or by a player's name.
fn called(cx: &Context<'_>, command: &AdminCommand, text: &str) -> HandlerResult<Vec<GameSummary>> {
    let server = moderated(cx)?.id;
    let numbered = match game_option::number(text) {
        Some(id) => cx.tx.summary(id)?.filter(|game| game.server == server),
        None => None,
    };
    let least = game_option::least_match(numbered.is_some());
    let mut candidates = game_option::games_of_members_called(cx, server, text)?;
    for progress in [Progress::Running, Progress::Finished] {
        candidates.extend(
            cx.tx
                .summaries_on(server, progress, finder::SEARCHED_GAMES)?,
        );
    }
    let mut found = game_option::people_called(cx, text, least, &candidates)?.concat();
    found.retain(|game| numbered.is_none_or(|other| other.id != game.id));
    if matches!(command, AdminCommand::End { .. }) {
        found.retain(|game| game.is_running);
    }
    found.sort_by_key(|game| Reverse(game.id));
    found.dedup_by_key(|game| game.id);
    found.truncate(MENU_ENTRIES);
    Ok(numbered.into_iter().chain(found).collect())
}

/// It may be damaged, since a moderator is who ends such a game.
fn game_on_server(cx: &Context<'_>, id: GameId) -> HandlerResult<StoredGame> {
    let server = moderated(cx)?.id;
    let game = cx
        .tx
        .salvaged_game(id)?
        .filter(|game| game.server == server);
    Ok(game.ok_or_else(|| say!(cx.words, "no-such-game"))?)
}

fn running(cx: &Context<'_>, id: GameId) -> HandlerResult<StoredGame> {
    let game = Some(game_on_server(cx, id)?).filter(StoredGame::is_running);
    Ok(game.ok_or_else(|| say!(cx.words, "end-already", game = id.0))?)
}

/// A running game can be given any ending, and a league's finished game another result.
fn open_to(cx: &Context<'_>, id: GameId, decision: Decision) -> HandlerResult<StoredGame> {
    let game = game_on_server(cx, id)?;
    if cx.tx.division_of(id)?.is_some() && decision != Decision::Abort {
        return Ok(game);
    }
    running(cx, id)
}

fn with_result(cx: &Context<'_>, id: GameId) -> HandlerResult<StoredGame> {
    let counts = |game: &StoredGame| {
        !game.is_annulled && !game.is_by_vote() && game.ending.is_some_and(Ending::has_result)
    };
    let game = Some(game_on_server(cx, id)?).filter(counts);
    Ok(game.ok_or_else(|| say!(cx.words, "annul-nothing", game = id.0))?)
}

fn confirmation(
    cx: &Context<'_>,
    game: &StoredGame,
    question: String,
    control: Control,
) -> Message {
    let lines = std::iter::once(cx.words.title(game)).chain(cx.words.result(game));
    let is_dropped = game.is_dropped && !matches!(control, Control::Correct(..));
    let caveat = is_dropped.then(|| say!(cx.words, "ruling-changes-no-table"));
    let confirm = Button::new(say!(cx.words, "button-confirm"), control).danger();
    Message::from_lines(lines.chain([question]).chain(caveat))
        .with_buttons([confirm, cx.words.cancel_button()])
}
