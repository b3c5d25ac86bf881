//! What Discord announces of a server: its coming and going, and changes to its channels.

use std::collections::HashSet;
use std::sync::Arc;

use super::app::App;
use crate::app::lifecycle::{self, Work};
use crate::app::protocol::{Arrival, Installation, Request};
use crate::model::{ChannelId, Presence, ServerId, WallTime, cleaned_text};
use crate::store::StoreResult;

const LONGEST_SERVER_NAME: usize = 100;

impl App {
    pub fn note_presence(
        &mut self,
        server: ServerId,
        presence: Presence,
        now: WallTime,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            lifecycle::servers::note_presence(work, server, presence)
        })
    }

    /// The permissions in `channel` may have changed. Without one, that goes for the whole server.
    pub fn note_new_permissions(
        &mut self,
        server: ServerId,
        channel: Option<ChannelId>,
        now: WallTime,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            lifecycle::gate::note_new_permissions(work, server, channel)?;
            lifecycle::home_channels::note_new_permissions(work, server, channel)
        })
    }

    pub fn note_deleted_channel(&mut self, channel: ChannelId, now: WallTime) -> StoreResult {
        self.in_transaction(now, |work| {
            lifecycle::home_channels::note_deletion(work, channel)
        })
    }

    /// The bot has just been added to a server.
    pub fn note_arrival(&mut self, arrival: Arrival, now: WallTime) -> StoreResult {
        self.in_transaction(now, |work| lifecycle::club::welcome(work, arrival))
    }

    /// A name is needed only to ask in a DM which server is meant.
    pub fn note_server_name(&mut self, server: ServerId, name: &str) {
        if let Some(name) = cleaned_text(name, LONGEST_SERVER_NAME) {
            Arc::make_mut(&mut self.resources.server_names).insert(server, name);
        }
    }

    /// `members` are all the servers that the bot is in, of those that the list `covers`. This is
    /// the only word of a removal that happened while the bot was down.
    pub fn check_servers(
        &mut self,
        members: &HashSet<ServerId>,
        covers: impl Fn(ServerId) -> bool,
        now: WallTime,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            for server in work.tx.server_ids()?.into_iter().filter(|&id| covers(id)) {
                if !members.contains(&server) {
                    lifecycle::servers::note_presence(work, server, Presence::Removed)?;
                } else if let Some(absence) = work.tx.absence(server)?
                    && absence.erase_at.is_some()
                {
                    lifecycle::servers::note_presence(work, server, Presence::Present)?;
                }
                if members.contains(&server) {
                    // Discord tells nothing of what has changed between two sessions.
                    lifecycle::home_channels::note_new_permissions(work, server, None)?;
                }
            }
            Ok(())
        })
    }
}

/// Whatever Discord last said of it, a server that has the bot and sends a request is not down.
pub fn note_request(work: Work<'_>, request: &Request) -> StoreResult {
    match (request.place.server, &request.place.installation) {
        (Some(server), Installation::WithBot) if !work.tx.is_read_only => {
            lifecycle::servers::note_presence(work, server.id, Presence::Present)
        }
        _ => Ok(()),
    }
}
