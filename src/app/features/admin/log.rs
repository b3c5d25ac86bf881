//! The log of what moderators have done.

use crate::app::interaction::moderation::moderated;
use crate::app::interaction::{Context, HandlerResult, Page};
use crate::app::protocol::{Control, Message};
use crate::app::wording::{as_text, channel_link, date_and_time, mention_within, say};
use crate::model::{DAY, Deed, LoggedDeed, Player, ServerId, UserId};
use crate::store::StoreResult;

/// With names this long, a page of the longest lines still fits in a message.
const LINES_A_PAGE: usize = 6;
const LONGEST_NAME: usize = 24;

pub fn show(cx: &Context<'_>, page: usize) -> HandlerResult {
    let words = cx.words;
    let server = moderated(cx)?.id;
    let deeds = latest(cx, server)?;
    let page = Page::of(&deeds, LINES_A_PAGE, page);
    let mut lines = vec![say!(words, "log-title", days = Deed::DAYS_KEPT)];
    for deed in page.items {
        lines.push(line(cx, server, deed)?);
    }
    lines.extend(page.footer(words));
    Ok(Message::from_lines(lines).with_buttons(page.buttons(words, Control::Log)))
}

/// An outage puts off their deletion, and not the end of their showing.
pub(super) fn latest(cx: &Context<'_>, server: ServerId) -> StoreResult<Vec<LoggedDeed>> {
    let mut deeds = cx.tx.deeds_on(server)?;
    deeds.retain(|deed| cx.now.wall.since(deed.done_at) < DAY * Deed::DAYS_KEPT);
    Ok(deeds)
}

pub(super) fn line(cx: &Context<'_>, server: ServerId, logged: &LoggedDeed) -> StoreResult<String> {
    let deed = &logged.deed;
    let mut parts = vec![
        date_and_time(logged.done_at),
        name(cx, server, logged.moderator)?,
        format!("**{}**", deed.command),
    ];
    parts.extend(
        deed.game
            .map(|game| say!(cx.words, "game-name", game = game.0)),
    );
    parts.extend(deed.player.map(|it| name(cx, server, it)).transpose()?);
    parts.extend(deed.channel.map(channel_link));
    parts.extend(deed.detail.as_deref().map(as_text));
    Ok(parts.join(" · "))
}

/// Of somebody who was banned before they ever played, only the id is known.
fn name(cx: &Context<'_>, server: ServerId, id: UserId) -> StoreResult<String> {
    let player = cx.tx.player(id, Some(server))?.or(Player::anonymous(id));
    Ok(player.map_or_else(|| format!("`{id}`"), |it| mention_within(&it, LONGEST_NAME)))
}
