//! The `outbox` table.

use rusqlite::Row;

use super::columns::Json;
use super::{StoreResult, Tx};
use crate::model::{
    Address, ChannelId, GameId, Notice, NoticeId, Queued, ServerId, SteadyTime, UnreadableNotice,
    Urgency, UserId,
};

/// A notice that is not to go before this time waits for its channel.
pub(super) const PARKED: SteadyTime = SteadyTime(i64::MAX);

impl Tx<'_> {
    /// Without an `address`, the notice goes wherever the game is played when its turn comes.
    pub fn enqueue(
        &self,
        server: ServerId,
        address: Option<Address>,
        notice: &Notice,
        urgency: Urgency,
        now: SteadyTime,
    ) -> StoreResult<NoticeId> {
        let game = notice.game();
        let (channel, dm) = columns(address);
        let is_tidying = notice.is_tidying();
        let urgency = if is_tidying {
            Urgency::Tidying
        } else {
            urgency
        } as u8;
        // A game's posts keep their order, so those before this one become as urgent as it is.
        self.run(
            "UPDATE outbox SET urgency = ?2 WHERE game_id = ?1 AND is_tidying = 0 AND urgency > ?2",
            (game, urgency),
        )?;
        self.one(
            "INSERT INTO outbox (game_id, server_id, channel_id, dm_id, notice, is_tidying, urgency,
                                 created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)
             RETURNING id",
            (game, server, channel, dm, Json(notice), is_tidying, urgency, now),
            |row| row.get(0),
        )
    }

    pub fn pending_notices(&self, game: GameId) -> StoreResult<Vec<Notice>> {
        let sql = "SELECT notice FROM outbox WHERE game_id = ?";
        let notices = self.all(sql, [game], |row| Ok(read_notice(row, 0)))?;
        Ok(notices.into_iter().flatten().collect())
    }

    /// Whether this very notice of a game is waiting, and is not to go until after `now`.
    pub fn has_delayed_notice(&self, notice: &Notice, now: SteadyTime) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM outbox WHERE game_id = ? AND notice = ? AND not_before > ?)",
            (notice.game(), Json(notice), now),
            |row| row.get(0),
        )
    }

    /// Whether the server has this very notice waiting, with an id above `after`.
    pub fn has_notice(
        &self,
        server: ServerId,
        notice: &Notice,
        after: NoticeId,
    ) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM outbox INDEXED BY outbox_by_game
                            WHERE game_id IS NULL AND is_tidying = ? AND id > ?
                              AND server_id = ? AND notice = ?)",
            (notice.is_tidying(), after, server, Json(notice)),
            |row| row.get(0),
        )
    }

    /// The most urgent notice that is first of its game, has no retry to wait for, and `is_free` to
    /// go. Servers take turns, starting after `last_served`. One that is out of reach is left out.
    pub fn next_notice(
        &self,
        now: SteadyTime,
        last_served: ServerId,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Result<Queued, UnreadableNotice>>> {
        for group in Urgency::GROUPS {
            let Some(first) = self.next_server(group, last_served)? else {
                continue;
            };
            let mut server = first;
            loop {
                if self.absence(server)?.is_none() {
                    for &urgency in group {
                        if let Some(queued) = self.next_notice_of(server, urgency, now, &is_free)? {
                            return Ok(Some(queued));
                        }
                    }
                }
                server = self.next_server(group, server)?.unwrap_or(first);
                if server == first {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// The server after `server` that has a notice in this group. After the last comes the first.
    fn next_server(&self, group: &[Urgency], server: ServerId) -> StoreResult<Option<ServerId>> {
        let mut candidates = Vec::new();
        for &urgency in group {
            candidates.extend(self.next_server_with(urgency, server)?);
        }
        Ok(candidates
            .into_iter()
            .min_by_key(|&next| (next <= server, next)))
    }

    fn next_server_with(
        &self,
        urgency: Urgency,
        server: ServerId,
    ) -> StoreResult<Option<ServerId>> {
        self.one(
            "SELECT coalesce((SELECT min(server_id) FROM outbox WHERE urgency = ?1 AND server_id > ?2),
                             (SELECT min(server_id) FROM outbox WHERE urgency = ?1))",
            (urgency as u8, server),
            |row| row.get(0),
        )
    }

    fn next_notice_of(
        &self,
        server: ServerId,
        urgency: Urgency,
        now: SteadyTime,
        is_free: impl Fn(&Queued) -> bool,
    ) -> StoreResult<Option<Result<Queued, UnreadableNotice>>> {
        let mut statement = self.connection.prepare_cached(
            "SELECT outbox.id, game_id, outbox.server_id, dm_id,
                    coalesce(outbox.channel_id, games.channel_id, 0),
                    notice, is_fallback, created_at, min(max(attempts, 0), 1000)
             FROM outbox LEFT JOIN games ON games.id = game_id
             WHERE urgency = ? AND outbox.server_id = ? AND not_before <= ? AND NOT EXISTS (
                 SELECT 1 FROM outbox AS earlier
                 WHERE earlier.game_id = outbox.game_id
                   AND (earlier.is_tidying, earlier.id) < (outbox.is_tidying, outbox.id))
             ORDER BY outbox.id",
        )?;
        for queued in statement.query_map((urgency as u8, server, now), read_queued)? {
            let queued = queued?;
            if queued.as_ref().ok().is_none_or(&is_free) {
                return Ok(Some(queued));
            }
        }
        Ok(None)
    }

    /// The id of the newest notice, or 0 if the outbox is empty.
    pub fn newest_notice(&self) -> StoreResult<NoticeId> {
        self.one("SELECT coalesce(max(id), 0) FROM outbox", (), |row| {
            row.get(0)
        })
    }

    /// Makes a notice wait, without counting that as a failed attempt.
    pub fn delay_notice(&self, id: NoticeId, until: SteadyTime) -> StoreResult {
        self.run("UPDATE outbox SET not_before = ? WHERE id = ?", (until, id))
    }

    /// Makes a notice wait until [`Self::release_notices`].
    pub fn park_notice(&self, id: NoticeId) -> StoreResult {
        self.delay_notice(id, PARKED)
    }

    /// Lets the server's parked notices go. Any whose channel is still shut is parked again.
    pub fn release_notices(&self, server: ServerId) -> StoreResult {
        self.run(
            "UPDATE outbox SET not_before = 0
             WHERE urgency IN (0, 1, 2, 3) AND server_id = ? AND not_before = ?",
            (server, PARKED),
        )
    }

    /// The server's notices that are for `channel`.
    pub fn notices_for(
        &self,
        server: ServerId,
        channel: ChannelId,
    ) -> StoreResult<Vec<(NoticeId, Notice)>> {
        let notices = self.all(
            "SELECT outbox.id, notice FROM outbox LEFT JOIN games ON games.id = game_id
             WHERE urgency IN (0, 1, 2, 3) AND outbox.server_id = ? AND dm_id IS NULL
               AND coalesce(outbox.channel_id, games.channel_id) = ?",
            (server, channel),
            |row| Ok(Some(row.get(0)?).zip(read_notice(row, 1))),
        )?;
        Ok(notices.into_iter().flatten().collect())
    }

    pub fn is_queued(&self, id: NoticeId) -> StoreResult<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM outbox WHERE id = ?)",
            [id],
            |row| row.get(0),
        )
    }

    pub fn retry_notice_at(&self, id: NoticeId, until: SteadyTime) -> StoreResult {
        let sql = "UPDATE outbox SET attempts = attempts + 1, not_before = ? WHERE id = ?";
        self.run(sql, (until, id))
    }

    pub fn hurry_notices(&self, game: GameId) -> StoreResult {
        self.run("UPDATE outbox SET not_before = 0 WHERE game_id = ?", [game])
    }

    pub fn hurry_role_notices(&self, server: ServerId) -> StoreResult {
        self.run(
            "UPDATE outbox SET not_before = 0
             WHERE urgency = ? AND server_id = ?
               AND iif(json_valid(notice), notice ->> '$.league[1].kind', NULL) = 'role'",
            (Urgency::Tidying as u8, server),
        )
    }

    /// The notice keeps its place in the order.
    pub fn readdress_notice(
        &self,
        id: NoticeId,
        to: Option<Address>,
        is_fallback: bool,
    ) -> StoreResult {
        let (channel, dm) = columns(to);
        self.run(
            "UPDATE outbox SET channel_id = ?, dm_id = ?, is_fallback = ?, attempts = 0 WHERE id = ?",
            (channel, dm, is_fallback, id),
        )
    }

    /// The new post takes the old one's place in the order.
    pub fn replace_notice(&self, id: NoticeId, notice: &Notice) -> StoreResult {
        self.run(
            "UPDATE outbox SET notice = ?, attempts = 0, not_before = 0 WHERE id = ?",
            (Json(notice), id),
        )
    }

    pub fn remove_notice(&self, id: NoticeId) -> StoreResult {
        self.run("DELETE FROM outbox WHERE id = ?", [id])
    }

    pub fn remove_notices_of(&self, game: GameId) -> StoreResult {
        self.run("DELETE FROM outbox WHERE game_id = ?", [game])
    }
}

fn read_queued(row: &Row<'_>) -> rusqlite::Result<Result<Queued, UnreadableNotice>> {
    let (id, game) = (row.get(0)?, row.get(1)?);
    let Some(notice) = read_notice(row, 5) else {
        return Ok(Err(UnreadableNotice { id, game }));
    };
    Ok(Ok(Queued {
        id,
        server: row.get(2)?,
        address: match row.get(3)? {
            Some(user) => Address::Dm(user),
            None => Address::Channel(row.get(4)?),
        },
        notice,
        is_fallback: row.get(6)?,
        created_at: row.get(7)?,
        attempts: row.get(8)?,
    }))
}

/// One damaged row must not hold up the others.
pub(super) fn read_notice(row: &Row<'_>, column: usize) -> Option<Notice> {
    row.get(column).ok().map(|Json(notice)| notice)
}

fn columns(address: Option<Address>) -> (Option<ChannelId>, Option<UserId>) {
    match address {
        Some(Address::Channel(channel)) => (Some(channel), None),
        Some(Address::Dm(user)) => (None, Some(user)),
        None => (None, None),
    }
}
