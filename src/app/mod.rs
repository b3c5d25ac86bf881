//! What each command does and says: a [`Request`] in, one transaction, a [`Reply`] out.

mod board;
mod challenge;
pub mod command;
mod context;
mod control;
mod finder;
mod games;
mod help;
mod leaderboard;
pub mod outbox;
mod paging;
mod picker;
mod reply;
mod request;
mod resign;
mod suggest;
mod turn;
pub mod wording;

use fastrand::Rng;

use crate::model::{ChallengeId, GameId, Match, MessageId, Timestamp, UserId};
use crate::rules::Board;
use crate::store::{Store, StoreError};
use command::Command;
use context::{Answer, Context, Stop};
pub use control::Control;
use finder::Intent;
pub use reply::{Button, Emphasis, Message, Picture, Reply, Row};
pub use request::{Action, ChannelKind, Invitee, Permission, Place, Request, Server, Source};
use wording::{Words, say};

pub struct App {
    store: Store,
    /// The board of new games.
    board: Board,
    rng: Rng,
}

impl App {
    pub fn new(store: Store, board: Board, rng: Rng) -> Self {
        Self { store, board, rng }
    }

    /// Carries out `request`. A refusal or a fault changes nothing.
    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Reply {
        let rng = self.rng.fork();
        let answer = self.store.transact(|tx| {
            let cx = Context::new(tx, request, now, &self.board, rng);
            cx.refresh_names()?;
            dispatch(&cx)
        });
        match answer {
            Ok(reply) => reply,
            Err(Stop::Refusal(message)) => refusal(request, *message),
            Err(Stop::Fault(error)) => {
                tracing::error!(%error, "a request failed in the database");
                apology(request)
            }
        }
    }

    pub fn game(&mut self, id: GameId) -> Result<Match, StoreError> {
        self.store.transact(|tx| tx.known_game(id))
    }

    pub fn running_games_of(&mut self, user: UserId) -> Result<Vec<Match>, StoreError> {
        self.store.transact(|tx| tx.running_games_of(user, None))
    }

    /// Notes which message a [`Reply::Offer`] became, so that it can be edited later.
    pub fn offer_posted(&mut self, id: ChallengeId, message: MessageId) -> Result<(), StoreError> {
        (self.store).transact(|tx| tx.set_challenge_message(id, message))
    }
}

/// The reply to a request that failed through no fault of its sender.
pub fn apology(request: &Request) -> Reply {
    refusal(request, say!(Words(request.language), "fault").into())
}

fn refusal(request: &Request, message: Message) -> Reply {
    match request.action {
        Action::Suggest(_) => Reply::Suggestions(Vec::new()),
        _ => Reply::Private(message),
    }
}

fn dispatch(cx: &Context<'_>) -> Answer<Reply> {
    match &cx.request.action {
        Action::Command(command) => run(cx, command),
        Action::Press(control, source) => press(cx, control, *source),
        Action::Suggest(typing) => suggest::suggest(cx, typing).map(Reply::Suggestions),
        Action::Unknown => Err(say!(cx.words, "unknown-request").into()),
    }
}

fn run(cx: &Context<'_>, command: &Command) -> Answer<Reply> {
    let find = |game: &Option<String>, intent| finder::find(cx, game.as_deref(), intent);
    Ok(Reply::Private(match command {
        Command::Challenge { opponent, colour } => {
            return challenge::issue(cx, opponent.as_ref(), *colour);
        }
        Command::Move { announcement, game } => {
            let heard = turn::read(cx, announcement)?;
            turn::announce(cx, find(game, Intent::Move(Some(&heard)))?, &heard)?
        }
        Command::Board { game, as_text } => board::show(
            cx,
            &find(game, Intent::Board { as_text: *as_text })?,
            *as_text,
        ),
        Command::Resign { game } => resign::ask(cx, &find(game, Intent::Resign)?)?,
        Command::Games => games::list(cx, 0)?,
        Command::Leaderboard => leaderboard::show(cx, 0)?,
        Command::Rules => help::rules(cx.words),
        Command::Help => help::commands(cx.words),
    }))
}

fn press(cx: &Context<'_>, control: &Control, source: Source) -> Answer<Reply> {
    let message = match *control {
        Control::Accept(id) => return challenge::accept(cx, id, source),
        Control::Decline(id) => return challenge::decline(cx, id, source),
        Control::Withdraw(id) => return challenge::withdraw(cx, id, source),
        Control::Rematch(id) => return challenge::rematch(cx, &cx.visible_game(id)?),
        Control::Moves(turn) => picker::start(cx, &cx.my_turn(turn)?),
        Control::MovesFrom(turn, square) => picker::destinations(cx, &cx.my_turn(turn)?, square)?,
        Control::Preview(turn, mv) => picker::preview(cx, &cx.my_turn(turn)?, mv)?,
        Control::Play(turn, mv) => turn::play(cx, cx.my_turn(turn)?, mv)?,
        Control::Announce(turn, ref heard) => turn::announce(cx, cx.my_turn(turn)?, heard)?,
        Control::Board(id) => board::show(cx, &cx.visible_game(id)?, false),
        Control::BoardText(id) => board::show(cx, &cx.visible_game(id)?, true),
        Control::AskResign(id) => resign::ask(cx, &cx.visible_game(id)?)?,
        Control::Resign(turn) => resign::confirm(cx, turn)?,
        Control::Games(page) => games::list(cx, page)?,
        Control::Leaderboard(page) => leaderboard::show(cx, page)?,
        Control::Cancel => say!(cx.words, "cancelled").into(),
    };
    Ok(match source {
        Source::Private => Reply::Update(message),
        Source::Public(_) => Reply::Private(message),
    })
}
