//! Giving an opponent more time.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control};
use crate::app::wording::{Words, mention, say};
use crate::model::{Clock, GameSummary, Span, StoredGame, TimeControl};
use crate::rules::Colour;

pub fn give(cx: &Context<'_>, mut game: StoredGame, gift: Option<Span>) -> HandlerResult {
    let to = !cx.my_colour_if_running(&game)?;
    if game.clock.control == TimeControl::None {
        return Err(say!(cx.words, "gift-no-clock").into());
    } else if game.is_in_overtime(cx.now.playing) {
        return Err(say!(cx.words, "overtime").into());
    }
    let gift = gift.unwrap_or_else(|| usual_gift(game.clock.control)).get();
    if game.clock.left[to] + gift > Clock::LONGEST_IDLE {
        let most = cx.words.span(Clock::LONGEST_IDLE);
        return Err(say!(cx.words, "gift-too-much", most = most).into());
    }
    lifecycle::clocks::give(cx.work(), &mut game, to, gift)?;
    Ok(say!(
        cx.words,
        "you-gave",
        player = mention(game.player(to)),
        time = cx.words.span(gift)
    )
    .into())
}

pub fn control(cx: &Context<'_>, game: &GameSummary, gift: Option<Span>) -> Control {
    let to = !game.colour_of(cx.me).unwrap_or(Colour::Red);
    // If the clock cannot be read, pressing the control says so.
    let clock = || cx.tx.time_control_of(game.id).ok().flatten();
    let gift = gift.unwrap_or_else(|| usual_gift(clock().unwrap_or(TimeControl::None)));
    Control::Give(game.id, gift, game.left[to].as_millis())
}

pub fn button(words: Words, game: &StoredGame, to: Colour) -> Button {
    let gift = usual_gift(game.clock.control);
    let label = say!(words, "button-give", time = words.span(gift.get()));
    Button::new(
        label,
        Control::Give(game.id, gift, game.clock.left[to].as_millis()),
    )
}

pub fn give_once(cx: &Context<'_>, game: StoredGame, gift: Span, left: u128) -> HandlerResult {
    if game.clock.left[!cx.my_colour_if_running(&game)?].as_millis() != left {
        return Err(say!(cx.words, "old-button").into());
    }
    give(cx, game, Some(gift))
}

/// A day, or on a short clock its starting time.
fn usual_gift(clock: TimeControl) -> Span {
    let usual = Span::USUAL_GIFT;
    clock.initial().map_or(usual, |initial| initial.min(usual))
}
