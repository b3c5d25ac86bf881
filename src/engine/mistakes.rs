//! The mistakes in a finished game that a person can learn from.

use std::cmp::Reverse;

use super::cause::Loss;
use super::lookahead::Lookahead;
use super::puzzles::{Goal, HORIZON, LONGEST_WIN, Puzzle};
use super::review::{Remark, RemarkKind};
use super::strategy::Idea;
use super::{Budget, stages, turns};
use crate::rules::{Colour, Game, Move, Square};

/// A person can see a win or a loss that takes no more than this many turns.
const VISIBLE: u8 = 2;
/// A kept review is shown within its request, so each look must be quick.
const GLANCE: Budget = Budget::nodes(20_000);

/// The move with which a review opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The game before the move.
    pub before: Game,
    pub played: Move,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The move loses.
    Loses {
        loss: Box<Loss>,
        /// If the game was lost already, another move would have lasted more than so many turns.
        could_have_lasted: Option<u8>,
    },
    /// There was a forced win, in so many turns if it is short enough to be a puzzle.
    MissedWin { turns: Option<u8>, idea: Idea },
}

impl TurningPoint {
    /// The move that lost the game, unless only the solver could see that and the loser later made
    /// a plainer mistake. In a game that no move lost, it is the shortest win that was missed.
    pub fn of(game: &Game, remarks: &[Remark]) -> Option<Self> {
        let stages = stages(game);
        let of_kind = |kind| remarks.iter().filter(move |remark| remark.kind == kind);
        let at = |played: usize, fault| {
            Some(Self {
                before: stages.get(played)?.clone(),
                played: *game.moves().get(played)?,
                fault,
            })
        };
        let Some(decisive) = of_kind(RemarkKind::Decisive).next() else {
            let missed = of_kind(RemarkKind::MissedWin)
                .filter_map(|remark| Some((remark.played, short_win(stages.get(remark.played)?))));
            let (played, win) = missed.min_by_key(|(_, win)| win.map_or(u8::MAX, |it| it.0))?;
            let idea = win.map_or(Idea::FewReplies, |(_, idea)| idea);
            return at(
                played,
                Fault::MissedWin {
                    turns: win.map(|it| it.0),
                    idea,
                },
            );
        };
        let loses = |played: usize, line: &[Move], could_have_lasted| {
            let loss = Box::new(Loss::explain(stages.get(played)?, line)?);
            at(
                played,
                Fault::Loses {
                    loss,
                    could_have_lasted,
                },
            )
        };
        let refutation = |played: usize| {
            turns::refutation(
                stages.get(played)?,
                *game.moves().get(played)?,
                VISIBLE,
                GLANCE,
            )
        };
        if let Some(line) = refutation(decisive.played) {
            return loses(decisive.played, &line, None);
        }
        let later = stages.iter().zip(game.moves()).skip(decisive.played + 1);
        let plainest = later
            .filter(|(then, _)| then.position().turn() == decisive.colour)
            .filter_map(|(then, &mv)| Some((then.moves().len(), hastened_loss(then, mv)?)))
            .max_by_key(|&(played, (loses_in, lasts))| (lasts - loses_in, Reverse(played)));
        match plainest {
            Some((played, (_, lasts))) => loses(played, &refutation(played)?, Some(lasts)),
            None => loses(decisive.played, &decisive.line, None),
        }
    }

    pub fn colour(&self) -> Colour {
        self.before.position().turn()
    }

    pub fn idea(&self) -> Idea {
        match self.fault {
            Fault::Loses { ref loss, .. } => loss.idea,
            Fault::MissedWin { idea, .. } => idea,
        }
    }

    /// What a better move must do. There is no telling that of a long win.
    pub fn goal(&self) -> Option<Goal> {
        match self.fault {
            Fault::Loses {
                could_have_lasted: Some(turns),
                ..
            } => Some(Goal::HoldOut(turns)),
            Fault::Loses { .. } => Some(Goal::Improve(self.played)),
            Fault::MissedWin { turns, .. } => turns.map(Goal::Win),
        }
    }

    /// The position as a puzzle, if a move is found that solves it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let game = self.before.clone();
        Some(Puzzle {
            game,
            goal: self.goal()?,
        })
        .filter(|puzzle| puzzle.solution().is_some())
    }
}

/// How many moves had been played before the winner's first free choice in a game that was proved
/// won from then to its end.
pub fn best_move(game: &Game, remarks: &[Remark]) -> Option<usize> {
    let decisive = remarks.iter().find(|it| it.kind == RemarkKind::Decisive)?;
    (decisive.played + 1..game.moves().len()).find(|&played| {
        let position = game.position_after(played);
        position.turn() != decisive.colour && position.legal_moves(game.board()).len() > 1
    })
}

/// A puzzle for each of `colour`'s moves that missed a short win, or lost soon where another held.
pub fn short_mistakes(game: &Game, colour: Colour) -> Vec<Puzzle> {
    let moves = stages(game).into_iter().zip(game.moves());
    let own = moves.filter(|(then, _)| then.position().turn() == colour);
    let puzzles = own.filter_map(|(game, &mv)| {
        let mut lookahead = Lookahead::new(&game, GLANCE);
        let goal = match lookahead.quickest_win(VISIBLE).ok()? {
            // A win that comes a turn later has not been thrown away.
            Some(turns) if lookahead.wins_in(mv, HORIZON).ok()?.is_none() => Goal::Win(turns),
            None if lookahead.loses_in(mv, VISIBLE).ok()?.is_some() => Goal::Hold,
            _ => return None,
        };
        let puzzle = Puzzle { game, goal };
        puzzle.solution().map(|_| puzzle)
    });
    puzzles.collect()
}

/// If `mv` loses visibly and need not have lost so soon: in how many turns it loses, and how many
/// another move survives, up to the horizon.
fn hastened_loss(game: &Game, mv: Move) -> Option<(u8, u8)> {
    let mut lookahead = Lookahead::new(game, GLANCE);
    let loses_in = lookahead.loses_in(mv, VISIBLE).ok()??;
    let survived =
        (loses_in..=HORIZON).take_while(|&turns| matches!(lookahead.lasts(turns), Ok(true)));
    Some((loses_in, survived.last()?))
}

fn short_win(game: &Game) -> Option<(u8, Idea)> {
    let turns = Lookahead::new(game, GLANCE)
        .quickest_win(LONGEST_WIN)
        .ok()??;
    let idea = match turns::winning_turn(game, turns, GLANCE)?.first()? {
        mv if mv.to == Square::ANZEN => Idea::DoubleMove,
        _ if turns == 1 => Idea::WinAtOnce,
        _ => Idea::FewReplies,
    };
    Some((turns, idea))
}
