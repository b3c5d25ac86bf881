//! Text files, as editors and spreadsheets save them.

use std::borrow::Cow;

use encoding_rs::UTF_8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file is not plain text in UTF-8; save it as UTF-8")]
pub struct NotText;

/// Reads UTF-8, or whatever a byte order mark says. Nothing is guessed, dropped or replaced.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
    if has_bad_bytes || text.contains(|c: char| c.is_control() && !is_padding(c)) {
        return Err(NotText);
    }
    Ok(text)
}

/// Separators, a spreadsheet's quotes, and characters that nobody sees.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;|\"'\u{feff}\u{200b}\u{1a}".contains(c)
}

/// "1 rank", or "2 ranks".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
