//! How much a search may spend.

use std::time::{Duration, Instant};

/// A node is one position whose moves are all made and answered.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    nodes: u64,
    deadline: Option<Instant>,
    /// The most that its table may take, in bytes.
    memory: usize,
}

/// The budget is spent.
#[derive(Clone, Copy, Debug)]
pub struct Exhausted;

/// A node takes about a microsecond, so this overshoots a deadline by a fraction of a millisecond.
const NODES_BETWEEN_CLOCK_READS: u64 = 128;

impl Budget {
    /// The size of a search's table in bytes, unless another is asked for.
    pub const DEFAULT_MEMORY: usize = 32 << 20;

    /// With the same seed, this gives the same result on every run and machine.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            deadline: None,
            memory: Self::DEFAULT_MEMORY,
        }
    }

    /// Stops after `time` from now, if the nodes last that long.
    pub fn within(self, time: Duration) -> Self {
        let nodes = self.nodes.min(
            time.as_micros()
                .saturating_mul(20)
                .try_into()
                .unwrap_or(u64::MAX),
        );
        Self {
            nodes,
            deadline: Instant::now().checked_add(time),
            ..self
        }
    }

    /// Sets the ceiling, in bytes.
    pub const fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// No more than it could fill, since clearing memory takes time too.
    pub(crate) fn table_bytes(self) -> usize {
        self.memory.min(
            self.nodes
                .saturating_mul(32)
                .try_into()
                .unwrap_or(usize::MAX),
        )
    }

    pub(super) fn spend(&mut self) -> Result<(), Exhausted> {
        self.nodes = self.nodes.checked_sub(1).ok_or(Exhausted)?;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READS) {
            self.read_the_clock();
        }
        Ok(())
    }

    /// Takes as many nodes as may be searched without a look at the clock.
    pub(super) fn take_portion(&mut self) -> u64 {
        self.read_the_clock();
        let portion = self.nodes.min(NODES_BETWEEN_CLOCK_READS);
        self.nodes -= portion;
        portion
    }

    fn read_the_clock(&mut self) {
        if self.deadline.is_some_and(|end| Instant::now() >= end) {
            self.nodes = 0;
        }
    }

    pub(super) fn nodes_left(self) -> u64 {
        self.nodes
    }
}
