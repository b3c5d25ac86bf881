//! Limits how often one person can ask for costly work. A move is never such work.

use std::collections::HashMap;
use std::time::Duration;

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::command::{AdminCommand, Command, LeagueCommand};
use crate::app::protocol::{Action, Control};
use crate::app::wording::{countdown, say};
use crate::model::{Format, PrivacyAction, SteadyTime, UserId};
use crate::store::StoreResult;

/// A person may make this many costly requests in a row.
const AT_ONCE: u32 = 6;
/// A person's allowance regains one request in this time.
const INTERVAL: Duration = Duration::from_secs(30);

/// When each person will have their whole allowance again. A restart forgives everybody.
#[derive(Default)]
pub struct RateLimit(HashMap<UserId, SteadyTime>);

impl RateLimit {
    /// Runs `job`, unless it is costly and the asker has had their share. A refusal is free.
    pub fn limit<T>(
        &mut self,
        cx: &Context<'_>,
        job: impl FnOnce() -> HandlerResult<T>,
    ) -> HandlerResult<T> {
        if !is_costly(cx)? || cx.is_at_the_table() {
            return job();
        }
        let now = cx.now.steady;
        self.0.retain(|_, whole_at| *whole_at > now);
        let whole_at = self.0.get(&cx.me).copied().unwrap_or(now) + INTERVAL;
        let allowed_at = whole_at - INTERVAL * AT_ONCE;
        if allowed_at > now {
            let when = countdown(cx.now.wall_at(allowed_at));
            return Err(say!(cx.words, "too-often", when = when).into());
        }
        let done = job()?;
        self.0.insert(cx.me, whole_at);
        Ok(done)
    }
}

fn is_costly(cx: &Context<'_>) -> StoreResult<bool> {
    Ok(match &cx.request.action {
        Action::Command(command) => matches!(
            command,
            Command::Replay {
                format: Format::Gif,
                ..
            } | Command::Privacy(PrivacyAction::Export)
                | Command::Admin(
                    AdminCommand::Export
                        | AdminCommand::League(LeagueCommand::Export { .. })
                        | AdminCommand::Board { file: Some(_), .. }
                )
        ),
        Action::Press(press, _) => match press.control {
            // A review is worked out once, and is then only read.
            Control::Review(game, _) if cx.tx.review(game)?.is_some() => false,
            Control::Mistakes if cx.tx.unsearched_games(cx.me)?.is_empty() => false,
            ref control => control.is_costly(),
        },
        Action::Suggest(_) | Action::Unknown | Action::UnknownPress(_) => false,
    })
}
