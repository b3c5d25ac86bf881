//! Carries out a request, and turns whatever stops it into a reply.

use super::app::App;
use super::fault::{Fault, Panic, catch_panic};
use super::{presence, sync_names};
use crate::app::dispatch;
use crate::app::interaction::{Context, HandlerError, HandlerResult};
use crate::app::protocol::{Action, Control, Message, Reply, Request};
use crate::app::wording::{Words, say};
use crate::model::{ChallengeId, Language, MessageId, Timestamp};
use crate::store::StoreError;

impl App {
    /// Carries out `request`. A refusal or a fault changes nothing.
    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Reply {
        self.try_to_handle(request, now)
            .unwrap_or_else(|fault| self.report_fault(request, &fault))
    }

    /// Logs the fault that stopped `request`, and words it for the sender.
    pub fn report_fault(&mut self, request: &Request, fault: &Fault) -> Reply {
        tracing::error!(error = %fault, "a request failed");
        self.note_fault(fault);
        let words = Words(request.language);
        let text = if fault.is_unwritable() {
            say!(words, "cannot-save")
        } else {
            say!(words, "fault")
        };
        in_private(request, text.into())
    }

    /// Carries out `request`, and leaves a fault to the caller. A refusal is a reply like any
    /// other.
    pub fn try_to_handle(&mut self, request: &Request, now: Timestamp) -> Result<Reply, Fault> {
        // The request shows that the connection works, so whatever is due happens before it.
        let arrived_at = self.stopwatch.read(now).playing;
        self.handle_alarms(now, arrived_at);
        // This is apart from the request, so that a refusal does not undo it.
        if let Err(error) = self.in_transaction(now, |work| sync_names::from_request(work, request))
        {
            tracing::warn!(%error, "a change of name or language could not be saved");
        }
        match self.run_handler(request, now)? {
            Ok(reply) => {
                if let Action::Press(Control::Erase, _) = request.action {
                    self.empty_wal();
                }
                Ok(reply)
            }
            Err(HandlerError::Refusal(message)) => Ok(in_private(request, *message)),
            Err(HandlerError::Store(error)) => Err(error.into()),
        }
    }

    /// Notes which message a [`Reply::Challenge`] became, so that it can be edited later.
    pub fn challenge_posted(
        &mut self,
        id: ChallengeId,
        message: MessageId,
    ) -> Result<(), StoreError> {
        self.store.transact(|tx| {
            tx.set_challenge_message(id, message)?;
            // A game against the computer has begun already, and its thread waits for this.
            tx.game_from(id)?
                .map_or(Ok(()), |game| tx.hurry_notices(game.id))
        })
    }

    fn run_handler(
        &mut self,
        request: &Request,
        now: Timestamp,
    ) -> Result<HandlerResult<Reply>, Panic> {
        let rng = self.rng.fork();
        let board = self.board.clone();
        let mut rate_limit = std::mem::take(&mut self.rate_limit);
        let outcome = catch_panic(|| {
            self.in_transaction(now, |work| {
                presence::note_request(work, request)?;
                let cx = Context::new(work, request, &board, rng)?;
                rate_limit.limit(&cx, || dispatch::dispatch(&cx))
            })
        });
        self.rate_limit = rate_limit;
        outcome
    }
}

/// The reply to a request that failed through no fault of its sender.
pub fn apology(language: Language) -> Reply {
    Reply::Private(say!(Words(language), "fault").into())
}

/// Autocompletion has nowhere to show a message, so it gets no suggestions.
fn in_private(request: &Request, message: Message) -> Reply {
    match request.action {
        Action::Suggest(_) => Reply::Suggestions(Vec::new()),
        _ => Reply::Private(message),
    }
}
