//! The buttons that several features offer.

use super::words::{Words, say};
use crate::app::protocol::{Button, Control, MoveTargetId};
use crate::model::StoredGame;

impl Words {
    pub fn move_button(self, game: &StoredGame) -> Button {
        self.move_button_at(MoveTargetId::Game(game.current_revision()))
    }

    pub fn move_button_at(self, target_id: MoveTargetId) -> Button {
        Button::new(say!(self, "button-move"), Control::Moves(target_id)).primary()
    }

    pub fn explore_button(self, game: &StoredGame) -> Button {
        let control = Control::Explore(game.id, game.state.moves().len());
        Button::new(say!(self, "button-explore"), control)
    }

    /// `showing` is the control that shows the message which the button is on.
    pub fn flip_button(self, showing: Control) -> Button {
        Button {
            is_flipped: true,
            ..Button::new(say!(self, "button-flip"), showing)
        }
    }

    /// The buttons that look back on a finished game.
    pub fn hindsight_buttons(self, game: &StoredGame) -> Vec<Button> {
        let review = Button::new(say!(self, "button-review"), Control::Review(game.id, 0));
        let replay = Button::new(say!(self, "button-replay"), Control::Replay(game.id, 0));
        let has_moves = !game.state.moves().is_empty();
        has_moves
            .then_some(review)
            .into_iter()
            .chain([replay])
            .collect()
    }

    pub fn cancel_button(self) -> Button {
        Button::new(say!(self, "button-cancel"), Control::Cancel)
    }
}
