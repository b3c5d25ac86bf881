//! Turns an accepted challenge into a game.

use super::{TIME_TO_POST, close, guards};
use crate::app::context::{Context, HandlerResult};
use crate::app::fresh_boards;
use crate::app::protocol::ChannelKind;
use crate::model::{Challenge, ChallengeState, DAY, Notice, Stakes, Terms, UserId, Venue};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::NewGame;

/// So that two friends cannot feed one of their ratings.
const MOST_RATED_STARTS_A_DAY: u32 = 3;

/// Returns the challenge, closed.
pub fn accept(cx: &Context<'_>, challenge: Challenge) -> HandlerResult<Challenge> {
    guards::check_acceptance(cx, &challenge.terms)?;
    cx.remember_me_on(cx.server()?)?;
    start(cx, challenge, cx.me)
}

pub fn start(cx: &Context<'_>, challenge: Challenge, opponent: UserId) -> HandlerResult<Challenge> {
    let (work, terms, place) = (cx.work(), challenge.terms, &cx.request.place);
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
    let board = match &previous {
        Some(previous) => previous.state.board().clone(),
        None => (terms.board.and_then(fresh_boards::numbered)).unwrap_or_else(|| cx.board.clone()),
    };
    let new = NewGame {
        server: terms.server,
        challenge: challenge.id,
        board: &board,
        players,
        stakes: stakes(cx, &terms)?,
        clock: terms.clock,
        venue,
    };
    let mut game = cx.tx.add_game(&new, cx.now.wall)?;
    work.save(&mut game)?;

    let can_have_thread =
        place.kind == ChannelKind::Text && guards::missing_for_a_thread(place).is_empty();
    if let Some((post, _)) = previous.as_ref().and_then(|previous| previous.last_post) {
        let message = post.message;
        work.tidy(
            Some(game.id),
            post.channel,
            &Notice::RemoveControls { message },
        )?;
    } else if previous.is_none() && can_have_thread {
        let notice = cx
            .tx
            .enqueue(Some(game.id), None, &Notice::OpenThread, cx.now.wall)?;
        if challenge.message.is_none() {
            cx.tx.delay_notice(notice, cx.now.wall + TIME_TO_POST)?;
        }
    }
    if previous.is_some() && venue.is_own_thread() {
        // Discord allows few renames. As a notice of no game, this one holds up no other tidying.
        let rename = Notice::RenameThread {
            challenge: challenge.id,
        };
        work.tidy(None, venue.channel, &rename)?;
    }
    work.post(game.id, &Notice::first_board(&game))?;
    Ok(close(work, challenge, ChallengeState::Accepted)?)
}

fn stakes(cx: &Context<'_>, terms: &Terms) -> HandlerResult<Stakes> {
    let pair = [terms.challenger, cx.me];
    let recent = cx
        .tx
        .count_rated_starts(terms.server, pair, cx.now.wall - DAY)?;
    Ok(match terms.stakes() {
        Stakes::Rated if recent >= MOST_RATED_STARTS_A_DAY => Stakes::PairLimit,
        stakes => stakes,
    })
}
