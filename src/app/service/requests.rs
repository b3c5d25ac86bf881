//! Carries out a request, and turns whatever stops it into a reply.

use std::cell::RefCell;

use super::app::App;
use super::fault::{Fault, Panic, catch_panic};
use super::{presence, sync_people};
use crate::app::dispatch::{self, tasks};
use crate::app::interaction::{Context, HandlerError, HandlerResult};
use crate::app::lifecycle::{self, Work};
use crate::app::protocol::{Action, Control, Handled, Message, Reply, Request};
use crate::app::wording::{Words, say};
use crate::model::{ChallengeId, Language, MessageId, UserId, WallTime};
use crate::store::StoreError;

impl App {
    /// Carries out `request`. A refusal or a fault changes nothing.
    pub fn handle(&mut self, request: &Request, now: WallTime) -> Handled {
        self.try_to_handle(request, now)
            .unwrap_or_else(|fault| Ok(self.report_fault(request, &fault, now)))
    }

    /// Carries out requests that have waited together, in order. They share one commit, so that
    /// together they wait for the disk only once.
    pub fn handle_all(&mut self, requests: &[Request], now: WallTime) -> Vec<Handled> {
        let handle_each = |app: &mut Self| {
            let replies = requests.iter().map(|request| app.handle(request, now));
            replies.collect()
        };
        if requests.len() == 1 {
            return handle_each(self);
        }
        // Nothing was kept, and some of them may need no commit, so each gets a try of its own.
        self.in_one_commit(handle_each)
            .unwrap_or_else(|_| handle_each(self))
    }

    /// Logs the fault that stopped `request`, and words it for the sender.
    pub fn report_fault(&mut self, request: &Request, fault: &Fault, now: WallTime) -> Reply {
        tracing::error!(error = %fault, "a request failed");
        self.note_fault(fault);
        let warn_anew = |work: Work<'_>| work.tx.forget_what_was_seen_by(request.user.id);
        if !fault.is_unwritable()
            && let Err(error) = self.in_transaction(now, warn_anew)
        {
            tracing::warn!(%error, "a failed request could not be noted");
        }
        let words = Words {
            language: request.language,
            front_end: self.front_end,
        };
        let text = match fault {
            Fault::Store(StoreError::DamagedGame(id)) => say!(words, "game-damaged", game = id.0),
            _ if fault.is_unwritable() => say!(words, "cannot-save"),
            _ => say!(words, "fault"),
        };
        in_private(request, text.into())
    }

    /// The bot has failed to answer somebody.
    pub fn note_unanswered(&mut self, user: UserId, now: WallTime) -> Result<(), StoreError> {
        self.in_transaction(now, |work| lifecycle::gate::note_unanswered(work, user))
    }

    /// Discord has taken an answer to a request.
    pub fn note_that_answers_work(&mut self, now: WallTime) -> Result<(), StoreError> {
        self.in_transaction(now, lifecycle::gate::note_that_answers_work)
    }

    /// Carries out `request`, and leaves a fault to the caller. A refusal is a reply like any
    /// other.
    pub fn try_to_handle(&mut self, request: &Request, now: WallTime) -> Result<Handled, Fault> {
        // The request shows that the connection works, so whatever is due happens before it.
        self.handle_alarms_before_request(request.user.id, now);
        // This is apart from the request, so that a refusal does not undo it.
        if let Err(error) =
            self.in_transaction(now, |work| sync_people::from_request(work, request))
        {
            tracing::warn!(%error, "what a request tells of people could not be saved");
        }
        let rng = self.rng.clone();
        let outcome = match self.run_handler(request, now)? {
            Err(HandlerError::Store(error)) if error.is_unwritable() => {
                let fault = Fault::Store(error);
                self.note_fault(&fault);
                self.run_read_only(request, now).ok_or(fault)?
            }
            outcome => outcome,
        };
        let mut reply = match outcome {
            Ok(reply) => {
                if let Action::Press(press, _) = &request.action
                    && press.control == Control::Erase
                {
                    self.empty_wal();
                }
                reply
            }
            Err(HandlerError::Refusal(message)) => in_private(request, *message),
            Err(HandlerError::NeedsLookup(query)) => {
                // When the request comes again, it draws the lots that it would have drawn now.
                self.rng = rng;
                return Ok(Err(query));
            }
            Err(HandlerError::Store(error)) => return Err(error.into()),
        };
        // A reply that waits for the computer is about to be replaced.
        if request.is_moderator
            && reply.thought().is_none()
            && let Err(error) = self.add_concerns(request, &mut reply, now)
        {
            tracing::warn!(%error, "a moderator could not be told what is wrong");
        }
        Ok(Ok(reply))
    }

    /// This is apart from the request, so that it also comes with a refusal.
    fn add_concerns(
        &mut self,
        request: &Request,
        reply: &mut Reply,
        now: WallTime,
    ) -> Result<(), StoreError> {
        let resources = self.resources.clone();
        self.in_transaction(now, |work| {
            dispatch::add_concerns(&Context::new(work, request, &resources)?, reply)
        })
    }

    /// Notes which message a [`Reply::Challenge`] became, so that it can be edited later.
    pub fn challenge_posted(
        &mut self,
        id: ChallengeId,
        message: MessageId,
    ) -> Result<(), StoreError> {
        self.store
            .transact(|tx| tx.set_challenge_message(id, message))
    }

    /// Keeps what is worth keeping of a task's work, and gives its message.
    pub fn finish_task(&mut self, outcome: tasks::Outcome) -> Message {
        if let Some(findings) = &outcome.findings
            && let Err(error) = self.store.transact(|tx| findings.save(tx))
        {
            tracing::warn!(%error, "a review or a search for mistakes could not be kept");
        }
        outcome.message
    }

    /// Discord has turned away the post of a [`Reply::Challenge`], so nobody knows of it.
    pub fn challenge_lost(&mut self, id: ChallengeId, now: WallTime) -> Result<(), StoreError> {
        self.in_transaction(now, |work| {
            lifecycle::challenges::call_off_unposted(work, id)
        })
    }

    /// A look at a board is noted, but need not be. `None` if the request cannot do without saving.
    fn run_read_only(&mut self, request: &Request, now: WallTime) -> Option<HandlerResult<Reply>> {
        let outcome = self
            .store
            .set_read_only(true)
            .map(|()| self.run_handler(request, now));
        if let Err(error) = self.store.set_read_only(false) {
            tracing::error!(%error, "the database stays read-only");
        }
        let outcome = outcome.ok()?.ok()?;
        (!matches!(outcome, Err(HandlerError::Store(_)))).then_some(outcome)
    }

    fn run_handler(
        &mut self,
        request: &Request,
        now: WallTime,
    ) -> Result<HandlerResult<Reply>, Panic> {
        // However many lots a request draws, it leaves the later ones as they would have been.
        let rng = RefCell::new(self.rng.get_mut().fork());
        let resources = self.resources.clone();
        let mut rate_limit = std::mem::take(&mut self.rate_limit);
        let outcome = catch_panic(|| {
            self.in_transaction(now, |work| {
                presence::note_request(work, request)?;
                let cx = Context::new(
                    Work::new(work.tx, work.now, work.front_end, &rng),
                    request,
                    &resources,
                )?;
                rate_limit.limit(&cx, || dispatch::dispatch(&cx))
            })
        });
        self.rate_limit = rate_limit;
        outcome
    }
}

/// The reply to a request that failed through no fault of its sender.
pub fn apology(language: Language) -> Reply {
    Reply::Private(say!(Words::of(language), "fault").into())
}

/// Autocompletion has nowhere to show a message, so it gets no suggestions.
fn in_private(request: &Request, message: Message) -> Reply {
    match request.action {
        Action::Suggest(_) => Reply::Suggestions(Vec::new()),
        _ => Reply::Private(message),
    }
}
