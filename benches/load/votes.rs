//! A crowd that votes at once, beside people who move at the same rate.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::delays_of_moves;
use crate::population::{GROWING_SERVER, Population};
use crate::stand_in::{Sender, State};
use crate::timing::{at_a_rate, within};

const VOTERS_A_SECOND: u32 = 20;
const CANDIDATES: usize = 7;
const SECONDS: u32 = 10;
/// Nobody has played in it.
const CHANNEL: u64 = 998;
const MODERATOR: Sender = Sender {
    user: 1,
    server: GROWING_SERVER,
    channel: CHANNEL,
};
const MANAGE_SERVER: &str = "309237763104";

pub fn run(world: &mut Population) {
    let discord = &world.discord;
    discord
        .state()
        .member_permissions
        .insert(MODERATOR.user, MANAGE_SERVER);
    discord.state().other_channels.push(CHANNEL);
    let order = |name, options| discord.answer_to(discord.start_slash(MODERATOR, name, &options));
    assert!(
        order("panel", json!({}))
            .content
            .contains("is now the club's channel")
    );
    // The shortest window has the most edits.
    let settings = order("together", json!({"window": "1m"}));
    assert!(
        settings.content.contains("1 minute"),
        "{}",
        settings.content
    );
    let post_with = |text: &'static str| {
        move |state: &State| {
            let mut posts = state.messages.values().filter(|it| !it.is_private);
            posts.find(|it| it.content.contains(text)).cloned()
        }
    };
    let panel = discord.wait_for(post_with("Samurai club"));
    discord.start_press_as(MODERATOR, &panel, "Play together");
    let post = discord.wait_for(post_with("Anybody can vote"));
    discord.drain();
    let game = discord.count("SELECT max(id) FROM games");
    let menus = post
        .components
        .iter()
        .flat_map(|row| row["components"][0]["options"].as_array());
    let moves = Vec::from_iter(
        menus
            .flatten()
            .filter_map(|entry| entry["value"].as_str()?.rsplit(':').next()),
    );

    let start = Instant::now();
    // A vote and a move take turns, so that a busy machine slows them alike.
    let asked = at_a_rate(2 * VOTERS_A_SECOND, SECONDS, |step| match step % 2 {
        0 => {
            let options = json!({"announcement": moves[step as usize / 2 % CANDIDATES]});
            let voter = Sender {
                user: 1_000_000_000 + u64::from(step),
                channel: post.channel,
                ..MODERATOR
            };
            world.discord.start_slash(voter, "move", &options)
        }
        _ => world.start_move(),
    });
    let discord = &world.discord;
    let (voted, moved): (Vec<u64>, Vec<u64>) = asked.chunks(2).map(|it| (it[0], it[1])).unzip();
    let votes = Vec::from_iter(voted.iter().map(|&id| discord.delay_of(id)));
    for (name, mut delays) in [
        ("votes", votes),
        ("moves", delays_of_moves(discord, &moved)),
    ] {
        let [half, most] = [0.5, 0.99].map(|share| within(share, &mut delays));
        println!("{name}: half within {half:.1?}, 99% within {most:.1?}");
    }
    sleep(Duration::from_secs(20));
    let edit = format!("channels/{}/messages/", post.channel);
    let edits = discord
        .state()
        .times_of(&edit)
        .iter()
        .filter(|&&at| at > start)
        .count();
    let saved = discord.count(&format!(
        "SELECT count(*) FROM votes WHERE game_id = {game}"
    ));
    let count = format!("**{saved}** members have voted");
    let shown = discord.state().messages[&post.id].content.clone();
    assert!(shown.contains(&count), "{saved}: {shown}");
    println!(
        "{saved} of {} votes saved; the post shows that after {edits} edits",
        voted.len()
    );
}
