//! Files and settings as people bring them.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::support::{Ran, check_has, run, samurai};

fn tool(args: &[&str]) -> Ran {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    run(&mut samurai(&inputs, args), "")
}

#[test]
fn each_record_holds_the_same_three_moves() {
    let expected = tool(&["moves", "c1-c3", "i11-h11", "k1-k2"]).out;
    assert!(!expected.is_empty());
    for habit in [
        "forum",
        "glued-result",
        "glyph",
        "no-dots",
        "pairs",
        "semicolon",
        "variation",
    ] {
        let ran = tool(&["moves", "--game", &format!("record-{habit}.txt")]);
        assert_eq!(
            (ran.out, ran.err),
            (expected.clone(), String::new()),
            "{habit}"
        );
    }
}

#[test]
fn each_board_is_the_standard_one_but_for_that_with_no_swords() {
    let expected = tool(&["moves", "c1-c3"]).out;
    for habit in [
        "coordinates.csv",
        "empty-cells.csv",
        "french-words.csv",
        "title.txt",
        "unspaced-emoji.txt",
    ] {
        let ran = tool(&["moves", "--board", &format!("board-{habit}"), "c1-c3"]);
        assert_eq!(
            (ran.out, ran.err),
            (expected.clone(), String::new()),
            "{habit}"
        );
    }
    let ran = tool(&["perft", "--board", "board-no-swords.txt", "1"]);
    assert_eq!((ran.succeeded, &*ran.out), (true, "74\n"));
    check_has(
        &ran.err,
        "warning: the board board-no-swords.txt has no sword",
    );
}

#[test]
fn a_picture_is_not_written_under_another_formats_name() {
    let folder = tempdir().unwrap();
    for (command, file) in [
        ("render", "x.bmp"),
        ("render", "x.TIFF"),
        ("render", "x.heic"),
        ("play", "x.gif"),
    ] {
        let ran = run(&mut samurai(folder.path(), &[command, "-o", file]), "");
        assert!(
            !ran.succeeded && !folder.path().join(file).exists(),
            "{file}"
        );
        check_has(&ran.err, "name a .png");
    }
    assert!(run(&mut samurai(folder.path(), &["render", "-o", "x.tmp"]), "").succeeded);
}

#[test]
fn a_misnamed_env_file_is_pointed_out() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(".env.txt"), "BACKUP_DAYS=3").unwrap();
    for command in ["serve", "moves"] {
        let ran = run(&mut samurai(folder.path(), &[command]), "");
        check_has(&ran.err, ".env.txt is not read; rename it to .env");
    }
}

#[test]
fn a_comment_left_in_a_value_is_dropped_or_named() {
    let folder = tempdir().unwrap();
    let doctor = |name, value| run(samurai(folder.path(), &["doctor"]).env(name, value), "").out;
    check_has(&doctor("BACKUP_DAYS", "0 # none"), "ok     backups");
    check_has(
        &doctor("DATABASE_PATH", "club.db # games"),
        "Docker's --env-file",
    );
    check_has(
        &doctor("DATABASE_PATH", "'club #1.db' # games"),
        "club #1.db will be created",
    );
    fs::create_dir(folder.path().join("club #1")).unwrap();
    check_has(
        &doctor("DATABASE_PATH", "club #1/a.db"),
        "club #1/a.db will be created",
    );
}

#[test]
fn a_tilde_in_a_path_is_the_home_folder() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let doctor = |path: &str| {
        fs::write(folder.path().join(".env"), format!("DATABASE_PATH={path}")).unwrap();
        run(
            samurai(folder.path(), &["doctor"]).env("HOME", home.path()),
            "",
        )
        .out
    };
    let at_home = home.path().join("a.db");
    check_has(
        &doctor("~/a.db"),
        &format!("{} will be created", at_home.display()),
    );
    check_has(&doctor("~ann/a.db"), "DATABASE_PATH begins with ~");
}

#[test]
fn a_refusal_names_the_real_cause() {
    for (file, cause) in [
        ("board-ten-columns.csv", "it has 10 columns"),
        ("board-one-rank.csv", "has 1 rank;"),
        (
            "board-rich-text.rtf",
            "no board was found; it should be plain text",
        ),
    ] {
        check_has(&tool(&["perft", "--board", file, "1"]).err, cause);
    }
    for (file, cause) in [
        ("record-bad-byte.txt", "save it as UTF-8"),
        (
            "record-two-games.txt",
            "it has 2 games; choose one with --number",
        ),
    ] {
        check_has(&tool(&["moves", "--game", file]).err, cause);
    }

    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join(".env"),
        include_str!("../inputs/env-shell-lines.txt"),
    )
    .unwrap();
    let report = run(&mut samurai(folder.path(), &["doctor"]), "").out;
    check_has(&report, "line 1 is neither NAME=value nor a # comment");
    assert!(
        !report.contains("club.db") && !report.contains("UTF-8"),
        "{report}"
    );
}

#[test]
fn a_game_is_picked_from_several_by_its_number() {
    let picked = tool(&["moves", "--game", "record-two-games.txt", "--number", "2"]);
    assert!(picked.succeeded);
    assert_eq!(picked.out, tool(&["moves", "c1-c3", "i11-h11"]).out);
}

#[test]
fn each_part_of_a_file_has_its_limit() {
    let folder = tempdir().unwrap();
    let run_on = |text: String, args: &[&str]| {
        fs::write(folder.path().join("file"), text).unwrap();
        run(&mut samurai(folder.path(), &[args, &["file"]].concat()), "")
    };
    let long = "D".repeat(200_000);
    for (text, args, cause) in [
        (
            format!("Samurai proof 1\nBoard: {long}"),
            &["verify"][..],
            "line 2: this line is over",
        ),
        (
            format!("[Board \"{long}\"]"),
            &["moves", "--game"],
            "over 64 KB",
        ),
        (
            format!("\n1. {long}"),
            &["moves", "--game"],
            "line 2: a word here is over",
        ),
    ] {
        check_has(&run_on(text, args).err, cause);
    }
    let picture = |name: &str| {
        assert!(
            run_on(
                format!("[Red \"{name}\"] c1-c3"),
                &["render", "-o", "a.gif", "--game"]
            )
            .succeeded
        );
        fs::read(folder.path().join("a.gif")).unwrap()
    };
    assert!(picture(&long) == picture(&long[..100]));
}
