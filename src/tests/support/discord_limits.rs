//! What Discord would refuse in a message.

use std::collections::HashSet;

use crate::app::protocol::{Drawing, File, Message, Row};
use crate::model::History;
use crate::record::GameRecord;
use crate::rules::Board;

/// Discord's limits, and its rule that only a mention can ping.
pub fn check_limits(message: &Message) {
    let text = &message.markdown();
    let length = |text: &str| text.encode_utf16().count();
    assert!((1..=2000).contains(&length(text)), "{text}");
    assert!(
        message
            .pings
            .iter()
            .all(|&user| text.contains(&format!("<@{user}>"))),
        "{text}"
    );
    message
        .files
        .iter()
        .filter(|it| it.name.ends_with(".txt"))
        .for_each(check_records);
    assert!(message.rows.len() <= 5);
    // Buttons need ids of their own, and so do the entries of each menu.
    let (menus, buttons): (Vec<&Row>, Vec<&Row>) = message
        .rows
        .iter()
        .partition(|row| matches!(row, Row::Menu { .. }));
    for rows in menus.chunks(1).chain([&buttons[..]]) {
        let controls = Vec::from_iter(
            rows.iter()
                .flat_map(|row| row.buttons())
                .map(|button| button.press().to_string()),
        );
        assert_eq!(
            controls.len(),
            HashSet::<&String>::from_iter(&controls).len(),
            "{controls:?}"
        );
    }
    assert!(
        message
            .picture
            .iter()
            .all(|picture| length(&picture.alt) <= 1024)
    );
    if let Some(picture) = &message.picture {
        check_fit(&picture.drawing);
    }
    for row in &message.rows {
        let (most, longest) = match row {
            // Discord allows 80, but a phone shows no more than this.
            Row::Buttons(_) => (5, 30),
            Row::Menu { .. } => (25, 100),
        };
        if let Row::Menu { prompt, .. } = row {
            assert!(length(prompt) <= 150, "{prompt}");
        }
        assert!((1..=most).contains(&row.buttons().len()));
        for button in row.buttons() {
            assert!(length(&button.label) <= longest, "{}", button.label);
            assert!(History::LONGEST + button.press().to_string().len() <= 100);
        }
    }
}

fn check_fit(drawing: &Drawing) {
    let overflowing = match drawing {
        Drawing::Board(scene) => scene.caption.overflowing().or(scene.plates.overflowing()),
        Drawing::Chart(chart) => chart.overflowing(),
        Drawing::Choices(chart) => chart.overflowing(),
        Drawing::Leaderboard(leaderboard) => leaderboard.overflowing(),
        Drawing::Crosstable(crosstable) => crosstable.overflowing(),
        // Its only words are the opponents' names, which never change.
        Drawing::Gallery(_) | Drawing::Animation(_) => None,
    };
    assert_eq!(overflowing, None, "this does not fit its picture");
}

/// The tools must read every game that the bot writes.
fn check_records(file: &File) {
    let text = str::from_utf8(&file.bytes).unwrap();
    let games = text
        .lines()
        .filter(|line| line.starts_with("[Event "))
        .count();
    for number in [1, games.div_ceil(2), games] {
        GameRecord::read(&file.bytes, Board::standard(), Some(number)).unwrap();
    }
}
