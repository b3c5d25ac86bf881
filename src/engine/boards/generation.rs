//! Draws layouts, improves them and screens them, on every core.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use fastrand::Rng;

use super::layout::Layout;
use super::screen::{Finding, Test};
use super::series::Pace;
use super::swaps;
use crate::engine::table::scramble;
use crate::rules::Board;

/// An attempt gives one board at most, so that no two boards are alike.
const SCREENINGS_OF_AN_ATTEMPT: usize = 12;

/// Which random layout a board was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub seed: u64,
    pub number: u64,
}

pub struct FairBoard {
    pub board: Board,
    pub attempt: Attempt,
    pub findings: Vec<Finding>,
}

/// Makes attempt after attempt from `first` on, one on each core. `visit` is told in order what
/// came of each, so the boards do not depend on the machine. It ends the search by breaking.
pub fn generate<B>(
    first: Attempt,
    tests: &[Test],
    mut visit: impl FnMut(Option<FairBoard>) -> ControlFlow<B>,
) -> Option<B> {
    let next_number = &AtomicU64::new(first.number);
    let is_over = &AtomicBool::new(false);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; rayon::current_num_threads()] {
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    let number = next_number.fetch_add(1, Relaxed);
                    let found = Attempt { number, ..first }.make(tests, is_over);
                    let _ = sender.send((number, found));
                }
            });
        }
        let mut early = BTreeMap::new();
        let mut awaited = first.number;
        for (number, found) in results {
            early.insert(number, found);
            while let Some(found) = early.remove(&awaited) {
                awaited = awaited.wrapping_add(1);
                if let ControlFlow::Break(ending) = visit(found) {
                    is_over.store(true, Relaxed);
                    return Some(ending);
                }
            }
        }
        None
    })
}

impl Attempt {
    fn make(self, tests: &[Test], is_over: &AtomicBool) -> Option<FairBoard> {
        let mut rng = Rng::with_seed(scramble(self.seed) ^ scramble(!self.number));
        let length = tests.iter().find_map(Test::least_length).unwrap_or(0);
        let mut layout = swaps::lengthen(Layout::draw(&mut rng), length, &mut rng)?;
        for _ in 0..SCREENINGS_OF_AN_ATTEMPT {
            let board = layout.board().filter(|_| !is_over.load(Relaxed))?;
            let pass = |test: &Test| {
                let finding = (!is_over.load(Relaxed)).then(|| test.run(&board, Pace::Hasty, drop));
                finding.filter(|finding| finding.passes())
            };
            if let Some(findings) = tests.iter().map(pass).collect() {
                return Some(FairBoard {
                    board,
                    attempt: self,
                    findings,
                });
            }
            layout = swaps::vary(layout, length, &mut rng)?;
        }
        None
    }
}
