//! The screen on which a player chooses an opponent, or an unfinished game.

use crate::app::interaction::{Context, HandlerResult, finder};
use crate::app::protocol::{Button, Control, Drawing, Message, Picture};
use crate::app::wording::{Words, say, small};
use crate::engine::Level;
use crate::model::{PracticeGame, PracticeOutcome, PracticeRecord};
use crate::render::{Gallery, Portrait};

pub fn show(cx: &Context<'_>) -> HandlerResult {
    let words = cx.words;
    let record = cx.tx.practice_record(cx.me)?;
    let next = record.next_opponent();
    let lines = [
        say!(words, "practice-title", wins = PracticeRecord::WINS_TO_PASS),
        format!("➜ {}", words.introduction(next)),
        small(&say!(words, "practice-about")),
    ];
    let entry = |level: Level| {
        let wins = words.wins_against(level, &record);
        Button::new(
            format!("{} ({level}) · {wins}", level.name()),
            Control::Practise(level),
        )
    };
    let mut unfinished = cx.tx.unfinished_practice_of(cx.me)?;
    unfinished.truncate(PracticeGame::MOST_UNFINISHED);
    let unfinished = finder::menu_entries(cx, &unfinished, &|game| Control::Board(game.id))?;
    // At the terminal, each opponent's number is then that of its choice.
    let message = Message::from_lines(lines)
        .with_picture(gallery(words, &record))
        .with_menu(&say!(words, "pick-opponent"), Level::all().map(entry))
        .with_menu(&say!(words, "pick-unfinished"), unfinished);
    Ok(message.with_buttons([words.opponent_button(next).primary()]))
}

fn gallery(words: Words, record: &PracticeRecord) -> Picture {
    let portrait = |level| {
        let wins = record.count(level, PracticeOutcome::Won);
        let wins = Vec::from_iter((0..PracticeRecord::WINS_TO_PASS).map(|index| index < wins));
        Portrait { level, wins }
    };
    Picture {
        drawing: Drawing::Gallery(Gallery {
            portraits: Level::all().map(portrait).collect(),
            next: record.next_opponent(),
        }),
        alt: say!(words, "alt-opponents"),
    }
}
