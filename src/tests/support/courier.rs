//! Carries the outbox to the pretend chat.

use super::world::{DM, Event, World};
use crate::app::protocol::{ChannelKind, Delivery, DeliveryAction, Failure, Message, Receipt, Row};
use crate::model::{Address, ChannelId, Post, Queued, UserId};

impl World {
    /// Does the courier's round.
    pub fn deliver(&mut self) {
        self.finish_long_work();
        while let Some((queued, receipt)) = self.send_next() {
            self.app.settle(&queued, &receipt, self.now).unwrap();
        }
    }

    /// Makes one delivery, and has yet to report on it.
    pub fn send_next(&mut self) -> Option<(Queued, Receipt)> {
        self.send_next_unless(|_, _| None)
    }

    /// The same, unless Discord has a `fault` for it.
    pub fn send_next_unless(
        &mut self,
        fault: impl FnOnce(Address, &DeliveryAction) -> Option<Failure>,
    ) -> Option<(Queued, Receipt)> {
        let Delivery { queued, action, .. } = self.next_delivery()?;
        let (channel, viewer) = match queued.address {
            Address::Channel(channel) => (channel, None),
            Address::Dm(user) => (DM, Some(user)),
        };
        let failure = match action {
            DeliveryAction::LookUp(_)
            | DeliveryAction::SetRole { .. }
            | DeliveryAction::Think(_) => None,
            DeliveryAction::Survey => self.fate_of(channel).filter(|it| it.is_unreachable()),
            _ => self.failures.pop_front().or(self.fate_of(channel)),
        };
        let receipt = match fault(queued.address, &action).or(failure) {
            Some(failure) => {
                if !queued.notice.is_tidying() {
                    self.events.push(Event::Failed(channel, failure));
                }
                Receipt::Failed(failure)
            }
            None => self.run(action, channel, viewer, &queued),
        };
        Some((queued, receipt))
    }

    /// A thread is deleted with its parent.
    pub fn fate_of(&self, id: ChannelId) -> Option<Failure> {
        let channel = self.channel(id);
        match channel.place.kind {
            ChannelKind::Thread { parent, .. }
                if self.channel(parent).fate == Some(Failure::ChannelGone) =>
            {
                Some(Failure::ChannelGone)
            }
            _ => channel.fate,
        }
    }

    /// The app strikes off only so many moot notices at a time.
    fn next_delivery(&mut self) -> Option<Delivery> {
        loop {
            let before = self.app.writes().unwrap();
            let delivery = self.app.due(self.now, |_| true).unwrap();
            if delivery.is_some() || self.app.writes().unwrap() == before {
                return delivery;
            }
        }
    }

    fn run(
        &mut self,
        action: DeliveryAction,
        channel: ChannelId,
        viewer: Option<UserId>,
        queued: &Queued,
    ) -> Receipt {
        match action {
            DeliveryAction::OpenThread { name, .. } | DeliveryAction::OpenBareThread { name } => {
                let handle = format!("game-{}", queued.notice.game().unwrap());
                let kind = ChannelKind::Thread {
                    parent: channel,
                    is_private: false,
                };
                // A game that has moved gets a second thread, which takes over the name.
                let earlier = self.find_channel(&handle).filter(|&it| {
                    self.channel(it).place.kind == kind
                        && self.fate_of(it) != Some(Failure::ChannelGone)
                });
                let thread = earlier.unwrap_or_else(|| {
                    self.add_channel(&handle, self.channel(channel).place.server, kind)
                });
                self.events.push(Event::ThreadOpened(thread, name));
                return Receipt::ThreadOpened(thread);
            }
            DeliveryAction::Post { message, nonce } => {
                if !self.nonces.contains_key(&nonce) {
                    let message = self.post(channel, viewer, message);
                    self.nonces.insert(nonce.clone(), Post { channel, message });
                    self.delivered.push(queued.clone());
                }
                return Receipt::Posted(self.nonces[&nonce]);
            }
            DeliveryAction::Edit(id, _) | DeliveryAction::Replace(id, _)
                if self.deleted.contains(&id) =>
            {
                return Receipt::Failed(Failure::MessageGone);
            }
            DeliveryAction::Think(question) => return Receipt::Answered(question.answer()),
            DeliveryAction::Survey => {
                let is_seen_by_all = self.members.hidden.iter().all(|&(it, _)| it != channel);
                return Receipt::Surveyed { is_seen_by_all };
            }
            DeliveryAction::Edit(id, mut message) => {
                let old = self.posted(id);
                assert_eq!(old.channel, channel);
                if looks_different(&old.message, &message) {
                    message.picture = None;
                    self.edit(id, message);
                }
            }
            DeliveryAction::Replace(id, message) => {
                assert_eq!(self.posted(id).channel, channel);
                if looks_different(&self.posted(id).message, &message) {
                    self.edit(id, message);
                }
            }
            DeliveryAction::SetRole { .. } if self.refuses_roles => {
                return Receipt::Failed(Failure::Forbidden);
            }
            DeliveryAction::SetRole {
                player, is_given, ..
            } => {
                self.role_holders.retain(|&holder| holder != player);
                self.role_holders.extend(is_given.then_some(player));
                self.events.push(Event::RoleSet(player, is_given));
            }
            DeliveryAction::RenameThread { name } => {
                self.events.push(Event::ThreadRenamed(channel, name))
            }
            DeliveryAction::LookUp(query) => {
                let report = self.look_up(&query);
                return report.map_or(Receipt::Failed(Failure::Passing), Receipt::LookedUp);
            }
            DeliveryAction::SetControls(id, rows) => {
                assert_eq!(self.posted(id).channel, channel);
                let buttons = rows.iter().flat_map(Row::buttons);
                let labels = buttons.map(|button| button.label.clone()).collect();
                self.events.push(Event::ControlsSet(id, labels));
                self.messages[id.0 as usize].message.rows = rows;
            }
        }
        Receipt::Done
    }
}

fn looks_different(old: &Message, new: &Message) -> bool {
    let labels = |message: &Message| {
        let buttons = message.rows.iter().flat_map(Row::buttons);
        Vec::from_iter(buttons.map(|button| button.label.clone()))
    };
    old.markdown() != new.markdown() || labels(old) != labels(new)
}
