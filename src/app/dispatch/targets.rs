//! Finds where a move is meant to be made. This is the one place that knows every kind of target.

use crate::app::features::explore::Exploration;
use crate::app::features::learn::lesson::{self, Exercise};
use crate::app::features::learn::puzzle;
use crate::app::features::practice;
use crate::app::features::together::Ballot;
use crate::app::interaction::finder::{self, Intent};
use crate::app::interaction::{Context, HandlerError, HandlerResult, MoveTarget};
use crate::app::protocol::options::{LESSON, PUZZLE};
use crate::app::protocol::{Button, Control, MoveTargetId};
use crate::app::wording::{Words, say};
use crate::model::{GameSummary, NameMatch, search_key};
use crate::rules::Announcement;
use crate::store::StoreResult;

/// The target of a control, if it is still the asker's move there.
pub fn at(cx: &Context<'_>, target_id: &MoveTargetId) -> HandlerResult<Box<dyn MoveTarget>> {
    Ok(match *target_id {
        MoveTargetId::Game(revision) => Box::new(cx.my_turn(revision)?),
        MoveTargetId::Puzzle(revision) => Box::new(puzzle::at(cx, revision)?),
        MoveTargetId::Lesson(step) => Box::new(Exercise::at(cx, step)?),
        MoveTargetId::Line(ref line) => Box::new(Exploration::at(cx, line)?),
    })
}

/// The target of a typed move. A move that was meant for anything else must never land in a real game.
/// There is no `announcement` while it is still being typed.
pub fn find(
    cx: &Context<'_>,
    named: Option<&str>,
    announcement: Option<&Announcement>,
) -> HandlerResult<Box<dyn MoveTarget>> {
    let control_at = |target_id| match announcement {
        Some(announcement) => Control::Announce(target_id, announcement.clone()),
        None => Control::Moves(target_id),
    };
    let control = |game: &GameSummary| control_at(MoveTargetId::Game(game.current_revision()));
    let study = match named {
        Some(text) => Study::called(text),
        None => Study::active(cx)?,
    };
    let Some(study) = study else {
        let game = finder::find(cx, named, Intent::Move, &control)?;
        if let Some(mut practice) = practice::find(cx, game.id)? {
            cx.my_colour_if_running(&game)?;
            return match game.waits_for(cx.me) {
                true => Ok(Box::new(practice)),
                // The computer was cut off in its thought, and now takes it up again.
                false => Err(practice::show(cx, &mut practice)?.into()),
            };
        }
        if game.is_by_vote() {
            return Ok(Box::new(Ballot::of(cx, game)?));
        }
        cx.check_my_turn(&game)?;
        return Ok(Box::new(game));
    };
    let games = games_that_could_be_meant(cx, named)?;
    let first = match study.target(cx) {
        target if games.is_empty() => return target,
        Ok(target) => Some(Button::new(
            study.name(cx.words),
            control_at(target.target_id()),
        )),
        Err(HandlerError::Refusal(_)) => None,
        Err(error) => return Err(error),
    };
    Err(finder::which(cx, first, &games, &control))
}

/// An opponent can be called "Puzzle" or "Lesson" too.
fn games_that_could_be_meant(
    cx: &Context<'_>,
    named: Option<&str>,
) -> HandlerResult<Vec<GameSummary>> {
    let mut games = finder::my_games(cx)?;
    games.retain(|game| game.waits_for(cx.me));
    let Some(key) = named.map(search_key) else {
        return Ok(games);
    };
    let mut against_them = Vec::new();
    for game in games {
        let opponent = cx.tx.known_player(game.user(!game.mover), game.server)?;
        against_them.extend((opponent.fits(&key) == Some(NameMatch::Whole)).then_some(game));
    }
    Ok(against_them)
}

/// Typed moves are for the asker's games again.
pub fn put_down(cx: &Context<'_>) -> HandlerResult {
    let study = Study::active(cx)?;
    cx.tx.put_down_study(cx.me, None)?;
    Ok(match study {
        Some(Study::Lesson) => say!(cx.words, "lesson-stopped").into(),
        Some(Study::Puzzle) | None => say!(cx.words, "cancelled").into(),
    })
}

/// What a typed move can be for, besides a game.
#[derive(Clone, Copy)]
enum Study {
    Lesson,
    Puzzle,
}

impl Study {
    /// Reads the `game` option.
    fn called(text: &str) -> Option<Self> {
        match text.trim().to_lowercase().as_str() {
            LESSON => Some(Self::Lesson),
            PUZZLE => Some(Self::Puzzle),
            _ => None,
        }
    }

    /// Finds the lesson or puzzle that the asker has lately been working on in this channel.
    fn active(cx: &Context<'_>) -> StoreResult<Option<Self>> {
        let lesson = cx.tx.lesson(cx.me)?;
        if lesson.is_some_and(|lesson| lesson.last_activity.is_active(cx.activity())) {
            return Ok(Some(Self::Lesson));
        }
        let attempt = cx.tx.attempt(cx.me)?.filter(|attempt| !attempt.is_solved);
        let is_active =
            attempt.is_some_and(|attempt| attempt.last_activity.is_active(cx.activity()));
        Ok(is_active.then_some(Self::Puzzle))
    }

    fn target(self, cx: &Context<'_>) -> HandlerResult<Box<dyn MoveTarget>> {
        Ok(match self {
            Self::Lesson => Box::new(lesson::current(cx)?),
            Self::Puzzle => Box::new(puzzle::unsolved(cx)?),
        })
    }

    fn name(self, words: Words) -> String {
        match self {
            Self::Lesson => say!(words, "the-lesson"),
            Self::Puzzle => say!(words, "the-puzzle"),
        }
    }
}
