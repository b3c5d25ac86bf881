//! Carries the outbox to Discord.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::UserId;
use tokio::sync::watch;
use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep};

use super::shared::SharedApp;
use super::trip;
use super::trouble::Trouble;
use super::wire::{Call, Wire};
use crate::app::outbox::{Delivery, Receipt};
use crate::model::Queued;

/// Enough that requests which hang leave room for the rest, and few enough to bound memory.
const MOST_IN_FLIGHT: usize = 128;
/// How often to look for retries that have come due.
const ROUND: Duration = Duration::from_millis(250);

/// Runs until `stopping` changes, or Discord refuses the token.
pub async fn run(app: SharedApp, wire: Wire, bot: UserId, mut stopping: watch::Receiver<bool>) {
    let (wire, mut trips) = (Arc::new(wire), JoinSet::new());
    let mut in_flight: HashMap<Id, Queued> = HashMap::new();
    // Addresses whose rate limit is used up.
    let mut resting: Vec<(Queued, Instant)> = Vec::new();
    let mut ended = None;
    loop {
        // A notice is worded only once it can leave, so none goes stale in a queue of ours.
        tokio::select! {
            _ = stopping.changed() => break,
            () = wire.turn() => {}
        }
        while let Some(trip) = ended.take().or_else(|| trips.try_join_next_with_id()) {
            let (id, rest) = match trip {
                Ok((_, Err(_))) => return,
                Ok((id, Ok(rest))) => (id, rest),
                Err(panic) => (panic.id(), Duration::from_secs(60)),
            };
            resting.extend(
                in_flight
                    .remove(&id)
                    .map(|queued| (queued, Instant::now() + rest)),
            );
        }
        resting.retain(|&(_, until)| until > Instant::now());
        if in_flight.len() < MOST_IN_FLIGHT
            && let busy = Vec::from_iter(
                in_flight
                    .values()
                    .chain(resting.iter().map(|(it, _)| it))
                    .cloned(),
            )
            && let Some(Some(delivery)) = app.logged(move |app, now| app.due(now, &busy)).await
        {
            let queued = delivery.queued.clone();
            let trip = trips.spawn(deliver(app.clone(), Arc::clone(&wire), bot, delivery));
            in_flight.insert(trip.id(), queued);
            continue;
        }
        ended = tokio::select! {
            _ = stopping.changed() => break,
            () = app.bell.notified() => None,
            () = sleep(ROUND) => None,
            Some(ended) = trips.join_next_with_id() => Some(ended),
        };
    }
    while trips.join_next().await.is_some() {}
}

/// How long the address must now be left alone. It fails only if the token is refused.
async fn deliver(
    app: SharedApp,
    wire: Arc<Wire>,
    bot: UserId,
    delivery: Delivery,
) -> Result<Duration, Trouble> {
    let (queued, mut call) = (delivery.queued.clone(), Call::new(&wire));
    let outcome = trip::make(&mut call, bot, delivery).await;
    let receipt = outcome.unwrap_or_else(|trouble| {
        let (notice, game, attempts) = (queued.id.0, queued.game.map(|id| id.0), queued.attempts);
        tracing::warn!(%trouble, notice, game, attempts, "a notice was not delivered");
        app.doubt.notify_one();
        Receipt::Failed(trouble.failure())
    });
    // Until the receipt is saved the notice stays in flight, or it would be sent over and over.
    loop {
        let queued = queued.clone();
        let settled = app.logged(move |app, now| app.settle(&queued, receipt, now));
        match (settled.await, outcome) {
            (_, Err(Trouble::BadToken)) => return Err(Trouble::BadToken),
            (Some(()), _) => return Ok(call.rest),
            (None, _) => sleep(Duration::from_secs(2)).await,
        }
    }
}
