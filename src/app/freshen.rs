//! Keeps stored names and languages in step with what each request tells of them. Nothing is
//! stored about somebody, or about a server, that was not stored already.

use super::desk::{Desk, Done};
use super::request::Request;
use crate::model::{Player, ServerId};

pub fn from_request(desk: Desk<'_>, request: &Request) -> Done {
    let tx = desk.tx;
    let server = request.place.server;
    for person in request.people() {
        names(desk, person, server.map(|server| server.id))?;
    }
    let (settings, language) = tx.settings(request.user.id)?;
    if language != request.language && tx.player(request.user.id, None)?.is_some() {
        tx.save_settings(request.user.id, settings, request.language)?;
    }
    if let Some(server) = server
        && let Some((settings, language)) = tx.server(server.id)?
        && language != server.language
    {
        tx.save_server(server.id, settings, server.language)?;
    }
    Ok(())
}

fn names(desk: Desk<'_>, person: &Player, server: Option<ServerId>) -> Done {
    let Some(stored) = desk.tx.player(person.id, server)? else {
        return Ok(());
    };
    let (old, new) = (stored.names(), person.names());
    if old == new {
        return Ok(());
    }
    if let Some(server) = server
        && desk.tx.is_member(person.id, server)?
    {
        return desk.tx.save_member(person, server);
    }
    if old.display_name != new.display_name || old.username != new.username {
        desk.tx.save_player(person)?;
    }
    Ok(())
}
