//! Reads the `game` option: a game's number, a suggestion's label, or a player's name.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::context::Context;
use super::error::HandlerResult;
use crate::app::wording::{Words, say};
use crate::model::{GameId, GameSummary, Language, NameMatch, UserId, search_key};
use crate::rules::Colour;

/// The games of each person whom `text` could name, among `candidates`. A whole name is preferred
/// to a part of one, and anybody else to the asker.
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
        for id in Colour::ALL.map(|colour| game.players[colour]) {
            let found = match matches.entry((game.server, id)) {
                _ if mentioned.is_some() => (mentioned == Some(id)).then_some(NameMatch::Whole),
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => *new.insert(cx.tx.known_player(id, game.server)?.fits(&key)),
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
    let rank = |&(id, found, _): &(UserId, NameMatch, _)| (id != cx.me, found);
    let best = people.iter().map(rank).max();
    people.retain(|person| Some(rank(person)) == best);
    Ok(people.into_iter().map(|(_, _, games)| games).collect())
}

/// A game's number, as `text` gives it.
#[derive(Clone, Copy)]
pub enum Number {
    /// The text is `#12`, which cannot be meant as a name.
    Marked(GameId),
    /// The text is `12`, `game 12` or a label such as `#12 against Ann`. Somebody could be called so.
    Possible(GameId),
}

/// A number anywhere else in `text`, as in `Agent 1`, is part of a name.
pub fn number(text: &str) -> Option<Number> {
    let key = search_key(text);
    if let Some(marked) = key.strip_prefix('#').map(str::trim_start) {
        return match marked.split_once(' ') {
            None => marked.parse().ok().map(Number::Marked),
            Some((first, _)) => first.parse().ok().map(Number::Possible),
        };
    }
    let id: GameId = key.rsplit([' ', '#']).next()?.parse().ok()?;
    let is_game_name = |language| {
        let name = say!(Words(language), "game-name", game = id.0);
        search_key(&name) == key.replace('#', "")
    };
    let is_number = key.parse() == Ok(id) || Language::ALL.into_iter().any(is_game_name);
    is_number.then_some(Number::Possible(id))
}

/// A client turns `@ann` into `<@123>` once she has been picked from its list.
fn mentioned_user(text: &str) -> Option<UserId> {
    let id = text.trim().strip_prefix("<@")?.strip_suffix('>')?;
    id.trim_start_matches('!').parse().ok()
}
