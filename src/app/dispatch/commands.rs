//! Hands each command to its feature.

use super::{admin_commands, targets};
use crate::app::features::account::{export, privacy, settings, vacation};
use crate::app::features::club::{play, watch};
use crate::app::features::learn::{help, lesson, puzzle, rulebook};
use crate::app::features::play::{board, games, more_time, offers, resign};
use crate::app::features::replay::{self, share, task};
use crate::app::features::standings::{leaderboard, profile};
use crate::app::features::{challenge, explore, home, ladder, league, practice, together};
use crate::app::interaction::finder::{self, ControlFor, Intent};
use crate::app::interaction::{Context, HandlerResult, picker};
use crate::app::protocol::command::{Command, Proposal};
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Control, Reply};
use crate::model::{Format, GameSummary, PrivacyAction, StoredGame};

pub fn run(cx: &Context<'_>, command: &Command) -> HandlerResult<Reply> {
    if let Some(turn) = &cx.request.computer_turn {
        return practice::answer(cx, turn).map(Reply::Private);
    }
    Ok(Reply::Private(match *command {
        Command::Challenge(ref proposal) if is_for_the_computer(cx, proposal) => {
            practice::start::as_proposed(cx, proposal)?
        }
        Command::Challenge(ref proposal) => return challenge::issue(cx, proposal),
        Command::Move {
            ref announcement,
            ref game,
        } => {
            let announcement = cx.read_announcement(announcement)?;
            let mut target = targets::find(cx, game.as_deref(), Some(&announcement))?;
            picker::announce(cx, &mut *target, &announcement)?
        }
        Command::Board { ref game, as_text } => {
            let control = |game: &GameSummary| board::control(game, as_text);
            in_a_game(cx, game.as_deref(), Intent::Board, &control, |game| {
                board::show(cx, game, as_text)
            })?
        }
        Command::Offer { kind, ref game } => {
            let control = |game: &GameSummary| offers::control(game, kind);
            in_a_game(cx, game.as_deref(), Intent::Offer(kind), &control, |game| {
                offers::make(cx, game, kind)
            })?
        }
        Command::MoreTime { ref time, ref game } => {
            let gift = time.as_deref().map(|text| cx.read_time(text)).transpose()?;
            let control = |game: &GameSummary| more_time::control(cx, game, gift);
            in_a_game(cx, game.as_deref(), Intent::Give, &control, |game| {
                more_time::give(cx, game, gift)
            })?
        }
        Command::Resign { ref game } => {
            let control = |game: &GameSummary| Control::AskResign(game.id);
            in_a_game(cx, game.as_deref(), Intent::Resign, &control, |game| {
                resign::ask(cx, &game)
            })?
        }
        Command::Replay {
            ref game,
            format,
            played,
        } => {
            let control = |game: &GameSummary| replay::control(game, format, played);
            let game = finder::find(cx, game.as_deref(), Intent::Replay, &control)?;
            match format {
                Format::Steps => replay::show(cx, game, played)?,
                Format::Gif => return Ok(Reply::Later(task::animation(cx, game))),
                Format::Record => share::record(cx.words, &game),
            }
        }
        Command::Explore { ref line, ref game } => {
            let line = line.as_deref().unwrap_or_default();
            explore::typed(cx, explore::find_game(cx, game.as_deref(), line)?, line)?
        }
        Command::Play { games } => play::find(cx, games)?,
        Command::Watch => watch::list(cx, 0)?,
        Command::Home => home::show(cx)?,
        Command::Learn => lesson::resume(cx)?,
        Command::Puzzle { grade: None } => puzzle::daily::of_the_day(cx)?,
        Command::Puzzle { grade: Some(grade) } => puzzle::choosing::of_grade(cx, grade)?,
        Command::Games => games::list(cx, 0)?,
        Command::Vacation { days } => vacation::take(cx, days)?,
        Command::Leaderboard => leaderboard::show(cx, 0)?,
        Command::League => league::view::latest(cx)?,
        Command::Ladder => ladder::view::show(cx, None)?,
        Command::Profile { ref player } => profile::of(cx, player.as_ref())?,
        Command::Settings(ref changes) => settings::change(cx, changes)?,
        Command::Rules { page } => rulebook::page(cx.words, page),
        Command::Privacy(PrivacyAction::Show) => privacy::explain(cx),
        Command::Privacy(PrivacyAction::Export) => return export::start(cx),
        Command::Privacy(PrivacyAction::Delete) => privacy::ask_to_erase(cx)?,
        Command::Help => help::commands(cx),
        Command::Admin(ref command) => return admin_commands::run(cx, command),
    }))
}

/// Nobody else has a level, or can be played in a DM.
fn is_for_the_computer(cx: &Context<'_>, proposal: &Proposal) -> bool {
    match proposal.opponent {
        Some(ref opponent) => matches!(opponent, Invitee::Computer),
        None => proposal.level.is_some() || cx.server_id().is_none(),
    }
}

/// Finds the game that a command is about. Against the computer, the command does what its
/// `control` would.
fn in_a_game(
    cx: &Context<'_>,
    named: Option<&str>,
    intent: Intent,
    control: ControlFor<'_>,
    with_a_person: impl FnOnce(StoredGame) -> HandlerResult,
) -> HandlerResult {
    let game = finder::find_summary(cx, named, intent, control)?;
    let control = control(&game);
    practice::press(cx, &control)
        .or_else(|| together::press(cx, &control))
        .unwrap_or_else(|| with_a_person(cx.tx.known_game(game.id)?))
}
