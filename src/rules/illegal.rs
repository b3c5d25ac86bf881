//! Names the rule that a move breaks.

use super::board::Board;
use super::moves::Move;
use super::position::Position;
use super::square::Square;

/// The first rule that a move breaks. The position says what would have been allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The side to move has no samurai on this square.
    #[error("the side to move has no samurai on {0}")]
    NoSamurai(Square),
    /// Rule 1: the move is not along a rank, file or diagonal, or goes nowhere.
    #[error("a samurai moves in a straight line")]
    NotStraight,
    /// Rule 1: it would jump the samurai on this square.
    #[error("the samurai on {0} is in the way")]
    Blocked(Square),
    /// Rule 1: it would land on the samurai on this square.
    #[error("{0} is taken")]
    Occupied(Square),
    /// Rules 2 and 4: the demand does not allow this count.
    #[error("a count of {0} does not meet the demand")]
    WrongCount(u8),
    /// Rule 3: this first square does not show the demanded symbol.
    #[error("the first square, {0}, does not show the demanded symbol")]
    WrongFirstSquare(Square),
    /// Rule 6: the player has landed on ANZEN before.
    #[error("each player lands on ANZEN only once")]
    AnzenUsed,
    /// Rule 9: it would leave a protected opponent with no move.
    #[error("a protected opponent must be left a move")]
    Banned,
}

impl Position {
    /// Goes through the rules one by one, where move generation applies them all at once.
    pub(super) fn check(&self, board: &Board, mv: Move) -> Result<(), IllegalMove> {
        if self.occupant(mv.from) != Some(self.turn()) {
            return Err(IllegalMove::NoSamurai(mv.from));
        }
        let mut path = mv.path().ok_or(IllegalMove::NotStraight)?.peekable();
        if !self.demand().counts().contains(&mv.count()) {
            return Err(IllegalMove::WrongCount(mv.count()));
        }
        if let Some(symbol) = self.demand().symbol()
            && let Some(&first) = path.peek()
            && board.cell(first).symbol() != Some(symbol)
        {
            return Err(IllegalMove::WrongFirstSquare(first));
        }
        match path.find(|&square| self.occupant(square).is_some()) {
            Some(square) if square == mv.to => return Err(IllegalMove::Occupied(square)),
            Some(square) => return Err(IllegalMove::Blocked(square)),
            None => {}
        }
        if mv.to == Square::ANZEN && self.has_used_anzen(self.turn()) {
            return Err(IllegalMove::AnzenUsed);
        }
        if !self.legal_moves(board).contains(mv) {
            return Err(IllegalMove::Banned);
        }
        Ok(())
    }
}
