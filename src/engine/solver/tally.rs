//! How a position's value follows from its children, and which of them to work on next.

use super::value::{Effort, UNLIMITED, Value};

/// Large subtrees share most of their positions, so adding them up whole would count those again
/// and again. Only the largest counts in full, and each of the others for at most this.
const MOST_ADDED: u32 = 2000;
/// A win that is a move further off counts as this much harder, which keeps proofs from wandering.
const EFFORT_OF_A_MOVE: u32 = 1;

pub enum Tally {
    Settled(Value),
    Open(Choice),
}

/// The child through which a win looks easiest.
pub struct Choice {
    /// The effort for the position as a whole.
    pub total: Effort,
    pub index: usize,
    pub effort: Effort,
    /// The effort to win through the next best child.
    runner_up: u32,
    /// What the other children add to the effort to prove a loss, if this one is the largest.
    added_by_others: u32,
}

impl Tally {
    /// `children` are valued for the side that chooses among them.
    #[inline]
    pub fn of(children: impl Iterator<Item = Value>, is_attacker: bool) -> Self {
        let mut quickest_win = u32::MAX;
        let mut slowest_loss = 0;
        let mut can_draw = false;
        let mut best = (UNLIMITED, 0);
        let mut runner_up = UNLIMITED.win;
        let mut largest = 0;
        let mut added = 0;
        for (index, child) in children.enumerate() {
            match child {
                Value::Won(moves) => quickest_win = quickest_win.min(moves),
                Value::Lost(moves) => slowest_loss = slowest_loss.max(moves),
                Value::Held => can_draw = true,
                Value::Open(effort) => {
                    largest = largest.max(effort.loss);
                    added += effort.loss.min(MOST_ADDED);
                    runner_up = runner_up.min(best.0.win.max(effort.win));
                    if effort.win < best.0.win {
                        best = (effort, index);
                    }
                }
            }
        }
        let is_any_open = added > 0;
        if quickest_win < u32::MAX {
            Self::Settled(Value::Won(quickest_win + 1))
        } else if can_draw && !(is_attacker && is_any_open) {
            Self::Settled(Value::Held)
        } else if !is_any_open {
            Self::Settled(Value::Lost(slowest_loss + 1))
        } else {
            let (effort, index) = best;
            let total = Effort {
                win: effort.win + EFFORT_OF_A_MOVE,
                loss: added + largest.saturating_sub(MOST_ADDED),
            };
            Self::Open(Choice {
                total: total.within_range(),
                index,
                effort,
                runner_up,
                added_by_others: added - effort.loss.min(MOST_ADDED),
            })
        }
    }
}

impl Choice {
    /// How far the child's effort may grow, given a `limit` that the total has not reached. It may
    /// go well past the runner-up, so that the search does not switch between the two at each step.
    #[inline]
    pub fn limit(&self, limit: Effort) -> Effort {
        let past_runner_up = self.runner_up + self.runner_up * 3 / 4 + 1;
        let while_added_whole = limit.loss - self.total.loss + self.effort.loss;
        let limit = Effort {
            win: past_runner_up.min(limit.win - EFFORT_OF_A_MOVE),
            loss: if while_added_whole <= MOST_ADDED {
                while_added_whole
            } else {
                limit.loss - self.added_by_others
            },
        };
        // Efforts that have stopped at the top of their range must not stop the search too.
        Effort {
            win: limit.win.max(self.effort.win + 1),
            loss: limit.loss.max(self.effort.loss + 1),
        }
    }
}
