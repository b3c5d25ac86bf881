//! A server's players in order: settled ratings, provisional ones, then those with none.

use crate::app::interaction::{Context, HandlerResult, Page};
use crate::app::protocol::{Control, Message};
use crate::app::wording::{say, small};
use crate::model::{Merit, ServerId, Standing, Tier, UserId};
use crate::store::Standings;

const PLAYERS_PER_PAGE: usize = 10;

struct Entry {
    rank: usize,
    tier: Tier,
    player: UserId,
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
    let is_mine = |entry: &Entry| entry.player == cx.me;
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
fn ranking(cx: &Context<'_>, server: ServerId) -> HandlerResult<Vec<Entry>> {
    let now = cx.now.wall;
    let merits = cx.tx.merits(server, now - Merit::LONGEST_IDLE)?.into_iter();
    let mut keys = Vec::from_iter(merits.map(|(player, merit)| (merit.key(now), player)));
    keys.sort_unstable();
    let mut entries = Vec::with_capacity(keys.len());
    for equals in keys.chunk_by(|(one, _), (other, _)| one == other) {
        let rank = entries.len() + 1;
        entries.extend(
            equals
                .iter()
                .map(|&((tier, ..), player)| Entry { rank, tier, player }),
        );
    }
    Ok(entries)
}

/// The player's rank, and how many players are listed. One place takes no sorting to find.
pub fn place_of(
    cx: &Context<'_>,
    server: ServerId,
    player: UserId,
) -> HandlerResult<Option<(usize, usize)>> {
    let now = cx.now.wall;
    let merits = cx.tx.merits(server, now - Merit::LONGEST_IDLE)?;
    let theirs = merits.iter().find(|(listed, _)| *listed == player);
    Ok(theirs.map(|(_, theirs)| {
        let theirs = theirs.key(now);
        let better = merits.iter().filter(|(_, merit)| merit.key(now) < theirs);
        (1 + better.count(), merits.len())
    }))
}

fn line(cx: &Context<'_>, server: ServerId, entry: &Entry) -> HandlerResult<String> {
    let words = cx.words;
    let standing = cx.tx.standing(Standings::Shown, server, entry.player)?;
    let standing = standing.unwrap_or_else(|| Standing::new(entry.player, cx.now.wall));
    let figures = match words.rating(standing.rating, entry.tier) {
        Some(rating) => format!("{rating} · {}", words.record(standing.rated)),
        None => words.record(standing.casual),
    };
    let player = cx.mention(entry.player, server)?;
    Ok(format!("**{}.** {player} · {figures}", entry.rank))
}
