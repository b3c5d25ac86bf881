//! Seeded nonsense for every parser, and controls that were never offered to whoever presses them.

use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::support::{Script, busy_world, person};
use crate::app::protocol::{Action, Control, Press, Source};
use crate::model::{Language, MessageId, PackedBoard, Span, TimeControl};
use crate::record::GameRecord;
use crate::rules::{Announcement, Board, Game, Move};
use crate::store::testing::dump;

const RECORD: &str = include_str!("../../docs/game.txt");
/// Pieces of each notation, mixed with anything at all.
const NONSENSE: &str = r#"(?s)(.|[a-k][0-9]{1,2}|[0-9]{1,25}|[-+/.:,;{}\[\]"\\ \n\r#@DBSK]|dragon|[dhm]|play:|moves:x|Board |```|1-0|[１–…⁄]){0,40}"#;

fn parse_as_everything(text: &str) {
    let game = Game::new(Board::standard());
    if let Ok(announcement) = text.parse::<Announcement>() {
        assert_eq!(announcement.to_string().parse(), Ok(announcement.clone()));
        assert_ne!(announcement.resolve(&game), Ok(Vec::new()));
    }
    assert!(
        Announcement::suggest(&game, text)
            .iter()
            .all(|&mv| game.legal_moves().contains(mv))
    );
    check_round_trip::<Move>(text);
    check_round_trip::<Span>(text);
    check_round_trip::<TimeControl>(text);
    check_round_trip::<Press>(text);
    check_round_trip::<Board>(text);
    check_file(text.as_bytes());
}

fn check_file(bytes: &[u8]) {
    if let Ok(board) = Board::from_bytes(bytes) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
    if let Ok(record) = GameRecord::read(bytes, Board::standard(), None) {
        let again = GameRecord::read(record.to_string().as_bytes(), Board::standard(), None);
        assert_eq!(again.unwrap().game, record.game);
    }
}

fn check_round_trip<T: std::str::FromStr + ToString + PartialEq>(text: &str) {
    if let Ok(read) = text.parse::<T>() {
        assert!(
            read.to_string().parse().is_ok_and(|again: T| again == read),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_read_as_something_that_can_be_written_back(text in NONSENSE) {
        parse_as_everything(&text);
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_as_something_that_can_be_written_back(
        is_board: bool,
        at: prop::sample::Index,
        cut in 0..4_usize,
        bytes: Vec<u8>,
        text in NONSENSE,
    ) {
        let real = if is_board { Board::standard().to_string() } else { RECORD.to_owned() };
        let (before, after) = real.split_at(at.index(real.len() - cut));
        parse_as_everything(&format!("{before}{text}{}", &after[cut..]));
        check_file(&[before.as_bytes(), &bytes, after.as_bytes()].concat());
    }
}

#[test]
fn a_board_with_a_square_too_many_or_too_few_is_refused() {
    let real = Board::standard().to_string();
    assert!(Board::from_bytes(real.as_bytes()).is_ok());
    for (at, letter) in real.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        let before = &real[..at];
        let after = &real[at + 1..];
        for forged in [
            format!("{before}{after}"),
            format!("{before}{letter}{letter}{after}"),
        ] {
            assert!(Board::from_bytes(forged.as_bytes()).is_err(), "{forged}");
        }
    }
}

#[test]
fn a_record_with_a_move_lost_or_doubled_is_refused() {
    let read = |text: &str| GameRecord::read(text.as_bytes(), Board::standard(), None);
    let moves = read(RECORD).unwrap().game.moves().len();
    assert!(moves > 1);
    // Without its last move, a record is that of a game which was resigned.
    for number in 1..moves {
        let line = RECORD
            .lines()
            .find(|line| line.starts_with(&format!("{number}. ")));
        let line = format!("\n{}", line.unwrap());
        for forged in [
            RECORD.replacen(&line, "", 1),
            RECORD.replacen(&line, &line.repeat(2), 1),
        ] {
            assert!(read(&forged).is_err(), "{forged}");
        }
    }
}

/// A control of each form, whose fields name what exists, what does not, and the extremes.
fn forge(rng: &mut Rng, (verb, fields): (&str, &[&str])) -> Option<Control> {
    let mut field = |kind: &&str| {
        let options = match *kind {
            "MoveTargetId" => {
                "1.4 2.2 3.0 4.0 4.1 p1 p4294967295 l0 l8 x2.0.0. x2.0.0.+z x2.99.0.0 x3.0.0.00"
            }
            "GameRevision" => "1.4 2.2 3.0 4.0 4.1 2.4294967295",
            "Line" => "2.0.0. 3.0.0.00 2.18446744073709551615.0.é+",
            "Move" => "c3-b4 c1-c3 a1-a1 k11-a2",
            "Square" => "c3 f6",
            "Announcement" => "1 dragon",
            "bool" => "true false",
            "Span" => "30d",
            "Decision" => "red abort",
            "Grade" => "easy",
            "Idea" => "stay-safe",
            "Activity" => "club league",
            "Reminders" => "dm",
            "View" => "own",
            "Turns" => "dm",
            "PackedBoard" => return PackedBoard::of(&Board::standard()).to_string(),
            "Coach" => "off",
            "LanguageChoice" => "auto",
            "Challengers" => "nobody",
            "UserId" => {
                return rng
                    .choice([person("ann").id.0, u64::MAX, 0])
                    .unwrap()
                    .to_string();
            }
            _ => "0 1 2 3 4 5 6 9223372036854775807 18446744073709551615",
        };
        rng.choice(Vec::from_iter(options.split(' ')))
            .unwrap()
            .to_owned()
    };
    Vec::from_iter(std::iter::once(verb.to_owned()).chain(fields.iter().map(&mut field)))
        .join(":")
        .parse()
        .ok()
}

/// These are meant to store something, for a presser who may use them where they are.
const STORING: [&str; 15] = [
    "solve",
    "follow",
    "join-next",
    "mute-alerts",
    "open-club",
    "practise",
    "waiting-alerts",
    "challenge-anybody",
    "vacation",
    "join-ladder",
    "pair",
    "own-board",
    "share-game",
    "share-leaderboard",
    "share-profile",
];

/// Anybody's look at the leaderboard has Discord asked who is still on the server.
fn dump_but_for_checks(script: &Script) -> BTreeMap<String, Vec<Value>> {
    let mut tables = dump(&script.world.database());
    for member in tables.get_mut("members").unwrap() {
        member["checked"].take();
    }
    tables
}

/// Each presser is told no more than the place allows, and no row that was there changes.
#[test]
fn forged_and_foreign_controls_change_and_reveal_nothing() {
    let mut script = busy_world();
    let mut rng = Rng::with_seed(6);
    let before = dump_but_for_checks(&script);
    // The pressers are a moderator of another server, a stranger in two places, and a spectator.
    for (name, place) in [
        ("mod2", "paris"),
        ("zed", "dm"),
        ("zed", "lounge"),
        ("zed", "game-1"),
    ] {
        let channel = script.world.find_channel(place).unwrap();
        for &form in Control::FORMS
            .iter()
            .filter(|(verb, _)| !STORING.contains(verb))
        {
            let forged = Vec::from_iter((0..24).filter_map(|_| forge(&mut rng, form)));
            assert!(!forged.is_empty(), "{form:?}");
            for control in forged.into_iter().take(1 + 12 * form.1.len()) {
                let is_profile = matches!(control, Control::Profile(..) | Control::Leaderboard(_));
                let source = if rng.bool() {
                    Source::Private
                } else {
                    Source::Public(MessageId(0))
                };
                let action = Action::Press(control.clone().into(), source);
                let message = script
                    .world
                    .peek((person(name), Language::ENGLISH), channel, action);
                let text = format!("{} {:?}", message.text, message.rows);
                // That move is only in a plan of bob's, unless a puzzle happens to have it.
                assert!(
                    !text.contains("c11-c9") || text.contains("Puzzle"),
                    "{control}: {text}"
                );
                let names_a_player = ["bob", "cat", "dan"]
                    .iter()
                    .any(|player| text.contains(&person(player).id.to_string()));
                assert!(
                    !names_a_player || place == "game-1" || is_profile && place == "lounge",
                    "{control}: {text}"
                );
            }
        }
    }
    let after = dump_but_for_checks(&script);
    for (table, rows) in &before {
        let is_their_own = [
            "players",
            "attempts",
            "puzzle_results",
            "daily_efforts",
            "lessons",
        ]
        .contains(&table.as_str());
        assert!(rows.iter().all(|row| after[table].contains(row)), "{table}");
        assert!(is_their_own || rows.len() == after[table].len(), "{table}");
    }
}
