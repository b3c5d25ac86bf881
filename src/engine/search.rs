//! Alpha-beta with a transposition table.
//!
//! Depth is not counted in moves. A move costs more the more replies it leaves, so that forcing
//! lines, which decide games, are followed far beyond quiet ones. Nothing is pruned unsoundly:
//! a score beyond [`PROVED`] is a proof.

use std::cmp::Reverse;

use fastrand::Rng;

use super::budget::{Budget, Exhausted};
use super::table::{Key, Table};
use super::tree::{Node, Path};
use crate::rules::{Board, Colour, Game, Move};

/// A score is for the side to move. A win in `n` moves from the root is `WIN - n`.
type Score = i32;

const WIN: Score = 30_000;
const PROVED: Score = WIN - 1000;
/// What a draw costs the engine, so that it plays on when it can.
const CONTEMPT: Score = 60;
const DEPTH_STEP: i32 = 4;
const GREATEST_DEPTH: i32 = 4000;
/// No line is followed further than this many moves.
const DEEPEST: usize = 120;

pub struct Search<'a> {
    board: &'a Board,
    root: Node,
    budget: Budget,
    table: Table,
    path: Path,
    /// The children of every node on the path, so that nothing is allocated on the way.
    children: Vec<Child>,
}

#[derive(Clone, Copy)]
struct Child {
    mv: Move,
    node: Node,
    /// How much depth it takes. The cheapest are tried first.
    cost: i32,
}

/// A table entry.
#[derive(Clone, Copy)]
struct Known {
    /// Wins are counted from the position itself.
    score: Score,
    depth: i32,
    is_floor: bool,
    is_ceiling: bool,
    /// The place of the best move among the position's children.
    best: usize,
}

impl Known {
    fn pack(self) -> u64 {
        let bounds = u64::from(self.is_floor) << 1 | u64::from(self.is_ceiling);
        u64::from(self.score as u16)
            | (self.depth as u64) << 16
            | (self.best as u64) << 32
            | bounds << 40
    }

    fn unpack(data: u64) -> Self {
        Self {
            score: (data as i16).into(),
            depth: ((data >> 16) as u16).into(),
            best: ((data >> 32) as u8).into(),
            is_ceiling: data >> 40 & 1 == 1,
            is_floor: data >> 41 & 1 == 1,
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, budget: Budget) -> Self {
        Self {
            board: game.board(),
            root: Node::root(game),
            budget,
            table: Table::new(budget.table_bytes()),
            path: Path::from(game),
            children: Vec::with_capacity(DEEPEST * 32),
        }
    }

    /// Deepens until the budget is spent. `rng` breaks ties. `None` once the game is over.
    /// With the move comes whether the game is proved to be won or lost.
    pub fn best(self, rng: &mut Rng) -> Option<(Move, bool)> {
        self.best_of(|_| true, rng)
    }

    /// The same, as if only the moves that are `allowed` were legal.
    pub fn best_of(
        mut self,
        allowed: impl Fn(Move) -> bool,
        rng: &mut Rng,
    ) -> Option<(Move, bool)> {
        let mut moves = self.root_moves();
        moves.retain(|child| allowed(child.mv));
        rng.shuffle(&mut moves);
        moves.sort_by_key(|child| child.cost);
        let mut score = 0;
        for depth in (1..GREATEST_DEPTH / DEPTH_STEP).map(|step| step * DEPTH_STEP) {
            if self.deepen(&mut moves, depth, &mut score).is_err() || score.abs() > PROVED {
                break;
            }
        }
        // The first win that is found may be a long way round.
        while score > PROVED {
            let sooner = (WIN - score - 1) as usize;
            let Ok(Some((index, better))) = self.first_to_win(&moves, sooner) else {
                break;
            };
            moves.swap(0, index);
            score = better;
        }
        Some((moves.first()?.mv, score.abs() > PROVED))
    }

    fn root_moves(&mut self) -> Vec<Child> {
        self.path.enter(self.root.position);
        self.expand(&{ self.root });
        self.children.drain(..).collect()
    }

    /// Brings the best move to the front, even if the budget ends halfway.
    fn deepen(
        &mut self,
        moves: &mut [Child],
        depth: i32,
        score: &mut Score,
    ) -> Result<(), Exhausted> {
        let turn = self.root.position.turn();
        let mut alpha = -WIN;
        for index in 0..moves.len() {
            let tried = self.try_move(turn, &moves[index], depth, (alpha, WIN), index == 0);
            if tried.is_err() && alpha < -PROVED {
                // Every move before this one loses, and this one may not.
                moves.swap(0, index);
                *score = 0;
            }
            let value = tried?;
            if value > alpha {
                alpha = value;
                *score = value;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// With a window this narrow, the distance to the win limits the search and depth does not.
    fn first_to_win(
        &mut self,
        children: &[Child],
        moves: usize,
    ) -> Result<Option<(usize, Score)>, Exhausted> {
        let turn = self.root.position.turn();
        let goal = WIN - moves as Score;
        for (index, child) in children.iter().enumerate() {
            let score = self.visit(turn, child, GREATEST_DEPTH, (goal - 1, goal))?;
            if score >= goal {
                return Ok(Some((index, score)));
            }
        }
        Ok(None)
    }

    /// A later move is only asked whether it beats `alpha`, unless it does.
    fn try_move(
        &mut self,
        mover: Colour,
        child: &Child,
        depth: i32,
        (alpha, beta): (Score, Score),
        is_first: bool,
    ) -> Result<Score, Exhausted> {
        if !is_first && beta - alpha > 1 {
            let score = self.visit(mover, child, depth, (alpha, alpha + 1))?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        self.visit(mover, child, depth, (alpha, beta))
    }

    /// The score of `child`, for `mover`.
    fn visit(
        &mut self,
        mover: Colour,
        child: &Child,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Exhausted> {
        let node = &child.node;
        let ply = self.path.len() as Score;
        if node.legal.is_empty() {
            return Ok(WIN - ply);
        }
        // A line that comes back on itself counts as a draw. That saves work, but makes a stored score
        // depend on the way to it.
        if self.path.len() >= DEEPEST
            || self.path.ends_at(&node.position)
            || self.path.has_been_at(&node.position)
        {
            return Ok(if mover == self.root.position.turn() {
                -CONTEMPT
            } else {
                CONTEMPT
            });
        }
        let depth = if depth == GREATEST_DEPTH {
            depth
        } else {
            depth - child.cost
        };
        // After ANZEN, the same side moves again.
        Ok(if node.position.turn() == mover {
            self.search(node, depth, (alpha, beta))?
        } else {
            -self.search(node, depth, (-beta, -alpha))?
        })
    }

    fn search(
        &mut self,
        node: &Node,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Exhausted> {
        let ply = self.path.len() as Score;
        let soonest_win = WIN - ply - 1;
        let soonest_loss = -(WIN - ply - 2);
        if soonest_win <= alpha {
            return Ok(soonest_win);
        } else if soonest_loss >= beta {
            return Ok(soonest_loss);
        } else if depth <= 0 {
            return Ok(judge(node));
        }

        let key = Key::of(&node.position);
        let known = self.table.get(key).map(Known::unpack);
        if let Some(known) = known {
            let score = from_root(known.score, ply);
            let is_proof = known.score.abs() > PROVED;
            let is_decided =
                (known.is_floor && score > PROVED) || (known.is_ceiling && score < -PROVED);
            let is_in_time =
                !is_proof || self.path.has_room_for((WIN - known.score.abs()) as usize);
            let settles = (known.is_floor && score >= beta) || (known.is_ceiling && score <= alpha);
            if settles && is_in_time && (known.depth >= depth || is_decided) {
                return Ok(score);
            }
        }

        self.budget.spend()?;
        let first = self.children.len();
        self.expand(node);
        self.path.enter(node.position);
        let hint = known.map(|known| first + known.best);
        let found = self.search_children(node, first, hint, depth, (alpha, beta));
        self.path.leave();
        self.children.truncate(first);

        let (score, best) = found?;
        let known = Known {
            score: from_root(score, -ply),
            depth,
            is_floor: score > alpha,
            is_ceiling: score < beta,
            best: best - first,
        };
        self.table
            .put(key, known.pack(), (depth / DEPTH_STEP) as u32);
        Ok(score)
    }

    /// The best score among the children from `first` on, and which has it.
    fn search_children(
        &mut self,
        node: &Node,
        first: usize,
        mut hint: Option<usize>,
        depth: i32,
        (alpha, beta): (Score, Score),
    ) -> Result<(Score, usize), Exhausted> {
        const TRIED: i32 = i32::MAX;
        let end = self.children.len();
        let mut best = (-WIN, first);
        for tried in 0..end - first {
            let cheapest = || (first..end).max_by_key(|&index| Reverse(self.children[index].cost));
            let Some(index) = hint.take().or_else(cheapest) else {
                break;
            };
            let child = self.children[index];
            self.children[index].cost = TRIED;
            let window = (alpha.max(best.0), beta);
            let score = self.try_move(node.position.turn(), &child, depth, window, tried == 0)?;
            if score > best.0 {
                best = (score, index);
            }
            if score >= beta || child.node.legal.is_empty() {
                break;
            }
        }
        Ok(best)
    }

    fn expand(&mut self, node: &Node) {
        node.each_child(self.board, |mv, node| {
            let cost = cost(node.legal.len());
            self.children.push(Child { mv, node, cost });
        });
    }
}

/// Turns a win that is counted from a position `ply` moves in into one counted from the root.
fn from_root(score: Score, ply: Score) -> Score {
    if score.abs() > PROVED {
        score - score.signum() * ply
    } else {
        score
    }
}

/// About four times the binary logarithm, in whole numbers so that every machine agrees.
fn quarter_bits(n: usize) -> i32 {
    let n = n as u32;
    (n * n * n * n)
        .checked_ilog2()
        .map_or(-1, |bits| bits as i32)
}

fn cost(replies: usize) -> i32 {
    2 + quarter_bits(replies)
}

/// The side to move is as well off as it has choices, with eight as par. Weighing ANZEN
/// rights too, or how many other demands each side could meet, makes it no stronger.
fn judge(node: &Node) -> Score {
    8 * (quarter_bits(node.legal.len()) - quarter_bits(8))
}
