//! Making a move.

use super::context::{Answer, Context, Stop};
use super::control::Control;
use super::reply::{Button, Message};
use super::wording::{Words, game_link, say};
use super::{clocks, offers, picker, results, vacation};
use crate::model::{Ending, Match, Sight};
use crate::rules::{Announcement, Misfit, Move};

pub fn move_button(words: Words, game: &Match) -> Button {
    Button::new(say!(words, "button-move"), Control::Moves(game.turn())).primary()
}

pub fn read(cx: &Context<'_>, text: &str) -> Answer<Announcement> {
    text.parse().map_err(|why| cx.words.unreadable(&why).into())
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(cx: &Context<'_>, mut game: Match, heard: &Announcement) -> Answer {
    cx.check_my_turn(&game)?;
    let fitting = (heard.resolve(&game.game)).map_err(|misfit| refusal(cx, &game, misfit))?;
    if let [only] = fitting[..]
        && !(heard.is_fragment() || cx.settings.previews)
    {
        return play(cx, game, only);
    }
    clocks::note_look(cx, &mut game)?;
    match fitting[..] {
        [only] => picker::preview(cx, &game, only),
        _ => picker::among(cx, game, fitting),
    }
}

/// The caller has checked whose turn it is.
pub fn play(cx: &Context<'_>, mut game: Match, mv: Move) -> Answer {
    let (desk, mover) = (cx.desk(), game.mover());
    let was_away = vacation::end(desk, game.server, cx.me)?;
    if was_away {
        game = cx.tx.known_game(game.id)?;
    }
    if let Err(rule) = game.game.play(mv) {
        return Err(refusal(cx, &game, Misfit::Move(mv, rule)));
    }
    game.revision += 1;
    if game.mover() == mover {
        game.clock.sight = Sight::Seen;
    } else {
        game.turns += 1;
        game.clock.complete_turn(mover, cx.now.playing);
    }
    cx.tx.add_move(&game, mv, cx.now.wall)?;
    cx.tx.mark_active(game.server, cx.me, cx.now.wall)?;
    offers::lapse(desk, game.id, |offer| offer.lapses_on_move_by(mover))?;
    let opponent = [game.players[!mover].id];
    match game.game.outcome() {
        Some(outcome) => results::finish(desk, &mut game, outcome.into(), &opponent)?,
        None => {
            desk.save(&mut game)?;
            desk.post_board(
                &game,
                if game.mover() == mover {
                    &[]
                } else {
                    &opponent
                },
            )?;
        }
    }
    receipt(cx, &game, mv, was_away)
}

pub fn refusal(cx: &Context<'_>, game: &Match, misfit: Misfit) -> Stop {
    let text = cx.words.misfit(&game.game, misfit);
    (Message::from(text).with_buttons([move_button(cx.words, game)])).into()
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
        moves_again.then(|| say!(words, "you-move-again")),
        (game.ending.and_then(Ending::winner)).map(|_| say!(words, "you-win")),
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
