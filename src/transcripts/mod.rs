//! Behaviour tests: the app and a real SQLite file, with no Discord.
//!
//! Each file in `tests/transcripts` is a conversation. Lines that start with `>` are acted out,
//! `~` the same in silence, and `#` are remarks; the indented lines are what must come back. Times are
//! counted from the start. After a change of wording, run the tests with `UPDATE_EXPECT=1` and read the difference.
//!
//! | Action | Meaning |
//! |---|---|
//! | `ann: /move 2 dragon` | a command, where `ann` last was |
//! | `ann fr #voice: /help` | with a French client, in another channel |
//! | `mod: /end` | `mod` is the one who may manage the server |
//! | `ann: [Accept]` | the newest button or menu entry whose label starts so |
//! | `ann: {moves:1.0}` | a control by its id, as on a post that has since been edited |
//! | `ann: /move 2 d…` | autocompletion |
//! | `! restart` | something that happens to the bot: see `Script::happen` |

mod departures;
mod discord_limits;
mod fixtures;
mod forgery;
mod limits;
mod mishaps;
mod names;
mod picker;
mod plans;
mod script;
mod simulation;
mod telling;
mod world;

use std::path::Path;

use script::Script;

fn check(name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let path = folder.join(name).with_extension("txt");
    let transcript = Script::new().perform(&std::fs::read_to_string(&path).unwrap());
    expect_test::expect_file![path].assert_eq(&transcript);
}

macro_rules! transcripts {
    ($($name:ident),+ $(,)?) => {$(
        #[test]
        fn $name() {
            check(stringify!($name));
        }
    )+};
}

transcripts!(
    whole_match,
    challenges,
    places,
    typed_moves,
    buttons,
    special_moves,
    many_games,
    resigning,
    leaderboard,
    french,
    delivery,
    clocks,
    timeouts,
    reminders,
    vacations,
    lost_threads,
    pestering,
    settings,
    draws,
    takebacks,
    ratings,
    moderators,
    computer,
    replays,
    puzzles,
    boards,
    lesson,
    rules,
    exploring,
    planning,
    sharing,
    privacy,
    removal,
    names,
    game_option,
    threads,
);
