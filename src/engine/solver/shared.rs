//! What the solver's threads have in common.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::engine::budget::Budget;
use crate::engine::table::{Key, Table};
use crate::rules::Position;

const MARKS: usize = 1 << 12;

pub struct Shared {
    pub table: Table,
    /// What is left, and how many nodes have been handed out.
    budget: Mutex<(Budget, u64)>,
    is_finished: AtomicBool,
    /// How many threads are in a position, by its hash. This only guides the search.
    busy: Vec<AtomicU8>,
}

impl Shared {
    pub fn new(budget: Budget) -> Self {
        Self {
            table: Table::new(budget.table_bytes()),
            budget: Mutex::new((budget, 0)),
            is_finished: AtomicBool::new(false),
            busy: bytemuck::zeroed_vec(MARKS),
        }
    }

    /// Hands out some more nodes, or none if the work is over. With them comes the total so far.
    pub fn take_nodes(&self) -> (u64, u64) {
        let mut guard = self.lock_budget();
        let (budget, spent) = &mut *guard;
        let nodes = if self.is_finished.load(Relaxed) {
            0
        } else {
            budget.take_portion()
        };
        *spent += nodes;
        (nodes, *spent)
    }

    /// Tells the other threads to stop, or lets them start again.
    pub fn set_finished(&self, is_finished: bool) {
        self.is_finished.store(is_finished, Relaxed);
    }

    /// Replaces what is left of the budget. The table stays as it is.
    pub fn renew(&self, budget: Budget) {
        self.lock_budget().0 = budget;
        self.set_finished(false);
    }

    /// Counts this thread as being in `position`, until the mark is dropped.
    pub fn enter(&self, position: &Position) -> Mark<'_> {
        let count = self.count(position);
        count.fetch_add(1, Relaxed);
        Mark(count)
    }

    pub fn threads_in(&self, position: &Position) -> u32 {
        self.count(position).load(Relaxed).into()
    }

    fn lock_budget(&self) -> MutexGuard<'_, (Budget, u64)> {
        self.budget.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count(&self, position: &Position) -> &AtomicU8 {
        &self.busy[(Key::of(position).hash() >> 32) as usize % MARKS]
    }
}

pub struct Mark<'a>(&'a AtomicU8);

impl Drop for Mark<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
