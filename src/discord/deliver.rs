//! One notice, as requests to Discord.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use serenity::all::{self as discord, AutoArchiveDuration, ChannelType, CreateThread, EditThread};

use super::api::{
    Api, ApiRequest, Body, DiscordError, INVALID_BODY, Permit, Route, THREAD_ARCHIVED,
    THREAD_EXISTS, WRONG_CHANNEL_TYPE,
};
use super::bot::Bot;
use super::{access, outbound, roles};
use crate::app::protocol::Message;
use crate::app::protocol::{Delivery, DeliveryAction, Doubt, Failure, Receipt};
use crate::model::{Address, ChannelId, MessageId, NoticeKind, Post, Queued, ServerId, UserId};

/// How far Discord's clock may be behind this machine's.
const CLOCK_SKEW: Duration = Duration::from_secs(5);

/// Whether the notice's post, edit or bare thread would be turned away now. Any other kind is tried, so that
/// the app hears how long the wait is.
pub fn is_route_resting(api: &Api, queued: &Queued) -> bool {
    let Address::Channel(channel) = queued.address else {
        return false;
    };
    let channel_id = channel.0.into();
    api.is_resting(&match queued.notice.kind() {
        NoticeKind::Post => ApiRequest::new(Method::POST, Route::Messages(channel_id)),
        NoticeKind::Edit => {
            // All the messages of a channel share one limit.
            let message_id = discord::MessageId::default();
            let route = Route::Message(channel_id, message_id);
            ApiRequest::new(Method::PATCH, route)
        }
        NoticeKind::BareThread => ApiRequest::new(Method::POST, Route::Threads(channel_id)),
        NoticeKind::NewThread
        | NoticeKind::Lookup
        | NoticeKind::ThreadUpkeep
        | NoticeKind::Role
        | NoticeKind::Survey => return false,
    })
}

/// `permit` is for the first of its requests.
pub async fn deliver(
    bot: &Bot,
    permit: Permit,
    delivery: Delivery,
) -> Result<Receipt, DiscordError> {
    let mut channel = Channel::open(bot, permit, &delivery).await?;
    match delivery.action {
        DeliveryAction::OpenThread { from, name } => channel.open_thread(from, name).await,
        DeliveryAction::OpenBareThread { name } => {
            if delivery.doubt.is_some()
                && let Some(thread) = channel
                    .look_for_thread(delivery.queued.server, &name)
                    .await?
            {
                return Ok(Receipt::ThreadOpened(thread));
            }
            channel.open_bare_thread(name).await
        }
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
        DeliveryAction::LookUp(query) => access::look_up(&bot.api, query)
            .await
            .map(Receipt::LookedUp),
        DeliveryAction::Think(question) => {
            let answer = bot
                .pool
                .answer(delivery.queued.server.as_a_player(), question);
            Ok(answer
                .await
                .map_or(Receipt::Failed(Failure::Passing), Receipt::Answered))
        }
        DeliveryAction::Survey => {
            access::survey(&bot.api, bot.user.id, delivery.queued.server, channel.id).await
        }
        DeliveryAction::Edit(id, message) => {
            let edit = outbound::text_and_controls(&message, &bot.marks);
            channel.edit(id, edit).await
        }
        DeliveryAction::Replace(id, message) => {
            let marks = Arc::clone(&bot.marks);
            let edit = outbound::draw(move || outbound::edit(message, &marks)).await?;
            channel.edit(id, edit).await
        }
        DeliveryAction::SetRole {
            server,
            role,
            player,
            is_given,
        } => roles::set(bot, server, role, player, is_given).await,
        DeliveryAction::SetControls(id, rows) => {
            channel
                .edit(id, outbound::controls_alone(&rows, &bot.marks))
                .await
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
    async fn open(bot: &'a Bot, permit: Permit, delivery: &Delivery) -> Result<Self, DiscordError> {
        let mut permit = Some(permit);
        let id = match (delivery.queued.address, delivery.dm_channel) {
            (Address::Channel(channel), _) | (Address::Dm(_), Some(channel)) => channel.0.into(),
            (Address::Dm(user), None) => {
                let recipient = json!({"recipient_id": user.to_string()});
                let request = ApiRequest::post(Route::OwnDms, recipient);
                let opened: WithId<discord::ChannelId> =
                    bot.api.send_with_permit(&request, permit.take()).await?;
                let channel = ChannelId(opened.id.get());
                bot.app
                    .logged(move |app, _| app.note_dm_channel(user, channel))
                    .await;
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
        let route = Route::ThreadFrom(self.id, from.0.into());
        let request = ApiRequest::post(route, thread);
        match self.send::<IgnoredAny>(&request).await {
            Err(error) if error.code() != Some(THREAD_EXISTS) => Err(error),
            _ => Ok(Receipt::ThreadOpened(ChannelId(from.0))),
        }
    }

    async fn open_bare_thread(&mut self, name: String) -> Result<Receipt, DiscordError> {
        let thread = CreateThread::new(name).auto_archive_duration(AutoArchiveDuration::OneWeek);
        let route = Route::Threads(self.id);
        let request = |kind| ApiRequest::post(route, thread.clone().kind(kind));
        let opened: WithId<discord::ChannelId> =
            match self.send(&request(ChannelType::PublicThread)).await {
                // An announcement channel has threads of a type of its own.
                Err(error) if matches!(error.code(), Some(WRONG_CHANNEL_TYPE | INVALID_BODY)) => {
                    self.send(&request(ChannelType::NewsThread)).await?
                }
                opened => opened?,
            };
        Ok(Receipt::ThreadOpened(ChannelId(opened.id.get())))
    }

    /// Opening a bare thread takes no nonce, but its name has its game's number.
    async fn look_for_thread(
        &mut self,
        server: ServerId,
        name: &str,
    ) -> Result<Option<ChannelId>, DiscordError> {
        let request = ApiRequest::get(Route::ActiveThreads(server.0.into()));
        let active: ActiveThreads = match self.send(&request).await {
            Err(error) if error.is_passing() => return Err(error),
            active => active.unwrap_or_default(),
        };
        let is_the_one = |thread: &&Thread| {
            thread.name == name
                && thread.parent_id == Some(self.id)
                && thread.owner_id.map(|owner| UserId(owner.get())) == Some(self.bot.user.id)
        };
        let thread = active.threads.iter().find(is_the_one);
        Ok(thread.map(|thread| ChannelId(thread.id.get())))
    }

    /// A failed search finds nothing, because a duplicate is better than a loss.
    async fn own_recent_messages(&mut self) -> Result<Vec<Seen>, DiscordError> {
        let request = ApiRequest::get(self.messages_route()).with_query("?limit=100");
        let mut recent: Vec<Seen> = match self.send(&request).await {
            Err(limited @ DiscordError::Limited { .. }) => return Err(limited),
            recent => recent.unwrap_or_default(),
        };
        recent.retain(|seen| UserId(seen.author.id.get()) == self.bot.user.id);
        Ok(recent)
    }

    async fn rename(&mut self, name: String) -> Result<Receipt, DiscordError> {
        let request = ApiRequest::patch(self.route(), EditThread::new().name(name));
        self.send_reopening::<IgnoredAny>(&request).await?;
        Ok(Receipt::Done)
    }

    async fn post(
        &mut self,
        message: Message,
        nonce: String,
    ) -> Result<discord::MessageId, DiscordError> {
        let marks = Arc::clone(&self.bot.marks);
        let body = outbound::draw(move || outbound::post(message, &nonce, &marks)).await?;
        let request = ApiRequest::post(self.messages_route(), body);
        let posted: WithId<_> = self.send_reopening(&request).await?;
        Ok(posted.id)
    }

    async fn edit(
        &mut self,
        message: MessageId,
        edit: impl Into<Body>,
    ) -> Result<Receipt, DiscordError> {
        let route = Route::Message(self.id, message.0.into());
        let request = ApiRequest::patch(route, edit);
        self.send_reopening::<IgnoredAny>(&request).await?;
        Ok(Receipt::Done)
    }

    /// Looks for a post that may have landed already, as Discord remembers a nonce only for minutes.
    async fn look_for(
        &mut self,
        message: &Message,
        nonce: &str,
        doubt: &Doubt,
    ) -> Result<Option<discord::MessageId>, DiscordError> {
        let mut ours = self.own_recent_messages().await?.into_iter();
        let text = outbound::content(message, &self.bot.marks.links);
        // Discord seldom shows a nonce again, and a deadline in the text may have moved. So a
        // picture is known by its name, and any other post by its first line and its age.
        let is_the_post = |seen: &Seen| match (&seen.nonce, &message.picture) {
            (Some(shown), _) => shown == nonce,
            (None, Some(picture)) => {
                seen.has_file(&outbound::picture_name(&picture.drawing, nonce))
            }
            (None, None) => {
                seen.content.lines().next() == text.lines().next()
                    && seen.timestamp.unix_timestamp() >= (doubt.since - CLOCK_SKEW).0 / 1000
                    && !doubt.others.contains(&MessageId(seen.id.get()))
            }
        };
        Ok(ours.find(is_the_post).map(|seen| seen.id))
    }

    /// If the thread turns out to be archived, reopens it and tries once more.
    async fn send_reopening<T: DeserializeOwned>(
        &mut self,
        request: &ApiRequest<'_>,
    ) -> Result<T, DiscordError> {
        let archived = match self.send(request).await {
            Err(error) if error.code() == Some(THREAD_ARCHIVED) => error,
            outcome => return outcome,
        };
        let reopen = ApiRequest::patch(self.route(), EditThread::new().archived(false));
        match self.send::<IgnoredAny>(&reopen).await {
            Ok(_) => self.send(request).await,
            Err(error) if error.is_passing() => Err(error),
            // The thread is locked as well. It is still there, so its game must not leave it.
            Err(_) => Err(archived),
        }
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
        Route::Channel(self.id)
    }

    fn messages_route(&self) -> Route<'static> {
        Route::Messages(self.id)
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

#[derive(Default, Deserialize)]
struct ActiveThreads {
    threads: Vec<Thread>,
}

#[derive(Deserialize)]
struct Thread {
    id: discord::ChannelId,
    name: String,
    parent_id: Option<discord::ChannelId>,
    owner_id: Option<discord::UserId>,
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
