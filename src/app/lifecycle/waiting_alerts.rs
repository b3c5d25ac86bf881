//! Tells the members who have asked for it that somebody waits for a game.

use super::challenges;
use super::work::Work;
use crate::model::{Challenge, DAY, UserId};
use crate::store::StoreResult;

/// One post pings no more than these. The others come first the next time.
const MOST_PINGED: usize = 20;
const MOST_CONSIDERED: u32 = 100;
/// Whoever has been told this often without playing is told no more.
pub const MOST_IGNORED: u32 = 7;

/// Chooses whom the post of `waiting` will ping. Each is pinged once a day at most.
pub fn choose(work: Work<'_>, waiting: &Challenge) -> StoreResult {
    let (tx, terms) = (work.tx, &waiting.terms);
    let (server, now) = (terms.server, work.now.steady);
    let is_the_club = tx
        .club(server)?
        .is_some_and(|club| club.channel == terms.channel);
    let asked_in = (!is_the_club).then_some(terms.channel);
    let mut pinged = 0;
    for player in tx.waiting_alerts_due(server, asked_in, now - DAY, MOST_CONSIDERED)? {
        if pinged == MOST_PINGED || !could_join(work, waiting, player)? {
            continue;
        }
        if tx.note_waiting_alert(server, player, waiting.id, now)? < MOST_IGNORED {
            pinged += 1;
        } else {
            tx.remove_waiting_alert(server, player)?;
        }
    }
    Ok(())
}

fn could_join(work: Work<'_>, waiting: &Challenge, player: UserId) -> StoreResult<bool> {
    let (server, other) = (waiting.terms.server, waiting.terms.challenger);
    let open = work.tx.open_challenges_by(player, Some(server))?;
    Ok(!open.iter().any(|own| own.terms.is_pairing)
        && !work.tx.has_left(server, player)?
        && work.tx.ban(server, player)?.is_none()
        && work.tx.vacation(player)?.is_none()
        && challenges::has_room(work, server, player)?
        && challenges::welcomes(work, player, other)?
        && challenges::welcomes(work, other, player)?
        && !work
            .tx
            .have_just_met(server, [player, other], work.now.wall - DAY)?)
}
