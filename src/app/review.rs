//! The engine's review of a finished game. It takes seconds, so it runs apart from the app.

use super::context::{Answer, Context};
use super::control::Control;
use super::paging::Page;
use super::reply::{Button, Message};
use super::wording::{Words, say, small};
use crate::engine::review::{self, Kind, Remark};
use crate::model::{Ending, Match};

const REMARKS_PER_PAGE: usize = 7;
const LONGEST_LINE: usize = 13;

/// Only a finished game can become one.
#[derive(Clone, Debug)]
pub struct Analysis {
    game: Box<Match>,
    words: Words,
    nodes: u64,
    /// A review comes out the same each time, so another page is simply worked out again.
    page: usize,
}

impl Analysis {
    pub fn of(cx: &Context<'_>, game: Match, page: usize) -> Answer<Self> {
        if game.is_running() {
            return Err(say!(cx.words, "review-running").into());
        }
        Ok(Self {
            game: Box::new(game),
            words: cx.words,
            nodes: review::NODES,
            page,
        })
    }

    #[cfg(test)]
    pub fn hurried(self) -> Self {
        Self {
            nodes: self.nodes / 100,
            ..self
        }
    }

    /// What to show meanwhile.
    pub fn placeholder(&self) -> Message {
        say!(self.words, "review-wait").into()
    }

    /// What to show if it cannot be run.
    pub fn excuse(&self) -> Message {
        let again = Button::new(
            say!(self.words, "button-review"),
            Control::Review(self.game.id, self.page),
        );
        Message::from(say!(self.words, "review-busy")).with_buttons([again])
    }

    pub fn run(&self) -> Message {
        let (words, game) = (self.words, &self.game);
        let remarks = review::review(&game.game, game.ending.and_then(Ending::winner), self.nodes);
        let page = Page::of(&remarks, REMARKS_PER_PAGE, self.page);
        let has = |kinds: &[Kind]| remarks.iter().any(|remark| kinds.contains(&remark.kind));

        let mut lines = vec![words.title(game)];
        lines.extend(
            (!has(&[Kind::Decisive, Kind::Unclaimed])).then(|| say!(words, "review-no-decisive")),
        );
        lines.extend(page.items.iter().flat_map(|remark| self.tell(remark)));
        lines.extend(
            (!has(&[Kind::MissedWin, Kind::Unclaimed])).then(|| say!(words, "review-none-missed")),
        );
        lines.push(small(&say!(words, "review-key")));
        lines.extend(page.footer(words));

        let entries = page.items.iter().filter_map(|remark| {
            let mv = *remark.line.first()?;
            let played = words.played(game.game.board(), mv);
            let label = say!(
                words,
                "review-entry",
                number = remark.played + 1,
                played = played
            );
            Some(Button::new(
                label,
                Control::Arrow(game.id, remark.played, mv),
            ))
        });
        let replay = Button::new(say!(words, "button-replay"), Control::Replay(game.id, 0));
        Message::from_lines(lines)
            .with_menu(&say!(words, "pick-remark"), entries)
            .with_buttons(
                page.buttons(words, |page| Control::Review(game.id, page))
                    .into_iter()
                    .chain([replay]),
            )
    }

    fn tell(&self, remark: &Remark) -> [String; 2] {
        let words = self.words;
        let first = remark
            .line
            .first()
            .map(|&mv| words.played(self.game.game.board(), mv));
        let (number, colour, mv) = (
            remark.played + 1,
            words.colour(remark.colour),
            first.unwrap_or_default(),
        );
        let sentence = match remark.kind {
            Kind::Decisive => say!(
                words,
                "review-decisive",
                number = number,
                colour = colour,
                played = mv
            ),
            Kind::Unclaimed => say!(words, "review-unclaimed", colour = colour),
            Kind::Holds => say!(words, "review-holds", played = mv),
            Kind::MissedWin => say!(
                words,
                "review-missed",
                number = number,
                colour = colour,
                played = mv
            ),
        };
        let mut line = Vec::from_iter(
            remark
                .line
                .iter()
                .take(LONGEST_LINE)
                .map(ToString::to_string),
        );
        line.extend((remark.line.len() > LONGEST_LINE).then(|| "…".to_owned()));
        [sentence, format!("`{}`", line.join(" "))]
    }
}
