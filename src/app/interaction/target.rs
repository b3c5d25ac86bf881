//! Where somebody is to move: a game, a puzzle, the lesson or an analysis board. The menus and
//! the typed moves are the same for all.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{Button, Control, Message, MoveTargetId};
use crate::app::wording::{Seating, Words};
use crate::rules::{Announcement, Game, Misfit, Move};
use crate::store::StoreResult;

pub trait MoveTarget {
    fn state(&self) -> &Game;

    /// How a control names this position.
    fn target_id(&self) -> MoveTargetId;

    fn title(&self, words: Words) -> String;

    /// The lines under the title, which say what must happen now.
    fn situation(&self, cx: &Context<'_>) -> Vec<String>;

    /// What can be done here besides moving, the most needed first.
    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>>;

    /// Plays a move that is known to be legal.
    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult;

    fn seating(&self, cx: &Context<'_>) -> Seating {
        Seating::unnamed(cx.bottom(Some(self.state().position().turn())))
    }

    /// The control that explores what follows `mv`, where that is allowed.
    fn explore_after(&self, _mv: Move) -> Option<Control> {
        None
    }

    /// What to show in place of previewing or playing a legal move, if it should be stopped.
    fn objection(&self, _cx: &Context<'_>, _mv: Move) -> HandlerResult<Option<Message>> {
        Ok(None)
    }

    /// A warning of what any move here would also do.
    fn side_effect(&self, _cx: &Context<'_>) -> Option<String> {
        None
    }

    /// Whether a move here is only tried out, and so has nothing to confirm.
    fn is_trial(&self) -> bool {
        false
    }

    /// Whether a move here is only voted for.
    fn is_a_vote(&self) -> bool {
        false
    }

    /// Whether a preview must keep quiet about what its move leaves.
    fn has_an_answer_to_hide(&self) -> bool {
        false
    }

    /// Whether a typed move is shown for confirmation, even though only one move fits it.
    fn previews(&self, cx: &Context<'_>, announcement: &Announcement) -> bool {
        announcement.is_fragment() || cx.settings.previews
    }

    /// The asker is being shown the position.
    fn note_look(&mut self, _cx: &Context<'_>, _look: Look) -> StoreResult {
        Ok(())
    }

    fn cancel_button(&self, words: Words) -> Button {
        words.cancel_button()
    }

    /// Says why a move cannot be made.
    fn refuse(&self, cx: &Context<'_>, misfit: Misfit) -> HandlerResult {
        let again = cx.words.move_button_at(self.target_id());
        let refusal = Message::from(cx.words.misfit(self.state(), misfit));
        Err(refusal.with_buttons([again]).into())
    }
}
