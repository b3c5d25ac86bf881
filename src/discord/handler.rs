//! Answers the gateway's events.

use std::collections::HashSet;
use std::time::Instant;

use serenity::all::{Context, EventHandler, Guild, GuildId, Interaction, Ready, UnavailableGuild};

use super::answer::Answerer;
use super::inbound;
use super::roll_call::{self, RollCall};
use super::shared::SharedApp;
use super::thinker::Pool;
use super::trouble::Trouble;
use crate::app::{self, Reply};
use crate::model::{MessageId, Presence, ServerId};

#[derive(Clone)]
pub struct Handler {
    pub app: SharedApp,
    pub pool: Pool,
    pub roll_call: RollCall,
}

impl Handler {
    async fn answer(&self, answerer: Answerer<'_>) -> Result<(), Trouble> {
        let reply = async {
            let asked = answerer.request.clone();
            let reply = self.app.with(move |app, now| app.handle(&asked, now)).await;
            self.app.bell.notify_one();
            self.app.nudge.notify_one();
            reply.unwrap_or_else(|_| app::apology(answerer.request))
        };
        match answerer.give(reply).await? {
            (Reply::Challenge(challenge, _), landing) => {
                let message = MessageId(answerer.message_id(landing).await?.get());
                self.app
                    .logged(move |app, _| app.challenge_posted(challenge, message))
                    .await;
                self.app.bell.notify_one();
            }
            (Reply::Later(task), landing) => {
                answerer.replace(landing, self.pool.run(task).await).await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn note(&self, server: GuildId, presence: Presence) {
        let server = ServerId(server.get());
        self.roll_call.hear(server);
        self.app
            .logged(move |app, now| app.note_presence(server, presence, now))
            .await;
    }
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        let (shard, shards) = ready.shard.map_or((0, 1), |it| (it.id.0, it.total.max(1)));
        tracing::info!(shard, servers = ready.guilds.len(), "connected to Discord");
        let called_at = Instant::now();
        let members = HashSet::from_iter(ready.guilds.iter().map(|it| ServerId(it.id.get())));
        let (called, roll_call) = (members.clone(), self.roll_call.clone());
        let covers =
            move |server: ServerId| (server.0 >> 22) % u64::from(shards) == u64::from(shard);
        self.app
            .logged(move |app, now| app.take_roll(&members, covers, now))
            .await;

        tokio::time::sleep(roll_call::PATIENCE).await;
        self.app
            .logged(move |app, now| {
                (called.into_iter())
                    .filter(|&server| roll_call.is_silent_since(server, called_at))
                    .try_for_each(|server| app.note_presence(server, Presence::Unavailable, now))
            })
            .await;
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        // Thousands come at once, and each would wait its turn with all its channels and roles.
        let (id, is_down) = (guild.id, guild.unavailable);
        drop(guild);
        self.note(
            id,
            if is_down {
                Presence::Unavailable
            } else {
                Presence::Present
            },
        )
        .await;
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        self.note(
            guild.id,
            if guild.unavailable {
                Presence::Unavailable
            } else {
                Presence::Removed
            },
        )
        .await;
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _serving = self.app.serving().await;
        let Some(request) = inbound::request(&interaction) else {
            return;
        };
        if let Some(server) = request.place.server {
            self.roll_call.hear(server.id);
        }
        let answerer = Answerer {
            http: &context.http,
            interaction: &interaction,
            request: &request,
        };
        if let Err(trouble) = self.answer(answerer).await {
            tracing::warn!(%trouble, "an interaction's answer did not arrive");
            self.app.doubt.notify_one();
        }
    }
}
