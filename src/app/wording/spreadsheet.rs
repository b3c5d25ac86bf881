//! Writes CSV that a spreadsheet opens as it was meant.

/// Without this mark, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet takes a cell that begins with one of these for a formula.
const BEGINS_A_FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn write<const COLUMNS: usize>(
    columns: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> csv::Result<Vec<u8>> {
    let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    writer.write_record(columns)?;
    rows.into_iter()
        .try_for_each(|row| writer.write_record(row))?;
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// Puts an apostrophe before whatever could be taken for a formula. In many countries a spreadsheet
/// splits a line at its semicolons, so what follows one is treated like the start of a cell.
pub fn inert(name: &str) -> String {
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
    use super::*;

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
