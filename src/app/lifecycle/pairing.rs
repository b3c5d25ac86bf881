//! Finds opponents for those who ask for a game.
//!
//! A player who waits has one open challenge, marked as a pairing. Its post shows others that they
//! wait, and becomes the start of the game's thread. Nobody is paired until Discord has said that they
//! can see the channel.

use std::time::Duration;

use super::start::{self, Placement};
use super::work::Work;
use super::{challenges, waiting_alerts};
use crate::engine::boards::Deck;
use crate::model::{
    Abort, Access, AccessReport, Address, BoardChoice, Challenge, ChallengeId, ChallengeState,
    ChallengeTerms, ChannelId, ClubNotice, DAY, Ending, MessageId, Notice, PersonNotice, Rating,
    ServerId, Stakes, StoredGame, UserId, Venue,
};
use crate::store::{AlarmOwner, Standings, StoreResult};

/// Only this many of those who have waited longest are considered.
const MOST_CANDIDATES: u32 = 50;
/// A player has just played the opponents of their running games, and of this many finished ones.
const RECENT_GAMES: u32 = 2;
/// Discord is asked about this many of the best candidates at a time.
const MOST_LOOKED_UP: usize = 5;
/// Whoever calls a game off does not want the same one again at once.
const TIME_APART_AFTER_AN_ABORT: Duration = DAY;

/// Whom Discord must be asked about before the player can be paired in `channel`.
pub fn people_to_look_up(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    player: UserId,
) -> StoreResult<Vec<UserId>> {
    let candidates = candidates(work, server, channel, player)?.into_iter();
    let others = candidates
        .map(|it| it.terms.challenger)
        .take(MOST_LOOKED_UP);
    Ok(std::iter::once(player).chain(others).collect())
}

/// Starts a game with the best of those who wait in `channel` and can see it, or else has the player
/// wait there. Tells whether a game has begun.
pub fn find_a_game(
    work: Work<'_>,
    channel: ChannelId,
    player: UserId,
    report: &AccessReport,
) -> StoreResult<bool> {
    let server = report.server;
    let mut has_turned_away = false;
    for theirs in candidates(work, server, channel, player)? {
        let other = theirs.terms.challenger;
        match report.of(other) {
            Some(access) if access.is_shut_out() => {
                turn_away(work, server, channel, other, access)?;
                has_turned_away = true;
            }
            Some(access) if !access.is_timed_out() => {
                return join(work, theirs, player).map(|()| true);
            }
            Some(_) | None => {}
        }
    }
    wait(work, server, channel, player)?;
    let has_made_room = has_turned_away || report.people.values().any(|&it| it == Access::Left);
    if has_made_room {
        top_up_later(work, server, player)?;
    }
    Ok(false)
}

/// Brings those who wait elsewhere on the server to a new club, where everybody will now look.
pub fn gather_in(work: Work<'_>, server: ServerId, club: ChannelId) -> StoreResult {
    for challenge in work.tx.pairings_open_on(server, MOST_CANDIDATES)? {
        if challenge.terms.channel != club {
            ask_discord(work, server, club, challenge.terms.challenger)?;
        }
    }
    Ok(())
}

/// Starts the game of `challenge`, whose challenger [`suits`] the player and can see its channel.
pub fn join(work: Work<'_>, challenge: Challenge, player: UserId) -> StoreResult {
    let server = begin(work, challenge, player)?.server;
    if !wants_more(work, server, player)? {
        stop_waiting(work, server, player)?;
    }
    top_up_later(work, server, challenge.terms.challenger)
}

/// The player has just said how many games they want, which may be no more than they have.
pub fn follow_seek(
    work: Work<'_>,
    channel: ChannelId,
    player: UserId,
    report: &AccessReport,
) -> StoreResult {
    if wants_more(work, report.server, player)? {
        top_up(work, channel, player, report)
    } else {
        stop_waiting(work, report.server, player)
    }
}

/// Where the player would be paired now, if they want a game.
pub fn meeting_place(
    work: Work<'_>,
    server: ServerId,
    player: UserId,
) -> StoreResult<Option<ChannelId>> {
    let own = match work.tx.seek(server, player)? {
        Some(seek) if wants_more(work, server, player)? => Some(seek.channel),
        _ => waiting(work, server, player)?.map(|own| own.terms.channel),
    };
    let club = work.tx.club(server)?.map(|club| club.channel);
    Ok(own.map(|own| club.unwrap_or(own)))
}

/// Discord has been asked about the player and their candidates. There is no `report` if it has
/// refused to say.
pub fn after_a_lookup(
    work: Work<'_>,
    server: ServerId,
    player: UserId,
    report: Option<&AccessReport>,
) -> StoreResult {
    let Some(channel) = meeting_place(work, server, player)? else {
        return Ok(());
    };
    match report.and_then(|report| Some((report, report.of(player)?))) {
        Some((report, _)) if report.channel != Some(channel) => {
            ask_discord(work, server, channel, player)
        }
        Some((_, access)) if access.is_shut_out() => {
            turn_away(work, server, channel, player, access)
        }
        Some((report, access)) if !access.is_timed_out() => top_up(work, channel, player, report),
        Some(_) | None => keep_waiting(work, server, channel, player),
    }
}

/// Pairs a player who wants a game, until they have all that they want or must wait.
fn top_up(
    work: Work<'_>,
    channel: ChannelId,
    player: UserId,
    report: &AccessReport,
) -> StoreResult {
    while find_a_game(work, channel, player, report)? {
        if !wants_more(work, report.server, player)? {
            return Ok(());
        }
    }
    keep_waiting(work, report.server, channel, player)
}

/// The same, once Discord has said who can see the channel.
fn top_up_later(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    let Some(channel) = meeting_place(work, server, player)? else {
        return Ok(());
    };
    if candidates(work, server, channel, player)?.is_empty() {
        return keep_waiting(work, server, channel, player);
    }
    look_again_tomorrow(work, server, player)?;
    ask_discord(work, server, channel, player)
}

fn ask_discord(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    player: UserId,
) -> StoreResult {
    let notice = Notice::Person(player, PersonNotice::Pairing);
    work.enqueue_for(server, Address::Channel(channel), &notice)
        .map(drop)
}

fn turn_away(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    player: UserId,
    access: Access,
) -> StoreResult {
    if access != Access::Left {
        work.tell_of_hidden_channel(server, player, channel)?;
    }
    stop(work, server, player)
}

fn keep_waiting(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    player: UserId,
) -> StoreResult {
    wait(work, server, channel, player)?;
    look_again_tomorrow(work, server, player)
}

/// Two who wait can come to suit each other, as when their limit of rated games lapses.
fn look_again_tomorrow(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    let is_kept_in_games = wants_more(work, server, player)?;
    let Some(own) = waiting(work, server, player)?.filter(|_| is_kept_in_games) else {
        return Ok(());
    };
    let owner = AlarmOwner::Challenge(own.id);
    work.tx.postpone_alarm(owner, work.now.playing + DAY)
}

/// The player neither waits nor is paired again, until they ask.
pub fn stop(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    work.tx.remove_seeks(player, Some(server))?;
    stop_waiting(work, server, player)
}

/// The same, on every server.
pub fn stop_everywhere(work: Work<'_>, player: UserId) -> StoreResult {
    work.tx.remove_seeks(player, None)?;
    for own in work.tx.open_challenges_by(player, None)? {
        if own.terms.is_pairing {
            challenges::close(work, own, ChallengeState::Withdrawn)?;
        }
    }
    Ok(())
}

fn stop_waiting(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    match waiting(work, server, player)? {
        Some(own) => challenges::close(work, own, ChallengeState::Withdrawn).map(drop),
        None => Ok(()),
    }
}

/// The challenge with which the player waits.
pub fn waiting(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<Option<Challenge>> {
    let open = work.tx.open_challenges_by(player, Some(server))?;
    Ok(open.into_iter().find(|it| it.terms.is_pairing))
}

/// Somebody who has let their time run out may have gone, and is given no more games.
pub fn after_a_game(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let absent = match game.ending {
        Some(Ending::Timeout { winner } | Ending::Forfeit { winner }) => Some(!winner),
        Some(Ending::Aborted(Abort::NobodyMoved | Abort::Idle)) => Some(game.mover()),
        _ => None,
    };
    if let Some(colour) = absent {
        stop(work, game.server, game.player(colour).id)?;
    }
    game.user_ids()
        .into_iter()
        .try_for_each(|player| top_up_later(work, game.server, player))
}

/// A player who wants to be kept in games waits for as long as that takes.
pub fn expire(work: Work<'_>, id: ChallengeId) -> StoreResult {
    let challenge = work.tx.known_challenge(id)?;
    let terms = challenge.terms;
    if terms.is_pairing && wants_more(work, terms.server, terms.challenger)? {
        return top_up_later(work, terms.server, terms.challenger);
    }
    challenges::close(work, challenge, ChallengeState::Expired).map(drop)
}

/// Notes what became of a waiting player's post. If Discord turned it away, no game could be shown
/// there either.
pub fn note_post(work: Work<'_>, id: ChallengeId, post: Option<MessageId>) -> StoreResult {
    let Some(challenge) = work.tx.challenge(id)? else {
        return Ok(());
    };
    let is_open = challenge.state == ChallengeState::Open;
    let Some(message) = post else {
        let ChallengeTerms {
            server, challenger, ..
        } = challenge.terms;
        return if is_open {
            stop(work, server, challenger)
        } else {
            Ok(())
        };
    };
    work.tx.set_challenge_message(id, message)?;
    if let Some(game) = work.tx.game_from(id)? {
        work.tx.hurry_notices(game)?;
    }
    if !is_open {
        challenges::refresh(work, &challenge)?;
    }
    Ok(())
}

/// Whether the two may be paired now, by their blocks, their settings and the limits.
pub fn suits(work: Work<'_>, waiting: &ChallengeTerms, player: UserId) -> StoreResult<bool> {
    let other = waiting.challenger;
    Ok(other != player
        && challenges::welcomes(work, other, player)?
        && challenges::welcomes(work, player, other)?
        && challenges::has_room(work, waiting.server, other)?
        && challenges::stakes(work, waiting, player)? != Stakes::PairLimit)
}

fn wants_more(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult<bool> {
    let Some(seek) = work.tx.seek(server, player)? else {
        return Ok(false);
    };
    Ok(work.tx.count_paired_games(server, player)? < seek.games
        && challenges::has_room(work, server, player)?)
}

/// Somebody not just played comes first, then the nearest rating, and then the longest wait.
fn candidates(
    work: Work<'_>,
    server: ServerId,
    channel: ChannelId,
    player: UserId,
) -> StoreResult<Vec<Challenge>> {
    let rating = |player| -> StoreResult<f64> {
        let standing = work.tx.standing(Standings::Shown, server, player)?;
        Ok(standing.map_or(Rating::START, |it| it.rating).value)
    };
    let own = rating(player)?;
    let mut recent = work.tx.running_summaries_of(player, Some(server))?;
    recent.extend(
        work.tx
            .finished_summaries_on(player, server, RECENT_GAMES)?,
    );
    let mut candidates = Vec::new();
    for challenge in work.tx.open_challenges_in(channel, true, MOST_CANDIDATES)? {
        let other = challenge.terms.challenger;
        let just_played = recent.iter().filter(|game| game.has_player(other)).count();
        let gap = (rating(other)? - own).abs().round() as i64;
        candidates.push(((just_played, gap, challenge.id), challenge));
    }
    candidates.sort_by_key(|&(order, _)| order);
    let since = work.now.wall - TIME_APART_AFTER_AN_ABORT;
    let mut suitable = Vec::new();
    for (_, challenge) in candidates {
        let pair = [player, challenge.terms.challenger];
        if suits(work, &challenge.terms, player)? && !work.tx.have_just_met(server, pair, since)? {
            suitable.push(challenge);
        }
    }
    Ok(suitable)
}

/// A player waits in one channel at a time.
fn wait(work: Work<'_>, server: ServerId, channel: ChannelId, player: UserId) -> StoreResult {
    if waiting(work, server, player)?.is_some_and(|own| own.terms.channel == channel) {
        return Ok(());
    }
    stop_waiting(work, server, player)?;
    let (settings, discord_language) = work.tx.settings(player)?;
    let terms = ChallengeTerms {
        server,
        channel,
        challenger: player,
        language: settings.language.or(discord_language),
        opponent: None,
        colour: None,
        clock: work.server_settings(server)?.clock,
        rated: true,
        board: BoardChoice::Fresh,
        rematch_of: None,
        is_pairing: true,
    };
    let challenge = challenges::open(work, &terms)?;
    waiting_alerts::choose(work, &challenge)?;
    work.post_on(
        server,
        channel,
        ClubNotice::Waiting {
            challenge: challenge.id,
        },
    )?;
    Ok(())
}

/// The board is drawn only now, so that the one who waited has not been able to study it.
fn begin(work: Work<'_>, mut challenge: Challenge, player: UserId) -> StoreResult<StoredGame> {
    let number = draw_a_board(work);
    challenge.terms.board = BoardChoice::Numbered(number);
    challenge.terms.clock = work.server_settings(challenge.terms.server)?.clock;
    let board = start::numbered_board(number)?;
    let venue = Venue::in_channel(challenge.terms.channel);
    let new = start::game_of(work, &challenge, player, board, venue)?;
    for paired in [player, challenge.terms.challenger] {
        work.tx.note_waiting_alert_heeded(new.server, paired)?;
    }
    let is_post_known = challenge.message.is_some();
    start::start(work, &new, Placement::ThreadOnThePost { is_post_known })
}

/// The number of a fresh board.
pub fn draw_a_board(work: Work<'_>) -> u32 {
    let lot = Deck::shipped().lot();
    lot.get(work.draw_lot(lot.len())).copied().unwrap_or(0)
}
