//! Suggestions for the `game` option. They come at every keystroke, so they read as little as they
//! can.

use std::collections::HashSet;

use crate::app::features::admin;
use crate::app::interaction::finder::{self, FINISHED_GAMES, Intent};
use crate::app::interaction::{Context, HandlerResult, Roster, game_option};
use crate::app::protocol::command::Command;
use crate::app::protocol::{MENU_ENTRIES, MOST_ENTRIES, Suggestion};
use crate::app::wording::say;
use crate::model::{GameId, GameSummary, UserId, search_key};
use crate::rules::Colour;
use crate::store::{Progress, StoreResult};

/// A part of a name is looked for in this many of the asker's finished games, and of the channel's.
const OLDER_GAMES: u32 = 30;

pub fn suggest(cx: &Context<'_>, command: &Command, typed: &str) -> HandlerResult<Vec<Suggestion>> {
    let mut games = match command {
        Command::Admin(command) => admin::games::games_for(cx, command)?,
        _ => [finder::my_games(cx)?, cx.tx.unfinished_practice_of(cx.me)?].concat(),
    };
    match *command {
        Command::Offer { kind, .. } => games.retain(|game| Intent::Offer(kind).applies_to(game)),
        Command::MoreTime { .. } => games.retain(|game| Intent::Give.applies_to(game)),
        _ => {}
    }
    let key = search_key(typed.trim().trim_start_matches('#'));
    let is_watching = matches!(
        command,
        Command::Board { .. } | Command::Replay { .. } | Command::Explore { .. }
    );
    if is_watching {
        games.extend(cx.watchable_games(Progress::Running, MOST_ENTRIES as u32)?);
        games.extend(finished_games(cx, typed, !key.is_empty())?);
    }
    let filter = Filter::new(cx, &games, typed, &key)?;
    let mut roster = Roster::new(cx);
    let mut seen = HashSet::new();
    let mut suggestions = Vec::new();
    for game in games.iter().filter(|game| seen.insert(game.id)) {
        if suggestions.len() == MENU_ENTRIES {
            break;
        } else if filter.admits(game, &mut roster)? {
            suggestions.push(Suggestion {
                label: roster.label(game)?,
                value: game.id.to_string(),
            });
        }
    }
    Ok(suggestions)
}

fn finished_games(
    cx: &Context<'_>,
    typed: &str,
    is_searching: bool,
) -> HandlerResult<Vec<GameSummary>> {
    let server = cx.server_id();
    if !is_searching {
        return Ok(cx.tx.finished_summaries_of(cx.me, server, FINISHED_GAMES)?);
    }
    let mut games = cx.tx.finished_summaries_of(cx.me, server, OLDER_GAMES)?;
    games.extend(cx.watchable_games(Progress::Finished, OLDER_GAMES)?);
    if let Some(server) = server {
        let theirs = game_option::games_of_members_called(cx, server, typed)?;
        games.extend(theirs.into_iter().filter(|game| cx.can_see(game)));
    }
    Ok(games)
}

/// Admits a game by a part of its number, of a player's name, or of the words "your turn".
struct Filter<'a> {
    me: UserId,
    key: &'a str,
    /// This is set when a whole suggestion has been typed, or picked and then edited.
    number: Option<GameId>,
    fits_my_turn: bool,
    /// Nobody else's name needs to be read. In a DM, where names differ by game, anybody's may.
    may_fit: Option<HashSet<UserId>>,
}

impl<'a> Filter<'a> {
    fn new(
        cx: &Context<'_>,
        games: &[GameSummary],
        typed: &str,
        key: &'a str,
    ) -> StoreResult<Self> {
        let may_fit = match cx.server_id().filter(|_| !key.is_empty()) {
            Some(server) => {
                let people = games
                    .iter()
                    .flat_map(|game| Colour::ALL.map(|colour| game.user(colour)));
                let people = Vec::from_iter(HashSet::<UserId>::from_iter(people));
                Some(HashSet::from_iter(
                    cx.tx.people_who_may_fit(server, &people, key)?,
                ))
            }
            None => None,
        };
        Ok(Self {
            me: cx.me,
            key,
            number: game_option::number(typed),
            fits_my_turn: search_key(&say!(cx.words, "state-your-turn")).contains(key),
            may_fit,
        })
    }

    fn admits(&self, game: &GameSummary, roster: &mut Roster<'_>) -> StoreResult<bool> {
        if self.number == Some(game.id)
            || game.id.to_string().contains(self.key)
            || (self.fits_my_turn && game.waits_for(self.me))
        {
            return Ok(true);
        }
        for colour in Colour::ALL {
            let id = game.user(colour);
            let may_fit = game.is_practice()
                || self
                    .may_fit
                    .as_ref()
                    .is_none_or(|people| people.contains(&id));
            if id != self.me && may_fit && roster.players(game)?[colour].fits(self.key).is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
