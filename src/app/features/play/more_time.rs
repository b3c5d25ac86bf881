//! Giving an opponent more time.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::Control;
use crate::app::wording::{mention, say};
use crate::model::{Clock, Span, StoredGame, TimeControl, UserId};
use crate::rules::Colour;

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
    lifecycle::clocks::give(cx.work(), &mut game, to, gift)?;
    Ok(say!(
        cx.words,
        "you-gave",
        player = mention(&game.players[to]),
        time = cx.words.span(gift)
    )
    .into())
}

pub fn control(game: &StoredGame, giver: UserId, gift: Option<Span>) -> Control {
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
