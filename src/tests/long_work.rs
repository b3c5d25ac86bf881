//! Long work goes in batches, survives a kill between any two, and shows nothing half done.

use std::time::Duration;

use super::support::{Script, after, answer, person};
use crate::app::protocol::command::Command;
use crate::app::protocol::{Action, Control, Reply, Source};
use crate::model::{ChannelId, GameId, HOUR, Language, Presence, ServerId};
use crate::store::testing::{dump, tamper, while_locked};

const PEOPLE: [&str; 6] = ["ann", "bob", "cat", "dan", "eve", "fay"];

/// Copies each game, with its challenge, moves and result, `times` times over.
fn multiply(script: &Script, times: u32) {
    let database = script.world.database();
    let games = dump(&database)["games"].len();
    let mut sql = String::from("BEGIN;");
    for (table, shifted) in [
        ("challenges", &["id"][..]),
        ("games", &["id", "challenge_id"]),
        ("moves", &["game_id"]),
        ("results", &["id", "game_id"]),
    ] {
        let shift = Vec::from_iter(
            shifted
                .iter()
                .map(|column| format!("{column} = {column} + {games}")),
        );
        let copy = format!(
            "UPDATE copies SET {}; INSERT INTO {table} SELECT * FROM copies;",
            shift.join(", ")
        );
        sql += &format!("CREATE TEMP TABLE copies AS SELECT * FROM {table};");
        sql += &copy.repeat(times as usize - 1);
        sql += "DROP TABLE copies;";
    }
    tamper(&database, &(sql + "COMMIT"));
}

/// 900 rated results among six people.
fn many_results() -> Script {
    let mut script = Script::new();
    for (index, red) in PEOPLE.into_iter().enumerate() {
        let black = PEOPLE[(index + 1) % PEOPLE.len()];
        let loser = if index % 3 == 0 { red } else { black };
        script.act(&format!("{red}: /challenge {black} red"));
        script.act(&format!("{black}: [Accept]"));
        script.act(&format!("{loser}: /resign"));
        script.act(&format!("{loser}: [Resign]"));
    }
    multiply(&script, 150);
    script
}

/// A hundred games in which Black has an hour, and one more between other people.
fn many_running_games() -> Script {
    let mut script = after("ann: /challenge bob red clock:1h; bob: [Accept]; ann: /move c1-c3");
    multiply(&script, 100);
    for action in [
        "cat: /challenge dan red clock:1h",
        "dan: [Accept]",
        "cat: /move c1-c3",
    ] {
        script.act(action);
    }
    script
}

/// Kills the bot after every batch, and calls `look` in between. Returns the number of batches.
fn batch_by_batch(script: &mut Script, mut look: impl FnMut(&mut Script)) -> usize {
    let mut batches = 0;
    while script.world.app.do_batch(script.world.now) {
        batches += 1;
        script.world.restart(Duration::ZERO);
        look(script);
    }
    batches
}

fn said(script: &mut Script, action: &str) -> String {
    script.ask(action);
    script.world.messages.last().unwrap().message.markdown()
}

fn ratings_as_seen(script: &mut Script) -> String {
    ["/leaderboard", "/profile", "/board game:900"]
        .map(|command| said(script, &format!("ann: {command}")))
        .join("\n")
}

#[test]
fn nobody_sees_half_corrected_ratings() {
    let mut script = many_results();
    script.act("mod: /annul game:1");
    script.act("mod: [Confirm]");
    let before = ratings_as_seen(&mut script);
    script.act("mod: /annul game:894");
    assert!(said(&mut script, "mod: [Confirm]").contains("In a moment"));
    let mut seen = vec![ratings_as_seen(&mut script)];
    let batches = batch_by_batch(&mut script, |script| seen.push(ratings_as_seen(script)));
    seen.dedup();
    assert!(
        batches >= 2 && seen.len() == 2 && seen[0] == before,
        "{seen:#?}"
    );
    assert!(answer(&mut script, "! wait 1s").contains("**annulled** game 894"));
}

#[test]
fn annulling_all_of_a_players_wins_is_done_in_batches() {
    let mut script = many_results();
    // This works the ratings of the copied results out properly.
    script.act("mod: /annul game:1");
    script.act("mod: [Confirm]");
    let banned = PEOPLE[2];
    script.act(&format!("mod: /ban {banned}"));
    assert!(said(&mut script, "mod: [Ban, and annul]").contains("In a moment"));
    assert!(batch_by_batch(&mut script, |_| ()) >= 2);
    let profile = said(&mut script, &format!("ann: /profile {banned}"));
    for line in ["As Red: 0 won", "As Black: 0 won, 150 lost"] {
        assert!(profile.contains(line), "{profile}");
    }
}

#[test]
fn corrections_show_while_they_are_copied_and_a_game_may_end_meanwhile() {
    let run = |ends_meanwhile: bool| {
        let mut script = many_results();
        let mut actions = [
            "mod: /annul game:1",
            "mod: [Confirm]",
            "bob: /resign",
            "bob: [Resign]",
        ];
        script.act("ann: /challenge bob red");
        script.act("bob: [Accept]");
        script.act("! sql UPDATE games SET stakes = 'rated'");
        if !ends_meanwhile {
            actions.rotate_left(2);
        }
        actions.into_iter().for_each(|action| script.ask(action));
        let mut seen = Vec::new();
        let batches = batch_by_batch(&mut script, |script| seen.push(ratings_as_seen(script)));
        seen.dedup();
        assert!(batches >= 4 && seen.len() == 2, "{batches}: {seen:#?}");
        let tables = dump(&script.world.database());
        assert!(tables["corrected_results"].is_empty() && tables["corrected_standings"].is_empty());
        (seen.pop(), tables["results"].clone())
    };
    assert_eq!(run(true), run(false));
}

#[test]
fn a_player_with_many_games_is_deleted_in_batches() {
    let mut script = many_results();
    script.act("ann: /privacy delete");
    script.ask("ann: [Delete for good]");
    assert!(said(&mut script, "ann: /games").contains("still deleting"));
    let batches = batch_by_batch(&mut script, |script| {
        assert!(said(script, "bob: /profile").contains("rating"));
    });
    assert!(batches >= 5);
    let tables = dump(&script.world.database());
    let id = person("ann").id.to_string();
    assert!(!format!("{tables:?}").contains(&id));
    assert_eq!(tables["players"].len(), PEOPLE.len());
    assert!(said(&mut script, "ann: /games").contains("no game running"));
}

#[test]
fn a_large_export_is_made_apart_from_the_app() {
    let mut script = many_results();
    let export = Action::Press(Control::Export.into(), Source::Private);
    let reply = script
        .world
        .handle((person("ann"), Language::ENGLISH), ChannelId(0), export);
    let Reply::Later(task) = reply else {
        panic!("{reply:?}");
    };
    let file = crate::app::tasks::run(&task).message.files.remove(0);
    let data: serde_json::Value = serde_json::from_slice(&file.bytes).unwrap();
    assert_eq!(data["games"].as_array().unwrap().len(), 300);
}

#[test]
fn a_large_server_is_deleted_in_batches_even_if_it_invites_the_bot_back_meanwhile() {
    let mut script = many_results();
    script.act("! server becomes Removed");
    script.act("! skip 30d");
    assert!(said(&mut script, "ann: /leaderboard").contains("I am deleting the data"));
    assert!(batch_by_batch(&mut script, |_| {}) >= 10);
    let tables = dump(&script.world.database());
    for table in [
        "servers",
        "games",
        "challenges",
        "results",
        "standings",
        "players",
    ] {
        assert!(tables[table].is_empty(), "{table}");
    }
    assert!(answer(&mut script, "ann: /challenge bob").contains("challenges you"));
}

#[test]
fn behind_a_backlog_of_timeouts_a_late_move_is_still_late() {
    let mut script = many_running_games();
    script.act("! wait 49m");
    script.act("! skip 12m");
    assert!(said(&mut script, "dan: /move a11-a9").contains("has run out"));
    let running = |script: &Script| {
        let games = &dump(&script.world.database())["games"];
        games.iter().filter(|game| game["ending"].is_null()).count()
    };
    assert!(running(&script) > 100);
    script.world.deliver();
    assert_eq!(running(&script), 0);
}

#[test]
fn the_last_game_of_a_large_server_loses_no_time_while_the_others_are_stopped_and_reposted() {
    let mut script = many_running_games();
    let note = |script: &mut Script, presence| {
        let world = &mut script.world;
        world
            .app
            .note_presence(ServerId(1), presence, world.now)
            .unwrap();
        world.now = world.now + Duration::from_secs(20);
        assert!(batch_by_batch(script, |_| {}) >= 2);
    };
    note(&mut script, Presence::Removed);
    note(&mut script, Presence::Present);
    script.world.wait(HOUR / 2);
    let game = script.world.app.game(GameId(101)).unwrap();
    assert_eq!(
        (game.deadline(), game.clock.left[game.mover()]),
        (None, HOUR)
    );
    script.world.deliver();
    assert!(
        script
            .world
            .app
            .game(GameId(101))
            .unwrap()
            .deadline()
            .is_some()
    );
}

#[test]
fn an_outage_that_ends_before_every_clock_is_stopped_costs_nobody_time() {
    let mut script = many_running_games();
    let world = &mut script.world;
    for presence in [Presence::Unavailable, Presence::Present] {
        let now = world.now;
        world.app.note_presence(ServerId(1), presence, now).unwrap();
        world.now = now + Duration::from_secs(40);
    }
    world.finish_long_work();
    let [first, last] = [1, 101].map(|id| world.app.game(GameId(id)).unwrap().deadline());
    assert!(first.is_some() && last >= first, "{first:?}, {last:?}");
}

#[test]
fn requests_that_share_a_commit_succeed_and_fail_by_themselves() {
    let mut script = after("ann: /challenge bob red; bob: [Accept]");
    let world = &mut script.world;
    let mv = |text: &str| Command::Move {
        announcement: text.to_owned(),
        game: None,
    };
    let board = Command::Board {
        game: None,
        as_text: true,
    };
    let requests = [
        ("ann", mv("c1-c3")),
        ("ann", mv("a1-a2")),
        ("bob", mv("a11-a9")),
        ("ann", board),
    ]
    .map(|(name, command)| {
        world.request(
            (person(name), Language::ENGLISH),
            ChannelId(0),
            Action::Command(command),
        )
    });
    let database = world.database();
    let mut check = |expected: [&str; 4]| {
        for (reply, expected) in world
            .app
            .handle_all(&requests, world.now)
            .iter()
            .zip(expected)
        {
            assert!(format!("{reply:?}").contains(expected), "{reply:?}");
        }
    };
    while_locked(&database, || {
        check(["can't save", "can't save", "t your turn", "opening is free"])
    });
    check(["You played", "t your turn", "You played", "a11-a9"]);
    assert_eq!(dump(&database)["moves"].len(), 2);
}
