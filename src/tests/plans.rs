//! Plans at their limits.

use fastrand::Rng;

use super::support::{Script, answer};
use crate::model::GameId;
use crate::rules::{Board, Game, Square};

/// A game that is still running, in which the sides take strict turns.
fn quiet_game(length: usize) -> Game {
    let mut game = Game::new(Board::standard());
    let mut rng = Rng::with_seed(3);
    while game.moves().len() < length {
        let quiet = game
            .legal_moves()
            .iter()
            .filter(|mv| mv.to != Square::ANZEN)
            .filter_map(|mv| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                (after.legal_moves().len() > 8).then_some(after)
            });
        game = rng.choice(Vec::from_iter(quiet)).unwrap();
    }
    game
}

fn explore(script: &mut Script, who: &str, game: &Game, length: usize) -> String {
    let line = Vec::from_iter(game.moves()[..length].iter().map(ToString::to_string));
    answer(script, &format!("{who}: /explore {}", line.join(" ")))
}

fn start() -> Script {
    let mut script = Script::new();
    script.act("ann: /challenge bob red");
    script.act("bob: [Accept]");
    script
}

#[test]
fn two_plans_of_thirty_moves_run_out_in_one_post() {
    let mut script = start();
    let game = quiet_game(80);
    assert!(explore(&mut script, "bob", &game, 80).contains("any longer"));
    explore(&mut script, "bob", &game, 32);
    assert!(answer(&mut script, "bob: [Save as a plan]").contains("this line has 32"));
    for who in ["ann", "bob"] {
        explore(&mut script, who, &game, 30);
        assert!(answer(&mut script, &format!("{who}: [Save as a plan]")).contains("Saved"));
    }
    let posts = script.world.delivered.len();
    let post = answer(&mut script, &format!("ann: /move {}", game.moves()[0]));
    assert_eq!(script.world.delivered.len(), posts + 1);
    assert_eq!(
        script.world.app.game(GameId(1)).unwrap().state.moves(),
        &game.moves()[..30]
    );
    assert!(
        game.moves()[..30]
            .iter()
            .all(|mv| post.contains(&mv.to_string())),
        "{post}"
    );
}

#[test]
fn a_player_has_at_most_thirty_plans_in_a_game() {
    let mut script = start();
    let start = Game::new(Board::standard());
    let openings = start
        .legal_moves()
        .iter()
        .filter(|mv| mv.to != Square::ANZEN);
    for (saved, opening) in openings.take(31).enumerate() {
        let mut game = start.clone();
        game.play(opening).unwrap();
        game.play(game.legal_moves().iter().next().unwrap())
            .unwrap();
        explore(&mut script, "bob", &game, 2);
        let text = answer(&mut script, "bob: [Save as a plan]");
        assert!(
            text.contains(if saved < 30 {
                "Saved"
            } else {
                "You can have 30"
            }),
            "{text}"
        );
    }
    assert!(answer(&mut script, "bob: [Remove all]").contains("**: 0"));
}
