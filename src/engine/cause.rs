//! Why a move loses, in facts that a player can check on the board.

use super::lookahead::Lookahead;
use super::puzzles::HORIZON;
use super::strategy::{Idea, LONG_COUNT};
use super::{Budget, duel, turns};
use crate::rules::{Game, Move, Square, Symbol, stuck};

/// A loss is explained within a request.
const GLANCE: Budget = Budget::nodes(20_000);

/// A move that loses by force, and the opponent's turn that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The game after the loser's turn.
    pub after_the_move: Game,
    /// The opponent's turn.
    pub reply: Vec<Move>,
    /// The game after that.
    pub end: Game,
    pub cause: Cause,
    pub idea: Idea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move landed on ANZEN, and every extra move loses.
    WastedAnzen,
    /// The opponent lands on ANZEN, and has a forced win from there.
    OpponentsAnzen,
    /// No samurai has this symbol beside it, and the reply lands on one.
    NoSymbol(Symbol),
    /// No samurai has a way to go `least` squares or more, across the reply's symbol if it has one.
    NoRoom { least: u8 },
    /// The move ended the player's protection, and another would have kept it without losing soon.
    GaveUpProtection,
    /// The reply leaves so many moves, and each loses by force.
    Squeezed { moves: usize },
}

impl Loss {
    /// `line` begins with the losing move in `game`, and goes on as a proof of the loss does.
    pub fn explain(game: &Game, line: &[Move]) -> Option<Self> {
        let (own, rest) = turns::split_first(line);
        let (reply, _) = turns::split_first(rest);
        let after_the_move = turns::following(game, own)?;
        let end = turns::following(&after_the_move, reply)?;

        let (position, loser) = (game.position(), game.position().turn());
        let mut lookahead = Lookahead::new(game, GLANCE);
        let keeps_protection = |mv: Move| {
            position.is_protected_without(mv.from)
                && matches!(lookahead.loses_in(mv, HORIZON), Ok(None))
        };
        let gave_up_protection = !after_the_move.position().is_protected(loser)
            && game.legal_moves().iter().any(keeps_protection);
        let demand = end.position().demand();
        let cause = if own.first()?.to == Square::ANZEN {
            Cause::WastedAnzen
        } else if reply.first()?.to == Square::ANZEN {
            Cause::OpponentsAnzen
        } else if duel::winner(&end).is_some() {
            match demand.symbol().filter(|_| stuck::gates(&end).is_empty()) {
                Some(symbol) => Cause::NoSymbol(symbol),
                None => Cause::NoRoom {
                    least: *demand.counts().start(),
                },
            }
        } else if gave_up_protection {
            Cause::GaveUpProtection
        } else {
            Cause::Squeezed {
                moves: end.legal_moves().len(),
            }
        };
        let breaks_protection = end.position().is_protected(loser)
            && !end
                .legal_moves()
                .iter()
                .any(|mv| end.position().is_protected_without(mv.from));
        let idea = match cause {
            Cause::WastedAnzen => Idea::DoubleMove,
            Cause::OpponentsAnzen => Idea::GuardAnzen,
            _ if gave_up_protection => Idea::StayProtected,
            Cause::NoRoom { least } if least + 1 >= LONG_COUNT => Idea::LongCounts,
            Cause::NoSymbol(_) | Cause::NoRoom { .. } => Idea::StaySafe,
            _ if breaks_protection => Idea::BreakProtection,
            Cause::GaveUpProtection | Cause::Squeezed { .. } => Idea::FewReplies,
        };
        let reply = reply.to_vec();
        Some(Self {
            after_the_move,
            reply,
            end,
            cause,
            idea,
        })
    }
}
