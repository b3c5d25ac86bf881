//! Plays a proof through against every reply, as the referee of a real game would.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::{Branch, FIRST_STEP, Proof};
use crate::rules::{Game, IllegalMove, Move, Outcome, Position};

/// What a sound proof comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub positions: usize,
    /// No game lasts longer than this many more moves, counting both sides'.
    pub longest: usize,
}

/// The first place where a proof fails.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub struct Hole {
    pub step: u32,
    /// The moves that lead there from the proof's position.
    pub line: Vec<Move>,
    pub gap: Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Gap {
    #[error("there is no such step")]
    NoSuchStep,
    #[error("the reply {0} is not answered")]
    Unanswered(Move),
    #[error("the winner is given {0} moves, and needs just one")]
    NotOneMove(usize),
    #[error("{0} is listed twice")]
    ListedTwice(Move),
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("{0} does not end the game, and no step follows it")]
    Unfinished(Move),
    #[error("play has gone round in a cycle, which ends in a draw by repetition")]
    Cycle,
    #[error("the game is drawn by repetition")]
    Repetition,
    #[error("the game can be drawn by the move cap before it is won")]
    MoveCap,
    #[error("the other side has won")]
    Lost,
    #[error("this step has already been reached in another position")]
    TwoPositions,
    #[error("this position already has step {0}")]
    TwoSteps(u32),
}

impl Proof {
    pub fn check(&self) -> Result<Extent, Hole> {
        let mut checker = Checker {
            proof: self,
            steps: HashMap::new(),
            longest: HashMap::new(),
        };
        let longest = checker.follow(&self.start, FIRST_STEP)?;
        let positions = checker.steps.len();
        Ok(Extent { positions, longest })
    }
}

/// A step is checked once, however many lines lead to it. That is sound because a position has only
/// one step and no step leads back to itself: so no line meets a position twice, and only the game
/// before the proof can make a repetition. The move cap is checked again for each line.
struct Checker<'a> {
    proof: &'a Proof,
    steps: HashMap<Position, u32>,
    /// The longest game from each step that has been reached. It is unknown while play is under it.
    longest: HashMap<u32, Option<usize>>,
}

impl Checker<'_> {
    /// The length of the longest game from here. `step` says how play goes on, or else it is the
    /// step whose move has ended the game.
    fn follow(&mut self, game: &Game, step: u32) -> Result<usize, Hole> {
        let played = self.proof.start.moves().len();
        let hole = |gap| Hole {
            step,
            line: game.moves()[played..].to_vec(),
            gap,
        };
        match game.outcome() {
            Some(Outcome::IkiZumari { winner }) if winner == self.proof.winner => return Ok(0),
            Some(Outcome::IkiZumari { .. }) => return Err(hole(Gap::Lost)),
            Some(Outcome::Repetition) => return Err(hole(Gap::Repetition)),
            Some(Outcome::MoveCap) => return Err(hole(Gap::MoveCap)),
            None => {}
        }
        if let Some(longest) = self.recall(game, step).map_err(hole)? {
            return Ok(longest);
        }

        let branches = self.proof.steps.get(&step);
        let branches = branches.ok_or_else(|| hole(Gap::NoSuchStep))?;
        self.check_moves(game, branches).map_err(hole)?;
        self.steps.insert(*game.position(), step);
        self.longest.insert(step, None);
        let mut longest = 0;
        for &Branch { mv, next } in branches {
            let mut after = game.clone();
            after.play(mv).map_err(|why| hole(Gap::Illegal(mv, why)))?;
            let next = match (after.outcome(), next) {
                (Some(_), _) => step,
                (None, Some(next)) => next,
                (None, None) => return Err(hole(Gap::Unfinished(mv))),
            };
            longest = longest.max(1 + self.follow(&after, next)?);
        }
        self.longest.insert(step, Some(longest));
        Ok(longest)
    }

    /// The longest game from a step that has been checked already.
    fn recall(&self, game: &Game, step: u32) -> Result<Option<usize>, Gap> {
        match (self.steps.get(game.position()), self.longest.get(&step)) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(Gap::TwoPositions),
            (Some(&other), _) if other != step => Err(Gap::TwoSteps(other)),
            (Some(_), Some(&Some(longest))) if longest <= game.moves_until_cap() => {
                Ok(Some(longest))
            }
            (Some(_), Some(Some(_))) => Err(Gap::MoveCap),
            (Some(_), _) => Err(Gap::Cycle),
        }
    }

    fn check_moves(&self, game: &Game, branches: &[Branch]) -> Result<(), Gap> {
        let mut listed = HashSet::new();
        for &Branch { mv, .. } in branches {
            game.check(mv).map_err(|why| Gap::Illegal(mv, why))?;
            if !listed.insert(mv) {
                return Err(Gap::ListedTwice(mv));
            }
        }
        if game.position().turn() == self.proof.winner {
            return match branches.len() {
                1 => Ok(()),
                other => Err(Gap::NotOneMove(other)),
            };
        }
        let unanswered = game.legal_moves().iter().find(|mv| !listed.contains(mv));
        unanswered.map_or(Ok(()), |mv| Err(Gap::Unanswered(mv)))
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at step {}", self.step)?;
        if !self.line.is_empty() {
            write!(f, ", after")?;
        }
        self.line.iter().try_for_each(|mv| write!(f, " {mv}"))?;
        write!(f, ": {}", self.gap)
    }
}
