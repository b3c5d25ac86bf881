//! A server's players in order: settled ratings, provisional ones, then those with none.

use std::cmp::Reverse;

use crate::app::interaction::{Context, HandlerResult, Page};
use crate::app::protocol::{Control, Message};
use crate::app::wording::{say, small};
use crate::model::{ServerId, Standing, Tier};

const PLAYERS_PER_PAGE: usize = 10;

pub struct Entry {
    pub rank: usize,
    pub tier: Tier,
    pub standing: Standing,
}

pub fn show(cx: &Context<'_>, page: usize) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?.id;
    let entries = ranking(cx, server)?;
    if entries.is_empty() {
        return Ok(say!(words, "leaderboard-empty").into());
    }
    let page = Page::of(&entries, PLAYERS_PER_PAGE, page);
    let mut lines = vec![say!(words, "leaderboard-title")];
    for group in page.items.chunk_by(|a, b| a.tier == b.tier) {
        lines.extend(match group[0].tier {
            Tier::Settled => None,
            Tier::Provisional => Some(small(&say!(words, "leaderboard-provisional"))),
            Tier::Unrated => Some(small(&say!(words, "leaderboard-unrated"))),
        });
        for entry in group {
            lines.push(line(cx, server, entry)?);
        }
    }
    let is_mine = |entry: &Entry| entry.standing.player == cx.me;
    if !page.items.iter().any(is_mine)
        && let Some(mine) = entries.iter().find(|entry| is_mine(entry))
    {
        lines.extend([
            small(&say!(words, "leaderboard-you")),
            line(cx, server, mine)?,
        ]);
    }
    lines.extend(page.footer(words));
    Ok(Message::from_lines(lines).with_buttons(page.buttons(words, Control::Leaderboard)))
}

/// Players whose figures look the same share a rank.
pub fn ranking(cx: &Context<'_>, server: ServerId) -> HandlerResult<Vec<Entry>> {
    let now = cx.now.wall;
    let listed = cx
        .tx
        .standings(server)?
        .into_iter()
        .filter(|standing| standing.is_listed(now));
    let entry = |standing: Standing| Entry {
        rank: 0,
        tier: standing.tier(now),
        standing,
    };
    let mut entries: Vec<Entry> = listed.map(entry).collect();
    let merit = |Entry { tier, standing, .. }: &Entry| match tier {
        Tier::Unrated => (
            *tier,
            Reverse(standing.casual.wins.into()),
            standing.casual.losses,
        ),
        _ => (*tier, Reverse(standing.rating.value.round() as i64), 0),
    };
    entries.sort_by_key(merit);
    let mut rank = 1;
    for equals in entries.chunk_by_mut(|a, b| merit(a) == merit(b)) {
        equals.iter_mut().for_each(|entry| entry.rank = rank);
        rank += equals.len();
    }
    Ok(entries)
}

fn line(cx: &Context<'_>, server: ServerId, entry: &Entry) -> HandlerResult<String> {
    let words = cx.words;
    let standing = &entry.standing;
    let figures = match words.rating(standing.rating, entry.tier) {
        Some(rating) => format!("{rating} · {}", words.record(standing.rated)),
        None => words.record(standing.casual),
    };
    let player = cx.mention(standing.player, server)?;
    Ok(format!("**{}.** {player} · {figures}", entry.rank))
}
