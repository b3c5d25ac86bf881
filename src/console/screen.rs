//! Boards and messages for a terminal. They read the same once their colours are stripped.

use anstyle::{Ansi256Color, Style};

use crate::app::protocol::Button;
use crate::model::UserId;
use crate::render::{Scene, Sign};
use crate::rules::{Cell, Colour, Square, Symbol};

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const COLUMNS: usize = 80;

pub fn board(scene: &Scene) -> String {
    let mut squares: Vec<Square> = Square::all().collect();
    if scene.bottom == Colour::Black {
        squares.reverse();
    }
    let files = squares
        .iter()
        .take(11)
        .map(|at| format!(" {} ", char::from(b'a' + at.file())));
    let files = format!("   {}", files.collect::<String>().trim_end());
    let mut key = scene
        .caption
        .key
        .iter()
        .filter_map(|(sign, name)| match *sign {
            Sign::Cell(cell) => Some(format!(
                "  {} {name}",
                styled(cell_style(cell), &letter(cell, ' '))
            )),
            Sign::Stranded(_) | Sign::DeadEnd => None,
        });
    let mut lines = vec![files.clone()];
    for rank in squares.chunks(11).rev() {
        let row: String = rank.iter().map(|&at| square(scene, at)).collect();
        lines.push(format!(
            "{:>2} {row}{}",
            rank[0].rank() + 1,
            key.next().unwrap_or_default()
        ));
    }
    lines.push(files);
    lines.join("\n")
}

fn square(scene: &Scene, at: Square) -> String {
    let cell = scene.board.cell(at);
    match scene.position.occupant(at) {
        Some(Colour::Red) => styled(paint(231, 160), "(R)"),
        Some(Colour::Black) => styled(paint(220, 16), "[B]"),
        None if scene
            .rays
            .iter()
            .chain(&scene.proposals)
            .any(|mv| mv.to == at) =>
        {
            styled(
                cell_style(cell).bg_color(Some(Ansi256Color(157).into())),
                &letter(cell, '*'),
            )
        }
        None => styled(cell_style(cell), &letter(cell, ' ')),
    }
}

fn letter(cell: Cell, mark: char) -> String {
    format!(" {}{mark}", cell.letter())
}

fn cell_style(cell: Cell) -> Style {
    match cell {
        Cell::Symbol(Symbol::Dragon) => paint(28, 230),
        Cell::Symbol(Symbol::Bird) => paint(26, 230),
        Cell::Symbol(Symbol::Sun) => paint(166, 230),
        Cell::Symbol(Symbol::Sword) => paint(91, 230),
        Cell::Blank => paint(248, 230),
        Cell::Shiro => paint(94, 187),
        Cell::Anzen => paint(16, 220),
    }
}

fn paint(ink: u8, ground: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(ground)).bold()
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn faint(text: &str) -> String {
    styled(FAINT, text)
}

/// Flattens the markdown that the app writes.
pub fn text(markdown: &str, name: impl Fn(UserId) -> String) -> String {
    let text = replace_between(markdown, "<@", ">", |id| {
        id.parse().map(&name).unwrap_or_default()
    });
    let text = replace_between(&text, "[", ">)", |link| {
        link.split("](").next().unwrap_or_default().to_owned()
    });
    let text = replace_between(&text, "**", "**", |bold| styled(BOLD, bold));
    let line = |line: &str| {
        line.strip_prefix("-# ")
            .map_or_else(|| line.to_owned(), faint)
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

pub fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    with: impl Fn(&str) -> String,
) -> String {
    let mut done = String::new();
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once(open)
        && let Some((inside, after)) = inside.split_once(close)
    {
        done = done + before + &with(inside);
        rest = after;
    }
    done + rest
}

/// Numbered, in as many columns as fit.
pub fn choices(choices: &[Button]) -> String {
    let entries: Vec<String> = (1..)
        .zip(choices)
        .map(|(number, choice)| format!("[{number}] {}", choice.label))
        .collect();
    let width = 2 + entries
        .iter()
        .map(|entry| entry.chars().count())
        .max()
        .unwrap_or(0);
    let line = |entries: &[String]| {
        let padded: String = entries
            .iter()
            .map(|entry| format!("{entry:width$}"))
            .collect();
        format!("{}\n", padded.trim_end())
    };
    entries.chunks((COLUMNS / width).max(1)).map(line).collect()
}
