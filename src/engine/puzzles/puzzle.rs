//! A position and a goal, and what comes of a try. The written form is a stored format.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use crate::engine::lookahead::Lookahead;
use crate::engine::{Budget, Solver, Verdict, after, best_move, duel, turns};
use crate::rules::{Board, Game, Move};

/// No puzzle asks for a win that takes more turns.
pub const LONGEST_WIN: u8 = 4;
/// Every loss within this many of the opponent's turns is seen.
pub const HORIZON: u8 = 3;
/// A try is judged within its request, and typically takes a hundredth of this.
pub(super) const LOOKAHEAD: Budget = Budget::nodes(100_000);
/// This looks for a loss beyond the horizon, in a few milliseconds.
const SOLVER: Budget = Budget::nodes(10_000);
/// The solver is asked about no more moves than this, when one that holds is wanted.
const MOST_CANDIDATES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within this many turns.
    Win(u8),
    /// Make a move after which no forced loss is found.
    Hold,
    /// The same, but not with this move, which a deeper search has refuted.
    Improve(Move),
    /// The game is lost. Make it last more than this many of the opponent's turns.
    HoldOut(u8),
}

/// What comes of a try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Solved,
    /// It is right, and this is what remains: the extra move, or the rest of a win after the longest
    /// defence.
    Continued(Puzzle),
    /// It loses by force. The line begins with the try, and ends with the opponent's turn.
    Loses(Vec<Move>),
    /// It does not win in time. The opponent escapes with this turn, if it has come to theirs.
    Escapes(Vec<Move>),
    /// It is the move that was to be improved on, and its refutation is too deep to find now.
    AsPlayed,
}

impl Puzzle {
    /// Judges a try, if `mv` is legal.
    pub fn answer(&self, mv: Move) -> Option<Response> {
        let next = after(&self.game, mv)?;
        let goes_on = next.position().turn() == self.game.position().turn();
        let rest = |goal| {
            Response::Continued(Self {
                game: next.clone(),
                goal,
            })
        };
        Some(match self.goal {
            _ if duel::winner(&next).is_some() => Response::Solved,
            Goal::Win(turns) if self.wins_with(mv, turns) => match goes_on {
                true => rest(self.goal),
                false => Response::Continued(longest_defence(&next, turns - 1)?),
            },
            Goal::Win(_) if goes_on => Response::Escapes(Vec::new()),
            Goal::Win(turns) => match turns::refutation(&self.game, mv, 1, LOOKAHEAD) {
                Some(line) => Response::Loses(line),
                None => Response::Escapes(escape(&next, turns - 1)),
            },
            Goal::Hold | Goal::Improve(_) | Goal::HoldOut(_) => match self.refutation(mv, &next) {
                Some(line) => Response::Loses(line),
                None if self.goal == Goal::Improve(mv) => Response::AsPlayed,
                None if !goes_on || next.outcome().is_some() => Response::Solved,
                None if matches!(self.goal, Goal::HoldOut(_)) => rest(self.goal),
                None => rest(Goal::Hold),
            },
        })
    }

    /// A right move, and what comes of it. It is the same every time.
    pub fn key(&self) -> Option<(Move, Response)> {
        let mut candidates =
            Vec::from_iter(
                self.game
                    .legal_moves()
                    .iter()
                    .filter(|&mv| match self.goal {
                        Goal::Win(turns) => self.wins_with(mv, turns),
                        _ => self.near_loss(mv).is_none(),
                    }),
            );
        let favourite = (candidates.len() > MOST_CANDIDATES)
            .then(|| best_move(&self.game, SOLVER, &mut Rng::with_seed(0)))
            .flatten();
        // Of several right moves, one that follows the course is the one to show.
        let keeps_protection = |mv: Move| self.game.position().is_protected_without(mv.from);
        candidates.sort_by_key(|&mv| (!keeps_protection(mv), Some(mv) != favourite));
        let mut tries = candidates
            .into_iter()
            .take(MOST_CANDIDATES)
            .chain(favourite);
        tries.find_map(|mv| Some((mv, self.answer(mv).filter(Response::is_right)?)))
    }

    /// One right line to the end, against the longest defence.
    pub fn solution(&self) -> Option<Vec<Move>> {
        match self.key()? {
            (_, Response::Continued(rest)) => {
                let so_far = &rest.game.moves()[self.game.moves().len()..];
                Some([so_far, &rest.solution()?].concat())
            }
            (last, _) => Some(vec![last]),
        }
    }

    /// Reads what [`fmt::Display`] writes, which leaves out the board.
    pub fn read(board: Board, text: &str) -> Result<Self, NotAPuzzle> {
        let mut words = text.split_whitespace();
        let goal = words.next().ok_or(NotAPuzzle)?.parse()?;
        let mut game = Game::new(board);
        for word in words {
            let mv = word.parse().map_err(|_| NotAPuzzle)?;
            game.play(mv).map_err(|_| NotAPuzzle)?;
        }
        Ok(Self { game, goal })
    }

    fn wins_with(&self, mv: Move, turns: u8) -> bool {
        let length = Lookahead::new(&self.game, LOOKAHEAD).wins_in(mv, turns);
        matches!(length, Ok(Some(_)))
    }

    fn horizon(&self) -> u8 {
        match self.goal {
            Goal::HoldOut(turns) => turns,
            _ => HORIZON,
        }
    }

    fn near_loss(&self, mv: Move) -> Option<u8> {
        let length = Lookahead::new(&self.game, LOOKAHEAD).loses_in(mv, self.horizon());
        length.ok().flatten()
    }

    fn refutation(&self, mv: Move, next: &Game) -> Option<Vec<Move>> {
        let near = turns::refutation(&self.game, mv, self.horizon(), LOOKAHEAD);
        if near.is_some() || matches!(self.goal, Goal::HoldOut(_)) {
            return near;
        }
        let is_still_mine = next.position().turn() == self.game.position().turn();
        match (Solver::new(next, SOLVER).solve(drop), is_still_mine) {
            (Verdict::Win(line), false) | (Verdict::Loss(line), true) => {
                Some(turns::first_of_each(&[&[mv], &line[..]].concat()).to_vec())
            }
            _ => None,
        }
    }
}

impl Response {
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Solved | Self::Continued(_))
    }
}

/// What remains after the turn that holds out longest against a win within `turns`.
fn longest_defence(game: &Game, turns: u8) -> Option<Puzzle> {
    let all = turns::all(game);
    let lasts = |defence: &&Game, turns| !can_win(defence, turns);
    let mut longest_first = (0..turns).rev();
    let game = longest_first.find_map(|shorter| all.iter().find(|it| lasts(it, shorter)))?;
    Some(Puzzle {
        game: game.clone(),
        goal: Goal::Win(turns),
    })
}

/// A turn after which the other side has no win within `turns`.
fn escape(game: &Game, turns: u8) -> Vec<Move> {
    let escaped = turns::all(game).into_iter().find(|it| !can_win(it, turns));
    escaped.map_or_else(Vec::new, |it| it.moves()[game.moves().len()..].to_vec())
}

fn can_win(game: &Game, turns: u8) -> bool {
    matches!(
        Lookahead::new(game, LOOKAHEAD).quickest_win(turns),
        Ok(Some(_))
    )
}

/// A puzzle is written as its goal, then the moves that lead to it.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.goal.fmt(f)?;
        self.game
            .moves()
            .iter()
            .try_for_each(|mv| write!(f, " {mv}"))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(turns) => write!(f, "win={turns}"),
            Self::Hold => f.write_str("hold"),
            Self::Improve(mv) => write!(f, "improve={mv}"),
            Self::HoldOut(turns) => write!(f, "hold-out={turns}"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a puzzle is its goal, and then the legal moves that lead to it")]
pub struct NotAPuzzle;

impl FromStr for Goal {
    type Err = NotAPuzzle;

    fn from_str(word: &str) -> Result<Self, NotAPuzzle> {
        let turns_up_to =
            |most: u8, text: &str| text.parse().ok().filter(|it| (1..=most).contains(it));
        let goal = match word.split_once('=').unwrap_or((word, "")) {
            ("win", turns) => turns_up_to(LONGEST_WIN, turns).map(Self::Win),
            ("hold", "") => Some(Self::Hold),
            ("improve", mv) => mv.parse().ok().map(Self::Improve),
            ("hold-out", turns) => turns_up_to(HORIZON, turns).map(Self::HoldOut),
            _ => None,
        };
        goal.ok_or(NotAPuzzle)
    }
}
