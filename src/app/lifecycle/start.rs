//! Starting a game on a server.

use super::challenges::{self, TIME_TO_POST};
use super::club;
use super::work::Work;
use crate::engine::boards::Deck;
use crate::model::{
    Awareness, Challenge, ChallengeState, ClubNotice, GameNotice, GameTerms, NewThread, Origin,
    Season, Side, StoredGame, Tidying, UserId, Venue,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour};
use crate::store::{NewGame, StoreError, StoreResult};

/// Where a new game is played.
#[derive(Clone, Copy)]
pub enum Placement<'a> {
    /// The game gets a thread on its challenge's post. That post may still be on its way.
    ThreadOnThePost {
        is_post_known: bool,
    },
    /// The game gets a thread that hangs on no post.
    BareThread,
    InChannel,
    /// Where this earlier game was played, as a rematch.
    After(&'a StoredGame),
}

/// The one way in which such a game starts. Its thread and its first board are queued.
pub fn start(work: Work<'_>, new: &NewGame, placement: Placement<'_>) -> StoreResult<StoredGame> {
    let mut game = work.tx.add_game(new, work.now)?;
    if game.origin.is_a_competition() {
        // Its thread may be a long time coming, so its clock waits for its first board.
        game.clock.awareness = Awareness::Unaware {
            since: work.now.playing,
            retries: 0,
        };
    }
    if matches!(game.origin, Origin::League { .. }) && new.clock.stops_for_vacation() {
        game.clock
            .allow_for_first_moves(Season::TIME_FOR_A_FIRST_MOVE);
    }
    work.save(&mut game)?;
    match placement {
        Placement::ThreadOnThePost { is_post_known } => open_thread(work, &game, is_post_known)?,
        Placement::BareThread => work.post(game.id, GameNotice::Thread(NewThread::Bare))?,
        Placement::InChannel => {}
        Placement::After(previous) => retire_last_post(work, previous)?,
    }
    rename_thread(work, &game)?;
    post_first_board(work, &game)?;
    club::note_change_in(work, game.server, game.venue.began_in)?;
    if let Some(challenge) = game.origin.challenge() {
        challenges::close(
            work,
            work.tx.known_challenge(challenge)?,
            ChallengeState::Accepted,
        )?;
    }
    Ok(game)
}

/// The game that `challenge` becomes when `opponent` takes it up.
pub fn game_of(
    work: Work<'_>,
    challenge: &Challenge,
    opponent: UserId,
    board: Board,
    venue: Venue,
) -> StoreResult<NewGame> {
    let terms = &challenge.terms;
    let by_lot = || Colour::ALL[work.draw_lot(2)];
    let mut sides = ByColour::from([Side::Person(opponent); 2]);
    sides[terms.colour.unwrap_or_else(by_lot)] = Side::Person(terms.challenger);
    Ok(NewGame {
        server: terms.server,
        origin: challenge.as_origin(),
        sides,
        terms: GameTerms {
            stakes: challenges::stakes(work, terms, opponent)?,
            language: terms.language,
            board: terms.board,
        },
        clock: terms.clock,
        board,
        venue,
    })
}

pub fn numbered_board(number: u32) -> StoreResult<Board> {
    let board = Deck::shipped().board(number);
    board.ok_or_else(|| StoreError::InvalidRow(format!("no board {number}")))
}

/// A ping is what brings a person into a thread, so the first board is for both, the mover first.
pub fn post_first_board(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let people = [game.mover(), !game.mover()].map(|colour| game.player(colour).id);
    if let Origin::League { .. } = game.origin {
        // The season's start has told everybody, so nobody gets a DM for each of their games.
        return work.post(game.id, GameNotice::board(game, people.into(), false));
    }
    work.post_board(game, &people)
}

fn open_thread(work: Work<'_>, game: &StoredGame, is_post_known: bool) -> StoreResult {
    let notice = work.enqueue(game.id, None, GameNotice::Thread(NewThread::OnThePost))?;
    if !is_post_known {
        work.tx
            .delay_notice(notice, work.now.steady + TIME_TO_POST)?;
    }
    Ok(())
}

fn retire_last_post(work: Work<'_>, previous: &StoredGame) -> StoreResult {
    previous.last_post.map_or(Ok(()), |(post, _)| {
        work.tidy(previous.id, post.channel, Tidying::RetireLastPost)
    })
}

/// A thread that was opened for an earlier game takes the name of the only one that now runs in it.
fn rename_thread(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let thread = game.venue.channel;
    if game.venue.parent.is_none() || !work.tx.is_own_thread_free_for(thread, game.id)? {
        return Ok(());
    }
    let rename = ClubNotice::RenameThread { game: game.id };
    work.post_on(game.server, thread, rename).map(drop)
}
