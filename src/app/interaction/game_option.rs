//! Reads the `game` option: a game's number, a suggestion's label, or a player's name.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::context::Context;
use super::error::HandlerResult;
use crate::app::wording::{Words, say};
use crate::model::{GameId, GameSummary, Language, NameMatch, ServerId, UserId, search_key};
use crate::rules::Colour;

/// A member's games older than this many are found by their numbers only.
const MOST_OF_ONE_MEMBER: u32 = 1000;

/// The games of each person whom `text` could name, among `candidates`. A whole name is preferred
/// to a part of one.
pub fn people_called(
    cx: &Context<'_>,
    text: &str,
    least: NameMatch,
    candidates: &[GameSummary],
) -> HandlerResult<Vec<Vec<GameSummary>>> {
    let key = search_key(text);
    let mentioned = mentioned_user(text);
    let mut matches = HashMap::new();
    let mut people: Vec<(UserId, NameMatch, Vec<GameSummary>)> = Vec::new();
    for &game in candidates {
        for side in Colour::ALL.map(|colour| game.sides[colour]) {
            let id = side.user();
            let found = match matches.entry((game.server, side)) {
                _ if mentioned.is_some() => (mentioned == Some(id)).then_some(NameMatch::Whole),
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(cx.tx.player_at(side, game.server)?.fits(&key)),
            };
            let needed = if id == cx.me { NameMatch::Whole } else { least };
            let Some(found) = found.filter(|&found| found >= needed) else {
                continue;
            };
            match people.iter_mut().find(|(person, ..)| *person == id) {
                Some((_, best, games)) => {
                    *best = found.max(*best);
                    games.push(game);
                }
                None => people.push((id, found, vec![game])),
            }
        }
    }
    // The asker's own name counts only if nobody else has the whole of it.
    let others = people.iter().filter(|(id, ..)| *id != cx.me);
    let best = others.map(|&(_, found, _)| found).max();
    people.retain(|&(id, found, _)| {
        if id == cx.me {
            best != Some(NameMatch::Whole)
        } else {
            Some(found) == best
        }
    });
    Ok(people.into_iter().map(|(_, _, games)| games).collect())
}

/// The games of the members whose whole name, or whose mention, `text` is.
pub fn games_of_members_called(
    cx: &Context<'_>,
    server: ServerId,
    text: &str,
) -> HandlerResult<Vec<GameSummary>> {
    let members = match mentioned_user(text) {
        Some(user) => vec![user],
        None => cx.tx.members_called(server, &search_key(text))?,
    };
    let mut games = Vec::new();
    for member in members {
        games.extend(cx.tx.running_summaries_of(member, Some(server))?);
        games.extend(
            cx.tx
                .finished_summaries_on(member, server, MOST_OF_ONE_MEMBER)?,
        );
    }
    Ok(games)
}

/// Reads `12`, `#12`, `game 12` and a label such as `#12 against Ann`. Any other number, as in
/// `Agent 1`, `007` or `#1 Fan`, is part of a name.
pub fn number(text: &str) -> Option<GameId> {
    let key = search_key(text);
    let words = Vec::from_iter(key.split([' ', '#']).filter(|word| !word.is_empty()));
    let id: GameId = words.iter().find_map(|word| word.parse().ok())?;
    let unmarked = words.join(" ");
    let is_written_in = |language| {
        let words = Words::of(language);
        let label = say!(
            words,
            "label-mine",
            game = id.0,
            opponent = "\n",
            state = ""
        );
        let before_opponent = label.lines().next().unwrap_or_default();
        unmarked == search_key(&say!(words, "game-name", game = id.0))
            || key.starts_with(&format!("{} ", search_key(before_opponent)))
    };
    let is_number = unmarked == id.to_string()
        || key.starts_with(&format!("#{id} · "))
        || Language::all().any(is_written_in);
    is_number.then_some(id)
}

/// How much of a name `text` must be to count. Beside a game of that number, `1` is no part of
/// `Agent 1`.
pub fn least_match(has_numbered_game: bool) -> NameMatch {
    if has_numbered_game {
        NameMatch::Whole
    } else {
        NameMatch::Part
    }
}

/// A client turns `@ann` into `<@123>` once she has been picked from its list.
fn mentioned_user(text: &str) -> Option<UserId> {
    let id = text.trim().strip_prefix("<@")?.strip_suffix('>')?;
    id.trim_start_matches('!').parse().ok()
}
