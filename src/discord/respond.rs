//! Sees one interaction through: its request, its answer, and what follows from that answer.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serenity::all::InteractionType;
use tokio::time::timeout;

use super::access;
use super::answer::{Answerer, ReplyPlace};
use super::api::DiscordError;
use super::bot::Bot;
use super::interaction::Envelope;
use super::lateness::Age;
use crate::app;
use crate::app::protocol::{Action, Lookups, Reply, Request, Thought};
use crate::model::{AccessQuery, MessageId};

/// A request that still lacks an answer after this many lookups must do without.
const MOST_LOOKUPS: usize = 3;
/// A lookup gets this long, and a little more for each person in it.
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(5);
const TIME_FOR_EACH_PERSON: Duration = Duration::from_millis(500);

/// Queues the request at once, whenever its reply is awaited.
pub fn carry_out(bot: &Arc<Bot>, mut request: Request) -> impl Future<Output = Reply> + use<> {
    let bot = Arc::clone(bot);
    let handled = bot.app.handle(request.clone());
    async move {
        let mut handled = handled.await;
        while let Some(Err(query)) = handled {
            look_up(&bot, query, &mut request.lookups).await;
            handled = bot.app.handle(request.clone()).await;
        }
        if !matches!(request.action, Action::Suggest(_)) {
            bot.app.outbox_changed.notify_one();
        }
        let reply = handled.and_then(Result::ok);
        let reply = reply.unwrap_or_else(|| app::apology(request.language));
        match reply
            .thought()
            .filter(|thought| !thought.question.is_slow())
        {
            Some(thought) => with_the_computers_answer(&bot, thought)
                .await
                .unwrap_or(reply),
            None => reply,
        }
    }
}

/// The reply to give in place of the one that had `thought`.
async fn with_the_computers_answer(bot: &Bot, thought: &Thought) -> Option<Reply> {
    let player = thought.request.user.id;
    let turn = bot.pool.answer(player, thought.question.clone()).await?;
    bot.app.handle(thought.answered_by(turn)).await?.ok()
}

async fn look_up(bot: &Bot, query: AccessQuery, lookups: &mut Lookups) {
    let time = TIME_TO_LOOK_UP + TIME_FOR_EACH_PERSON * query.people.len() as u32;
    let found = match bot.api.is_blocked() {
        true => None,
        false => timeout(time, access::look_up(&bot.api, query)).await.ok(),
    };
    if let Some(Err(error)) = &found {
        tracing::warn!(%error, "who can see a channel could not be looked up");
    }
    let report = found.and_then(Result::ok);
    lookups.has_failed = report.is_none() || lookups.reports.len() + 1 >= MOST_LOOKUPS;
    lookups.reports.extend(report);
}

/// Answers an interaction that could not be read, which has done nothing for its sender.
pub async fn apologise(bot: &Bot, envelope: &Envelope) {
    note_unanswered(bot, envelope).await;
    answer(bot, envelope, async { app::apology(envelope.language()) }).await;
}

pub async fn answer(bot: &Bot, envelope: &Envelope, reply: impl Future<Output = Reply>) {
    let answerer = Answerer { bot, envelope };
    let (reply, place) = answerer.give(reply).await;
    note_failure(bot, follow_up(&answerer, reply, place).await);
}

/// Carries the request out only once Discord has shown that it will still take an answer.
pub async fn answer_if_in_time(bot: &Arc<Bot>, envelope: &Envelope, age: Age, request: Request) {
    let answerer = Answerer { bot, envelope };
    if let Err(error) = answerer.defer().await {
        note_unanswered(bot, envelope).await;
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
    match place {
        Ok(_) => note_that_answers_work(bot).await,
        Err(_) => note_unanswered(bot, answerer.envelope).await,
    }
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
        (Reply::Private(mut shown) | Reply::Update(mut shown), Ok(place)) => {
            while let Some(thought) = &shown.thought
                && let Some(Reply::Private(message) | Reply::Update(message)) =
                    with_the_computers_answer(bot, thought).await
            {
                answerer.replace(place, message.clone()).await?;
                shown = message;
            }
        }
        (Reply::Public(_) | Reply::Suggestions(_), Ok(_)) => {}
    }
    Ok(())
}

/// A keystroke is often overtaken by the next, which costs its sender nothing.
async fn note_unanswered(bot: &Bot, envelope: &Envelope) {
    let is_a_keystroke = envelope.kind == InteractionType::Autocomplete;
    if let Some(sender) = envelope.sender().filter(|_| !is_a_keystroke) {
        bot.app
            .logged(move |app, now| app.note_unanswered(sender, now))
            .await;
        bot.answers_work.store(false, Ordering::SeqCst);
    }
}

async fn note_that_answers_work(bot: &Bot) {
    if bot.answers_work.swap(true, Ordering::SeqCst) {
        return;
    }
    let noted = bot.app.logged(|app, now| app.note_that_answers_work(now));
    match noted.await {
        Some(()) => bot.app.outbox_changed.notify_one(),
        None => bot.answers_work.store(false, Ordering::SeqCst),
    }
}

fn note_failure(bot: &Bot, outcome: Result<(), DiscordError>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "an interaction's answer did not arrive");
        bot.app.probe_wanted.notify_one();
    }
}
