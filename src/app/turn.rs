//! Making a move.

use super::context::{Context, HandlerResult};
use super::protocol::{Button, Control, Message};
use super::seat::Seat;
use super::wording::{game_link, say};
use super::work::Work;
use super::{offers, picker, results, vacation};
use crate::model::{Awareness, Ending, Offer, OfferKind, StoredGame};
use crate::rules::{Announcement, Move};
use crate::store::{StoreError, StoreResult};

pub fn read(cx: &Context<'_>, text: &str) -> HandlerResult<Announcement> {
    text.parse().map_err(|why| cx.words.unreadable(&why).into())
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(cx: &Context<'_>, mut seat: Seat, heard: &Announcement) -> HandlerResult {
    let fitting = match heard.resolve(seat.game()) {
        Ok(fitting) => fitting,
        Err(misfit) => return seat.refuse(cx, misfit),
    };
    if let [only] = fitting[..]
        && (matches!(seat, Seat::Lesson(_)) || !(heard.is_fragment() || cx.settings.previews))
    {
        return seat.play(cx, only);
    }
    seat.note_look(cx)?;
    match fitting[..] {
        [only] => picker::preview(cx, seat, only),
        _ => picker::among(cx, seat, fitting),
    }
}

/// The asker's move, which has been checked.
pub fn play(cx: &Context<'_>, mut game: StoredGame, mv: Move) -> HandlerResult {
    let was_away = vacation::end(cx.work(), game.server, cx.me)?;
    if was_away {
        game = cx.tx.known_game(game.id)?;
    }
    cx.tx.mark_active(game.server, cx.me, cx.now.wall)?;
    make_move(cx.work(), &mut game, mv)?;
    confirmation(cx, &game, mv, was_away)
}

/// A legal move, by a person or the computer, with the moves that it sets off and their one post.
pub fn make_move(work: Work<'_>, game: &mut StoredGame, mv: Move) -> StoreResult {
    let mover = game.mover();
    let mut next = Some(mv);
    game.chain = 0;
    while let Some(mv) = next {
        apply(work, game, mv)?;
        next = follow_plans(work, game, mv)?;
    }
    if let Some(outcome) = game.state.outcome() {
        let absent = [game.players[!mover].id];
        return results::finish(work, game, outcome.into(), &absent);
    }
    let moves_again = game.mover() == mover && game.chain == 1;
    if moves_again {
        game.clock.awareness = Awareness::Confirmed;
    }
    work.save(game)?;
    work.post_board(game, (!moves_again).then(|| game.to_move()).as_slice())
}

fn apply(work: Work<'_>, game: &mut StoredGame, mv: Move) -> StoreResult {
    let mover = game.mover();
    (game.state.play(mv))
        .map_err(|rule| StoreError::Damaged(format!("game {}: {rule}", game.id)))?;
    game.revision += 1;
    game.chain += 1;
    if game.mover() != mover {
        game.turns += 1;
        game.clock.complete_turn(mover, work.now.playing);
    }
    work.tx.add_move(game, mv, work.now.wall)?;
    // A move that was made for its player is no answer to an offer of a draw.
    let stands = |offer: &Offer| game.chain > 1 && offer.kind == OfferKind::Draw;
    offers::lapse(work, game.id, |offer| {
        offer.lapses_on_move_by(mover) && !stands(offer)
    })
}

/// Moves every plan on past `played`, and finds the move to be made next without asking.
fn follow_plans(work: Work<'_>, game: &StoredGame, played: Move) -> StoreResult<Option<Move>> {
    let (legal, mut planned) = (game.state.legal_moves(), None);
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
        return Ok(legal.iter().next());
    }
    Ok(planned)
}

/// The mover's own answer: one line, since the public post says the rest.
fn confirmation(cx: &Context<'_>, game: &StoredGame, mv: Move, was_away: bool) -> HandlerResult {
    let words = cx.words;
    let played = words.played(game.state.board(), mv);
    let opening = if game.venue.channel == cx.request.place.channel {
        say!(words, "you-played", played = played)
    } else {
        say!(
            words,
            "you-played-in",
            played = played,
            game = game_link(words, game)
        )
    };
    let moves_again = game.waits_for(cx.me);
    let sentences = [
        Some(opening),
        (game.chain > 1).then(|| say!(words, "more-followed", moves = game.chain - 1)),
        moves_again.then(|| match game.chain {
            1 => say!(words, "you-move-again"),
            _ => say!(words, "your-turn-again"),
        }),
        (game.ending.and_then(Ending::winner))
            .filter(|&winner| game.players[winner].id == cx.me)
            .map(|_| say!(words, "you-win")),
        was_away.then(|| say!(words, "vacation-over")),
    ];
    let running = cx.tx.count_running_games(cx.me, cx.server_id())?;
    let button = if moves_again {
        Some(words.move_button(game))
    } else {
        let has_others = running > game.is_running().into();
        has_others.then(|| Button::new(say!(words, "button-next-game"), Control::NextGame))
    };
    let line = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    Ok(Message::from(line).with_buttons(button))
}
