//! Hands a player what is stored about them.

use serde_json::Value;

use crate::app::interaction::{Context, HandlerResult, attachment};
use crate::app::protocol::{File, Message, Reply, TaskKind};
use crate::app::wording::{Words, say};

/// The export of a player with more games than this would keep other people waiting.
const MOST_GAMES_AT_ONCE: u32 = 50;
const FILE_NAME: &str = "samurai-data.json";

pub fn start(cx: &Context<'_>) -> HandlerResult<Reply> {
    Ok(if cx.tx.has_more_games_than(cx.me, MOST_GAMES_AT_ONCE)? {
        Reply::Later(cx.task(TaskKind::Export(cx.resources.exporter.clone())))
    } else {
        Reply::Private(message(cx.words, &cx.tx.export(cx.me)?))
    })
}

pub fn message(words: Words, data: &Value) -> Message {
    let file = File {
        name: FILE_NAME.to_owned(),
        bytes: format!("{data:#}\n").into_bytes(),
        alt: say!(words, "export-alt"),
    };
    attachment::attach(words, say!(words, "export-done"), [file])
}
