//! Carries the outbox to Discord.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::task::{Id, JoinSet};
use tokio::time::{sleep, timeout};

use super::api::{DiscordError, Permit};
use super::bot::Bot;
use super::deliver;
use super::vitals::Worker;
use crate::app::protocol::{Delivery, Failure, Receipt};
use crate::model::Queued;

/// This many leave room for the rest when some requests hang, and still bound memory.
const MOST_IN_FLIGHT: usize = 128;
/// One server whose requests all hang must not take the others' room.
const MOST_IN_FLIGHT_A_SERVER: usize = 32;
/// How often to look for retries that have come due.
const ROUND: Duration = Duration::from_millis(250);
/// How long to wait before trying again to save a receipt.
const SAVE_RETRY: Duration = Duration::from_secs(2);

/// Runs until `stopping` changes. It fails if Discord refuses the token.
pub async fn run(bot: Arc<Bot>, mut stopping: watch::Receiver<bool>) -> Result<(), DiscordError> {
    let mut deliveries: JoinSet<Result<(), DiscordError>> = JoinSet::new();
    let mut in_flight: HashMap<Id, Queued> = HashMap::new();
    let mut ended = None;
    loop {
        // A notice is worded only once it can leave, so none goes stale in a queue of ours.
        let permit = tokio::select! {
            _ = stopping.changed() => break,
            permit = wait_for_a_permit(&bot) => permit,
        };
        while let Some(task) = ended.take().or_else(|| deliveries.try_join_next_with_id()) {
            let id = match task {
                Ok((id, outcome)) => outcome.and(Ok(id))?,
                Err(panic) => panic.id(),
            };
            in_flight.remove(&id);
        }
        if in_flight.len() < MOST_IN_FLIGHT
            && !bot.api.is_blocked()
            && let Some(delivery) = next_delivery(&bot, in_flight.values().cloned().collect()).await
        {
            let queued = delivery.queued.clone();
            let task = deliveries.spawn(deliver_and_settle(Arc::clone(&bot), permit, delivery));
            in_flight.insert(task.id(), queued);
            continue;
        }
        ended = tokio::select! {
            _ = stopping.changed() => break,
            () = bot.app.outbox_changed.notified() => None,
            () = sleep(ROUND) => None,
            Some(ended) = deliveries.join_next_with_id() => Some(ended),
        };
    }
    while deliveries.join_next().await.is_some() {}
    Ok(())
}

/// Discord can ask for a pause of an hour, in which the courier is not stuck.
async fn wait_for_a_permit(bot: &Bot) -> Permit {
    let mut permit = pin!(bot.api.permit());
    loop {
        bot.vitals.note_turn(Worker::Courier);
        if let Ok(permit) = timeout(ROUND, &mut permit).await {
            return permit;
        }
    }
}

async fn next_delivery(bot: &Arc<Bot>, in_flight: Vec<Queued>) -> Option<Delivery> {
    let shared = Arc::clone(bot);
    let is_free = move |queued: &Queued| {
        let same_server = in_flight
            .iter()
            .filter(|other| other.server == queued.server);
        same_server.count() < MOST_IN_FLIGHT_A_SERVER
            && !in_flight.iter().any(|other| queued.must_wait_for(other))
            && !deliver::is_route_resting(&shared.api, queued)
    };
    bot.app
        .logged(move |app, now| app.due(now, is_free))
        .await?
}

/// Delivers a notice and saves its receipt. This fails only if the token is refused.
async fn deliver_and_settle(
    bot: Arc<Bot>,
    permit: Permit,
    delivery: Delivery,
) -> Result<(), DiscordError> {
    let queued = delivery.queued.clone();
    let step = delivery.action.description();
    let outcome = AssertUnwindSafe(deliver::deliver(&bot, permit, delivery))
        .catch_unwind()
        .await;
    let receipt = match &outcome {
        Ok(Ok(receipt)) => receipt.clone(),
        Ok(Err(error)) => {
            tracing::warn!(
                %error,
                step,
                notice = queued.id.0,
                game = queued.notice.game().map(|id| id.0),
                attempts = queued.attempts,
                "a notice was not delivered"
            );
            bot.app.probe_wanted.notify_one();
            Receipt::Failed(error.failure())
        }
        Err(_panic) => Receipt::Failed(Failure::Passing),
    };
    let save = || {
        let (queued, receipt) = (queued.clone(), receipt.clone());
        let saved = bot
            .app
            .logged(move |app, now| app.settle(&queued, &receipt, now));
        async { saved.await.ok_or(()) }
    };
    if let Ok(Err(error @ DiscordError::BadToken(_))) = outcome {
        let _ = save().await;
        return Err(error);
    }
    // Until the receipt is saved the notice stays in flight, or it would be sent over and over.
    let pauses = ConstantBuilder::new()
        .with_delay(SAVE_RETRY)
        .without_max_times();
    let _ = save.retry(pauses).await;
    Ok(())
}
