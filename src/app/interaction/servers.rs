//! Which server a request in a DM is about.

use super::context::Context;
use super::error::HandlerResult;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{as_text, label, say};
use crate::model::ServerId;

/// The server of the request. In a DM it is the only one on which the asker has played, or else
/// they are asked, with a `control` for each.
pub fn find(cx: &Context<'_>, control: impl Fn(ServerId) -> Control) -> HandlerResult<ServerId> {
    if let Some(server) = cx.server_id() {
        return Ok(server);
    }
    match cx.tx.servers_of(cx.me)?[..] {
        [] => Err(say!(cx.words, "no-server-yet").into()),
        [only] => Ok(only),
        ref servers => {
            let entry = |&server| {
                Button::new(
                    label(&cx.words.server_name(&cx.resources.server_names, server)),
                    control(server),
                )
            };
            let question = Message::from(say!(cx.words, "which-server"));
            let prompt = say!(cx.words, "pick-server");
            Err(question
                .with_menu(&prompt, servers.iter().map(entry))
                .into())
        }
    }
}

/// A control that names a server works only in a DM, and only for those who play on that server.
pub fn check(cx: &Context<'_>, server: ServerId) -> HandlerResult<ServerId> {
    if cx.server_id().is_some() || !cx.tx.servers_of(cx.me)?.contains(&server) {
        return Err(say!(cx.words, "unknown-request").into());
    }
    Ok(server)
}

/// In a DM, a line that says which server the answer is about.
pub fn heading(cx: &Context<'_>, server: ServerId) -> Option<String> {
    let name = cx.words.server_name(&cx.resources.server_names, server);
    cx.server_id()
        .is_none()
        .then(|| say!(cx.words, "on-server", server = as_text(&name)))
}
