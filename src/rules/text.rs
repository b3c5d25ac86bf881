//! Text files, in the encodings that editors and spreadsheets save.

/// Without a byte order mark, UTF-16 shows in the zero half of its first character.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()
}

/// Separators, a spreadsheet's quotes, and characters that nobody sees.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_whitespace() || ",;|\"'\u{feff}\u{200b}\u{1a}".contains(c)
}
