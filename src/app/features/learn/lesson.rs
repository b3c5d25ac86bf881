//! The lesson: a position at a time, each with one thing to do.

use super::steps::{Clue, Goal, STEPS, Step};
use super::{ending, rulebook};
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::protocol::{Button, Control, Message, MoveTargetId, Source};
use crate::app::wording::{MoveMenus, Seating, Words, say, small, symbol_key};
use crate::engine::blunders;
use crate::model::{ChallengeId, Lesson};
use crate::rules::{Announcement, Cell, Game, IllegalMove, Misfit, Move, stuck};
use crate::store::StoreResult;

/// One step of the lesson, with its position set up.
#[derive(Clone)]
pub struct Exercise {
    pub step: usize,
    pub game: Game,
}

/// `source` is the message that the button was on. If that is a challenge, the lesson leads back to it.
pub fn begin(cx: &Context<'_>, source: Source) -> HandlerResult {
    let first = Exercise::at(cx, 0)?;
    if let Source::Public(post) = source {
        first.save(cx, cx.tx.open_challenge_posted_as(post)?)?;
    }
    first.present(cx)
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

    fn save(&self, cx: &Context<'_>, challenge: Option<ChallengeId>) -> StoreResult {
        cx.remember_me()?;
        cx.tx.put_down_study(cx.me, None)?;
        let lesson = Lesson {
            step: self.step,
            challenge,
            last_activity: cx.activity(),
        };
        cx.tx.save_lesson(cx.me, lesson)
    }

    fn keep_place(&self, cx: &Context<'_>) -> StoreResult {
        self.save(cx, cx.tx.lesson(cx.me)?.and_then(|lesson| lesson.challenge))
    }

    pub fn present(&self, cx: &Context<'_>) -> HandlerResult {
        self.present_after(cx, None)
    }

    /// `banned` is a try that has just been refused for breaking protection.
    fn present_after(&self, cx: &Context<'_>, banned: Option<Move>) -> HandlerResult {
        self.keep_place(cx)?;
        let tries = rulebook::moves(self.script().tries);
        if tries.is_empty() {
            return picker::start(cx, &mut self.clone());
        }
        let words = cx.words;
        let mut sketch = picker::sketch(cx, self).with_arrows(words, &tries);
        let scene = &mut sketch.scene;
        scene.banned = banned;
        scene.proposals.retain(|&mv| Some(mv) != banned);
        match self.script().clue {
            Clue::None => {}
            Clue::FirstSquares => scene.framed = stuck::gates(&self.game),
            Clue::DeadEnd(way) => {
                (scene.trail, scene.dead_ends) = (Vec::new(), rulebook::moves(way))
            }
        }
        let menus = MoveMenus {
            choose: Control::Play,
            ..picker::menus(cx, self)
        };
        let lines = std::iter::once(self.title(words)).chain(self.situation(cx));
        Ok(Message::from_lines(lines)
            .with_picture(sketch)
            .with_buttons(menus.entries(&tries))
            .with_buttons([self.cancel_button(words)]))
    }

    /// Shows why a side is stuck, and then leads on to `next`.
    fn show_stuck(
        &self,
        cx: &Context<'_>,
        news: String,
        end: &Game,
        next: &Self,
        label: String,
    ) -> HandlerResult {
        next.keep_place(cx)?;
        let words = cx.words;
        let onwards = Button::new(label, Control::LessonStep(next.step)).primary();
        Ok(
            Message::from_lines(std::iter::once(news).chain(words.why_stuck(end)))
                .with_picture(words.sketch(end, &self.seating(cx)))
                .with_buttons([onwards, self.cancel_button(words)]),
        )
    }

    fn defend(&self, cx: &Context<'_>, mv: Move, mut after: Game) -> HandlerResult {
        let words = cx.words;
        let played = words.played(after.board(), mv);
        let Some(reply) = blunders::refutation(&self.game, mv) else {
            return ending::show(cx, &after, &played);
        };
        let news = say!(
            words,
            "lesson-lost",
            played = played,
            reply = words.announced_line(&after, &reply)
        );
        for mv in reply {
            after.play(mv).map_err(|_| say!(words, "unknown-request"))?;
        }
        self.show_stuck(cx, news, &after, self, say!(words, "button-again"))
    }
}

impl MoveTarget for Exercise {
    fn state(&self) -> &Game {
        &self.game
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Lesson(self.step)
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        Ok(vec![self.cancel_button(cx.words)])
    }

    /// Nothing is at stake in the lesson.
    fn previews(&self, _: &Context<'_>, _: &Announcement) -> bool {
        false
    }

    /// The steps' words say who is at the top.
    fn seating(&self, cx: &Context<'_>) -> Seating {
        Seating::unnamed(cx.bottom(None))
    }

    fn cancel_button(&self, words: Words) -> Button {
        Button::new(say!(words, "button-stop"), Control::PutDown)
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
            (Goal::Win, None) => {
                let news = say!(words, "lesson-won", played = played);
                let next = Self::at(cx, self.step + 1)?;
                return self.show_stuck(cx, news, &after, &next, say!(words, "button-last-step"));
            }
            (Goal::Survive, _) => return self.defend(cx, mv, after),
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
                let landing = symbol_key(game.board().cell(mv.to));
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
        let banned = match misfit {
            Misfit::Move(mv, IllegalMove::Banned) => Some(mv),
            _ => None,
        };
        Ok(self
            .present_after(cx, banned)?
            .headed(format!("❌ {why}\n")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Symbol;

    #[test]
    fn the_defence_has_one_safe_move_and_the_others_lose_to_a_dragon() {
        let [.., defence] = &STEPS;
        let game = rulebook::staged(defence.history);
        let replies = Vec::from_iter(
            game.legal_moves()
                .iter()
                .map(|mv| blunders::refutation(&game, mv)),
        );
        let landings = Vec::from_iter(
            replies
                .iter()
                .flatten()
                .map(|line| game.board().cell(line[0].to)),
        );
        assert_eq!(replies.len(), 3);
        assert_eq!(landings, [Cell::Symbol(Symbol::Dragon); 2]);
    }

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
