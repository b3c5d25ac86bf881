//! One square of the text board. Only samurai are letters, so that no symbol can pass for one.

use anstyle::{Ansi256Color, Style};

use crate::render::Scene;
use crate::rules::{Cell, Colour, Move, Square, Symbol};

/// For the last move and for other moves, by the step in ranks from up to down, and then by the
/// step in files from left to right.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
const DOUBLE_ARROWS: [[char; 3]; 3] = [['⇖', '⇑', '⇗'], ['⇐', ' ', '⇒'], ['⇙', '⇓', '⇘']];
const LAST_MOVE_GROUND: u8 = 227;
const CHOSEN_INK: u8 = 226;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    Plain,
    Coloured,
}

/// What stands before a square's symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Before {
    Samurai(Colour),
    LastMove(char),
    /// The way of a move that is proposed, banned or too short.
    Way(char),
    Frame,
}

/// What stands after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    Chosen,
    Stranded,
    Banned,
    DeadEnd,
    Destination(Colour),
    Frame,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub cell: Cell,
    pub before: Option<Before>,
    pub after: Option<After>,
}

impl Tile {
    pub fn bare(cell: Cell) -> Self {
        Self {
            cell,
            before: None,
            after: None,
        }
    }

    /// Where two marks want one place, the rarer wins.
    pub fn at(scene: &Scene, at: Square) -> Self {
        let is_framed = scene.framed.contains(&at);
        let ends_here = |moves: &[Move]| moves.iter().any(|mv| mv.to == at);
        let ways = [&scene.proposals, scene.banned.as_slice(), &scene.dead_ends];
        let arrow = |moves: &[Move], arrows| {
            let mv = moves.iter().find(|&&mv| crosses(mv, at))?;
            Some(arrow(*mv, scene.bottom, arrows))
        };
        let before = [
            scene.position.occupant(at).map(Before::Samurai),
            is_framed.then_some(Before::Frame),
            ways.into_iter()
                .find_map(|moves| arrow(moves, DOUBLE_ARROWS))
                .map(Before::Way),
            arrow(&scene.trail_moves(), ARROWS).map(Before::LastMove),
        ];
        let is_a_destination = ends_here(&scene.rays) || ends_here(&scene.proposals);
        let after = [
            (scene.chosen == Some(at)).then_some(After::Chosen),
            scene.stranded.contains(&at).then_some(After::Stranded),
            ends_here(scene.banned.as_slice()).then_some(After::Banned),
            ends_here(&scene.dead_ends).then_some(After::DeadEnd),
            is_a_destination.then_some(After::Destination(scene.position.turn())),
            is_framed.then_some(After::Frame),
        ];
        Self {
            cell: scene.board.cell(at),
            before: before.into_iter().flatten().next(),
            after: after.into_iter().flatten().next(),
        }
    }

    /// It is three columns wide.
    pub fn drawn(self, palette: Palette) -> String {
        let after = self.after.map_or(' ', After::sign);
        let symbol = glyph(self.cell);
        let (ink, ground) = colours(self.cell);
        let ground = match (self.before, palette) {
            (before, Palette::Plain) => {
                return format!("{}{symbol}{after}", before.map_or(' ', Before::sign));
            }
            (Some(Before::Samurai(colour)), _) => return self.samurai(colour),
            (Some(Before::LastMove(_)), _) => LAST_MOVE_GROUND,
            _ => ground,
        };
        let after_ink = match self.after {
            Some(After::Destination(Colour::Red) | After::Banned | After::DeadEnd) => 160,
            _ => 16,
        };
        let before = self.before.map_or(' ', Before::sign);
        let parts = match (self.cell, self.after) {
            (Cell::Blank, Some(After::Destination(_))) => {
                [(before, 16), (after, after_ink), (' ', ink)]
            }
            (Cell::Blank, _) => [(before, 16), ('·', ink), (after, after_ink)],
            _ => [(before, 16), (symbol, ink), (after, after_ink)],
        };
        String::from_iter(parts.map(|(sign, ink)| painted(sign, ink, ground)))
    }

    /// A block in the side's colour, with any symbol that it stands on.
    fn samurai(self, colour: Colour) -> String {
        let (ink, ground) = match colour {
            Colour::Red => (231, 160),
            // True black would be a hole in a dark terminal.
            Colour::Black => (231, 238),
        };
        let ink = if self.after == Some(After::Chosen) {
            CHOSEN_INK
        } else {
            ink
        };
        let under = (!matches!(self.cell, Cell::Blank | Cell::Shiro)).then(|| glyph(self.cell));
        let text = match (self.after.map(After::sign), under) {
            (None, None) => " ♜ ".to_owned(),
            (mark, under) => format!("♜{}{}", mark.unwrap_or(' '), under.unwrap_or(' ')),
        };
        painted(text, ink, ground)
    }
}

impl Before {
    fn sign(self) -> char {
        match self {
            Self::Samurai(Colour::Red) => 'R',
            Self::Samurai(Colour::Black) => 'B',
            Self::LastMove(arrow) | Self::Way(arrow) => arrow,
            Self::Frame => '[',
        }
    }
}

impl After {
    fn sign(self) -> char {
        match self {
            Self::Chosen => '«',
            Self::Stranded => '!',
            Self::Banned => '⊘',
            Self::DeadEnd => '×',
            Self::Destination(_) => '•',
            Self::Frame => ']',
        }
    }
}

/// These are one column wide, and in every common terminal font.
pub fn glyph(cell: Cell) -> char {
    match cell {
        Cell::Symbol(Symbol::Dragon) => '§',
        Cell::Symbol(Symbol::Bird) => '♪',
        Cell::Symbol(Symbol::Sun) => '☼',
        Cell::Symbol(Symbol::Sword) => '†',
        Cell::Blank => '.',
        Cell::Shiro => '⌂',
        Cell::Anzen => 'Ω',
    }
}

/// Both the ink and the ground are set, so the board is the same on a light and a dark terminal.
fn colours(cell: Cell) -> (u8, u8) {
    match cell {
        Cell::Symbol(Symbol::Dragon) => (22, 151),
        Cell::Symbol(Symbol::Bird) => (19, 153),
        Cell::Symbol(Symbol::Sun) => (130, 223),
        Cell::Symbol(Symbol::Sword) => (54, 183),
        Cell::Blank => (246, 255),
        Cell::Shiro => (94, 187),
        Cell::Anzen => (16, 214),
    }
}

fn painted(text: impl std::fmt::Display, ink: u8, ground: u8) -> String {
    let style: Style = Ansi256Color(ink).on(Ansi256Color(ground)).bold();
    format!("{style}{text}{style:#}")
}

fn crosses(mv: Move, at: Square) -> bool {
    mv.from == at
        || mv
            .path()
            .is_some_and(|mut path| path.any(|square| square == at))
}

fn arrow(mv: Move, bottom: Colour, arrows: [[char; 3]; 3]) -> char {
    let (from, to) = match bottom {
        Colour::Red => (mv.from, mv.to),
        Colour::Black => (mv.to, mv.from),
    };
    let index = |order: std::cmp::Ordering| (order as isize + 1) as usize;
    arrows[index(from.rank().cmp(&to.rank()))][index(to.file().cmp(&from.file()))]
}
