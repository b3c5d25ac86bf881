//! Writes a table twice: as a workbook for people, and as CSV for programs.

use anyhow::Result;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use time::UtcDateTime;

use crate::app::protocol::File;
use crate::model::WallTime;

/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell of CSV that begins with one of these for a formula.
const BEGINS_A_FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// In characters. A date in a narrower column would show as `###`.
const COLUMN_WIDTH: u8 = 20;

/// A workbook keeps its type, so it means the same in every country.
#[derive(Clone, Default)]
pub enum Cell {
    #[default]
    Empty,
    Text(String),
    Number(f64),
    /// It is shown in UTC.
    Time(WallTime),
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as f64)
    }

    fn in_csv(self) -> Result<String> {
        Ok(match self {
            Self::Empty => String::new(),
            Self::Text(text) => inert(&text),
            Self::Number(number) => number.to_string(),
            Self::Time(at) => {
                let at = UtcDateTime::from_unix_timestamp(at.seconds())?;
                let (hour, minute, second) = at.as_hms();
                format!("{} {hour:02}:{minute:02}:{second:02}", at.date())
            }
        })
    }
}

/// `name` has no extension.
pub fn files<const COLUMNS: usize>(
    name: &str,
    alt: &str,
    columns: [&str; COLUMNS],
    rows: impl Iterator<Item = [Cell; COLUMNS]> + Clone,
) -> Result<[File; 2]> {
    let file = |extension, bytes| File {
        name: format!("{name}.{extension}"),
        bytes,
        alt: alt.to_owned(),
    };
    Ok([
        file("csv", csv(columns, rows.clone())?),
        file("xlsx", workbook(columns, rows)?),
    ])
}

fn csv<const COLUMNS: usize>(
    columns: [&str; COLUMNS],
    rows: impl Iterator<Item = [Cell; COLUMNS]>,
) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    writer.write_record(columns)?;
    for row in rows {
        let texts: Vec<String> = row.into_iter().map(Cell::in_csv).collect::<Result<_>>()?;
        writer.write_record(texts)?;
    }
    Ok(writer.into_inner()?)
}

fn workbook<const COLUMNS: usize>(
    columns: [&str; COLUMNS],
    rows: impl Iterator<Item = [Cell; COLUMNS]>,
) -> Result<Vec<u8>> {
    let as_a_time = Format::new().set_num_format("yyyy-mm-dd hh:mm:ss");
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_with_format(0, 0, columns, &Format::new().set_bold())?;
    sheet.set_freeze_panes(1, 0)?;
    sheet.set_column_range_width(0, COLUMNS as u16 - 1, COLUMN_WIDTH)?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
                Cell::Time(at) => {
                    let at = ExcelDateTime::from_timestamp(at.seconds())?;
                    sheet.write_datetime_with_format(row, column, at, &as_a_time)?
                }
            };
        }
    }
    Ok(workbook.save_to_buffer()?)
}

/// Puts an apostrophe before whatever could be taken for a formula. In many countries a spreadsheet
/// splits a line at its semicolons, so what follows one is treated like the start of a cell.
fn inert(name: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let guard = if start.starts_with(BEGINS_A_FORMULA) {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use super::*;

    #[test]
    fn a_workbook_has_numbers_and_dates_as_such_and_names_as_text() {
        let row = [
            Cell::Number(2.5),
            Cell::Time(WallTime(1_800_014_400_000)),
            Cell::text("=1+1"),
            Cell::text("007"),
        ];
        let [csv, workbook] = files("table", "", ["a", "b", "c", "d"], [row].into_iter()).unwrap();
        assert_eq!(
            csv.bytes,
            "\u{feff}a,b,c,d\r\n2.5,2027-01-15 12:00:00,'=1+1,007\r\n".as_bytes()
        );

        let mut archive = zip::ZipArchive::new(Cursor::new(workbook.bytes)).unwrap();
        let mut part = |name| read_to_string(archive.by_name(name).unwrap()).unwrap();
        let cells = r#"<c r="A2"><v>2.5</v></c><c r="B2" s="2"><v>46402.5</v></c><c r="C2" t="s"><v>4</v></c><c r="D2" t="s">"#;
        let sheet = part("xl/worksheets/sheet1.xml");
        assert!(sheet.contains(cells), "{sheet}");
        assert!(part("xl/sharedStrings.xml").contains("<t>=1+1</t></si><si><t>007</t>"));
    }

    #[test]
    fn no_name_acts_as_a_formula() {
        for (name, written) in [
            ("Zoé", "Zoé"),
            ("a-b=c", "a-b=c"),
            ("=1+1", "'=1+1"),
            ("-x", "'-x"),
            ("＠SUM(A1)", "'＠SUM(A1)"),
            ("a;+1", "a;'+1"),
            ("a; \"=1", "a;' \"=1"),
        ] {
            assert_eq!(inert(name), written);
        }
    }
}
