//! Squares, moves and demands in words.

use super::markup::token;
use super::words::{Words, say};
use crate::rules::{Board, Cell, Colour, Demand, Game, Move, Outcome, Square, Symbol};

impl Words {
    pub fn colour(self, colour: Colour) -> String {
        match colour {
            Colour::Red => say!(self, "red"),
            Colour::Black => say!(self, "black"),
        }
    }

    pub fn cell(self, cell: Cell) -> String {
        match cell {
            Cell::Symbol(Symbol::Dragon) => say!(self, "dragon"),
            Cell::Symbol(Symbol::Bird) => say!(self, "bird"),
            Cell::Symbol(Symbol::Sun) => say!(self, "sun"),
            Cell::Symbol(Symbol::Sword) => say!(self, "sword"),
            Cell::Blank => say!(self, "blank"),
            Cell::Shiro => say!(self, "shiro"),
            Cell::Anzen => say!(self, "anzen"),
        }
    }

    /// A move's count and landing, such as "2 dragon".
    pub fn announcement(self, board: &Board, mv: Move) -> String {
        let landing = match board.cell(mv.to) {
            Cell::Shiro => Cell::Blank,
            cell => cell,
        };
        format!("{} {}", mv.count(), self.cell(landing).to_lowercase())
    }

    /// A move's announcement and squares, such as "2 dragon, c1-c3".
    pub fn played(self, board: &Board, mv: Move) -> String {
        format!("{}, {mv}", self.announcement(board, mv))
    }

    /// "1 to 3 squares, starting across a dragon".
    pub fn reach(self, demand: Demand) -> String {
        let (least, most) = demand.counts().into_inner();
        match demand
            .symbol()
            .map(|symbol| self.cell(Cell::Symbol(symbol)))
        {
            Some(symbol) => say!(
                self,
                "reach-across",
                least = least,
                most = most,
                symbol = symbol
            ),
            None => say!(self, "reach-anywhere", least = least, most = most),
        }
    }

    /// What the last move of `after` would leave. Whether the demand can be met is not given away.
    pub fn consequence(self, after: &Game) -> String {
        let position = after.position();
        let colour = self.colour(position.turn());
        let demand = position.demand();
        match (after.outcome(), after.moves().last()) {
            (Some(Outcome::Repetition | Outcome::MoveCap), _) => say!(self, "leaves-draw"),
            (_, Some(mv)) if mv.to == Square::ANZEN => say!(self, "leaves-anzen"),
            _ if demand == Demand::Free => say!(self, "leaves-free", colour = colour),
            _ => say!(
                self,
                "leaves-demand",
                colour = colour,
                reach = self.reach(demand)
            ),
        }
    }

    /// "🔴 c1-c3 ⚫ a11-a9": the moves of `game` after the first `skipped`.
    pub fn line(self, game: &Game, skipped: usize) -> String {
        let moves = game.movers().zip(game.moves()).skip(skipped);
        Vec::from_iter(moves.map(|(mover, mv)| format!("{}\u{a0}{mv}", token(mover)))).join(" ")
    }

    /// "Move 1 to 3 squares, starting across a dragon."
    pub fn order(self, demand: Demand) -> String {
        say!(self, "order", reach = self.reach(demand))
    }
}
