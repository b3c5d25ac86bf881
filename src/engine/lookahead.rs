//! An exact search that counts turns, where the others count moves. A landing on ANZEN and its
//! extra move are one turn.

use super::budget::{Budget, Exhausted};
use super::tree::Node;
use crate::rules::{Board, Game, Move, Position};

/// Each question is about the game as it was given, and spends the same budget. An answer is right
/// unless a line meets a position for the third time that had stood only once.
pub struct Lookahead<'a> {
    board: &'a Board,
    root: Node,
    drawn: Vec<Position>,
    until_cap: usize,
    budget: Budget,
    /// The children of every node on the path, so that little is allocated on the way.
    children: Vec<Node>,
}

/// What the side to move is asked to do.
#[derive(Clone, Copy)]
enum Aim {
    /// It must win within this many of its turns.
    Win(u8),
    /// It must still have a move after this many turns of each side.
    Last(u8),
}

impl<'a> Lookahead<'a> {
    pub fn new(game: &'a Game, budget: Budget) -> Self {
        Self {
            board: game.board(),
            root: Node::root(game),
            drawn: game.drawn_positions(),
            until_cap: game.moves_until_cap(),
            budget,
            children: Vec::new(),
        }
    }

    /// The fewest turns, up to `most`, in which the side to move can force a win.
    pub fn quickest_win(&mut self, most: u8) -> Result<Option<u8>, Exhausted> {
        let root = self.root;
        first_of(most, |turns| self.reaches(&root, Aim::Win(turns), 0))
    }

    /// The same for a win that begins with `mv`, which is legal.
    pub fn wins_in(&mut self, mv: Move, most: u8) -> Result<Option<u8>, Exhausted> {
        first_of(most, |turns| self.serves(mv, Aim::Win(turns)))
    }

    /// The fewest turns, up to `most`, that the opponent needs to win after `mv`, which is legal.
    pub fn loses_in(&mut self, mv: Move, most: u8) -> Result<Option<u8>, Exhausted> {
        first_of(most, |turns| Ok(!self.serves(mv, Aim::Last(turns))?))
    }

    /// Whether the side to move has a way not to lose within this many of the opponent's turns.
    pub fn lasts(&mut self, turns: u8) -> Result<bool, Exhausted> {
        self.reaches(&{ self.root }, Aim::Last(turns), 0)
    }

    fn serves(&mut self, mv: Move, aim: Aim) -> Result<bool, Exhausted> {
        let root = self.root;
        self.leads_there(&root, &root.after(self.board, mv), aim, 1)
    }

    /// `played` moves lead from the root to `node`.
    fn reaches(&mut self, node: &Node, aim: Aim, played: usize) -> Result<bool, Exhausted> {
        match aim {
            Aim::Win(0) => return Ok(false),
            Aim::Last(0) => return Ok(!node.legal.is_empty()),
            Aim::Win(_) | Aim::Last(_) => self.budget.spend()?,
        }
        let first = self.children.len();
        node.each_child(self.board, |_, child| self.children.push(child));
        // Moves that leave few replies are the likeliest to do, and the quickest to check.
        self.children[first..].sort_by_key(|child| child.legal.len());
        let mut answer = Ok(false);
        for index in first..self.children.len() {
            answer = self.leads_there(node, &{ self.children[index] }, aim, played + 1);
            if !matches!(answer, Ok(false)) {
                break;
            }
        }
        self.children.truncate(first);
        answer
    }

    fn leads_there(
        &mut self,
        node: &Node,
        child: &Node,
        aim: Aim,
        played: usize,
    ) -> Result<bool, Exhausted> {
        if child.legal.is_empty() {
            return Ok(true);
        } else if played >= self.until_cap || self.drawn.contains(&child.position) {
            return Ok(matches!(aim, Aim::Last(_)));
        } else if child.position.turn() == node.position.turn() {
            return self.reaches(child, aim, played);
        }
        let opponents_aim = match aim {
            Aim::Win(turns) => Aim::Last(turns.saturating_sub(1)),
            Aim::Last(turns) => Aim::Win(turns),
        };
        Ok(!self.reaches(child, opponents_aim, played)?)
    }
}

fn first_of(
    most: u8,
    mut is_enough: impl FnMut(u8) -> Result<bool, Exhausted>,
) -> Result<Option<u8>, Exhausted> {
    for turns in 1..=most {
        if is_enough(turns)? {
            return Ok(Some(turns));
        }
    }
    Ok(None)
}
