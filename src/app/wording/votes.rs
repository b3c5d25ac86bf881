//! The server's game against the computer, in words.

use super::markup::{countdown, date_and_time};
use super::words::{Words, say};
use crate::app::protocol::{Button, Control};
use crate::model::{Now, StoredGame};

impl Words {
    /// How many have voted, and when the window closes.
    pub(super) fn window(self, game: &StoredGame, now: Now) -> String {
        let voters = game.voting.voters;
        let left = self.span(game.clock.left[game.mover()]);
        match game.deadline().map(|deadline| now.at(deadline).wall) {
            _ if game.voting.is_off => say!(self, "together-off"),
            _ if voters == 0 => say!(self, "window-unopened", window = left),
            None => say!(self, "window-held", voters = voters, left = left),
            Some(at) => say!(
                self,
                "window-open",
                voters = voters,
                date = date_and_time(at),
                countdown = countdown(at)
            ),
        }
    }

    pub fn together_button(self) -> Button {
        Button::new(say!(self, "button-together"), Control::Together)
    }

    pub fn follow_button(self, follows: bool) -> Button {
        let label = match follows {
            true => say!(self, "button-follow"),
            false => say!(self, "button-unfollow"),
        };
        Button::new(label, Control::Follow(follows))
    }
}
