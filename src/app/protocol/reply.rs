//! What the bot says, before a front end puts it into its own form.

use std::time::Duration;

use super::button::Button;
use super::task::Task;
use super::thought::Thought;
use crate::model::{AccessQuery, ChallengeId, UserId};
use crate::render::{Chart, ChoicesChart, Crosstable, Gallery, Leaderboard, Scene, animate};

/// The most that Discord shows in a menu or a list of suggestions.
pub const MENU_ENTRIES: usize = 25;
const LONGEST_TEXT: usize = 2000;
pub const ROWS: usize = 5;
pub const BUTTONS_A_ROW: usize = 5;
/// One row is kept for buttons.
pub const MOST_ENTRIES: usize = (ROWS - 1) * MENU_ENTRIES;

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that only the asker sees.
    Private(Message),
    /// A challenge's post, for the whole channel. Tell the app where it lands.
    Challenge(ChallengeId, Message),
    /// A new message for the whole channel.
    Public(Message),
    /// Replaces the message whose control was pressed.
    Update(Message),
    Suggestions(Vec<Suggestion>),
    /// A new private message: a placeholder at once, and then what the task makes.
    Later(Task),
}

impl Reply {
    pub fn is_one_of_a_rush(&self) -> bool {
        matches!(self, Self::Private(message) | Self::Update(message) if message.is_one_of_a_rush)
    }

    /// What the computer must think about before the reply is final.
    pub fn thought(&self) -> Option<&Thought> {
        match self {
            Self::Private(message) | Self::Update(message) => message.thought.as_deref(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Front ends show [`Self::markdown`], which settles how the people in it are written.
    pub text: String,
    pub picture: Option<Picture>,
    pub files: Vec<File>,
    pub rows: Vec<Row>,
    /// The people to notify. The text must mention each of them.
    pub pings: Vec<UserId>,
    /// Whether its pings only bring people into the thread, and alert nobody.
    pub is_silent: bool,
    /// Whether hundreds may ask for one like it at once. Their pictures could fill a slow uplink, so
    /// each request is acknowledged before its picture is drawn.
    pub is_one_of_a_rush: bool,
    /// It is set if the message shows a practice game that waits for the computer.
    pub thought: Option<Box<Thought>>,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub drawing: Drawing,
    pub alt: String,
}

/// Something to save or pass on.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub enum Drawing {
    Board(Box<Scene>),
    Chart(Chart),
    Choices(ChoicesChart),
    Leaderboard(Leaderboard),
    Crosstable(Crosstable),
    Gallery(Gallery),
    /// Each scene is shown for its time.
    Animation(Vec<(Scene, Duration)>),
}

impl Drawing {
    /// That of the file which [`Self::encode`] makes.
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Animation(_) => "gif",
            _ => "png",
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Board(scene) => scene.to_png(),
            Self::Chart(chart) => chart.to_png(),
            Self::Choices(chart) => chart.to_png(),
            Self::Leaderboard(leaderboard) => leaderboard.to_png(),
            Self::Crosstable(crosstable) => crosstable.to_png(),
            Self::Gallery(gallery) => gallery.to_png(),
            Self::Animation(frames) => animate(frames.iter().cloned()),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu {
        prompt: String,
        entries: Vec<Button>,
    },
}

impl Row {
    pub fn buttons(&self) -> &[Button] {
        let (Self::Buttons(buttons)
        | Self::Menu {
            entries: buttons, ..
        }) = self;
        buttons
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Message {
    pub fn from_lines(lines: impl IntoIterator<Item = String>) -> Self {
        Vec::from_iter(lines).join("\n").into()
    }

    /// The text in Discord's markdown. A client may show any mention but a ping as
    /// "@unknown-user", so only those who are pinged are mentioned, and the rest are named.
    pub fn markdown(&self) -> String {
        let mut markdown = String::new();
        let mut rest = self.text.as_str();
        while let Some((before, after)) = rest.split_once("<@")
            && let Some((id, after)) = after.split_once('|')
            && let Some((name, after)) = after.split_once('>')
        {
            markdown.push_str(before);
            if id.parse().is_ok_and(|user| self.pings.contains(&user)) {
                markdown.push_str(&format!("<@{id}>"));
            } else {
                markdown.push_str(name);
            }
            rest = after;
        }
        markdown + rest
    }

    /// Whether Discord takes a text of this length.
    pub fn fits(&self) -> bool {
        self.markdown().encode_utf16().count() <= LONGEST_TEXT
    }

    /// Puts a line of news before the text.
    pub fn headed(mut self, news: impl Into<Option<String>>) -> Self {
        if let Some(news) = news.into() {
            self.text = format!("{news}\n{}", self.text);
        }
        self
    }

    /// Puts lines after the text.
    pub fn followed_by(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        for line in lines {
            self.text = format!("{}\n{line}", self.text);
        }
        self
    }

    pub fn with_picture(mut self, picture: impl Into<Picture>) -> Self {
        self.picture = Some(picture.into());
        self
    }

    pub fn pinging(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings = users.into_iter().collect();
        self
    }

    /// Adds as many rows as it takes. Where there is no room for all, the last buttons are left out.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons = Vec::from_iter(buttons);
        let rows = buttons
            .chunks(BUTTONS_A_ROW)
            .map(|row| Row::Buttons(row.to_vec()));
        self.rows
            .extend(rows.take(ROWS.saturating_sub(self.rows.len())));
        self
    }

    pub fn with_rows(mut self, rows: Vec<Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// Turns the board over in each control that goes on showing it.
    pub fn flip_controls(&mut self) {
        for row in &mut self.rows {
            let (Row::Buttons(buttons)
            | Row::Menu {
                entries: buttons, ..
            }) = row;
            for button in buttons
                .iter_mut()
                .filter(|button| button.control.keeps_the_view())
            {
                button.is_flipped = !button.is_flipped;
            }
        }
    }

    /// Adds as many menus as it takes to hold up to [`MOST_ENTRIES`] entries.
    pub fn with_menu(mut self, prompt: &str, entries: impl IntoIterator<Item = Button>) -> Self {
        let entries: Vec<Button> = entries.into_iter().take(MOST_ENTRIES).collect();
        let menus = entries.len().div_ceil(MENU_ENTRIES);
        for (number, entries) in (1..).zip(entries.chunks(MENU_ENTRIES)) {
            let prompt = match menus {
                1 => prompt.to_owned(),
                _ => format!("{prompt} ({number}/{menus})"),
            };
            let entries = entries.to_vec();
            self.rows.push(Row::Menu { prompt, entries });
        }
        self
    }
}

/// A request has its reply, or else has changed nothing and must come again with this looked up.
pub type Handled = Result<Reply, AccessQuery>;
