//! Turns an accepted challenge into a game.

use super::guards;
use crate::app::interaction::{Context, HandlerResult, board_option, place};
use crate::app::lifecycle;
use crate::app::lifecycle::start::Placement;
use crate::app::protocol::ChannelKind;
use crate::app::wording::say;
use crate::model::{Challenge, ChallengeState, ChallengeTerms, UserId, Venue};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Move};
use crate::store::NewGame;

/// Returns the challenge, closed.
pub fn accept(cx: &Context<'_>, challenge: Challenge) -> HandlerResult<Challenge> {
    guards::check_acceptance(cx, &challenge.terms)?;
    cx.remember_me_on(cx.server()?)?;
    if !challenge.terms.is_pairing {
        return start(cx, challenge, cx.me, &[]);
    }
    let game = lifecycle::pairing::join(cx.work(), challenge, cx.me)?;
    Ok(cx.tx.known_challenge(game.challenge)?)
}

/// The board that a game on these terms would be played on.
pub fn board_of(cx: &Context<'_>, terms: &ChallengeTerms) -> HandlerResult<Board> {
    if let Some(previous) = terms.rematch_of {
        return Ok(cx.tx.known_game(previous)?.state.board().clone());
    }
    let board = board_option::board(cx, terms.board);
    Ok(board.ok_or_else(|| say!(cx.words, "unknown-request"))?)
}

pub fn start(
    cx: &Context<'_>,
    challenge: Challenge,
    opponent: UserId,
    opening: &[Move],
) -> HandlerResult<Challenge> {
    let work = cx.work();
    let terms = challenge.terms;
    let place = &cx.request.place;
    let by_lot = || Colour::ALL[cx.draw_lot(2)];
    let mut players = ByColour::from([opponent; 2]);
    players[terms.colour.unwrap_or_else(by_lot)] = terms.challenger;
    let previous = terms
        .rematch_of
        .map(|id| cx.tx.known_game(id))
        .transpose()?;
    let venue = Venue {
        origin: previous
            .as_ref()
            .map_or(terms.channel, |old| old.venue.origin),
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
    let board = board_of(cx, &terms)?;
    let new = NewGame {
        server: terms.server,
        challenge: challenge.id,
        board: &board,
        players,
        stakes: lifecycle::challenges::stakes(work, &terms, opponent)?,
        clock: terms.clock,
        venue,
        competition: None,
    };
    let can_have_thread =
        place.kind == ChannelKind::Text && place::missing_for_a_thread(place).is_empty();
    let placement = match &previous {
        Some(previous) => Placement::After(previous),
        None if can_have_thread => Placement::NewThread {
            is_post_known: challenge.message.is_some(),
        },
        None => Placement::InChannel,
    };
    lifecycle::start::start(work, &new, opening, placement)?;
    Ok(lifecycle::challenges::close(
        work,
        challenge,
        ChallengeState::Accepted,
    )?)
}
