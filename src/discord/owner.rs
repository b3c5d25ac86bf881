//! DMs to the application's owner. They do not go by the outbox, since the database may be the fault.

use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{ChannelId, MessageFlags, UserId};
use serenity::constants::MESSAGE_CODE_LIMIT;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::sleep;

use super::api::{Api, ApiRequest, DiscordError, Route};
use super::bot::Bot;
use crate::model::{HOUR, MINUTE};

const LOST_DATABASE: &str = "I have started on a new, empty database, though this application has \
    had one before. If you meant to start afresh, all is well. If not, stop me now: the old one's \
    disk may not be mounted, or `DATABASE_PATH` may be wrong. Mend that, or run `samurai restore` \
    on a backup.";

pub struct OwnerDm {
    pub text: String,
    /// It is the same on every attempt, so that Discord recognises a repeat.
    pub nonce: u64,
    /// This is told how long to wait before trying again, if the DM has not gone.
    pub outcome: oneshot::Sender<Result<(), Duration>>,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
}

#[derive(Deserialize)]
struct Message {
    content: String,
}

/// Sends each DM that comes.
pub async fn run(bot: &Bot, owner: UserId, mut dms: mpsc::UnboundedReceiver<OwnerDm>) {
    while let Some(dm) = dms.recv().await {
        let _ = dm
            .outcome
            .send(try_to_send(bot, owner, &dm.text, dm.nonce).await);
    }
}

/// Commands that were registered before this database existed were another database's.
pub async fn tell_of_a_lost_database(
    bot: &Bot,
    owner: Option<UserId>,
    mut first_look: watch::Receiver<Option<bool>>,
) {
    let had_commands = first_look.wait_for(Option::is_some).await.map(|it| *it);
    if let Ok(Some(true)) = had_commands {
        tracing::warn!("{LOST_DATABASE}");
        let nonce = fastrand::u64(..);
        while let Some(owner) = owner
            && let Err(pause) = try_to_send(bot, owner, LOST_DATABASE, nonce).await
        {
            sleep(pause).await;
        }
    }
    bot.app.logged(|app, _| app.set_not_new()).await;
}

async fn try_to_send(bot: &Bot, owner: UserId, text: &str, nonce: u64) -> Result<(), Duration> {
    send(&bot.api, owner, text, nonce).await.map_err(|error| {
        tracing::warn!(%error, "the owner could not be sent a DM; they must share a server with the bot, and allow its DMs");
        let pause = if error.is_passing() { MINUTE / 2 } else { HOUR };
        bot.speed.shorten(pause).max(error.wait().unwrap_or_default())
    })
}

pub async fn send(api: &Api, owner: UserId, text: &str, nonce: u64) -> Result<(), DiscordError> {
    let channel = open(api, owner).await?;
    let message = json!({
        "content": clipped(text),
        "allowed_mentions": {"parse": []},
        "flags": MessageFlags::SUPPRESS_EMBEDS,
        "nonce": format!("{nonce:x}"),
        "enforce_nonce": true,
    });
    api.send::<IgnoredAny>(&ApiRequest::post(Route::Messages(channel), message))
        .await
        .map(drop)
}

/// The owner may have answered it, so a few messages are read.
pub async fn was_last_told(api: &Api, owner: UserId, text: &str) -> Result<bool, DiscordError> {
    let request = ApiRequest::get(Route::Messages(open(api, owner).await?));
    let latest: Vec<Message> = api.send(&request.with_query("?limit=3")).await?;
    Ok(latest.iter().any(|it| it.content == clipped(text)))
}

async fn open(api: &Api, owner: UserId) -> Result<ChannelId, DiscordError> {
    let request = ApiRequest::post(Route::OwnDms, json!({"recipient_id": owner}));
    Ok(api.send::<Channel>(&request).await?.id)
}

fn clipped(text: &str) -> &str {
    text[..text.floor_char_boundary(MESSAGE_CODE_LIMIT)].trim_end()
}
