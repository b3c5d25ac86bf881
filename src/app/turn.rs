//! Making a move, and ending a game.

use super::context::{Answer, Context, Stop};
use super::control::Control;
use super::reply::{Button, Message};
use super::wording::{Words, game_link, say};
use super::{outbox, picker};
use crate::model::{Ending, Match, Record};
use crate::rules::{Announcement, Colour, Misfit, Move};

pub fn move_button(words: Words, game: &Match) -> Button {
    Button::new(say!(words, "button-move"), Control::Moves(game.turn())).primary()
}

pub fn read(cx: &Context<'_>, text: &str) -> Answer<Announcement> {
    text.parse().map_err(|why| cx.words.unreadable(&why).into())
}

/// Plays the move that was announced, or lets the player choose if that is not certain.
pub fn announce(cx: &Context<'_>, game: Match, heard: &Announcement) -> Answer {
    cx.check_my_turn(&game)?;
    let fitting = (heard.resolve(&game.game)).map_err(|misfit| refusal(cx, &game, misfit))?;
    match fitting[..] {
        [only] if heard.is_fragment() => picker::preview(cx, &game, only),
        [only] => play(cx, game, only),
        _ => Ok(picker::among(cx, &game, fitting)),
    }
}

/// The caller has checked whose turn it is.
pub fn play(cx: &Context<'_>, mut game: Match, mv: Move) -> Answer {
    let mover = game.game.position().turn();
    if let Err(rule) = game.game.play(mv) {
        return Err(refusal(cx, &game, Misfit::Move(mv, rule)));
    }
    game.revision += 1;
    cx.tx.add_move(&game, mv, cx.now)?;
    match game.game.outcome() {
        Some(outcome) => finish(cx, &mut game, outcome.into(), !mover)?,
        None => {
            let ping = Some(game.to_move()).filter(|&next| next != cx.me);
            outbox::post_board(cx.tx, &game, ping, cx.now)?;
        }
    }
    Ok(receipt(cx, &game, mv))
}

/// Records the result, and tells the player who did not bring it about.
pub fn finish(cx: &Context<'_>, game: &mut Match, ending: Ending, to_tell: Colour) -> Answer<()> {
    game.ending = Some(ending);
    cx.tx.end_game(game.id, ending, cx.now)?;
    for colour in Colour::ALL {
        let record = Record::of_game(ending.winner(), colour);
        (cx.tx).add_to_record(game.server, game.players[colour].id, record)?;
    }
    outbox::post_board(cx.tx, game, Some(game.players[to_tell].id), cx.now)?;
    Ok(outbox::refresh_challenge(cx.tx, game, cx.now)?)
}

pub fn refusal(cx: &Context<'_>, game: &Match, misfit: Misfit) -> Stop {
    let text = cx.words.misfit(&game.game, misfit);
    (Message::from(text).with_buttons([move_button(cx.words, game)])).into()
}

/// The mover's own answer: one line, since the public post says the rest.
fn receipt(cx: &Context<'_>, game: &Match, mv: Move) -> Message {
    let words = cx.words;
    let played = words.played(game.game.board(), mv);
    let mut line = if game.channel == cx.request.place.channel {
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
    if moves_again {
        line = format!("{line} {}", say!(words, "you-move-again"));
    } else if game.ending.and_then(Ending::winner).is_some() {
        line = format!("{line} {}", say!(words, "you-win"));
    }
    Message::from(line).with_buttons(moves_again.then(|| move_button(words, game)))
}
