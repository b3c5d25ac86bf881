//! The review's sentences against the rules, and the limits on what a learner has to read.

use std::collections::BTreeSet;

use fastrand::Rng;
use rayon::prelude::*;
use strum::VariantArray;

use super::support::{Script, answer, person};
use crate::app::wording::{Words, say};
use crate::engine::boards::Deck;
use crate::engine::cause::{Cause, Loss};
use crate::engine::mistakes::{Fault, TurningPoint, short_mistakes};
use crate::engine::puzzles::{Goal, Puzzle, Response, catalogue};
use crate::engine::review::review;
use crate::engine::strategy::Idea;
use crate::engine::{Budget, Level, Solver, Verdict, duel};
use crate::model::{GameId, Language, Mistake};
use crate::rules::{Colour, Game, Move, Square};
use crate::store::Store;

/// A game between two weak opponents on a fresh board, if one of them wins it.
fn seeded_loss(seed: u64) -> Option<Game> {
    let mut rng = Rng::with_seed(seed);
    let board = Deck::shipped().board(rng.choice(Deck::shipped().lot())?)?;
    let [red, black] = Colour::ALL.map(|_| {
        let level = Level::new(rng.u32(1..=5)).unwrap();
        move |game: &Game, rng: &mut Rng| level.play(game, rng)
    });
    let game = duel::play_out(Game::new(board), [&red, &black], &mut rng);
    duel::winner(&game).map(|_| game)
}

fn is_proved_lost(game: &Game, loser: Colour) -> bool {
    match Solver::new(game, Budget::nodes(300_000)).solve(drop) {
        Verdict::Win(_) => game.position().turn() != loser,
        Verdict::Loss(_) => game.position().turn() == loser,
        Verdict::Draw | Verdict::Unknown => false,
    }
}

/// The squares in a straight line from `from`, up to the edge.
fn ray(from: Square, [files, ranks]: [i8; 2]) -> impl Iterator<Item = Square> {
    (1..).map_while(move |count| {
        let file = from.file().checked_add_signed(files * count)?;
        Square::new(file, from.rank().checked_add_signed(ranks * count)?)
    })
}

/// Holds each thing that the sentence says against the board, square by square.
fn check_sentence(before: &Game, played: Move, loss: &Loss) {
    let loser = before.position().turn();
    let (board, end) = (before.board(), loss.end.position());
    let own_turn = &loss.after_the_move.moves()[before.moves().len()..];
    assert_eq!(own_turn[0], played);
    assert_eq!(
        loss.end.moves(),
        [before.moves(), own_turn, &loss.reply].concat()
    );
    assert!(is_proved_lost(&loss.end, loser));

    let directions = (0..9)
        .filter(|&it| it != 4)
        .map(|it| [it % 3 - 1, it / 3 - 1]);
    let rays = end
        .samurai(loser)
        .flat_map(|from| directions.clone().map(move |it| (from, it)));
    let rays = Vec::from_iter(rays.map(|(from, direction)| Vec::from_iter(ray(from, direction))));
    let reply = loss.reply[0];
    let landing = board.cell(reply.to).symbol();
    let starts_well = |ray: &&Vec<Square>| {
        ray.first()
            .is_some_and(|&first| landing.is_none() || board.cell(first).symbol() == landing)
    };
    match loss.cause {
        Cause::WastedAnzen => {
            let mut on_anzen = before.clone();
            on_anzen.play(played).unwrap();
            assert!(played.to == Square::ANZEN && is_proved_lost(&on_anzen, loser));
        }
        Cause::OpponentsAnzen => assert_eq!((reply.to, loss.reply.len()), (Square::ANZEN, 2)),
        Cause::NoSymbol(symbol) => {
            assert_eq!(landing, Some(symbol));
            assert_eq!(rays.iter().filter(starts_well).count(), 0);
        }
        Cause::NoRoom { least } => {
            assert_eq!(least, (reply.count() - 1).max(1));
            for ray in rays.iter().filter(starts_well) {
                let free = ray.iter().take_while(|&&it| end.occupant(it).is_none());
                let mut far_enough = free.skip(usize::from(least) - 1);
                assert!(far_enough.all(|&it| it == Square::ANZEN && end.has_used_anzen(loser)));
            }
        }
        Cause::GaveUpProtection => {
            assert!(before.position().is_protected(loser) && !end.is_protected(loser));
        }
        Cause::Squeezed { moves } => {
            assert!(moves > 0);
            assert_eq!(loss.end.legal_moves().len(), moves);
        }
    }
}

fn words_in(text: &str) -> usize {
    let is_a_word = |part: &&str| part.chars().any(char::is_alphanumeric);
    text.split_whitespace().filter(is_a_word).count()
}

/// The longest first screen that could have this sentence and this idea.
fn most_words(words: Words, loss: &Loss) -> usize {
    let played = "2 dragon, c1-c3";
    let lines = [
        say!(
            words,
            "review-plain-mistake",
            game = 1,
            number = 1,
            played = played
        ),
        words.why_it_loses(loss, false),
        say!(words, "review-idea", idea = words.idea(loss.idea)),
        say!(
            words,
            "review-best",
            whose = "other",
            colour = "Red",
            number = 1,
            played = "c1-c3"
        ),
    ];
    words_in(&lines.join(" "))
}

#[test]
fn the_sentence_of_why_is_true_and_short_in_a_thousand_losses() {
    let games: Vec<Game> = (0..1100).into_par_iter().filter_map(seeded_loss).collect();
    let check = |game: &Game| {
        let remarks = review(game, duel::winner(game), 10_000);
        let point = TurningPoint::of(game, &remarks).unwrap();
        let Fault::Loses {
            loss,
            could_have_lasted,
        } = &point.fault
        else {
            panic!("no move lost {:?}", game.moves());
        };
        assert_eq!(Some(!point.colour()), duel::winner(game));
        check_sentence(&point.before, point.played, loss);
        for words in Language::all().map(Words::of) {
            assert!(
                most_words(words, loss) <= 50,
                "{}",
                words.why_it_loses(loss, false)
            );
        }
        let puzzle = Puzzle {
            game: point.before.clone(),
            goal: point.goal().unwrap(),
        };
        assert!(!puzzle.answer(point.played).unwrap().is_right());
        let cause = format!("{:?}", loss.cause);
        (
            cause.split(['(', ' ']).next().unwrap().to_owned(),
            could_have_lasted.is_some(),
        )
    };
    // Nobody wastes ANZEN in these games, since one of some hundred extra moves nearly always holds.
    let seen: BTreeSet<_> = games[..1000].par_iter().map(check).collect();
    assert_eq!(
        BTreeSet::from_iter(seen.iter().map(|(cause, _)| cause)).len(),
        5,
        "{seen:?}"
    );
    assert!(seen.iter().any(|&(_, was_lost)| was_lost));
}

#[test]
fn each_mistake_has_an_answer_and_the_move_that_was_played_is_not_one() {
    let mut goals = Vec::new();
    for game in (0..25).filter_map(seeded_loss) {
        for puzzle in Colour::ALL
            .into_iter()
            .flat_map(|it| short_mistakes(&game, it))
        {
            let played = game.moves()[puzzle.game.moves().len()];
            match (puzzle.goal, puzzle.answer(played).unwrap()) {
                (_, Response::Loses(line)) => {
                    check_sentence(
                        &puzzle.game,
                        played,
                        &Loss::explain(&puzzle.game, &line).unwrap(),
                    );
                }
                (Goal::Win(_), Response::Escapes(_)) => {}
                other => panic!("{other:?} in {puzzle}"),
            }
            assert_ne!(puzzle.key().unwrap().0, played);
            goals.push(puzzle.goal);
        }
    }
    assert!(
        [Goal::Win(1), Goal::Win(2), Goal::Hold]
            .iter()
            .all(|it| goals.contains(it))
    );
}

#[test]
fn a_chapter_has_at_most_60_words_and_its_title_fits_a_button() {
    for words in Language::all().map(Words::of) {
        for &idea in Idea::VARIANTS {
            let text = words.chapter(idea);
            assert!((20..=60).contains(&words_in(&text)), "{text}");
            assert!(
                words.chapter_button(idea).label.chars().count() <= 30,
                "{idea}"
            );
        }
    }
}

#[test]
fn the_whole_course_can_be_played_through_with_its_first_button() {
    let mut script = Script::new();
    script.act("ann: /home");
    script.act("ann: [Course]");
    let mut last = String::new();
    for &idea in Idea::VARIANTS {
        script.act(&format!("ann: [{}]", Words::ENGLISH.idea(idea)));
        for place in 0..catalogue::chapter(idea).len() {
            if place > 0 {
                script.act("ann: [Next]");
            }
            last = script.perform("> ! ann solves");
        }
    }
    assert!(last.contains("You have finished the course"), "{last}");
    assert_eq!(
        answer(&mut script, "ann: {course}").matches('✅').count(),
        Idea::VARIANTS.len()
    );
}

#[test]
fn only_the_latest_fifty_mistakes_are_kept_and_none_for_a_stranger_to_the_game() {
    let mut script = Script::new();
    for action in ["ann: /challenge bob red", "bob: [Accept]", "cat: /puzzle"] {
        script.act(action);
    }
    let game = GameId(1);
    let mistake = |played: usize| Mistake {
        id: played.to_string().parse().unwrap(),
        game,
        played,
        goal: Goal::Hold,
    };
    let found = Vec::from_iter((0..70).map(mistake));
    let mut store = Store::open(&script.world.database()).unwrap();
    let mut kept = |name: &str| {
        let player = person(name).id;
        let kept = store.transact(|tx| {
            tx.save_mistakes(player, &[game], &found)?;
            tx.mistakes(player)
        });
        Vec::from_iter(kept.unwrap().iter().map(|it| it.played))
    };
    assert_eq!(kept("ann"), Vec::from_iter((20..70).rev()));
    assert!(kept("cat").is_empty());
}
