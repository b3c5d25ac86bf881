//! What Tab completes: legal moves, the choices on offer, and commands.

use std::collections::BTreeSet;

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::input::TABLE_COMMANDS;
use crate::app::protocol::Button;
use crate::app::protocol::specs::{Audience, COMMANDS};
use crate::app::wording::Words;
use crate::lexicon::plain;
use crate::rules::{Board, Position};

pub struct Completion {
    /// An empty line completes to these alone.
    moves: BTreeSet<String>,
    others: BTreeSet<String>,
}

impl Completion {
    /// `to_move_in` is the position that a typed move would go to.
    pub fn new(words: Words, to_move_in: Option<&(Board, Position)>, choices: &[Button]) -> Self {
        let mut moves = BTreeSet::new();
        let mut others = BTreeSet::from(TABLE_COMMANDS.map(str::to_owned));
        if let Some((board, position)) = to_move_in {
            for mv in position.legal_moves(board).iter() {
                moves.insert(mv.to_string());
                others.insert(words.announcement(board, mv));
            }
        }
        let commands = COMMANDS
            .iter()
            .filter(|spec| spec.audience == Audience::Everyone);
        others.extend(commands.map(|spec| spec.name.to_owned()));
        let labels = choices.iter().map(|choice| choice.label.to_lowercase());
        others.extend(labels.filter(|label| label.starts_with(char::is_alphabetic)));
        Self { moves, others }
    }

    /// Gives where the part to replace begins, and what it can become.
    fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let typed = line.trim_start_matches(['/', ' ']);
        let typed = typed.strip_prefix("move ").unwrap_or(typed);
        let offers_all = !typed.is_empty() || self.moves.is_empty();
        let all = self
            .moves
            .iter()
            .chain(self.others.iter().filter(|_| offers_all));
        let fitting = all.filter(|it| plain(it).starts_with(&plain(typed)));
        (line.len() - typed.len(), fitting.cloned().collect())
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.candidates(&line[..at]))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;
    use crate::rules::Game;

    #[test]
    fn tab_offers_legal_moves_and_commands() {
        let mut game = Game::new(Board::standard());
        game.play("c1-c3".parse().unwrap()).unwrap();
        let position = (Board::standard(), *game.position());
        let completion =
            Completion::new(Words::of(Language::from_locale("es")), Some(&position), &[]);
        let offered = |line| completion.candidates(line).1;
        assert_eq!(offered("").len(), 9);
        assert_eq!(offered("I11-G"), ["i11-g11", "i11-g9"]);
        assert_eq!(offered("2 pa"), ["2 pájaro"]);
        assert_eq!(offered("/re"), ["replay", "resign", "review"]);
        assert_eq!(
            completion.candidates("move a11-a8"),
            (5, vec!["a11-a8".to_owned()])
        );
        assert!(offered("c1").is_empty() && offered("vacation").is_empty());
    }
}
