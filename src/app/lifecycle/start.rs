//! Starting a game.

use super::challenges::TIME_TO_POST;
use super::club;
use super::work::Work;
use crate::engine::boards::Deck;
use crate::model::{
    Awareness, BoardChoice, ChallengeState, ChallengeTerms, ChannelId, Competition, GameId,
    Language, Notice, ServerId, Stakes, StoredGame, TimeControl, TimeGained, UserId, Venue,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Move};
use crate::store::{NewGame, NoticeOwner, StoreError, StoreResult};

/// Where a new game is played.
#[derive(Clone, Copy)]
pub enum Placement<'a> {
    /// The game gets a thread on its challenge's post. That post may still be on its way.
    NewThread {
        is_post_known: bool,
    },
    InChannel,
    /// Where this earlier game was played, as a rematch.
    After(&'a StoredGame),
}

/// Adds the game with `opening` already played, starts its clock, and queues its thread and its
/// first board.
pub fn start(
    work: Work<'_>,
    new: &NewGame<'_>,
    opening: &[Move],
    placement: Placement<'_>,
) -> StoreResult<StoredGame> {
    let mut game = work.tx.add_game(new, work.now.wall)?;
    for &mv in opening {
        game.state
            .play(mv)
            .map_err(|rule| StoreError::InvalidRow(format!("an opening: {rule}")))?;
        work.tx
            .add_move(&game, mv, TimeGained::default(), work.now.wall)?;
    }
    work.save(&mut game)?;
    match placement {
        Placement::NewThread { is_post_known } => open_thread(work, &game, is_post_known)?,
        Placement::InChannel => {}
        Placement::After(previous) => retire_last_post(work, previous)?,
    }
    rename_thread(work, &game)?;
    let board = work.tell_of_board(&game, &people_in(&game), false)?;
    club::note_change_in(work, game.server, game.venue.origin)?;
    if game.computer.is_some() {
        // Such a game begins with its command, whose answer Discord may yet turn away.
        work.tx
            .delay_notice(board, work.now.steady + TIME_TO_POST)?;
    }
    Ok(game)
}

/// A game that a league or the ladder has arranged, and that nobody needs to accept.
pub struct CompetitionGame {
    pub competition: Competition,
    pub server: ServerId,
    pub channel: ChannelId,
    pub language: Language,
    pub players: ByColour<UserId>,
    pub challenger: Colour,
    pub clock: TimeControl,
    /// The number of a fresh board.
    pub board: u32,
}

/// Its clock waits for its first board, since its thread may be a long time coming.
pub fn start_in_competition(work: Work<'_>, arranged: &CompetitionGame) -> StoreResult<GameId> {
    let CompetitionGame {
        server,
        channel,
        players,
        clock,
        ..
    } = *arranged;
    let terms = ChallengeTerms {
        server,
        channel,
        challenger: players[arranged.challenger],
        language: arranged.language,
        opponent: Some(players[!arranged.challenger]),
        colour: Some(arranged.challenger),
        clock,
        rated: true,
        level: None,
        board: BoardChoice::Numbered(arranged.board),
        rematch_of: None,
        is_pairing: false,
    };
    let mut challenge = work
        .tx
        .add_challenge(&terms, work.now.wall, work.now.playing)?;
    challenge.state = ChallengeState::Accepted;
    work.tx.close_challenge(&challenge, work.now.steady)?;
    let new = NewGame {
        server,
        challenge: challenge.id,
        board: &numbered_board(arranged.board)?,
        players,
        stakes: Stakes::Rated,
        clock,
        venue: Venue::in_channel(channel),
        competition: Some(arranged.competition),
    };
    let mut game = work.tx.add_game(&new, work.now.wall)?;
    game.clock.awareness = Awareness::Unaware {
        since: work.now.playing,
        retries: 0,
    };
    work.save(&mut game)?;
    work.post(game.id, &Notice::OpenBareThread)?;
    match arranged.competition {
        // The season's start has told everybody, so nobody gets a DM for each of their games.
        Competition::League { .. } => {
            work.post(game.id, &Notice::board(&game, people_in(&game), false))?
        }
        Competition::Ladder => work.post_board(&game, &people_in(&game))?,
    }
    club::note_change_in(work, server, channel)?;
    Ok(game.id)
}

pub fn numbered_board(number: u32) -> StoreResult<Board> {
    let board = Deck::shipped().board(number);
    board.ok_or_else(|| StoreError::InvalidRow(format!("no board {number}")))
}

/// A ping is what brings a person into a thread, so the first board is for both, the mover first.
fn people_in(game: &StoredGame) -> Vec<UserId> {
    let mut colours = vec![game.mover(), !game.mover()];
    colours.retain(|&colour| game.computer.is_none_or(|it| it.colour != colour));
    Vec::from_iter(colours.into_iter().map(|colour| game.players[colour].id))
}

fn open_thread(work: Work<'_>, game: &StoredGame, is_post_known: bool) -> StoreResult {
    let notice = work.enqueue(game.id, None, &Notice::OpenThread)?;
    if !is_post_known {
        work.tx
            .delay_notice(notice, work.now.steady + TIME_TO_POST)?;
    }
    Ok(())
}

fn retire_last_post(work: Work<'_>, previous: &StoredGame) -> StoreResult {
    previous.last_post.map_or(Ok(()), |(post, _)| {
        work.tidy(
            NoticeOwner::Game(previous.id),
            post.channel,
            &Notice::RetireLastPost,
        )
    })
}

/// A thread that was opened for an earlier game takes the name of the only one that now runs in it.
fn rename_thread(work: Work<'_>, game: &StoredGame) -> StoreResult {
    let thread = game.venue.channel;
    if game.venue.parent.is_none() || !work.tx.is_own_thread_free_for(thread, game.id)? {
        return Ok(());
    }
    // Discord allows few renames. As a notice of no game, this one holds up no other tidying.
    let rename = Notice::RenameThread {
        challenge: game.challenge,
    };
    work.tidy(NoticeOwner::Server(game.server), thread, &rename)
}
