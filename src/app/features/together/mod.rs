//! The server against the computer: one game, in which the members vote on each move.

mod ballot;
pub mod following;
mod lesson;
pub mod notices;
mod posts;
mod tally;

use crate::app::interaction::{Context, HandlerResult, picker, place};
use crate::app::lifecycle::{practice, votes};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{game_link, say};
use crate::model::{GameId, StoredGame};
pub use ballot::Ballot;

/// Leads to the server's game, which it starts if none is running.
pub fn open(cx: &Context<'_>) -> HandlerResult {
    let (words, work) = (cx.words, cx.work());
    let server = cx.server()?;
    cx.check_not_banned(server.id)?;
    if !work.server_settings(server.id)?.plays_together {
        return Err(say!(words, "together-off").into());
    }
    if let Some(id) = cx.tx.running_vote_game(server.id)? {
        let game = cx.tx.known_game(id)?;
        if !cx.tx.is_read_only {
            votes::check_the_post(work, &game)?;
        }
        let news = say!(words, "together-running", game = game_link(words, &game));
        return Ok(show(cx, game)?.headed(news));
    }
    let club = cx.tx.club_even_if_gone(server.id)?;
    let club = club.ok_or_else(|| say!(words, "together-needs-club"))?;
    place::check_open(cx, club.channel)?;
    cx.check_installation()?;
    let board = practice::draw_a_board(work, cx.me)?;
    let board = board.ok_or_else(|| say!(words, "unknown-request"))?;
    let game = votes::start(work, &club, &cx.request.bot, board)?;
    Ok(show(cx, game)?.headed(say!(words, "together-begun")))
}

/// Does what `control` means in the server's game. There is no message if it is about no such game.
pub fn press(cx: &Context<'_>, control: &Control) -> Option<HandlerResult> {
    let (id, revision) = control.game()?;
    let game = find(cx, id).transpose()?;
    Some(game.and_then(|game| act(cx, game, control, revision)))
}

fn find(cx: &Context<'_>, id: GameId) -> HandlerResult<Option<StoredGame>> {
    let is_by_vote = cx.tx.is_by_vote(id)?;
    is_by_vote.then(|| cx.visible_game(id)).transpose()
}

fn act(
    cx: &Context<'_>,
    game: StoredGame,
    control: &Control,
    revision: Option<u32>,
) -> HandlerResult {
    let words = cx.words;
    if revision.is_some_and(|revision| revision != game.revision) {
        return Ok(show(cx, game)?.headed(say!(words, "old-button")));
    }
    let ballot = || Ballot::of(cx, game.clone());
    let offering_the_lesson = |message| lesson::offer(cx, message);
    match *control {
        Control::Board(_) | Control::More(_) => show(cx, game),
        Control::BoardText(_) => {
            let text = words.board_as_text(&game);
            let mut message = overview(cx, &game).followed_by(text);
            message.picture = None;
            Ok(message)
        }
        Control::Moves(_) => offering_the_lesson(picker::start(cx, &mut ballot()?)?),
        Control::MovesFrom(_, square) => picker::destinations(cx, &ballot()?, square),
        Control::Preview(_, mv) | Control::PreviewApart(_, mv) => {
            offering_the_lesson(picker::preview(cx, &ballot()?, mv)?)
        }
        Control::Play(_, mv) => picker::play(cx, &mut ballot()?, mv),
        Control::PlayAnyway(_, mv) => picker::play(cx, &mut ballot()?.without_the_coach(), mv),
        Control::Announce(_, ref typed) => picker::announce(cx, &mut ballot()?, typed),
        Control::WithdrawVote(_) => {
            let mut game = game;
            votes::withdraw(cx.work(), &mut game, cx.me)?;
            Ok(show(cx, game)?.headed(say!(words, "vote-withdrawn")))
        }
        _ => Err(say!(words, "together-votes-only").into()),
    }
}

/// The tally for somebody who has voted, and the moves for somebody who can.
fn show(cx: &Context<'_>, game: StoredGame) -> HandlerResult {
    ballot::take_in_hand(cx, &game)?;
    if let Some(mine) = cx.tx.vote_of(game.current_revision(), cx.me)? {
        return tally::show(cx, &game, mine);
    }
    if !game.is_running() || game.waits_for_the_computer() || game.voting.is_off {
        return Ok(overview(cx, &game));
    }
    lesson::offer(cx, picker::start(cx, &mut Ballot::to_look_at(cx, game))?)
}

/// The game, with nothing to vote on.
fn overview(cx: &Context<'_>, game: &StoredGame) -> Message {
    let words = cx.words;
    let buttons = match game.is_running() {
        true => vec![Button::new(say!(words, "button-go-on"), Control::Board(game.id)).primary()],
        false => [
            vec![words.together_button().primary()],
            words.hindsight_buttons(game),
        ]
        .concat(),
    };
    Message::from(words.title(game))
        .followed_by(words.situation(game, Some(cx.now)))
        .with_picture(words.sketch_of_game(game, cx.bottom_of(game)))
        .with_buttons(buttons)
}
