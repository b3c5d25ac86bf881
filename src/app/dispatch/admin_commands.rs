//! Hands each of the moderators' commands to its feature.

use crate::app::features::admin::{
    bans, board, club, concerns, feed, games, moving, overview, results, settings, together,
};
use crate::app::features::league;
use crate::app::interaction::{Context, HandlerResult, moderation};
use crate::app::protocol::command::{AdminCommand, LeagueCommand};
use crate::app::protocol::{Control, Reply};

pub fn run(cx: &Context<'_>, command: &AdminCommand) -> HandlerResult<Reply> {
    moderation::moderated(cx)?;
    Ok(Reply::Private(match *command {
        AdminCommand::Show => overview::show(cx)?,
        AdminCommand::Channel(channel) => settings::set_channel(cx, channel)?,
        AdminCommand::Clock(ref text) => settings::set_clock(cx, text.as_deref())?,
        AdminCommand::Language(choice) => settings::set_language(cx, choice)?,
        AdminCommand::Panel => club::ask_to_open(cx)?,
        AdminCommand::Move => moving::ask(cx)?,
        AdminCommand::Alerts(wants_dms) => concerns::set_alerts(cx, wants_dms)?,
        AdminCommand::Feed(changes) => feed::change(cx, changes)?,
        AdminCommand::Together(ref changes) => together::change(cx, changes)?,
        AdminCommand::Board {
            ref board,
            ref file,
        } => board::choose(cx, board.as_deref(), file.as_ref())?,
        AdminCommand::End { ref game, decision } => {
            let control = |id| Control::AskEnd(id, decision);
            let id = games::choose(cx, command, game.as_deref(), control)?;
            games::ask_to_end(cx, id, decision)?
        }
        AdminCommand::Annul { ref game } => {
            let id = games::choose(cx, command, game.as_deref(), Control::AskAnnul)?;
            games::ask_to_annul(cx, id)?
        }
        AdminCommand::Ban {
            ref player,
            ref reason,
        } => bans::ask(cx, player.as_ref(), reason.as_deref())?,
        AdminCommand::Unban { ref player } => bans::lift(cx, player.as_ref())?,
        AdminCommand::League(ref command) => match command {
            LeagueCommand::Open(proposal) => league::opening::open(cx, proposal)?,
            LeagueCommand::Start => league::organising::start(cx)?,
            LeagueCommand::Cancel => league::organising::ask_to_cancel(cx)?,
            LeagueCommand::Remove { player } => {
                league::organising::ask_to_remove(cx, player.as_ref())?
            }
            LeagueCommand::Set(changes) => league::changing::set(cx, changes)?,
            LeagueCommand::Export { season } => return league::export::choose(cx, *season),
        },
        AdminCommand::Export => return results::start(cx),
    }))
}
