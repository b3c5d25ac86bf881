//! The lesson: a position at a time, each with one thing to do.

mod steps;

use crate::app::context::{Context, HandlerResult};
use crate::app::protocol::command::Proposal;
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Button, ChannelKind, Control, Message, Reply, Stage};
use crate::app::seat::Seat;
use crate::app::wording::{Words, list, picture, say, small};
use crate::app::{board, challenge, picker, rulebook};
use crate::engine::Level;
use crate::model::{Lesson, TimeControl};
use crate::rules::{Cell, Colour, Game, IllegalMove, Misfit, Move, stuck};
use steps::{Clue, Goal, STEPS, Step};

/// One step, set up.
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

pub fn first_game(cx: &Context<'_>) -> HandlerResult<Reply> {
    // The request does not know the bot's nickname, but an earlier challenge may have.
    let stored = cx.tx.player(cx.request.bot.id, cx.server_id())?;
    let bot = stored.unwrap_or_else(|| cx.request.bot.clone());
    let running = cx.tx.running_games_of(cx.me, cx.server_id())?;
    // As after a double click.
    if let Some(game) = running
        .into_iter()
        .find(|it| it.computer.is_some_and(|it| it.level == Level::FIRST))
    {
        return board::show(cx, game, false).map(Reply::Private);
    }
    let proposal = Proposal {
        opponent: Some(Invitee::Computer(bot)),
        colour: Some(Colour::Red),
        clock: Some(TimeControl::None.to_string()),
        rated: false,
        level: Some(Level::FIRST),
        board: None,
    };
    challenge::issue(cx, &proposal)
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

    pub fn title(&self, words: Words) -> String {
        let (Step { number, title, .. }, [.., last]) = (self.script(), &STEPS);
        say!(
            words,
            "lesson-title",
            number = *number,
            steps = last.number,
            title = title(words)
        )
    }

    pub fn situation(&self, words: Words) -> Vec<String> {
        let how = (self.step == 0).then(|| small(&say!(words, "lesson-how")));
        std::iter::once((self.script().text)(words))
            .chain(how)
            .collect()
    }

    /// `mv` is legal.
    pub fn play(self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        let (words, board) = (cx.words, self.game.board());
        let (mut after, played) = (self.game.clone(), words.played(board, mv));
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

    /// Names the rule that was broken, and does not give the answer away.
    pub fn correct(self, cx: &Context<'_>, misfit: Misfit) -> HandlerResult {
        let (words, game) = (cx.words, &self.game);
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

    fn present(self, cx: &Context<'_>) -> HandlerResult {
        let (words, step, game) = (cx.words, self.step, &self.game);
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
            return picker::start(cx, Seat::Lesson(self));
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
        (scene.dots, scene.proposals) = (Vec::new(), tries.clone());
        let alt = format!("{alt} {}", say!(words, "alt-options", moves = list(&tries)));
        let buttons = tries.iter().map(|&mv| {
            Button::new(
                picker::label(words, game, mv, learner),
                Control::Play(Stage::Lesson(step), mv),
            )
        });
        let message =
            Message::from_lines(std::iter::once(self.title(words)).chain(self.situation(words)))
                .with_picture(picture((scene, alt)))
                .with_buttons(buttons);
        Seat::Lesson(self).offer_more(cx, message)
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
        (place.kind != ChannelKind::Table).then(|| small(&say!(words, "lesson-over-typed"))),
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
