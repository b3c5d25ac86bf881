//! One damaged game costs that game alone.

use super::support::{Script, after, answer};
use crate::model::GameId;

const DAMAGE: [&str; 8] = [
    "UPDATE moves SET move = 'a1-a1' WHERE game_id = 1",
    "UPDATE moves SET move = 'nonsense', number = 5 WHERE game_id = 1",
    "UPDATE games SET clock = 'soon' WHERE id = 1",
    "UPDATE games SET stakes = 'high' WHERE id = 1",
    "UPDATE games SET revision = -1 WHERE id = 1",
    "UPDATE games SET language = 'xx' WHERE id = 1",
    "UPDATE games SET origin = 'league' WHERE id = 1",
    "UPDATE boards SET layout = 'nonsense' WHERE id = 1",
];

/// Ann is to move in game 2, and Bob in game 1, which is damaged.
fn damaged(sql: &str) -> Script {
    after(&format!(
        "ann: /challenge bob red clock:2d board:25; bob: [Accept]; ann: /move b1-b2; \
         ann: /challenge cat red clock:9d; cat: [Accept]; ! sql {sql}"
    ))
}

#[test]
fn its_players_go_on_with_their_other_games() {
    for sql in DAMAGE {
        let mut script = damaged(sql);
        assert!(
            answer(&mut script, "bob: /board").contains("game 1 is damaged"),
            "{sql}"
        );
        for (action, expected) in [
            ("ann: /games", "2 running"),
            ("ann: /vacation 1", "vacation"),
            ("ann: /move c1-c3", "played"),
            ("ann: /privacy export", "This is what"),
            ("ann: /privacy delete", "2 running games"),
        ] {
            assert!(
                answer(&mut script, action).contains(expected),
                "{sql}: {action}"
            );
        }
        script.ask("ann: [Delete for good]");
        script.world.deliver();
        assert!(
            answer(&mut script, "bob: /profile").contains("won against"),
            "{sql}"
        );
        assert_eq!(script.world.faults.len(), 1, "{sql}");
    }
}

#[test]
fn a_moderator_can_end_it_and_annul_it() {
    for sql in DAMAGE {
        let mut script = damaged(sql);
        script.act("mod: /end draw game:1");
        let last_post = answer(&mut script, "mod: [Confirm]");
        assert!(
            last_post.contains("a moderator's decision"),
            "{sql}: {last_post}"
        );
        // Ending the game writes its revision anew.
        assert_eq!(
            last_post.contains("record is damaged"),
            !sql.contains("revision")
        );
        assert!(answer(&mut script, "bob: /games").contains("no game running"));
        script.act("mod: /annul game:1");
        assert!(
            answer(&mut script, "mod: [Confirm]").contains("annulled"),
            "{sql}"
        );
        assert!(script.world.faults.is_empty(), "{sql}");
    }
}

#[test]
fn nobody_loses_it_on_time_and_it_goes_on_once_it_is_mended() {
    let mut script = damaged(DAMAGE[0]);
    script.act("! wait 5d");
    script.act("! sql UPDATE moves SET move = 'b1-b2' WHERE game_id = 1");
    assert!(answer(&mut script, "! wait 1d with nothing sent").contains("your turn"));
    script.act("! wait 47h");
    assert!(script.world.app.game(GameId(1)).unwrap().is_running());
}

#[test]
fn a_damaged_offer_does_not_keep_a_game_from_ending() {
    let mut script = after(
        "ann: /challenge bob red; bob: [Accept]; ann: /move c1-c3; ann: /draw; \
         ! sql UPDATE offers SET kind = 'nonsense'",
    );
    script.act("bob: /resign");
    script.ask("bob: [Resign]");
    assert!(!script.world.app.game(GameId(1)).unwrap().is_running());
}
