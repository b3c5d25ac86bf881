//! Showing a game: its public post after every move, and a private look on request.

use super::offers;
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{Button, Control, Message, ROWS};
use crate::app::wording::{MoveMenus, Words, say, small};
use crate::model::{DmOffer, Ending, GameSummary, Now, StoredGame};
use crate::rules::{Colour, Game, IllegalMove, Move, Square};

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
    let waits_for_a_person = game.is_running() && !game.waits_for_the_computer();
    if waits_for_a_person && game.turns < 2 && readers.is_mover_new {
        lines.push(small(&say!(words, "how-to-move")));
    }
    if waits_for_a_person && game.turns < 2 && has_banned_moves(&game.state) {
        lines.push(small(&say!(words, "why-no-dot")));
    }
    let message = Message::from_lines(lines).with_picture(words.sketch_of_game(game, bottom));
    if waits_for_a_person {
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
    } else if game.is_running() {
        message
    } else {
        message.with_buttons(
            next_games(words, game)
                .into_iter()
                .chain(words.hindsight_buttons(game)),
        )
    }
}

fn has_banned_moves(game: &Game) -> bool {
    let position = game.position();
    let is_banned = |mv| game.check(mv) == Err(IllegalMove::Banned);
    let mut samurai = position.samurai(position.turn());
    samurai.any(|from| Square::all().any(|to| is_banned(Move { from, to })))
}

/// What a last post offers to play next, with the likeliest wish first.
fn next_games(words: Words, game: &StoredGame) -> Vec<Button> {
    let rematch = Button::new(say!(words, "button-rematch"), Control::Rematch(game.id));
    match sequel(words, game) {
        Some(likelier) => vec![likelier.primary(), rematch],
        None => vec![rematch.primary()],
    }
}

/// Against the computer, a loss on the board can be tried again, and a win leads a level up.
fn sequel(words: Words, game: &StoredGame) -> Option<Button> {
    let (computer, level) = game.computer()?;
    let ending = game.ending?;
    if ending == (Ending::IkiZumari { winner: computer }) {
        return Some(Button::new(
            say!(words, "button-again"),
            Control::TryAgain(game.id),
        ));
    }
    let next = level
        .next()
        .filter(|_| ending.winner() == Some(!computer))?;
    let label = say!(words, "button-next-level", level = next.number());
    Some(Button::new(label, Control::NextLevel(game.id)))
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
