//! Sees one interaction through: its request, its answer, and what follows from that answer.

use super::answer::{Answerer, ReplyPlace};
use super::api::DiscordError;
use super::bot::Bot;
use super::interaction::Envelope;
use super::lateness::Age;
use crate::app;
use crate::app::protocol::{Action, Reply, Request};
use crate::model::MessageId;

/// Queues the request at once, whenever its reply is awaited.
pub fn carry_out(bot: &Bot, request: Request) -> impl Future<Output = Reply> + use<> {
    let language = request.language;
    let is_suggestion = matches!(request.action, Action::Suggest(_));
    let shared = bot.app.clone();
    let reply = shared.handle(request);
    async move {
        let reply = reply.await;
        if !is_suggestion {
            shared.outbox_changed.notify_one();
            shared.computer_to_move.notify_one();
        }
        reply.unwrap_or_else(|| app::apology(language))
    }
}

pub async fn answer(bot: &Bot, envelope: &Envelope, reply: impl Future<Output = Reply>) {
    let answerer = Answerer { bot, envelope };
    let (reply, place) = answerer.give(reply).await;
    note_failure(bot, follow_up(&answerer, reply, place).await);
}

/// Carries the request out only once Discord has shown that it will still take an answer.
pub async fn answer_if_in_time(bot: &Bot, envelope: &Envelope, age: Age, request: Request) {
    let answerer = Answerer { bot, envelope };
    if let Err(error) = answerer.defer().await {
        return tracing::warn!(%error, "an interaction came too late, and was not carried out");
    }
    bot.lateness.clear(age);
    // The deferral was all the answer that a keystroke can have.
    if let Action::Suggest(_) = request.action {
        return;
    }
    let reply = carry_out(bot, request).await;
    let place = answerer.give_late(reply.clone()).await;
    note_failure(bot, follow_up(&answerer, reply, place).await);
}

async fn follow_up(
    answerer: &Answerer<'_>,
    reply: Reply,
    place: Result<ReplyPlace, DiscordError>,
) -> Result<(), DiscordError> {
    let bot = answerer.bot;
    match (reply, place) {
        (Reply::Challenge(challenge, _), Err(error @ DiscordError::Refused(_)))
            if !error.is_passing() =>
        {
            bot.app
                .logged(move |app, now| app.challenge_lost(challenge, now))
                .await;
            return Err(error);
        }
        (_, Err(error)) => return Err(error),
        (Reply::Challenge(challenge, _), Ok(place)) => {
            let message = MessageId(answerer.message_id(place).await?.get());
            bot.app
                .logged(move |app, _| app.challenge_posted(challenge, message))
                .await;
            bot.app.outbox_changed.notify_one();
        }
        (Reply::Later(task), Ok(place)) => {
            let excuse = app::tasks::excuse(&task);
            let mut outcome = bot.pool.run(task).await;
            if let Some(public) = outcome.public.take()
                && let Err(error) = answerer.follow_up(public, false).await
            {
                answerer.replace(place, excuse).await?;
                return Err(error);
            }
            if let Some(message) = bot.app.run(|app, _| app.finish_task(outcome)).await {
                answerer.replace(place, message).await?;
            }
        }
        (
            Reply::Private(_) | Reply::Public(_) | Reply::Update(_) | Reply::Suggestions(_),
            Ok(_),
        ) => {}
    }
    Ok(())
}

fn note_failure(bot: &Bot, outcome: Result<(), DiscordError>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "an interaction's answer did not arrive");
        bot.app.probe_wanted.notify_one();
    }
}
