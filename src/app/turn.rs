//! Making a move.

use super::context::{Answer, Context};
use super::control::{Control, Stage};
use super::desk::{Desk, Done};
use super::reply::{Button, Message};
use super::seat::Seat;
use super::wording::{Words, game_link, say};
use super::{offers, picker, results, vacation};
use crate::model::{Ending, Match, Offer, OfferKind, Sight};
use crate::rules::{Announcement, Move};
use crate::store::StoreError;

pub fn move_button(words: Words, game: &Match) -> Button {
    button_for(words, Stage::Match(game.turn()))
}

pub fn button_for(words: Words, stage: Stage) -> Button {
    Button::new(say!(words, "button-move"), Control::Moves(stage)).primary()
}

pub fn read(cx: &Context<'_>, text: &str) -> Answer<Announcement> {
    text.parse().map_err(|why| cx.words.unreadable(&why).into())
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(cx: &Context<'_>, mut seat: Seat, heard: &Announcement) -> Answer {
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
pub fn play(cx: &Context<'_>, mut game: Match, mv: Move) -> Answer {
    let was_away = vacation::end(cx.desk(), game.server, cx.me)?;
    if was_away {
        game = cx.tx.known_game(game.id)?;
    }
    cx.tx.mark_active(game.server, cx.me, cx.now.wall)?;
    make_move(cx.desk(), &mut game, mv)?;
    receipt(cx, &game, mv, was_away)
}

/// A legal move, by a person or the computer, with the moves that it sets off and their one post.
pub fn make_move(desk: Desk<'_>, game: &mut Match, mv: Move) -> Done {
    let mover = game.mover();
    let mut next = Some(mv);
    game.chain = 0;
    while let Some(mv) = next {
        apply(desk, game, mv)?;
        next = follow_plans(desk, game, mv)?;
    }
    if let Some(outcome) = game.game.outcome() {
        let absent = [game.players[!mover].id];
        return results::finish(desk, game, outcome.into(), &absent);
    }
    let moves_again = game.mover() == mover && game.chain == 1;
    if moves_again {
        game.clock.sight = Sight::Seen;
    }
    desk.save(game)?;
    desk.post_board(game, (!moves_again).then(|| game.to_move()).as_slice())
}

fn apply(desk: Desk<'_>, game: &mut Match, mv: Move) -> Done {
    let mover = game.mover();
    (game.game.play(mv))
        .map_err(|rule| StoreError::Damaged(format!("game {}: {rule}", game.id)))?;
    game.revision += 1;
    game.chain += 1;
    if game.mover() != mover {
        game.turns += 1;
        game.clock.complete_turn(mover, desk.now.playing);
    }
    desk.tx.add_move(game, mv, desk.now.wall)?;
    // A move that was made for its player is no answer to an offer of a draw.
    let stands = |offer: &Offer| game.chain > 1 && offer.kind == OfferKind::Draw;
    offers::lapse(desk, game.id, |offer| {
        offer.lapses_on_move_by(mover) && !stands(offer)
    })
}

/// Moves every plan on past `played`, and finds the move to be made next without asking.
fn follow_plans(desk: Desk<'_>, game: &Match, played: Move) -> Done<Option<Move>> {
    let (legal, mut planned) = (game.game.legal_moves(), None);
    for plan in desk.tx.plans(game.id)? {
        match plan.after(played) {
            rest @ [next, ..] if legal.contains(*next) => {
                desk.tx.shorten_plan(plan.id, rest)?;
                planned = planned.or((plan.owner == game.mover()).then_some(*next));
            }
            _ => desk.tx.remove_plan(plan.id)?,
        }
    }
    if planned.is_none() && legal.len() == 1 && desk.tx.settings(game.to_move())?.0.forced_moves {
        return Ok(legal.iter().next());
    }
    Ok(planned)
}

/// The mover's own answer: one line, since the public post says the rest.
fn receipt(cx: &Context<'_>, game: &Match, mv: Move, was_away: bool) -> Answer {
    let words = cx.words;
    let played = words.played(game.game.board(), mv);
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
        Some(move_button(words, game))
    } else {
        let has_others = running > game.is_running().into();
        has_others.then(|| Button::new(say!(words, "button-next-game"), Control::NextGame))
    };
    let line = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    Ok(Message::from(line).with_buttons(button))
}
