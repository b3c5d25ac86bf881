//! What takes too many steps to read as a transcript.

use super::support::{Script, after, answer};
use crate::app::protocol::Control;
use crate::engine::boards::Deck;
use crate::store::testing::dump;

#[test]
fn a_player_has_at_most_ten_open_challenges_on_a_server() {
    let mut script = Script::new();
    for _ in 0..10 {
        assert!(answer(&mut script, "ann: /challenge").contains("Anyone may accept"));
    }
    assert!(answer(&mut script, "ann: /challenge bob").contains("10 open challenges"));
    assert_eq!(
        answer(&mut script, "ann: [3. anyone]"),
        "You withdrew the challenge."
    );
    assert!(script.world.messages[2].message.text.contains("withdrew"));
    assert!(answer(&mut script, "ann: /challenge bob").contains("challenges you"));
    assert!(answer(&mut script, "ann #paris: /challenge bob").contains("vous défie"));
}

#[test]
fn a_player_has_at_most_fifty_running_games_on_a_server() {
    let mut script = Script::new();
    script.act("ann: /challenge cat");
    script.act("dan: /challenge ann");
    for _ in 0..50 {
        script.act("ann: /challenge bob");
        script.act("bob: [Accept]");
    }
    for (action, refusal) in [
        ("ann: /challenge", "You have 50 running games"),
        ("ann: {accept:2}", "You have 50 running games"),
        ("cat: /challenge ann", "has 50 running games"),
        ("cat: {accept:1}", "has 50 running games"),
    ] {
        assert!(answer(&mut script, action).contains(refusal), "{action}");
    }
    script.act("ann: /board");
    let question = &script.world.messages.last().unwrap().message;
    let entries = question.rows.iter().flat_map(|row| row.buttons());
    assert_eq!(
        entries
            .filter(|it| matches!(it.control, Control::Board(_)))
            .count(),
        50
    );

    script.act("ann: /resign game:7");
    script.act("ann: [Abort]");
    assert!(answer(&mut script, "cat: {accept:1}").contains("Game 51"));
}

#[test]
fn a_rating_settles_with_games_and_opponents_and_unsettles_with_time() {
    let mut script = Script::new();
    let play = |script: &mut Script, opponents: &[&str], rounds: usize| {
        for (round, opponent) in
            (0..rounds).flat_map(|round| opponents.iter().map(move |opponent| (round, opponent)))
        {
            script.act("! wait 9h");
            script.act(&format!("ann: /challenge {opponent}"));
            script.act(&format!("{opponent}: [Accept]"));
            let loser = if round % 2 == 0 { opponent } else { "ann" };
            script.act(&format!("{loser}: /resign"));
            script.act(&format!("{loser}: [Resign]"));
        }
    };
    let is_provisional =
        |script: &mut Script| answer(script, "ann: /profile").contains("provisional");
    play(&mut script, &["bob", "cat"], 8);
    assert!(is_provisional(&mut script), "two opponents are too few");
    play(&mut script, &["dan"], 1);
    assert!(!is_provisional(&mut script));

    let table = answer(&mut script, "ann: /leaderboard");
    let lines: Vec<&str> = table.lines().collect();
    assert!(
        lines[1].contains("9 won, 8 lost") && lines[2].contains("Provisional"),
        "{table}"
    );

    script.act("! outage 30d+30d+30d+30d+30d+30d");
    assert!(!is_provisional(&mut script));
    script.world.outage(crate::model::DAY * 1000);
    assert!(
        is_provisional(&mut script),
        "the deviation has grown past 160"
    );
}

#[test]
fn a_player_has_at_most_fifty_unfinished_practice_games() {
    let mut script = Script::new();
    for game in 0..50 {
        script.act(&format!(
            "ann: /challenge level:{} colour:red",
            1 + game % 2
        ));
    }
    assert!(answer(&mut script, "ann: /challenge level:3").contains("50 unfinished"));
    assert!(answer(&mut script, "ann: [Practise]").contains("Hiyoko"));
    script.act("ann: /resign game:7");
    script.act("ann: [Abort]");
    assert!(answer(&mut script, "ann: /challenge level:3").contains("Game 51"));
}

#[test]
fn a_warning_that_is_defied_is_no_help_however_often_it_was_given() {
    let mut script = after("ann: /challenge level:1 board:standard; ann: /move a1-f6");
    for (action, help) in [
        ("ann: /move c1-g5", "warned"),
        ("ann: /move c1-g5", "warned"),
        ("ann: [Play anyway]", "none"),
    ] {
        script.act(action);
        assert_eq!(
            dump(&script.world.database())["practice_games"][0]["help"],
            help
        );
    }
}

#[test]
fn practice_draws_no_board_on_which_the_player_has_a_rated_game() {
    let mut script = Script::new();
    let lot = Deck::shipped().lot();
    let (spare, taken) = lot.split_first().unwrap();
    for (index, board) in taken.iter().enumerate() {
        script.act(&format!("ann: /challenge p{index} board:{board}"));
        script.act(&format!("p{index}: [Accept]"));
    }
    assert!(answer(&mut script, "ann: /challenge level:1").contains(&format!("board {spare}")));
    script.act(&format!("ann: /challenge bob board:{spare}"));
    script.act("bob: [Accept]");
    assert!(answer(&mut script, "ann: /challenge level:2").contains("every fresh board"));
}
