//! The plain types that front ends exchange with the app.

pub mod command;
mod control;
mod delivery;
mod fields;
mod line;
pub mod options;
mod reply;
mod request;
mod task;

#[cfg(test)]
pub use control::FORMS;
pub use control::{Control, Stage};
pub use delivery::{Delivery, DeliveryAction, Doubt, Failure, Receipt};
pub use line::Line;
pub use reply::{
    BUTTONS_A_ROW, Button, Drawing, Emphasis, File, MENU_ENTRIES, MOST_ENTRIES, Message, Picture,
    ROWS, Reply, Row, Suggestion,
};
pub use request::{Action, ChannelKind, Installation, Permission, Place, Request, Server, Source};
pub use task::{Task, TaskKind};
