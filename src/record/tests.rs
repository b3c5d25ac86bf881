use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::string::string_regex;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::*;
use crate::rules::Board;

const SHORT: &str = r#"[Red "Ann"]
[Board "standard"]
[Result "0-1"]

1. a1-f6 5 anzen
2. c1-g5 4 blank
3. k11-k7 4 sword
0-1
"#;

fn read(text: &str) -> Result<GameRecord, RecordError> {
    GameRecord::read(text.as_bytes(), Board::standard(), None)
}

fn rewrapped(text: &str, width: usize) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    Vec::from_iter(words.chunks(width).map(|line| line.join(" "))).join("\n")
}

#[test]
fn the_written_form_stays_as_it_is() {
    assert_eq!(read(SHORT).unwrap().to_string(), SHORT);
}

#[test]
fn every_game_in_the_vectors_survives_the_round_trip() {
    let mut other_boards = 0;
    for (index, line) in include_str!("../../tests/vectors/games.jsonl")
        .lines()
        .enumerate()
    {
        let vector: Value = serde_json::from_str(line).unwrap();
        let board = vector["board"]
            .as_array()
            .map_or_else(Board::standard, |ranks| {
                other_boards += 1;
                Vec::from_iter(ranks.iter().filter_map(Value::as_str))
                    .join("\n")
                    .parse()
                    .unwrap()
            });
        let mut game = Game::new(board);
        for ply in vector["plies"].as_array().unwrap() {
            game.play(ply["played"].as_str().unwrap().parse().unwrap())
                .unwrap();
        }
        let record = GameRecord {
            tags: Vec::new(),
            game,
            score: match vector["result"].as_str() {
                Some("red") => Score::Win(Colour::Red),
                Some("black") => Score::Win(Colour::Black),
                _ => Score::Draw,
            },
        };
        assert_eq!(read(&record.to_string()).unwrap(), record);
        assert_eq!(
            read(&rewrapped(&record.to_string(), 1 + index % 9)).unwrap(),
            record
        );
    }
    assert!(other_boards > 0);
}

#[test]
fn records_are_read_as_people_save_them() {
    let expected = read(SHORT).unwrap().game;
    let quoted = |line: &str| format!("\"{}\";;\r\n", line.replace('"', "\"\""));
    for text in [
        &format!("\u{feff}{}\r\n\u{1a}", SHORT.replace('\n', "\r\n\r\n")),
        &SHORT.replace('\n', "\r"),
        &SHORT.to_lowercase(),
        &SHORT.to_uppercase(),
        &SHORT.replace(' ', "\t"),
        &SHORT.replace(' ', ","),
        &SHORT
            .replace('-', "–")
            .replace(" \"", " “")
            .replace("\"]", "”]"),
        &format!("sep=;\n{}", SHORT.lines().map(quoted).collect::<String>()),
        &format!("```text\n{SHORT}```"),
        &format!("> {}", SHORT.replace('\n', "\n> ")),
        "a1-f6\n5 anzen c1-g5 (4 blank) k11-k7 4\nsword",
        &SHORT.replace(' ', ";"),
        &format!(";{}", SHORT.replace(' ', ";").replace('\n', "\n;")),
        &format!("[quote=Ann][code]{SHORT}[/code][/quote]"),
        &format!("<pre>{SHORT}</pre>"),
        &SHORT.replace(". ", " ").replace('\n', " "),
        &SHORT.replace(". ", ") ").replace("\n0-1", "0-1."),
        "sep=;\na1-f6;c1-g5;k11-k7",
        "1. a1-f6!? c1-g5?? +- 1. ... k11-k7# **0–1**",
        "1.a1-f6$1 c1-g5;oh dear\n1…k11-k70-1 {resigned} ; really",
        "1 5 anzen a1\n2 4 blank c1-g5\n3 cuatro espadas k11",
        "🔴 5 anzen (a1-f6) 🔴 4 blank (c1-g5) ⚫ 4 sword (k11-k7)",
        "a1 ⛩️\nc1 ↗️ 4\nk11 4 :crossed_swords:",
        "a1-f6 / c1-g5 / k11-k7 # 0:1",
        "a1-f6;c1-g5;k11-k7",
        "1. a1-f6; 2. c1-g5; 3. k11-k7",
        "1.; a1-f6\n2.; c1-g5\n3.; k11-k7",
        "[center][color=red]a1-f6 :(\nc1-g5\nk11-k7 :)[/color][/center]",
        "a1-f6; bold; rash\nc1-g5 k11-k7",
        "a1-f6 c1-g5 k11-k7",
        "a1 f6 c1 g5 k11 k7",
        "a1 anzen\nc1 4 blank diagonal\nk11 quatre glaive",
        "１．a1-f6 c1-g5 {a slip, after\n2. c1-c3} 2.k11-k7 *",
    ] {
        assert_eq!(read(text).unwrap().game, expected, "{text}");
    }
    let marked = format!("\u{feff}{SHORT}");
    let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        GameRecord::read(&utf16, Board::standard(), None)
            .unwrap()
            .game,
        expected
    );
}

#[test]
fn bytes_that_are_not_clean_text_are_never_guessed_at() {
    let unmarked = Vec::from_iter(SHORT.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        &b"c1-c\x003"[..],
        b"c1-c3 1\x900",
        b"a1\x96f6",
        b"[Red \"Ren\xe9e\"] c1-c3",
        b"\x89PNG\0\0",
        &unmarked,
    ] {
        let error = GameRecord::read(bytes, Board::standard(), None).unwrap_err();
        assert!(
            error.to_string().ends_with("save it as UTF-8"),
            "{bytes:?}: {error}"
        );
    }
    // This character is what an earlier program has left of a bad byte.
    assert!(read("c1-c3 1\u{fffd}0").is_err() && read("c1\u{fffd}c3").is_err());
    assert!(read("[Red \"Ren\u{fffd}e\"] c1-c3").is_ok());
}

#[test]
fn a_flaw_is_reported_with_its_line() {
    for (text, expected) in [
        (&*SHORT.replace("c1-g5", "c1-g6"), "line 6: move 2 is bad"),
        (&SHORT.replace("4 sword", "4 sun"), "line 7: move 3 is bad"),
        (
            &SHORT.replace("2. c1-g5 4 blank\n", ""),
            "line 6: move 3 comes where 2 should",
        ),
        (
            &SHORT.replace("Ann\"", "Ann"),
            "line 1: this tag does not end",
        ),
        (&SHORT.replace("standard", "7"), "line 2: the Board tag"),
        (
            &format!("{SHORT}c1-c3"),
            "line 9: this comes after the result",
        ),
        (&format!("My game\n{SHORT}"), "line 1: move 1 is bad"),
        (
            &SHORT.replace("\n0-1", "\n½-½"),
            "line 8: the moves end in 0-1",
        ),
        ("1. c1-c3\n2.\n3. a11-a9", "line 2: move 2 is bad"),
        ("c1-c3\n(a11-a9 (a11-a8)", "line 2: this variation has no"),
        ("c1-c3 i11-h11\n+1", "line 2: \"+1\" is not a move"),
        ("c1-c3 2 dragon 1", "line 1: \"1\" is not a move"),
        ("c1-c3\n// i11-h11", "line 2: \"//\" is not a move"),
        ("c1-c3\n# i11-h11", "line 2: \"#\" is not a move"),
        ("c1-c3\n~~i11-h11~~", "line 2: \"~~i11-h11~~\" is not"),
        ("c1-c3 <i11-h11>", "line 1: \"<i11-h11\" is not"),
        ("c1-c3 [s]i11-h11[/s]", "line 1: \"[s]\" is not a move"),
        ("[1. c1-c3 2. i11-h11]", "line 1: \"[1. c1-c3 2. i11-h11"),
        (
            "c1-c3;i11-h11;k1-k9",
            "line 1: this ; could begin a comment",
        ),
        ("c1-c3 12:30", "line 1: \"12:30\" is not a move"),
        ("c1-c3 $ 1", "line 1: \"$\" is not a move"),
        ("c1-c3 a11-a9)", "line 1: \"a11-a9)\" is not a move"),
        ("c1-c3;i11-h11", "line 1: this ; could begin a comment"),
        (
            "1. c1-c3\n; 2. i11-h11\n3. k1-k2",
            "line 3: move 3 comes where 2",
        ),
        (
            "1 c1-c3\n2 i11-h11\n4 k1-k2",
            "line 3: move 4 comes where 3",
        ),
        ("1. c1-c3 1. i11-h11", "line 1: move 1 comes where 2"),
        ("c1-c3\n\n{oops", "line 3: this comment"),
        (" \n", "the file has neither"),
        (
            &" ".repeat(1_000_001),
            "line 1: the game that begins here is over 1 MB",
        ),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

/// A glyph, a comment or a variation, with text in it that could pass for moves or end it early.
fn annotation() -> impl Strategy<Value = String> {
    const TEXT: &str = r"(c1-c3|[0-9]\. |2 dragon|1-0| |\$|\[|é)";
    let pattern = |pattern: String| string_regex(&pattern).unwrap();
    let mark = pattern(r"[!?]{1,2}| ?\$[0-9]{1,3}| (\+-|-\+|\+/=|=|±|∞)".to_owned());
    let comment = prop_oneof![
        pattern(format!(r" ?\{{({TEXT}|[();%{{\n]){{0,6}}\}}")),
        pattern(format!(r"( ;|; |\n; ?| ?%)({TEXT}|[(){{}}%]){{0,6}}\n")),
    ];
    let inside = prop_oneof![comment.clone(), pattern(TEXT.to_owned())];
    let bracketed = |inside: BoxedStrategy<String>| {
        vec(inside, 0..4).prop_map(|parts| format!("({})", parts.concat()))
    };
    let variation = bracketed(inside.prop_recursive(3, 12, 4, bracketed).boxed());
    prop_oneof![mark, comment, variation]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_annotation_between_moves_changes_the_game(
        choices in vec(any::<Index>(), 1..12),
        annotations in vec(vec(annotation(), 0..3), 13),
        style in 0..5,
    ) {
        let mut game = Game::new(Board::standard());
        let mut text = annotations[12].concat();
        for (number, (choice, annotations)) in (1..).zip(choices.iter().zip(&annotations)) {
            let legal = Vec::from_iter(game.legal_moves().iter());
            if legal.is_empty() {
                break;
            }
            let mv = *choice.get(&legal);
            let said = format!("{} {}", mv.count(), landing(game.board().cell(mv.to)));
            text += &match style {
                0 => format!(" {mv}"),
                1 => format!(" {number}. {mv} {said}"),
                2 => format!(" {number} {mv} {said}"),
                3 if number % 2 == 0 => format!(" {}... {mv}", number / 2),
                3 => format!(" {}.{mv}", number / 2 + 1),
                _ => format!(" {number}) {said} {mv}"),
            };
            text += &annotations.concat();
            game.play(mv).unwrap();
        }
        prop_assert_eq!(read(&text).map(|it| it.game).map_err(|it| it.to_string()), Ok(game), "{}", text);
    }

    #[test]
    fn no_name_breaks_a_record(name in r#"(["\\\[\]{}“”＂］ \n]|1\. a1-a3|Board|\PC){0,12}"#) {
        let mut record = read(SHORT).unwrap();
        record.tags[0].1 = name.clone();
        let text = record.to_string();
        let again = read(&text).unwrap();
        prop_assert_eq!(&again.game, &record.game);
        let name = name.replace('\n', " ");
        prop_assert_eq!(again.tags[0].1.trim(), name.trim());
        prop_assert_eq!(read(&rewrapped(&text, 1)).unwrap().game, record.game);
    }
}

#[test]
fn one_of_several_games_is_read_by_its_number() {
    let text = "[Red \"a\"] 1. c1-c3 1-0 {[Red \"no\"]}\n[Red \"b\"] *\n1. a1-a3 0-1\n[Red \"d\"]\n1. a1-b9";
    let read = |text: &str, number| GameRecord::read(text.as_bytes(), Board::standard(), number);
    let refusal = |text: &str, number| read(text, number).unwrap_err().to_string();
    assert_eq!(read(text, Some(2)).unwrap().tag("red"), Some("b"));
    assert_eq!(
        read(text, Some(3)).unwrap().score,
        Score::Win(Colour::Black)
    );
    assert!(refusal(text, Some(4)).starts_with("line 5: "));
    assert!(refusal(text, None).starts_with("it has 4 games"));
    assert_eq!(refusal("c1-c3", Some(2)), "it has 1 game, and so no game 2");
    // No count is claimed for a file that cannot be read to its end.
    let broken = text.replace('}', "").replace("1. c1", "* 1. c1");
    assert!(refusal(&broken, None).contains("no closing }"));
    assert!(read(&broken, Some(1)).is_ok());
}

#[test]
fn a_ruling_may_overturn_the_result_on_the_board() {
    let overturned = "1. a1-f6 2. c1-g5 3. k11-k7 1-0";
    assert!(read(overturned).is_err());
    let ruled = read(&format!("[Termination \"ruling\"] {overturned}"));
    assert_eq!(ruled.unwrap().score, Score::Win(Colour::Red));
}
