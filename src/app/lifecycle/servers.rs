//! What becomes of the games on a server that the bot leaves, loses for a while, or gets back.

use super::work::Work;
use crate::model::{Absence, Awareness, Moment, Presence, ServerId, Vacation};
use crate::store::StoreResult;

pub fn note_presence(work: Work<'_>, server: ServerId, presence: Presence) -> StoreResult {
    let now = work.now.playing;
    let before = work.tx.absence(server)?;
    let since = before.map_or(now, |absence| absence.since);
    let after = match presence {
        Presence::Present => None,
        Presence::Unavailable => Some(Absence {
            since,
            erase_at: None,
        }),
        Presence::Removed => {
            let erase_at = before
                .and_then(|absence| absence.erase_at)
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
        postpone_vacations(work, server, since)?;
    }
    // A damaged game is skipped here, and is reported by its alarm or its player.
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

/// The time for which the server was away, from `since` until now, uses up nobody's vacation.
fn postpone_vacations(work: Work<'_>, server: ServerId, since: Moment) -> StoreResult {
    let lost = work.now.playing.since(since);
    for player in work.tx.vacationers(server)? {
        let Some(vacation) = work.tx.vacation(server, player)? else {
            continue;
        };
        let later = Vacation {
            start: vacation.start + lost,
            finish: vacation.finish + lost,
            ..vacation
        };
        let was_warned = vacation.warning() <= since;
        let alarm = if was_warned {
            later.finish
        } else {
            later.warning()
        };
        work.tx.save_vacation(&later, Some(alarm))?;
    }
    Ok(())
}

/// Deletes the data of a server that removed the bot and did not invite it back in time.
pub fn erase(work: Work<'_>, server: ServerId) -> StoreResult {
    tracing::info!(%server, "deleting the data of a server that removed the bot");
    work.tx.erase_server(server)
}
