//! One thread's depth-first search for a proof.

use super::shared::Shared;
use super::tally::{Choice, Tally};
use super::value::{Effort, UNLIMITED, Value};
use crate::engine::table::{Key, scramble};
use crate::engine::tree::{Node, Path};
use crate::rules::{Board, Colour, Game, Move, Position};

/// A proof stays in the table as long as an open position that took this power of two more work.
const WORTH_OF_A_PROOF: u32 = 4;
/// A thread in a team starts again from the root this often, to see what the others have found.
const NODES_BETWEEN_RESTARTS: u64 = 8192;
const LEAST_EFFORT_TO_SHARE: u32 = 200;

/// A move, with the value for its maker of the position that it leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub mv: Move,
    pub value: Value,
}

/// What a search sets out to settle.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub root: Node,
    /// A draw counts against this side.
    pub attacker: Colour,
    /// A game that lasts longer than this many more moves is a draw.
    pub within: usize,
    /// Moves at the root that need not be tried.
    pub left_out: &'a [Move],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Searching,
    Restarting,
    Stopped,
}

pub struct Worker<'a> {
    board: &'a Board,
    shared: &'a Shared,
    is_in_a_team: bool,
    /// It is told how many nodes all the threads have spent.
    progress: &'a mut dyn FnMut(u64),
    attacker: Colour,
    path: Path,
    /// The children of every node on the path, so that nothing is allocated on the way.
    children: Vec<Child>,
    /// The positions of the newest children, and what the table has on each.
    lookups: Vec<(Position, Option<u64>)>,
    state: State,
    spent: u64,
    /// Nodes that have been taken from the budget and not yet spent.
    in_hand: u64,
}

impl<'a> Worker<'a> {
    pub fn new(
        game: &'a Game,
        shared: &'a Shared,
        is_in_a_team: bool,
        progress: &'a mut dyn FnMut(u64),
    ) -> Self {
        Self {
            board: game.board(),
            shared,
            is_in_a_team,
            progress,
            attacker: game.position().turn(),
            path: Path::from(game),
            children: Vec::new(),
            lookups: Vec::new(),
            state: State::Searching,
            spent: 0,
            in_hand: 0,
        }
    }

    /// The root's value and its children's, unless the work is stopped first.
    pub fn settle(&mut self, question: Question<'_>) -> Option<(Value, &[Child])> {
        let root = &question.root;
        self.attacker = question.attacker;
        self.path.set_cap(question.within);
        let asked = scramble(2 * question.within as u64 + question.attacker as u64);
        let line = scramble(asked ^ Key::of(&root.position).hash());
        while self.state != State::Stopped && self.spend_a_node() {
            self.state = State::Searching;
            self.children.clear();
            self.path.enter(root.position);
            self.expand(root, true);
            for child in &mut self.children {
                if question.left_out.contains(&child.mv) {
                    child.value = Value::Held;
                }
            }
            let (value, _) = self.work_under(root, 0, UNLIMITED, line);
            self.path.leave();
            if !matches!(value, Value::Open(_)) {
                return Some((value, &self.children));
            }
        }
        None
    }

    /// Works under `node` until its effort reaches `limit`. `line` is a hash of the way to it.
    fn search(&mut self, node: &Node, limit: Effort, line: u64) -> Value {
        let table = &self.shared.table;
        let key = Key::of(&node.position);
        let line = scramble(line ^ key.hash());
        // The children of a position that is new are seldom known, and looking is slow.
        let is_known = table.get(key).is_some();
        if is_known && table.get(Key::of_line(line)).is_some() {
            return Value::Held;
        }

        let spent_before = self.spent;
        let first = self.children.len();
        self.path.enter(node.position);
        self.expand(node, is_known);
        let (value, last_effort) = self.work_under(node, first, limit, line);
        self.path.leave();
        self.children.truncate(first);

        if let Some(proved) = self.proved_meanwhile(key, value) {
            return proved;
        }
        let work = (self.spent - spent_before + 1).ilog2();
        match value {
            Value::Held => {
                table.put(Key::of_line(line), value.pack(), work);
                table.put(key, Value::Open(last_effort).pack(), work);
            }
            Value::Open(_) => table.put(key, value.pack(), work),
            Value::Won(1) => table.put(key, value.pack(), 0),
            Value::Won(_) | Value::Lost(_) => table.put(key, value.pack(), work + WORTH_OF_A_PROOF),
        }
        value
    }

    /// The value of `node`, whose children start at `first`, and its effort when it was last open.
    fn work_under(
        &mut self,
        node: &Node,
        first: usize,
        limit: Effort,
        line: u64,
    ) -> (Value, Effort) {
        let mover = node.position.turn();
        let mut last_effort = Effort::guess(node);
        loop {
            let values = self.children[first..].iter().map(|child| child.value);
            let mut choice = match Tally::of(values, mover == self.attacker) {
                Tally::Settled(value) => return (value, last_effort),
                Tally::Open(choice) => choice,
            };
            last_effort = choice.total;
            if last_effort.reaches(limit) || self.state != State::Searching {
                return (Value::Open(last_effort), last_effort);
            }
            let is_shared = self.is_in_a_team && is_worth_sharing(choice.total);
            if is_shared {
                choice = self.less_crowded(node, first, limit).unwrap_or(choice);
            }

            let index = first + choice.index;
            let child = node.after(self.board, self.children[index].mv);
            if self.is_drawn(&child.position) {
                self.children[index].value = Value::Held;
            } else if self.spend_a_node() {
                let turn_passes = child.position.turn() != mover;
                let limit = choice.limit(limit).across(turn_passes);
                let _mark = is_shared.then(|| self.shared.enter(&child.position));
                self.children[index].value = self.search(&child, limit, line).across(turn_passes);
            }
        }
    }

    /// Lists the children of `node`, which is on the path. If one wins at once, it stands alone.
    fn expand(&mut self, node: &Node, looks_them_up: bool) {
        let mover = node.position.turn();
        let first = self.children.len();
        let mut winning = None;
        self.lookups.clear();
        node.each_child(self.board, |mv, child| {
            if child.legal.is_empty() {
                winning = Some(mv);
            }
            let guess = Effort::guess(&child).across(child.position.turn() != mover);
            let value = Value::Open(guess);
            self.children.push(Child { mv, value });
            if looks_them_up {
                self.lookups.push((child.position, None));
            }
        });
        if let Some(mv) = winning {
            let value = Value::Won(0);
            self.children.truncate(first);
            return self.children.push(Child { mv, value });
        }

        // This is a loop of its own, so that the waits for memory overlap.
        for (position, data) in &mut self.lookups {
            *data = self.shared.table.get(Key::of(position));
        }
        for (index, (position, data)) in (first..).zip(&self.lookups) {
            let Some(known) = data.map(Value::unpack) else {
                continue;
            };
            if self.is_drawn(position) {
                self.children[index].value = Value::Held;
            } else if self.is_in_time(known) {
                self.children[index].value = known.across(position.turn() != mover);
            }
        }
    }

    /// A quickest win never comes back to a position, so one that does is given up as a draw.
    #[inline]
    fn is_drawn(&self, next: &Position) -> bool {
        self.path.ends_at(next) || self.path.has_been_at(next)
    }

    /// A proof that would run past the move cap says nothing, and its position is searched anew.
    #[inline]
    fn is_in_time(&self, next: Value) -> bool {
        next.length()
            .is_none_or(|moves| self.path.has_room_for(moves as usize))
    }

    /// Another thread's proof, if it is better than the `value` that this one has found.
    #[inline]
    fn proved_meanwhile(&self, key: Key, value: Value) -> Option<Value> {
        if !self.is_in_a_team {
            return None;
        }
        let known = Value::unpack(self.shared.table.get(key)?);
        let is_better = known.length()? < value.length().unwrap_or(u32::MAX);
        (is_better && self.is_in_time(known)).then_some(known)
    }

    /// The choice if each other thread in a child made a win through it seem that much harder.
    fn less_crowded(&self, node: &Node, first: usize, limit: Effort) -> Option<Choice> {
        let values = self.children[first..].iter().map(|child| {
            let Value::Open(Effort { win, loss }) = child.value else {
                return child.value;
            };
            let position = node.position.after(self.board, &node.legal, child.mv);
            let win = win.saturating_mul(1 + self.shared.threads_in(&position));
            Value::Open(Effort { win, loss }.within_range())
        });
        match Tally::of(values, node.position.turn() == self.attacker) {
            Tally::Open(choice) if !choice.total.reaches(limit) => Some(choice),
            Tally::Open(_) | Tally::Settled(_) => None,
        }
    }

    /// Says whether there was one to spend.
    #[inline]
    fn spend_a_node(&mut self) -> bool {
        if self.in_hand == 0 {
            let (nodes, spent_by_all) = self.shared.take_nodes();
            (self.progress)(spent_by_all);
            self.in_hand = nodes;
            if nodes == 0 {
                self.state = State::Stopped;
                return false;
            }
        }
        self.in_hand -= 1;
        self.spent += 1;
        if self.is_in_a_team && self.spent.is_multiple_of(NODES_BETWEEN_RESTARTS) {
            self.state = State::Restarting;
        }
        true
    }
}

/// Threads split up only where the side to move looks lost, since every move there must be refuted.
/// Where one good move would do, work on a second is mostly wasted.
#[inline]
fn is_worth_sharing(effort: Effort) -> bool {
    effort.win >= effort.loss.max(LEAST_EFFORT_TO_SHARE)
}
