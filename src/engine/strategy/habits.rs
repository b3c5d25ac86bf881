//! Rules of thumb for choosing a move, each of which can be followed by looking at the board.

use strum::{Display, VariantArray};

use crate::engine::tree::Node;
use crate::rules::ways::ways;
use crate::rules::{Board, Move, Square, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Habit {
    #[strum(to_string = "Stay protected")]
    StayProtected,
    #[strum(to_string = "Break their protection")]
    BreakProtection,
    #[strum(to_string = "Leave few replies")]
    FewReplies,
    #[strum(to_string = "Land on their scarcest symbol")]
    ScarceSymbol,
    #[strum(to_string = "Go further than they have room for")]
    LongCounts,
    #[strum(to_string = "Keep them off ANZEN")]
    GuardAnzen,
    #[strum(to_string = "Avoid blanks")]
    AvoidBlanks,
    #[strum(to_string = "Stand beside many different symbols")]
    ManySymbols,
    #[strum(to_string = "Keep off edges and corners")]
    AvoidEdges,
    #[strum(to_string = "Save your own ANZEN")]
    SaveAnzen,
    #[strum(to_string = "Stand in line with ANZEN")]
    FaceAnzen,
}

impl Habit {
    /// How well `mv`, which leads to `after`, follows the habit. The sizes are such that the worths
    /// of several habits can be added.
    pub(in crate::engine) fn worth(self, board: &Board, mv: Move, after: &Node) -> i32 {
        let position = &after.position;
        let is_on_anzen = mv.to == Square::ANZEN;
        let mover = match is_on_anzen {
            true => position.turn(),
            false => !position.turn(),
        };
        let symbol = board.cell(mv.to).symbol();
        let own = || position.samurai(mover);
        let their_ways = || ways(board, position, !mover);
        let mut replies = after.legal.iter().filter(|_| !is_on_anzen);
        let worth_if = |worth: i32, is_so: bool| if is_so { worth } else { 0 };
        match self {
            Self::StayProtected => worth_if(400, position.is_protected(mover)),
            Self::BreakProtection => {
                let keeps_it = |reply: Move| position.is_protected_without(reply.from);
                let is_at_stake = !is_on_anzen && position.is_protected(!mover);
                worth_if(200, is_at_stake && !replies.any(keeps_it))
            }
            // Halving the replies is worth the same, whether there are four or forty.
            Self::FewReplies => -6 * after.legal.len().max(1).pow(4).ilog2() as i32,
            Self::ScarceSymbol => {
                -count(their_ways().filter(|way| symbol.is_none() || way.symbol == symbol))
            }
            Self::LongCounts => -count(their_ways().filter(|way| way.room + 1 >= mv.count())),
            Self::GuardAnzen => worth_if(30, replies.all(|reply| reply.to != Square::ANZEN)),
            Self::AvoidBlanks => worth_if(4, symbol.is_some()),
            Self::ManySymbols => {
                let is_beside =
                    |&it: &Symbol| ways(board, position, mover).any(|way| way.symbol == Some(it));
                6 * count(Symbol::ALL.into_iter().filter(is_beside))
            }
            Self::AvoidEdges => {
                let offsets = own().flat_map(offsets_from_anzen);
                -3 * count(offsets.filter(|&offset| offset == Square::ANZEN.file()))
            }
            Self::SaveAnzen => worth_if(100, !is_on_anzen),
            Self::FaceAnzen => {
                let is_in_line = |&[files, ranks]: &[u8; 2]| files * ranks == 0 || files == ranks;
                let in_line = count(own().map(offsets_from_anzen).filter(is_in_line));
                worth_if(3 * in_line, !position.has_used_anzen(mover))
            }
        }
    }
}

fn offsets_from_anzen(square: Square) -> [u8; 2] {
    [
        square.file().abs_diff(Square::ANZEN.file()),
        square.rank().abs_diff(Square::ANZEN.rank()),
    ]
}

fn count<T>(items: impl Iterator<Item = T>) -> i32 {
    items.count() as i32
}
