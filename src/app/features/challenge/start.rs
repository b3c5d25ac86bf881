//! Turns an accepted challenge into a game.

use super::{board_option, guards};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::lifecycle::start::Placement;
use crate::app::protocol::ChannelKind;
use crate::model::{Challenge, ChallengeState, DAY, Stakes, Terms, UserId, Venue};
use crate::rules::colour::ByColour;
use crate::rules::{Colour, Move};
use crate::store::NewGame;

/// This limit keeps two friends from feeding one of their ratings.
const MOST_RATED_STARTS_A_DAY: u32 = 3;

/// Returns the challenge, closed.
pub fn accept(cx: &Context<'_>, challenge: Challenge) -> HandlerResult<Challenge> {
    guards::check_acceptance(cx, &challenge.terms)?;
    cx.remember_me_on(cx.server()?)?;
    start(cx, challenge, cx.me, &[])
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
    let board = board_option::board_of(cx, &terms)?;
    let new = NewGame {
        server: terms.server,
        challenge: challenge.id,
        board: &board,
        players,
        stakes: stakes(cx, &terms)?,
        clock: terms.clock,
        venue,
    };
    let can_have_thread =
        place.kind == ChannelKind::Text && guards::missing_for_a_thread(place).is_empty();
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

fn stakes(cx: &Context<'_>, terms: &Terms) -> HandlerResult<Stakes> {
    let pair = [terms.challenger, cx.me];
    let recent = cx
        .tx
        .count_rated_starts(terms.server, pair, cx.now.steady - DAY)?;
    Ok(match terms.stakes() {
        Stakes::Rated if recent >= MOST_RATED_STARTS_A_DAY => Stakes::PairLimit,
        stakes => stakes,
    })
}
