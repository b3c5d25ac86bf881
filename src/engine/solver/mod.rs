//! Depth-first proof-number search. It works on whichever line looks nearest to a proof, however
//! long, and so finds narrow wins that no fixed depth reaches.
//!
//! Why a claim is a proof: what is stored as won or lost is a finite tree of real endings, with its
//! length. The quickest way to win in such a tree never repeats a position, whatever way led to it,
//! and the length is checked against the move cap at each use.
//!
//! Why no win is missed: a result that rests on a draw may depend on the way to it. So it is stored
//! under that whole line, and the position is searched anew when it is reached by another.

mod reading;
mod shared;
mod tally;
mod value;
mod worker;

use std::collections::HashMap;
use std::num::NonZeroU8;
use std::thread;

use super::budget::Budget;
use super::symmetry;
use super::tree::Node;
use crate::rules::{Colour, Game, Move, Outcome, Position};
use reading::{Reader, Strategy};
use shared::Shared;
use value::Value;
use worker::{Question, Worker};

/// This is for proving again what the table has dropped of a line, and is seldom touched.
const LINE_BUDGET: Budget = Budget::nodes(100_000);

/// What the solver has proved for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A win comes with one line of its proof, in which the loser holds out as long as it allows.
    Win(Vec<Move>),
    /// So does a loss.
    Loss(Vec<Move>),
    /// Neither side can force a win.
    Draw,
    /// The budget is spent.
    Unknown,
}

/// Looks for a forced win in one game.
pub struct Solver<'a> {
    game: &'a Game,
    shared: Shared,
    threads: NonZeroU8,
    /// The winner, and the length of the proof, once there is one.
    proved: Option<(Colour, u32)>,
}

impl<'a> Solver<'a> {
    /// With a budget of nodes alone, it gives the same result on every run and machine.
    pub fn new(game: &'a Game, budget: Budget) -> Self {
        Self {
            game,
            shared: Shared::new(budget),
            threads: NonZeroU8::MIN,
            proved: None,
        }
    }

    /// The threads share the budget and the table. With more than one, no two runs are the same.
    pub fn with_threads(self, threads: NonZeroU8) -> Self {
        Self { threads, ..self }
    }

    /// `progress` is told the nodes spent so far.
    pub fn solve(&mut self, mut progress: impl FnMut(u64)) -> Verdict {
        let mover = self.game.position().turn();
        let mirrored = symmetry::mirrored_openings(self.game);
        let value = match self.game.outcome() {
            Some(Outcome::IkiZumari { .. }) => Some(Value::Lost(0)),
            Some(Outcome::Repetition | Outcome::MoveCap) => Some(Value::Held),
            // One search finds either side's win, unless it finds a draw for the defender first.
            None => match self.attack(mover, &mirrored, &mut progress) {
                Some(Value::Held) => self.attack(!mover, &[], &mut progress),
                other => other,
            },
        };
        match value {
            Some(Value::Won(length)) => Verdict::Win(self.line(mover, length)),
            Some(Value::Lost(length)) => Verdict::Loss(self.line(!mover, length)),
            Some(Value::Held) => Verdict::Draw,
            Some(Value::Open(_)) | None => Verdict::Unknown,
        }
    }

    /// The winner of what has been proved, and their move in every position that can arise. There
    /// is none if more than `most_positions` can. The budget does not bind this.
    pub(crate) fn strategy(
        &self,
        most_positions: usize,
        mut progress: impl FnMut(u64),
    ) -> Option<(Colour, HashMap<Position, Move>)> {
        let (winner, length) = self.proved?;
        let mut strategy = Strategy::default();
        self.reader(winner, Budget::nodes(u64::MAX), &mut progress)
            .add_to(&mut strategy, Node::root(self.game), length, most_positions)?;
        Some((winner, strategy.moves))
    }

    /// The first answer that any thread finds.
    fn attack(
        &self,
        attacker: Colour,
        left_out: &[Move],
        progress: &mut dyn FnMut(u64),
    ) -> Option<Value> {
        let question = Question {
            root: Node::root(self.game),
            attacker,
            within: self.game.moves_until_cap(),
            left_out,
        };
        let work = |progress: &mut dyn FnMut(u64)| {
            let is_in_a_team = self.threads.get() > 1;
            let mut worker = Worker::new(self.game, &self.shared, is_in_a_team, progress);
            let answer = worker.settle(question).map(|(value, _)| value);
            self.shared.set_finished(true);
            answer
        };
        self.shared.set_finished(false);
        thread::scope(|scope| {
            // If the system has no more threads to give, the others do the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work(&mut drop));
            let helpers = Vec::from_iter((1..self.threads.get()).flat_map(spawn));
            let own = work(progress);
            let others = helpers.into_iter().flat_map(|helper| helper.join());
            others.fold(own, Option::or)
        })
    }

    fn line(&mut self, winner: Colour, length: u32) -> Vec<Move> {
        self.proved = Some((winner, length));
        self.reader(winner, LINE_BUDGET, &mut drop)
            .line(Node::root(self.game), length)
    }

    fn reader<'b>(
        &'b self,
        winner: Colour,
        budget: Budget,
        progress: &'b mut dyn FnMut(u64),
    ) -> Reader<'b> {
        self.shared.renew(budget);
        Reader {
            worker: Worker::new(self.game, &self.shared, false, progress),
            board: self.game.board(),
            winner,
        }
    }
}
