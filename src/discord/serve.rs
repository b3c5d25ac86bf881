//! Starts the bot's tasks, and stops them in good order.

use std::convert::Infallible;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use backon::{ExponentialBuilder, Retryable};
use serde::de::DeserializeOwned;
use tokio::runtime;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::api::{Api, ApiRequest, DiscordError, Route};
use super::bot::Bot;
use super::credentials::Credentials;
use super::engine_pool::EnginePool;
use super::gateway::{Gateway, GatewayInfo};
use super::install::{self, Application};
use super::lateness::Lateness;
use super::marks::Marks;
use super::owner::{self, OwnerDm};
use super::shared::SharedApp;
use super::signal::stop_signal;
use super::uploads::Uploads;
use super::vitals::{Vitals, Worker};
use super::{courier, events, registration, timekeeper};
use crate::app::App;
use crate::store::Lineage;

/// How long unfinished work may take once the bot has been told to stop.
const TIME_TO_FINISH: Duration = Duration::from_secs(5);
/// A machine that has just booted may not have its network yet.
const START_RETRIES: usize = 2;
/// These draw the pictures, each some 200 a second. Every further one would keep 3 MiB.
const BLOCKING_THREADS: usize = 2;

/// How the bot and the threads that look after it reach each other.
pub struct Host {
    pub vitals: Arc<Vitals>,
    pub fatal_errors: mpsc::UnboundedReceiver<anyhow::Error>,
    /// There is none if the owner wants no DMs.
    pub owner_dms: Option<mpsc::UnboundedReceiver<OwnerDm>>,
    /// A supervisor would only start the bot again, so under one it waits out an outage at its start.
    pub is_supervised: bool,
}

/// Runs the bot until it is told to stop, Discord turns it away, or a fatal error comes. However
/// it ends, `close` is then given the app, and how it ended.
pub fn serve(
    credentials: &Credentials,
    mut app: App,
    host: Host,
    close: impl FnOnce(App, Result<()>) -> Result<()>,
) -> Result<()> {
    let runtime = runtime::Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let (pool, engine) = EnginePool::start()?;
    let lineage = app.lineage()?;
    let app = SharedApp::start(app)?;
    let outcome = runtime.block_on(run(credentials, app.clone(), lineage, pool, host));
    let app = runtime.block_on(app.close());
    engine.shutdown_background();
    runtime.shutdown_background();
    close(app.context("the app's thread has ended early")?, outcome)
}

async fn run(
    credentials: &Credentials,
    app: SharedApp,
    lineage: Lineage,
    pool: EnginePool,
    mut host: Host,
) -> Result<()> {
    let stop_signal = stop_signal()?;
    tokio::pin!(stop_signal);
    let api = Api::new(credentials)?;
    let retries = if host.is_supervised {
        usize::MAX
    } else {
        START_RETRIES
    };
    let (application, gateway_info) = tokio::select! {
        found = look_up_bot(&api, retries) => found?,
        Some(error) = host.fatal_errors.recv() => return Err(error),
        () = &mut stop_signal => return Ok(()),
    };
    tracing::info!(link = %install::invite_link(application.id), "invite the bot with this");
    let bot = Arc::new(Bot {
        user: application.bot_user(),
        app,
        api,
        uploads: Uploads::new(credentials)?,
        pool,
        lateness: Lateness::default(),
        answers_work: false.into(),
        marks: Arc::new(Marks {
            history: lineage.history,
            ..Marks::default()
        }),
        vitals: host.vitals,
        speed: credentials.speed(),
    });

    // A worker that hangs before its first round must be missed too.
    for worker in [Worker::App, Worker::Courier, Worker::Timekeeper] {
        bot.vitals.note_turn(worker);
    }
    let (stop, stopping) = watch::channel(false);
    let (event_sender, event_queue) = mpsc::unbounded_channel();
    let (gateway, mut shards) = Gateway::start(&gateway_info, credentials, event_sender, &stopping);
    let mut courier = JoinSet::new();
    courier.spawn(courier::run(Arc::clone(&bot), stopping));
    let answering = tokio::spawn(events::run(Arc::clone(&bot), event_queue));
    let (first_look, had_commands) = watch::channel(None);
    let registering = registration::keep_trying(&bot, application.id, &first_look);
    let owner = application.owner().filter(|_| host.owner_dms.is_some());
    let telling_of_a_loss = async {
        if lineage.is_new {
            owner::tell_of_a_lost_database(&bot, owner, had_commands).await;
        }
    };
    let telling_of_faults = async {
        if let (Some(owner), Some(dms)) = (owner, host.owner_dms) {
            owner::run(&bot, owner, dms).await;
        }
    };
    let telling_the_owner = async {
        tokio::join!(telling_of_a_loss, telling_of_faults);
        pending::<Infallible>().await
    };
    let outcome = tokio::select! {
        Some(ended) = shards.join_next() => ended?.context("cannot stay connected to the gateway"),
        Some(ended) = courier.join_next() => ended?.context("cannot post"),
        Err(error) = registering => Err(error.into()),
        never = timekeeper::run(&bot, &gateway) => match never {},
        never = telling_the_owner => match never {},
        Some(error) = host.fatal_errors.recv() => Err(error),
        () = stop_signal => Ok(()),
    };

    stop.send_replace(true);
    let finish = async { tokio::join!(shards.join_all(), answering, courier.join_all()) };
    if timeout(TIME_TO_FINISH, finish).await.is_err() {
        tracing::warn!("stopping with work unfinished; its posts will follow the next start");
    }
    tracing::info!("stopped");
    outcome
}

async fn look_up_bot(api: &Api, retries: usize) -> Result<(Application, GatewayInfo)> {
    let application = look_up(api, Route::Application, "the application", retries).await?;
    let gateway_info = look_up(api, Route::Gateway, "the gateway", retries).await?;
    Ok((application, gateway_info))
}

async fn look_up<T: DeserializeOwned>(
    api: &Api,
    route: Route<'_>,
    what: &str,
    retries: usize,
) -> Result<T> {
    let request = ApiRequest::get(route);
    let send = || api.send(&request);
    send.retry(ExponentialBuilder::new().with_max_times(retries))
        .when(DiscordError::is_passing)
        .adjust(DiscordError::lengthen)
        .notify(|error, pause| tracing::warn!(?pause, "cannot look up {what}: {error}"))
        .await
        .with_context(|| format!("cannot look up {what}"))
}
