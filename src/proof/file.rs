//! A proof as text.

use std::collections::BTreeMap;
use std::fmt;

use super::{Branch, Proof};
use crate::record::board_tag;
use crate::rules::text::{NotText, decode};
use crate::rules::{BoardError, Colour, Game, IllegalMove, Move};

const TITLE: &str = "Samurai proof";
const VERSION: &str = "1";
const BOARD: &str = "Board";
const MOVES: &str = "Moves";
const WINNER: &str = "Winner";
/// This stands in the place of a step, after a move that ends the game.
const END: &str = "end";
/// In bytes. A line of 300 moves, or of all the replies to a position, has under 3,000.
const LONGEST_LINE: usize = 10_000;

#[derive(Debug, thiserror::Error)]
pub enum ProofError {
    #[error("the file is over {} MB", Proof::MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("the file is not a proof, which begins \"{TITLE} {VERSION}\"")]
    NotAProof,
    #[error("the file is in another version of the format; this program reads version {VERSION}")]
    OtherVersion,
    #[error("the file ends before its \"{0}:\" line")]
    CutShort(&'static str),
    #[error("line {0}: {1}")]
    At(usize, Flaw),
}

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("this line is over {LONGEST_LINE} bytes long")]
    TooLong,
    #[error("this should begin \"{0}:\"")]
    NotTheField(&'static str),
    #[error("the board is neither \"standard\" nor 11 ranks with / between them: {0}")]
    Board(BoardError),
    #[error("moves are written like a1-a3, with spaces between them")]
    NotAMove,
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("the winner is Red or Black")]
    NotAColour,
    #[error("a step is written like \"7: a1-a3 12, c1-c3 {END}\"")]
    NotAStep,
    #[error("step {0} is given twice")]
    StepTwice(u32),
    #[error("a proof has at most {} steps", Proof::MOST_STEPS)]
    TooManySteps,
}

impl Proof {
    pub const MAX_FILE_BYTES: usize = 64_000_000;

    /// Whether a file that begins with `bytes` is meant as a proof.
    pub fn is_one(bytes: &[u8]) -> bool {
        let text = decode(bytes).unwrap_or_default();
        let rest = text.trim_start().strip_prefix(TITLE).unwrap_or_default();
        let version = rest.split(['\n', '\r']).next().unwrap_or_default();
        version.trim().parse::<u32>().is_ok()
    }

    /// This does not check it.
    pub fn read(bytes: &[u8]) -> Result<Self, ProofError> {
        if bytes.len() > Self::MAX_FILE_BYTES {
            return Err(ProofError::TooLarge);
        }
        let text = decode(bytes)?.replace("\r\n", "\n");
        let mut lines = (1..)
            .zip(text.split(['\n', '\r']).map(str::trim))
            .filter(|(_, line)| !line.is_empty());
        let too_long = lines.clone().find(|(_, line)| line.len() > LONGEST_LINE);
        let version = lines.next().and_then(|(_, line)| line.strip_prefix(TITLE));
        if version.ok_or(ProofError::NotAProof)?.trim() != VERSION {
            return Err(ProofError::OtherVersion);
        } else if let Some((at, _)) = too_long {
            return Err(ProofError::At(at, Flaw::TooLong));
        }

        let board = field(lines.next(), BOARD, |text| {
            board_tag::read(text).map_err(Flaw::Board)
        })?;
        let start = field(lines.next(), MOVES, |text| replay(Game::new(board), text))?;
        let winner = field(lines.next(), WINNER, |text| {
            let is_named = |&colour: &Colour| name(colour).eq_ignore_ascii_case(text);
            Colour::ALL
                .into_iter()
                .find(is_named)
                .ok_or(Flaw::NotAColour)
        })?;
        let mut steps = BTreeMap::new();
        for (at, line) in lines {
            let (number, branches) = step(line).ok_or(ProofError::At(at, Flaw::NotAStep))?;
            if steps.insert(number, branches).is_some() {
                return Err(ProofError::At(at, Flaw::StepTwice(number)));
            } else if steps.len() > Self::MOST_STEPS {
                return Err(ProofError::At(at, Flaw::TooManySteps));
            }
        }
        Ok(Self {
            start,
            winner,
            steps,
        })
    }
}

/// Reads what follows `name:` on a numbered line.
fn field<T>(
    line: Option<(usize, &str)>,
    name: &'static str,
    read: impl FnOnce(&str) -> Result<T, Flaw>,
) -> Result<T, ProofError> {
    let (at, line) = line.ok_or(ProofError::CutShort(name))?;
    line.split_once(':')
        .filter(|(found, _)| found.trim().eq_ignore_ascii_case(name))
        .ok_or(Flaw::NotTheField(name))
        .and_then(|(_, value)| read(value.trim()))
        .map_err(|flaw| ProofError::At(at, flaw))
}

fn replay(mut game: Game, moves: &str) -> Result<Game, Flaw> {
    for word in moves.split_whitespace() {
        let mv = word.parse().map_err(|_| Flaw::NotAMove)?;
        game.play(mv).map_err(|why| Flaw::Illegal(mv, why))?;
    }
    Ok(game)
}

fn step(line: &str) -> Option<(u32, Vec<Branch>)> {
    let (number, branches) = line.split_once(':')?;
    let branches = branches.split(',').map(str::trim);
    let branches = branches.filter(|text| !text.is_empty()).map(branch);
    Some((
        number.trim().parse().ok()?,
        branches.collect::<Option<_>>()?,
    ))
}

fn branch(text: &str) -> Option<Branch> {
    let (mv, next) = text.split_once(char::is_whitespace)?;
    let next = match next.trim() {
        END => None,
        number => Some(number.parse().ok()?),
    };
    let mv = mv.parse().ok()?;
    Some(Branch { mv, next })
}

/// A proof is the same in every language.
fn name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "Red",
        Colour::Black => "Black",
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {VERSION}")?;
        writeln!(f, "{BOARD}: {}", board_tag::write(self.start.board()))?;
        write!(f, "{MOVES}:")?;
        for mv in self.start.moves() {
            write!(f, " {mv}")?;
        }
        writeln!(f, "\n{WINNER}: {}\n", name(self.winner))?;
        for (number, branches) in &self.steps {
            let branches = Vec::from_iter(branches.iter().map(Branch::to_string));
            writeln!(f, "{number}: {}", branches.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Branch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.next {
            Some(next) => write!(f, "{} {next}", self.mv),
            None => write!(f, "{} {END}", self.mv),
        }
    }
}
