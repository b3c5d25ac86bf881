//! The coach in the server's game.

use super::SERVER;
use crate::engine::blunders;
use crate::store::Store;
use crate::tests::support::{after, answer};

#[test]
fn the_coach_warns_a_voter_and_overrules_nobody() {
    let mut script = after("mod #lounge: /panel; ann #lounge: [Play together]");
    let mut store = Store::open(&script.world.database()).unwrap();
    let (game, blunder) = loop {
        let running = store.transact(|tx| tx.running_vote_game(SERVER));
        let game = script.world.app.game(running.unwrap().unwrap()).unwrap();
        let loses = |&mv: &_| blunders::refutation(&game.state, mv).is_some();
        match game.state.legal_moves().iter().find(loses) {
            Some(mv) if blunders::has_a_safe_move(&game.state) => break (game, mv),
            _ => ["! ann votes well", "! wait 12h", "ann: {together}"].map(|it| script.act(it)),
        };
    };
    let warning = answer(
        &mut script,
        &format!("bob #lounge: /move {blunder} game:{}", game.id),
    );
    assert!(warning.contains("loses at once"), "{warning}");
    assert_eq!(script.world.app.game(game.id).unwrap().voting.voters, 0);

    script.act("bob: [Vote anyway]");
    script.act("! wait 12h");
    let moves = script
        .world
        .app
        .game(game.id)
        .unwrap()
        .state
        .moves()
        .to_vec();
    assert_eq!(moves[game.state.moves().len()], blunder);
}
