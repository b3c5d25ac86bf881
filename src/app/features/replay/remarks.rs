//! The pages of a review that list its remarks, each with its line, under a chart.

use crate::app::interaction::Page;
use crate::app::protocol::{Button, Control, Drawing, Message, Picture};
use crate::app::wording::{Seating, Words, label, say, small};
use crate::engine::review::{Remark, RemarkKind};
use crate::model::StoredGame;
use crate::render::ChoicesChart;
use crate::rules::{Colour, Game};

/// A remark with its line can take 350 of a message's 2,000 characters.
pub const REMARKS_PER_PAGE: usize = 4;
const LONGEST_LINE: usize = 7;

pub struct Remarks<'a> {
    pub words: Words,
    pub game: &'a StoredGame,
    pub remarks: &'a [Remark],
}

impl Remarks<'_> {
    pub fn page(&self, page: usize) -> Message {
        let Self {
            words,
            game,
            remarks,
        } = *self;
        let numbered = Vec::from_iter(remarks.iter().enumerate());
        let page = Page::of(&numbered, REMARKS_PER_PAGE, page);
        let has = |kinds: &[RemarkKind]| remarks.iter().any(|remark| kinds.contains(&remark.kind));

        let mut lines = vec![words.title(game)];
        if !has(&[RemarkKind::Decisive, RemarkKind::Unclaimed]) {
            lines.push(say!(words, "review-no-decisive"));
        }
        for (_, remark) in page.items {
            lines.extend([self.sentence(remark), small(&self.line(remark))]);
        }
        if !has(&[RemarkKind::MissedWin, RemarkKind::Unclaimed]) {
            lines.push(say!(words, "review-none-missed"));
        }
        lines.push(small(&say!(words, "review-key")));
        lines.extend(page.footer(words));

        let entries = page.items.iter().filter_map(|&(index, remark)| {
            let played = words.played(game.state.board(), *remark.line.first()?);
            let text = say!(
                words,
                "review-entry",
                number = remark.played + 1,
                played = played
            );
            Some(Button::new(
                label(&text),
                Control::ReviewLine(game.id, index, 1),
            ))
        });
        let replay = Button::new(say!(words, "button-replay"), Control::Replay(game.id, 0));
        let pages = page.buttons(words, |page| Control::Review(game.id, page + 1));
        let back = Button::new(say!(words, "button-back"), Control::Review(game.id, 0));
        let back = has(&[RemarkKind::Decisive, RemarkKind::MissedWin]).then_some(back);
        Message::from_lines(lines)
            .with_picture(self.chart())
            .with_menu(&say!(words, "pick-remark"), entries)
            .with_buttons(pages.into_iter().chain(back).chain([replay]))
    }

    pub fn sentence(&self, remark: &Remark) -> String {
        let words = self.words;
        let first = remark
            .line
            .first()
            .map(|&mv| words.played(self.game.state.board(), mv));
        let played = first.unwrap_or_default();
        let number = remark.played + 1;
        let colour = words.colour(remark.colour);
        let other = words.colour(!remark.colour);
        match remark.kind {
            RemarkKind::Decisive => {
                say!(
                    words,
                    "review-decisive",
                    number = number,
                    colour = colour,
                    other = other,
                    played = played
                )
            }
            RemarkKind::Unclaimed => {
                say!(words, "review-unclaimed", colour = colour, other = other)
            }
            RemarkKind::Holds => say!(words, "review-holds", played = played),
            RemarkKind::MissedWin => {
                say!(
                    words,
                    "review-missed",
                    number = number,
                    colour = colour,
                    other = other,
                    played = played
                )
            }
        }
    }

    fn line(&self, remark: &Remark) -> String {
        let shown = &remark.line[..remark.line.len().min(LONGEST_LINE)];
        let start = self.game.after(remark.played);
        let line = start.map(|start| self.words.announced_line(&start, shown));
        let more = if shown.len() < remark.line.len() {
            " …"
        } else {
            ""
        };
        format!("{}{more}", line.unwrap_or_default())
    }

    fn chart(&self) -> Picture {
        let words = self.words;
        let choices = choices(&self.game.state);
        let last_few = |colour: Colour| {
            let counts = Vec::from_iter(choices.iter().filter(|(mover, _)| *mover == colour));
            let last = counts[counts.len().saturating_sub(10)..].iter();
            Vec::from_iter(last.map(|(_, count)| count.to_string())).join(", ")
        };
        let alt = say!(
            words,
            "choices-alt",
            red = last_few(Colour::Red),
            black = last_few(Colour::Black)
        );
        let decisive = self
            .remarks
            .iter()
            .find(|remark| remark.kind == RemarkKind::Decisive);
        let drawing = Drawing::Choices(ChoicesChart {
            title: say!(words, "choices-title"),
            names: Seating::at(self.game, Colour::Red).names(words),
            decisive: decisive.map(|remark| remark.played),
            choices,
        });
        Picture { drawing, alt }
    }
}

/// Who was to move in each position, and how many legal moves they had.
fn choices(game: &Game) -> Vec<(Colour, usize)> {
    let positions = (0..=game.moves().len()).map(|played| game.position_after(played));
    positions
        .map(|position| (position.turn(), position.legal_moves(game.board()).len()))
        .collect()
}
