//! What decided a finished game.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::search::Search;
use super::{Budget, Solver, Verdict, after, best_move, duel, stages};
use crate::rules::{Colour, Game, Move};

/// A whole game's review may search this many nodes, which takes about a second.
pub const NODES: u64 = 1_500_000;
const LIKELY_LINE: usize = 5;

/// Something about one position of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// How many moves had been played.
    pub played: usize,
    /// The side that the remark is about.
    pub colour: Colour,
    pub kind: RemarkKind,
    /// The moves that back the remark, from the position that it is about.
    pub line: Vec<Move>,
}

/// What a remark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RemarkKind {
    /// Proved: the move that was played starts this line, and every later position is lost.
    Decisive,
    /// Judged: no forced loss was found after this line's first move.
    Holds,
    /// Proved: this line wins. After the move that was played, no win was found.
    MissedWin,
    /// Proved: this line wins from the last position, but the game ended otherwise.
    Unclaimed,
}

/// A forced win, for one side.
type Proof = Option<(Colour, Vec<Move>)>;

/// What settled the game comes first, then the missed wins in order. `result` is who was given
/// the game, which may not be who was winning it.
pub fn review(game: &Game, result: Option<Colour>, nodes: u64) -> Vec<Remark> {
    let positions = stages(game);
    let budget = Budget::nodes(nodes / positions.len().max(10) as u64);
    let mover = |played: usize| positions[played].position().turn();
    let remark = |played, kind, line| Remark {
        played,
        colour: mover(played),
        kind,
        line,
    };

    let mut proofs: Vec<Proof> = vec![None; positions.len()];
    let mut remarks = Vec::new();
    let mut is_decided = true;
    for played in (0..positions.len()).rev() {
        let onwards = proofs
            .get(played + 1)
            .cloned()
            .flatten()
            .map(|(winner, line)| (winner, [&[game.moves()[played]], &line[..]].concat()));
        proofs[played] = prove(&positions[played], budget).or_else(|| {
            onwards
                .clone()
                .filter(|(winner, _)| *winner == mover(played))
        });
        let Some((winner, line)) = onwards.filter(|_| is_decided) else {
            is_decided &= played + 1 == positions.len();
            if let Some((colour, line)) = proofs[played]
                .clone()
                .filter(|(winner, _)| is_decided && Some(*winner) != result)
            {
                remarks.push(Remark {
                    played,
                    colour,
                    kind: RemarkKind::Unclaimed,
                    line,
                });
                is_decided = false;
            }
            continue;
        };
        let held = match &proofs[played] {
            Some((earlier, _)) if *earlier == winner => continue,
            Some(_) => None,
            None => match holding_line(&positions[played], line[0], budget) {
                Some(held) => Some(held),
                // Every other move is proved to lose as well.
                None => {
                    proofs[played] = Some((winner, line));
                    continue;
                }
            },
        };
        remarks.push(remark(played, RemarkKind::Decisive, line));
        remarks.extend(held.map(|line| remark(played, RemarkKind::Holds, line)));
        is_decided = false;
    }

    let wins = |played: usize, colour| {
        proofs
            .get(played)?
            .as_ref()
            .filter(|(winner, _)| *winner == colour)
    };
    for played in 0..game.moves().len() {
        if let Some((_, line)) = wins(played, mover(played))
            && wins(played + 1, mover(played)).is_none()
        {
            remarks.push(remark(played, RemarkKind::MissedWin, line.clone()));
        }
    }
    // A win that was missed at the decisive move is what would have held.
    let decisive = remarks.first().map(|first| first.played);
    remarks.sort_by_key(|remark| Some(remark.played) != decisive);
    let glance = Budget::nodes(budget.nodes_left() / 10);
    for remark in remarks
        .iter_mut()
        .filter(|remark| remark.kind != RemarkKind::Holds)
    {
        let fixed = usize::from(remark.kind == RemarkKind::Decisive);
        if let Some(line) = direct_line(&positions[remark.played + fixed], glance) {
            remark.line.splice(fixed.., line);
        }
    }
    remarks
}

fn prove(game: &Game, budget: Budget) -> Proof {
    let mover = game.position().turn();
    match Solver::new(game, budget).solve(drop) {
        Verdict::Win(line) => Some((mover, line)),
        Verdict::Loss(line) => Some((!mover, line)),
        Verdict::Draw | Verdict::Unknown => None,
    }
}

/// The solver's lines can wander. Where the search proves the same result, its line is direct.
fn direct_line(game: &Game, budget: Budget) -> Option<Vec<Move>> {
    let mut next = game.clone();
    let mut rng = Rng::with_seed(0);
    while next.outcome().is_none() {
        let (mv, is_proved) = Search::new(&next, budget).best(&mut rng)?;
        next.play(mv).ok().filter(|()| is_proved)?;
    }
    duel::winner(&next).map(|_| next.moves()[game.moves().len()..].to_vec())
}

/// A move other than `played` that the solver does not refute, and how play might go on.
fn holding_line(game: &Game, played: Move, budget: Budget) -> Option<Vec<Move>> {
    let mut rng = Rng::with_seed(0);
    let mover = game.position().turn();
    let favourite = best_move(game, budget, &mut rng);
    let others = game
        .legal_moves()
        .iter()
        .filter(|&mv| Some(mv) != favourite);
    let candidates = favourite
        .into_iter()
        .chain(others)
        .filter(|&mv| mv != played);
    let holds = |next: &Game| prove(next, budget).is_none_or(|(winner, _)| winner == mover);
    let mut next = candidates.filter_map(|mv| after(game, mv)).find(holds)?;
    let glance = Budget::nodes(budget.nodes_left() / LIKELY_LINE as u64);
    for _ in 1..LIKELY_LINE {
        best_move(&next, glance, &mut rng).and_then(|mv| next.play(mv).ok());
    }
    Some(next.moves()[game.moves().len()..].to_vec())
}
