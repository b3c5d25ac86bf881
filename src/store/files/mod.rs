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
mod stamp;
mod stamp_note;

pub use backups::Backups;
pub use checkpointer::Checkpointer;
pub use connection::{are_related, connect, empty_wal};
pub use copying::back_up;
pub use lock::{DatabaseLock, is_running};
pub use open::{connect_if_current, examine, open};
pub use open_files::OpenFiles;
pub use paths::free_bytes;
pub use rescue::Rescue;
pub use restore::restore;
