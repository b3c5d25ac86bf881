//! The engine's review of a finished game. It opens on the board where the game turned.

use super::remarks::Remarks;
use crate::app::protocol::{Button, Control, Message, ReviewReader};
use crate::app::wording::{Seating, Words, say, small};
use crate::engine::mistakes::{self, Fault, TurningPoint};
use crate::engine::puzzles::Goal;
use crate::engine::review::Remark;
use crate::model::StoredGame;

pub struct Review<'a> {
    pub words: Words,
    pub game: &'a StoredGame,
    pub remarks: &'a [Remark],
    pub reader: &'a ReviewReader,
}

impl Review<'_> {
    /// Page 0 is the turning point, and the remarks follow.
    pub fn page(&self, page: usize) -> Message {
        let Self {
            words,
            game,
            remarks,
            reader,
        } = *self;
        let turning_point = TurningPoint::of(&game.state, remarks);
        let in_a_remark = remarks.iter().find_map(|remark| {
            reader
                .rated
                .along(&game.after(remark.played)?, &remark.line)
        });
        let in_the_reply = turning_point.as_ref().and_then(|point| match &point.fault {
            Fault::Loses { loss, .. } => reader.rated.along(&loss.after_the_move, &loss.reply),
            Fault::MissedWin { .. } => None,
        });
        if let Some(rated) = in_a_remark.or(in_the_reply) {
            return say!(words, "fair-play-review", game = rated.0).into();
        }
        match turning_point.filter(|_| page == 0) {
            Some(point) => self.opening(&point),
            None => Remarks {
                words,
                game,
                remarks,
            }
            .page(page.saturating_sub(1)),
        }
    }

    fn opening(&self, point: &TurningPoint) -> Message {
        let Self {
            words,
            game,
            reader,
            ..
        } = *self;
        let colour = point.colour();
        let is_own = reader.colour == Some(colour);
        let seating = Seating::at(game, reader.bottom);
        let (why, sketch) = match &point.fault {
            Fault::Loses { loss, .. } => {
                let sketch = words.sketch(&loss.after_the_move, &seating);
                (
                    words.why_it_loses(loss, is_own),
                    sketch.with_arrows(words, &loss.reply),
                )
            }
            Fault::MissedWin { turns, .. } => {
                let why = say!(
                    words,
                    "why-missed-win",
                    whose = if is_own { "own" } else { "other" },
                    loser = words.colour(colour),
                    turns = turns.unwrap_or(0)
                );
                let sketch = words.sketch(&point.before, &seating);
                (why, sketch.with_arrows(words, &[point.played]))
            }
        };
        let number = point.before.moves().len() + 1;
        let played = words.played(game.state.board(), point.played);
        let was_lost = matches!(point.goal(), Some(Goal::HoldOut(_)));
        let title = match was_lost {
            true => say!(
                words,
                "review-plain-mistake",
                game = game.id.0,
                number = number,
                played = played
            ),
            false => say!(
                words,
                "review-turned",
                game = game.id.0,
                number = number,
                played = played
            ),
        };
        // A loser would wonder at a proved win that came before their mistake.
        let best_move = self.best_move().filter(|_| !(was_lost && is_own));
        let idea = say!(words, "review-idea", idea = words.idea(point.idea()));
        let better = Button::new(
            say!(words, "button-better-move"),
            Control::BetterMove(game.id),
        );
        let lines = Button::new(say!(words, "button-lines"), Control::Review(game.id, 1));
        let replay = Control::Replay(game.id, number);
        Message::from_lines([title, why, idea].into_iter().chain(best_move))
            .with_picture(sketch)
            .with_buttons(
                (point.goal().map(|_| better.primary()).into_iter())
                    .chain([words.chapter_button(point.idea())]),
            )
            .with_buttons([lines, Button::new(say!(words, "button-replay"), replay)])
    }

    fn best_move(&self) -> Option<String> {
        let (words, state) = (self.words, &self.game.state);
        let played = mistakes::best_move(state, self.remarks)?;
        let winner = state.position_after(played).turn();
        let line = say!(
            words,
            "review-best",
            whose = if self.reader.colour == Some(winner) {
                "own"
            } else {
                "other"
            },
            colour = words.colour(winner),
            number = played + 1,
            played = state.moves().get(played)?.to_string()
        );
        Some(if self.reader.colour == Some(!winner) {
            small(&line)
        } else {
            line
        })
    }
}
