//! A league, as it goes over the wire.

use serde_json::json;

use crate::stand_in::{BOT, BOTS_ROLE, CHANNEL, Discord, Fault, Message};
use crate::support::{ANN, BOB, CAT, announce, check_has, public_posts, with_a_moderator};

const CHAMPIONS_ROLE: u64 = BOTS_ROLE - 1;
/// What the invite asks for, and Manage Roles.
const WITH_ROLES: &str = "309506198528";

fn only_post(discord: &Discord, part: &str) -> Message {
    discord.drain();
    let mut posts = public_posts(&discord.state(), part);
    assert_eq!(posts.len(), 1, "{part}");
    posts.remove(0)
}

fn open_with_a_role(discord: &Discord) {
    let open = |role: u64| {
        let options = json!({"name": "Winter Cup", "role": role});
        discord.slash(ANN, CHANNEL, "league open", options).content
    };
    check_has(&open(CHAMPIONS_ROLE), "Manage Roles");
    discord.state().member_permissions.insert(BOT, WITH_ROLES);
    check_has(&open(CHAMPIONS_ROLE - 1), "a moderator's permissions");
    check_has(&open(BOTS_ROLE), "by itself");
    check_has(&open(BOTS_ROLE + 1), "below my own");
    check_has(&open(CHAMPIONS_ROLE), "is posted here");
}

#[test]
fn a_season_runs_from_its_sign_up_to_its_champion_through_a_lost_answer_and_a_kill() {
    let mut discord = with_a_moderator();
    open_with_a_role(&discord);
    let sign_up = only_post(&discord, "sign-up is open");
    for player in [ANN, BOB, CAT] {
        discord.press(player, &sign_up, "Join");
    }

    let opening = format!("POST channels/{CHANNEL}/threads");
    let faults = [Fault::FalseAlarm, Fault::AnswerLost].map(|it| (opening.clone(), it));
    discord.state().faults.extend(faults);
    discord.slash(ANN, CHANNEL, "league start", json!({}));
    discord.wait_for(|state| state.faults.is_empty().then_some(()));
    discord.kill_bot();
    discord.start_bot();
    assert_eq!(only_post(&discord, "begins!").pings, [ANN, BOB, CAT]);
    let threads = Vec::from_iter(discord.state().threads.keys().copied());
    assert_eq!(threads.len(), 6);

    for thread in threads {
        let boards = discord.state().boards(thread);
        let [board] = &boards[..] else {
            panic!("thread {thread} has not one board");
        };
        assert!(board.is_silent);
        // A title is won at the board, so Red makes a move.
        let entry = &board.components[0]["components"][0]["options"][0];
        let mv = entry["value"].as_str().unwrap().rsplit(':').next().unwrap();
        let is_to_move = |it: &&u64| board.content.contains(&format!("<@{it}>, your turn"));
        let red = *board.pings.iter().find(is_to_move).unwrap();
        check_has(&announce(&discord, red, thread, mv).content, "You played");
        let loser = *board.pings.iter().max().unwrap();
        let question = discord.slash(loser, thread, "resign", json!({}));
        discord.press(loser, &question, "Resign");
    }
    assert_eq!(only_post(&discord, "The champion is").pings, [ANN]);
    assert_eq!(discord.state().roles, [(ANN, CHAMPIONS_ROLE)]);
    let table = only_post(&discord, "final table");
    check_has(&table.content, "`■■ 11 11` **1.** user1 · **4** · SB 4 🏆");
    check_has(&table.file.unwrap().alt, "final table");
    check_has(
        &only_post(&discord, "season 2** · sign-up").content,
        "Entered (3)",
    );

    let asked = discord.slash(ANN, CHANNEL, "league export", json!({}));
    let standings = discord.wait_for(|state| state.messages[&asked.id].file.clone());
    let standings = String::from_utf8(standings.bytes).unwrap();
    check_has(&standings, "\r\n1,2,user2,2,0,");
}
