//! The lesson: a position at a time, each with one thing to do.

use super::rulebook;
use super::steps::{Clue, Goal, STEPS, Step};
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::protocol::{Button, ChannelKind, Control, Message, Stage};
use crate::app::wording::{Words, list, picture, say, small};
use crate::model::Lesson;
use crate::rules::{Announcement, Cell, Colour, Game, IllegalMove, Misfit, Move, stuck};

/// One step of the lesson, with its position set up.
#[derive(Clone)]
pub struct Exercise {
    pub step: usize,
    pub game: Game,
}

pub fn begin(cx: &Context<'_>) -> HandlerResult {
    Exercise::at(cx, 0)?.present(cx)
}

/// Goes on with a lesson that was left halfway.
pub fn resume(cx: &Context<'_>) -> HandlerResult {
    let exercise = current(cx)?;
    let afresh = (exercise.step > 0)
        .then(|| Button::new(say!(cx.words, "button-start-again"), Control::Learn));
    Ok(exercise.present(cx)?.with_buttons(afresh))
}

pub fn current(cx: &Context<'_>) -> HandlerResult<Exercise> {
    Exercise::at(cx, cx.tx.lesson(cx.me)?.map_or(0, |lesson| lesson.step))
}

impl Exercise {
    pub fn at(cx: &Context<'_>, step: usize) -> HandlerResult<Self> {
        let found = STEPS
            .get(step)
            .ok_or_else(|| say!(cx.words, "unknown-request"))?;
        Ok(Self {
            step,
            game: rulebook::staged(found.history),
        })
    }

    fn script(&self) -> &'static Step {
        &STEPS[self.step]
    }

    fn present(&self, cx: &Context<'_>) -> HandlerResult {
        let words = cx.words;
        let step = self.step;
        let game = &self.game;
        cx.remember_me()?;
        cx.tx.leave_practice(cx.me)?;
        cx.tx.save_lesson(
            cx.me,
            Lesson {
                step,
                last_activity: cx.activity(),
            },
        )?;
        let tries = rulebook::moves(self.script().tries);
        if tries.is_empty() {
            return picker::start(cx, &mut self.clone());
        }
        let learner = game.position().turn();
        let (mut scene, alt) = words.scene(game, learner);
        match self.script().clue {
            Clue::None => {}
            Clue::FirstSquares => scene.framed = stuck::gates(game),
            Clue::DeadEnd(way) => {
                (scene.trail, scene.dead_ends) = (Vec::new(), rulebook::moves(way))
            }
        }
        scene.dots = Vec::new();
        scene.proposals = tries.clone();
        let alt = format!("{alt} {}", say!(words, "alt-options", moves = list(&tries)));
        let buttons = tries.iter().map(|&mv| {
            Button::new(
                picker::label(words, game, mv, learner),
                Control::Play(Stage::Lesson(step), mv),
            )
        });
        let message =
            Message::from_lines(std::iter::once(self.title(words)).chain(self.situation(cx)))
                .with_picture(picture((scene, alt)))
                .with_buttons(buttons);
        self.offer_more(cx, message)
    }
}

impl MoveTarget for Exercise {
    fn state(&self) -> &Game {
        &self.game
    }

    fn stage(&self) -> Stage {
        Stage::Lesson(self.step)
    }

    fn offer_more(&self, cx: &Context<'_>, message: Message) -> HandlerResult {
        Ok(message.with_buttons([self.cancel_button(cx.words)]))
    }

    /// Nothing is at stake in the lesson.
    fn previews(&self, _: &Context<'_>, _: &Announcement) -> bool {
        false
    }

    fn cancel_button(&self, words: Words) -> Button {
        Button::new(say!(words, "button-stop"), Control::LeavePractice)
    }

    fn title(&self, words: Words) -> String {
        let Step { number, title, .. } = self.script();
        let [.., last] = &STEPS;
        say!(
            words,
            "lesson-title",
            number = *number,
            steps = last.number,
            title = title(words)
        )
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let words = cx.words;
        let how = (self.step == 0).then(|| small(&say!(words, "lesson-how")));
        std::iter::once((self.script().text)(words))
            .chain(how)
            .collect()
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        let words = cx.words;
        let board = self.game.board();
        let mut after = self.game.clone();
        let played = words.played(board, mv);
        after.play(mv).map_err(|_| say!(words, "unknown-request"))?;
        let landing = Some(board.cell(mv.to))
            .filter(|&cell| cell != Cell::Shiro)
            .unwrap_or(Cell::Blank);
        let miss = match (self.script().goal, after.legal_moves().iter().next()) {
            (Goal::LandOn(wanted), _) if wanted != landing => {
                say!(
                    words,
                    "lesson-wrong-landing",
                    played = played,
                    found = words.cell(landing),
                    wanted = words.cell(wanted)
                )
            }
            (Goal::Win, Some(reply)) => {
                say!(
                    words,
                    "lesson-no-win",
                    played = played,
                    reply = words.played(board, reply)
                )
            }
            (Goal::Win, None) => return finish(cx, &after, &played),
            _ => {
                let news = say!(words, "lesson-right", played = played);
                return Ok(Self::at(cx, self.step + 1)?
                    .present(cx)?
                    .headed(format!("{news}\n")));
            }
        };
        Ok(self.present(cx)?.headed(format!("{miss}\n")))
    }

    /// A wrong try is expected here. It is answered with the broken rule and the position again.
    fn refuse(&self, cx: &Context<'_>, misfit: Misfit) -> HandlerResult {
        let words = cx.words;
        let game = &self.game;
        let why = match misfit {
            Misfit::Move(mv, rule @ IllegalMove::Banned) => {
                let landing = words.cell(game.board().cell(mv.to));
                let rule = words.broken_rule(game, Some(mv), rule);
                format!(
                    "{rule} {}",
                    say!(
                        words,
                        "lesson-banned",
                        symbol = landing,
                        least = (mv.count() - 1).max(1)
                    )
                )
            }
            Misfit::Move(mv, rule) => words.broken_rule(game, Some(mv), rule),
            other => words.misfit(game, other),
        };
        Ok(self.present(cx)?.headed(format!("❌ {why}\n")))
    }
}

fn finish(cx: &Context<'_>, end: &Game, played: &str) -> HandlerResult {
    let words = cx.words;
    cx.tx.end_lesson(cx.me)?;
    let mut lines = vec![say!(words, "lesson-won", played = played)];
    lines.extend(words.why_stuck(end));
    lines.push(say!(words, "lesson-over"));
    let place = &cx.request.place;
    lines.extend(
        (place.kind != ChannelKind::Terminal).then(|| small(&say!(words, "lesson-over-typed"))),
    );
    let play = Button::new(say!(words, "button-first-game"), Control::FirstGame).primary();
    let rules = Button::new(say!(words, "button-rules"), Control::Rules(0));
    Ok(Message::from_lines(lines)
        .with_picture(words.picture(end, Colour::Red))
        .with_buttons(place.server.map(|_| play).into_iter().chain([rules])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_with_buttons_has_one_that_is_right() {
        for step in STEPS.iter().filter(|step| !step.tries.is_empty()) {
            let game = rulebook::staged(step.history);
            let is_right = |mv: &Move| match step.goal {
                Goal::LandOn(cell) if game.board().cell(mv.to) != cell => false,
                _ => game.legal_moves().contains(*mv),
            };
            let right = rulebook::moves(step.tries).into_iter().filter(is_right);
            assert_eq!(right.count(), 1, "{}", step.tries);
        }
    }
}
