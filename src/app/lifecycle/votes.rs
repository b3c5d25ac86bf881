//! What happens in the server's game against the computer.
//!
//! The game's clock is the window for voting, so it stands still whenever any clock would. A board
//! that waits for the computer is queued like any other, and the outbox has it answered first.

use std::time::Duration;

use super::start::{self, Placement};
use super::work::Work;
use super::{moves, reach, results};
use crate::app::protocol::{ComputerTurn, Failure, Receipt};
use crate::model::{
    Automatic, Awareness, BoardChoice, Clock, Club, GameNotice, GameTerms, MINUTE, Notice, Origin,
    Player, ServerId, Side, Stakes, StoredGame, Tidying, TimeControl, UserId, Venue, Voting,
};
use crate::rules::colour::ByColour;
use crate::rules::{Colour, Move};
use crate::store::{NewGame, StoreResult};

/// The post's count is edited after this long for each voter so far, so a crowd causes few edits.
const PAUSE_FOR_EACH_VOTER: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = MINUTE.saturating_mul(5);
/// However short the window, its count can be edited this often in it.
const EDITS_IN_A_WINDOW: u32 = 6;

/// The server has Red in its first game, and then each colour in turn.
pub fn start(work: Work<'_>, club: &Club, bot: &Player, board: u32) -> StoreResult<StoredGame> {
    let (tx, server) = (work.tx, club.server);
    tx.save_player(&Player::new(server.as_a_player(), Voting::SIDE_NAME))?;
    tx.save_player(bot)?;
    let level = tx.server_record(server)?.next_opponent();
    let mut sides = ByColour::from([Side::Computer(bot.id, level); 2]);
    let colour = Colour::ALL[tx.count_vote_games(server)? as usize % 2];
    sides[colour] = Side::Server(server.as_a_player());
    let new = NewGame {
        server,
        origin: Origin::Vote,
        sides,
        terms: GameTerms {
            stakes: Stakes::Casual,
            language: club.language,
            board: BoardChoice::Numbered(board),
        },
        clock: TimeControl::PerMove(work.server_settings(server)?.vote_window),
        board: start::numbered_board(board)?,
        venue: Venue::in_channel(club.channel),
    };
    start::start(work, &new, Placement::BareThread)
}

/// `mv` is legal, and the server is to move.
pub fn cast(work: Work<'_>, game: &mut StoredGame, voter: UserId, mv: Move) -> StoreResult {
    let is_new = work.tx.vote_of(game.current_revision(), voter)?.is_none();
    work.tx.save_vote(game.current_revision(), voter, mv)?;
    if !is_new {
        return Ok(());
    }
    game.voting.voters += 1;
    note_new_count(work, game)
}

pub fn withdraw(work: Work<'_>, game: &mut StoredGame, voter: UserId) -> StoreResult {
    if !work.tx.remove_vote(game.current_revision(), voter)? {
        return Ok(());
    }
    game.voting.voters -= 1;
    if game.voting.voters == 0 {
        game.clock.rewind_turn(game.mover());
    }
    note_new_count(work, game)
}

/// Withdraws the player's votes that could still decide a move, on one server or on all.
pub fn withdraw_all(work: Work<'_>, voter: UserId, server: Option<ServerId>) -> StoreResult {
    for mut game in work.tx.sound_games(work.tx.games_with_a_vote_of(voter)?)? {
        if server.is_none_or(|server| server == game.server) {
            withdraw(work, &mut game, voter)?;
        }
    }
    Ok(())
}

fn note_new_count(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    work.save(game)?;
    edit_soon(work, game)
}

/// Discord announces neither a deleted post nor a lifted lock, so a member's look has the post tried.
pub fn check_the_post(work: Work<'_>, game: &StoredGame) -> StoreResult {
    match game.current_post() {
        Some(_) => edit_soon(work, game),
        None => work.repost_board(game),
    }
}

fn edit_soon(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let refresh = GameNotice::Tidying(Tidying::RefreshBoard);
    let pending = Notice::Game(game.id, refresh.clone());
    if work.tx.has_delayed_notice(&pending, work.now.steady)? {
        return Ok(());
    }
    let pause = (PAUSE_FOR_EACH_VOTER * game.voting.voters.max(1))
        .min(game.clock.allotted / EDITS_IN_A_WINDOW)
        .min(LONGEST_PAUSE);
    let notice = work.enqueue(game.id, None, refresh)?;
    work.tx.delay_notice(notice, work.now.steady + pause)
}

/// The window waits while the post cannot be edited, as in a locked thread. Only a post that is
/// gone is made again.
pub fn note_edit(work: Work<'_>, game: &mut StoredGame, receipt: &Receipt) -> StoreResult {
    if !game.is_running() || game.current_post().is_none() {
        return Ok(());
    }
    match receipt {
        Receipt::Failed(Failure::MessageGone | Failure::ChannelGone) => work.repost_board(game),
        Receipt::Failed(Failure::Forbidden | Failure::Refused) => reach::wait(work, game),
        Receipt::Done => {
            game.clock.awareness = Awareness::Presumed;
            work.save(game)
        }
        _ => Ok(()),
    }
}

/// A moderator has changed the settings. With another length, an open window begins anew.
pub fn follow_the_settings(work: Work<'_>, server: ServerId) -> StoreResult {
    let Some(mut game) = work
        .tx
        .sound_games(work.tx.running_vote_game(server)?)?
        .pop()
    else {
        return Ok(());
    };
    let control = TimeControl::PerMove(work.server_settings(server)?.vote_window);
    if game.clock.control != control {
        work.tx.set_time_control(game.id, control)?;
        game.clock = Clock {
            awareness: game.clock.awareness,
            ..Clock::new(control)
        };
    }
    work.save(&mut game)?;
    work.tx.hurry_notices(game.id)?;
    work.refresh_board(game.id)
}

/// Plays the move that the votes have chosen.
pub fn close_window(work: Work<'_>, game: &mut StoredGame) -> StoreResult {
    let at = game.current_revision();
    let Some(&chosen) = work.tx.candidates(at)?.first() else {
        game.clock.rewind_turn(game.mover());
        return work.save(game);
    };
    work.tx.note_who_sat_out(game.server, at)?;
    // An edit of the old count would keep the old post's buttons up.
    work.tx.hurry_notices(game.id)?;
    let why = Automatic::Voted {
        votes: chosen.votes,
        voters: game.voting.voters,
    };
    game.chain = 0;
    game.automatic.clear();
    play(work, game, &[chosen.mv], why)
}

/// Plays the computer's turn, unless the game has moved on or ended meanwhile.
pub fn answer(work: Work<'_>, turn: &ComputerTurn) -> StoreResult {
    let Some(mut game) = work.tx.sound_games([turn.revision.game])?.pop() else {
        return Ok(());
    };
    if game.current_revision() != turn.revision {
        return Ok(());
    }
    play(work, &mut game, &turn.moves, Automatic::Answer)
}

/// Plays `line`, and then any move that is forced on the server.
fn play(work: Work<'_>, game: &mut StoredGame, line: &[Move], why: Automatic) -> StoreResult {
    for &mv in line {
        moves::apply(work, game, mv)?;
        game.automatic.push(why);
    }
    while !game.waits_for_the_computer()
        && let [only] = Vec::from_iter(game.state.legal_moves().iter())[..]
    {
        moves::apply(work, game, only)?;
        game.automatic.push(Automatic::Forced);
    }
    game.voting.voters = 0;
    game.clock = Clock::new(game.clock.control);
    if let Some(outcome) = game.state.outcome() {
        return results::finish(work, game, outcome.into(), &[]);
    }
    work.save(game)?;
    work.post_board(game, &[])
}
