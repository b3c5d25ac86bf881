//! No clock runs against a player who has not been sent the position, and no wait is stretched.

use std::time::Duration;

use super::support::{Script, after, answer};
use crate::model::{GameId, HOUR, MINUTE, StoredGame};
use crate::rules::Colour;

fn game(script: &mut Script) -> StoredGame {
    script.world.app.game(GameId(1)).unwrap()
}

/// Time passes, and the courier does nothing.
fn wait_undelivered(script: &mut Script, seconds: u64) {
    script.world.wait(Duration::from_secs(seconds));
}

#[track_caller]
fn check_times_out_after(script: &mut Script, seconds: u64) {
    script.act(&format!("! wait {}s", seconds - 1));
    assert!(game(script).is_running());
    assert!(answer(script, "! wait 1s").contains("ran out of time"));
}

#[test]
fn the_time_that_a_board_waits_in_the_outbox_is_given_back() {
    for waited in [10, 47, 600] {
        let mut script = after("ann: /challenge bob red clock:1m; bob: [Accept]");
        script.ask("ann: /move c1-c3");
        wait_undelivered(&mut script, waited);
        script.world.deliver();
        let deadline = (script.world.now + MINUTE).0 / 1000;
        let board = &script.world.messages.last().unwrap().message.text;
        assert!(board.contains(&format!("<t:{deadline}:R>")), "{board}");
        check_times_out_after(&mut script, 60);
    }
}

#[test]
fn a_player_who_looks_or_moves_before_their_board_comes_has_lost_nothing() {
    let mut script = after("ann: /challenge bob red clock:1m; bob: [Accept]");
    script.ask("ann: /move c1-c3");
    wait_undelivered(&mut script, 30);
    script.ask("bob: /board");
    wait_undelivered(&mut script, 20);
    check_times_out_after(&mut script, 40);

    let mut script = after("ann: /challenge bob red clock:5m+1m; bob: [Accept]");
    script.ask("ann: /move c1-c3");
    wait_undelivered(&mut script, 100);
    script.ask("bob: /move a11-a9");
    assert_eq!(game(&mut script).clock.left[Colour::Black], 6 * MINUTE);
}

#[test]
fn a_notice_that_cannot_be_worded_is_dropped_and_costs_no_time() {
    for damage in [
        "UPDATE outbox SET notice = 'nonsense'",
        "UPDATE outbox SET notice = json_set(notice, '$.game[1].post.board.snapshot.moves', 'a1-a1')",
    ] {
        let mut script = after("ann: /challenge bob red clock:1m; bob: [Accept]");
        script.ask("ann: /move c1-c3");
        wait_undelivered(&mut script, 30);
        assert!(answer(&mut script, &format!("! sql {damage}")).contains("your turn"));
        check_times_out_after(&mut script, 60);
    }
}

#[test]
fn nobody_times_out_on_a_board_that_has_vanished_from_the_outbox() {
    let mut script = after("ann: /challenge bob red clock:1m; bob: [Accept]");
    script.ask("ann: /move c1-c3");
    script.act("! sql DELETE FROM outbox");
    script.act("! wait 1m with nothing sent");
    assert!(answer(&mut script, "! wait 1m with nothing sent").contains("your turn"));
    check_times_out_after(&mut script, 60);
}

#[test]
fn a_step_back_of_the_wall_clock_stretches_no_retry() {
    for restart in ["! wait 0s", "! restart"] {
        let mut script = after("ann: /challenge bob red clock:1m; bob: [Accept]; ! fail Passing");
        script.act("ann: /move c1-c3");
        script.act("! wall clock steps back 1h");
        script.act(restart);
        script.act("! wait 1s");
        assert!(game(&mut script).current_post().is_some(), "{restart}");
    }
}

#[test]
fn a_step_back_of_the_wall_clock_stretches_no_ration_or_cooldown() {
    let mut script = after("ann: /challenge bob; bob: [Decline]");
    for _ in 0..3 {
        script.act("cat: /challenge dan");
        script.act("dan: [Accept]");
    }
    (0..6).for_each(|_| script.act("ann: /privacy export"));
    script.act("! wall clock steps back 5h");
    assert!(answer(&mut script, "ann: /privacy export").contains("You can ask again"));
    let allowed_at = (script.world.now + HOUR).0 / 1000;
    assert!(answer(&mut script, "ann: /challenge bob").contains(&format!("<t:{allowed_at}:R>")));

    script.act("! wait 30s");
    assert!(answer(&mut script, "ann: /privacy export").contains("This is what"));
    script.act("! wait 1h");
    script.act("! restart");
    assert!(answer(&mut script, "ann: /challenge bob").contains("challenges you"));
    script.act("! wait 23h");
    script.act("cat: /challenge dan");
    assert!(answer(&mut script, "dan: [Accept]").contains("Rated"));
}

#[test]
fn a_takeback_puts_both_clocks_back_and_keeps_gifts() {
    let mut script = after("ann: /challenge bob red clock:3d+1d rated:false; bob: [Accept]");
    for round in 1..=3 {
        for action in [
            "! wait 5h",
            "ann: /move c1-c3",
            "! wait 7h",
            "ann: /moretime 1h",
            "bob: /move a11-a9",
            "! wait 2h",
            "ann: /takeback",
            "bob: [Accept]",
        ] {
            script.act(action);
        }
        let left = game(&mut script).clock.left;
        assert_eq!(
            [left[Colour::Red], left[Colour::Black]],
            [72 * HOUR, (72 + round) * HOUR]
        );
    }
}

#[test]
fn an_outage_has_posted_deadlines_put_right_once_and_a_blip_only_on_short_clocks() {
    let mut script = after(
        "ann: /challenge bob red clock:2d; bob: [Accept]; cat: /challenge dan red clock:5m; dan: [Accept]",
    );
    let mut edits_after = |event| {
        script.world.events.clear();
        script.act(event);
        script.act("! wait 0s");
        script.world.events.len()
    };
    assert_eq!(edits_after("! outage 20s"), 1);
    assert_eq!(edits_after("! restart after 6h"), 2);
    assert_eq!(edits_after("! restart"), 0);
    let deadline = (script.world.now + 48 * HOUR).0 / 1000;
    let (post, _) = game(&mut script).last_post.unwrap();
    let board = &script.world.posted(post.message).message.text;
    assert!(board.contains(&format!("<t:{deadline}:R>")), "{board}");
}

#[test]
fn only_three_gifts_a_turn_are_posted_and_all_are_given() {
    let mut script = after("ann: /challenge bob red clock:1h; bob: [Accept]");
    let gifts_posted = |script: &Script| {
        let public = script
            .world
            .messages
            .iter()
            .filter(|posted| posted.viewer.is_none());
        public
            .filter(|posted| posted.message.text.contains("gave"))
            .count()
    };
    (0..20).for_each(|_| script.act("bob: /moretime 1m"));
    assert_eq!(gifts_posted(&script), 3);
    assert_eq!(game(&mut script).clock.left[Colour::Red], 80 * MINUTE);
    script.act("ann: /move c1-c3");
    script.act("ann: /moretime 1m");
    assert_eq!(gifts_posted(&script), 4);
}
