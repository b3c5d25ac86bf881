//! Hands the gateway's events to the app, in the order in which they came.

use std::sync::Arc;
use std::time::Duration;

use serde_json::value::RawValue;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::interval;

use super::bot::Bot;
use super::gateway::{Event, ServerDetails, ShardId};
use super::inbound;
use super::interaction::{Envelope, Interaction};
use super::lateness::Age;
use super::respond::{answer, answer_if_in_time, apologise, carry_out};
use super::roles;
use super::server_list::ServerList;
use super::shared::log_failure;
use crate::app::protocol::{Action, Arrival, Server};
use crate::model::{ChannelId, Presence, ServerId};

/// How often to look for servers that Discord has not announced in time.
const SERVER_CHECK: Duration = Duration::from_secs(1);

struct Handler {
    bot: Arc<Bot>,
    servers: ServerList,
    answers: JoinSet<()>,
}

/// Runs until the gateway has stopped and every interaction has had its answer.
pub async fn run(bot: Arc<Bot>, mut events: mpsc::UnboundedReceiver<Event>) {
    let mut handler = Handler {
        bot,
        servers: ServerList::default(),
        answers: JoinSet::new(),
    };
    let mut server_check = interval(SERVER_CHECK);
    loop {
        tokio::select! {
            event = events.recv() => match event {
                Some(event) => handler.handle(event),
                None => break,
            },
            _ = server_check.tick() => {
                for server in handler.servers.take_unannounced(handler.bot.speed) {
                    handler.note_presence(server, Presence::Unavailable);
                }
            }
            Some(_) = handler.answers.join_next() => {}
        }
    }
    while handler.answers.join_next().await.is_some() {}
}

impl Handler {
    /// This never waits: each event's work is queued for the app before the next event is read.
    fn handle(&mut self, event: Event) {
        match event {
            Event::Ready { shard, servers } => self.begin_session(shard, servers),
            Event::Server(server, presence) => {
                self.servers.note(server, presence);
                self.note_presence(server, presence);
            }
            Event::Announced(details) => self.announce(details),
            Event::Changed(details) => self.note_name(details),
            Event::NewPermissions(server, channel) => self.bot.app.queue(move |app, now| {
                log_failure(app.note_new_permissions(server, channel, now));
            }),
            Event::ChannelDeleted(channel) => self.bot.app.queue(move |app, now| {
                log_failure(app.note_deleted_channel(channel, now));
            }),
            Event::Interaction(payload) => self.interact(&payload),
            // Commands that a resume replays must find the lost time already given back.
            Event::Disconnected => self.bot.app.queue(|app, _| app.lose_connection()),
        }
    }

    fn begin_session(&mut self, shard: ShardId, servers: Vec<ServerId>) {
        self.servers.replace(shard, &servers);
        let members = servers.into_iter().collect();
        self.bot.app.queue(move |app, now| {
            log_failure(app.check_servers(&members, |server| shard.covers(server), now));
        });
    }

    /// A session begins with a list of the bot's servers, so one that is not on it has just added it.
    fn announce(&mut self, details: ServerDetails) {
        let id = ServerId(details.id.get());
        if !self.servers.has(id) {
            let language = inbound::own_language(details.preferred_locale.as_deref());
            let arrival = Arrival {
                server: Server { id, language },
                system_channel: details.system_channel_id.map(|it| ChannelId(it.get())),
            };
            self.bot.app.queue(move |app, now| {
                log_failure(app.note_arrival(arrival, now));
            });
        }
        self.servers.note(id, Presence::Present);
        self.note_presence(id, Presence::Present);
        self.note_name(details);
    }

    fn note_name(&self, details: ServerDetails) {
        let id = ServerId(details.id.get());
        if let Some(name) = details.name {
            self.bot
                .app
                .queue(move |app, _| app.note_server_name(id, &name));
        }
    }

    fn note_presence(&self, server: ServerId, presence: Presence) {
        self.bot.app.queue(move |app, now| {
            log_failure(app.note_presence(server, presence, now));
        });
    }

    fn interact(&mut self, payload: &RawValue) {
        let envelope = serde_json::from_str::<Envelope>(payload.get());
        let interaction = serde_json::from_str::<Interaction>(payload.get());
        if envelope.is_err() || interaction.is_err() {
            // The error would quote the payload, which holds names and a token.
            let kind = "INTERACTION_CREATE";
            tracing::warn!(?kind, "an event from Discord could not be read");
        }
        let Ok(envelope) = envelope else {
            return;
        };
        let request = interaction.ok().and_then(|interaction| {
            let server = interaction.server();
            let has_bot = server.is_none_or(|server| self.servers.note_request(server));
            inbound::request(
                &envelope,
                &interaction,
                &self.bot.user,
                &self.bot.marks.history,
                has_bot,
            )
        });
        let Some(mut request) = request else {
            let bot = Arc::clone(&self.bot);
            self.answers
                .spawn(async move { apologise(&bot, &envelope).await });
            return;
        };
        let bot = Arc::clone(&self.bot);
        let age = Age::of(envelope.id);
        let is_useless_if_late = request.action.starts_something_public()
            || matches!(request.action, Action::Suggest(_));
        if request.upload().is_some() || request.role().is_some() {
            self.answers.spawn(async move {
                let reply = async {
                    if let Some(upload) = request.upload() {
                        bot.uploads.fetch(upload).await;
                    }
                    if let (Some(server), Some(role)) = (request.place.server, request.role()) {
                        roles::check_rank(&bot, server.id, role).await;
                    }
                    carry_out(&bot, request).await
                };
                answer(&bot, &envelope, reply).await;
            });
        } else if bot.lateness.is_suspect(age) && is_useless_if_late {
            self.answers
                .spawn(async move { answer_if_in_time(&bot, &envelope, age, request).await });
        } else {
            let reply = carry_out(&bot, request);
            self.answers
                .spawn(async move { answer(&bot, &envelope, reply).await });
        }
    }
}
