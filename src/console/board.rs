//! The board as text, with the players, the demand and the key beside it.

use textwrap::core::display_width;

use super::markdown::{self, Format};
use super::squares::{After, Before, Palette, Tile, glyph};
use crate::app::wording::{Words, say};
use crate::render::{Scene, Sign};
use crate::rules::{Cell, Colour, Square};

const SIDE: usize = 11;
const GUTTER: &str = "   ";
/// With less room than this, what would stand beside the board goes under it.
const NARROWEST_PANEL: usize = 26;

pub fn draw(scene: &Scene, words: Words, format: Format) -> String {
    let mut squares = Vec::from_iter(Square::all());
    if scene.bottom == Colour::Black {
        squares.reverse();
    }
    let mut lines = grid(scene, &squares, format.palette);
    let left = display_width(&lines[0]);
    let room = format.columns.saturating_sub(left + GUTTER.len());
    let is_beside = room >= NARROWEST_PANEL;
    let room = if is_beside { room } else { format.columns };

    let tiles = Vec::from_iter(squares.iter().map(|&at| Tile::at(scene, at)));
    let key = key(scene, &tiles, words, format.palette);
    let [top, bottom] =
        [!scene.bottom, scene.bottom].map(|colour| plate(scene, colour, words, format, room));
    let demand = demand(scene, words, format, room);
    let mut key_beside = flowed(&key, room);
    let height = top.len() + demand.len() + key_beside.len() + bottom.len();
    let has_room_for_the_key = is_beside && height <= lines.len();
    key_beside.retain(|_| has_room_for_the_key);
    if is_beside {
        let panel = spread([top, demand, key_beside, bottom]);
        lines.resize(lines.len().max(panel.len()), String::new());
        for (line, beside) in lines.iter_mut().zip(panel) {
            let padding = " ".repeat(left - display_width(line));
            *line = format!("{line}{padding}{GUTTER}{beside}");
        }
    } else {
        lines.extend([top, demand, bottom].concat());
    }
    if !has_room_for_the_key {
        lines.extend(flowed(&key, format.columns));
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}

/// Sets the parts apart as far as the board's height allows, with the last beside the bottom rank.
fn spread(parts: [Vec<String>; 4]) -> Vec<String> {
    let mut spare = SIDE.saturating_sub(parts.iter().map(Vec::len).sum());
    let mut lines = Vec::new();
    for (part, widest_gap) in parts.into_iter().zip([1, 1, SIDE, 0]) {
        let gap = spare.min(widest_gap);
        spare -= gap;
        lines.extend(part.into_iter().chain(vec![String::new(); gap]));
    }
    lines
}

/// Without colour, only a space shows where one square ends and the next begins.
fn grid(scene: &Scene, squares: &[Square], palette: Palette) -> Vec<String> {
    let between = match palette {
        Palette::Plain => " ",
        Palette::Coloured => "",
    };
    let rank = |rank: &[Square]| {
        let tiles = rank.iter().map(|&at| Tile::at(scene, at).drawn(palette));
        format!(
            "{:>2} {}",
            rank[0].rank() + 1,
            Vec::from_iter(tiles).join(between)
        )
    };
    let file = |at: &Square| format!(" {} ", char::from(b'a' + at.file()));
    let files = Vec::from_iter(squares[..SIDE].iter().map(file)).join(between);
    let ranks = squares.chunks(SIDE).rev().map(rank);
    Vec::from_iter(ranks.chain([format!("   {files}")]))
}

fn plate(scene: &Scene, colour: Colour, words: Words, format: Format, room: usize) -> Vec<String> {
    let position = &scene.position;
    let anzen = match position.has_used_anzen(colour) {
        false => scene.plates.anzen.clone(),
        true => say!(words, "right-anzen-spent"),
    };
    let protection = match position.is_protected(colour) {
        true => scene.plates.protected.clone(),
        false => format!("**{}**", say!(words, "right-protection-gone")),
    };
    let token = markdown::token(colour, format.palette);
    let name = format.flatten(&format!("**{}**", scene.plates.names[colour]));
    let rights = format.flatten(&format!("{anzen} · {protection}"));
    flowed(&[format!("{token} {name}"), rights], room)
}

fn demand(scene: &Scene, words: Words, format: Format, room: usize) -> Vec<String> {
    let caption = &scene.caption;
    let parts = [
        caption.side.map(|colour| match format.palette {
            Palette::Plain => format!("{} ·", words.colour(colour)),
            Palette::Coloured => markdown::token(colour, format.palette),
        }),
        Some(format.flatten(&format!("**{}**", caption.headline))),
        caption
            .cell
            .map(|cell| markdown::symbol(cell, format.palette)),
    ];
    markdown::wrapped(&Vec::from_iter(parts.into_iter().flatten()).join(" "), room)
}

/// Every kind of square, and each mark that is on the board. In colour the plates show the
/// samurai, and a blank needs no explaining.
fn key(scene: &Scene, tiles: &[Tile], words: Words, palette: Palette) -> Vec<String> {
    let is_full = palette == Palette::Plain;
    let mut entries = Vec::new();
    for colour in Colour::ALL.into_iter().filter(|_| is_full) {
        let name = say!(words, "table-key-samurai", colour = words.colour(colour));
        entries.push((markdown::token(colour, palette), name));
    }
    for cell in Cell::ALL
        .into_iter()
        .filter(|&it| is_full || it != Cell::Blank)
    {
        entries.push((markdown::symbol(cell, palette), words.cell(cell)));
    }
    for (before, after, name) in tiles.iter().flat_map(|&tile| marks(scene, tile, words)) {
        if entries.iter().all(|(_, known)| *known != name) {
            let cell = Cell::Blank;
            let sample = Tile {
                cell,
                before,
                after,
            }
            .drawn(palette);
            entries.push((
                sample.replace([glyph(cell), '·'], " ").trim().to_owned(),
                name,
            ));
        }
    }
    Vec::from_iter(entries.iter().map(|(sign, name)| format!("{sign} {name}")))
}

/// Each mark of a tile by itself, with its name.
fn marks(scene: &Scene, tile: Tile, words: Words) -> Vec<(Option<Before>, Option<After>, String)> {
    let named = |wanted: fn(Sign) -> bool| {
        let entry = scene.caption.key.iter().find(|(sign, _)| wanted(*sign));
        entry.map(|(_, name)| name.clone())
    };
    let before = tile.before.and_then(|before| {
        let (after, name) = match before {
            Before::Samurai(_) => return None,
            Before::LastMove(_) => (None, say!(words, "table-key-last-move")),
            Before::Way(_) => (None, say!(words, "table-key-way")),
            Before::Frame => (Some(After::Frame), say!(words, "table-key-first-square")),
        };
        Some((Some(before), after, name))
    });
    let after = tile.after.and_then(|after| {
        let name = match after {
            After::Frame => return None,
            After::Chosen => say!(words, "table-key-chosen"),
            After::Banned => say!(words, "table-key-banned"),
            After::Destination(_) => say!(words, "table-key-destination"),
            After::Stranded => named(|sign| matches!(sign, Sign::Stranded(_)))?,
            After::DeadEnd => named(|sign| sign == Sign::DeadEnd)
                .unwrap_or_else(|| say!(words, "table-key-blocked")),
        };
        Some((None, Some(after), name))
    });
    before.into_iter().chain(after).collect()
}

/// As many entries to a line as fit, with none of them broken.
fn flowed(entries: &[String], room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if display_width(line) + 2 + display_width(entry) <= room => {
                *line = format!("{line}  {entry}");
            }
            _ => lines.extend(markdown::wrapped(entry, room)),
        }
    }
    lines
}
