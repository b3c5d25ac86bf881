//! What happens on a server's ladder: joining, challenging, climbing and dropping off.

use super::pairing;
use super::start::{self, Placement};
use super::work::Work;
use crate::model::{
    Address, BoardChoice, ChannelId, ChannelState, DAY, Ending, GameId, GameNotice, GameTerms,
    Ladder, Language, News, Notice, Origin, PersonNotice, Removal, ServerId, Side, Stakes,
    StoredGame, TimeControl, UserId, Venue,
};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::{LadderGame, NewGame, StoreResult};

/// Where its games begin. A challenge cannot be declined, so everybody on it must have joined there.
pub fn channel(work: Work<'_>, server: ServerId) -> StoreResult<Option<ChannelId>> {
    let club = work.tx.club(server)?.map(|club| club.channel);
    Ok(own_channel(work, server)?.or(club))
}

/// It has none while nobody is on it, or while the moderators allow games only elsewhere.
pub fn own_channel(work: Work<'_>, server: ServerId) -> StoreResult<Option<ChannelId>> {
    let allowed = work.server_settings(server)?.games_channel;
    let own = work.tx.ladder_channel(server)?;
    Ok(own.filter(|&own| allowed.is_none_or(|allowed| allowed == own)))
}

/// The server's clock, unless that would let somebody lose overnight to a challenge, or never.
pub fn clock(work: Work<'_>, server: ServerId) -> StoreResult<TimeControl> {
    let clock = work.server_settings(server)?.clock;
    let is_fit = clock != TimeControl::None && clock.stops_for_vacation();
    Ok(if is_fit { clock } else { TimeControl::DEFAULT })
}

/// The games that are running, and those that still keep their players apart.
pub fn recent_games(work: Work<'_>, server: ServerId) -> StoreResult<Vec<LadderGame>> {
    work.tx
        .ladder_games(server, work.now.wall - Ladder::TIME_BETWEEN_GAMES)
}

pub fn join(work: Work<'_>, server: ServerId, channel: ChannelId, player: UserId) -> StoreResult {
    work.tx.set_ladder_channel(server, Some(channel))?;
    work.tx
        .add_to_ladder(server, player, work.now.playing + Ladder::LONGEST_IDLE)
}

/// Their games go on with nothing at stake, and fill nobody's slot.
pub fn leave(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    for game in recent_games(work, server)? {
        if game.has_player(player) && game.is_at_stake() {
            work.tx.set_dropped(game.id, true)?;
            work.post(game.id, GameNotice::news(News::Dropped, &[]))?;
        }
    }
    work.tx.remove_from_ladder(server, player)?;
    if work.tx.ladder(server)?.0.is_empty() {
        work.tx.set_ladder_channel(server, None)?;
    }
    Ok(())
}

pub struct Challenge {
    pub server: ServerId,
    pub channel: ChannelId,
    pub language: Language,
    pub challenger: UserId,
    pub defender: UserId,
}

pub fn start_game(work: Work<'_>, challenge: &Challenge) -> StoreResult<GameId> {
    let Challenge {
        server, channel, ..
    } = *challenge;
    let challenger = Colour::ALL[work.draw_lot(2)];
    let mut sides = ByColour::from([Side::Person(challenge.defender); 2]);
    sides[challenger] = Side::Person(challenge.challenger);
    work.tx.set_ladder_channel(server, Some(channel))?;
    note_activity(work, server, [challenge.challenger, challenge.defender])?;
    let board = pairing::draw_a_board(work);
    let new = NewGame {
        server,
        origin: Origin::Ladder { challenger },
        sides,
        terms: GameTerms {
            stakes: Stakes::Rated,
            language: challenge.language,
            board: BoardChoice::Numbered(board),
        },
        clock: clock(work, server)?,
        board: start::numbered_board(board)?,
        venue: Venue::in_channel(channel),
    };
    Ok(start::start(work, &new, Placement::BareThread)?.id)
}

/// `game` counted for the ladder, and has just ended.
pub fn after_a_game(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let server = game.server;
    note_activity(work, server, game.user_ids())?;
    let Some(winner) = game.ending.and_then(Ending::winner) else {
        return Ok(());
    };
    let loser = game.player(!winner).id;
    let mut ladder = work.tx.ladder(server)?;
    if let Some(climb) = ladder.climb(game.player(winner).id, loser) {
        let place = climb.to;
        work.tx.save_climb(game.id, climb)?;
        work.tx.save_ladder(server, &ladder)?;
        work.post(game.id, GameNotice::news(News::Climbed { place }, &[]))?;
    }
    if game.ending.and_then(Ending::out_of_time).is_some() {
        remove(work, server, loser, Removal::LadderTimeout)?;
    }
    Ok(())
}

/// The game has been annulled.
pub fn undo_climb(work: Work<'_>, id: GameId) -> StoreResult {
    let Some(climb) = work.tx.climb_of(id)? else {
        return Ok(());
    };
    let game = work.tx.game_to_post(id)?;
    let Some(winner) = game.ending.and_then(Ending::winner) else {
        return Ok(());
    };
    let mut ladder = work.tx.ladder(game.server)?;
    if let Some(place) = ladder.undo(climb, game.player(winner).id, game.player(!winner).id) {
        work.tx.save_ladder(game.server, &ladder)?;
        work.post(id, GameNotice::news(News::ClimbUndone { place }, &[]))?;
    }
    Ok(())
}

fn note_activity(work: Work<'_>, server: ServerId, players: [UserId; 2]) -> StoreResult {
    let idle_from = work.now.playing + Ladder::LONGEST_IDLE;
    let postpone = |player| work.tx.set_ladder_alarm(server, player, idle_from);
    players.into_iter().try_for_each(postpone)
}

/// Nobody is idle who is playing, is on vacation, or cannot reach the bot or the ladder.
pub fn handle_alarm(work: Work<'_>, server: ServerId, player: UserId) -> StoreResult {
    let is_theirs = |game: &LadderGame| game.has_player(player) && game.is_at_stake();
    let state = channel(work, server)?
        .map(|it| work.tx.channel_state(it))
        .transpose()?;
    if recent_games(work, server)?.iter().any(is_theirs)
        || state.is_some_and(|state| state != ChannelState::Open)
        || work.tx.vacation(player)?.is_some()
        || work.tx.absence(server)?.is_some()
    {
        return work
            .tx
            .set_ladder_alarm(server, player, work.now.playing + 7 * DAY);
    }
    remove(work, server, player, Removal::LadderIdle)
}

fn remove(work: Work<'_>, server: ServerId, to: UserId, why: Removal) -> StoreResult {
    if let Some(channel) = channel(work, server)?.or(work.tx.ladder_channel(server)?) {
        work.enqueue_for(
            server,
            Address::Channel(channel),
            &Notice::Person(to, PersonNotice::Removed { why }),
        )?;
    }
    leave(work, server, to)
}
