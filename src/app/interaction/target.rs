//! Where somebody is to move: a game, a puzzle, the lesson or an analysis board. The menus and
//! the typed moves are the same for all.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::protocol::{Button, Message, Stage};
use crate::app::wording::Words;
use crate::rules::{Announcement, Colour, Game, Misfit, Move};
use crate::store::StoreResult;

pub trait MoveTarget {
    fn state(&self) -> &Game;

    /// How a control names this position.
    fn stage(&self) -> Stage;

    fn title(&self, words: Words) -> String;

    /// The lines under the title, which say what must happen now.
    fn situation(&self, cx: &Context<'_>) -> Vec<String>;

    /// Adds what can be done here besides moving.
    fn offer_more(&self, cx: &Context<'_>, message: Message) -> HandlerResult;

    /// Plays a move that is known to be legal.
    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult;

    /// The side that is at the bottom of its pictures.
    fn bottom(&self) -> Colour {
        self.state().position().turn()
    }

    /// Whether a move here is only tried out, and so has nothing to confirm.
    fn is_trial(&self) -> bool {
        false
    }

    /// Whether a typed move is shown for confirmation, even though only one move fits it.
    fn previews(&self, cx: &Context<'_>, announcement: &Announcement) -> bool {
        announcement.is_fragment() || cx.settings.previews
    }

    /// The asker is being shown the position.
    fn note_look(&mut self, _cx: &Context<'_>) -> StoreResult {
        Ok(())
    }

    fn cancel_button(&self, words: Words) -> Button {
        words.cancel_button()
    }

    /// Says why a move cannot be made.
    fn refuse(&self, cx: &Context<'_>, misfit: Misfit) -> HandlerResult {
        let again = cx.words.move_button_at(self.stage());
        let refusal = Message::from(cx.words.misfit(self.state(), misfit));
        Err(refusal.with_buttons([again]).into())
    }
}
