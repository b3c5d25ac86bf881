//! Making moves, and taking them back.

use super::work::Work;
use super::{league, offers, results, vacations};
use crate::model::{Automatic, Awareness, Offer, OfferKind, StoredGame, TimeGained};
use crate::rules::{Game, Move};
use crate::store::{StoreError, StoreResult};

/// A legal move that the player to move has chosen. It ends their vacation, and
/// tells if it did.
pub fn play_by_hand(work: Work<'_>, game: &mut StoredGame, mv: Move) -> StoreResult<bool> {
    let player = game.to_move();
    let was_away = vacations::end(work, player)?;
    if was_away {
        *game = work.tx.known_game(game.id)?;
    }
    work.tx.mark_active(game.server, player, work.now.wall)?;
    play(work, game, mv)?;
    Ok(was_away)
}

/// A legal move, with the moves that it sets off and their one post.
fn play(work: Work<'_>, game: &mut StoredGame, mv: Move) -> StoreResult {
    let mover = game.mover();
    let mut next = Some(mv);
    game.give_back_the_wait(work.now.playing);
    game.chain = 0;
    game.automatic.clear();
    while let Some(mv) = next {
        apply(work, game, mv)?;
        let automatic = follow_plans(work, game, mv)?;
        game.automatic.extend(automatic.map(|(_, why)| why));
        next = automatic.map(|(mv, _)| mv);
    }
    if let Some(outcome) = game.state.outcome() {
        let absent = [game.player(!mover).id];
        return results::finish(work, game, outcome.into(), &absent);
    }
    let moves_again = game.mover() == mover && game.chain == 1;
    if moves_again {
        game.clock.awareness = Awareness::Confirmed;
    }
    work.save(game)?;
    work.post_board(game, (!moves_again).then(|| game.to_move()).as_slice())
}

/// Goes back to `earlier`, where a player's turn began, clocks and all. Both players' plans are
/// cleared.
pub fn take_back(work: Work<'_>, game: &mut StoredGame, earlier: Game) -> StoreResult {
    let asker = earlier.position().turn();
    let kept = earlier.moves().len();
    let gains = work.tx.take_moves_back(game.id, kept)?;
    let undone = game.state.movers().skip(kept).zip(gains);
    game.clock.take_back(game.mover(), undone, asker);
    game.state = earlier;
    game.revision += 1;
    game.turns += 1;
    game.chain = 1;
    game.automatic.clear();
    work.tx.clear_plans(game.id)?;
    work.save(game)?;
    offers::lapse(work, game.id, |offer| offer.kind == OfferKind::Takeback)?;
    work.tell_of_board(game, &[game.to_move()], true)
}

/// Plays and stores one legal move, and leaves the game to be saved.
pub(super) fn apply(work: Work<'_>, game: &mut StoredGame, mv: Move) -> StoreResult {
    let mover = game.mover();
    game.state
        .play(mv)
        .map_err(|rule| StoreError::InvalidRow(format!("game {}: {rule}", game.id)))?;
    game.revision += 1;
    game.chain += 1;
    let mut time_gained = TimeGained::default();
    if game.mover() != mover {
        game.turns += 1;
        let is_overtime = game.is_in_overtime(work.now.playing);
        time_gained = game
            .clock
            .complete_turn(mover, work.now.playing, is_overtime);
    }
    work.tx.add_move(game, mv, time_gained, work.now.wall)?;
    league::withdrawal::note_move(work, game, mover)?;
    // A move that was made for its player is no answer to an offer of a draw.
    let stands = |offer: &Offer| game.chain > 1 && offer.kind == OfferKind::Draw;
    offers::lapse(work, game.id, |offer| {
        offer.lapses_on_move_by(mover) && !stands(offer)
    })
}

/// Moves every plan on past `played`, and finds the move to be made next without asking.
fn follow_plans(
    work: Work<'_>,
    game: &StoredGame,
    played: Move,
) -> StoreResult<Option<(Move, Automatic)>> {
    let legal = game.state.legal_moves();
    let mut planned = None;
    for plan in work.tx.plans(game.id)? {
        match plan.after(played) {
            rest @ [next, ..] if legal.contains(*next) => {
                work.tx.shorten_plan(plan.id, rest)?;
                planned = planned.or((plan.owner == game.mover()).then_some(*next));
            }
            _ => work.tx.remove_plan(plan.id)?,
        }
    }
    if planned.is_none() && legal.len() == 1 && work.tx.settings(game.to_move())?.0.forced_moves {
        return Ok(legal.iter().next().map(|mv| (mv, Automatic::Forced)));
    }
    Ok(planned.map(|mv| (mv, Automatic::Planned)))
}
