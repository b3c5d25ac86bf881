//! What a player can do in a running game besides moving.

use super::{board, more_time, offers};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{say, small};
use crate::model::{Stakes, StoredGame, TimeControl};

/// It offers only what the game allows. Anybody who has nothing to decide is shown the board.
pub fn show(cx: &Context<'_>, game: StoredGame) -> HandlerResult {
    let words = cx.words;
    let Some(mine) = game.colour_of(cx.me).filter(|_| game.is_running()) else {
        return board::show(cx, game, false);
    };
    let revision = game.current_revision();
    let can_take_back =
        game.terms.stakes != Stakes::Rated && game.before_last_turn_of(mine).is_some();
    let can_give = game.clock.control != TimeControl::None && !game.is_in_overtime(cx.now.playing);
    let resign = match game.can_abort() {
        true => say!(words, "button-ask-abort"),
        false => say!(words, "button-ask-resign"),
    };
    let actions = [
        Some(Button::new(
            say!(words, "button-offer-draw"),
            Control::OfferDraw(revision),
        )),
        can_take_back.then(|| {
            Button::new(
                say!(words, "button-takeback"),
                Control::AskTakeback(revision),
            )
        }),
        can_give.then(|| more_time::button(words, &game, !mine)),
        Some(Button::new(resign, Control::AskResign(game.id)).danger()),
    ];
    let open = Button::new(say!(words, "button-open-board"), Control::Board(game.id));
    Ok(
        Message::from_lines([words.title(&game), small(&words.terms_of(&game))])
            .followed_by(offers::lines_for_me(cx, &game)?)
            .with_buttons(offers::buttons_for_me(cx, &game)?)
            .with_buttons(actions.into_iter().flatten())
            .with_buttons([open]),
    )
}
