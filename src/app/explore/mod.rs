//! A private analysis board: moves for both sides, and no engine.

pub mod plans;
pub mod typed_line;

use crate::app::context::{Context, HandlerResult};
use crate::app::picker;
use crate::app::protocol::{Button, Control, Line, Message, Stage};
use crate::app::wording::{Words, say, small, token};
use crate::model::StoredGame;
use crate::rules::{Colour, Game, Move, Outcome};
use typed_line::TypedLine;

pub struct Exploration {
    pub game: StoredGame,
    pub line: Line,
    /// The game as it would stand after the line.
    pub end: Game,
    pub bottom: Colour,
}

pub fn open(cx: &Context<'_>, game: StoredGame, played: usize) -> HandlerResult {
    picker::start(cx, Exploration::from(cx, game, played)?.into())
}

/// Explores `text` from the game's position, as far as it is certain.
pub fn typed(cx: &Context<'_>, game: StoredGame, text: &str) -> HandlerResult {
    let mut so_far = Exploration::from(cx, game, usize::MAX)?;
    let TypedLine { end, rest } = TypedLine::follow(so_far.end.clone(), text);
    for &mv in &end.moves()[so_far.line.root..] {
        so_far = so_far.then(cx, mv)?;
    }
    let [next, later @ ..] = &rest[..] else {
        return picker::start(cx, so_far.into());
    };
    let left_out =
        (!later.is_empty()).then(|| say!(cx.words, "explore-left-out", moves = later.len()));
    Ok(match cx.read_announcement(next)?.resolve(&end) {
        Ok(several) => picker::among(cx, so_far.into(), several)?.headed(left_out),
        Err(misfit) => {
            let why = format!("❌ {}", cx.words.misfit(&end, misfit));
            picker::start(cx, so_far.into())?
                .headed(left_out)
                .headed(why)
        }
    })
}

/// As [`typed`], for a menu of games.
pub fn control(game: &StoredGame, text: &str) -> Control {
    let (root, end) = (
        game.state.moves().len(),
        TypedLine::follow(game.state.clone(), text).end,
    );
    let line = (root..end.moves().len()).try_fold(Line::starting(game, root), |line, played| {
        line.then(
            &game.replayed(end.moves()[..played].iter().copied())?,
            end.moves()[played],
        )
    });
    match line.filter(|line| line.back().is_some()) {
        Some(line) => Control::Moves(Stage::Line(line)),
        None => Control::Explore(game.id, root),
    }
}

impl Exploration {
    /// From the position after `played` moves, or the latest in which there is a move to make.
    fn from(cx: &Context<'_>, mut game: StoredGame, played: usize) -> HandlerResult<Self> {
        let total = game.state.moves().len();
        if played >= total {
            cx.note_look(&mut game)?;
        }
        let line = Line::starting(
            &game,
            played.min(total - usize::from(game.state.outcome().is_some())),
        );
        Self::along(cx, game, line)
    }

    pub fn at(cx: &Context<'_>, line: &Line) -> HandlerResult<Self> {
        Self::along(cx, cx.visible_game(line.game)?, line.clone())
    }

    fn along(cx: &Context<'_>, game: StoredGame, line: Line) -> HandlerResult<Self> {
        let Some(end) = line.follow(&game) else {
            let afresh = cx.words.explore_button(&game);
            return Err(Message::from(say!(cx.words, "old-button"))
                .with_buttons([afresh])
                .into());
        };
        let bottom = game.bottom_for(cx.me);
        Ok(Self {
            game,
            line,
            end,
            bottom,
        })
    }

    /// `mv` is legal.
    pub fn then(self, cx: &Context<'_>, mv: Move) -> HandlerResult<Self> {
        let line =
            (self.line.then(&self.end, mv)).ok_or_else(|| say!(cx.words, "explore-too-long"))?;
        Self::along(cx, self.game, line)
    }

    /// What is left of the line from the game's real position, if it passes through that.
    pub fn ahead(&self) -> Option<&[Move]> {
        let ahead = self.end.moves().strip_prefix(self.game.state.moves());
        ahead.filter(|_| self.game.is_running())
    }

    pub fn title(&self, words: Words) -> String {
        say!(
            words,
            "explore-title",
            game = self.game.id.0,
            number = self.line.root + 1
        )
    }

    pub fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let (words, position) = (cx.words, self.end.position());
        let (colour, reach) = (
            words.colour(position.turn()),
            words.reach(position.demand()),
        );
        let mut lines = vec![words.line(&self.end, self.line.root)];
        if self.line.back().is_none() {
            let can_plan = self.ahead().is_some() && self.game.colour_of(cx.me).is_some();
            lines = vec![small(&say!(words, "explore-about"))];
            lines.extend(can_plan.then(|| small(&say!(words, "explore-about-plans"))));
        }
        lines.extend(
            words
                .why_free(&self.end)
                .filter(|_| self.end.outcome().is_none()),
        );
        lines.push(match self.end.outcome() {
            None => say!(
                words,
                "explore-to-move",
                token = token(position.turn()).to_string(),
                colour = colour,
                reach = reach
            ),
            Some(Outcome::IkiZumari { .. }) => {
                say!(words, "explore-stuck", colour = colour, reach = reach)
            }
            Some(Outcome::Repetition | Outcome::MoveCap) => say!(words, "explore-draw"),
        });
        lines.extend(words.why_stuck(&self.end));
        if self.game.is_running() && self.ahead().is_none() {
            lines.push(small(&say!(
                words,
                "explore-behind",
                number = self.game.state.moves().len() + 1
            )));
        }
        lines
    }

    pub fn offer_more(&self, cx: &Context<'_>, message: Message) -> HandlerResult {
        let (words, game) = (cx.words, &self.game);
        let steps = self.line.back().into_iter().flat_map(|back| {
            [
                Button::new(
                    say!(words, "button-back"),
                    Control::Moves(Stage::Line(back)),
                ),
                Button::new(
                    say!(words, "button-reset"),
                    Control::Explore(game.id, self.line.root),
                ),
            ]
        });
        let replay = Button::new(
            say!(words, "button-replay"),
            Control::Replay(game.id, self.line.root),
        );
        let first = self
            .ahead()
            .and_then(<[Move]>::first)
            .filter(|_| game.waits_for(cx.me));
        let play = first.map(|&mv| {
            let label = say!(words, "button-play-first", mv = mv.to_string());
            Button::new(label, Control::PreviewApart(game.current_revision(), mv)).primary()
        });
        Ok(message
            .with_buttons(steps.chain([replay]))
            .with_buttons(play.into_iter().chain(plans::buttons(cx, self)?)))
    }
}
