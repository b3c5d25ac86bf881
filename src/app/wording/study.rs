//! Puzzles, hints and the course's ideas in words, with their buttons.

use super::moves::emoji;
use super::words::{Words, say};
use crate::app::protocol::options::GRADE;
use crate::app::protocol::{Button, Control};
use crate::engine::puzzles::{Goal, Puzzle, catalogue};
use crate::engine::strategy::Idea;
use crate::model::{Grade, PuzzleSource};
use crate::rules::{Cell, Game, Move};

/// The steps of a hint are counted from 0.
pub const LAST_HINT: u8 = 2;

impl Words {
    pub fn idea(self, idea: Idea) -> String {
        self.get(&format!("idea-{idea}"))
    }

    pub fn chapter(self, idea: Idea) -> String {
        self.get(&format!("chapter-{idea}"))
    }

    pub fn grade(self, grade: Grade) -> String {
        self.choice_name(GRADE, &grade.to_string())
    }

    pub fn puzzle_title(self, source: PuzzleSource, puzzle: &Puzzle) -> String {
        let name = match source {
            PuzzleSource::Daily(_) => say!(self, "puzzle-of-the-day"),
            PuzzleSource::Past(_) => say!(self, "puzzle-of-a-past-day"),
            PuzzleSource::Fitted | PuzzleSource::Graded(_) => say!(self, "button-puzzle"),
            PuzzleSource::Again => say!(self, "puzzle-second-chance"),
            PuzzleSource::Course(idea, place) => {
                let positions = catalogue::chapter(idea).len();
                format!("{} {}/{positions}", self.idea(idea), place + 1)
            }
            PuzzleSource::Mistake(game) | PuzzleSource::Review(game) => {
                say!(self, "puzzle-from-a-game", game = game.0)
            }
        };
        let colour = self.colour(puzzle.game.position().turn());
        match puzzle.goal {
            Goal::Win(turns) => say!(
                self,
                "puzzle-title",
                name = name,
                colour = colour,
                moves = turns
            ),
            Goal::Hold | Goal::Improve(_) => {
                say!(self, "puzzle-title-hold", name = name, colour = colour)
            }
            Goal::HoldOut(_) => say!(self, "puzzle-title-hold-out", name = name, colour = colour),
        }
    }

    /// Names the samurai, then the symbol to land on, and then `best` itself. With that come the
    /// moves that fit what has been said.
    pub fn hint(self, game: &Game, best: Move, step: u8) -> (String, Vec<Move>) {
        let landing = |mv: &Move| match game.board().cell(mv.to) {
            Cell::Shiro => Cell::Blank,
            cell => cell,
        };
        let (square, symbol) = (best.from.to_string(), landing(&best));
        let its_moves = game.legal_moves().iter().filter(|mv| mv.from == best.from);
        match step {
            0 => (
                say!(self, "hint-samurai", square = square),
                its_moves.collect(),
            ),
            LAST_HINT.. => {
                let played = self.played(game.board(), best);
                (say!(self, "hint-move", played = played), vec![best])
            }
            _ => {
                let moves = its_moves.filter(|mv| landing(mv) == symbol).collect();
                let symbol = format!("{} **{}**", emoji(symbol), self.cell(symbol));
                (
                    say!(self, "hint-symbol", square = square, symbol = symbol),
                    moves,
                )
            }
        }
    }

    pub fn puzzle_button(self) -> Button {
        Button::new(say!(self, "button-puzzle"), Control::FittingPuzzle)
    }

    pub fn daily_puzzle_button(self) -> Button {
        Button::new(say!(self, "button-daily-puzzle"), Control::DailyPuzzle)
    }

    pub fn puzzle_help_buttons(self, revision: u32) -> [Button; 2] {
        [
            Button::new(say!(self, "button-hint"), Control::Hint(revision)),
            Button::new(say!(self, "button-solution"), Control::Solution(revision)),
        ]
    }

    pub fn course_button(self) -> Button {
        Button::new(say!(self, "button-course"), Control::Course)
    }

    pub fn chapter_button(self, idea: Idea) -> Button {
        Button::new(format!("📖 {}", self.idea(idea)), Control::Chapter(idea))
    }

    pub fn mistakes_button(self) -> Button {
        Button::new(say!(self, "button-mistakes"), Control::Mistakes)
    }
}
