//! Where somebody is to move: in a match or in a puzzle. The controls are the same for both.

use super::context::{Answer, Context};
use super::control::{Control, Stage};
use super::finder::{self, Intent};
use super::reply::{Button, Message};
use super::wording::{Words, say};
use super::{clocks, offers, picker, puzzle, turn};
use crate::model::{Attempt, Match};
use crate::rules::{Announcement, Game, Move};

/// The value of the `game` option that means the asker's puzzle.
pub const PUZZLE: &str = "puzzle";

pub enum Seat {
    Match(Box<Match>),
    Puzzle(Attempt),
}

impl Seat {
    /// The seat of a control, if it is still the asker's move there.
    pub fn at(cx: &Context<'_>, stage: Stage) -> Answer<Self> {
        Ok(match stage {
            Stage::Match(turn) => cx.my_turn(turn)?.into(),
            Stage::Puzzle(revision) => Self::Puzzle(puzzle::at(cx, revision)?),
        })
    }

    /// The seat of a typed move. A move that was meant for a puzzle must never land in a game.
    pub fn find(
        cx: &Context<'_>,
        named: Option<&str>,
        heard: Option<&Announcement>,
    ) -> Answer<Self> {
        if named.is_some_and(|name| name.trim().eq_ignore_ascii_case(PUZZLE)) {
            return Ok(Self::Puzzle(puzzle::unsolved(cx)?));
        }
        if let (None, Some(attempt)) = (named, puzzle::in_hand(cx)?) {
            let mut games = finder::my_games(cx)?;
            games.retain(|game| game.waits_for(cx.me));
            if games.is_empty() {
                return Ok(Self::Puzzle(attempt));
            }
            let control = |stage| announce(stage, heard);
            let first = Button::new(
                say!(cx.words, "the-puzzle"),
                control(Stage::Puzzle(attempt.revision)),
            );
            return Err(finder::which(cx, Some(first), &games, |game| {
                control(Stage::Match(game.turn()))
            }));
        }
        let game = finder::find(cx, named, Intent::Move(heard))?;
        cx.check_my_turn(&game)?;
        Ok(game.into())
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Match(game) => &game.game,
            Self::Puzzle(attempt) => &attempt.puzzle.game,
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Match(game) => Stage::Match(game.turn()),
            Self::Puzzle(attempt) => Stage::Puzzle(attempt.revision),
        }
    }

    pub fn title(&self, words: Words) -> String {
        match self {
            Self::Match(game) => words.title(game),
            Self::Puzzle(attempt) => puzzle::title(words, attempt),
        }
    }

    /// The asker is being shown the position.
    pub fn note_look(&mut self, cx: &Context<'_>) -> Answer<()> {
        if let Self::Match(game) = self {
            clocks::note_look(cx, game)?;
        }
        Ok(())
    }

    pub fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        match self {
            Self::Match(game) => cx.words.situation(game, Some(cx.now)),
            Self::Puzzle(_) => vec![cx.words.order(self.game().position().demand())],
        }
    }

    pub fn cancel(&self, cx: &Context<'_>) -> Button {
        match self {
            Self::Match(_) => picker::cancel(cx),
            Self::Puzzle(_) => Button {
                control: Control::PutDown,
                ..picker::cancel(cx)
            },
        }
    }

    /// Adds what can be done here besides moving.
    pub fn offer_more(&self, cx: &Context<'_>, message: Message) -> Answer {
        let cancel = self.cancel(cx);
        match self {
            Self::Match(game) => offers::append_to(message.with_buttons([cancel]), cx, game),
            Self::Puzzle(attempt) => {
                let hint = Button::new(
                    say!(cx.words, "button-hint"),
                    Control::Hint(attempt.revision),
                );
                Ok(message.with_buttons([hint, cancel]))
            }
        }
    }

    pub fn play(self, cx: &Context<'_>, mv: Move) -> Answer {
        turn::check(cx, &self, mv)?;
        match self {
            Self::Match(game) => turn::play(cx, *game, mv),
            Self::Puzzle(attempt) => puzzle::play(cx, attempt, mv),
        }
    }
}

impl From<Match> for Seat {
    fn from(game: Match) -> Self {
        Self::Match(Box::new(game))
    }
}

/// The control that says `heard` at `stage`, or offers the moves if nothing was said.
pub fn announce(stage: Stage, heard: Option<&Announcement>) -> Control {
    heard.map_or(Control::Moves(stage), |heard| {
        Control::Announce(stage, heard.clone())
    })
}
