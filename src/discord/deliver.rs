//! One notice, as requests to Discord.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use serenity::all::{self as discord, AutoArchiveDuration, CreateThread};
use serenity::http::{LightMethod, Route};

use super::api::{Api, ApiRequest, DiscordError, Permit, THREAD_ARCHIVED, THREAD_EXISTS};
use super::bot::Bot;
use super::outbound;
use crate::app::protocol::Message;
use crate::app::protocol::{Delivery, DeliveryAction, Doubt, Failure, Receipt};
use crate::model::{Address, ChannelId, MessageId, NoticeKind, Post, Queued, UserId};

/// How far Discord's clock may be behind this machine's.
const CLOCK_SKEW: Duration = Duration::from_secs(5);

/// Whether the notice's post or edit would be turned away now. Any other kind is tried, so that
/// the app hears how long the wait is.
pub fn is_route_resting(api: &Api, queued: &Queued) -> bool {
    let Address::Channel(channel) = queued.address else {
        return false;
    };
    let channel_id = channel.0.into();
    api.is_resting(&match queued.notice.kind() {
        NoticeKind::Post => {
            ApiRequest::new(LightMethod::Post, Route::ChannelMessages { channel_id })
        }
        NoticeKind::Edit => {
            // All the messages of a channel share one limit.
            let message_id = discord::MessageId::default();
            let route = Route::ChannelMessage {
                channel_id,
                message_id,
            };
            ApiRequest::new(LightMethod::Patch, route)
        }
        NoticeKind::NewThread | NoticeKind::ThreadUpkeep => return false,
    })
}

/// `permit` is for the first of its requests.
pub async fn deliver(
    bot: &Bot,
    permit: Permit,
    delivery: Delivery,
) -> Result<Receipt, DiscordError> {
    let mut channel = Channel::open(bot, permit, delivery.queued.address).await?;
    match delivery.action {
        DeliveryAction::OpenThread { from, name } => channel.open_thread(from, name).await,
        DeliveryAction::RenameThread { name } => channel.rename(name).await,
        DeliveryAction::Post { message, nonce } => {
            if let Some(doubt) = delivery.doubt
                && let Some(id) = channel.look_for(&message, &nonce, &doubt).await?
            {
                return Ok(Receipt::Found(channel.place_of(id)));
            }
            let id = channel.post(message, nonce).await?;
            Ok(Receipt::Posted(channel.place_of(id)))
        }
        DeliveryAction::Inspect => channel.inspect().await,
        DeliveryAction::Edit(id, message) => {
            let edit = outbound::text_and_controls(&message, &bot.links);
            channel.edit(id, edit).await
        }
        DeliveryAction::SetControls(id, rows) => {
            channel.edit(id, outbound::controls_alone(&rows)).await
        }
    }
}

/// The channel that a notice is for.
struct Channel<'a> {
    bot: &'a Bot,
    id: discord::ChannelId,
    permit: Option<Permit>,
}

#[derive(Deserialize)]
struct WithId<Id> {
    id: Id,
}

impl<'a> Channel<'a> {
    async fn open(bot: &'a Bot, permit: Permit, address: Address) -> Result<Self, DiscordError> {
        let mut permit = Some(permit);
        let id = match address {
            Address::Channel(channel) => channel.0.into(),
            Address::Dm(user) => {
                let recipient = json!({"recipient_id": user.to_string()});
                let request = ApiRequest::post(Route::UserMeDmChannels, recipient);
                let opened: WithId<_> = bot.api.send_with_permit(&request, permit.take()).await?;
                opened.id
            }
        };
        Ok(Self { bot, id, permit })
    }

    /// A thread takes the id of its message, so a lost answer loses nothing.
    async fn open_thread(
        &mut self,
        from: MessageId,
        name: String,
    ) -> Result<Receipt, DiscordError> {
        let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::ChannelMessageThreads {
            channel_id: self.id,
            message_id: from.0.into(),
        };
        let request = ApiRequest::post(route, json!(thread));
        match self.send::<IgnoredAny>(&request).await {
            Err(error) if error.code() != Some(THREAD_EXISTS) => Err(error),
            _ => Ok(Receipt::ThreadOpened(ChannelId(from.0))),
        }
    }

    async fn rename(&mut self, name: String) -> Result<Receipt, DiscordError> {
        let request = ApiRequest::patch(self.route(), json!({"name": name}));
        self.send_reopening::<IgnoredAny>(&request).await?;
        Ok(Receipt::Done)
    }

    async fn post(
        &mut self,
        message: Message,
        nonce: String,
    ) -> Result<discord::MessageId, DiscordError> {
        let links = Arc::clone(&self.bot.links);
        let body = outbound::draw(move || outbound::post(message, &nonce, &links)).await?;
        let request = ApiRequest::post(self.messages_route(), body);
        let posted: WithId<_> = self.send_reopening(&request).await?;
        Ok(posted.id)
    }

    async fn edit(&mut self, message: MessageId, edit: Value) -> Result<Receipt, DiscordError> {
        let route = Route::ChannelMessage {
            channel_id: self.id,
            message_id: message.0.into(),
        };
        let request = ApiRequest::patch(route, edit);
        self.send_reopening::<IgnoredAny>(&request).await?;
        Ok(Receipt::Done)
    }

    async fn inspect(&mut self) -> Result<Receipt, DiscordError> {
        let found: Value = self.send(&ApiRequest::get(self.route())).await?;
        Ok(if found["thread_metadata"]["locked"] == true {
            Receipt::Failed(Failure::Refused)
        } else {
            Receipt::Done
        })
    }

    /// Looks for a post that may have landed already, as Discord remembers a nonce only for minutes.
    /// A failed search finds nothing, because a duplicate post is better than a lost one.
    async fn look_for(
        &mut self,
        message: &Message,
        nonce: &str,
        doubt: &Doubt,
    ) -> Result<Option<discord::MessageId>, DiscordError> {
        let request = ApiRequest::get(self.messages_route()).with_query("?limit=100");
        let recent: Vec<Seen> = match self.send(&request).await {
            Err(limited @ DiscordError::Limited { .. }) => return Err(limited),
            recent => recent.unwrap_or_default(),
        };
        let text = outbound::content(message, &self.bot.links);
        // Discord seldom shows a nonce again, and a deadline in the text may have moved. So a
        // picture is known by its name, and any other post by its first line and its age.
        let is_the_post = |seen: &Seen| match (&seen.nonce, &message.picture) {
            (Some(shown), _) => shown == nonce,
            (None, Some(_)) => seen.has_file(&outbound::picture_name(nonce)),
            (None, None) => {
                seen.content.lines().next() == text.lines().next()
                    && seen.timestamp.unix_timestamp() >= (doubt.since - CLOCK_SKEW).0 / 1000
                    && !doubt.others.contains(&MessageId(seen.id.get()))
            }
        };
        let mut ours = recent
            .into_iter()
            .filter(|seen| UserId(seen.author.id.get()) == self.bot.user.id);
        Ok(ours.find(is_the_post).map(|seen| seen.id))
    }

    /// If the thread turns out to be archived, reopens it and tries once more.
    async fn send_reopening<T: DeserializeOwned>(
        &mut self,
        request: &ApiRequest<'_>,
    ) -> Result<T, DiscordError> {
        match self.send(request).await {
            Err(error) if error.code() == Some(THREAD_ARCHIVED) => {}
            outcome => return outcome,
        }
        let reopen = ApiRequest::patch(self.route(), json!({"archived": false}));
        self.send::<IgnoredAny>(&reopen).await?;
        self.send(request).await
    }

    async fn send<T: DeserializeOwned>(
        &mut self,
        request: &ApiRequest<'_>,
    ) -> Result<T, DiscordError> {
        self.bot
            .api
            .send_with_permit(request, self.permit.take())
            .await
    }

    fn place_of(&self, message: discord::MessageId) -> Post {
        Post {
            channel: ChannelId(self.id.get()),
            message: MessageId(message.get()),
        }
    }

    fn route(&self) -> Route<'static> {
        Route::Channel {
            channel_id: self.id,
        }
    }

    fn messages_route(&self) -> Route<'static> {
        Route::ChannelMessages {
            channel_id: self.id,
        }
    }
}

/// As much of a message as it takes to recognise it.
#[derive(Deserialize)]
struct Seen {
    id: discord::MessageId,
    author: WithId<discord::UserId>,
    content: String,
    timestamp: discord::Timestamp,
    nonce: Option<Value>,
    attachments: Vec<Upload>,
}

#[derive(Deserialize)]
struct Upload {
    filename: String,
}

impl Seen {
    fn has_file(&self, name: &str) -> bool {
        self.attachments.iter().any(|file| file.filename == name)
    }
}
