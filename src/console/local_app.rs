//! The app as the table uses it: one server, one channel, two players and no clocks.

use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, ensure};

use super::markdown::replace_between;
use crate::app::protocol::command::{Command, Proposal};
use crate::app::protocol::options::{Invitee, LESSON, PUZZLE};
use crate::app::protocol::{
    Action, ChannelKind, Control, DeliveryAction, Installation, Lookups, Message, Place, Receipt,
    Reply, Request, Server, Source, Task,
};
use crate::app::wording::{Words, say};
use crate::app::{self, App};
use crate::engine::Level;
use crate::model::{
    ChannelId, Coach, GameId, MessageId, OfferKind, Player, Post, ServerId, StoredGame,
    TimeControl, UserId, WallTime,
};
use crate::rules::Colour;

const SERVER: ServerId = ServerId(1);
const CHANNEL: ChannelId = ChannelId(1);
const COMPUTER: UserId = UserId(3);
/// The first of them also plays the computer, the lesson and the puzzles.
pub const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

pub struct LocalApp {
    app: App,
    words: Words,
}

pub enum Answer {
    /// Whatever there is to say comes as a post.
    Nothing,
    Now(Message),
    Later(Task),
}

impl LocalApp {
    pub fn new(app: App, words: Words) -> Result<Self> {
        let mut app = app.behind(words.front_end);
        // The table would print the posts that are waiting for Discord, and count them as sent.
        ensure!(
            app.server_ids()?.iter().all(|&id| id == SERVER),
            "that database is the Discord bot's; give the table one of its own with --database"
        );
        Ok(Self { app, words })
    }

    pub fn game(&mut self, id: GameId) -> Option<StoredGame> {
        self.app.game(id).ok()
    }

    /// Of the unfinished practice games that are `wanted`, the one that was last on the table.
    pub fn latest_practice(
        &mut self,
        wanted: impl Fn(&StoredGame) -> bool,
    ) -> Result<Option<StoredGame>> {
        Ok(self
            .app
            .unfinished_practice_of(PLAYERS[0])?
            .into_iter()
            .find(wanted))
    }

    /// Of the running games for two that are `wanted`, the one that was last on the table.
    pub fn latest_game(
        &mut self,
        wanted: impl Fn(&StoredGame) -> bool,
    ) -> Result<Option<StoredGame>> {
        let running = self.app.running_games_of(PLAYERS[0])?.into_iter();
        Ok(running
            .filter(wanted)
            .max_by_key(|game| game.last_post.map(|(post, _)| post.message)))
    }

    /// Whoever is to move has the keyboard, but a takeback is for whoever has just moved.
    pub fn player_for(&mut self, command: &Command, game: Option<GameId>) -> UserId {
        let is_study = match command {
            Command::Puzzle { .. } | Command::Learn => true,
            Command::Move { game, .. } => matches!(game.as_deref(), Some(PUZZLE | LESSON)),
            _ => false,
        };
        let game = game.and_then(|id| self.game(id));
        let Some(game) = game.filter(|game| !game.is_practice() && !is_study) else {
            return PLAYERS[0];
        };
        let is_takeback = matches!(
            command,
            Command::Offer {
                kind: OfferKind::Takeback,
                ..
            }
        );
        let last = game.state.moves().last().filter(|_| is_takeback);
        let colour = last.and_then(|mv| game.state.position().occupant(mv.to));
        game.player(colour.unwrap_or(game.mover())).id
    }

    /// With no `level`, it is for the other player.
    pub fn challenge(
        &self,
        colour: Option<Colour>,
        level: Option<Level>,
        board: Option<String>,
    ) -> Action {
        let opponent = match level {
            Some(_) => Invitee::Computer,
            None => Invitee::Member(self.player(PLAYERS[1])),
        };
        Action::Command(Command::Challenge(Proposal {
            opponent: Some(opponent),
            level,
            board,
            colour,
            clock: Some(TimeControl::None.to_string()),
            rated: false,
        }))
    }

    pub fn ask(&mut self, user: UserId, action: Action) -> Result<Answer> {
        let request = self.request(user, action);
        self.carry_out(&request)
    }

    pub fn carry_out(&mut self, request: &Request) -> Result<Answer> {
        let user = request.user.id;
        let handled = self.app.handle(request, now());
        Ok(
            match handled.ok().context("the table has no Discord to ask")? {
                // Both players are here, so a challenge is as good as accepted.
                Reply::Challenge(challenge, _) => {
                    let other = PLAYERS[usize::from(user == PLAYERS[0])];
                    let post = Source::Public(MessageId(challenge.0));
                    self.ask(
                        other,
                        Action::Press(Control::Accept(challenge).into(), post),
                    )?
                }
                Reply::Update(_) if is_an_acceptance(&request.action) => Answer::Nothing,
                Reply::Private(message) | Reply::Public(message) | Reply::Update(message) => {
                    Answer::Now(message)
                }
                Reply::Later(task) => Answer::Later(task),
                Reply::Suggestions(_) => Answer::Nothing,
            },
        )
    }

    pub fn finish(&mut self, task: &Task) -> Message {
        self.app.finish_task(app::tasks::run(task))
    }

    /// The app answers with Discord's settings, of which the table has only this one.
    pub fn set_coach(&mut self, coach: Coach) -> Result<()> {
        let press = Action::Press(Control::SetCoach(coach).into(), Source::Private);
        let answer = self
            .app
            .try_to_handle(&self.request(PLAYERS[0], press), now());
        answer.map(drop).map_err(|fault| anyhow!("{fault}"))
    }

    /// Empties the outbox, and gives each post with its game. What has scrolled by cannot be edited.
    pub fn take_posts(&mut self) -> Result<Vec<(Option<GameId>, Message)>> {
        while self.app.do_batch(now()) {}
        let mut posts = Vec::new();
        while let Some(delivery) = self.app.due(now(), |_| true)? {
            let receipt = match delivery.action {
                DeliveryAction::Post { message, .. } => {
                    posts.push((delivery.queued.notice.game(), message));
                    Receipt::Posted(Post {
                        channel: CHANNEL,
                        message: MessageId(delivery.queued.id.0),
                    })
                }
                _ => Receipt::Done,
            };
            self.app.settle(&delivery.queued, &receipt, now())?;
        }
        Ok(posts)
    }

    fn request(&self, user: UserId, action: Action) -> Request {
        let language = self.words.language;
        Request {
            user: self.player(user),
            bot: self.player(COMPUTER),
            language,
            is_moderator: false,
            may_post: true,
            place: Place {
                server: Some(Server {
                    id: SERVER,
                    language: Some(language),
                }),
                channel: CHANNEL,
                kind: ChannelKind::Threadless,
                installation: Installation::WithBot,
                missing: Vec::new(),
            },
            action,
            lookups: Lookups::default(),
            computer_turn: None,
        }
    }

    /// Its markdown, with names in place of its mentions.
    pub fn text_of(&self, message: &Message) -> String {
        let name = |id: &str| {
            id.parse()
                .map(|user| self.player(user).name())
                .unwrap_or_default()
        };
        replace_between(&message.markdown(), "<@", ">", name)
    }

    pub fn player(&self, user: UserId) -> Player {
        let name = match user {
            COMPUTER => say!(self.words, "computer-name"),
            _ => say!(self.words, "table-player", number = user.0),
        };
        Player::new(user, &name)
    }
}

fn now() -> WallTime {
    SystemTime::now().into()
}

fn is_an_acceptance(action: &Action) -> bool {
    matches!(action, Action::Press(press, _) if matches!(press.control, Control::Accept(_)))
}
