//! A server's players in order: settled ratings, provisional ones, then those with none.

use std::time::Duration;

use crate::app::interaction::{Context, HandlerResult, Page, access};
use crate::app::protocol::{Control, Drawing, Message, Picture};
use crate::app::wording::{LONGEST_ALT, Words, clipped, drawable_name, say, small};
use crate::model::{HOUR, Merit, ServerId, Standing, Tier, UserId};
use crate::render::{Leaderboard, Place};
use crate::store::Standings;

const PLAYERS_PER_PAGE: usize = 10;
const TIME_BETWEEN_CHECKS: Duration = HOUR;

struct Entry {
    rank: usize,
    tier: Tier,
    player: UserId,
}

pub fn show(cx: &Context<'_>, number: usize) -> HandlerResult {
    let words = cx.words;
    let server = cx.server()?.id;
    let entries = ranking(cx, server)?;
    if entries.is_empty() {
        return Ok(say!(words, "leaderboard-empty").into());
    }
    let page = Page::of(&entries, PLAYERS_PER_PAGE, number);
    check_who_is_still_here(cx, server, page.items)?;
    let mut lines = table(cx, words, server, page.items)?;
    let is_mine = |entry: &Entry| entry.player == cx.me;
    if !page.items.iter().any(is_mine)
        && let Some(mine) = entries.iter().find(|entry| is_mine(entry))
    {
        lines.extend([
            small(&say!(words, "leaderboard-you")),
            line(cx, words, server, mine)?,
        ]);
    }
    lines.extend(page.footer(words));
    let mut buttons = page.buttons(words, Control::Leaderboard);
    buttons.extend(cx.share_button(Control::ShareLeaderboard(number)));
    Ok(Message::from_lines(lines).with_buttons(buttons))
}

/// A page for everybody to see, in `words`, and as a picture too.
pub fn in_public(cx: &Context<'_>, words: Words, number: usize) -> HandlerResult {
    let server = cx.server()?.id;
    let entries = ranking(cx, server)?;
    if entries.is_empty() {
        return Err(say!(cx.words, "leaderboard-empty").into());
    }
    let page = Page::of(&entries, PLAYERS_PER_PAGE, number).items;
    check_who_is_still_here(cx, server, page)?;
    let lines = table(cx, words, server, page)?;
    Ok(Message::from_lines(lines).with_picture(picture(cx, words, server, page)?))
}

/// Discord announces nobody's leaving, so it is asked about those who are about to be shown.
fn check_who_is_still_here(
    cx: &Context<'_>,
    server: ServerId,
    page: &[Entry],
) -> HandlerResult<()> {
    let since = cx.now.steady - TIME_BETWEEN_CHECKS;
    let mut unchecked = Vec::new();
    for &Entry { player, .. } in page {
        if player != cx.me && !cx.tx.was_checked_since(server, player, since)? {
            unchecked.push(player);
        }
    }
    access::refresh_membership(cx, server, unchecked)
}

fn table(
    cx: &Context<'_>,
    words: Words,
    server: ServerId,
    entries: &[Entry],
) -> HandlerResult<Vec<String>> {
    let mut lines = vec![say!(words, "leaderboard-title")];
    for group in entries.chunk_by(|a, b| a.tier == b.tier) {
        lines.extend(match group[0].tier {
            Tier::Settled => None,
            Tier::Provisional => Some(small(&say!(words, "leaderboard-provisional"))),
            Tier::Unrated => Some(small(&say!(words, "leaderboard-unrated"))),
        });
        for entry in group {
            lines.push(line(cx, words, server, entry)?);
        }
    }
    Ok(lines)
}

fn picture(
    cx: &Context<'_>,
    words: Words,
    server: ServerId,
    entries: &[Entry],
) -> HandlerResult<Picture> {
    let title = say!(words, "button-leaderboard");
    let mut alt = vec![format!("{title}.")];
    let mut places = Vec::new();
    for entry in entries {
        let standing = standing(cx, server, entry)?;
        let player = cx.tx.known_player(entry.player, server)?;
        let rating = (entry.tier != Tier::Unrated).then_some(standing.rating.value);
        let tally = rating.map_or(standing.casual, |_| standing.rated);
        let figures = figures(words, &standing, entry.tier).replace('*', "");
        alt.push(format!("{}. {} · {figures}.", entry.rank, player.name()));
        places.push(Place {
            rank: entry.rank,
            name: drawable_name(&player).unwrap_or_else(|| "…".to_owned()),
            rating,
            is_provisional: entry.tier == Tier::Provisional,
            record: format!("{} – {} – {}", tally.wins, tally.losses, tally.draws),
        });
    }
    let key = say!(words, "leaderboard-key");
    Ok(Picture {
        drawing: Drawing::Leaderboard(Leaderboard { title, key, places }),
        alt: clipped(&alt.join("\n"), LONGEST_ALT),
    })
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

fn line(cx: &Context<'_>, words: Words, server: ServerId, entry: &Entry) -> HandlerResult<String> {
    let figures = figures(words, &standing(cx, server, entry)?, entry.tier);
    let player = cx.mention(entry.player, server)?;
    Ok(format!("**{}.** {player} · {figures}", entry.rank))
}

fn figures(words: Words, standing: &Standing, tier: Tier) -> String {
    match words.rating(standing.rating, tier) {
        Some(rating) => format!("{rating} · {}", words.record(standing.rated)),
        None => words.record(standing.casual),
    }
}

fn standing(cx: &Context<'_>, server: ServerId, entry: &Entry) -> HandlerResult<Standing> {
    let standing = cx.tx.standing(Standings::Shown, server, entry.player)?;
    Ok(standing.unwrap_or_else(|| Standing::new(entry.player, cx.now.wall)))
}
