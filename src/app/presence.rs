//! Servers that the bot leaves, loses for a while, and gets back.

use std::collections::HashSet;

use super::App;
use super::protocol::{Installation, Request};
use super::work::Work;
use crate::model::{Absence, Awareness, Presence, ServerId, Timestamp, Vacation};
use crate::store::StoreResult;

impl App {
    pub fn note_presence(
        &mut self,
        server: ServerId,
        presence: Presence,
        now: Timestamp,
    ) -> StoreResult {
        self.in_transaction(now, |work| note(work, server, presence))
    }

    /// `members` are all the servers that the bot is in, of those that the list `covers`. This is
    /// the only word of a removal that happened while the bot was down.
    pub fn check_servers(
        &mut self,
        members: &HashSet<ServerId>,
        covers: impl Fn(ServerId) -> bool,
        now: Timestamp,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            for server in work.tx.server_ids()?.into_iter().filter(|&id| covers(id)) {
                if !members.contains(&server) {
                    note(work, server, Presence::Removed)?;
                } else if let Some(absence) = work.tx.absence(server)?
                    && absence.erase_at.is_some()
                {
                    note(work, server, Presence::Present)?;
                }
            }
            Ok(())
        })
    }
}

/// Whatever Discord last said of it, a server that has the bot and sends a request is not down.
pub fn note_request(work: Work<'_>, request: &Request) -> StoreResult {
    match (request.place.server, &request.place.installation) {
        (Some(server), Installation::WithBot) => note(work, server.id, Presence::Present),
        _ => Ok(()),
    }
}

fn note(work: Work<'_>, server: ServerId, presence: Presence) -> StoreResult {
    let (now, before) = (work.now.playing, work.tx.absence(server)?);
    let since = before.map_or(now, |it| it.since);
    let after = match presence {
        Presence::Present => None,
        Presence::Unavailable => Some(Absence {
            since,
            erase_at: None,
        }),
        Presence::Removed => {
            let erase_at = before
                .and_then(|it| it.erase_at)
                .or(Some(now + Absence::GRACE));
            Some(Absence { since, erase_at })
        }
    };
    if after == before || work.tx.server(server)?.is_none() {
        return Ok(());
    }
    tracing::info!(%server, ?presence, "a server's state has changed");
    work.tx.save_absence(server, after)?;
    let ended = before.filter(|_| after.is_none());
    if ended.is_some() {
        for player in work.tx.vacationers(server)? {
            if let Some(it) = work.tx.vacation(server, player)? {
                let lost = now.since(since);
                let later = Vacation {
                    start: it.start + lost,
                    finish: it.finish + lost,
                    ..it
                };
                let was_warned = it.warning() <= since;
                let alarm = if was_warned {
                    later.finish
                } else {
                    later.warning()
                };
                work.tx.save_vacation(&later, Some(alarm))?;
            }
        }
    }
    // One damaged game must not hold up the others. Its alarm or its player reports it.
    let games = work.tx.running_games_on(server)?.into_iter();
    for mut game in games.filter_map(|id| work.tx.known_game(id).ok()) {
        match ended {
            // Nobody expects the game any more, so its clock waits until they have been told.
            Some(Absence {
                erase_at: Some(_), ..
            }) => {
                game.clock.awareness = Awareness::Unaware {
                    since: now,
                    retries: 0,
                };
                work.repost_board(&game)?;
            }
            Some(_) => work.refresh_board(&game)?,
            None => {}
        }
        work.save(&mut game)?;
    }
    Ok(())
}

/// The bot has not been asked back.
pub fn handle_alarm(work: Work<'_>, server: ServerId) -> StoreResult {
    tracing::info!(%server, "deleting the data of a server that removed the bot");
    work.tx.erase_server(server)
}
