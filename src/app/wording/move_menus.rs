//! The legal moves as buttons or menus, in as few taps as Discord's five rows allow.

use std::cmp::Ordering;

use super::words::{Words, say};
use crate::app::protocol::{BUTTONS_A_ROW, Button, Control, MENU_ENTRIES, MoveTargetId, Row};
use crate::rules::{Colour, Game, Move, Square};

pub struct MoveMenus<'a> {
    pub words: Words,
    pub game: &'a Game,
    pub target_id: MoveTargetId,
    /// The labels' arrows point as the moves do with this side at the bottom.
    pub bottom: Colour,
    /// What choosing a move does.
    pub choose: fn(MoveTargetId, Move) -> Control,
}

impl MoveMenus<'_> {
    /// Buttons if there are few moves, one menu if that holds them, and otherwise a menu for each
    /// samurai. If those would take more than `most_rows`, the samurai is chosen first.
    pub fn rows(&self, most_rows: usize) -> Vec<Row> {
        let legal = in_reading_order(self.game.legal_moves().iter().collect());
        let by_samurai = Vec::from_iter(legal.chunk_by(|one, other| one.from == other.from));
        if legal.is_empty() {
            Vec::new()
        } else if legal.len() <= BUTTONS_A_ROW {
            vec![Row::Buttons(
                self.entries(&legal)
                    .into_iter()
                    .map(Button::primary)
                    .collect(),
            )]
        } else if legal.len() <= MENU_ENTRIES {
            let prompt = say!(self.words, "pick-among", moves = legal.len());
            let entries = self.entries(&legal);
            vec![Row::Menu { prompt, entries }]
        } else if by_samurai.len() <= most_rows {
            by_samurai
                .into_iter()
                .map(|moves| self.menu_of_one_samurai(moves))
                .collect()
        } else {
            let prompt = say!(self.words, "pick-samurai");
            let entry =
                |moves: &[Move]| Button::new(self.samurai(moves), self.all_from(moves[0].from));
            let entries = by_samurai.into_iter().map(entry).collect();
            vec![Row::Menu { prompt, entries }]
        }
    }

    pub fn entries(&self, moves: &[Move]) -> Vec<Button> {
        let entry =
            |&mv: &Move| Button::new(self.label(mv), (self.choose)(self.target_id.clone(), mv));
        moves.iter().map(entry).collect()
    }

    /// Only on a free move can a samurai have more moves than a menu holds.
    fn menu_of_one_samurai(&self, moves: &[Move]) -> Row {
        let mut entries = self.entries(moves);
        if entries.len() > MENU_ENTRIES {
            let from = moves[0].from;
            let label = say!(
                self.words,
                "all-moves-from",
                square = from.to_string(),
                moves = moves.len()
            );
            entries.truncate(MENU_ENTRIES - 1);
            entries.push(Button::new(label, self.all_from(from)));
        }
        let prompt = self.samurai(moves);
        Row::Menu { prompt, entries }
    }

    fn all_from(&self, samurai: Square) -> Control {
        Control::MovesFrom(self.target_id.clone(), samurai)
    }

    fn samurai(&self, moves: &[Move]) -> String {
        let square = moves[0].from.to_string();
        say!(
            self.words,
            "samurai-entry",
            square = square,
            moves = moves.len()
        )
    }

    fn label(&self, mv: Move) -> String {
        let played = self.words.played_with_emoji(self.game.board(), mv);
        format!("{played} {}", arrow(mv, self.bottom))
    }
}

/// Groups the moves by samurai, with each samurai's shortest move first.
pub fn in_reading_order(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|mv| (mv.from.file(), mv.from, mv.count(), mv.to.file(), mv.to));
    moves
}

/// Which way the move points in the picture.
fn arrow(mv: Move, bottom: Colour) -> &'static str {
    const ARROWS: [[&str; 3]; 3] = [["↙️", "⬇️", "↘️"], ["⬅️", "", "➡️"], ["↖️", "⬆️", "↗️"]];
    let seen = |step: Ordering| match bottom {
        Colour::Red => (1 + step as i8) as usize,
        Colour::Black => (1 - step as i8) as usize,
    };
    ARROWS[seen(mv.to.rank().cmp(&mv.from.rank()))][seen(mv.to.file().cmp(&mv.from.file()))]
}
