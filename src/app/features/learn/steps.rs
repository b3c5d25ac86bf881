//! The lesson's positions. A step's place in the list is in posted controls and the database,
//! so a new step goes at the end.

use crate::app::wording::{Words, say};
use crate::rules::{Cell, Symbol};

pub struct Step {
    /// The number that the learner sees. The two steps about ANZEN share one.
    pub number: usize,
    /// The moves that lead to it, on the standard board.
    pub history: &'static str,
    /// The moves on its buttons, legal or not. With none, it has the menus of a real game.
    pub tries: &'static str,
    pub clue: Clue,
    pub goal: Goal,
    pub title: fn(Words) -> String,
    pub text: fn(Words) -> String,
}

/// What its picture points out.
pub enum Clue {
    None,
    FirstSquares,
    /// How far the opponent would get.
    DeadEnd(&'static str),
}

#[derive(Clone, Copy)]
pub enum Goal {
    AnyLegalMove,
    LandOn(Cell),
    Win,
    /// Make the move that does not lose at once.
    Survive,
}

pub const STEPS: [Step; 9] = [
    Step {
        number: 1,
        history: "c1-c4 a11-a8",
        tries: "a1-b2 i1-f4 k1-k7",
        clue: Clue::None,
        goal: Goal::AnyLegalMove,
        title: |words| say!(words, "lesson-count-title"),
        text: |words| say!(words, "lesson-count"),
    },
    Step {
        number: 2,
        history: "c1-c4 k11-k9",
        tries: "a1-a3 i1-g1 c4-e6",
        clue: Clue::FirstSquares,
        goal: Goal::AnyLegalMove,
        title: |words| say!(words, "lesson-first-title"),
        text: |words| say!(words, "lesson-first"),
    },
    Step {
        number: 3,
        history: "c1-c4 i11-e7",
        tries: "a1-e5 c4-c6 k1-k5",
        clue: Clue::None,
        goal: Goal::LandOn(Cell::Blank),
        title: |words| say!(words, "lesson-blank-title"),
        text: |words| say!(words, "lesson-blank"),
    },
    Step {
        number: 4,
        history: "c1-c3",
        tries: "",
        clue: Clue::None,
        goal: Goal::LandOn(Cell::Symbol(Symbol::Bird)),
        title: |words| say!(words, "lesson-example-title"),
        text: |words| say!(words, "lesson-example"),
    },
    Step {
        number: 5,
        history: "a1-e5 k11-k6",
        tries: "c1-g5 k1-f6 e5-e9",
        clue: Clue::None,
        goal: Goal::LandOn(Cell::Anzen),
        title: |words| say!(words, "anzen"),
        text: |words| say!(words, "lesson-anzen"),
    },
    Step {
        number: 5,
        history: "a1-e5 k11-k6 k1-f6",
        tries: "c1-c9 i1-k3",
        clue: Clue::None,
        goal: Goal::AnyLegalMove,
        title: |words| say!(words, "anzen"),
        text: |words| say!(words, "lesson-extra"),
    },
    Step {
        number: 6,
        history: "a1-a8 i11-c5",
        tries: "i1-d1 i1-d6",
        clue: Clue::DeadEnd("a11-a8"),
        goal: Goal::AnyLegalMove,
        title: |words| say!(words, "lesson-protection-title"),
        text: |words| say!(words, "lesson-protection"),
    },
    Step {
        number: 7,
        history: "i1-j1 c11-b11 j1-h3 k11-k9 c1-c4 k9-k5",
        tries: "",
        clue: Clue::None,
        goal: Goal::Win,
        title: |words| say!(words, "lesson-win-title"),
        text: |words| say!(words, "lesson-win"),
    },
    Step {
        number: 8,
        history: "c1-i7 c11-i5 k1-k8 i5-b5 i7-b7 a11-h11",
        tries: "",
        clue: Clue::None,
        goal: Goal::Survive,
        title: |words| say!(words, "lesson-defence-title"),
        text: |words| say!(words, "lesson-defence"),
    },
];
