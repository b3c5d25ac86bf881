//! Prints the app's messages, in the best way that standard output allows.

use std::io::{self, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use terminal_size::{Height, Width, terminal_size_of};
use textwrap::core::display_width;

use super::board;
use super::graphics::Graphics;
use super::markdown::{self, Format};
use super::squares::Palette;
use crate::app::protocol::{Drawing, Message};
use crate::app::wording::{Words, say, small, token};
use crate::render::ChoicesChart;
use crate::rules::Colour;

const USUAL_SIZE: (u16, u16) = (80, 24);
/// Longer lines are hard to read.
const MOST_COLUMNS: usize = 110;
/// A picture leaves this many rows for its message, and takes up to so many itself.
const ROWS_FOR_TEXT: u16 = 9;
const PICTURE_ROWS: (u16, u16) = (12, 30);

pub struct Screen {
    out: AutoStream<Stdout>,
    words: Words,
    is_a_terminal: bool,
    palette: Palette,
    graphics: Option<Graphics>,
    picture_path: PathBuf,
}

impl Screen {
    /// With `as_text`, boards are text even where they could be pictures.
    pub fn new(words: Words, picture_path: PathBuf, as_text: bool) -> Self {
        let is_a_terminal = io::stdout().is_terminal();
        let palette = match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => Palette::Plain,
            _ => Palette::Coloured,
        };
        let may_show_pictures = is_a_terminal && palette == Palette::Coloured && !as_text;
        Self {
            out: anstream::stdout(),
            words,
            is_a_terminal,
            palette,
            graphics: Graphics::of_this_terminal().filter(|_| may_show_pictures),
            picture_path,
        }
    }

    /// All of a message but its choices. `text` is its markdown, with names for its mentions.
    pub fn show(&mut self, message: &Message, text: &str) -> io::Result<()> {
        let drawing = message.picture.as_ref().map(|picture| &picture.drawing);
        if let Some(drawing) = drawing {
            self.draw(drawing)?;
        }
        match drawing {
            // Every line of a terminal is needed, if the board is to stay in view.
            Some(_) if self.is_a_terminal => self.tell(&text.replace("\n\n", "\n"))?,
            _ => self.tell(text)?,
        }
        if let Some(Drawing::Board(scene)) = drawing {
            self.save(
                &self.picture_path.clone(),
                &scene.to_png(),
                !self.is_a_terminal,
            )?;
        }
        for file in &message.files {
            self.save(
                &self.picture_path.with_file_name(&file.name),
                &file.bytes,
                true,
            )?;
        }
        Ok(())
    }

    pub fn tell(&mut self, markdown: &str) -> io::Result<()> {
        let format = self.format();
        let text = format.flatten(markdown);
        // A program that reads a pipe finds a sentence more easily on one line.
        if !self.is_a_terminal {
            return writeln!(self.out, "{text}");
        }
        let lines = markdown::wrapped(&text, format.columns);
        writeln!(self.out, "{}", lines.join("\n"))
    }

    /// Numbered, in as many columns as fit.
    pub fn offer<'a>(&mut self, labels: impl Iterator<Item = &'a str>) -> io::Result<()> {
        let format = Format {
            has_signs: self.is_a_terminal,
            ..self.format()
        };
        let entry = |(number, label): (usize, &str)| format!("[{number}] {}", format.label(label));
        let entries = Vec::from_iter((1..).zip(labels).map(entry));
        let widths = || entries.iter().map(|entry| 2 + display_width(entry));
        let fits_a_line = widths().sum::<usize>() <= format.columns;
        let widest = widths().max().unwrap_or(1);
        let (in_a_line, width) = match fits_a_line {
            true => (entries.len(), 0),
            false => ((format.columns + 2) / widest, widest),
        };
        for entries in entries.chunks(in_a_line.max(1)) {
            let padded = |entry: &String| {
                let padding = width.saturating_sub(display_width(entry)).max(2);
                format!("{entry}{}", " ".repeat(padding))
            };
            let line = String::from_iter(entries.iter().map(padded));
            let lines = markdown::wrapped(line.trim_end_matches(' '), format.columns);
            writeln!(self.out, "{}", lines.join("\n"))?;
        }
        Ok(())
    }

    fn draw(&mut self, drawing: &Drawing) -> io::Result<()> {
        let (least, most) = PICTURE_ROWS;
        let rows = u32::from(
            self.size()
                .1
                .saturating_sub(ROWS_FOR_TEXT)
                .clamp(least, most),
        );
        // A board is 5 wide to 6 high, a chart half as high, and a character 1 wide to 2 high.
        let area = match drawing {
            Drawing::Board(_) => (rows * 5 / 3, rows),
            Drawing::Gallery(_) => (rows * 5 / 3, rows * 3 / 4),
            _ => (rows * 5 / 3, rows / 2),
        };
        let picture = self.graphics.map(|it| it.show(&drawing.encode(), area));
        match (picture, drawing) {
            (Some(picture), _) => writeln!(self.out, "\n{picture}"),
            (None, Drawing::Board(scene)) => {
                let board = board::draw(scene, self.words, self.format());
                writeln!(self.out, "\n{board}")
            }
            (None, Drawing::Choices(chart)) => self.tell(&in_figures(chart)),
            (None, _) => Ok(()),
        }
    }

    fn save(&mut self, file: &Path, bytes: &[u8], is_news: bool) -> io::Result<()> {
        let path = file.display().to_string();
        let note = match std::fs::write(file, bytes) {
            Ok(()) if !is_news => return Ok(()),
            Ok(()) => say!(self.words, "table-saved", path = path),
            Err(why) => say!(
                self.words,
                "table-not-saved",
                path = path,
                reason = why.to_string()
            ),
        };
        self.tell(&small(&note))
    }

    /// The window may have been resized since the last message.
    fn size(&self) -> (u16, u16) {
        let size = terminal_size_of(io::stdout());
        size.map_or(USUAL_SIZE, |(Width(columns), Height(rows))| (columns, rows))
    }

    fn format(&self) -> Format {
        Format {
            palette: self.palette,
            columns: usize::from(self.size().0).min(MOST_COLUMNS),
            has_signs: self.is_a_terminal && self.graphics.is_none(),
        }
    }
}

fn in_figures(chart: &ChoicesChart) -> String {
    let [red, black] = Colour::ALL.map(|colour| {
        let counts = chart.choices.iter().filter(|(mover, _)| *mover == colour);
        let counts = Vec::from_iter(counts.map(|(_, count)| count.to_string()));
        format!("{} {}", token(colour), counts.join(" "))
    });
    format!("\n**{}**\n{red}\n{black}\n", chart.title)
}
