//! Turns an accepted challenge into a game.

use super::guards;
use crate::app::interaction::{Context, HandlerResult, board_option, place};
use crate::app::lifecycle;
use crate::app::lifecycle::start::Placement;
use crate::app::protocol::ChannelKind;
use crate::app::wording::say;
use crate::model::{Challenge, ChallengeTerms, Venue};
use crate::rules::Board;

/// Returns the challenge, closed.
pub fn accept(cx: &Context<'_>, challenge: Challenge) -> HandlerResult<Challenge> {
    guards::check_acceptance(cx, &challenge.terms)?;
    cx.remember_me_on(cx.server()?)?;
    // The post of a challenge is known from a press on it, if it was not before.
    if let Some(message) = challenge.message {
        cx.tx.set_challenge_message(challenge.id, message)?;
    }
    if challenge.terms.is_pairing {
        lifecycle::pairing::join(cx.work(), challenge, cx.me)?;
    } else {
        start(cx, &challenge)?;
    }
    Ok(cx.tx.known_challenge(challenge.id)?)
}

/// The board that a game on these terms would be played on.
pub fn board_of(cx: &Context<'_>, terms: &ChallengeTerms) -> HandlerResult<Board> {
    if let Some(previous) = terms.rematch_of {
        return Ok(cx.tx.known_game(previous)?.state.board().clone());
    }
    let board = board_option::board(cx, terms.board);
    Ok(board.ok_or_else(|| say!(cx.words, "unknown-request"))?)
}

fn start(cx: &Context<'_>, challenge: &Challenge) -> HandlerResult<()> {
    let work = cx.work();
    let terms = challenge.terms;
    let place = &cx.request.place;
    let previous = terms
        .rematch_of
        .map(|id| cx.tx.known_game(id))
        .transpose()?;
    let venue = Venue {
        began_in: previous
            .as_ref()
            .map_or(terms.channel, |old| old.venue.began_in),
        channel: terms.channel,
        // A game in a private thread must not come out into the open.
        parent: match place.kind {
            ChannelKind::Thread {
                parent,
                is_private: false,
            } => Some(parent),
            _ => None,
        },
    };
    let new = lifecycle::start::game_of(work, challenge, cx.me, board_of(cx, &terms)?, venue)?;
    let can_have_thread =
        place.kind == ChannelKind::Text && place::missing_for_a_thread(place).is_empty();
    let placement = match &previous {
        Some(previous) => Placement::After(previous),
        None if can_have_thread => Placement::ThreadOnThePost {
            is_post_known: challenge.message.is_some(),
        },
        None => Placement::InChannel,
    };
    lifecycle::start::start(work, &new, placement)?;
    Ok(())
}
