//! The `seasons` table.

use std::time::Duration;

use rusqlite::Row;

use crate::model::{ChannelId, LeagueTerms, PlayingTime, Season, SeasonId, SeasonStage, ServerId};
use crate::store::columns::Millis;
use crate::store::{StoreError, StoreResult, Tx};

impl Tx<'_> {
    /// Adds a season whose sign-up `ends` then, and can be extended by `extension`.
    pub fn add_season(
        &self,
        terms: &LeagueTerms,
        previous: Option<SeasonId>,
        ends: PlayingTime,
        extension: Duration,
    ) -> StoreResult<Season> {
        self.one(
            "INSERT INTO seasons (server_id, name, channel_id, language, clock, repeats, role_id,
                                  previous_id, due, alarm, extension, stage, number)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?9, ?10, 'sign_up',
                     1 + coalesce((SELECT number FROM seasons WHERE id = ?8),
                                  (SELECT max(number) FROM seasons
                                   WHERE server_id = ?1 AND name IS ?2 AND divisions > 0),
                                  0))
             RETURNING *",
            (
                terms.server,
                &terms.name,
                terms.channel,
                terms.language,
                terms.clock,
                terms.repeats,
                terms.role,
                previous,
                ends,
                Millis(extension),
            ),
            read_season,
        )
    }

    /// Saves how far it has come, and sets the alarm to when the stage is due.
    pub fn save_season(&self, season: &Season) -> StoreResult {
        let (stage, due, extension) = match season.stage {
            SeasonStage::SignUp { ends, extension } => ("sign_up", ends, extension),
            SeasonStage::Playing { overtime_from } => ("playing", Some(overtime_from), None),
            SeasonStage::Finished => ("finished", None, None),
            SeasonStage::Cancelled => ("cancelled", None, None),
            SeasonStage::CalledOff => ("called_off", None, None),
        };
        self.run(
            "UPDATE seasons SET stage = ?1, due = ?2, extension = ?3, divisions = ?4, paused_since = ?6,
                                alarm = iif(?6 IS NULL, ?2, NULL)
             WHERE id = ?5",
            (
                stage,
                due,
                extension.map(Millis),
                season.divisions,
                season.id,
 season.paused_since,
            ),
        )
    }

    pub fn set_season_alarm(&self, id: SeasonId, alarm: Option<PlayingTime>) -> StoreResult {
        self.run("UPDATE seasons SET alarm = ? WHERE id = ?", (alarm, id))
    }

    /// Saves what a moderator can change, but for the channel.
    pub fn save_terms(&self, season: &Season) -> StoreResult {
        let terms = &season.terms;
        self.run(
            "UPDATE seasons SET name = ?, clock = ?, repeats = ?, role_id = ? WHERE id = ?",
            (
                &terms.name,
                terms.clock,
                terms.repeats,
                terms.role,
                season.id,
            ),
        )
    }

    /// Moves every season that lives in one channel to another, and forgets the posts left behind.
    pub fn move_seasons(&self, server: ServerId, from: ChannelId, to: ChannelId) -> StoreResult {
        self.run(
            "DELETE FROM league_posts
             WHERE season_id IN (SELECT id FROM seasons WHERE server_id = ? AND channel_id = ?)",
            (server, from),
        )?;
        let sql = "UPDATE seasons SET channel_id = ? WHERE server_id = ? AND channel_id = ?";
        self.run(sql, (to, server, from))
    }

    pub fn season_after(&self, id: SeasonId) -> StoreResult<Option<Season>> {
        self.first(
            "SELECT * FROM seasons WHERE previous_id = ?",
            [id],
            read_season,
        )
    }

    pub fn season(&self, id: SeasonId) -> StoreResult<Option<Season>> {
        self.first("SELECT * FROM seasons WHERE id = ?", [id], read_season)
    }

    /// A season that another row refers to.
    pub fn known_season(&self, id: SeasonId) -> StoreResult<Season> {
        self.season(id)?
            .ok_or_else(|| StoreError::InvalidRow(format!("no season {id}")))
    }

    /// The season that is taking entries, or being played.
    pub fn current_season(&self, server: ServerId) -> StoreResult<Option<Season>> {
        let sql = "SELECT * FROM seasons WHERE server_id = ? AND stage IN ('sign_up', 'playing')";
        self.first(sql, [server], read_season)
    }

    /// The current season and all that have begun, the latest first.
    pub fn seasons_on(&self, server: ServerId) -> StoreResult<Vec<Season>> {
        let sql = "SELECT * FROM seasons
                   WHERE server_id = ? AND (divisions > 0 OR stage = 'sign_up') ORDER BY id DESC";
        self.all(sql, [server], read_season)
    }

    /// The seasons that are taking entries, on every server.
    pub fn seasons_signing_up(&self) -> StoreResult<Vec<Season>> {
        let sql = "SELECT * FROM seasons INDEXED BY seasons_by_alarm
                   WHERE alarm IS NOT NULL AND stage = 'sign_up'";
        self.all(sql, (), read_season)
    }
}

pub(super) fn read_season(row: &Row<'_>) -> rusqlite::Result<Season> {
    let extension: Option<Millis> = row.get("extension")?;
    let stage = match row.get_ref("stage")?.as_str()? {
        "sign_up" => SeasonStage::SignUp {
            ends: row.get("due")?,
            extension: extension.map(|Millis(extension)| extension),
        },
        "playing" => SeasonStage::Playing {
            overtime_from: row.get("due")?,
        },
        "finished" => SeasonStage::Finished,
        "cancelled" => SeasonStage::Cancelled,
        "called_off" => SeasonStage::CalledOff,
        _ => return Err(crate::store::columns::unreadable("stage")),
    };
    Ok(Season {
        id: row.get("id")?,
        terms: LeagueTerms {
            server: row.get("server_id")?,
            channel: row.get("channel_id")?,
            name: row.get("name")?,
            language: row.get("language")?,
            clock: row.get("clock")?,
            repeats: row.get("repeats")?,
            role: row.get("role_id")?,
        },
        number: row.get("number")?,
        previous: row.get("previous_id")?,
        stage,
        divisions: row.get("divisions")?,
        paused_since: row.get("paused_since")?,
    })
}
