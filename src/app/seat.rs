//! Where somebody is to move: in a match, a puzzle, the lesson or an analysis board. The controls
//! are the same for all.

use super::context::{Context, HandlerResult};
use super::explore::Exploration;
use super::finder::{self, Intent};
use super::lesson::{self, Exercise};
use super::protocol::options::{LESSON, PUZZLE};
use super::protocol::{Button, Control, Message, Stage};
use super::wording::{Words, say};
use super::{offers, picker, puzzle, turn};
use crate::model::{Attempt, StoredGame};
use crate::rules::{Announcement, Colour, Game, Misfit, Move};

pub enum Seat {
    Game(Box<StoredGame>),
    Puzzle(Attempt),
    Lesson(Exercise),
    Line(Box<Exploration>),
}

impl Seat {
    /// The seat of a control, if it is still the asker's move there.
    pub fn at(cx: &Context<'_>, stage: &Stage) -> HandlerResult<Self> {
        Ok(match *stage {
            Stage::Game(revision) => cx.my_turn(revision)?.into(),
            Stage::Puzzle(revision) => Self::Puzzle(puzzle::at(cx, revision)?),
            Stage::Lesson(step) => Self::Lesson(Exercise::at(cx, step)?),
            Stage::Line(ref line) => Exploration::at(cx, line)?.into(),
        })
    }

    /// The seat of a typed move. A move that was meant for practice must never land in a game.
    pub fn find(
        cx: &Context<'_>,
        named: Option<&str>,
        heard: Option<&Announcement>,
    ) -> HandlerResult<Self> {
        match named.map(|name| name.trim().to_lowercase()).as_deref() {
            Some(PUZZLE) => return Ok(Self::Puzzle(puzzle::unsolved(cx)?)),
            Some(LESSON) => return Ok(Self::Lesson(lesson::current(cx)?)),
            _ => {}
        }
        if let (None, Some((name, practice))) = (named, active_practice(cx)?) {
            let mut games = finder::my_games(cx)?;
            games.retain(|game| game.waits_for(cx.me));
            if games.is_empty() {
                return Ok(practice);
            }
            let first = Button::new(name, announce(practice.stage(), heard));
            return Err(finder::which(cx, Some(first), &games, |game| {
                announce(Stage::Game(game.current_revision()), heard)
            }));
        }
        let game = finder::find(cx, named, Intent::Move(heard))?;
        cx.check_my_turn(&game)?;
        Ok(game.into())
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Game(game) => &game.state,
            Self::Puzzle(attempt) => &attempt.puzzle.game,
            Self::Lesson(exercise) => &exercise.game,
            Self::Line(exploration) => &exploration.end,
        }
    }

    /// The side that is at the bottom of its pictures.
    pub fn bottom(&self) -> Colour {
        match self {
            Self::Line(exploration) => exploration.bottom,
            _ => self.game().position().turn(),
        }
    }

    pub fn stage(&self) -> Stage {
        match self {
            Self::Game(game) => Stage::Game(game.current_revision()),
            Self::Puzzle(attempt) => Stage::Puzzle(attempt.revision),
            Self::Lesson(exercise) => Stage::Lesson(exercise.step),
            Self::Line(exploration) => Stage::Line(exploration.line.clone()),
        }
    }

    /// What choosing `mv` from a menu does. Exploring has nothing to confirm.
    pub fn choose(&self, mv: Move) -> Control {
        match self {
            Self::Line(_) => Control::Play(self.stage(), mv),
            _ => Control::Preview(self.stage(), mv),
        }
    }

    pub fn title(&self, words: Words) -> String {
        match self {
            Self::Game(game) => words.title(game),
            Self::Puzzle(attempt) => puzzle::title(words, attempt),
            Self::Lesson(exercise) => exercise.title(words),
            Self::Line(exploration) => exploration.title(words),
        }
    }

    /// The asker is being shown the position.
    pub fn note_look(&mut self, cx: &Context<'_>) -> HandlerResult<()> {
        if let Self::Game(game) = self {
            cx.note_look(game)?;
        }
        Ok(())
    }

    pub fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        match self {
            Self::Game(game) => cx.words.situation(game, Some(cx.now)),
            Self::Puzzle(_) => vec![cx.words.order(self.game().position().demand())],
            Self::Lesson(exercise) => exercise.situation(cx.words),
            Self::Line(exploration) => exploration.situation(cx),
        }
    }

    pub fn cancel(&self, cx: &Context<'_>) -> Button {
        match self {
            Self::Game(_) | Self::Line(_) => cx.words.cancel_button(),
            Self::Lesson(_) => Button::new(say!(cx.words, "button-stop"), Control::LeavePractice),
            Self::Puzzle(_) => Button {
                control: Control::LeavePractice,
                ..cx.words.cancel_button()
            },
        }
    }

    /// Adds what can be done here besides moving.
    pub fn offer_more(&self, cx: &Context<'_>, message: Message) -> HandlerResult {
        let cancel = self.cancel(cx);
        match self {
            Self::Game(game) => {
                let buttons = [cx.words.explore_button(game), cancel];
                offers::append_to(message.with_buttons(buttons), cx, game)
            }
            Self::Puzzle(attempt) => {
                let hint = Button::new(
                    say!(cx.words, "button-hint"),
                    Control::Hint(attempt.revision),
                );
                Ok(message.with_buttons([hint, cancel]))
            }
            Self::Lesson(_) => Ok(message.with_buttons([cancel])),
            Self::Line(exploration) => exploration.offer_more(cx, message),
        }
    }

    pub fn play(self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        if let Err(rule) = self.game().check(mv) {
            return self.refuse(cx, Misfit::Move(mv, rule));
        }
        match self {
            Self::Game(game) => turn::play(cx, *game, mv),
            Self::Puzzle(attempt) => puzzle::play(cx, attempt, mv),
            Self::Lesson(exercise) => exercise.play(cx, mv),
            Self::Line(exploration) => picker::start(cx, exploration.then(cx, mv)?.into()),
        }
    }

    /// In the lesson a wrong try is expected, and is answered with the position again.
    pub fn refuse(self, cx: &Context<'_>, misfit: Misfit) -> HandlerResult {
        if let Self::Lesson(exercise) = self {
            return exercise.correct(cx, misfit);
        }
        let again = cx.words.move_button_at(self.stage());
        Err(Message::from(cx.words.misfit(self.game(), misfit))
            .with_buttons([again])
            .into())
    }
}

impl From<StoredGame> for Seat {
    fn from(game: StoredGame) -> Self {
        Self::Game(Box::new(game))
    }
}

impl From<Exploration> for Seat {
    fn from(exploration: Exploration) -> Self {
        Self::Line(Box::new(exploration))
    }
}

/// The puzzle or lesson that the asker has lately been working on in this channel, and its name.
fn active_practice(cx: &Context<'_>) -> HandlerResult<Option<(String, Seat)>> {
    if (cx.tx.lesson(cx.me)?).is_some_and(|it| it.last_activity.is_active(cx.activity())) {
        return Ok(Some((
            say!(cx.words, "the-lesson"),
            Seat::Lesson(lesson::current(cx)?),
        )));
    }
    let attempt = (cx.tx.attempt(cx.me)?)
        .filter(|it| !it.is_solved && it.last_activity.is_active(cx.activity()));
    Ok(attempt.map(|it| (say!(cx.words, "the-puzzle"), Seat::Puzzle(it))))
}

pub fn leave_practice(cx: &Context<'_>) -> HandlerResult {
    let was_learning = matches!(active_practice(cx)?, Some((_, Seat::Lesson(_))));
    cx.tx.leave_practice(cx.me)?;
    Ok(match was_learning {
        true => say!(cx.words, "lesson-stopped").into(),
        false => say!(cx.words, "cancelled").into(),
    })
}

/// The control that says `heard` at `stage`, or offers the moves if nothing was said.
pub fn announce(stage: Stage, heard: Option<&Announcement>) -> Control {
    match heard {
        Some(heard) => Control::Announce(stage, heard.clone()),
        None => Control::Moves(stage),
    }
}
