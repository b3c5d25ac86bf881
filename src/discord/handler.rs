//! Answers the gateway's events.

use serenity::all::{
    Builder, Context, CreateAutocompleteResponse, CreateInteractionResponse, EventHandler, Http,
    Interaction, Ready,
};
use tokio::task::spawn_blocking;

use super::shared::SharedApp;
use super::thinker::Pool;
use super::trouble::{self, Trouble};
use super::{inbound, outbound};
use crate::app::{self, Reply, Request};
use crate::model::MessageId;

#[derive(Clone)]
pub struct Handler {
    pub app: SharedApp,
    pub pool: Pool,
}

impl Handler {
    async fn answer(&self, http: &Http, it: &Interaction, request: Request) -> Result<(), Trouble> {
        let asked = request.clone();
        let reply = self.app.with(move |app, now| app.handle(&asked, now)).await;
        let reply = reply.unwrap_or_else(|_| app::apology(&request));
        if !matches!(reply, Reply::Suggestions(_)) {
            self.app.bell.notify_one();
            self.app.nudge.notify_one();
        }
        let (offer, task) = match &reply {
            Reply::Offer(challenge, _) => (Some(*challenge), None),
            Reply::Later(task) => (None, Some(task.clone())),
            _ => (None, None),
        };
        let response = match spawn_blocking(|| outbound::response(reply)).await {
            Ok(response) => response,
            Err(_) => outbound::response(app::apology(&request)),
        };
        trouble::call(fitted(response, it).execute(http, (it.id(), it.token()))).await?;

        if let Some(challenge) = offer {
            let post = trouble::call(http.get_original_interaction_response(it.token())).await?;
            let message = MessageId(post.id.get());
            (self
                .app
                .logged(move |app, _| app.offer_posted(challenge, message)))
            .await;
            self.app.bell.notify_one();
        }
        if let Some(task) = task {
            let findings = outbound::revision(self.pool.run(task).await);
            trouble::call(findings.execute(http, it.token())).await?;
        }
        Ok(())
    }
}

/// Autocompletion takes suggestions or nothing, even for a command that the bot does not know.
fn fitted(response: CreateInteractionResponse, it: &Interaction) -> CreateInteractionResponse {
    match (it, &response) {
        (Interaction::Autocomplete(_), CreateInteractionResponse::Message(_)) => {
            CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new())
        }
        _ => response,
    }
}

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        tracing::info!(servers = ready.guilds.len(), "connected to Discord");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let _serving = self.app.serving().await;
        if let Some(request) = inbound::request(&interaction)
            && let Err(trouble) = self.answer(&context.http, &interaction, request).await
        {
            tracing::warn!(%trouble, "an interaction's answer did not arrive");
            self.app.doubt.notify_one();
        }
    }
}
