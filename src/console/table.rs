//! Hands what is typed to the app, as whoever has the keyboard, and shows what comes of it.

use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::choices::{self, Origin};
use super::completion::Completion;
use super::input::{self, Input};
use super::keyboard::{Keyboard, LONGEST_LINE, Typed};
use super::local_app::{Answer, LocalApp, PLAYERS};
use super::opening::{self, Start};
use super::screen::Screen;
use crate::app::protocol::command::Command;
use crate::app::protocol::options::{
    ANNOUNCEMENT, CLOCK, GAME, Invitee, LESSON, PUZZLE, RATED, Value, Values,
};
use crate::app::protocol::specs::{Audience, Spec};
use crate::app::protocol::{
    Action, Button, Control, Drawing, FrontEnd, Message, MoveTargetId, Source,
};
use crate::app::wording::{Words, say, small};
use crate::app::{self, App};
use crate::engine::Level;
use crate::model::{Coach, GameId, Language, StoredGame, UserId};
use crate::rules::{Announcement, Board, Colour, Position};

pub struct LocalTable {
    app: LocalApp,
    words: Words,
    screen: Screen,
    keyboard: Keyboard,
    /// The one that the players asked for, if any.
    board: Option<Board>,
    /// The computer's, if new games are against it.
    level: Option<Level>,
    /// What typed moves are for, unless it is the game: the puzzle or the lesson.
    study: Option<&'static str>,
    /// Where the puzzle or the lesson stands.
    study_position: Option<(Board, Position)>,
    /// The game on the table, which commands are about unless they name another.
    game: Option<GameId>,
    /// What the first screen offers, until something else takes its place.
    starts: Vec<(Start, String)>,
    /// What the last message offered, by number.
    choices: Vec<Button>,
    /// Whom those choices are for.
    chooser: UserId,
}

impl LocalTable {
    pub fn new(app: App, language: Language, picture_path: PathBuf, as_text: bool) -> Result<Self> {
        let keyboard = Keyboard::new()?;
        let front_end = keyboard.front_end();
        let words = Words {
            language,
            front_end,
        };
        Ok(Self {
            app: LocalApp::new(app, words)?,
            words,
            screen: Screen::new(words, picture_path, as_text),
            keyboard,
            board: None,
            level: None,
            study: None,
            study_position: None,
            game: None,
            starts: Vec::new(),
            choices: Vec::new(),
            chooser: PLAYERS[0],
        })
    }

    pub fn say_how_to_connect(&mut self) -> io::Result<()> {
        self.tell(say!(self.words, "table-no-token") + "\n\n")
    }

    /// Plays until the input ends. `board` and `level` are what the players asked for, if anything.
    pub fn run(mut self, board: Option<Board>, level: Option<Level>) -> Result<()> {
        self.board = board;
        if level.is_some() || !self.has_a_person() {
            self.open(level, |_| true)?;
        }
        loop {
            let offers_nothing = self.choices.is_empty() && self.starts.is_empty();
            if self.has_a_person() && self.has_nothing_in_hand() && offers_nothing {
                self.offer_starts()?;
            }
            let completion = self.completion();
            let goes_on = match self.keyboard.read(completion)? {
                Typed::Line(line) => self.obey(&line)?,
                Typed::TooLong => {
                    self.tell(say!(self.words, "table-long-line", most = LONGEST_LINE))?;
                    true
                }
                Typed::End => false,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    fn has_a_person(&self) -> bool {
        self.words.front_end == FrontEnd::Terminal
    }

    fn has_nothing_in_hand(&self) -> bool {
        self.game.is_none() && self.study.is_none()
    }

    fn completion(&mut self) -> Completion {
        let game = self.game.and_then(|id| self.app.game(id));
        let in_the_game = game
            .filter(StoredGame::is_running)
            .map(|game| (game.state.board().clone(), *game.state.position()));
        let position = match self.study {
            Some(_) => &self.study_position,
            None => &in_the_game,
        };
        Completion::new(self.words, position.as_ref(), &self.choices)
    }

    fn offer_starts(&mut self) -> Result<()> {
        let is_begun = |game: &StoredGame| !game.state.moves().is_empty();
        let latest = [
            self.app.latest_game(is_begun)?,
            self.app.latest_practice(is_begun)?,
        ];
        let unfinished = Vec::from_iter(latest.into_iter().flatten());
        self.choices.clear();
        self.starts = opening::offer(&mut self.screen, self.words, &unfinished)?;
        Ok(())
    }

    fn start(&mut self, start: Start) -> Result<()> {
        let is_unplayed = |game: &StoredGame| game.state.moves().is_empty();
        match start {
            Start::Lesson => self.ask(PLAYERS[0], Action::Command(Command::Learn)),
            Start::Computer => self.press(Control::Opponents),
            Start::ForTwo => self.open(None, is_unplayed),
            Start::Resume(id) => {
                let level = self.app.game(id).as_ref().and_then(level_of);
                self.open(level, |game| game.id == id)
            }
        }
    }

    /// Resumes the latest `wanted` game against the computer at `level`, or for two, or else starts one.
    fn open(&mut self, level: Option<Level>, wanted: impl Fn(&StoredGame) -> bool) -> Result<()> {
        self.level = level;
        self.tell(say!(self.words, "table-welcome"))?;
        self.deliver()?;
        let latest = match level {
            Some(_) => self
                .app
                .latest_practice(|game| level_of(game) == level && wanted(game))?,
            None => self.app.latest_game(wanted)?,
        };
        let Some(game) = latest else {
            let colour = level.is_none().then_some(Colour::Red);
            return self.ask(PLAYERS[0], self.app.challenge(colour, level, None));
        };
        self.game = Some(game.id);
        let player = self.app.player_for(&Command::Games, self.game);
        self.ask(
            player,
            Action::Press(Control::Board(game.id).into(), Source::Private),
        )?;
        if self
            .board
            .as_ref()
            .is_some_and(|board| board != game.state.board())
        {
            self.tell(say!(self.words, "table-other-board"))?;
        }
        Ok(())
    }

    /// Acts on one line of input, and tells whether to go on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        if let Some(start) = opening::chosen(line, &self.starts) {
            return self.start(start).map(|()| true);
        }
        let other_player =
            |_, _: &str| Some(Value::User(Invitee::Member(self.app.player(PLAYERS[1]))));
        match input::read(line, &self.choices, self.words, other_player) {
            Input::Nothing => {}
            Input::Quit => return Ok(false),
            Input::Menu => self.offer_starts()?,
            Input::Coach(coach) => self.set_coach(coach)?,
            Input::Hint => self.hint()?,
            Input::Review => match self.game {
                Some(id) => self.press(Control::Review(id, 0))?,
                None => self.tell(say!(self.words, "table-no-review"))?,
            },
            Input::Study(control) => self.press(control)?,
            Input::Mistake(text) => self.tell(text)?,
            Input::Press(press) => {
                self.choices.clear();
                self.study.take_if(|_| press.control == Control::PutDown);
                if let Control::Board(id) = press.control
                    && !press.is_flipped
                {
                    self.game = Some(id);
                    self.chooser = self.app.player_for(&Command::Games, self.game);
                }
                self.ask(self.chooser, Action::Press(press, Source::Private))?;
            }
            Input::Command(spec, values) => self.command(spec, values)?,
        }
        Ok(true)
    }

    fn command(&mut self, spec: &Spec, mut values: Values) -> Result<()> {
        let has_terms = values.text(CLOCK).is_some() || values.flag(RATED).is_some();
        if spec.audience != Audience::Everyone || has_terms {
            return Ok(self.tell(say!(self.words, "table-discord-only"))?);
        }
        // Somebody who types a move at the first screen knows the game, and wants one.
        let is_a_move = values
            .text(ANNOUNCEMENT)
            .is_some_and(|it| it.parse::<Announcement>().is_ok());
        if is_a_move && self.has_nothing_in_hand() && values.text(GAME).is_none() {
            self.open(None, |game| game.state.moves().is_empty())?;
        }
        let study = self.study.filter(|_| spec.name == "move");
        let meant = study
            .map(str::to_owned)
            .or(self.game.map(|id| id.to_string()));
        match (values.text(GAME), meant) {
            (Some(named), _) => self.turn_to(&named),
            (None, Some(meant)) => values.set(GAME, Value::Text(meant)),
            (None, None) => {}
        }
        match spec.build(&values) {
            Command::Challenge(proposal) => {
                let level = proposal.level.or(self.level);
                self.ask(
                    PLAYERS[0],
                    self.app.challenge(proposal.colour, level, proposal.board),
                )
            }
            command => {
                let user = self.app.player_for(&command, self.game);
                self.ask(user, Action::Command(command))
            }
        }
    }

    /// A hint that is on offer goes on from the last one.
    fn hint(&mut self) -> Result<()> {
        let mut on_offer = self.choices.iter().map(|choice| choice.control.clone());
        let on_offer =
            on_offer.find(|it| matches!(it, Control::Hint(_) | Control::PracticeHint(..)));
        let game = self.game.and_then(|id| self.app.game(id));
        let first = game
            .filter(|game| self.study.is_none() && game.is_practice() && game.is_running())
            .map(|game| Control::PracticeHint(game.current_revision(), 0));
        match on_offer.or(first) {
            Some(hint) => self.press(hint),
            None => Ok(self.tell(say!(self.words, "table-no-hint"))?),
        }
    }

    fn press(&mut self, control: Control) -> Result<()> {
        self.ask(PLAYERS[0], Action::Press(control.into(), Source::Private))
    }

    fn set_coach(&mut self, coach: Coach) -> Result<()> {
        if !self.has_a_person() {
            return Ok(self.tell(say!(self.words, "table-no-coach"))?);
        }
        self.app.set_coach(coach)?;
        Ok(self.tell(match coach {
            Coach::Off => say!(self.words, "table-coach-off"),
            Coach::On | Coach::Auto => say!(self.words, "table-coach-on"),
        })?)
    }

    fn turn_to(&mut self, named: &str) {
        let id = named.trim_start_matches('#').parse().ok();
        self.game = id.filter(|&id| self.app.game(id).is_some()).or(self.game);
    }

    fn ask(&mut self, user: UserId, action: Action) -> Result<()> {
        self.chooser = user;
        let mut answer = self.app.ask(user, action)?;
        while let Answer::Now(message) = &mut answer
            && let Some(thought) = message.thought.take()
        {
            if thought.question.is_slow() {
                self.tell(small(&say!(
                    self.words,
                    "table-thinking",
                    name = thought.question.level.name()
                )))?;
            }
            let turn = thought.question.clone().answer();
            answer = self.app.carry_out(&thought.answered_by(turn))?;
        }
        match answer {
            Answer::Nothing => {}
            Answer::Later(task) => {
                self.show(&app::tasks::placeholder(&task), Origin::Reply)?;
                let message = self.app.finish(&task);
                self.show(&message, Origin::Reply)?;
            }
            Answer::Now(message) => {
                let posts = self.app.take_posts()?;
                let brings_a_board = posts.iter().any(|(_, post)| post.picture.is_some());
                match (brings_a_board, self.has_a_person()) {
                    // The post tells of the same move, with the same board.
                    (true, true) => {}
                    (true, false) => {
                        self.tell(self.app.text_of(&message).lines().take(1).collect())?
                    }
                    (false, _) => self.show(&message, Origin::Reply)?,
                }
                self.show_posts(posts)?;
            }
        }
        self.deliver()
    }

    /// Prints what has happened.
    fn deliver(&mut self) -> Result<()> {
        let posts = self.app.take_posts()?;
        Ok(self.show_posts(posts)?)
    }

    fn show_posts(&mut self, posts: Vec<(Option<GameId>, Message)>) -> io::Result<()> {
        for (id, post) in posts {
            self.game = id;
            self.chooser = post.pings.first().copied().unwrap_or(self.chooser);
            self.show(&post, Origin::Post)?;
        }
        Ok(())
    }

    fn show(&mut self, message: &Message, origin: Origin) -> io::Result<()> {
        self.screen.show(message, &self.app.text_of(message))?;
        // After a slip or the help, the last board and its choices are still before a person's eyes.
        let is_an_aside =
            self.has_a_person() && origin == Origin::Reply && message.picture.is_none();
        if is_an_aside && message.rows.is_empty() {
            return Ok(());
        }
        let origin = match self.turn_to_practice_in(message) {
            true => Origin::Post,
            false => origin,
        };
        self.choices = choices::of(message, origin, self.words.front_end);
        if self.has_a_person() && choices::has_too_many_moves(message) {
            self.tell(small(&say!(self.words, "table-tab")))?;
        }
        let mut buttons = message.rows.iter().flat_map(|row| row.buttons()).peekable();
        if buttons.peek().is_some() && !is_an_aside {
            self.study = buttons.find_map(|button| match button.control.target_id()? {
                MoveTargetId::Puzzle(_) => Some(PUZZLE),
                MoveTargetId::Lesson(_) => Some(LESSON),
                MoveTargetId::Game(_) | MoveTargetId::Line(_) => None,
            });
        }
        if message.picture.is_some() || !self.choices.is_empty() {
            self.starts.clear();
        }
        self.note_study_position(message);
        self.screen
            .offer(self.choices.iter().map(|choice| &*choice.label))
    }

    /// A practice game has no posts, so its own message puts it on the table. Tells whether it has.
    fn turn_to_practice_in(&mut self, message: &Message) -> bool {
        let mut buttons = message.rows.iter().flat_map(|row| row.buttons());
        let shown = buttons.find_map(|button| match button.control {
            Control::Board(id) if button.is_flipped => Some(id),
            _ => None,
        });
        let level = shown.and_then(|id| level_of(&self.app.game(id)?));
        if level.is_some() {
            (self.game, self.level) = (shown, level);
        }
        level.is_some()
    }

    /// A preview, which has a way back, shows a position that has not come about.
    fn note_study_position(&mut self, message: &Message) {
        let is_a_preview = self
            .choices
            .iter()
            .any(|it| matches!(it.control, Control::Moves(_)));
        if let Some(Drawing::Board(scene)) = message.picture.as_ref().map(|it| &it.drawing)
            && !is_a_preview
        {
            self.study_position = Some((scene.board.clone(), scene.position));
        }
    }

    fn tell(&mut self, markdown: String) -> io::Result<()> {
        self.screen.tell(&markdown)
    }
}

fn level_of(game: &StoredGame) -> Option<Level> {
    game.computer().map(|(_, level)| level)
}
