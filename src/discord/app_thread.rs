//! The app's own thread. It does what is queued, in order, and long work when nothing is.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::{Notify, oneshot};

use crate::app::App;
use crate::app::protocol::{Action, Handled, Reply, Request};
use crate::model::WallTime;

/// The timekeeper calls the app at least every three seconds. A longer silence means that the
/// machine slept or its clock jumped, and neither is playing time.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);
/// The first of a group waits for the work of all the others.
const MOST_IN_ONE_COMMIT: usize = 16;
/// Its sender has typed on by now, and its answer would come too late.
const STALE_SUGGESTION: Duration = Duration::from_secs(1);
/// Long work gets a batch this often even if the queue is never empty.
const LONGEST_WAIT_FOR_A_BATCH: Duration = Duration::from_millis(250);

type AppCall = Box<dyn FnOnce(&mut App, WallTime) + Send>;

pub enum Job {
    Run(AppCall),
    Handle(Box<Waiting>),
    Close(oneshot::Sender<App>),
}

/// A request, and where its reply goes.
pub struct Waiting {
    pub request: Request,
    pub queued_at: Instant,
    pub reply: oneshot::Sender<Handled>,
}

pub struct AppThread {
    app: App,
    queue: mpsc::Receiver<Job>,
    /// A job that has been taken from the queue, and is next.
    peeked: Option<Job>,
    outbox_changed: Arc<Notify>,
    called_at: WallTime,
    batch_at: Instant,
}

impl AppThread {
    pub fn new(app: App, queue: mpsc::Receiver<Job>, outbox_changed: Arc<Notify>) -> Self {
        Self {
            app,
            queue,
            peeked: None,
            outbox_changed,
            called_at: WallTime(0),
            batch_at: Instant::now(),
        }
    }

    pub fn run(mut self) {
        while let Some(job) = self.next_job() {
            match job {
                Job::Run(work) => drop(self.call(work)),
                Job::Handle(first) => self.handle_together(*first),
                Job::Close(closed) => return drop(closed.send(self.app)),
            }
        }
    }

    fn next_job(&mut self) -> Option<Job> {
        if self.batch_at.elapsed() > LONGEST_WAIT_FOR_A_BATCH {
            self.do_batch();
        }
        loop {
            if let Some(job) = self.peeked.take().or_else(|| self.queue.try_recv().ok()) {
                return Some(job);
            }
            let began = Instant::now();
            if !self.do_batch() {
                return self.queue.recv().ok();
            }
            // Long work rests for as long as it has worked, which lets the checkpoints keep up.
            self.peeked = self.queue.recv_timeout(began.elapsed()).ok();
        }
    }

    fn do_batch(&mut self) -> bool {
        let has_worked = self.call(App::do_batch).unwrap_or(false);
        self.batch_at = Instant::now();
        if has_worked {
            self.outbox_changed.notify_one();
        }
        has_worked
    }

    /// Handles `first`, and the requests that are waiting right behind it.
    fn handle_together(&mut self, first: Waiting) {
        let mut requests = Vec::new();
        let mut senders = Vec::new();
        let mut next = Some(first);
        while let Some(waiting) = next {
            let is_suggestion = matches!(waiting.request.action, Action::Suggest(_));
            if is_suggestion && waiting.queued_at.elapsed() > STALE_SUGGESTION {
                let _ = waiting.reply.send(Ok(Reply::Suggestions(Vec::new())));
            } else {
                requests.push(waiting.request);
                senders.push(waiting.reply);
            }
            next = (requests.len() < MOST_IN_ONE_COMMIT)
                .then(|| self.next_request())
                .flatten();
        }
        let replies = self.call(|app, now| app.handle_all(&requests, now));
        for (sender, reply) in senders.into_iter().zip(replies.unwrap_or_default()) {
            let _ = sender.send(reply);
        }
    }

    fn next_request(&mut self) -> Option<Waiting> {
        match self.queue.try_recv().ok()? {
            Job::Handle(waiting) => Some(*waiting),
            other => {
                self.peeked = Some(other);
                None
            }
        }
    }

    /// A panic has been printed already, and costs only its own job.
    fn call<T>(&mut self, work: impl FnOnce(&mut App, WallTime) -> T) -> Option<T> {
        let now = WallTime::from(SystemTime::now());
        if now.since(self.called_at) > LONGEST_SILENCE {
            self.app.stop_clocks();
        }
        self.called_at = now;
        catch_unwind(AssertUnwindSafe(|| work(&mut self.app, now))).ok()
    }
}
