//! Which of a message's buttons the table offers, by number.

use crate::app::protocol::{Button, Control, Drawing, FrontEnd, Message, MoveTargetId};

/// With more of them listed, the board would scroll off a screen of 24 lines.
const MOST_MOVES_LISTED: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Reply,
    /// A practice game's board counts as one too.
    Post,
}

/// A script may give a choice by its number, so what a pipe is offered can never change.
pub fn of(message: &Message, origin: Origin, front_end: FrontEnd) -> Vec<Button> {
    let is_a_move =
        |button: &Button| matches!(button.control, Control::Preview(..) | Control::Play(..));
    let rows = message.rows.iter().map(|row| row.buttons());
    let hides_moves = front_end == FrontEnd::Pipe && origin == Origin::Post;
    let rows = rows.filter(|row| !(hides_moves && row.iter().any(is_a_move)));
    let mut choices = Vec::from_iter(rows.flatten().cloned());
    // On an analysis board, a typed move would land in the real game.
    choices.retain(|button| !leads_to_exploring(&button.control));
    if front_end == FrontEnd::Terminal {
        let has_too_many = has_too_many_moves(message);
        choices.retain(|button| match button.control {
            Control::Preview(..) | Control::Play(..) | Control::MovesFrom(..) => !has_too_many,
            // It would only show the same board again.
            Control::Moves(_) => origin == Origin::Reply,
            _ => true,
        });
    }
    choices
}

/// Whether it offers every legal move, and they are too many to list.
pub fn has_too_many_moves(message: &Message) -> bool {
    let Some(Drawing::Board(scene)) = message.picture.as_ref().map(|it| &it.drawing) else {
        return false;
    };
    let buttons = message.rows.iter().flat_map(|row| row.buttons());
    let moves = buttons.filter(|it| matches!(it.control, Control::Preview(..) | Control::Play(..)));
    let (offered, drawn) = (moves.count(), scene.rays.len() + scene.proposals.len());
    // A hint draws only some of the moves that it offers.
    let offers_all = offered > drawn || drawn == scene.position.legal_moves(&scene.board).len();
    offered > MOST_MOVES_LISTED && offers_all
}

fn leads_to_exploring(control: &Control) -> bool {
    matches!(control, Control::Explore(..))
        || matches!(control.target_id(), Some(MoveTargetId::Line(_)))
}
