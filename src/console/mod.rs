//! The local table: two people at one terminal, with the same app behind it as in Discord.

pub mod input;
pub mod screen;

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;

use crate::app::command::{Command, GAME, Value};
use crate::app::outbox::{Errand, Receipt};
use crate::app::wording::{Words, say};
use crate::app::{
    Action, App, Button, ChannelKind, Control, Invitee, Message, Place, Reply, Request, Server,
    Source,
};
use crate::model::{ChannelId, GameId, MessageId, Player, ServerId, Timestamp, UserId};
use crate::rules::{Board, Colour};
use input::Input;

const SEATS: [UserId; 2] = [UserId(1), UserId(2)];

pub struct Table<W> {
    app: App,
    words: Words,
    out: W,
    picture_path: PathBuf,
    /// The game on the table, which commands are about unless they name another.
    game: Option<GameId>,
    /// What the last message offered, by number.
    choices: Vec<Button>,
}

impl<W: Write> Table<W> {
    pub fn new(app: App, words: Words, picture_path: PathBuf, out: W) -> Self {
        Self {
            app,
            words,
            out,
            picture_path,
            game: None,
            choices: Vec::new(),
        }
    }

    /// Plays until the input ends. `board` is the one that the players asked for, if any.
    pub fn run(mut self, board: Option<&Board>) -> Result<()> {
        self.tell(say!(self.words, "table-welcome"))?;
        self.open(board)?;
        let stdin = io::stdin().lock();
        let is_live = stdin.is_terminal();
        let mut lines = stdin.split(b'\n');
        loop {
            if is_live {
                write!(self.out, "> ")?;
                self.out.flush()?;
            }
            let Some(line) = lines.next() else {
                return Ok(());
            };
            if !self.obey(&String::from_utf8_lossy(&line?))? {
                return Ok(());
            }
        }
    }

    /// Resumes the game that was last on the table, or starts one.
    fn open(&mut self, board: Option<&Board>) -> Result<()> {
        self.deliver()?;
        let running = self.app.running_games_of(SEATS[0])?.into_iter();
        let Some(game) = running.max_by_key(|game| game.last_post.map(|post| post.message)) else {
            let challenge = Command::Challenge {
                opponent: Some(Invitee::Member(self.player(SEATS[1]))),
                colour: Some(Colour::Red),
            };
            return self.ask(SEATS[0], Action::Command(challenge));
        };
        self.game = Some(game.id);
        self.ask(
            game.to_move(),
            Action::Press(Control::Board(game.id), Source::Private),
        )?;
        if board.is_some_and(|board| board != game.game.board()) {
            self.tell(say!(self.words, "table-other-board"))?;
        }
        Ok(())
    }

    /// Whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        let other_seat = |_: &str| Some(Invitee::Member(self.player(SEATS[1])));
        match input::read(line, &self.choices, self.words, other_seat) {
            Input::Nothing => {}
            Input::Quit => return Ok(false),
            Input::Mistake(text) => self.tell(text)?,
            Input::Press(control) => {
                if let Control::Board(id) = control {
                    self.game = Some(id);
                }
                let seat = self.seat_to_move();
                self.ask(seat, Action::Press(control, Source::Private))?;
            }
            Input::Command(spec, mut values) => {
                match values.text(GAME) {
                    Some(named) => self.turn_to(&named),
                    None => (self.game.iter())
                        .for_each(|id| values.set(GAME, Value::Text(id.to_string()))),
                }
                let command = spec.build(&values);
                let seat = match command {
                    Command::Challenge { .. } => SEATS[0],
                    _ => self.seat_to_move(),
                };
                self.ask(seat, Action::Command(command))?;
            }
        }
        Ok(true)
    }

    fn turn_to(&mut self, named: &str) {
        let id = named.trim_start_matches('#').parse().ok();
        self.game = id.filter(|&id| self.app.game(id).is_ok()).or(self.game);
    }

    /// Whoever is to move has the keyboard.
    fn seat_to_move(&mut self) -> UserId {
        let game = self.game.and_then(|id| self.app.game(id).ok());
        game.map_or(SEATS[0], |game| game.to_move())
    }

    fn ask(&mut self, seat: UserId, action: Action) -> Result<()> {
        let language = self.words.0;
        let request = Request {
            user: self.player(seat),
            language,
            place: Place {
                server: Some(Server {
                    id: ServerId(1),
                    language,
                }),
                channel: ChannelId(1),
                kind: ChannelKind::Threadless,
                missing: Vec::new(),
            },
            action,
        };
        match self.app.handle(&request, now()) {
            // Both players are here, so a challenge is as good as accepted.
            Reply::Offer(challenge, _) => {
                let other = SEATS[usize::from(seat == SEATS[0])];
                let post = Source::Public(MessageId(challenge.0));
                self.ask(other, Action::Press(Control::Accept(challenge), post))
            }
            Reply::Update(_) if matches!(request.action, Action::Press(Control::Accept(_), _)) => {
                self.deliver()
            }
            Reply::Private(message) | Reply::Update(message) => {
                self.show(&message)?;
                self.deliver()
            }
            Reply::Suggestions(_) => Ok(()),
        }
    }

    /// Prints the outbox. What has scrolled by cannot be edited.
    fn deliver(&mut self) -> Result<()> {
        while let Some(delivery) = self.app.due(now(), &[], 1)?.pop() {
            let receipt = match &delivery.errand {
                Errand::Post { message, .. } => {
                    self.game = Some(delivery.queued.game);
                    self.show(message)?;
                    Receipt::Posted(MessageId(delivery.queued.id.0))
                }
                _ => Receipt::Edited,
            };
            self.app.settle(&delivery.queued, receipt, now())?;
        }
        Ok(())
    }

    fn show(&mut self, message: &Message) -> io::Result<()> {
        let mut note = None;
        if let Some(picture) = &message.picture {
            writeln!(self.out, "\n{}", screen::board(&picture.scene))?;
            let path = self.picture_path.display().to_string();
            note = Some(
                match std::fs::write(&self.picture_path, picture.scene.to_png()) {
                    Ok(()) => say!(self.words, "table-picture", path = path),
                    Err(why) => say!(
                        self.words,
                        "table-picture-failed",
                        path = path,
                        reason = why.to_string()
                    ),
                },
            );
        }
        self.tell(message.text.clone())?;
        if let Some(note) = note {
            writeln!(self.out, "{}", screen::faint(&note))?;
        }
        self.choices = message
            .rows
            .iter()
            .flat_map(|row| row.buttons().to_vec())
            .collect();
        write!(self.out, "{}", screen::choices(&self.choices))
    }

    fn tell(&mut self, markdown: String) -> io::Result<()> {
        let text = screen::text(&markdown, |seat| self.player(seat).name().to_owned());
        writeln!(self.out, "{text}")
    }

    fn player(&self, seat: UserId) -> Player {
        Player::new(seat, &say!(self.words, "table-player", number = seat.0))
    }
}

fn now() -> Timestamp {
    SystemTime::now().into()
}
