//! The Discord front end: interactions to requests, replies to messages, and the outbox's courier.

mod access;
mod answer;
mod api;
mod app_thread;
mod bot;
mod command_links;
mod command_list;
mod courier;
mod credentials;
mod deliver;
mod diagnosis;
mod engine_pool;
mod events;
mod gateway;
mod inbound;
mod install;
mod interaction;
mod lateness;
mod outbound;
mod permissions;
mod registration;
mod respond;
mod roles;
mod serve;
mod server_list;
mod shared;
mod signal;
mod speed;
mod timekeeper;
mod tls;
mod uploads;

#[cfg(test)]
pub use api::DiscordError;
pub use credentials::{Credentials, StandIn};
pub use diagnosis::{Diagnosis, diagnose};
pub use engine_pool::lower_priority;
pub use serve::serve;
pub use speed::Speed;
