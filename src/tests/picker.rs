//! Walks every path through the Move button's menus, in seeded random games.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::support::{Script, World, name_of};
use crate::app::protocol::{Control, Row, Stage};
use crate::model::{GameId, Language, MessageId, StoredGame};
use crate::rules::Move;

/// The moves that can be confirmed, and the most entries that one step offered.
fn reachable(world: &mut World, game: &StoredGame, language: Language) -> (BTreeSet<Move>, usize) {
    let player = &game.players[game.state.position().turn()];
    let mut on = game.current_post().unwrap().message;
    let private = MessageId(world.messages.len() as u64);
    let mut moves = BTreeSet::new();
    let mut widest = 0;
    let mut to_press = vec![Control::Moves(Stage::Game(game.current_revision()))];
    while let Some(control) = to_press.pop() {
        let action = world.press(control, on);
        world.act(
            (player.clone(), language),
            game.venue.channel,
            action,
            Some(on),
        );
        on = private;
        let waiting = to_press.len();
        for row in &world.posted(private).message.rows {
            for button in row.buttons() {
                match (row, &button.control) {
                    (Row::Menu { .. }, control) => to_press.push(control.clone()),
                    (_, Control::Play(_, mv)) => drop(moves.insert(*mv)),
                    _ => {}
                }
            }
        }
        widest = widest.max(to_press.len() - waiting);
    }
    assert_eq!(
        world.messages.len() as u64,
        private.0 + 1,
        "every step edits one message"
    );
    (moves, widest)
}

#[test]
fn every_legal_move_is_reachable_and_every_message_fits() {
    let mut rng = Rng::with_seed(7);
    let mut script = Script::new();
    let mut widest = 0;
    for (id, language) in (1..=4).zip(Language::ALL.into_iter().cycle()) {
        script.act("ann #general: /challenge bob red");
        script.act("bob: [Accept]");
        // From the centre, one samurai has more destinations than a menu holds.
        script.act("ann: /move a1-f6");
        while let game = script.world.app.game(GameId(id)).unwrap()
            && game.is_running()
            && game.state.moves().len() < 12
        {
            let (moves, width) = reachable(&mut script.world, &game, language);
            assert_eq!(moves, game.state.legal_moves().iter().collect());
            widest = widest.max(width);
            let player = name_of(game.to_move());
            let mv = rng.choice(moves).unwrap();
            script.act(&format!("{player} fr #game-{id}: /board text"));
            script.act(&format!("{player}: /move {mv}"));
        }
        script.act(&format!("bob #game-{id}: /resign"));
        if script.world.app.game(GameId(id)).unwrap().is_running() {
            script.act("bob: [Resign]");
        }
    }
    assert!(widest > 25, "no step needed a second menu");
}
