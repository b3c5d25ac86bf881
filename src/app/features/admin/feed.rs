//! `/samurai-admin feed`: what is posted in the club's channel.

use super::settings;
use crate::app::interaction::moderation::{change_settings, log, moderated};
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::{club, club_puzzle};
use crate::app::protocol::command::FeedChanges;
use crate::app::wording::say;
use crate::model::{Deed, Feed};

pub fn change(cx: &Context<'_>, changes: FeedChanges) -> HandlerResult {
    let (work, server) = (cx.work(), moderated(cx)?.id);
    let FeedChanges {
        feed,
        posts_puzzles,
        puzzle_hour,
    } = changes;
    let details = [
        feed.map(|feed| feed.to_string()),
        posts_puzzles.map(|is_on| format!("puzzle:{is_on}")),
        puzzle_hour.map(|hour| format!("hour:{hour}")),
    ];
    let details = Vec::from_iter(details.into_iter().flatten());
    if details.is_empty() {
        return settings::show(cx);
    }
    let before = work.server_settings(server)?;
    change_settings(cx, |it| {
        it.feed = feed.unwrap_or(it.feed);
        it.posts_puzzles = posts_puzzles.unwrap_or(it.posts_puzzles);
        it.puzzle_hour = puzzle_hour.unwrap_or(it.puzzle_hour);
    })?;
    log(cx, &Deed::new("feed").with(details.join(" ")))?;
    if feed.is_some_and(|feed| feed != before.feed) {
        club::begin_week(work, server)?;
    }
    match posts_puzzles {
        Some(true) => club_puzzle::wake(work, server)?,
        Some(false) => cx.tx.forget_club_puzzles(server)?,
        None => {}
    }
    club_puzzle::keep_going(work, server)?;
    let expects_posts = feed.is_some_and(|feed| feed != Feed::Off) || posts_puzzles == Some(true);
    let has_nowhere_to_go = expects_posts && cx.club.is_none();
    Ok(settings::show(cx)?.headed(has_nowhere_to_go.then(|| say!(cx.words, "feed-needs-club"))))
}
