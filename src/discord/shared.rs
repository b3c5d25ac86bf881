//! The app, shared between tasks. Its work blocks on SQLite, so it has a thread of its own.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, SystemTime};

use tokio::sync::{Notify, oneshot};

use crate::app::{App, Fault};
use crate::model::Timestamp;

/// The timekeeper calls the app at least every three seconds. A longer silence means that the
/// machine slept or its clock jumped, and neither is playing time.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);

type AppCall = Box<dyn FnOnce(&mut App, Timestamp) + Send>;

enum Job {
    Run(AppCall),
    /// The sender is dropped once the database has been closed.
    Close(oneshot::Sender<()>),
}

#[derive(Clone)]
pub struct SharedApp {
    jobs: mpsc::Sender<Job>,
    pub outbox_changed: Arc<Notify>,
    pub computer_to_move: Arc<Notify>,
    /// A request to Discord has failed, which may be the start of an outage.
    pub probe_wanted: Arc<Notify>,
}

impl SharedApp {
    pub fn start(app: App) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        thread::Builder::new()
            .name("app".to_owned())
            .spawn(move || serve(app, queue))?;
        Ok(Self {
            jobs,
            outbox_changed: Arc::default(),
            computer_to_move: Arc::default(),
            probe_wanted: Arc::default(),
        })
    }

    /// Queues `work` at once, so work is done in the order of these calls, whoever awaits it
    /// first. The result is `None` if `work` panics.
    pub fn run<T, W>(&self, work: W) -> impl Future<Output = Option<T>> + use<T, W>
    where
        T: Send + 'static,
        W: FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    {
        let (sender, result) = oneshot::channel();
        self.queue(move |app, now| drop(sender.send(work(app, now))));
        async { result.await.ok() }
    }

    /// Runs work whose failure is reported only to the log.
    pub async fn logged<T: Send + 'static, E: Into<Fault>>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        self.run(|app, now| log_failure(work(app, now))).await?
    }

    /// Queues work that nobody waits for.
    pub fn queue(&self, work: impl FnOnce(&mut App, Timestamp) + Send + 'static) {
        // The thread is gone only once the app has been closed.
        let _ = self.jobs.send(Job::Run(Box::new(work)));
    }

    /// Finishes what is queued, and closes the database.
    pub async fn close(&self) {
        let (sender, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(sender));
        let _ = closed.await;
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

fn serve(mut app: App, queue: mpsc::Receiver<Job>) {
    let mut called_at = Timestamp(0);
    for job in queue {
        let work = match job {
            Job::Run(work) => work,
            Job::Close(_closed) => return drop(app),
        };
        let now = Timestamp::from(SystemTime::now());
        if now.since(called_at) > LONGEST_SILENCE {
            app.stop_clocks();
        }
        called_at = now;
        // A panic has been printed already, and costs only its own job.
        let _ = catch_unwind(AssertUnwindSafe(|| work(&mut app, now)));
    }
}
