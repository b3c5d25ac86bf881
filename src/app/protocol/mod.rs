//! The plain types that front ends exchange with the app.

mod button;
pub mod command;
mod control;
mod delivery;
mod fields;
mod line;
pub mod options;
mod press;
mod reply;
mod request;
pub mod specs;
mod target_id;
mod task;
mod thought;

pub use button::{Button, Emphasis};
pub use control::Control;
pub use delivery::{Delivery, DeliveryAction, Doubt, Failure, Receipt};
pub use line::Line;
pub use press::Press;
pub use reply::{
    BUTTONS_A_ROW, Drawing, File, Handled, MENU_ENTRIES, MOST_ENTRIES, Message, Picture, ROWS,
    Reply, Row, Suggestion,
};
pub use request::{
    Action, Arrival, ChannelKind, ComputerTurn, FrontEnd, Installation, Lookups, Permission, Place,
    Request, Server, Source,
};
pub use target_id::MoveTargetId;
pub use task::{ReviewReader, Task, TaskKind};
pub use thought::{Question, Thought};
