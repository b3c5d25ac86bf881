//! Gets a reply to whoever asked, and gets Discord its acknowledgement in time.

use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serenity::all::{InteractionType, MessageId};
use tokio::time::{Instant, timeout};

use super::api::{ALREADY_ANSWERED, ApiRequest, Body, DiscordError, Route};
use super::bot::Bot;
use super::interaction::Envelope;
use super::outbound::{self, draw};
use crate::app;
use crate::app::protocol::{Message, Reply};
use crate::app::wording::{Words, say};

/// Discord allows three seconds, some of which go on the way here and back.
const TIME_TO_REPLY: Duration = Duration::from_millis(1500);
/// A failed request is repeated for this long, with a short pause between the tries.
const TIME_TO_RETRY: Duration = Duration::from_millis(1500);
const RETRY_PAUSE: Duration = Duration::from_millis(250);
const MOST_RETRIES: usize = 6;
/// A rate limit is waited out if it is no longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Answerer<'a> {
    pub bot: &'a Bot,
    pub envelope: &'a Envelope,
}

/// Which of an interaction's messages a reply became.
#[derive(Clone, Copy)]
pub enum ReplyPlace {
    Original,
    FollowUp(MessageId),
}

/// Whether a request that may have got through can be sent again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Harmless,
    WouldDouble,
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
}

impl Answerer<'_> {
    /// Gives the reply once it is there, and before that a deferral if it is slow to come.
    pub async fn give(
        &self,
        reply: impl Future<Output = Reply>,
    ) -> (Reply, Result<ReplyPlace, DiscordError>) {
        let drawn = async {
            let reply = reply.await;
            match reply.is_one_of_a_rush() {
                true => (reply, None),
                false => {
                    let (reply, response) = self.draw_response(reply).await;
                    (reply, Some(response))
                }
            }
        };
        tokio::pin!(drawn);
        let (deferred, (reply, _)) = match timeout(TIME_TO_REPLY, &mut drawn).await {
            Ok((reply, Some(response))) => {
                let place = self.give_at_once(&reply, response).await;
                return (reply, place);
            }
            Ok(undrawn) => (self.defer().await, undrawn),
            // The request keeps its place in the queue, and is carried out whatever Discord says.
            Err(_) => tokio::join!(self.defer(), drawn),
        };
        let place = match deferred {
            Ok(()) => self.give_late(reply.clone()).await,
            Err(error) => Err(error),
        };
        (reply, place)
    }

    async fn give_at_once(
        &self,
        reply: &Reply,
        response: Body,
    ) -> Result<ReplyPlace, DiscordError> {
        if self.leaves_a_menu_behind(reply) {
            self.acknowledge(response).await?;
            return self.send_after_the_answer(reply.clone()).await;
        }
        // Autocompletion takes suggestions or nothing, even in place of a refusal.
        let fits = matches!(reply, Reply::Suggestions(_))
            || self.envelope.kind != InteractionType::Autocomplete;
        self.acknowledge(if fits { response } else { self.deferral() })
            .await?;
        Ok(ReplyPlace::Original)
    }

    pub async fn defer(&self) -> Result<(), DiscordError> {
        self.acknowledge(self.deferral()).await
    }

    pub async fn message_id(&self, place: ReplyPlace) -> Result<MessageId, DiscordError> {
        if let ReplyPlace::FollowUp(id) = place {
            return Ok(id);
        }
        let request = ApiRequest::get(self.route_to(place));
        let posted: Posted = self.send(&request, Repeat::Harmless).await?;
        Ok(posted.id)
    }

    pub async fn replace(&self, place: ReplyPlace, message: Message) -> Result<(), DiscordError> {
        let marks = Arc::clone(&self.bot.marks);
        let edit = draw(move || outbound::edit(message, &marks)).await?;
        let request = ApiRequest::patch(self.route_to(place), edit);
        self.send::<IgnoredAny>(&request, Repeat::Harmless).await?;
        Ok(())
    }

    /// A client sends nothing when the entry that a menu shows is picked again. So a menu that
    /// outlives its pick is reset, and the reply follows in a message of its own.
    fn leaves_a_menu_behind(&self, reply: &Reply) -> bool {
        self.envelope.is_a_pick() && !matches!(reply, Reply::Update(_))
    }

    async fn draw_response(&self, reply: Reply) -> (Reply, Body) {
        if self.leaves_a_menu_behind(&reply) {
            return (reply, outbound::menu_reset_response());
        }
        let marks = Arc::clone(&self.bot.marks);
        let copy = reply.clone();
        match draw(move || outbound::response(copy, &marks)).await {
            Ok(response) => (reply, response),
            Err(_) => {
                let apology = app::apology(self.envelope.language());
                let response = outbound::response(apology.clone(), &self.bot.marks);
                (apology, response)
            }
        }
    }

    fn deferral(&self) -> Body {
        outbound::deferral(self.envelope.kind)
    }

    /// Gives the reply after a deferral.
    pub async fn give_late(&self, reply: Reply) -> Result<ReplyPlace, DiscordError> {
        let needs_a_reset = self.leaves_a_menu_behind(&reply);
        let place = self.send_after_the_answer(reply).await?;
        if needs_a_reset {
            let reset =
                ApiRequest::patch(self.route_to(ReplyPlace::Original), outbound::menu_reset());
            if let Err(error) = self.send::<IgnoredAny>(&reset, Repeat::Harmless).await {
                tracing::warn!(%error, "a menu could not be reset");
            }
        }
        Ok(place)
    }

    /// By now a command's original is a private placeholder, and a control's is the message that it
    /// is on.
    async fn send_after_the_answer(&self, reply: Reply) -> Result<ReplyPlace, DiscordError> {
        let replace_original = async |message| {
            self.replace(ReplyPlace::Original, message).await?;
            Ok(ReplyPlace::Original)
        };
        let (message, is_private) = match reply {
            Reply::Suggestions(_) => return Ok(ReplyPlace::Original),
            Reply::Update(message) => return replace_original(message).await,
            Reply::Private(message) => (message, true),
            Reply::Later(task) => (app::tasks::placeholder(&task), true),
            Reply::Challenge(_, message) | Reply::Public(message) => (message, false),
        };
        match self.envelope.kind {
            InteractionType::Autocomplete => return Ok(ReplyPlace::Original),
            InteractionType::Component => {}
            _ if is_private => return replace_original(message).await,
            _ => {
                replace_original(say!(Words::of(self.envelope.language()), "posted").into())
                    .await?;
            }
        }
        self.follow_up(message, is_private).await
    }

    /// Sends a further message, once the interaction has had its answer.
    pub async fn follow_up(
        &self,
        message: Message,
        is_private: bool,
    ) -> Result<ReplyPlace, DiscordError> {
        let marks = Arc::clone(&self.bot.marks);
        let body = draw(move || outbound::follow_up(message, is_private, &marks)).await?;
        let route = Route::FollowUps(self.envelope.application_id, &self.envelope.token);
        let request = ApiRequest::post(route, body);
        let posted: Posted = self.send(&request, Repeat::WouldDouble).await?;
        Ok(ReplyPlace::FollowUp(posted.id))
    }

    async fn acknowledge(&self, response: Body) -> Result<(), DiscordError> {
        let route = Route::Callback(self.envelope.id, &self.envelope.token);
        let request = ApiRequest::post(route, response);
        match self.send::<IgnoredAny>(&request, Repeat::Harmless).await {
            // A try that seemed to fail got through.
            Err(error) if error.code() == Some(ALREADY_ANSWERED) => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    fn route_to(&self, place: ReplyPlace) -> Route<'_> {
        let application_id = self.envelope.application_id;
        let token = &self.envelope.token;
        match place {
            ReplyPlace::Original => Route::OriginalReply(application_id, token),
            ReplyPlace::FollowUp(message_id) => Route::FollowUp(application_id, token, message_id),
        }
    }

    async fn send<T: DeserializeOwned>(
        &self,
        request: &ApiRequest<'_>,
        repeat: Repeat,
    ) -> Result<T, DiscordError> {
        let began = Instant::now();
        let is_worth_retrying = |error: &DiscordError| match error.wait() {
            Some(wait) => wait <= LONGEST_WAIT,
            None => {
                repeat == Repeat::Harmless && error.is_passing() && began.elapsed() < TIME_TO_RETRY
            }
        };
        let pauses = ConstantBuilder::new()
            .with_delay(RETRY_PAUSE)
            .with_max_times(MOST_RETRIES);
        let send = || self.bot.api.send(request);
        send.retry(pauses)
            .when(is_worth_retrying)
            .adjust(DiscordError::lengthen)
            .await
    }
}
