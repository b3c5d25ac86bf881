//! The buttons that several features offer.

use super::words::{Words, say};
use crate::app::protocol::{Button, Control, Stage};
use crate::model::StoredGame;

impl Words {
    pub fn move_button(self, game: &StoredGame) -> Button {
        self.move_button_at(Stage::Game(game.current_revision()))
    }

    pub fn move_button_at(self, stage: Stage) -> Button {
        Button::new(say!(self, "button-move"), Control::Moves(stage)).primary()
    }

    pub fn explore_button(self, game: &StoredGame) -> Button {
        let control = Control::Explore(game.id, game.state.moves().len());
        Button::new(say!(self, "button-explore"), control)
    }

    pub fn cancel_button(self) -> Button {
        Button::new(say!(self, "button-cancel"), Control::Cancel)
    }
}
