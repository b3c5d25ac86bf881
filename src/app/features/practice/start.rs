//! Starting a practice game.

use super::board::{show, take_in_hand};
use crate::app::interaction::{Context, HandlerResult, board_option};
use crate::app::lifecycle::{self, fair_play};
use crate::app::protocol::command::Proposal;
use crate::app::protocol::{FrontEnd, Message};
use crate::app::wording::say;
use crate::engine::{Level, blunders};
use crate::model::{
    BoardChoice, ChannelId, Ending, GameTerms, Help, Origin, PracticeGame, ServerId, Side, Stakes,
    TimeControl, Venue,
};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Colour, Move};
use crate::store::NewGame;

/// What the player has asked for. Whatever is `None` is left to the bot.
struct Wish<'a> {
    level: Level,
    colour: Option<Colour>,
    board: Option<(BoardChoice, Board)>,
    opening: Option<&'a [Move]>,
}

pub fn against(cx: &Context<'_>, level: Level) -> HandlerResult {
    start(
        cx,
        Wish {
            level,
            colour: None,
            board: None,
            opening: None,
        },
    )
}

/// `/samurai challenge` has named the bot. A clock and a rating do not apply, as the game then says.
pub fn as_proposed(cx: &Context<'_>, proposal: &Proposal) -> HandlerResult {
    let choice = proposal
        .board
        .as_deref()
        .map(|text| board_option::read(cx, text));
    start(
        cx,
        Wish {
            level: proposal.level.unwrap_or(Level::FIRST),
            colour: proposal.colour,
            board: choice.transpose()?.and_then(|choice| laid_out(cx, choice)),
            opening: None,
        },
    )
}

/// A new game that begins where a lost one could still have been saved.
pub(super) fn from_the_losing_move(cx: &Context<'_>, lost: &PracticeGame) -> HandlerResult {
    let game = &lost.game;
    let has_lost = game.ending
        == Some(Ending::IkiZumari {
            winner: !lost.colour,
        });
    let played = has_lost.then(|| blunders::last_chance(&game.state, lost.colour));
    let played = played
        .flatten()
        .ok_or_else(|| say!(cx.words, "unknown-request"))?;
    start(
        cx,
        Wish {
            level: lost.level,
            colour: Some(lost.colour),
            board: Some((game.terms.board, game.state.board().clone())),
            opening: Some(&game.state.moves()[..played]),
        },
    )
}

fn start(cx: &Context<'_>, wish: Wish<'_>) -> HandlerResult {
    let words = cx.words;
    let unfinished = cx.tx.unfinished_practice_of(cx.me)?;
    // A double click must not start two games.
    if let Some(latest) = unfinished.first()
        && let Some(mut latest) = cx.tx.practice_game(latest.id)?
        && wish.is_met_by(&latest)
    {
        take_in_hand(cx, &latest)?;
        return show(cx, &mut latest);
    }
    if unfinished.len() >= PracticeGame::MOST_UNFINISHED {
        let refusal = say!(
            words,
            "practice-too-many",
            most = PracticeGame::MOST_UNFINISHED
        );
        return Err(Message::from(refusal)
            .with_buttons([words.practise_button()])
            .into());
    }
    let (choice, board) = wish.board.map_or_else(|| usual_board(cx), Ok)?;
    if let Some(rated) = fair_play::rated_game_on(cx.work(), cx.me, &board)? {
        return Err(say!(words, "fair-play-board", game = rated.0).into());
    }
    let mut sides = ByColour::from([Side::Computer(cx.request.bot.id, wish.level); 2]);
    sides[wish.colour.map_or_else(|| usual_colour(cx), Ok)?] = Side::Person(cx.me);
    let new = NewGame {
        server: ServerId::NONE,
        origin: Origin::Practice,
        sides,
        terms: GameTerms {
            stakes: Stakes::Casual,
            language: words.language,
            board: choice,
        },
        clock: TimeControl::None,
        board,
        venue: Venue::in_channel(ChannelId::NONE),
    };
    cx.remember_me()?;
    cx.tx.save_player(&cx.request.bot)?;
    let mut practice = lifecycle::practice::start(cx.work(), &new, wish.opening)?;
    take_in_hand(cx, &practice)?;
    show(cx, &mut practice)
}

impl Wish<'_> {
    /// Whether `practice` is such a game, and the player has yet to move in it.
    fn is_met_by(&self, practice: &PracticeGame) -> bool {
        let state = &practice.game.state;
        let is_at_its_start = match self.opening {
            Some(opening) => state.moves() == opening,
            None => practice.help != Help::Given && practice.before_my_last_turn().is_none(),
        };
        is_at_its_start
            && practice.level == self.level
            && self.colour.is_none_or(|colour| colour == practice.colour)
            && self
                .board
                .as_ref()
                .is_none_or(|(_, board)| board == state.board())
    }
}

/// A fresh board is not laid out until it is drawn.
fn laid_out(cx: &Context<'_>, choice: BoardChoice) -> Option<(BoardChoice, Board)> {
    Some((choice, board_option::board(cx, choice)?))
}

fn usual_board(cx: &Context<'_>) -> HandlerResult<(BoardChoice, Board)> {
    let choice = match cx.work().front_end {
        // A script must know its board, and somebody at the terminal may have named one.
        FrontEnd::Pipe => Some(BoardChoice::Standard),
        FrontEnd::Terminal if cx.resources.hosts_board.is_some() => Some(BoardChoice::Standard),
        FrontEnd::Terminal | FrontEnd::Discord => {
            lifecycle::practice::draw_a_board(cx.work(), cx.me)?.map(BoardChoice::Numbered)
        }
    };
    let board = choice.and_then(|choice| laid_out(cx, choice));
    Ok(board.ok_or_else(|| say!(cx.words, "practice-no-board"))?)
}

/// The colours take turns, beginning with Red, which a script always has.
fn usual_colour(cx: &Context<'_>) -> HandlerResult<Colour> {
    let last = cx.tx.last_practice_colour(cx.me)?;
    let last = last.filter(|_| cx.work().front_end != FrontEnd::Pipe);
    Ok(last.map_or(Colour::Red, |last| !last))
}
