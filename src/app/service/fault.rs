//! Failures that are the bot's own, and nothing that a user did.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::store::{StoreError, StoreResult};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Panic(#[from] Panic),
}

/// A bug. The panic's own message has been printed already.
#[derive(Debug, thiserror::Error)]
#[error("the bot panicked, which is a bug")]
pub struct Panic;

impl Fault {
    /// Whether nothing can be saved for now, as on a full disk.
    pub fn is_unwritable(&self) -> bool {
        matches!(self, Self::Store(error) if error.is_unwritable())
    }
}

/// Makes a panic an error, so that it costs only what was being done.
pub fn catch_panic<T>(job: impl FnOnce() -> T) -> Result<T, Panic> {
    catch_unwind(AssertUnwindSafe(job)).map_err(|_| Panic)
}

/// Makes a panic an error, in a job that can also fail in the database.
pub fn catch_fault<T>(job: impl FnOnce() -> StoreResult<T>) -> Result<T, Fault> {
    Ok(catch_panic(job)??)
}
