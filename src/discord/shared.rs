//! The app, shared between tasks. Its work blocks on SQLite, so it runs off the async threads.

use std::sync::Arc;
use std::time::SystemTime;

use tokio::sync::{Mutex, Notify, RwLock, RwLockReadGuard};
use tokio::task::{JoinError, spawn_blocking};

use crate::app::App;
use crate::model::Timestamp;

#[derive(Clone)]
pub struct SharedApp {
    app: Arc<Mutex<App>>,
    /// Rung when the outbox may have something new.
    pub bell: Arc<Notify>,
    /// Read-locked by every interaction in hand.
    serving: Arc<RwLock<()>>,
}

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self {
            app: Arc::new(Mutex::new(app)),
            bell: Arc::default(),
            serving: Arc::default(),
        }
    }

    /// Runs `work` in its turn, first come first served. It fails if `work` panics.
    pub async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut App, Timestamp) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let mut app = Arc::clone(&self.app).lock_owned().await;
        spawn_blocking(move || work(&mut app, SystemTime::now().into())).await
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
