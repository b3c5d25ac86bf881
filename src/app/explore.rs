//! A private analysis board: moves for both sides, and no engine.

use super::context::{Answer, Context};
use super::control::{Control, Stage};
use super::line::Line;
use super::reply::{Button, Message, Suggestion};
use super::wording::{Words, label, say, small, token};
use super::{clocks, picker, plans, turn};
use crate::model::Match;
use crate::rules::{Announcement, Colour, Game, Move, Outcome};

pub struct Exploration {
    pub game: Match,
    pub line: Line,
    /// The game as it would stand after the line.
    pub end: Game,
    pub bottom: Colour,
}

pub fn button(words: Words, game: &Match) -> Button {
    let control = Control::Explore(game.id, game.game.moves().len());
    Button::new(say!(words, "button-explore"), control)
}

pub fn open(cx: &Context<'_>, game: Match, played: usize) -> Answer {
    picker::start(cx, Exploration::from(cx, game, played)?.into())
}

/// Explores `text` from the game's position, as far as it is certain.
pub fn typed(cx: &Context<'_>, game: Match, text: &str) -> Answer {
    let mut so_far = Exploration::from(cx, game, usize::MAX)?;
    for text in moves_in(text) {
        let fitting = turn::read(cx, text)?.resolve(&so_far.end);
        match fitting.as_deref() {
            Ok(&[only]) => so_far = so_far.then(cx, only)?,
            Ok(several) => return picker::among(cx, so_far.into(), several.to_vec()),
            Err(&misfit) => {
                let why = cx.words.misfit(&so_far.end, misfit);
                return Ok(picker::start(cx, so_far.into())?.headed(format!("❌ {why}")));
            }
        }
    }
    picker::start(cx, so_far.into())
}

/// The line that has been typed so far, with each move that could come next.
pub fn suggestions(game: &Match, typed: &str) -> Vec<Suggestion> {
    let (mut end, mut line, mut rest) = (game.game.clone(), String::new(), "");
    for text in moves_in(typed) {
        let heard = text
            .parse::<Announcement>()
            .ok()
            .filter(|it| !it.is_fragment());
        match heard.and_then(|it| it.resolve(&end).ok()).as_deref() {
            _ if !rest.is_empty() => return Vec::new(),
            Some(&[only]) if end.play(only).is_ok() => line += &format!("{only} "),
            _ => rest = text,
        }
    }
    let as_typed = (rest.is_empty() && !line.is_empty()).then(|| line.trim_end().to_owned());
    let next = picker::in_reading_order(Announcement::suggest(&end, rest));
    (as_typed
        .into_iter()
        .chain(next.iter().map(|mv| format!("{line}{mv}"))))
    .filter(|value| label(value) == *value)
    .map(|value| Suggestion {
        label: value.clone(),
        value,
    })
    .collect()
}

/// Commas part the moves. Those written `a1-a3` need only a space.
fn moves_in(text: &str) -> impl Iterator<Item = &str> {
    let parts = text
        .split([',', ';'])
        .map(str::trim)
        .filter(|part| !part.is_empty());
    parts.flat_map(|part| {
        let words = Vec::from_iter(part.split_whitespace());
        let is_move = |word: &&str| word.contains(['-', '–']) && word.len() > "a1-".len();
        let but_last = &words[..words.len() - 1];
        if but_last.iter().all(is_move) {
            words
        } else {
            vec![part]
        }
    })
}

impl Exploration {
    /// From the position after `played` moves, or after all that there are.
    fn from(cx: &Context<'_>, mut game: Match, played: usize) -> Answer<Self> {
        let total = game.game.moves().len();
        if played >= total {
            clocks::note_look(cx, &mut game)?;
        }
        let line = Line::starting(&game, played.min(total));
        Self::along(cx, game, line)
    }

    pub fn at(cx: &Context<'_>, line: &Line) -> Answer<Self> {
        Self::along(cx, cx.visible_game(line.game)?, line.clone())
    }

    fn along(cx: &Context<'_>, game: Match, line: Line) -> Answer<Self> {
        let Some(end) = line.follow(&game) else {
            let afresh = button(cx.words, &game);
            return Err(Message::from(say!(cx.words, "old-button"))
                .with_buttons([afresh])
                .into());
        };
        let bottom = game.colour_of(cx.me).unwrap_or(Colour::Red);
        Ok(Self {
            game,
            line,
            end,
            bottom,
        })
    }

    /// `mv` is legal.
    pub fn then(self, cx: &Context<'_>, mv: Move) -> Answer<Self> {
        let line =
            (self.line.then(&self.end, mv)).ok_or_else(|| say!(cx.words, "explore-too-long"))?;
        Self::along(cx, self.game, line)
    }

    /// What is left of the line from the game's real position, if it passes through that.
    pub fn ahead(&self) -> Option<&[Move]> {
        let ahead = self.end.moves().strip_prefix(self.game.game.moves());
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
        lines
    }

    pub fn offer_more(&self, cx: &Context<'_>, message: Message) -> Answer {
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
            Button::new(label, Control::PreviewApart(game.turn(), mv)).primary()
        });
        Ok(message
            .with_buttons(steps.chain([replay]))
            .with_buttons(play.into_iter().chain(plans::buttons(cx, self)?)))
    }
}
