//! The database as files: claiming, opening, watching, copying and restoring them.

mod backup;
mod checkpointer;
mod connection;
mod daily;
mod lock;
mod open;
mod open_files;
mod paths;
mod rescue;
mod restore;

pub use backup::back_up;
pub use checkpointer::Checkpointer;
pub use connection::connect;
pub use daily::DailyBackups;
pub use lock::DatabaseLock;
pub use open::{empty_wal, examine, open};
pub use open_files::OpenFiles;
pub use rescue::Rescue;
pub use restore::restore;
