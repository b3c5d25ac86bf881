//! Carries the outbox to Discord.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{self as discord, AutoArchiveDuration, CreateThread, Http};
use tokio::sync::watch;
use tokio::task::{Id, JoinSet, spawn_blocking};
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::outbound;
use super::shared::SharedApp;
use super::trouble::{self, THREAD_EXISTS, Trouble};
use crate::app::outbox::{Delivery, Errand, Failure, Receipt};
use crate::model::{Address, ChannelId, MessageId, Post, Queued};

/// 40 requests a second, under Discord's 50. serenity's limiter is off against a stand-in.
const PACE: Duration = Duration::from_millis(25);
const MOST_IN_FLIGHT: usize = 32;
/// How often to look for retries that have come due.
const ROUND: Duration = Duration::from_millis(500);

/// Runs until `stopping` changes, or Discord refuses the token.
pub async fn run(app: SharedApp, http: Arc<Http>, mut stopping: watch::Receiver<bool>) {
    let mut pace = interval(PACE);
    pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut trips = JoinSet::new();
    let mut in_flight: HashMap<Id, Queued> = HashMap::new();
    loop {
        let busy: Vec<Queued> = in_flight.values().cloned().collect();
        let room = MOST_IN_FLIGHT - busy.len();
        let due = app.logged(move |app, now| app.due(now, &busy, room)).await;
        for delivery in due.unwrap_or_default() {
            pace.tick().await;
            // Opening the DM is a request of its own.
            if let Address::Dm(_) = delivery.queued.address {
                pace.tick().await;
            }
            let queued = delivery.queued.clone();
            let trip = trips.spawn(deliver(app.clone(), Arc::clone(&http), delivery));
            in_flight.insert(trip.id(), queued);
        }
        let mut ended = tokio::select! {
            _ = stopping.changed() => break,
            () = app.bell.notified() => None,
            () = sleep(ROUND) => None,
            Some(ended) = trips.join_next_with_id() => Some(ended),
        };
        while let Some(trip) = ended.take().or_else(|| trips.try_join_next_with_id()) {
            match trip {
                Ok((_, Some(Trouble::BadToken))) => return,
                Ok((id, _)) => in_flight.remove(&id),
                Err(panic) => in_flight.remove(&panic.id()),
            };
        }
    }
    while trips.join_next().await.is_some() {}
}

async fn deliver(app: SharedApp, http: Arc<Http>, delivery: Delivery) -> Option<Trouble> {
    let Delivery { queued, errand } = delivery;
    let outcome = send(&http, queued.address, errand).await;
    let receipt = outcome.unwrap_or_else(|trouble| {
        tracing::warn!(%trouble, address = ?queued.address, "a notice was not delivered");
        app.doubt.notify_one();
        Receipt::Failed(trouble.failure())
    });
    // Until the receipt is saved the notice stays in flight, or it would be sent over and over.
    loop {
        let queued = queued.clone();
        let settled = app.logged(move |app, now| app.settle(&queued, receipt, now));
        if settled.await.is_some() {
            return outcome.err();
        }
        sleep(Duration::from_secs(2)).await;
    }
}

async fn send(http: &Http, address: Address, errand: Errand) -> Result<Receipt, Trouble> {
    let channel = match address {
        Address::Channel(channel) => discord::ChannelId::new(channel.0),
        Address::Dm(user) => {
            trouble::call(discord::UserId::new(user.0).create_dm_channel(http))
                .await?
                .id
        }
    };
    let (message, edit) = match errand {
        Errand::OpenThread { from, name } => {
            let thread =
                CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
            // A thread takes the id of its message, so a lost answer loses nothing.
            return match trouble::call(channel.create_thread_from_message(http, from.0, thread))
                .await
            {
                Ok(_)
                | Err(Trouble::Answer {
                    code: THREAD_EXISTS,
                    ..
                }) => Ok(Receipt::ThreadOpened(ChannelId(from.0))),
                Err(trouble) => Err(trouble),
            };
        }
        Errand::Post { message, nonce } => {
            let post = spawn_blocking(|| outbound::post(message, nonce)).await;
            let post = post.map_err(|_| Trouble::NotSent)?;
            let posted = trouble::call(channel.send_message(http, post)).await?;
            return Ok(Receipt::Posted(Post {
                channel: ChannelId(channel.get()),
                message: MessageId(posted.id.get()),
            }));
        }
        Errand::Inspect => {
            let found = trouble::call(http.get_channel(channel)).await?.guild();
            let is_locked = found
                .and_then(|it| it.thread_metadata)
                .is_some_and(|it| it.locked);
            return Ok(if is_locked {
                Receipt::Failed(Failure::Refused)
            } else {
                Receipt::Done
            });
        }
        Errand::Edit(id, message) => (id, outbound::edit(message)),
        Errand::RemoveControls(id) => (id, outbound::without_controls()),
    };
    trouble::call(channel.edit_message(http, message.0, edit)).await?;
    Ok(Receipt::Done)
}
