//! Why a move loses, in one sentence.

use super::moves::symbol_key;
use super::words::{Words, say};
use crate::engine::cause::{Cause, Loss};
use crate::rules::Cell;

impl Words {
    /// The sentence says "you" if the move is the reader's own.
    pub fn why_it_loses(self, loss: &Loss, is_own: bool) -> String {
        let whose = if is_own { "own" } else { "other" };
        let winning_side = loss.after_the_move.position().turn();
        let [winner, loser] = [winning_side, !winning_side].map(|side| self.colour(side));
        let board = loss.end.board();
        let reply = loss.reply.last().map(|&mv| self.announcement(board, mv));
        let reply = reply.unwrap_or_default();
        match loss.cause {
            Cause::WastedAnzen => say!(self, "why-wasted-anzen"),
            Cause::OpponentsAnzen => say!(self, "why-opponents-anzen", winner = winner),
            Cause::NoSymbol(symbol) => {
                let symbol = symbol_key(Cell::Symbol(symbol));
                say!(
                    self,
                    "why-no-symbol",
                    whose = whose,
                    loser = loser,
                    winner = winner,
                    symbol = symbol
                )
            }
            Cause::NoRoom { least } => match loss.end.position().demand().symbol() {
                Some(symbol) => say!(
                    self,
                    "why-no-room-across",
                    whose = whose,
                    loser = loser,
                    winner = winner,
                    reply = reply,
                    least = least,
                    symbol = symbol_key(Cell::Symbol(symbol))
                ),
                None => say!(
                    self,
                    "why-no-room",
                    whose = whose,
                    loser = loser,
                    winner = winner,
                    reply = reply,
                    least = least
                ),
            },
            Cause::GaveUpProtection => {
                say!(
                    self,
                    "why-unprotected",
                    whose = whose,
                    loser = loser,
                    winner = winner,
                    reply = reply
                )
            }
            Cause::Squeezed { moves } => say!(
                self,
                "why-squeezed",
                whose = whose,
                loser = loser,
                winner = winner,
                reply = reply,
                moves = moves
            ),
        }
    }
}
