//! One errand, as requests to Discord.

use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::all::{self as discord, AutoArchiveDuration, CreateThread};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::task::spawn_blocking;

use super::outbound;
use super::trouble::{THREAD_ARCHIVED, THREAD_EXISTS, Trouble};
use super::wire::Call;
use crate::app::Message;
use crate::app::outbox::{Delivery, Errand, Failure, Receipt};
use crate::model::{Address, ChannelId, MessageId, Post, Timestamp};

/// How far Discord's clock may be behind this machine's.
const SKEW: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
struct Created<Id> {
    id: Id,
}

pub async fn make(
    call: &mut Call<'_>,
    bot: discord::UserId,
    delivery: Delivery,
) -> Result<Receipt, Trouble> {
    let channel_id = match delivery.queued.address {
        Address::Channel(channel) => discord::ChannelId::new(channel.0),
        Address::Dm(user) => {
            let to = json!({"recipient_id": user.to_string()});
            let opened: Created<_> = call
                .send(with(Route::UserMeDmChannels, LightMethod::Post, &to)?)
                .await?;
            opened.id
        }
    };
    let (message, edit) = match delivery.errand {
        Errand::OpenThread { from, name } => {
            return open_thread(call, channel_id, from, name).await;
        }
        Errand::Post { message, nonce } => {
            let since = delivery.queued.created_at - SKEW;
            let earlier = match delivery.is_in_doubt {
                true => {
                    look_for(call, channel_id, |it| it.is(bot, &message, &nonce, since)).await?
                }
                false => None,
            };
            let id = match earlier {
                Some(id) => id,
                None => post(call, channel_id, message, nonce).await?,
            };
            return Ok(Receipt::Posted(Post {
                channel: ChannelId(channel_id.get()),
                message: MessageId(id.get()),
            }));
        }
        Errand::Inspect => {
            let found: serde_json::Value = call
                .send(Request::new(
                    Route::Channel { channel_id },
                    LightMethod::Get,
                ))
                .await?;
            let is_locked = found["thread_metadata"]["locked"] == true;
            return Ok(if is_locked {
                Receipt::Failed(Failure::Refused)
            } else {
                Receipt::Done
            });
        }
        Errand::Edit(id, message) => (id, outbound::edit(message)),
        Errand::RemoveControls(id) => (id, outbound::without_controls()),
    };
    let route = Route::ChannelMessage {
        channel_id,
        message_id: message.0.into(),
    };
    reopening::<IgnoredAny>(call, channel_id, with(route, LightMethod::Patch, &edit)?).await?;
    Ok(Receipt::Done)
}

/// A thread takes the id of its message, so a lost answer loses nothing.
async fn open_thread(
    call: &mut Call<'_>,
    channel_id: discord::ChannelId,
    from: MessageId,
    name: String,
) -> Result<Receipt, Trouble> {
    let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
    let route = Route::ChannelMessageThreads {
        channel_id,
        message_id: from.0.into(),
    };
    match call.send(with(route, LightMethod::Post, &thread)?).await {
        Ok(IgnoredAny)
        | Err(Trouble::Answer {
            code: THREAD_EXISTS,
            ..
        }) => Ok(Receipt::ThreadOpened(ChannelId(from.0))),
        Err(trouble) => Err(trouble),
    }
}

async fn post(
    call: &mut Call<'_>,
    channel_id: discord::ChannelId,
    message: Message,
    nonce: String,
) -> Result<discord::MessageId, Trouble> {
    let drawn = spawn_blocking(|| outbound::post(message, nonce)).await;
    let (post, files) = drawn.map_err(|_| Trouble::NotSent)?;
    let mut request = with(
        Route::ChannelMessages { channel_id },
        LightMethod::Post,
        &post,
    )?;
    if !files.is_empty() {
        request = request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(files),
            payload_json: serde_json::to_string(&post).ok(),
            fields: Vec::new(),
        }));
    }
    Ok(reopening::<Created<_>>(call, channel_id, request).await?.id)
}

/// If the thread turns out to be archived, reopens it and tries once more.
async fn reopening<T: serde::de::DeserializeOwned>(
    call: &mut Call<'_>,
    channel_id: discord::ChannelId,
    request: Request<'_>,
) -> Result<T, Trouble> {
    match call.send(request.clone()).await {
        Err(Trouble::Answer {
            code: THREAD_ARCHIVED,
            ..
        }) => {}
        settled => return settled,
    }
    let reopen = with(
        Route::Channel { channel_id },
        LightMethod::Patch,
        &json!({"archived": false}),
    )?;
    call.send::<IgnoredAny>(reopen).await?;
    call.send(request).await
}

/// Discord remembers a nonce only for minutes. If the search fails, a double beats a loss.
async fn look_for(
    call: &mut Call<'_>,
    channel_id: discord::ChannelId,
    is_it: impl Fn(&Seen) -> bool,
) -> Result<Option<discord::MessageId>, Trouble> {
    let latest = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get);
    match call
        .send::<Vec<Seen>>(latest.params(Some(vec![("limit", "100".to_owned())])))
        .await
    {
        Err(limited @ Trouble::Limited(_)) => Err(limited),
        recent => Ok(recent
            .unwrap_or_default()
            .into_iter()
            .find(is_it)
            .map(|it| it.id)),
    }
}

/// As much of a message as it takes to recognise it.
#[derive(Deserialize)]
struct Seen {
    id: discord::MessageId,
    author: Created<discord::UserId>,
    content: String,
    timestamp: discord::Timestamp,
    nonce: Option<serde_json::Value>,
    attachments: Vec<Upload>,
}

#[derive(Deserialize)]
struct Upload {
    filename: String,
}

impl Seen {
    /// Discord seldom shows a nonce again, and a deadline in the text may have moved. So a picture
    /// is known by its name, and any other post by its first line and its age.
    fn is(&self, bot: discord::UserId, message: &Message, nonce: &str, since: Timestamp) -> bool {
        self.author.id == bot
            && match (&self.nonce, &message.picture) {
                (Some(shown), _) => shown == nonce,
                (None, Some(_)) => self
                    .attachments
                    .iter()
                    .any(|it| it.filename == outbound::picture_name(nonce)),
                (None, None) => {
                    self.content.lines().next() == message.text.lines().next()
                        && self.timestamp.unix_timestamp() >= since.0 / 1000
                }
            }
    }
}

fn with<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
) -> Result<Request<'a>, Trouble> {
    let body = serde_json::to_vec(body).map_err(|_| Trouble::NotSent)?;
    Ok(Request::new(route, method).body(Some(body)))
}
