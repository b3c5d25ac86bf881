//! Runs the transcripts.
//!
//! Each file in `tests/transcripts` is a conversation. Lines that start with `>` are acted out, `~`
//! the same in silence, and `#` are remarks; the indented lines are what must come back. Times are
//! counted from the start. After a change of wording, run the tests with `UPDATE_EXPECT=1` and read
//! the difference. `cargo test --lib transcripts::ladder` runs `ladder.txt` alone.
//!
//! | Action | Meaning |
//! |---|---|
//! | `ann: /move 2 dragon` | a command, where `ann` last was |
//! | `ann fr #voice: /help` | with a French client, in another channel |
//! | `mod: /end` | `mod` is the one who may manage the server |
//! | `muted: [Share]` | `muted` is the one who may not post |
//! | `ann: [Accept]` | the newest button or menu entry whose label starts so |
//! | `ann: {moves:1.0}` | a control by its id, as on a post that has since been edited |
//! | `ann: {ladder-challenge:@bob}` | the same, ending in somebody's id |
//! | `ann: /move 2 d…` | autocompletion |
//! | `! restart` | something that happens to the bot: see `Script::happen` |

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::support::Script;
use crate::model::Language;

/// Makes a test of each transcript, under its file's name.
macro_rules! transcripts {
    ($($name:ident),+ $(,)?) => {
        const NAMES: &[&str] = &[$(stringify!($name)),+];
        $(
            #[test]
            fn $name() {
                check(&file(stringify!($name)));
            }
        )+
    };
}

transcripts!(
    bans,
    boards,
    buttons,
    challenges,
    clocks,
    club,
    club_puzzle,
    coach,
    delivery,
    dms,
    draws,
    elsewhere,
    exploring,
    fair_play,
    french,
    game_option,
    home,
    home_channels,
    ladder,
    ladder_fairness,
    league_changes,
    moving_games,
    league_fairness,
    organisers,
    leaderboard,
    league,
    league_absence,
    league_organising,
    lesson,
    lost_threads,
    many_games,
    moderators,
    names,
    out_of_reach,
    pairing,
    pairing_changes,
    pestering,
    places,
    planning,
    practice,
    practice_progress,
    practice_typing,
    previews,
    privacy,
    puzzles,
    puzzle_level,
    course,
    review,
    mistakes,
    ratings,
    reminders,
    restores,
    removal,
    replays,
    resigning,
    round,
    rules,
    servers_board,
    settings,
    sharing,
    shut_out,
    special_moves,
    takebacks,
    threads,
    timeouts,
    together,
    together_mishaps,
    turns,
    typed_moves,
    unknown_controls,
    vacations,
    waiting_alerts,
    whole_match
);

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts")
}

fn file(name: &str) -> PathBuf {
    folder().join(format!("{name}.txt"))
}

/// The world checks every message and picture against its limits, so the conversation is had again
/// in each other language.
fn check(path: &Path) {
    let written = fs::read_to_string(path).unwrap();
    let mut script = Script::new();
    expect_test::expect_file![path].assert_eq(&script.perform(&written));
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        script.repeat_in(language).perform(&written);
    }
}

#[test]
fn every_file_is_listed() {
    let listed = BTreeSet::from_iter(NAMES.iter().map(|name| file(name)));
    for entry in fs::read_dir(folder()).unwrap() {
        let path = entry.unwrap().path();
        assert!(listed.contains(&path), "add {path:?} to `transcripts!`");
    }
}
