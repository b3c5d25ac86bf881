//! A division's crosstable. A phone shows it at under half its size, so all of it is large.

use super::canvas::{Canvas, shortened, text_width};
use super::palette::Ink;
use super::scene::WIDTH;
use super::shape::Art;

const MARGIN: i32 = 16;
const HEADING: i32 = 124;
const COLUMN_HEADS: i32 = 48;
const ROW: i32 = 68;
const KEY: i32 = 60;
const ICON: i32 = 64;
const PLACE: i32 = 44;
const NAME_LEFT: i32 = MARGIN + PLACE + 10;
const POINTS_WIDTH: i32 = 74;
const TIE_BREAK_WIDTH: i32 = 66;
const GRID_RIGHT: i32 = WIDTH - MARGIN - TIE_BREAK_WIDTH - POINTS_WIDTH;
/// The width of one game's mark, where a pair plays once and where it plays twice.
const MARK_WIDTHS: [i32; 2] = [54, 39];
const GAP: i32 = 2;
const LARGE: i32 = 32;
const NAME: i32 = 28;
const SMALL: i32 = 23;

#[derive(Clone, Debug)]
pub(crate) struct Crosstable {
    pub title: String,
    pub subtitle: String,
    pub points_head: String,
    pub tie_break_head: String,
    /// What the signs mean.
    pub key: String,
    pub rows: Vec<CrosstableRow>,
}

#[derive(Clone, Debug)]
pub(crate) struct CrosstableRow {
    pub place: usize,
    pub name: String,
    /// The games against each row, in order.
    pub marks: Vec<Vec<CrosstableMark>>,
    pub points: String,
    pub tie_break: String,
    pub movement: Movement,
}

/// One game, as the player of its row sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CrosstableMark {
    pub sign: char,
    /// A game that is running or void has none.
    pub half_points: Option<u32>,
}

/// What has become of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    Stays,
    Champion,
    Up,
    Withdrawn,
}

impl Crosstable {
    pub fn to_png(&self) -> Vec<u8> {
        let bottom = HEADING + COLUMN_HEADS + ROW * self.rows.len() as i32;
        let mut canvas = Canvas::new(WIDTH, bottom + KEY, Ink::Frame);
        self.draw_heading(&mut canvas);
        self.draw_column_heads(&mut canvas);
        for (index, row) in (0..).zip(&self.rows) {
            let top = HEADING + COLUMN_HEADS + ROW * index;
            self.draw_player(&mut canvas, row, top + ROW / 2);
            for (column, marks) in (0..).zip(&row.marks) {
                self.draw_cell(&mut canvas, marks, column, top);
            }
        }
        let key = shortened(&self.key, SMALL, WIDTH - 2 * MARGIN);
        canvas.write_centred(&key, SMALL, (WIDTH / 2, bottom + KEY / 2), Ink::Muted);
        canvas.to_png()
    }

    fn cell_width(&self) -> i32 {
        let [single, double] = MARK_WIDTHS;
        let mut cells = self.rows.iter().flat_map(|row| &row.marks);
        if cells.any(|marks| marks.len() > 1) {
            2 * double
        } else {
            single
        }
    }

    fn column_left(&self, column: i32) -> i32 {
        GRID_RIGHT - self.cell_width() * (self.rows.len() as i32 - column)
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let left = MARGIN + ICON + 16;
        let room = WIDTH - MARGIN - left;
        canvas.stamp(Art::Kabuto, ICON, (MARGIN + ICON / 2, 60), Ink::Gold);
        canvas.write(
            &shortened(&self.title, 36, room),
            36,
            (left, 40),
            Ink::White,
        );
        canvas.write(
            &shortened(&self.subtitle, NAME, room),
            NAME,
            (left, 86),
            Ink::Muted,
        );
        canvas.fill((MARGIN, HEADING - 4), (WIDTH - 2 * MARGIN, 2), Ink::Gold);
    }

    /// Places can be shared, so a column is headed by the start of its player's name.
    fn draw_column_heads(&self, canvas: &mut Canvas) {
        let middle = HEADING + COLUMN_HEADS / 2;
        let width = self.cell_width();
        for (column, row) in (0..).zip(&self.rows) {
            let mut start = row.name.clone();
            while text_width(&start, SMALL) > width - 8 && start.pop().is_some() {}
            let centre = self.column_left(column) + width / 2;
            canvas.write_centred(&start, SMALL, (centre, middle), Ink::Muted);
        }
        let points_centre = GRID_RIGHT + POINTS_WIDTH / 2;
        canvas.write_centred(&self.points_head, SMALL, (points_centre, middle), Ink::Gold);
        canvas.write_up_to(
            &self.tie_break_head,
            SMALL,
            (WIDTH - MARGIN, middle),
            Ink::Muted,
        );
    }

    fn draw_player(&self, canvas: &mut Canvas, row: &CrosstableRow, middle: i32) {
        let (disc, place_ink, name_ink) = match row.movement {
            Movement::Stays => (None, Ink::Muted, Ink::White),
            Movement::Champion => (Some(Ink::Gold), Ink::Frame, Ink::Gold),
            Movement::Up => (Some(Ink::Dragon), Ink::White, Ink::White),
            Movement::Withdrawn => (None, Ink::Dim, Ink::Dim),
        };
        let centre = (MARGIN + PLACE / 2, middle);
        if let Some(ink) = disc {
            canvas.stamp(Art::Disc, PLACE, centre, ink);
        }
        canvas.write_centred(&row.place.to_string(), NAME, centre, place_ink);
        let name = shortened(&row.name, NAME, self.column_left(0) - NAME_LEFT - 6);
        canvas.write(&name, NAME, (NAME_LEFT, middle), name_ink);
        canvas.write_centred(
            &row.points,
            LARGE,
            (GRID_RIGHT + POINTS_WIDTH / 2, middle),
            Ink::Gold,
        );
        canvas.write_up_to(&row.tie_break, SMALL, (WIDTH - MARGIN, middle), Ink::Muted);
    }

    fn draw_cell(&self, canvas: &mut Canvas, marks: &[CrosstableMark], column: i32, top: i32) {
        let (left, width) = (self.column_left(column), self.cell_width());
        let inner = width - 2 * GAP;
        canvas.fill((left + GAP, top + GAP), (inner, ROW - 2 * GAP), Ink::Black);
        for (index, &mark) in (0..).zip(marks) {
            let share = inner / marks.len() as i32;
            let left = left + GAP + share * index;
            let (ground, ink) = match mark.half_points {
                None => (Ink::Dim, Ink::White),
                Some(0) => (Ink::Stone, Ink::Frame),
                Some(1) => (Ink::SunWash, Ink::Frame),
                Some(_) => (Ink::Dragon, Ink::White),
            };
            canvas.fill((left, top + GAP), (share, ROW - 2 * GAP), ground);
            let centre = (left + share / 2, top + ROW / 2);
            canvas.write_centred(&mark.sign.to_string(), LARGE, centre, ink);
        }
    }
}

#[cfg(test)]
impl Crosstable {
    /// Words that do not fit.
    pub(crate) fn overflowing(&self) -> Option<&str> {
        use super::canvas::overflowing;
        let room = WIDTH - 2 * MARGIN;
        overflowing(&self.subtitle, NAME, room - ICON - 16)
            .or(overflowing(&self.key, SMALL, room))
            .or(overflowing(&self.points_head, SMALL, POINTS_WIDTH))
            .or(overflowing(&self.tie_break_head, SMALL, TIE_BREAK_WIDTH))
    }
}
