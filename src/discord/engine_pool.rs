//! The threads on which the computer thinks, and on which tasks run.

use std::collections::HashMap;
use std::io;
use std::num::NonZero;
use std::sync::{Arc, Weak};

use tokio::runtime::{self, Handle, Runtime};
use tokio::sync::{Mutex, Semaphore};

use crate::app;
use crate::app::protocol::{ComputerTurn, Question, Task};
use crate::app::tasks::Outcome;
use crate::model::UserId;

/// Each slow thought may take 32 MiB.
const MOST_THREADS: usize = 4;
const TASK_THREADS: usize = 2;
/// At most this many jobs of a kind may be running or waiting to run, and so many of one person's.
const MOST_JOBS: usize = 64;
const MOST_JOBS_EACH: usize = 8;

/// A few threads that give way to every other. Each kind of job has its own, so that no quick move
/// waits for a slow one, and none for a review.
pub struct EnginePool {
    quick_thoughts: Lane,
    slow_thoughts: Lane,
    tasks: Lane,
}

struct Lane {
    handle: Handle,
    places: Semaphore,
    threads: Semaphore,
    /// A person's jobs run one at a time, so people take turns at the threads.
    people: Mutex<HashMap<UserId, Weak<Mutex<()>>>>,
}

impl EnginePool {
    /// The runtime owns the threads.
    pub fn start() -> io::Result<(Self, Runtime)> {
        let threads = std::thread::available_parallelism()
            .map_or(1, NonZero::get)
            .min(MOST_THREADS);
        let runtime = runtime::Builder::new_current_thread()
            .max_blocking_threads(2 * threads + TASK_THREADS)
            .thread_name("engine")
            .on_thread_start(lower_priority)
            .build()?;
        let lane = |threads| Lane::new(runtime.handle().clone(), threads);
        let pool = Self {
            quick_thoughts: lane(threads),
            slow_thoughts: lane(threads),
            tasks: lane(TASK_THREADS),
        };
        Ok((pool, runtime))
    }

    pub async fn run(&self, task: Task) -> Outcome {
        let excuse = app::tasks::excuse(&task).into();
        let outcome = self.tasks.run(task.user, move || app::tasks::run(&task));
        outcome.await.unwrap_or(excuse)
    }

    /// Gives nothing if there is too much to think about. The question must then be put again.
    pub async fn answer(&self, opponent: UserId, question: Question) -> Option<ComputerTurn> {
        let lane = match question.is_slow() {
            true => &self.slow_thoughts,
            false => &self.quick_thoughts,
        };
        lane.run(opponent, || question.answer()).await
    }
}

impl Lane {
    fn new(handle: Handle, threads: usize) -> Self {
        Self {
            handle,
            places: Semaphore::new(MOST_JOBS),
            threads: Semaphore::new(threads),
            people: Mutex::default(),
        }
    }

    async fn run<T: Send + 'static>(
        &self,
        user: UserId,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _place = self.places.try_acquire().ok()?;
        let _turn = self.queue_of(user).await?.lock_owned().await;
        let _thread = self.threads.acquire().await;
        self.handle.spawn_blocking(job).await.ok()
    }

    async fn queue_of(&self, user: UserId) -> Option<Arc<Mutex<()>>> {
        let mut people = self.people.lock().await;
        people.retain(|_, queue| queue.strong_count() > 0);
        let queue = people
            .get(&user)
            .and_then(Weak::upgrade)
            .unwrap_or_default();
        people.insert(user, Arc::downgrade(&queue));
        (Arc::strong_count(&queue) <= MOST_JOBS_EACH).then_some(queue)
    }
}

/// Only Linux has a nice value for each thread; elsewhere it would slow the whole bot.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(19) {
        tracing::warn!(%error, "slow work runs at normal priority");
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn people_take_turns_and_nobody_takes_every_place() {
        let lane = Lane::new(Handle::current(), 1);
        let (done, order) = mpsc::channel();
        let askers = [vec![1; MOST_JOBS_EACH + 1], vec![2, 2, 3]].concat();
        let jobs = askers.into_iter().map(|user| {
            let done = done.clone();
            lane.run(UserId(user), move || done.send(user).unwrap())
        });
        let outcomes = join_all(jobs).await;
        assert_eq!(outcomes.iter().filter(|it| it.is_none()).count(), 1);
        assert_eq!(Vec::from_iter(order.try_iter().take(6)), [1, 2, 3, 1, 2, 1]);
    }
}
