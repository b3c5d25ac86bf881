//! A line of exploration, short enough to travel in a control. So exploring stores nothing.

use std::fmt;
use std::str::FromStr;

use super::fields::{UnknownControl, field};
use crate::model::{GameId, History, StoredGame};
use crate::rules::{Game, Move};

/// A move is written as its index among the legal moves, with one of these 62 digits. Each `+`
/// before the digit adds 62.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LAP: char = '+';
/// What is left of a control's 100 characters.
const ROOM: usize = 66 - History::LONGEST;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub game: GameId,
    /// How many of the game's own moves come before it.
    pub root: usize,
    /// A checksum of the game's own moves, since a takeback can replace them.
    checksum: u16,
    code: String,
}

impl Line {
    /// An empty line that starts after the game's first `root` moves.
    pub fn starting(game: &StoredGame, root: usize) -> Self {
        let checksum = checksum(game.state.moves().iter().take(root));
        Self {
            game: game.id,
            root,
            checksum,
            code: String::new(),
        }
    }

    /// One move longer, if there is room. `end` is where the line ends now, and `mv` is legal
    /// there.
    pub fn then(&self, end: &Game, mv: Move) -> Option<Self> {
        let place = in_order(end).binary_search(&mv).ok()?;
        let mut longer = self.clone();
        longer
            .code
            .extend(std::iter::repeat_n(LAP, place / DIGITS.len()));
        longer.code.extend(DIGITS.chars().nth(place % DIGITS.len()));
        (longer.code.len() <= ROOM).then_some(longer)
    }

    /// One move shorter, if it has any.
    pub fn back(&self) -> Option<Self> {
        let code = self
            .code
            .strip_suffix(|_| true)?
            .trim_end_matches(LAP)
            .to_owned();
        Some(Self { code, ..*self })
    }

    /// The game up to the root, and then the line. `None` if the game no longer passes through it.
    pub fn follow(&self, game: &StoredGame) -> Option<Game> {
        let mut end = game
            .after(self.root)
            .filter(|start| checksum(start.moves()) == self.checksum)?;
        for code in self.code.split_inclusive(|c| c != LAP) {
            let place = DIGITS.len() * (code.len() - 1) + DIGITS.find(code.chars().last()?)?;
            end.play(*in_order(&end).get(place)?).ok()?;
        }
        Some(end)
    }
}

/// Posted controls must not depend on the order in which moves are generated.
fn in_order(game: &Game) -> Vec<Move> {
    let mut moves = Vec::from_iter(game.legal_moves().iter());
    moves.sort();
    moves
}

fn checksum<'a>(moves: impl IntoIterator<Item = &'a Move>) -> u16 {
    let squares = moves.into_iter().flat_map(|mv| [mv.from, mv.to]);
    squares.fold(0, |sum, at| {
        sum.wrapping_mul(131).wrapping_add(at.index() as u16)
    })
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}.{}.{}.{}",
            self.game, self.root, self.checksum, self.code
        )
    }
}

impl FromStr for Line {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, UnknownControl> {
        let mut fields = text.split('.');
        let line = Self {
            game: field(&mut fields)?,
            root: field(&mut fields)?,
            checksum: field(&mut fields)?,
            code: field(&mut fields)?,
        };
        (line.code.len() <= ROOM && fields.next().is_none())
            .then_some(line)
            .ok_or(UnknownControl)
    }
}
