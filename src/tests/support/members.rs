//! Who is on the pretend server, and what each of them can see.

use std::collections::{BTreeMap, HashSet};

use super::World;
use crate::app::protocol::{ChannelKind, Failure};
use crate::model::{Access, AccessQuery, AccessReport, ChannelId, Sight, UserId, WallTime};

#[derive(Default)]
pub struct Members {
    pub left: HashSet<UserId>,
    pub timed_out: HashSet<UserId>,
    pub past_timeouts: BTreeMap<UserId, WallTime>,
    /// A thread is hidden with its parent.
    pub hidden: HashSet<(ChannelId, UserId)>,
    /// Whether Discord fails to answer any question about them.
    pub are_unknown: bool,
}

impl World {
    pub fn access(&self, person: UserId, channel: Option<ChannelId>) -> Access {
        if self.members.left.contains(&person) {
            return Access::Left;
        }
        let sight = channel.map_or(Sight::Sees, |id| {
            let channel = self.channel(id);
            let ruling = match channel.place.kind {
                ChannelKind::Thread { parent, .. } => parent,
                ChannelKind::Text | ChannelKind::Threadless => id,
            };
            match self.fate_of(id) {
                Some(Failure::Forbidden | Failure::ChannelGone | Failure::Refused) => Sight::Closed,
                _ if self.members.hidden.contains(&(ruling, person)) => Sight::Hidden,
                _ => Sight::Sees,
            }
        });
        let is_timed_out = self.members.timed_out.contains(&person);
        Access::Member {
            sight,
            is_timed_out,
        }
    }

    pub fn look_up(&self, query: &AccessQuery) -> Option<AccessReport> {
        let AccessQuery {
            server,
            channel,
            ref people,
        } = *query;
        let is_fit = |id| {
            let place = &self.channel(id).place;
            place.kind == ChannelKind::Text
                && place.missing.is_empty()
                && self.fate_of(id).is_none()
        };
        let can_host_games = people
            .iter()
            .copied()
            .filter(|_| channel.is_some_and(is_fit))
            .collect();
        let people = people.iter().map(|&it| (it, self.access(it, channel)));
        let people = people.collect();
        (!self.members.are_unknown).then_some(AccessReport {
            people,
            can_host_games,
            past_timeouts: self.members.past_timeouts.clone(),
            ..AccessReport::new(server, channel)
        })
    }
}
