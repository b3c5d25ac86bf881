//! Keeps stored names, languages and memberships in step with what each request tells of them. Nothing is
//! stored about somebody, or about a server, that was not stored already.

use crate::app::lifecycle::{Work, members};
use crate::app::protocol::Request;
use crate::model::{Player, ServerId};
use crate::store::StoreResult;

pub fn from_request(work: Work<'_>, request: &Request) -> StoreResult {
    let tx = work.tx;
    let server = request.place.server;
    for person in request.people() {
        names(work, person, server.map(|server| server.id))?;
    }
    if let Some(server) = server {
        members::note_presence(work, server.id, request.user.id)?;
    }
    if let Some(report) = request.lookups.reports.last() {
        members::note_report(work, report)?;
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

fn names(work: Work<'_>, person: &Player, server: Option<ServerId>) -> StoreResult {
    let Some(stored) = work.tx.player(person.id, server)? else {
        return Ok(());
    };
    let old = stored.names();
    let new = person.names();
    if old == new {
        return Ok(());
    }
    if let Some(server) = server
        && work.tx.is_member(person.id, server)?
    {
        return work.tx.save_member(person, server);
    }
    if old.display_name != new.display_name || old.username != new.username {
        work.tx.save_player(person)?;
    }
    Ok(())
}
