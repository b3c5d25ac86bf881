//! Giving up a game, or calling it off while that is free, after being asked once more.

use super::context::{Answer, Context};
use super::control::Control;
use super::reply::{Button, Message};
use super::wording::{mention, say};
use super::{picker, results};
use crate::model::{Abort, Ending, Match};

pub fn ask(cx: &Context<'_>, game: &Match) -> Answer {
    let words = cx.words;
    let opponent = mention(&game.players[!cx.running_seat(game)?]);
    let question = if game.can_abort() {
        say!(words, "abort-ask", game = game.id.0, opponent = opponent)
    } else {
        say!(words, "resign-ask", game = game.id.0, opponent = opponent)
    };
    let abort = Button::new(say!(words, "button-abort"), Control::Abort(game.turn())).primary();
    let resign = Button::new(say!(words, "button-resign"), Control::Resign(game.turn())).danger();
    let buttons = game.can_abort().then_some(abort).into_iter();
    Ok(Message::from(question).with_buttons(buttons.chain([resign, picker::cancel(cx)])))
}

pub fn confirm(cx: &Context<'_>, mut game: Match) -> Answer {
    let winner = !cx.seat(&game)?;
    let pings = [game.players[winner].id];
    results::finish(cx.desk(), &mut game, Ending::Resignation { winner }, &pings)?;
    Ok(say!(cx.words, "resign-done", game = game.id.0).into())
}

pub fn abort(cx: &Context<'_>, mut game: Match) -> Answer {
    let mine = cx.seat(&game)?;
    if !game.can_abort() {
        return Err(say!(cx.words, "old-button").into());
    }
    let pings = [game.players[!mine].id];
    results::finish(
        cx.desk(),
        &mut game,
        Ending::Aborted(Abort::By(mine)),
        &pings,
    )?;
    Ok(say!(cx.words, "abort-done", game = game.id.0).into())
}
