//! The app, shared between tasks. Its work blocks on SQLite, so it runs off the async threads.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::{Mutex, Notify, RwLock, RwLockReadGuard};
use tokio::task::{JoinError, spawn_blocking};

use crate::app::App;
use crate::model::Timestamp;

/// The timekeeper calls the app twice a second. A silence longer than this means that the machine
/// slept or its clock jumped, and neither is playing time.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

struct Watched {
    app: App,
    called_at: Timestamp,
}

#[derive(Clone)]
pub struct SharedApp {
    app: Arc<Mutex<Watched>>,
    /// Rung when the outbox may have something new.
    pub bell: Arc<Notify>,
    /// Rung when it may be the computer's turn.
    pub nudge: Arc<Notify>,
    /// Rung when a request gets no proper answer, which may be the start of an outage.
    pub doubt: Arc<Notify>,
    /// Read-locked by every interaction in hand.
    serving: Arc<RwLock<()>>,
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self {
            app: Arc::new(Mutex::new(Watched {
                app,
                called_at: Timestamp(0),
            })),
            bell: Arc::default(),
            nudge: Arc::default(),
            doubt: Arc::default(),
            serving: Arc::default(),
        }
    }

    /// Runs `work` in its turn, first come first served. It fails if `work` panics.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let mut watched = Arc::clone(&self.app).lock_owned().await;
        spawn_blocking(move || {
            let now = Timestamp::from(SystemTime::now());
            if now.since(std::mem::replace(&mut watched.called_at, now)) > LONGEST_SILENCE {
                watched.app.cut_off();
            }
            work(&mut watched.app, now)
        })
        .await
    }

    /// As [`Self::with`], for work that has nobody to answer to but the log.
    pub async fn logged<T: Send + 'static, E: std::fmt::Display + Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        let outcome = self.with(work).await.ok()?;
        (outcome.inspect_err(|error| tracing::error!(%error, "the database failed"))).ok()
    }

    /// Keeps [`Self::drain`] waiting while it is held.
    pub async fn serving(&self) -> RwLockReadGuard<'_, ()> {
        self.serving.read().await
    }

    pub async fn drain(&self) {
        drop(self.serving.write().await);
    }
}
