//! The numbered boards, and the file that lists them. A number keeps its board for good, so new ones
//! go at the end.

use std::fmt;
use std::sync::LazyLock;

use super::generation::{Attempt, FairBoard};
use super::screen::Finding;
use crate::rules::{Board, BoardError};

const HEADING: &str = "Board ";
/// A board with this in its heading keeps its number, but only the offline tools take it.
const RETIRED: &str = "retired";

/// Each board has a heading, its ranks and a blank line.
#[derive(Default)]
pub struct Deck(Vec<Entry>);

struct Entry {
    /// What follows the number in the heading.
    remark: String,
    ranks: String,
}

#[derive(Debug, thiserror::Error)]
pub enum DeckError {
    #[error("line {0} should begin \"{HEADING}{1}.\"")]
    NotTheHeading(usize, usize),
    #[error("board {0}: {1}")]
    Board(usize, BoardError),
}

impl Deck {
    /// This is room for some 2,500 boards.
    pub const MAX_FILE_BYTES: usize = 1_000_000;

    /// The boards that the bot offers.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Deck> = LazyLock::new(|| {
            Deck::read(include_str!("../../../assets/boards.txt"))
                .expect("the embedded boards are valid")
        });
        &SHIPPED
    }

    /// Reads the form of `assets/boards.txt`.
    pub fn read(text: &str) -> Result<Self, DeckError> {
        let mut entries: Vec<Entry> = Vec::new();
        let text = text.replace("\r\n", "\n").replace('\u{a0}', " ");
        for (at, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            let number = entries.len() + 1;
            if let Some(remark) = line.strip_prefix(&format!("{HEADING}{number}.")) {
                entries.push(Entry {
                    remark: remark.trim().to_owned(),
                    ranks: String::new(),
                });
            } else if !line.is_empty() {
                let entry = entries.last_mut().filter(|_| !line.starts_with(HEADING));
                let entry = entry.ok_or(DeckError::NotTheHeading(at, number))?;
                entry.ranks.extend([line, "\n"]);
            }
        }
        for (number, entry) in (1..).zip(&entries) {
            let board = entry.ranks.parse::<Board>();
            board.map_err(|error| DeckError::Board(number, error))?;
        }
        Ok(Self(entries))
    }

    /// The highest number.
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    /// The board with this number, even if it is retired.
    pub fn board(&self, number: u32) -> Option<Board> {
        let entry = self.0.get(number.checked_sub(1)? as usize)?;
        entry.ranks.parse().ok()
    }

    /// The numbers from which a fresh board is drawn.
    pub fn lot(&self) -> Vec<u32> {
        let numbered = (1..).zip(&self.0);
        let in_use = numbered.filter(|(_, entry)| !entry.remark.contains(RETIRED));
        in_use.map(|(number, _)| number).collect()
    }

    /// The attempt with `seed` that follows the last one to have given a board.
    pub fn next_attempt(&self, seed: u64) -> Attempt {
        let origin = origin(seed);
        let number_of = |entry: &Entry| {
            let (_, rest) = entry.remark.split_once(&origin)?;
            rest.split('.').next()?.parse::<u64>().ok()
        };
        let last = self.0.iter().filter_map(number_of).max().unwrap_or(0);
        let number = last.wrapping_add(1);
        Attempt { seed, number }
    }

    /// Gives the board's entry as it is written in the file.
    pub fn add(&mut self, fair: &FairBoard) -> String {
        let Attempt { seed, number } = fair.attempt;
        let figures = Vec::from_iter(fair.findings.iter().filter_map(figure));
        let entry = Entry {
            remark: format!("{}{number}. {}", origin(seed), figures.join(", ")),
            ranks: fair.board.to_string(),
        };
        let text = entry.written(self.0.len() + 1);
        self.0.push(entry);
        text
    }
}

impl Entry {
    fn written(&self, number: usize) -> String {
        format!("{HEADING}{number}. {}\n{}\n", self.remark, self.ranks)
    }
}

fn origin(seed: u64) -> String {
    format!("Seed {seed}, attempt ")
}

fn figure(finding: &Finding) -> Option<String> {
    match *finding {
        Finding::Length { median, .. } => Some(format!("Median {median} moves")),
        Finding::Score(score) => Some(format!(
            "Red {:.0}% {}",
            score.percent(),
            score.series.players
        )),
        Finding::Openings { surviving, legal } => Some(format!("{surviving} of {legal} openings")),
        Finding::ForcedWin(_) | Finding::NoForcedWin { .. } | Finding::Draw => None,
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut numbered = (1..).zip(&self.0);
        numbered.try_for_each(|(number, entry)| f.write_str(&entry.written(number)))
    }
}
