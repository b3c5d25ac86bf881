//! Giving up a game, after being asked once more.

use super::context::{Answer, Context};
use super::control::Control;
use super::reply::{Button, Message};
use super::wording::{mention, say};
use super::{picker, turn};
use crate::model::{Ending, Match, Turn};

pub fn ask(cx: &Context<'_>, game: &Match) -> Answer {
    let colour = cx.running_seat(game)?;
    let opponent = mention(game.players[!colour].id);
    let question = say!(
        cx.words,
        "resign-ask",
        game = game.id.0,
        opponent = opponent
    );
    let resign = Button::new(
        say!(cx.words, "button-resign"),
        Control::Resign(game.turn()),
    );
    Ok(Message::from(question).with_buttons([resign.danger(), picker::cancel(cx)]))
}

pub fn confirm(cx: &Context<'_>, asked_at: Turn) -> Answer {
    let mut game = cx.visible_game(asked_at.game)?;
    let winner = !cx.running_seat(&game)?;
    if game.turn() != asked_at {
        return Err(say!(cx.words, "resign-stale").into());
    }
    turn::finish(cx, &mut game, Ending::Resignation { winner }, winner)?;
    Ok(say!(cx.words, "resign-done", game = game.id.0).into())
}
