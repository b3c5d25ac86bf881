//! The engine's threads, and the task that plays the computer's turns on them.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::num::NonZero;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::runtime::{self, Handle, Runtime};
use tokio::sync::{Mutex, Semaphore};
use tokio::task::{Id, JoinSet};
use tokio::time::sleep;

use super::shared::SharedApp;
use crate::app;
use crate::app::protocol::Task;
use crate::app::tasks::Outcome;
use crate::model::{GameId, UserId};

/// Each search may take 32 MiB.
const MOST_THREADS: usize = 4;
/// Tasks have threads of their own, so that no move of the computer's waits for a review.
const TASK_THREADS: usize = 2;
/// At most this many tasks may be running or waiting to run.
const MOST_TASKS: usize = 32;
const ROUND: Duration = Duration::from_secs(2);

/// A few threads that give way to every other.
pub struct EnginePool {
    handle: Handle,
    /// How many moves can be thought about at once.
    threads: usize,
    places: Semaphore,
    task_threads: Semaphore,
    /// A person's tasks run one at a time, so people take turns at the threads.
    people: Mutex<HashMap<UserId, Weak<Mutex<()>>>>,
}

impl EnginePool {
    /// The runtime owns the threads.
    pub fn start() -> io::Result<(Self, Runtime)> {
        let threads = std::thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MOST_THREADS);
        let runtime = runtime::Builder::new_current_thread()
            .max_blocking_threads(threads + TASK_THREADS)
            .thread_name("engine")
            .on_thread_start(lower_priority)
            .build()?;
        let pool = Self {
            handle: runtime.handle().clone(),
            threads,
            places: Semaphore::new(MOST_TASKS),
            task_threads: Semaphore::new(TASK_THREADS),
            people: Mutex::default(),
        };
        Ok((pool, runtime))
    }

    pub async fn run(&self, task: Task) -> Outcome {
        let excuse = app::tasks::excuse(&task).into();
        let Ok(_place) = self.places.try_acquire() else {
            return excuse;
        };
        let _turn = self.queue_of(task.user).await.lock_owned().await;
        let _thread = self.task_threads.acquire().await;
        self.handle
            .spawn_blocking(move || app::tasks::run(&task))
            .await
            .unwrap_or(excuse)
    }

    async fn queue_of(&self, user: UserId) -> Arc<Mutex<()>> {
        let mut people = self.people.lock().await;
        people.retain(|_, queue| queue.strong_count() > 0);
        let queue = people
            .get(&user)
            .and_then(Weak::upgrade)
            .unwrap_or_default();
        people.insert(user, Arc::downgrade(&queue));
        queue
    }
}

/// Only Linux has a nice value for each thread; elsewhere it would slow the whole bot.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(19) {
        tracing::warn!(%error, "slow work runs at normal priority");
    }
}

pub async fn run(app: &SharedApp, pool: &EnginePool) -> Infallible {
    let mut thinking = JoinSet::new();
    let mut running: HashMap<Id, GameId> = HashMap::new();
    loop {
        let games = Vec::from_iter(running.values().copied());
        let room = pool.threads - games.len();
        for job in app
            .logged(move |app, _| app.engine_jobs(&games, room))
            .await
            .unwrap_or_default()
        {
            let app = app.clone();
            let revision = job.revision;
            let chosen = pool.handle.spawn_blocking(|| job.think());
            let task = thinking.spawn(async move {
                let played = match chosen.await {
                    Ok(Some(mv)) => {
                        app.logged(move |app, now| app.play_engine_move(revision, mv, now))
                            .await
                    }
                    _ => None,
                };
                match played {
                    Some(()) => app.outbox_changed.notify_one(),
                    // It will come round again, but not at once.
                    None => sleep(ROUND).await,
                }
            });
            running.insert(task.id(), revision.game);
        }
        tokio::select! {
            () = app.computer_to_move.notified() => {}
            () = sleep(ROUND) => {}
            Some(ended) = thinking.join_next_with_id() => {
                running.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id));
            }
        }
    }
}
