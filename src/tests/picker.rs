//! Walks every path from a post to a confirmed move, in seeded random games, and counts the taps.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::support::{Script, World, name_of};
use crate::app::protocol::{Action, Button, Control, Drawing, Message, Row, Source};
use crate::model::{GameId, Language, StoredGame};
use crate::rules::{Announcement, Colour, Demand, Move};

/// The fewest taps in which each move can be confirmed from `message`. A menu takes two.
fn taps(
    world: &mut World,
    game: &StoredGame,
    language: Language,
    message: &Message,
) -> BTreeMap<Move, usize> {
    let player = game.player(game.mover());
    let mut moves = BTreeMap::new();
    let mut to_read = vec![(message.clone(), 0)];
    while let Some((message, so_far)) = to_read.pop() {
        for row in &message.rows {
            let cost = so_far + if let Row::Menu { .. } = row { 2 } else { 1 };
            let upright = row.buttons().iter().filter(|button| !button.is_flipped);
            for Button { control, label, .. } in upright {
                match *control {
                    Control::Play(_, mv) => {
                        check_preview(game, mv, &message);
                        let fewest = moves.entry(mv).or_insert(cost);
                        *fewest = cost.min(*fewest);
                    }
                    Control::Preview(..) | Control::MovesFrom(..) => {
                        if let Control::Preview(_, mv) = *control {
                            let read: Announcement = label.parse().unwrap();
                            assert_eq!(read.resolve(&game.state), Ok(vec![mv]), "{label}");
                        }
                        let press = Action::Press(control.clone().into(), Source::Private);
                        let next =
                            world.peek((player.clone(), language), game.venue.channel, press);
                        to_read.push((next, cost));
                    }
                    _ => {}
                }
            }
        }
    }
    moves
}

/// It shows the position after the move, with the replies, and the way up that the post has.
fn check_preview(game: &StoredGame, mv: Move, preview: &Message) {
    let mut after = game.state.clone();
    after.play(mv).unwrap();
    let Drawing::Board(scene) = &preview.picture.as_ref().unwrap().drawing else {
        panic!("{preview:?}");
    };
    assert_eq!(
        (scene.position, scene.bottom),
        (*after.position(), Colour::Red)
    );
    assert_eq!(scene.rays, Vec::from_iter(after.legal_moves().iter()));
}

#[test]
fn every_legal_move_is_three_taps_away_and_every_message_fits() {
    let mut rng = Rng::with_seed(7);
    let mut script = Script::new();
    let mut seen = BTreeMap::<usize, usize>::new();
    for (id, language) in (1..=4).zip(Language::all().cycle()) {
        script.act("ann #general: /challenge bob red");
        script.act("bob: [Accept]");
        // From the centre, one samurai has more destinations than a menu holds.
        script.act("ann: /move a1-f6");
        while let game = script.world.app.game(GameId(id)).unwrap()
            && game.is_running()
            && game.state.moves().len() < 14
        {
            let player = name_of(game.to_move());
            let mut starts = vec![
                script
                    .world
                    .posted(game.current_post().unwrap().message)
                    .message
                    .clone(),
            ];
            for way in ["{next}", "/board", "/board text"] {
                script.act(&format!("{player} fr #game-{id}: {way}"));
                starts.push(script.world.messages.last().unwrap().message.clone());
            }
            let legal = game.state.legal_moves();
            let is_free = game.state.position().demand() == Demand::Free;
            let moves = taps(&mut script.world, &game, language, &starts[0]);
            assert_eq!(moves.len(), legal.len());
            for &count in moves.values() {
                assert!(count == 2 || legal.len() > 5 && (count == 3 || is_free));
                *seen.entry(count).or_default() += 1;
            }
            for start in &starts[1..] {
                assert_eq!(move_controls(start), move_controls(&starts[0]));
            }
            let mv = rng.choice(moves.keys()).unwrap();
            script.act(&format!("{player}: /move {mv}"));
        }
        script.act(&format!("bob #game-{id}: /resign"));
        if script.world.app.game(GameId(id)).unwrap().is_running() {
            script.act("bob: [Resign]");
        }
    }
    assert_eq!(Vec::from_iter(seen.into_keys()), [2, 3, 5]);
}

fn move_controls(message: &Message) -> Vec<&Control> {
    let controls = message
        .rows
        .iter()
        .flat_map(Row::buttons)
        .map(|button| &button.control);
    controls
        .filter(|control| matches!(control, Control::Preview(..) | Control::MovesFrom(..)))
        .collect()
}
