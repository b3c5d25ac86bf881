//! The `home_channels` and `organisers` tables.

use rusqlite::Row;

use super::columns::unreadable;
use super::{StoreResult, Tx};
use crate::model::{Activity, ChannelId, ChannelState, HomeChannel, PlayingTime, ServerId, UserId};

impl Tx<'_> {
    pub fn home_channel(&self, channel: ChannelId) -> StoreResult<Option<HomeChannel>> {
        let sql = "SELECT * FROM home_channels WHERE channel_id = ?";
        self.first(sql, [channel], read_home)
    }

    pub fn home_channels_on(&self, server: ServerId) -> StoreResult<Vec<HomeChannel>> {
        let sql = "SELECT * FROM home_channels WHERE server_id = ?";
        self.all(sql, [server], read_home)
    }

    /// Any channel that is nobody's home counts as open.
    pub fn channel_state(&self, channel: ChannelId) -> StoreResult<ChannelState> {
        let home = self.home_channel(channel)?;
        Ok(home.map_or(ChannelState::Open, |home| home.state))
    }

    pub fn save_home_channel(&self, home: &HomeChannel, alarm: PlayingTime) -> StoreResult {
        let (state, since) = match home.state {
            ChannelState::Open => ("open", None),
            ChannelState::Shut {
                since,
                is_being_tried: false,
            } => ("shut", Some(since)),
            ChannelState::Shut {
                since,
                is_being_tried: true,
            } => ("being_tried", Some(since)),
            ChannelState::Gone => ("gone", None),
        };
        self.run(
            "REPLACE INTO home_channels (channel_id, server_id, state, shut_since, is_seen_by_all, alarm)
             VALUES (?, ?, ?, ?, ?, ?)",
            (home.channel, home.server, state, since, home.is_seen_by_all, alarm),
        )
    }

    pub fn set_seen_by_all(&self, channel: ChannelId, is_seen_by_all: bool) -> StoreResult {
        let sql = "UPDATE home_channels SET is_seen_by_all = ? WHERE channel_id = ?";
        self.run(sql, (is_seen_by_all, channel))
    }

    /// Without a server, it is forgotten for all.
    pub fn forget_who_sees_the_channels(&self, server: Option<ServerId>) -> StoreResult {
        let sql = "UPDATE home_channels SET is_seen_by_all = 0
                   WHERE is_seen_by_all AND state <> 'gone' AND server_id = coalesce(?, server_id)";
        self.run(sql, [server])
    }

    pub fn set_channel_alarm(&self, channel: ChannelId, alarm: PlayingTime) -> StoreResult {
        let sql = "UPDATE home_channels SET alarm = ? WHERE channel_id = ?";
        self.run(sql, (alarm, channel))
    }

    pub fn set_channel_alarms_on(&self, server: ServerId, alarm: PlayingTime) -> StoreResult {
        let sql = "UPDATE home_channels SET alarm = ? WHERE server_id = ?";
        self.run(sql, (alarm, server))
    }

    pub fn remove_home_channel(&self, channel: ChannelId) -> StoreResult {
        self.run("DELETE FROM home_channels WHERE channel_id = ?", [channel])
    }

    /// The moderator who last set the activity up.
    pub fn organiser(&self, server: ServerId, activity: Activity) -> StoreResult<Option<UserId>> {
        let sql = "SELECT player_id FROM organisers WHERE server_id = ? AND activity = ?";
        self.first(sql, (server, activity), |row| row.get(0))
    }

    pub fn set_organiser(&self, server: ServerId, activity: Activity, who: UserId) -> StoreResult {
        self.run(
            "REPLACE INTO organisers VALUES (?, ?, ?)",
            (server, activity, who),
        )
    }
}

fn read_home(row: &Row<'_>) -> rusqlite::Result<HomeChannel> {
    let state = match row.get_ref("state")?.as_str()? {
        "open" => ChannelState::Open,
        state @ ("shut" | "being_tried") => ChannelState::Shut {
            since: row.get("shut_since")?,
            is_being_tried: state == "being_tried",
        },
        "gone" => ChannelState::Gone,
        _ => return Err(unreadable("state")),
    };
    Ok(HomeChannel {
        server: row.get("server_id")?,
        channel: row.get("channel_id")?,
        state,
        is_seen_by_all: row.get("is_seen_by_all")?,
    })
}
