//! The order in which notices leave.

use std::time::Duration;

use super::support::Script;
use crate::model::{Presence, ServerId};

const PAIRS: [(&str, &str); 4] = [
    ("ann", "bob"),
    ("cat", "dan"),
    ("eve", "fay"),
    ("gus", "hal"),
];

/// Games 1 to 4 are on one server, and games 5 and 6 on another.
fn two_servers() -> Script {
    let mut script = Script::new();
    let places = ["#general"; 4].into_iter().chain(["#paris"; 2]);
    for ((red, black), place) in PAIRS.into_iter().cycle().zip(places) {
        script.act(&format!("{red} {place}: /challenge {black} red"));
        script.act(&format!("{black}: [Accept]"));
    }
    script
}

/// The game of each notice that goes, with `*` after it if it is tidying.
fn order(script: &mut Script) -> String {
    let world = &mut script.world;
    let mut order = Vec::new();
    while let Some((queued, receipt)) = world.send_next() {
        let mark = if queued.notice.is_tidying() { "*" } else { "" };
        order.push(format!("{}{mark}", queued.notice.game().unwrap()));
        world.app.settle(&queued, &receipt, world.now).unwrap();
    }
    order.join(" ")
}

#[test]
fn servers_take_turns() {
    let mut script = two_servers();
    for (red, _) in PAIRS {
        script.ask(&format!("{red} #general: /move c1-c3"));
    }
    script.ask("ann #paris: /move c1-c3");
    script.ask("cat #paris: /move c1-c3");
    assert_eq!(order(&mut script), "1 5 2 6 3 4 5* 1* 6* 2* 3* 4*");
}

#[test]
fn a_live_move_goes_before_reposts_and_takes_its_games_earlier_posts_along() {
    let mut script = two_servers();
    for presence in [Presence::Removed, Presence::Present] {
        let world = &mut script.world;
        world
            .app
            .note_presence(ServerId(1), presence, world.now)
            .unwrap();
    }
    script.ask("gus #general: /move c1-c3");
    script.ask("ann #paris: /move c1-c3");
    assert!(order(&mut script).starts_with("4 5 4 1 2 3 "));
}

#[test]
fn one_servers_moves_do_not_hold_up_anothers_timeout() {
    let mut script = two_servers();
    for action in [
        "eve #paris: /challenge fay red clock:1m",
        "fay: [Accept]",
        "eve #paris: /move c1-c3",
    ] {
        script.act(action);
    }
    script.world.wait(Duration::from_secs(61));
    for (red, _) in PAIRS {
        script.ask(&format!("{red} #general: /move c1-c3"));
    }
    let order = order(&mut script);
    assert!(order.split(' ').take(2).any(|game| game == "7"), "{order}");
}
