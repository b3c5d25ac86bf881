//! Servers that the bot leaves, loses for a while, and gets back.

use std::collections::HashSet;

use super::app::App;
use crate::app::lifecycle::{self, Work};
use crate::app::protocol::{Installation, Request};
use crate::model::{Presence, ServerId, Timestamp};
use crate::store::StoreResult;

impl App {
    pub fn note_presence(
        &mut self,
        server: ServerId,
        presence: Presence,
        now: Timestamp,
    ) -> StoreResult {
        self.in_transaction(now, |work| {
            lifecycle::servers::note_presence(work, server, presence)
        })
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
                    lifecycle::servers::note_presence(work, server, Presence::Removed)?;
                } else if let Some(absence) = work.tx.absence(server)?
                    && absence.erase_at.is_some()
                {
                    lifecycle::servers::note_presence(work, server, Presence::Present)?;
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
