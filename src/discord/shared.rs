//! The app, shared between tasks. Its work blocks on SQLite, so it has a thread of its own.

use std::io;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use tokio::sync::{Notify, oneshot};

use super::app_thread::{AppThread, Job, Waiting};
use crate::app::protocol::{Handled, Request};
use crate::app::{App, Fault};
use crate::model::WallTime;

#[derive(Clone)]
pub struct SharedApp {
    jobs: mpsc::Sender<Job>,
    pub outbox_changed: Arc<Notify>,
    /// A request to Discord has failed, which may be the start of an outage.
    pub probe_wanted: Arc<Notify>,
}

impl SharedApp {
    pub fn start(app: App) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let outbox_changed = Arc::default();
        let app_thread = AppThread::new(app, queue, Arc::clone(&outbox_changed));
        thread::Builder::new()
            .name("app".to_owned())
            .spawn(|| app_thread.run())?;
        Ok(Self {
            jobs,
            outbox_changed,
            probe_wanted: Arc::default(),
        })
    }

    /// Queues a request at once, as [`Self::run`] does. The reply comes only once what it did is on
    /// the disk. There is none if the app panics.
    pub fn handle(&self, request: Request) -> impl Future<Output = Option<Handled>> + use<> {
        let (reply, result) = oneshot::channel();
        let waiting = Waiting {
            request,
            queued_at: Instant::now(),
            reply,
        };
        let _ = self.jobs.send(Job::Handle(Box::new(waiting)));
        async { result.await.ok() }
    }

    /// Queues `work` at once, so work is done in the order of these calls, whoever awaits it
    /// first. The result is `None` if `work` panics.
    pub fn run<T, W>(&self, work: W) -> impl Future<Output = Option<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&mut App, WallTime) -> T + Send + 'static,
    {
        let (sender, result) = oneshot::channel();
        self.queue(move |app, now| drop(sender.send(work(app, now))));
        async { result.await.ok() }
    }

    /// Runs work whose failure is reported only to the log.
    pub async fn logged<T: Send + 'static, E: Into<Fault>>(
        &self,
        work: impl FnOnce(&mut App, WallTime) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        self.run(|app, now| log_failure(work(app, now))).await?
    }

    /// Queues work that nobody waits for.
    pub fn queue(&self, work: impl FnOnce(&mut App, WallTime) + Send + 'static) {
        // The thread is gone only once the app has been closed.
        let _ = self.jobs.send(Job::Run(Box::new(work)));
    }

    /// Finishes what is queued, and gives the app back.
    pub async fn close(&self) -> Option<App> {
        let (sender, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(sender));
        closed.await.ok()
    }
}

pub fn log_failure<T>(outcome: Result<T, impl Into<Fault>>) -> Option<T> {
    match outcome.map_err(Into::into) {
        Ok(value) => return Some(value),
        // This repeats every moment until the disk has room, and the app logs an error when it
        // begins.
        Err(error) if error.is_unwritable() => tracing::warn!(%error, "nothing can be saved"),
        Err(error) => tracing::error!(%error, "the database failed"),
    }
    None
}
