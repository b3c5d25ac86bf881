//! Text files, as editors and spreadsheets save them.

use encoding_rs::UTF_8;

/// Reads UTF-8, or whatever a byte order mark says. NUL is dropped, which also makes plain text of
/// the Latin letters in UTF-16 that has no mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.replace('\0', "")
}

/// Separators, a spreadsheet's quotes, and characters that nobody sees.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;|\"'\u{feff}\u{200b}\u{1a}".contains(c)
}

/// Whether `text` has a control character, as a picture or a spreadsheet's own format would.
pub(crate) fn has_control_characters(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && !is_padding(c))
}
