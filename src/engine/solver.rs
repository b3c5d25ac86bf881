//! Depth-first proof-number search. It works on whichever line looks nearest to a proof, however
//! long, and so finds narrow wins that no fixed depth reaches.
//!
//! Why a claim is a proof: a repetition, the move cap and the depth limit all count against the
//! attacker, so they can only hide a win. What is stored as proved is a finite tree of real
//! endings, with its height. The quickest way to win in such a tree never repeats a position,
//! whatever way led to it, and the height is checked against the move cap at each use. Disproofs
//! do depend on the way, and are never reported.

use super::budget::{Budget, Exhausted};
use super::table::{Key, Table};
use super::tree::{Node, Path};
use crate::rules::{Board, Colour, Game, Move, Outcome};

const NUMBER_BITS: u32 = 24;
const INFINITE: u32 = (1 << NUMBER_BITS) - 1;
/// The first slice of nodes that [`Solver::solve`] gives each side. It doubles up to the last.
const SLICES: (u64, u64) = (1000, 1_000_000);

/// What the solver has proved for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A win comes with one line of its proof, in which the loser holds out as long as it allows.
    Win(Vec<Move>),
    Loss(Vec<Move>),
    Unknown,
}

/// How many more positions it would take, at least, to prove or disprove the attacker's win.
#[derive(Clone, Copy, Debug)]
enum Numbers {
    /// The attacker wins within this many moves.
    Proved(u32),
    Open {
        proof: u32,
        disproof: u32,
    },
}

impl Numbers {
    const DISPROVED: Self = Self::Open {
        proof: INFINITE,
        disproof: 0,
    };

    /// What the side to move must bring to zero, and then what the other must.
    fn for_mover(self, is_attacker: bool) -> (u32, u32) {
        let (proof, disproof) = match self {
            Self::Proved(_) => (0, INFINITE),
            Self::Open { proof, disproof } => (proof, disproof),
        };
        if is_attacker {
            (proof, disproof)
        } else {
            (disproof, proof)
        }
    }

    fn height(self) -> Option<u32> {
        match self {
            Self::Proved(height) => Some(height),
            Self::Open { .. } => None,
        }
    }

    fn pack(self) -> u64 {
        let (high, low) = match self {
            Self::Proved(height) => (0, height),
            Self::Open { proof, disproof } => (proof, disproof),
        };
        u64::from(high) << NUMBER_BITS | u64::from(low)
    }

    fn unpack(data: u64) -> Self {
        match ((data >> NUMBER_BITS) as u32, data as u32 & INFINITE) {
            (0, height) => Self::Proved(height),
            (proof, disproof) => Self::Open { proof, disproof },
        }
    }
}

pub struct Solver<'a> {
    game: &'a Game,
    budget: Budget,
    /// The present slice ends when the budget is down to this.
    slice_end: u64,
    spent: u64,
    table: Table,
    path: Path,
    attacker: Colour,
    children: Vec<(Node, Numbers)>,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, budget: Budget) -> Self {
        Self {
            game,
            budget,
            slice_end: 0,
            spent: 0,
            table: Table::new(budget.table_bytes()),
            path: Path::from(game),
            attacker: game.position().turn(),
            children: Vec::new(),
        }
    }

    /// Tries to prove a win for each side in turn. `progress` is told the nodes spent so far.
    pub fn solve(mut self, mut progress: impl FnMut(u64)) -> Verdict {
        let mover = self.game.position().turn();
        match self.game.outcome() {
            Some(Outcome::IkiZumari { .. }) => return Verdict::Loss(Vec::new()),
            Some(_) => return Verdict::Unknown,
            None => {}
        }
        let mut hopeful = vec![mover, !mover];
        let mut slice = SLICES.0;
        while !hopeful.is_empty() && self.budget.nodes_left() > 0 {
            for attacker in hopeful.clone() {
                match self.attack(attacker, slice) {
                    Ok(Numbers::Proved(_)) if attacker == mover => {
                        return Verdict::Win(self.line());
                    }
                    Ok(Numbers::Proved(_)) => return Verdict::Loss(self.line()),
                    Ok(_) => hopeful.retain(|&colour| colour != attacker),
                    Err(Exhausted) => {}
                }
            }
            slice = (2 * slice).min(SLICES.1);
            progress(self.spent);
        }
        Verdict::Unknown
    }

    fn attack(&mut self, attacker: Colour, nodes: u64) -> Result<Numbers, Exhausted> {
        self.attacker = attacker;
        self.slice_end = self.budget.nodes_left().saturating_sub(nodes);
        self.search(&Node::root(self.game), (INFINITE, INFINITE))
    }

    /// Works under `node` until one of its numbers, for the side to move, reaches its limit.
    fn search(&mut self, node: &Node, limits: (u32, u32)) -> Result<Numbers, Exhausted> {
        if self.budget.nodes_left() <= self.slice_end {
            return Err(Exhausted);
        }
        self.budget.spend()?;
        let first = self.children.len();
        let spent_before = self.spent;
        self.spent += 1;
        self.path.enter(node.position);
        node.each_child(self.game.board(), |_, child| {
            let numbers = self.estimate(&child);
            self.children.push((child, numbers));
        });
        let is_attacker = node.position.turn() == self.attacker;
        let mut outcome = Ok(());
        let numbers = loop {
            let (numbers, best, runner_up) = self.tally(first, is_attacker);
            let (own, other) = numbers.for_mover(is_attacker);
            if own >= limits.0 || other >= limits.1 || outcome.is_err() {
                break numbers;
            }
            // The limit lies a little past the runner-up, so that the search does not switch
            // between the two at every step.
            let (child, before) = self.children[best];
            let own_limit = limits.0.min(runner_up + runner_up / 2 + 1);
            let other_limit = limits.1 - other + before.for_mover(is_attacker).1;
            let is_same_side = child.position.turn() == node.position.turn();
            let limits = if is_same_side {
                (own_limit, other_limit)
            } else {
                (other_limit, own_limit)
            };
            outcome = self
                .search(&child, limits)
                .map(|after| self.children[best].1 = after);
        };
        self.path.leave();
        self.children.truncate(first);
        // Proofs are kept longest, since the line is read from them.
        let worth = (self.spent - spent_before).ilog2() + numbers.height().map_or(0, |_| 4);
        self.table.put(self.key(node), numbers.pack(), worth);
        outcome.map(|()| numbers)
    }

    /// The numbers of the node whose children start at `first`, its most promising child, and
    /// the mover's number for the next best.
    fn tally(&self, first: usize, is_attacker: bool) -> (Numbers, usize, u32) {
        let mut best = first;
        let mut own = INFINITE;
        let mut runner_up = INFINITE;
        let mut other = 0;
        for (index, (_, numbers)) in self.children.iter().enumerate().skip(first) {
            let (childs_own, childs_other) = numbers.for_mover(is_attacker);
            other += childs_other;
            runner_up = runner_up.min(own.max(childs_own));
            if childs_own < own {
                best = index;
                own = childs_own;
            }
        }
        let other = if own == 0 {
            INFINITE
        } else {
            other.min(INFINITE - 1)
        };
        let (proof, disproof) = if is_attacker {
            (own, other)
        } else {
            (other, own)
        };
        if proof > 0 {
            return (Numbers::Open { proof, disproof }, best, runner_up);
        }
        let heights = self.children[first..]
            .iter()
            .filter_map(|(_, numbers)| numbers.height());
        let height = if is_attacker {
            heights.min()
        } else {
            heights.max()
        };
        (Numbers::Proved(1 + height.unwrap_or(0)), best, runner_up)
    }

    /// What is known of a position that the path could go on to.
    fn estimate(&self, node: &Node) -> Numbers {
        let is_attacker = node.position.turn() == self.attacker;
        if node.legal.is_empty() {
            return if is_attacker {
                Numbers::DISPROVED
            } else {
                Numbers::Proved(0)
            };
        } else if self.path.ends_at(&node.position) || self.path.has_been_at(&node.position) {
            return Numbers::DISPROVED;
        }
        let moves = node.legal.len() as u32;
        match self.table.get(self.key(node)).map(Numbers::unpack) {
            Some(Numbers::Proved(height)) if !self.path.has_room_for(height as usize) => {
                Numbers::DISPROVED
            }
            Some(known) => known,
            None if is_attacker => Numbers::Open {
                proof: 1,
                disproof: moves,
            },
            None => Numbers::Open {
                proof: moves,
                disproof: 1,
            },
        }
    }

    fn key(&self, node: &Node) -> Key {
        Key::of(&node.position, self.attacker == Colour::Red)
    }

    /// Follows the proof from the root, for as long as the table still has it.
    fn line(&mut self) -> Vec<Move> {
        let (board, mut node, mut line): (&Board, _, _) =
            (self.game.board(), Node::root(self.game), Vec::new());
        loop {
            self.path.enter(node.position);
            let mut proved = Vec::new();
            node.each_child(board, |mv, child| {
                proved.extend(
                    self.estimate(&child)
                        .height()
                        .map(|height| (height, mv, child)),
                );
            });
            let next = if node.position.turn() == self.attacker {
                proved.into_iter().min_by_key(|&(height, ..)| height)
            } else {
                proved.into_iter().max_by_key(|&(height, ..)| height)
            };
            let Some((_, mv, child)) = next else {
                return line;
            };
            line.push(mv);
            node = child;
        }
    }
}
