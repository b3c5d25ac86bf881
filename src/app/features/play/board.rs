//! Showing a game: its public post after every move, and a private look on request.

use super::offers;
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{Button, Control, Message, ROWS};
use crate::app::wording::{MoveMenus, Words, say, small};
use crate::model::{DmOffer, GameSummary, Now, StoredGame};
use crate::rules::Colour;

/// Whom a post is for.
#[derive(Clone, Copy)]
pub struct Readers {
    pub words: Words,
    pub bottom: Colour,
    /// Whether the player to move has yet to finish the lesson.
    pub is_mover_new: bool,
}

/// `now` is `None` if the game has moved on, and its clock with it.
pub fn post(readers: Readers, game: &StoredGame, now: Option<Now>) -> Message {
    let Readers { words, bottom, .. } = readers;
    let mut lines = Vec::new();
    if game.restored_revision == Some(game.revision) {
        lines.push(say!(words, "game-restored"));
    }
    if game.is_running() && game.revision == 0 {
        lines.extend([words.title(game), words.terms_of(game)]);
    }
    lines.extend(words.situation(game, now));
    if game.is_running() && game.turns < 2 && readers.is_mover_new {
        lines.push(small(&say!(words, "how-to-move")));
    }
    if game.is_running() && game.turns < 2 {
        lines.extend(words.why_no_dot(&game.state));
    }
    let message = Message::from_lines(lines).with_picture(words.sketch_of_game(game, bottom));
    if game.is_running() {
        let menus = MoveMenus {
            words,
            game: &game.state,
            target_id: game.target_id(),
            bottom,
            choose: Control::Preview,
        };
        // A pipe is not shown a post's menus, and has the terminal's commands in place of More.
        let moves = || Button::new(say!(words, "button-move"), Control::Moves(game.target_id()));
        message.with_rows(menus.rows(ROWS - 1)).with_buttons([
            words.explore_button(game),
            words.more_button(game).unwrap_or_else(moves),
        ])
    } else {
        let rematch = Button::new(say!(words, "button-rematch"), Control::Rematch(game.id));
        message
            .with_buttons(std::iter::once(rematch.primary()).chain(words.hindsight_buttons(game)))
    }
}

pub fn show(cx: &Context<'_>, mut game: StoredGame, as_text: bool) -> HandlerResult {
    cx.note_look(&mut game, Look::WithTheClock)?;
    let words = cx.words;
    let game = &game;
    let mut lines = vec![words.title(game)];
    lines.extend((!as_text).then(|| small(&words.terms_of(game))));
    lines.extend(words.situation(game, Some(cx.now)));
    lines.extend(offers::lines_for_me(cx, game)?);
    let mut buttons = offers::buttons_for_me(cx, game)?;
    match game.ending {
        None => {
            buttons.push(words.explore_button(game));
            buttons.extend(game.colour_of(cx.me).and(words.more_button(game)));
        }
        Some(_) => buttons.extend(words.hindsight_buttons(game)),
    }
    let message = if as_text {
        lines.extend(words.board_as_text(game));
        buttons.push(Button::new(
            say!(words, "button-picture"),
            Control::Board(game.id),
        ));
        Message::from_lines(lines)
    } else {
        buttons.push(words.flip_button(Control::Board(game.id)));
        buttons.push(Button::new(
            say!(words, "button-text"),
            Control::BoardText(game.id),
        ));
        Message::from_lines(lines).with_picture(words.sketch_of_game(game, cx.bottom_of(game)))
    };
    let moves = game
        .waits_for(cx.me)
        .then(|| picker::menus(cx, game).rows(ROWS - 1));
    Ok(message
        .with_rows(moves.unwrap_or_default())
        .with_buttons(buttons))
}

/// The asker has lost sight of the game, and takes the offer of its boards by DM.
pub fn send_by_dm(cx: &Context<'_>, mut game: StoredGame) -> HandlerResult {
    let mine = cx.my_colour_if_running(&game)?;
    game.dm_offers[mine] = DmOffer::Taken;
    cx.work().save(&mut game)?;
    Ok(show(cx, game, false)?.headed(say!(cx.words, "boards-by-dm")))
}

pub fn control(game: &GameSummary, as_text: bool) -> Control {
    if as_text {
        Control::BoardText(game.id)
    } else {
        Control::Board(game.id)
    }
}
