//! The buttons that several features offer.

use super::words::{Words, say};
use crate::app::protocol::{BUTTONS_A_ROW, Button, Control, Message, MoveTargetId, ROWS, Row};
use crate::model::{GameId, StoredGame};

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

    pub fn review_button(self, game: GameId) -> Button {
        Button::new(say!(self, "button-review"), Control::Review(game, 0))
    }

    /// The buttons that look back on a finished game.
    pub fn hindsight_buttons(self, game: &StoredGame) -> Vec<Button> {
        let review = self.review_button(game.id);
        let replay = Button::new(say!(self, "button-replay"), Control::Replay(game.id, 0));
        let has_moves = !game.state.moves().is_empty();
        has_moves
            .then_some(review)
            .into_iter()
            .chain([replay])
            .collect()
    }

    /// The terminal has commands for all of it.
    pub fn more_button(self, game: &StoredGame) -> Option<Button> {
        let more = Button::new(say!(self, "button-more"), Control::More(game.id));
        (!self.front_end.is_the_table()).then_some(more)
    }

    pub fn next_game_button(self) -> Button {
        Button::new(say!(self, "button-next-game"), Control::NextGame)
    }

    pub fn waiting_alerts_button(self, turns_them_on: bool) -> Button {
        let label = match turns_them_on {
            true => say!(self, "button-waiting-alerts"),
            false => say!(self, "button-no-waiting-alerts"),
        };
        Button::new(label, Control::SetWaitingAlerts(turns_them_on))
    }

    pub fn play_button(self) -> Button {
        Button::new(say!(self, "button-play"), Control::Pair)
    }

    pub fn learn_button(self) -> Button {
        Button::new(say!(self, "button-learn"), Control::Learn)
    }

    pub fn home_button(self) -> Button {
        Button::new(say!(self, "button-home"), Control::Home)
    }

    /// Adds `Home` to a private message, if there is room. One in the middle of something has its own
    /// way out, and a file would be lost with its message.
    pub fn lead_home(self, message: &mut Message) {
        let mut buttons = message.rows.iter().flat_map(Row::buttons);
        let has_a_way_out = buttons.any(|it| it.control.backs_out() || it.control == Control::Home);
        let is_for_a_moment = message.thought.is_some();
        if has_a_way_out
            || is_for_a_moment
            || !message.files.is_empty()
            || self.front_end.is_the_table()
        {
            return;
        }
        let has_a_free_row = message.rows.len() < ROWS;
        match message.rows.last_mut() {
            Some(Row::Buttons(row)) if row.len() < BUTTONS_A_ROW => row.push(self.home_button()),
            _ if has_a_free_row => message.rows.push(Row::Buttons(vec![self.home_button()])),
            _ => {}
        }
    }

    pub fn cancel_button(self) -> Button {
        Button::new(say!(self, "button-cancel"), Control::Cancel)
    }
}
