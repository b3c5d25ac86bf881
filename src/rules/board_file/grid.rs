//! Finds the 11 ranks among a file's lines, past its title, its coordinates and its empty cells.

use unicode_normalization::UnicodeNormalization;

use super::error::Flaw;
use super::line::{Content, FileOrder, Line, Row};
use crate::rules::board::Cell;
use crate::rules::square::{SIDE, Square};

const WIDTH: usize = SIDE as usize;

pub(super) struct Rank {
    pub line: usize,
    pub cells: [Cell; WIDTH],
}

impl Rank {
    pub fn count(&self, wanted: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| wanted(cell)).count()
    }
}

/// The lines of a file, sorted by what they are.
#[derive(Default)]
struct Sheet {
    titles: Vec<(usize, Content)>,
    files: Vec<(usize, FileOrder)>,
    rows: Vec<Row>,
    empty_rows: Vec<Row>,
}

/// A board's ranks, from 11 down.
pub(super) struct Grid {
    pub ranks: Vec<Rank>,
    /// A spreadsheet drops an empty column at the edge, so a narrow one is taken to have had that.
    /// If that makes no board, its width is the fault.
    pub narrowness: Option<Flaw>,
}

impl Grid {
    pub fn read(text: &str) -> Result<Self, Flaw> {
        // NFKC also undoes the autocorrection of three blanks into an ellipsis.
        let text: String = text.replace("\r\n", "\n").nfkc().collect();
        let mut sheet = Sheet::default();
        let mut contents = Vec::new();
        for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
            match Line::read(line, text) {
                Line::Nothing => {}
                Line::Files(order) => sheet.files.push((line, order)),
                Line::Content(content) => contents.push((line, content)),
            }
        }
        let is_like_a_board = resembles_a_board(&contents);
        let found = count_boards(&contents);
        match sheet.fill(contents) {
            Err(_) if !is_like_a_board => return Err(Flaw::NoBoard),
            Err(_) if found > 1 => return Err(Flaw::SeveralBoards { found }),
            filled => filled?,
        }
        let is_from_blacks_side = sheet.is_from_blacks_side()?;
        let first_column = first_column(&sheet.rows)?;
        let narrowness = check_width(&sheet.rows, first_column)?;
        let ranks = sheet.rows.iter().map(|row| rank(row, first_column));
        let mut ranks = ranks.collect::<Result<Vec<Rank>, Flaw>>()?;
        if is_from_blacks_side {
            ranks.reverse();
            ranks.iter_mut().for_each(|rank| rank.cells.reverse());
        }
        Ok(Self { ranks, narrowness })
    }
}

/// Whether the file has a board's shape, or mostly its letters. In any other, to blame one line or
/// square would mislead.
fn resembles_a_board(contents: &[(usize, Content)]) -> bool {
    let count = |wanted: fn(&Content) -> bool| contents.iter().filter(|it| wanted(&it.1)).count();
    let readable = count(|line| line.looks_like_a_rank() && line.is_readable());
    count(Content::is_as_wide_as_a_rank) >= WIDTH
        || 2 * readable > count(Content::looks_like_a_rank)
}

/// Each board has two home ranks among its 11.
fn count_boards(contents: &[(usize, Content)]) -> usize {
    let home_ranks = contents.iter().filter(|it| it.1.looks_like_a_home_rank());
    (home_ranks.count() / 2).min(contents.len() / WIDTH)
}

impl Sheet {
    fn fill(&mut self, mut contents: Vec<(usize, Content)>) -> Result<(), Flaw> {
        // A key to the letters can look like a rank, but not like one with the starting squares.
        let top = contents
            .iter()
            .position(|(_, it)| it.looks_like_a_home_rank());
        let top = top.filter(|top| contents.len() - top >= WIDTH).unwrap_or(0);
        self.titles
            .extend(contents.drain(..top).filter(|(_, it)| !it.is_empty()));
        for (line, content) in contents {
            self.add(line, content)?;
        }
        self.complete()
    }

    fn add(&mut self, line: usize, content: Content) -> Result<(), Flaw> {
        match (self.rows.len(), content.looks_like_a_rank()) {
            (0 | WIDTH, _) if content.is_empty() => {}
            _ if content.is_empty() => self.empty_rows.push(content.into_row()?),
            (0, false) => self.titles.push((line, content)),
            (WIDTH, false) => return Err(Flaw::TextBelow { line }),
            (WIDTH, true) => return Err(Flaw::ExtraRank { line }),
            _ => self.rows.push(content.into_row()?),
        }
        Ok(())
    }

    /// Rows of empty cells are ranks only if they are just what is missing.
    fn complete(&mut self) -> Result<(), Flaw> {
        let last_line = self.rows.last().map_or(0, |row| row.line);
        self.empty_rows.retain(|row| row.line < last_line);
        if self.rows.len() + self.empty_rows.len() == WIDTH {
            self.rows.append(&mut self.empty_rows);
            self.rows.sort_by_key(|row| row.line);
        }
        let found = self.rows.len();
        if found == WIDTH {
            return Ok(());
        }
        let Some(&(line, _)) = self.titles.last() else {
            return Err(Flaw::MissingRanks { found });
        };
        // A board in other letters looks like nothing but titles.
        let mut titles = self.titles.drain(..).map(|(_, content)| content);
        if let Some(content) = titles.find(Content::is_as_long_as_a_rank) {
            content.into_row()?;
        }
        Err(Flaw::TitleOrRank { found, line })
    }

    /// Ranks that count from 1 at the top could be a spreadsheet's own row numbers, so they turn
    /// the board only if its files run backwards too.
    fn is_from_blacks_side(&self) -> Result<bool, Flaw> {
        let labels = || {
            let rows = (1..).zip(&self.rows);
            rows.flat_map(|(place, row)| row.labels.iter().map(move |&it| (row.line, place, it)))
        };
        let has_files_reversed = self.files.iter().any(|it| it.1 == FileOrder::KToA);
        let is_turned = has_files_reversed && labels().any(|(_, place, it)| (place, it) == (1, 1));
        let (order, rank_at): (_, fn(u8) -> u8) = match is_turned {
            true => (FileOrder::KToA, |place| place),
            false => (FileOrder::AToK, |place| SIDE + 1 - place),
        };
        let wrong_files = self.files.iter().find(|it| it.1 != order).map(|it| it.0);
        let wrong_rank = labels().find(|&(_, place, label)| label != rank_at(place));
        match wrong_files.or(wrong_rank.map(|(line, ..)| line)) {
            Some(line) => Err(Flaw::Coordinates { line }),
            None => Ok(is_turned),
        }
    }
}

/// The column of file a, in a spreadsheet whose empty cells are blanks. Any other file has none.
fn first_column(rows: &[Row]) -> Result<Option<usize>, Flaw> {
    let has_a_cell_for_each_square = |row: &Row| row.squares.is_sorted_by(|a, b| a.0 < b.0);
    let are_all_written = rows.iter().all(|row| row.squares.len() == WIDTH);
    if are_all_written || !rows.iter().all(has_a_cell_for_each_square) {
        return Ok(None);
    }
    check_columns(rows)?;
    let squares = || rows.iter().flat_map(|row| &row.squares);
    let first = squares().map(|it| it.0).min().unwrap_or(0);
    let last = squares().map(|it| it.0).max().unwrap_or(0);
    // A whole file at the edge may be blank, and then ANZEN shows where the board lies.
    let anzen = squares().find(|it| it.1 == Cell::Anzen && last - first + 1 != WIDTH);
    let by_anzen = anzen.and_then(|it| it.0.checked_sub(usize::from(Square::ANZEN.file())));
    Ok(by_anzen.or(Some(first)))
}

/// A separator too many or too few would shift a rank unnoticed, so all rows must have as many,
/// unless every one has been cut off after its last symbol.
fn check_columns(rows: &[Row]) -> Result<(), Flaw> {
    let is_trimmed =
        |row: &Row| !row.ends_in_an_empty_cell && row.squares.iter().all(|it| it.1 != Cell::Blank);
    let mut counts = Vec::from_iter(rows.iter().map(|row| row.columns));
    counts.sort_unstable();
    let usual = counts[counts.len() / 2];
    match rows.iter().find(|row| row.columns != usual) {
        Some(row) if !rows.iter().all(is_trimmed) => Err(Flaw::RankLength {
            line: row.line,
            found: (WIDTH + row.columns).saturating_sub(usual),
        }),
        _ => Ok(()),
    }
}

/// Refuses ranks that all have the same wrong length. Gives the flaw of a narrow spreadsheet.
fn check_width(rows: &[Row], first_column: Option<usize>) -> Result<Option<Flaw>, Flaw> {
    let columns = || rows.iter().flat_map(|row| &row.squares).map(|it| it.0);
    let found = match (first_column, columns().min(), columns().max()) {
        (Some(_), Some(first), Some(last)) => last + 1 - first,
        _ => rows.first().map_or(0, |row| row.squares.len()),
    };
    if found < WIDTH && first_column.is_some() {
        Ok(Some(Flaw::Columns { found }))
    } else if found != WIDTH && rows.iter().all(|row| row.squares.len() == found) {
        Err(Flaw::Columns { found })
    } else {
        Ok(None)
    }
}

fn rank(row: &Row, first_column: Option<usize>) -> Result<Rank, Flaw> {
    let line = row.line;
    let mut cells = Vec::from_iter(row.squares.iter().map(|it| it.1));
    if let Some(first) = first_column {
        let start = row.squares.first().map_or(first, |it| first.min(it.0));
        let end = row
            .squares
            .last()
            .map_or(0, |it| it.0 + 1)
            .max(first + WIDTH);
        cells = vec![Cell::Blank; end - start];
        for &(column, cell) in &row.squares {
            cells[column - start] = cell;
        }
    }
    let found = cells.len();
    let cells = cells
        .try_into()
        .map_err(|_| Flaw::RankLength { line, found })?;
    Ok(Rank { line, cells })
}
