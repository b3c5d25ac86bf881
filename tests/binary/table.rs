//! `samurai play`, from a pipe.

use std::path::Path;

use tempfile::tempdir;

use crate::support::{check_has, run, samurai, write_mirrored_board};

fn play(folder: &Path, lines: &str) -> String {
    let ran = run(&mut samurai(folder, &["play"]), lines);
    assert!(ran.succeeded, "{}", ran.err);
    ran.out
}

#[test]
fn a_game_is_resumed_finished_and_counted() {
    let folder = tempdir().unwrap();
    let first = play(
        folder.path(),
        "/samurai move announcement:a1-f6\r\nc1 4 blank diagonal\n",
    );
    check_has(&first, "played 4 blank, c1-g5");
    check_has(&first, " 5  †   †   ☼   †  ↗.   .  R.   ♪");
    for entry in [
        "R Red's samurai",
        "§ dragon",
        ". blank",
        "↗ last move",
        "• can go here",
    ] {
        check_has(&first, entry);
    }
    assert!(!first.contains('\u{1b}'), "colours went into a pipe");
    assert!(folder.path().join("samurai-table.png").exists());
    assert!(!folder.path().join("samurai.db").exists());

    let second = play(folder.path(), "k11-k1\nk11-k7\nleaderboard\nquit\nhelp\n");
    check_has(&second, "k11-k1 is 10 squares");
    check_has(&second, "IKI ZUMARI! ⚫ Player 2 wins");
    check_has(&second, "1. Player 2 · 1 won");
    assert!(!second.contains("`help` this list"));
    check_has(&play(folder.path(), ""), "Game 2");
}

#[test]
fn choices_are_taken_by_number_or_by_name() {
    let folder = tempdir().unwrap();
    let out = play(folder.path(), "2 dragon\n9\n2\nresign\nyes\nrematch\n");
    check_has(&out, "[2] 🐉 2 dragon, c1-c3");
    check_has(&out, "no choice with that number");
    check_has(&out, "played 2 dragon, c1-c3");
    check_has(&out, "Player 2 resigned");
    check_has(&out, "Game 2 · 🔴 Player 2 against ⚫ Player 1");
}

#[test]
fn a_game_keeps_its_board_and_a_new_one_takes_the_file() {
    let folder = tempdir().unwrap();
    write_mirrored_board(&folder.path().join("mine.csv"));
    play(folder.path(), "");
    let mut command = samurai(folder.path(), &["play", "--board", "mine.csv"]);
    let out = run(&mut command, "c1-c3\nchallenge red\nc1-c3\n").out;
    check_has(&out, "keeps the board that it began on");
    check_has(&out, "played 2 dragon, c1-c3");
    check_has(&out, "played 2 sun, c1-c3");
}

#[test]
fn the_terminal_chooses_language_and_colour() {
    let folder = tempdir().unwrap();
    let mut command = samurai(folder.path(), &["play"]);
    let out = run(
        command
            .env("LANG", "fr_FR.UTF-8")
            .env("CLICOLOR_FORCE", "1"),
        "",
    )
    .out;
    check_has(&out, "Joueur 1, à vous");
    check_has(&out, "\u{1b}[48;5;160m ♜ ");
}

#[test]
fn with_no_token_the_bare_command_opens_the_table() {
    let folder = tempdir().unwrap();
    std::fs::write(
        folder.path().join(".env"),
        include_str!("../../.env.example"),
    )
    .unwrap();
    let ran = run(&mut samurai(folder.path(), &[]), "c1-c3\n");
    assert!(ran.succeeded);
    check_has(ran.out.lines().next().unwrap(), "`samurai setup`");
    check_has(&ran.out, "played 2 dragon");
}

#[test]
fn the_table_has_takebacks_and_draws_but_no_clocks() {
    let folder = tempdir().unwrap();
    let lines = "c1-c3\ntakeback\nyes\na1-a4\ndraw\nno\nvacation\nhelp\na11-a9\ndraw\naccept\n";
    let out = play(folder.path(), lines);
    check_has(&out, "🔴 Player 1 asks to take back");
    check_has(&out, "🔴 Player 1 played 3 blank, a1-a4");
    check_has(&out, "You declined");
    check_has(&out, "for Discord only");
    check_has(&out, "A draw: 🔴 Player 1 and ⚫ Player 2 agreed");
    assert!(!out.contains("moretime") && !out.contains("<t:"));
}

#[test]
fn the_computer_answers_and_its_game_is_resumed() {
    let folder = tempdir().unwrap();
    let play = |lines| {
        run(
            &mut samurai(folder.path(), &["play", "--level", "2"]),
            lines,
        )
        .out
    };
    let first = play("c1-c3\n");
    check_has(&first, "⚫ Usagi played");
    assert_eq!(
        first.matches("\n11 ").count(),
        2,
        "one board for the start, and one for the turn"
    );
    let resumed =
        play("undo\nhint\nhint\nc1-c3\ntakeback\nc1-c3\nresign\nyes\nreview\nreplay\nnext\n");
    check_has(&resumed, "Game 1 · 🔴 Player 1 against ⚫ Usagi");
    assert_eq!(resumed.matches("You are back at move 1").count(), 2);
    check_has(&resumed, "and land on");
    check_has(&resumed, "How many legal moves each side had");
    check_has(&resumed, "Move 1 of ");
}

#[test]
fn the_course_fitting_puzzles_and_mistakes_are_at_the_table() {
    let folder = tempdir().unwrap();
    let out = play(
        folder.path(),
        "course\nwin at once\n5 dragon\n4 sword\ncourse\ntrain\n",
    );
    check_has(&out, "and I escape with");
    check_has(&out, "Win at once · 1/4");
    check_has(&out, "Puzzle · ");
    let lines =
        "i1-i7\nk11-k5\nk1-d1\ni11-a3\nc1-c10\nk5-a5\nreview\nfind a better move\nmistakes\n";
    let out = play(tempdir().unwrap().path(), lines);
    check_has(&out, "From game 1 · Red to move");
    check_has(&out, "In your latest game I find");
}

#[test]
fn typed_moves_go_to_a_puzzle_until_the_board_is_asked_for() {
    let folder = tempdir().unwrap();
    let out = play(folder.path(), "puzzle easy\nhint\nc1-c3\n");
    check_has(&out, "to move and ");
    check_has(&out, "💡");
    assert!(!out.contains("Player 1 played"), "it went to the game");
    let out = play(folder.path(), "puzzle easy\nboard\nc1-c3\n");
    check_has(&out, "Player 1 played 2 dragon");
}

#[test]
fn the_lesson_leads_to_a_game_against_the_computer() {
    let folder = tempdir().unwrap();
    let tries = "learn\na1-a2\n2\nc4-e6\n1\na11-a9\n5 anzen\ni1-i3\n2\n3 sun\n1\nb7-j7\n1\nc1-c3\n";
    let out = play(folder.path(), tries);
    check_has(&out, "a1-a2 is 1 square");
    check_has(&out, "Black cannot move, and you win");
    check_has(&out, "Game 2 · 🔴 Player 1 against ⚫ Hiyoko");
    check_has(&out, "Hiyoko played");
}

#[test]
fn a_move_may_follow_the_game_that_it_is_for() {
    let folder = tempdir().unwrap();
    let lines = "c1-c3\nlearn\nboard\nmove game:lesson a1-a2\nmove 2 game:1 bird a11\n";
    let out = play(folder.path(), lines);
    check_has(&out, "❌ a1-a2 is 1 square");
    check_has(&out, "Player 2 played 2 bird, a11-a9");
}

#[test]
fn nothing_at_the_table_speaks_of_discord() {
    let folder = tempdir().unwrap();
    let lines = "help\nleaderboard\nboard 9\nmove\n/oops\nrules\n1\n2\n2\n2\n2\nlearn\nno\npuzzle\nno\n\
        resign\nabort\ngames\nc1-c3\n";
    let out = play(folder.path(), lines).to_lowercase();
    for word in [
        "server", "press", "tap ", "button", "/samurai", "below", "rays", "discord",
    ] {
        assert!(!out.contains(word), "{word:?} in:\n{out}");
    }
}

#[test]
fn the_bots_database_is_refused() {
    let folder = tempdir().unwrap();
    play(folder.path(), "");
    let database = rusqlite::Connection::open(folder.path().join("samurai-table.db")).unwrap();
    database
        .execute_batch(
            "CREATE TEMP TABLE other AS SELECT * FROM servers; UPDATE other SET id = 800;
         INSERT INTO servers SELECT * FROM other",
        )
        .unwrap();
    let ran = run(&mut samurai(folder.path(), &["play"]), "c1-c3\n");
    assert!(!ran.succeeded && ran.out.is_empty());
    check_has(&ran.err, "is the Discord bot's");
}

#[test]
fn a_line_that_is_too_long_is_skipped_whole() {
    let folder = tempdir().unwrap();
    let out = play(
        folder.path(),
        &format!("{}a1-a2\nc1-c3\n", " ".repeat(5000)),
    );
    check_has(&out, "longer than 4096 bytes");
    check_has(&out, "played 2 dragon, c1-c3");
}
