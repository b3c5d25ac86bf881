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
mod marks;
mod outbound;
mod owner;
mod permissions;
mod portal;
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
mod vitals;

#[cfg(test)]
pub use api::DiscordError;
pub use credentials::{Credentials, StandIn};
pub use engine_pool::lower_priority;
pub use owner::OwnerDm;
pub use portal::{Portal, is_a_bad_token};
pub use serve::{Host, serve};
pub use speed::Speed;
pub use tls::http_client;
pub use vitals::{Readings, Vitals};
