//! Panics, a database that cannot be written, and people who ask too much.

use std::time::Duration;

use super::support::{Script, answer};
use crate::app::protocol::Failure;
use crate::model::GameId;
use crate::store::testing::while_locked;

fn two_games() -> Script {
    let mut script = Script::new();
    for action in [
        "ann: /challenge bob red clock:1h",
        "bob: [Accept]",
        "cat: /challenge dan red clock:2h",
        "dan: [Accept]",
    ] {
        script.act(action);
    }
    script
}

/// Only a build that checks for overflow can be made to panic.
#[cfg(debug_assertions)]
#[test]
fn a_panic_costs_only_its_request() {
    let mut script = two_games();
    script.act("! sql UPDATE games SET revision = 4294967295 WHERE id = 1");
    script.act("ann: /move c1-c3");
    assert!(matches!(
        script.world.faults[..],
        [crate::app::Fault::Panic(_)]
    ));
    assert!(answer(&mut script, "cat: /move c1-c3").contains("played **2 dragon"));
}

#[test]
fn no_clock_runs_while_no_move_can_be_saved() {
    let mut script = two_games();
    script.world.expects_faults = true;
    while_locked(&script.world.database(), || {
        script.ask("ann: /move c1-c3");
        assert!(matches!(&script.world.faults[..], [fault] if fault.is_unwritable()));
        for _ in 0..2 {
            script.world.confirm_connection();
            script.act("! skip 1h");
        }
    });
    script.act("! wait 1s");
    script.world.confirm_connection();
    assert!(answer(&mut script, "! wait 59m").contains("a reminder"));
    assert!(answer(&mut script, "! wait 1m").contains("time ran out"));
}

#[test]
fn a_reminder_that_has_gone_stale_in_a_backlog_is_dropped() {
    let mut script = two_games();
    script.act("! #game-1 is down");
    script.act("! wait 50m");
    script.act("ann: /move c1-c3");
    script.act("! #game-1 is open");
    assert!(answer(&mut script, "! wait 1m").contains("played **2 dragon"));
    assert!(
        script
            .world
            .messages
            .iter()
            .all(|posted| !posted.message.text.contains("reminder"))
    );
}

#[test]
fn a_clock_waits_for_a_board_that_is_held_up_by_a_rate_limit() {
    let mut script = two_games();
    script
        .world
        .failures
        .push_back(Failure::Limited(Duration::from_secs(2 * 3600)));
    script.act("ann: /move c1-c3");
    script.act("! wait 119m");
    assert!(script.world.app.game(GameId(1)).unwrap().is_running());
    script.act("! wait 1m");
    assert!(
        script
            .world
            .app
            .game(GameId(1))
            .unwrap()
            .current_post()
            .is_some()
    );
}

#[test]
fn nobody_times_out_on_a_board_that_waits_behind_another_post() {
    let mut script = two_games();
    for action in [
        "! limit 3h",
        "ann: /draw",
        "ann: /move c1-c3",
        "! wait 2h",
        "! wait 1h",
    ] {
        script.act(action);
    }
    assert!(answer(&mut script, "bob: /move a11-a9").contains("played **2 bird"));
}

#[test]
fn costly_commands_are_limited_for_each_person_and_moves_never() {
    let mut script = two_games();
    for _ in 0..3 {
        assert!(answer(&mut script, "ann: /replay gif game:2000").contains("can't find"));
        assert!(answer(&mut script, "ann: /replay gif").contains("Save the GIF"));
        assert!(answer(&mut script, "ann: /privacy export").contains("This is what"));
    }
    assert!(answer(&mut script, "ann: /replay gif").contains("You can ask again"));
    assert!(answer(&mut script, "ann: /move c1-c3").contains("played"));
    assert!(answer(&mut script, "bob: /replay gif").contains("Save the GIF"));
    script.act("! wait 30s");
    assert!(answer(&mut script, "ann: /replay gif").contains("Save the GIF"));
    assert!(answer(&mut script, "ann: /replay gif").contains("You can ask again"));
}
