//! Puts games into words and pictures. The words themselves live in `assets/locales`.

mod buttons;
mod clocks;
mod commands;
mod games;
mod markup;
mod moves;
mod pictures;
mod ratings;
mod refusals;
mod stuck;
mod words;

pub use markup::{
    channel_link, countdown, date, date_and_time, game_link, label, list, listed_game_link,
    mention, player, small, token, with_token,
};
pub use pictures::picture;
pub use words::Words;
pub(crate) use words::say;
