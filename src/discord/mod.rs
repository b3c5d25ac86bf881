//! The Discord front end: interactions to requests, replies to messages, and the outbox's courier.

mod answer;
pub mod checkup;
pub mod closing;
mod courier;
mod handler;
mod inbound;
mod limiter;
mod outbound;
mod registration;
mod roll_call;
mod shared;
mod thinker;
mod timekeeper;
mod trip;
mod trouble;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serenity::all::{
    ApplicationId, Client, ClientBuilder, Command, GatewayIntents, Http, HttpBuilder,
};
use tokio::runtime::{self, Runtime};
use tokio::sync::{oneshot, watch};

use crate::app::App;
use handler::Handler;
use roll_call::RollCall;
use shared::SharedApp;
use thinker::Pool;
pub use thinker::lower_priority;
use trouble::Trouble;
use wire::Wire;

/// View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Create Public
/// Threads and Send Messages in Threads.
const INVITE_PERMISSIONS: u64 = 309_237_763_072;
/// How long work in hand may take once the bot has been told to stop.
const GRACE: Duration = Duration::from_secs(5);
const START_ATTEMPTS: u32 = 3;
/// For the database and for pictures. More would only take memory in a rush.
const BLOCKING_THREADS: usize = 4;

/// How to reach Discord. It has no `Debug`, so the token cannot be logged by accident.
pub struct Connection {
    pub token: String,
    /// A stand-in for Discord.
    pub api_url: Option<String>,
}

impl Connection {
    fn http(&self) -> Result<(Http, Wire)> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .pool_max_idle_per_host(8)
            .build()?;
        let mut http = HttpBuilder::new(&self.token).client(client.clone());
        if let Some(url) = &self.api_url {
            // With its limiter on, serenity ignores the proxy and calls the real Discord.
            http = http
                .proxy(url.trim_end_matches('/'))
                .ratelimiter_disabled(true);
        }
        Ok((http.build(), Wire::new(client, self)))
    }
}

/// Runs the bot until it is told to stop, Discord turns it away, or `bad_news` comes.
pub fn serve(
    connection: &Connection,
    app: App,
    bad_news: oneshot::Receiver<anyhow::Error>,
) -> Result<()> {
    // After some close codes a shard spins without yielding. On threads of its own it cannot keep
    // the clocks from being judged, or a signal from being heard.
    let gateway = runtime::Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let main = runtime::Builder::new_current_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let (pool, engine) = Pool::start()?;
    let handler = Handler {
        app: SharedApp::new(app),
        pool,
        roll_call: RollCall::default(),
    };
    let outcome = main.block_on(run(connection, handler, &gateway, bad_news));
    engine.shutdown_background();
    gateway.shutdown_background();
    outcome
}

async fn run(
    connection: &Connection,
    handler: Handler,
    gateway: &Runtime,
    bad_news: oneshot::Receiver<anyhow::Error>,
) -> Result<()> {
    let Handler { app, pool, .. } = handler.clone();
    let stop_signal = stop_signal()?;
    tokio::pin!(stop_signal);
    let (http, wire) = connection.http()?;
    let (mut client, application) = tokio::select! {
        connected = connect(connection, http, handler, gateway) => connected?,
        () = &mut stop_signal => return Ok(()),
    };

    let (http, shards) = (Arc::clone(&client.http), Arc::clone(&client.shard_manager));
    let (stop, stopping) = watch::channel(false);
    let courier = tokio::spawn(courier::run(
        app.clone(),
        wire,
        application.get().into(),
        stopping,
    ));
    let listening = gateway.spawn(async move { client.start_autosharded().await });
    let outcome = tokio::select! {
        ended = listening => ended?.map_err(|error| Trouble::from(error).into()),
        never = timekeeper::run(&app, &http, &shards) => match never {},
        never = thinker::run(&app, &pool) => match never {},
        never = limiter::keep_pruned(&http) => match never {},
        trouble = closing::heard() => Err(trouble.into()),
        Ok(error) = bad_news => Err(error),
        () = stop.closed() => Err(anyhow!(Trouble::BadToken)),
        () = stop_signal => Ok(()),
    };

    stop.send_replace(true);
    // A shard that Discord has closed on never confirms that it has stopped.
    let hang_up = async {
        if outcome.is_ok() {
            shards.shutdown_all().await;
        }
    };
    let finish = async { tokio::join!(hang_up, app.drain(), courier) };
    if tokio::time::timeout(GRACE, finish).await.is_err() {
        tracing::warn!("stopping with work in hand; its posts will follow the next start");
    }
    if outcome.is_ok() {
        // Whoever copies the stopped bot's file alone should get everything.
        app.with(|app, _| app.empty_log()).await?;
    }
    tracing::info!("stopped");
    outcome
}

async fn connect(
    connection: &Connection,
    http: Http,
    handler: Handler,
    gateway: &Runtime,
) -> Result<(Client, ApplicationId)> {
    let application = register_patiently(&http).await?;
    tracing::info!(link = %invite_link(application), "invite the bot with this");

    // GUILDS tells of the servers that the bot joins and leaves.
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
    let builder = builder.event_handler(handler);
    // The shards will live on whichever runtime builds the client.
    let client = gateway.spawn(trouble::call(builder)).await??;
    // If the stand-in does not say where its gateway is, serenity falls back on the real one.
    if connection.api_url.is_some() && client.ws_url.lock().await.contains("discord.gg") {
        bail!("DISCORD_API_URL is set, but it did not give the address of a gateway of its own");
    }
    Ok((client, application))
}

fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={INVITE_PERMISSIONS}"
    )
}

/// A machine that has just booted may not have its network yet.
async fn register_patiently(http: &Http) -> Result<ApplicationId, Trouble> {
    for attempt in 1..START_ATTEMPTS {
        match register(http).await {
            Err(trouble) if trouble.is_passing() => tracing::warn!(%trouble, "trying again"),
            settled => return settled,
        }
        tokio::time::sleep(Duration::from_secs(attempt.into())).await;
    }
    register(http).await
}

async fn register(http: &Http) -> Result<ApplicationId, Trouble> {
    let application = trouble::call(http.get_current_application_info()).await?.id;
    http.set_application_id(application);
    trouble::call(Command::set_global_commands(http, registration::commands())).await?;
    Ok(application)
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // Once it has a handler, a limit on file size fails the write and not the process.
    #[cfg(target_os = "linux")]
    let _ = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
