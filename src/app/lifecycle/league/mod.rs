//! Carries a league from season to season. Its alarm and the ends of its games move it on.

pub mod alarm;
pub mod cancellation;
pub mod corrections;
pub mod ending;
pub mod moving;
pub mod pause;
pub mod posts;
pub mod role;
pub mod sign_up;
pub mod start;
pub mod withdrawal;
