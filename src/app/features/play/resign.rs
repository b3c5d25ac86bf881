//! Giving up a game, or calling it off while that is free, after being asked once more.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{mention, say};
use crate::model::{Abort, Ending, StoredGame};

pub fn ask(cx: &Context<'_>, game: &StoredGame) -> HandlerResult {
    let words = cx.words;
    let opponent = mention(game.player(!cx.my_colour_if_running(game)?));
    let question = if game.can_abort() {
        say!(words, "abort-ask", game = game.id.0, opponent = opponent)
    } else {
        say!(words, "resign-ask", game = game.id.0, opponent = opponent)
    };
    let abort = Button::new(
        say!(words, "button-abort"),
        Control::Abort(game.current_revision()),
    )
    .primary();
    let resign = Button::new(
        say!(words, "button-resign"),
        Control::Resign(game.current_revision()),
    )
    .danger();
    let buttons = game.can_abort().then_some(abort).into_iter();
    Ok(Message::from(question).with_buttons(buttons.chain([resign, cx.words.cancel_button()])))
}

pub fn confirm(cx: &Context<'_>, mut game: StoredGame) -> HandlerResult {
    let winner = !cx.my_colour(&game)?;
    let pings = [game.player(winner).id];
    lifecycle::results::finish(cx.work(), &mut game, Ending::Resignation { winner }, &pings)?;
    Ok(say!(cx.words, "resign-done", game = game.id.0).into())
}

pub fn abort(cx: &Context<'_>, mut game: StoredGame) -> HandlerResult {
    let mine = cx.my_colour(&game)?;
    if !game.can_abort() {
        return Err(say!(cx.words, "old-button").into());
    }
    let pings = [game.player(!mine).id];
    lifecycle::results::finish(
        cx.work(),
        &mut game,
        Ending::Aborted(Abort::By(mine)),
        &pings,
    )?;
    Ok(say!(cx.words, "abort-done", game = game.id.0).into())
}
