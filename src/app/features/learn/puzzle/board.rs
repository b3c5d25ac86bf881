//! How a puzzle is shown, and moved in.

use super::tries;
use crate::app::interaction::{Context, HandlerResult, MoveTarget};
use crate::app::protocol::{Button, Control, MoveTargetId};
use crate::app::wording::{Words, say, small};
use crate::engine::puzzles::Goal;
use crate::model::{Attempt, PuzzleSource};
use crate::rules::{Colour, Game, Move, Square};

impl MoveTarget for Attempt {
    fn state(&self) -> &Game {
        &self.puzzle.game
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Puzzle(self.revision)
    }

    fn title(&self, words: Words) -> String {
        words.puzzle_title(self.source, &self.puzzle)
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let words = cx.words;
        let position = self.state().position();
        let mut lines = Vec::new();
        if let PuzzleSource::Course(idea, _) = self.source {
            lines.push(words.chapter(idea));
        }
        lines.push(format!("👉 {}", words.order(position.demand())));
        let can_land_on_anzen = self
            .state()
            .legal_moves()
            .iter()
            .any(|mv| mv.to == Square::ANZEN);
        if can_land_on_anzen && matches!(self.puzzle.goal, Goal::Win(_)) {
            lines.push(small(&say!(words, "puzzle-anzen-counts-once")));
        } else if Colour::ALL
            .iter()
            .all(|&side| position.has_used_anzen(side))
        {
            lines.push(small(&say!(words, "puzzle-anzen-spent")));
        }
        if self
            .source
            .day()
            .is_some_and(|day| self.streak.is_open_on(day))
        {
            lines.push(small(&say!(words, "puzzle-solution-costs")));
        }
        lines
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let words = cx.words;
        let mut buttons = Vec::from(words.puzzle_help_buttons(self.revision));
        buttons.push(words.flip_button(Control::Moves(self.target_id())));
        buttons.push(self.cancel_button(words));
        Ok(buttons)
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        tries::judge(cx, self.clone(), mv)
    }

    fn is_trial(&self) -> bool {
        true
    }

    fn has_an_answer_to_hide(&self) -> bool {
        true
    }

    fn cancel_button(&self, words: Words) -> Button {
        Button::new(say!(words, "button-cancel"), Control::PutDown)
    }
}
