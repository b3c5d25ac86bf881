//! What players and lost posts do to a game's clock.

use std::str::FromStr;

use super::context::{Context, HandlerResult};
use super::protocol::Control;
use super::wording::{mention, say};
use super::work::Work;
use crate::model::{Awareness, BadTime, Clock, Notice, Span, StoredGame, TimeControl, UserId};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A clock, or a length of time.
pub fn read<T: FromStr<Err = BadTime>>(cx: &Context<'_>, text: &str) -> HandlerResult<T> {
    text.parse().map_err(|why| cx.words.bad_time(why).into())
}

pub fn give(cx: &Context<'_>, mut game: StoredGame, gift: Option<Span>) -> HandlerResult {
    let to = !cx.my_colour_if_running(&game)?;
    if game.computer.is_some() {
        return Err(say!(cx.words, "computer-no-gift").into());
    } else if game.clock.control == TimeControl::None {
        return Err(say!(cx.words, "gift-no-clock").into());
    }
    let gift = gift.unwrap_or_else(|| usual_gift(&game)).get();
    if game.clock.left[to] + gift > Clock::LONGEST_IDLE {
        let most = cx.words.span(Clock::LONGEST_IDLE);
        return Err(say!(cx.words, "gift-too-much", most = most).into());
    }
    game.clock.give(to, gift, game.mover());
    let work = cx.work();
    work.save(&mut game)?;
    work.post(
        game.id,
        &Notice::Gift {
            to: game.players[to].id,
            seconds: gift.as_secs(),
        },
    )?;
    work.refresh_board(&game)?;
    Ok(say!(
        cx.words,
        "you-gave",
        player = mention(&game.players[to]),
        time = cx.words.span(gift)
    )
    .into())
}

pub fn gift_control(game: &StoredGame, giver: UserId, gift: Option<Span>) -> Control {
    let to = !game.colour_of(giver).unwrap_or(Colour::Red);
    let gift = gift.unwrap_or_else(|| usual_gift(game));
    Control::Give(game.id, gift, game.clock.left[to].as_millis())
}

pub fn give_once(cx: &Context<'_>, game: StoredGame, gift: Span, left: u128) -> HandlerResult {
    if game.clock.left[!cx.my_colour_if_running(&game)?].as_millis() != left {
        return Err(say!(cx.words, "old-button").into());
    }
    give(cx, game, Some(gift))
}

/// A day, or on a short clock its starting time.
fn usual_gift(game: &StoredGame) -> Span {
    let day = Span::days(1);
    game.clock
        .control
        .initial()
        .map_or(day, |initial| initial.min(day))
}

/// The asker is being shown `game`.
pub fn note_look(cx: &Context<'_>, game: &mut StoredGame) -> StoreResult {
    let work = cx.work();
    if game.waits_for(cx.me) && game.clock.awareness != Awareness::Confirmed {
        if game.clock.awareness != Awareness::Presumed {
            work.refresh_board(game)?;
        }
        game.clock.awareness = Awareness::Confirmed;
        work.save(game)?;
    }
    // Somebody can use the game's channel, so a board that was turned away may get in now.
    if game.venue.channel == cx.request.place.channel && game.current_post().is_none() {
        work.repost_board(game)?;
    }
    Ok(())
}

/// Stops the clock of a player who could not be told, unless they have looked for themselves.
pub fn mark_unaware(work: Work<'_>, game: &mut StoredGame, missed: &Notice) -> StoreResult {
    if !game.is_running() || game.clock.awareness != Awareness::Presumed {
        return Ok(());
    }
    match missed {
        Notice::Board { .. } => game.clock.rewind_turn(game.mover()),
        Notice::Reminder { turn, .. } if *turn == game.turns => {}
        _ => return Ok(()),
    }
    game.clock.awareness = Awareness::Unaware {
        since: work.now.playing,
        retries: 0,
    };
    work.save(game)
}
