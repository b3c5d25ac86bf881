//! Setting a club up, and keeping its panel and its feed going.

use std::time::Duration;

use super::club_puzzle;
use super::work::Work;
use crate::app::protocol::Arrival;
use crate::model::{
    ChannelId, Club, ClubNotice, Concern, DAY, Ending, Feed, Language, MessageId, Post, ServerId,
    ServerSettings, Stakes, StandingPost, StoredGame,
};
use crate::store::StoreResult;

/// Changes that come together share an edit of the panel, and edits are at least this far apart.
const TIME_TO_GATHER: Duration = Duration::from_secs(1);
const TIME_BETWEEN_EDITS: Duration = Duration::from_secs(10);
const WEEK: Duration = DAY.saturating_mul(7);

/// A server that is stored has been greeted before, or has been playing without it.
pub fn welcome(work: Work<'_>, arrival: Arrival) -> StoreResult {
    let server = arrival.server;
    if work.tx.server(server.id)?.is_some() {
        return Ok(());
    }
    work.tx
        .save_server(server.id, ServerSettings::default(), server.language)?;
    if let Some(channel) = arrival.system_channel {
        work.post_on(server.id, channel, ClubNotice::Welcome)?;
    }
    Ok(())
}

/// Makes `channel` the club's, and posts a panel there in place of any earlier one.
pub fn open(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    language: Language,
) -> StoreResult {
    let earlier = work.tx.club(server)?;
    retire_panel(work, earlier)?;
    let first_game = match earlier {
        Some(club) if club.channel == channel => club.first_game,
        _ => work.tx.id_after_the_games_in(channel)?,
    };
    let club = Club {
        server,
        channel,
        first_game,
        panel: StandingPost::default(),
        language,
        refresh_due: work.now.steady,
        week_began_at: earlier.map_or(work.now.wall, |club| club.week_began_at),
    };
    work.tx.save_club(&club)?;
    work.tx.remove_concern(server, Concern::PanelDeleted)?;
    if work.tx.ladder_channel(server)?.is_some() {
        work.tx.set_ladder_channel(server, Some(channel))?;
    }
    if earlier.is_none() {
        begin_week(work, server)?;
        club_puzzle::begin(work, server)?;
    }
    show_panel(work, &club)?;
    club_puzzle::wake(work, server)
}

pub fn close(work: Work<'_>, server: ServerId) -> StoreResult {
    retire_panel(work, work.tx.club(server)?)?;
    work.tx.remove_concern(server, Concern::PanelDeleted)?;
    work.tx.forget_club_puzzles(server)?;
    work.tx.remove_club(server)
}

/// Posts the panel or, if it is up, brings it up to date.
pub fn show_panel(work: Work<'_>, club: &Club) -> StoreResult {
    let notice = match club.panel.is_missing() {
        true => ClubNotice::Panel,
        false => ClubNotice::RefreshPanel,
    };
    work.post_on(club.server, club.channel, notice).map(drop)
}

/// The club may have moved, or got another panel, while this one was on its way.
pub fn panel_posted(work: Work<'_>, server: ServerId, post: Post) -> StoreResult {
    let awaits_it = |club: &Club| club.channel == post.channel && club.panel.is_missing();
    let Some(club) = work.tx.club(server)?.filter(awaits_it) else {
        return retire(work, server, post.channel, post.message);
    };
    work.tx.save_club(&Club {
        panel: club.panel.posted_as(post.message),
        ..club
    })
}

/// Something has begun or ended in `channel`, so a panel there must be brought up to date.
pub fn note_change_in(work: Work<'_>, server: ServerId, channel: ChannelId) -> StoreResult {
    let needs_an_edit =
        |club: &Club| club.channel == channel && club.refresh_due <= work.now.steady;
    let Some(club) = work.tx.club(server)?.filter(needs_an_edit) else {
        return Ok(());
    };
    let refresh_due = (work.now.steady + TIME_TO_GATHER).max(club.refresh_due + TIME_BETWEEN_EDITS);
    let notice = work.post_on(server, channel, ClubNotice::RefreshPanel)?;
    work.tx.delay_notice(notice, refresh_due)?;
    work.tx.save_club(&Club {
        refresh_due,
        ..club
    })
}

pub fn note_ending(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let (server, began_in) = (game.server, game.venue.began_in);
    if work
        .tx
        .club(server)?
        .is_none_or(|club| !club.shows(game.id, began_in) && !game.is_by_vote())
    {
        return Ok(());
    }
    let counts = game.terms.stakes == Stakes::Rated && game.ending.is_some_and(Ending::has_result);
    if counts && work.server_settings(server)?.feed == Feed::Results {
        work.post_on(server, began_in, ClubNotice::Result { game: game.id })?;
    }
    note_change_in(work, server, began_in)
}

/// Starts a week from now if the feed is weekly, and otherwise stops counting weeks.
pub fn begin_week(work: Work<'_>, server: ServerId) -> StoreResult {
    let Some(club) = work.tx.club(server)? else {
        return Ok(());
    };
    work.tx.save_club(&Club {
        week_began_at: work.now.wall,
        ..club
    })?;
    let is_weekly = work.server_settings(server)?.feed == Feed::Weekly;
    let end = is_weekly.then(|| work.now.playing + WEEK);
    work.tx.set_end_of_week(server, end)
}

pub fn end_week(work: Work<'_>, server: ServerId) -> StoreResult {
    if let Some(club) = work.tx.club(server)? {
        let week = ClubNotice::Week {
            since: club.week_began_at,
            until: work.now.wall,
        };
        work.post_on(server, club.channel, week)?;
    }
    begin_week(work, server)
}

fn retire_panel(work: Work<'_>, club: Option<Club>) -> StoreResult {
    match club.and_then(|club| Some((club, club.panel.message?))) {
        Some((club, panel)) => retire(work, club.server, club.channel, panel),
        None => Ok(()),
    }
}

fn retire(work: Work<'_>, server: ServerId, channel: ChannelId, message: MessageId) -> StoreResult {
    let notice = ClubNotice::RetirePanel { message };
    work.post_on(server, channel, notice).map(drop)
}
