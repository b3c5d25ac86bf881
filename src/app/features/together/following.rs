//! Asking to be pinged by the posts of the server's game.

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::Message;
use crate::app::wording::say;
use crate::model::Voting;

pub fn set(cx: &Context<'_>, follows: bool) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?;
    let news = if follows {
        cx.check_not_banned(server.id)?;
        if !cx.work().server_settings(server.id)?.plays_together {
            return Err(say!(words, "together-off").into());
        }
        let followers = cx.tx.followers(server.id)?;
        if followers.len() >= Voting::MOST_FOLLOWERS && !followers.contains(&cx.me) {
            return Err(say!(words, "follow-full", most = Voting::MOST_FOLLOWERS).into());
        }
        cx.remember_me_on(server)?;
        cx.tx.add_follower(server.id, cx.me)?;
        say!(words, "follow-on", turns = Voting::MOST_SAT_OUT)
    } else {
        cx.tx.remove_follower(server.id, cx.me)?;
        say!(words, "follow-off")
    };
    Ok(Message::from(news).with_buttons([words.follow_button(!follows), words.together_button()]))
}
