//! The engine's review of a finished game.

use crate::app::interaction::Page;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, say, small};
use crate::engine::review::{self, Remark, RemarkKind};
use crate::model::{Ending, StoredGame};

const REMARKS_PER_PAGE: usize = 7;
const LONGEST_LINE: usize = 13;

pub struct Review<'a> {
    pub game: &'a StoredGame,
    pub words: Words,
}

impl Review<'_> {
    pub fn page(&self, page: usize, nodes: u64) -> Message {
        let words = self.words;
        let game = self.game;
        let remarks = review::review(&game.state, game.ending.and_then(Ending::winner), nodes);
        let page = Page::of(&remarks, REMARKS_PER_PAGE, page);
        let has = |kinds: &[RemarkKind]| remarks.iter().any(|remark| kinds.contains(&remark.kind));

        let mut lines = vec![words.title(game)];
        lines.extend(
            (!has(&[RemarkKind::Decisive, RemarkKind::Unclaimed]))
                .then(|| say!(words, "review-no-decisive")),
        );
        lines.extend(page.items.iter().flat_map(|remark| self.tell(remark)));
        lines.extend(
            (!has(&[RemarkKind::MissedWin, RemarkKind::Unclaimed]))
                .then(|| say!(words, "review-none-missed")),
        );
        lines.push(small(&say!(words, "review-key")));
        lines.extend(page.footer(words));

        let entries = page.items.iter().filter_map(|remark| {
            let mv = *remark.line.first()?;
            let played = words.played(game.state.board(), mv);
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
            .map(|&mv| words.played(self.game.state.board(), mv));
        let number = remark.played + 1;
        let colour = words.colour(remark.colour);
        let mv = first.unwrap_or_default();
        let sentence = match remark.kind {
            RemarkKind::Decisive => say!(
                words,
                "review-decisive",
                number = number,
                colour = colour,
                played = mv
            ),
            RemarkKind::Unclaimed => say!(words, "review-unclaimed", colour = colour),
            RemarkKind::Holds => say!(words, "review-holds", played = mv),
            RemarkKind::MissedWin => say!(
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
