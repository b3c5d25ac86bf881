//! The database as files: claiming, opening, watching, copying and restoring them.

mod backups;
mod checkpointer;
mod connection;
mod copying;
mod header;
mod leftover_wal;
mod lock;
mod open;
mod open_files;
mod paths;
mod rescue;
mod restore;
mod set_aside;
mod start_count;

pub use backups::Backups;
pub use checkpointer::Checkpointer;
pub use connection::{are_related, connect};
pub use copying::back_up;
pub use lock::{DatabaseLock, is_running};
pub use open::{connect_if_current, empty_wal, examine, open};
pub use open_files::OpenFiles;
pub use paths::free_bytes;
pub use rescue::Rescue;
pub use restore::restore;
pub use start_count::count_a_start_or_stop;
