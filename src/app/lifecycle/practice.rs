//! What happens in a game against the computer. None of it is posted, timed or rated.

use super::fair_play;
use super::work::Work;
use crate::engine::boards::Deck;
use crate::model::{Abort, Ending, GameId, Help, PracticeGame, TimeGained, UserId};
use crate::rules::{Game, Move};
use crate::store::{NewGame, StoreError, StoreResult};

/// A game that begins with an `opening` has been helped to it.
pub fn start(work: Work<'_>, new: &NewGame, opening: Option<&[Move]>) -> StoreResult<PracticeGame> {
    let id = work.tx.add_practice_game(new, work.now)?;
    let mut practice = work
        .tx
        .practice_game(id)?
        .ok_or_else(|| invalid(id, "has no computer"))?;
    practice.help = opening.map_or(Help::None, |_| Help::Given);
    play(work, &mut practice, opening.unwrap_or_default())?;
    Ok(practice)
}

/// The number of a fresh board on which the player has no rated game running, if there is one.
pub fn draw_a_board(work: Work<'_>, player: UserId) -> StoreResult<Option<u32>> {
    let deck = Deck::shipped();
    let mut lot = deck.lot();
    work.shuffle(&mut lot);
    for number in lot {
        if let Some(board) = deck.board(number)
            && fair_play::rated_game_on(work, player, &board)?.is_none()
        {
            return Ok(Some(number));
        }
    }
    Ok(None)
}

/// Legal moves, by either side.
pub fn play(work: Work<'_>, practice: &mut PracticeGame, moves: &[Move]) -> StoreResult {
    let game = &mut practice.game;
    for &mv in moves {
        game.state.play(mv).map_err(|rule| invalid(game.id, rule))?;
        game.revision += 1;
        work.tx
            .add_move(game, mv, TimeGained::default(), work.now.wall)?;
    }
    match game.state.outcome() {
        Some(outcome) => finish(work, practice, outcome.into()),
        None => save(work, practice),
    }
}

pub fn go_back(work: Work<'_>, practice: &mut PracticeGame, earlier: Game) -> StoreResult {
    work.tx
        .take_moves_back(practice.game.id, earlier.moves().len())?;
    practice.game.state = earlier;
    practice.game.revision += 1;
    practice.help = Help::Given;
    save(work, practice)
}

/// A game in which the player has not moved is only called off.
pub fn resign(work: Work<'_>, practice: &mut PracticeGame) -> StoreResult {
    let ending = match practice.before_my_last_turn() {
        Some(_) => Ending::Resignation {
            winner: !practice.colour,
        },
        None => Ending::Aborted(Abort::By(practice.colour)),
    };
    finish(work, practice, ending)
}

fn finish(work: Work<'_>, practice: &mut PracticeGame, ending: Ending) -> StoreResult {
    practice.game.ending = Some(ending);
    practice.game.revision += 1;
    work.tx.end_game(practice.game.id, ending, work.now.wall)?;
    save(work, practice)
}

/// The player's last turn and the computer's answer are shown together.
fn save(work: Work<'_>, practice: &mut PracticeGame) -> StoreResult {
    let earlier = practice
        .before_my_last_turn()
        .map_or(0, |it| it.moves().len());
    practice.game.chain = (practice.game.state.moves().len() - earlier) as u32;
    practice.game.automatic.clear();
    work.tx.save_practice_game(practice)
}

fn invalid(game: GameId, why: impl std::fmt::Display) -> StoreError {
    StoreError::InvalidRow(format!("game {game}: {why}"))
}
