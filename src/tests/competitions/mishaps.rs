//! What a season or the ladder does when something rare goes wrong.

use crate::tests::support::{after, answer};

#[test]
fn a_ladder_game_keeps_its_player_from_being_idle_even_if_the_other_leaves() {
    let mut script = after(
        "ann: /challenge; ann: {join-ladder}; bob: {join-ladder}; ! wait 30d+29d; \
         bob: {ladder-challenge:@ann}; ann: {leave-ladder}; ! wait 2d",
    );
    assert!(answer(&mut script, "bob: /ladder").contains("**1.** bob"));
}

#[test]
fn a_ruling_on_a_game_that_no_longer_counts_says_so() {
    let mut script = after(
        "mod: /league open; ann: [Join]; bob: [Join]; cat: [Join]; mod: /league start; ann: {quit-league:1}",
    );
    let says_so =
        |id| answer(&mut script, &format!("mod: /end red game:{id}")).contains("no table");
    assert_eq!((1..=6).map(says_so).filter(|&it| it).count(), 4);
}
