//! Puts games into words and pictures. The words themselves live in `assets/locales`.

mod board_files;
mod buttons;
mod causes;
mod clocks;
mod commands;
mod competitions;
mod concerns;
mod games;
mod lists;
mod markup;
mod move_menus;
mod moves;
mod opponents;
mod pictures;
mod ratings;
mod records;
mod refusals;
mod rights;
pub mod spreadsheet;
mod stuck;
mod study;
mod votes;
mod words;

pub use lists::{ServerNames, names_if_several};
pub use markup::{
    LONGEST_ALT, as_text, channel_link, clipped, countdown, date, date_and_time, game_link, label,
    list, listed_game_link, mention, mention_within, player, post_url, small, time_of_day, token,
    with_token,
};
pub use move_menus::{MoveMenus, in_reading_order};
pub use moves::{emoji, symbol_key};
pub use pictures::{Seating, Sketch, drawable_name};
pub use records::record_of;
pub use study::LAST_HINT;
pub use words::Words;
pub(crate) use words::say;
