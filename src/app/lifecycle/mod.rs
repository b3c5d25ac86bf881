//! What happens to a game, whoever or whatever causes it. Nothing here knows of a request.

pub mod activities;
pub mod annulment;
pub mod bans;
pub mod challenge_post;
pub mod challenges;
pub mod clocks;
pub mod club;
pub mod club_puzzle;
pub mod concerns;
pub mod digests;
pub mod erasure;
pub mod fair_play;
pub mod gate;
pub mod home_channels;
pub mod jobs;
pub mod ladder;
pub mod league;
pub mod listing;
pub mod live_posts;
pub mod members;
pub mod moves;
pub mod offers;
pub mod pairing;
pub mod practice;
pub mod reach;
pub mod relocation;
pub mod restore;
pub mod results;
pub mod servers;
pub mod start;
pub mod vacations;
pub mod votes;
pub mod waiting_alerts;
mod work;

pub use work::Work;
