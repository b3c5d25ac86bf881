//! The offline tools.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use tempfile::tempdir;

use crate::support::{Ran, check_has, run, samurai, write_mirrored_board};

fn tool(args: &[&str]) -> Ran {
    run(&mut samurai(tempdir().unwrap().path(), args), "")
}

#[track_caller]
fn check_fails(args: &[&str], expected: &str) {
    let ran = tool(args);
    assert!(!ran.succeeded && ran.out.is_empty());
    check_has(&ran.err, expected);
}

#[test]
fn moves_lists_one_move_a_line() {
    let listed = tool(&["moves", "c1 2 dragon"]).out;
    assert_eq!(listed.lines().count(), 9);
    assert!(listed.lines().any(|line| line == "a11-a9 2 bird"));
}

#[test]
fn moves_lists_nothing_once_the_game_is_over() {
    let ran = tool(&["moves", "a1-f6", "c1-g5", "k11-k7"]);
    assert!(ran.succeeded);
    assert_eq!(ran.out, "");
}

#[test]
fn perft_prints_the_number_alone() {
    assert_eq!(tool(&["perft", "0"]).out, "1\n");
    assert_eq!(tool(&["perft", "3", "a1-f6"]).out, "38359\n");
    assert_eq!(tool(&["perft", "6"]).out, "274103430\n");
}

#[test]
fn a_bad_move_is_named() {
    check_fails(
        &["moves", "c1-c3", "a11-a7"],
        "move 2, \"a11-a7\": a11-a7 is 4 squares",
    );
    check_fails(
        &["perft", "1", "c1-c3", "2 bird"],
        "ambiguous: it fits a11-a9, i11-g11",
    );
    check_fails(&["render", "-o", "x.png", "zebra"], "\"zebra\"");
    check_fails(
        &["moves", "a1-f6", "c1-g5", "k11-k7", "i1-i4"],
        "game is over",
    );
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    check_fails(&["moves", "--board", "none.txt"], "the board none.txt");
    check_fails(
        &["render", "-o", "no/such/folder.png"],
        "cannot write no/such/folder.png",
    );
}

#[test]
fn the_board_comes_from_the_flag_the_environment_or_dot_env() {
    let folder = tempdir().unwrap();
    write_mirrored_board(&folder.path().join("mine.csv"));
    let moves = |flags: &[&str]| samurai(folder.path(), &[&["moves"], flags].concat());
    check_has(&run(&mut moves(&[]), "").out, "c1-c3 2 dragon");
    check_has(
        &run(&mut moves(&["--board", "mine.csv"]), "").out,
        "c1-c3 2 sun",
    );
    check_has(
        &run(moves(&[]).env("BOARD_FILE", "mine.csv"), "").out,
        "c1-c3 2 sun",
    );
    std::fs::write(
        folder.path().join(".env"),
        "\u{feff}BOARD_FILE=mine.csv\r\n",
    )
    .unwrap();
    check_has(&run(&mut moves(&[]), "").out, "c1-c3 2 sun");
}

#[test]
fn render_draws_the_samurai_the_arrow_and_the_dots_where_they_belong() {
    let folder = tempdir().unwrap();
    assert!(
        run(
            &mut samurai(folder.path(), &["render", "-o", "b.png", "c1-c4"]),
            ""
        )
        .succeeded
    );
    let png = std::fs::read(folder.path().join("b.png")).unwrap();
    assert!(png.len() <= 40_000);
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (800, 960));
    let at = |file: u32, rank: u32, up: u32| picture[(90 + 62 * file, 803 - 62 * rank - up)].0;
    let red = [0xe0, 0x35, 0x2b];
    let black = [0x14, 0x14, 0x1a];
    let ray = [0x8d, 0x8f, 0x99];
    let paper = [0xf7, 0xf0, 0xdf];
    assert_eq!(
        [at(0, 1, 22), at(2, 4, 22)],
        [red; 2],
        "samurai on a1 and c4"
    );
    assert_eq!(at(0, 11, 22), black, "a samurai on a11");
    assert_eq!(at(2, 2, 30), red, "Red's arrow between c2 and c3");
    assert_ne!(at(2, 2, 0), red, "the sword on c2 lies over the arrow");
    assert_eq!(
        [at(0, 8, 0), at(0, 6, 0)],
        [ray, paper],
        "a dot on a8, none on a6"
    );
}

#[test]
fn a_crowded_picture_with_long_names_stays_small() {
    let folder = tempdir().unwrap();
    let names = "[Red \"Maximilienne de Kerguelen\"]\n[Black \"Wolfgang Amadeus\"]";
    let moves = "i1-e5 c11-c6 k1-e1 a11-f11 e1-k7 f11-a11 k7-k3 a11-d11 a1-a4 k11-k9 e5-b5 \
                 i11-i9 c1-d1 i9-g9 k3-i1 k9-h6 a4-c4 g9-h9 c4-e2 h9-h7 d1-a4 d11-b11 i1-i2 \
                 h6-h4 e2-c4 h4-k7 a4-a2 h7-j7 b5-a5 c6-a4 a5-c3 b11-a10 c4-e2 j7-i7 i2-i3 \
                 i7-h8 c3-e5 k7-j6 e2-c2 a4-a5 e5-c5 h8-i7 i3-g1 i7-k7 c2-b1 k7-i7 g1-i3 i7-g9 \
                 c5-c2 a5-e5 b1-g1 j6-j10 i3-d8 j10-f6";
    std::fs::write(folder.path().join("game.txt"), format!("{names}\n{moves}")).unwrap();
    let arguments = ["render", "--game", "game.txt", "-o", "b.png"];
    assert!(run(&mut samurai(folder.path(), &arguments), "").succeeded);
    let png = std::fs::read(folder.path().join("b.png")).unwrap();
    assert!(png.len() <= 45_000, "{} bytes", png.len());
}

#[test]
fn best_prints_its_move_first_and_repeats_it_for_a_seed() {
    let winning = tool(&[
        "best",
        "--time-ms",
        "5000",
        "i1-i8",
        "a11-h4",
        "c1-i7",
        "k11-k5",
        "k1-d1",
    ]);
    assert!(winning.out.starts_with("i11-b4 "), "{}", winning.out);
    let seeded = || tool(&["best", "--nodes", "2000", "--seed", "7"]).out;
    assert_eq!(seeded(), seeded());
    check_has(
        &tool(&["moves"]).out,
        &tool(&["best", "--time-ms", "0"]).out,
    );
    check_fails(&["best", "a1-f6", "c1-g5", "k11-k7"], "the game is over");
}

#[test]
fn solve_prints_its_verdict_and_then_the_line() {
    assert_eq!(tool(&["solve", "a1-f6", "c1-g5", "k11-k7"]).out, "loss\n");
    assert_eq!(tool(&["solve", "--nodes", "100"]).out, "unknown\n");
    assert_eq!(tool(&["solve", "--board", "1"]).out, "draw\n");
    let game = ["i1-i8", "a11-h4", "c1-i7", "k11-k5", "k1-d1", "i11-b4"];
    assert!(
        tool(&[&["solve"], &game[..5]].concat())
            .out
            .starts_with("win ")
    );
    assert!(
        tool(&[&["solve"], &game[..]].concat())
            .out
            .starts_with("loss ")
    );
}

#[test]
fn a_proof_is_written_and_verified_and_a_hole_in_it_is_named() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("win.txt");
    let here = |args: &[&str]| run(&mut samurai(folder.path(), args), "");
    let solved = here(&["solve", "--threads", "2", "--proof", "win.txt", "c1-c8"]);
    assert!(solved.succeeded && solved.out.starts_with("win "));
    let verified = here(&["verify", "win.txt"]);
    assert!(verified.succeeded);
    check_has(
        &verified.out,
        "Black wins on the standard board, after c1-c8.",
    );

    let proof = std::fs::read_to_string(&file).unwrap();
    let unfinished = here(&["solve", "--nodes", "9", "--proof", "win.txt"]);
    assert!(!unfinished.succeeded && unfinished.out == "unknown\n");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), proof);

    std::fs::write(&file, proof.replace("\n2: ", "\n0: ")).unwrap();
    let holed = here(&["verify", "win.txt"]);
    assert!(!holed.succeeded);
    check_has(&holed.err, "the proof has a hole: at step 2, after ");

    std::fs::write(&file, "Samurai proofs to try").unwrap();
    check_has(&here(&["solve", "--proof", "win.txt"]).err, "would be lost");
    check_fails(&["solve", "--proof", "new/"], "not an ordinary file");
    check_fails(
        &["solve", "--proof", "no/such.txt"],
        "cannot write no/such.txt",
    );
}

#[test]
fn a_board_is_named_by_its_number_unless_a_file_has_that_name() {
    assert_eq!(tool(&["perft", "1", "--board", "1"]).out, "48\n");
    check_fails(&["moves", "--board", "0"], "there is no board 0");
    let folder = tempdir().unwrap();
    write_mirrored_board(&folder.path().join("1"));
    let mut perft = samurai(folder.path(), &["perft", "1", "--board", "1"]);
    assert_eq!(run(&mut perft, "").out, "74\n");
}

#[test]
fn a_deck_that_is_full_or_damaged_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("deck.txt");
    let shipped = include_str!("../../assets/boards.txt");
    for (deck, is_sound) in [(shipped, true), (&shipped[..500], false)] {
        std::fs::write(&file, deck).unwrap();
        let args = ["boards", "--resume", "deck.txt", "--count", "9"];
        let ran = run(&mut samurai(folder.path(), &args), "");
        assert_eq!(ran.succeeded, is_sound, "{}", ran.err);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), deck);
    }
}

#[test]
fn strategy_prints_a_row_for_each_habit_and_for_the_check() {
    let out = tool(&["strategy", "--games", "100"]).out;
    assert_eq!(out.matches("% ± ").count(), 13, "{out}");
    check_fails(&["strategy", "--games", "0"], "--games");
}

#[test]
fn the_shipped_puzzles_are_what_the_command_makes() {
    let made = tool(&["puzzles", "--count", "3"]).out;
    assert_eq!(made.lines().count(), 3);
    assert!(include_str!("../../assets/puzzles.txt").starts_with(&made));
}

#[test]
fn a_record_is_given_to_each_tool_and_a_bad_move_in_it_has_a_line() {
    let folder = tempdir().unwrap();
    let with = |record: &str, args: &[&str]| {
        std::fs::write(folder.path().join("game.txt"), record).unwrap();
        run(
            samurai(folder.path(), args).args(["--game", "game.txt"]),
            "",
        )
    };
    let record = "[Red \"Ann\"]\r\n\r\n1. a1-f6 5 anzen 2. c1-g5\r\n4 blank\r\n";
    assert_eq!(
        with(record, &["moves"]).out,
        tool(&["moves", "a1-f6", "c1-g5"]).out
    );
    assert_eq!(with(record, &["moves", "k11-k7"]).out, "");
    check_has(&with(record, &["solve"]).out, "win ");
    check_has(&with(record, &["best", "--nodes", "999"]).out, " sword");
    check_has(
        &with(&format!("{record}3. k11-k1"), &["moves"]).err,
        "game.txt: line 5, move 3: k11-k1 is 10 squares",
    );
    check_has(&with(&" ".repeat(1_000_001), &["moves"]).err, "over 1 MB");
}

/// Long diagonals change the most pixels.
#[test]
fn the_gif_of_sixty_long_moves_is_at_most_500_kb() {
    let folder = tempdir().unwrap();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/long-moves.txt");
    let mut command = samurai(
        folder.path(),
        &["render", "-o", "game.GIF", "--game", record],
    );
    assert!(run(&mut command, "").succeeded);
    let gif = std::fs::read(folder.path().join("game.GIF")).unwrap();
    assert!(
        gif.starts_with(b"GIF89a") && gif.len() <= 500_000,
        "{}",
        gif.len()
    );
}

#[test]
fn the_empty_board_is_large_white_and_has_no_samurai() {
    let folder = tempdir().unwrap();
    run(
        &mut samurai(folder.path(), &["render", "--empty", "-o", "b.png"]),
        "",
    );
    let picture = image::open(folder.path().join("b.png"))
        .unwrap()
        .into_rgb8();
    assert_eq!((picture.width(), picture[(0, 0)].0), (2400, [0xff; 3]));
    assert!(picture.pixels().all(|pixel| pixel.0 != [0xe0, 0x35, 0x2b]));
    check_fails(
        &["render", "--empty", "-o", "b.png", "c1-c3"],
        "cannot be used with",
    );
    check_fails(&["render", "--empty", "-o", "b.gif"], "nothing to animate");
    check_fails(&["render", "--empty", "-o", "b.pdf"], "a .png or a .gif");
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempdir().unwrap();
    let precious = folder.path().join("precious");
    std::fs::write(&precious, "1. c1-c3").unwrap();
    for command in ["render", "play"] {
        let to = |name| run(&mut samurai(folder.path(), &[command, "-o", name]), "");
        check_has(&to("precious").err, "is not a picture");
        assert!(to("board").succeeded && to("board").succeeded);
    }
    assert_eq!(std::fs::read(&precious).unwrap(), b"1. c1-c3");
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_does_not_fit_in_memory_is_refused() {
    for tool in ["best", "solve"] {
        let line =
            format!("ulimit -v 1000000; exec \"$0\" {tool} --nodes 999999999 --memory-mib 2000");
        let mut shell = std::process::Command::new("sh");
        let ran = run(shell.args(["-c", &line, env!("CARGO_BIN_EXE_samurai")]), "");
        check_has(&ran.err, "no room for a table of 2000 MiB");
    }
}

#[test]
fn a_long_perft_shows_progress() {
    let folder = tempdir().unwrap();
    let mut perft = samurai(folder.path(), &["perft", "12"]);
    let mut child = perft.stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    check_has(&first_line.unwrap().unwrap(), " sequences in ");
}
