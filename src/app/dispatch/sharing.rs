//! The `Share` button, which posts something private for the whole channel to see.

use std::time::Duration;

use crate::app::features::learn::puzzle;
use crate::app::features::standings::{leaderboard, profile};
use crate::app::interaction::{Context, HandlerResult, place};
use crate::app::protocol::{Message, Reply, TaskKind};
use crate::app::wording::{Words, countdown, say, small};
use crate::model::{GameId, MINUTE, UserId};

/// A person may share this many times in a row.
const AT_ONCE: u32 = 3;
/// A person's allowance regains one share in this time.
const INTERVAL: Duration = MINUTE.saturating_mul(10);

struct Sharer {
    /// These words are in the server's language.
    words: Words,
    name: String,
}

pub fn leaderboard(cx: &Context<'_>, page: usize) -> HandlerResult<Reply> {
    let sharer = Sharer::admit(cx)?;
    Ok(sharer.posts(leaderboard::in_public(cx, sharer.words, page)?))
}

pub fn profile(cx: &Context<'_>, player: UserId) -> HandlerResult<Reply> {
    let sharer = Sharer::admit(cx)?;
    Ok(sharer.posts(profile::in_public(cx, sharer.words, player)?))
}

pub fn puzzle(cx: &Context<'_>, day: u32) -> HandlerResult<Reply> {
    let Sharer { words, name } = Sharer::admit(cx)?;
    Ok(Reply::Public(puzzle::sharing::boast(cx, words, day, name)?))
}

/// Anybody but its players sees a game only where it may be watched, and so shares it only there.
pub fn game(cx: &Context<'_>, id: GameId) -> HandlerResult<Reply> {
    let game = cx.visible_game(id)?;
    if game.is_running() {
        return Err(say!(cx.words, "share-running").into());
    }
    let sharer = Sharer::admit(cx)?;
    Ok(Reply::Later(cx.task(TaskKind::SharedAnimation {
        game: Box::new(game),
        language: sharer.words.language,
        credit: sharer.credit(),
    })))
}

impl Sharer {
    /// Takes one share from the asker's allowance. A later refusal gives it back.
    fn admit(cx: &Context<'_>) -> HandlerResult<Self> {
        let server = cx.server()?;
        cx.check_not_banned(server.id)?;
        place::check_permissions(cx)?;
        // A button works even in a channel where its presser cannot write.
        if !cx.request.may_post {
            return Err(say!(cx.words, "share-not-here").into());
        }
        cx.remember_me_on(server)?;
        let now = cx.now.steady;
        let whole_at = cx.tx.shares_whole_at(cx.me)?.map_or(now, |at| at.max(now)) + INTERVAL;
        let allowed_at = whole_at - INTERVAL * AT_ONCE;
        if allowed_at > now {
            let when = countdown(cx.now.wall_at(allowed_at));
            return Err(say!(cx.words, "share-too-often", when = when).into());
        }
        cx.tx.set_shares_whole_at(cx.me, whole_at)?;
        Ok(Self {
            words: cx.public_words()?,
            name: cx.mention(cx.me, server.id)?,
        })
    }

    fn credit(&self) -> String {
        small(&say!(self.words, "shared-by", player = &self.name))
    }

    fn posts(&self, mut message: Message) -> Reply {
        message.text = format!("{}\n{}", message.text, self.credit());
        Reply::Public(message)
    }
}
