//! Runs a host's commands beside the stand-in.

use std::fs;

use super::program::{Ran, check_has, run};
use crate::stand_in::Discord;

pub fn as_the_host(discord: &Discord, args: &[&str]) -> Ran {
    run(&mut discord.samurai(args), "")
}

#[track_caller]
pub fn check_refused_and_untouched(discord: &Discord, reason: &str) {
    let before = fs::read(discord.path("samurai.db")).unwrap();
    let served = as_the_host(discord, &["serve"]);
    let examined = as_the_host(discord, &["doctor"]);
    assert!(!served.succeeded && !examined.succeeded);
    check_has(&served.err, reason);
    check_has(&examined.out, reason);
    assert!(fs::read(discord.path("samurai.db")).unwrap() == before);
}
