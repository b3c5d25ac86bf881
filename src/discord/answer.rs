//! Gets a reply to whoever asked, and gets Discord its acknowledgement in time.

use std::time::Duration;

use serenity::all::{
    Builder, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, Http, Interaction, MessageId,
};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

use super::outbound;
use super::trouble::{self, ALREADY_ANSWERED, Trouble};
use crate::app::wording::{Words, say};
use crate::app::{self, Message, Reply, Request};

/// Discord allows three seconds, some of which go on the way here and back.
const PATIENCE: Duration = Duration::from_millis(1500);
const RETRY: Duration = Duration::from_millis(250);

pub struct Answerer<'a> {
    pub http: &'a Http,
    pub interaction: &'a Interaction,
    pub request: &'a Request,
}

/// Which of an interaction's messages a reply became.
#[derive(Clone, Copy)]
pub enum Landing {
    Original,
    FollowUp(MessageId),
}

impl Answerer<'_> {
    /// Gives the reply once it is there, and before that a deferral if it is slow to come.
    pub async fn give(
        &self,
        reply: impl Future<Output = Reply>,
    ) -> Result<(Reply, Landing), Trouble> {
        let drawn = async {
            let reply = reply.await;
            let copy = reply.clone();
            match spawn_blocking(|| outbound::response(copy)).await {
                Ok(response) => (reply, response),
                Err(_) => (
                    app::apology(self.request),
                    outbound::response(app::apology(self.request)),
                ),
            }
        };
        tokio::pin!(drawn);
        if let Ok((reply, response)) = timeout(PATIENCE, &mut drawn).await {
            // Autocompletion takes suggestions or nothing, even for a command that is not known.
            let fits = matches!(reply, Reply::Suggestions(_))
                || self.interaction.as_autocomplete().is_none();
            self.acknowledge(if fits { response } else { self.deferral() })
                .await?;
            return Ok((reply, Landing::Original));
        }
        // The request keeps its place in the queue, and is carried out whatever Discord says.
        let (deferred, (reply, _)) = tokio::join!(self.acknowledge(self.deferral()), drawn);
        deferred?;
        let landing = self.give_late(reply.clone()).await?;
        Ok((reply, landing))
    }

    pub async fn message_id(&self, landing: Landing) -> Result<MessageId, Trouble> {
        match landing {
            Landing::FollowUp(id) => Ok(id),
            Landing::Original => {
                Ok(
                    patiently(|| self.http.get_original_interaction_response(self.token()))
                        .await?
                        .id,
                )
            }
        }
    }

    pub async fn replace(&self, landing: Landing, message: Message) -> Result<Landing, Trouble> {
        match landing {
            Landing::Original => {
                let edit = draw(|| outbound::revision(message)).await?;
                patiently(|| edit.clone().execute(self.http, self.token())).await?
            }
            Landing::FollowUp(id) => {
                let edit = draw(|| outbound::follow_up(message)).await?;
                patiently(|| edit.clone().execute(self.http, (Some(id), self.token()))).await?
            }
        };
        Ok(landing)
    }

    fn deferral(&self) -> CreateInteractionResponse {
        match self.interaction {
            Interaction::Autocomplete(_) => {
                CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new())
            }
            Interaction::Component(_) => CreateInteractionResponse::Acknowledge,
            _ => CreateInteractionResponse::Defer(
                CreateInteractionResponseMessage::new().ephemeral(true),
            ),
        }
    }

    /// After a deferral, a command's original is a private placeholder, and a control's is the
    /// message that it is on.
    async fn give_late(&self, reply: Reply) -> Result<Landing, Trouble> {
        let (message, is_private) = match reply {
            Reply::Suggestions(_) => return Ok(Landing::Original),
            Reply::Update(message) => return self.replace(Landing::Original, message).await,
            Reply::Private(message) => (message, true),
            Reply::Later(task) => (task.placeholder(), true),
            Reply::Challenge(_, message) => (message, false),
        };
        match self.interaction {
            Interaction::Autocomplete(_) => return Ok(Landing::Original),
            Interaction::Command(_) if is_private => {
                return self.replace(Landing::Original, message).await;
            }
            Interaction::Command(_) => {
                self.replace(
                    Landing::Original,
                    say!(Words(self.request.language), "posted").into(),
                )
                .await?;
            }
            _ => {}
        }
        let follow_up = draw(|| outbound::follow_up(message))
            .await?
            .ephemeral(is_private);
        let posted = trouble::call(follow_up.execute(self.http, (None, self.token()))).await?;
        Ok(Landing::FollowUp(posted.id))
    }

    async fn acknowledge(&self, response: CreateInteractionResponse) -> Result<(), Trouble> {
        let to = (self.interaction.id(), self.token());
        match patiently(|| response.clone().execute(self.http, to)).await {
            // A try that seemed to fail got through.
            Err(Trouble::Answer {
                code: ALREADY_ANSWERED,
                ..
            }) => Ok(()),
            outcome => outcome,
        }
    }

    fn token(&self) -> &str {
        self.interaction.token()
    }
}

/// Tries again for a moment. Only for requests that do no harm if they land twice.
async fn patiently<T, F: Future<Output = serenity::Result<T>>>(
    request: impl Fn() -> F,
) -> Result<T, Trouble> {
    let give_up = Instant::now() + PATIENCE;
    loop {
        match trouble::call(request()).await {
            Err(Trouble::NoAnswer | Trouble::Answer { status: 500.., .. })
                if Instant::now() < give_up =>
            {
                sleep(RETRY).await
            }
            settled => return settled,
        }
    }
}

async fn draw<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Trouble> {
    spawn_blocking(work).await.map_err(|_| Trouble::NotSent)
}
