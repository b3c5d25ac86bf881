//! Reads a finished proof out of the table, and proves again whatever the table has dropped.
//!
//! Each position is asked for a proof shorter than the one before it, so no line can go round.

use std::collections::HashMap;
use std::mem::discriminant;

use super::worker::{Question, Worker};
use crate::engine::tree::Node;
use crate::rules::{Board, Colour, Move, Position};

pub struct Reader<'a> {
    pub worker: Worker<'a>,
    pub board: &'a Board,
    pub winner: Colour,
}

/// The winner's move in each position, and the length of the longest game from each.
#[derive(Default)]
pub struct Strategy {
    pub moves: HashMap<Position, Move>,
    lengths: HashMap<Position, u32>,
}

impl Reader<'_> {
    /// The line in which the loser holds out longest, for as far as the budget lasts.
    pub fn line(&mut self, mut node: Node, mut within: u32) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(branches) = self.branches(node, within)
            && let Some(&(mv, length)) = branches.iter().max_by_key(|&&(_, length)| length)
        {
            line.push(mv);
            node = node.after(self.board, mv);
            within = length;
        }
        line
    }

    /// Adds all that can follow `node`, and gives the length of the longest game from it. There is
    /// none if the budget is spent, or if that takes more than `most_positions`.
    pub fn add_to(
        &mut self,
        strategy: &mut Strategy,
        node: Node,
        within: u32,
        most_positions: usize,
    ) -> Option<u32> {
        if node.legal.is_empty() {
            return Some(0);
        }
        let known = |strategy: &Strategy| strategy.lengths.get(&node.position).copied();
        if let Some(length) = known(strategy).filter(|&length| length <= within) {
            return Some(length);
        } else if strategy.lengths.len() >= most_positions {
            return None;
        }
        let branches = self.branches(node, within)?;
        let mut longest = 0;
        for &(mv, length) in &branches {
            let child = node.after(self.board, mv);
            longest = longest.max(1 + self.add_to(strategy, child, length, most_positions)?);
        }
        // The position may have come up again below itself, with a quicker win.
        if let Some(length) = known(strategy).filter(|&length| length <= longest) {
            return Some(length);
        }
        strategy.lengths.insert(node.position, longest);
        if node.position.turn() == self.winner {
            strategy.moves.insert(node.position, branches.first()?.0);
        }
        Some(longest)
    }

    /// The winner's quickest move or all of the loser's, each with the length of the proof after it.
    fn branches(&mut self, root: Node, within: u32) -> Option<Vec<(Move, u32)>> {
        if root.legal.is_empty() {
            return Some(Vec::new());
        }
        let (value, children) = self.worker.settle(Question {
            root,
            attacker: self.winner,
            within: within as usize,
            left_out: &[],
        })?;
        value.length()?;
        let proved = children
            .iter()
            .filter(|child| discriminant(&child.value) == discriminant(&value))
            .filter_map(|child| Some((child.mv, child.value.length()?)));
        Some(if root.position.turn() == self.winner {
            Vec::from_iter(proved.min_by_key(|&(_, length)| length))
        } else {
            proved.collect()
        })
    }
}
