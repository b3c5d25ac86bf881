//! Reads `.env` as people save it, and writes it. Nothing in a value is expanded or escaped, so a
//! Windows path or a pasted token means what it says. `dotenvy` would act on `$` and `\`.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::files::read_up_to;
use crate::rules::text::decode;

pub const NAME: &str = ".env";
const MOST_BYTES: usize = 1 << 20;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// A file that is not there reads as an empty one. So does a Python environment of that name.
pub fn read() -> Result<Vec<u8>> {
    let bytes = match read_up_to(Path::new(NAME), MOST_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
            Vec::new()
        }
        read => read?,
    };
    ensure!(bytes.len() <= MOST_BYTES, "it is larger than 1 MiB");
    Ok(bytes)
}

/// Changes one setting, and keeps every other line. Only its owner can read the new file.
pub fn set(name: &str, value: &str) -> Result<()> {
    let is_it = |line: &&str| {
        setting(without_word(line.trim(), "export")).is_some_and(|(it, _)| it == name)
    };
    let (before, new) = (text_of(&read()?)?, format!("{name}={value}"));
    let mut lines = Vec::from_iter(before.lines());
    let place = lines.iter().position(is_it).unwrap_or(lines.len());
    lines.retain(|line| !is_it(line));
    lines.insert(place, &new);

    let file = Path::new(NAME)
        .canonicalize()
        .or_else(|_| std::path::absolute(NAME))?;
    let mut draft = NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
    writeln!(draft, "{}", lines.join("\n"))?;
    draft.as_file().sync_all()?;
    // A file that root rewrites would otherwise be closed to the bot.
    #[cfg(unix)]
    if let Ok(old) = file.metadata() {
        use std::os::unix::fs::{MetadataExt, chown};
        let _ = chown(draft.path(), Some(old.uid()), Some(old.gid()));
    }
    Ok(draft.persist(file).map(drop).map_err(io::Error::from)?)
}

pub fn make_private() -> io::Result<()> {
    #[cfg(unix)]
    if Path::new(NAME).is_file() {
        std::fs::set_permissions(NAME, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(())
}

fn text_of(bytes: &[u8]) -> Result<String> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.replace(['\u{feff}', '\u{200b}', '\u{1a}'], ""))
}

/// The settings among `names`. Other programs may share the file, but a line that is no setting may
/// be one that has been garbled. An error never quotes its line, which may hold the token.
pub fn parse(bytes: &[u8], names: &[&str]) -> Result<HashMap<String, String>> {
    let text = text_of(bytes)?;
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = without_word(line.trim(), "export");
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, rest) = setting(line).with_context(|| {
            // Text that is appended in another encoding reads as foreign letters.
            let advice = if line.is_ascii() {
                ""
            } else {
                "; type it again, and save the file as UTF-8"
            };
            format!("line {number} is neither NAME=value nor a # comment{advice}")
        })?;
        if !names.contains(&name.as_str()) {
            continue;
        }
        let value = value(rest).with_context(|| {
            format!("line {number} should read {name}=value, with any quote closed")
        })?;
        // An empty value is skipped, since the example's empty line may be left below the real one.
        if !value.is_empty() {
            settings.insert(name, value.to_owned());
        }
    }
    Ok(settings)
}

/// The line's name in capitals, and what follows its `=`.
fn setting(line: &str) -> Option<(String, &str)> {
    let (name, rest) = line.split_once('=')?;
    let name = name.trim_end();
    let is_a_name = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    (is_a_name && !name.is_empty()).then(|| (name.to_uppercase(), rest))
}

/// What is between quotes, or else before a comment. `None` if a quote is not closed.
fn value(text: &str) -> Option<&str> {
    if text.trim_start().starts_with(QUOTES.map(|(open, _)| open)) {
        return quoted(text);
    }
    Some(before_comment(text).unwrap_or(text).trim())
}

/// `None` if there is no comment, which is a `#` after a space, or one at the start before a space.
pub fn before_comment(text: &str) -> Option<&str> {
    let mut starts = text.match_indices('#').map(|(at, _)| &text[..at]);
    starts.find(|before| before.ends_with(char::is_whitespace) || text.starts_with("# "))
}

/// What is between quotes, if nothing but a comment follows them.
pub fn quoted(text: &str) -> Option<&str> {
    let (value, rest) = QUOTES
        .iter()
        .find_map(|&(open, close)| text.trim_start().strip_prefix(open)?.split_once(close))?;
    (rest.trim().is_empty() || rest.trim().starts_with('#')).then_some(value.trim())
}

/// `text` without a first `word`, in any case.
pub fn without_word<'a>(text: &'a str, word: &str) -> &'a str {
    match text.split_once(char::is_whitespace) {
        Some((first, rest)) if first.eq_ignore_ascii_case(word) => rest.trim_start(),
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> Result<Option<String>> {
        Ok(parse(bytes.as_ref(), &["NAME"])?.remove("NAME"))
    }

    #[test]
    fn a_setting_is_read_as_people_save_it() {
        let expected = r"C:\my $games\a#1.db";
        for text in [
            "NAME=VALUE",
            "\u{feff}NAME=VALUE\r\n\r\n",
            "# NAME=other\r  export\tname = VALUE  # why\r",
            "NAME=\"VALUE\" # why",
            "NAME = 'VALUE'\nNAME=\nNAME=# optional",
            "NAME=“VALUE”",
            "OTHER=\"open\nNAME=old\nNAME=VALUE\nNAMES=other",
        ] {
            let text = text.replace("VALUE", expected);
            let marked = format!("\u{feff}{text}");
            let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
            assert_eq!(read(&text).unwrap().as_deref(), Some(expected), "{text}");
            assert_eq!(read(utf16).unwrap().as_deref(), Some(expected), "{text}");
        }
    }

    /// Windows PowerShell's `>>` appends UTF-16 to any file, and its `Add-Content` plain bytes.
    #[test]
    fn a_file_that_is_not_in_one_known_encoding_is_refused() {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let marked = utf16("\u{feff}NAME=old\r\n");
        for bytes in [
            b"NAME=secret\xe9".to_vec(),
            utf16("NAME=secret"),
            [b"#NAME=example\n", &utf16("NAME=secret\r\n")[..]].concat(),
            [&marked[..], b"NAME=secret\r\n"].concat(),
            [&marked[..], b"NAME= secret\r\n"].concat(),
        ] {
            let error = read(bytes).unwrap_err().to_string();
            assert!(
                error.ends_with("as UTF-8") && !error.contains("secret"),
                "{error}"
            );
        }
    }

    #[test]
    fn a_bad_line_is_named_and_not_quoted() {
        for bytes in [
            &b"\nNAME: secret"[..],
            b"\nNAME=\"secret",
            b"\nNAME='secret' more",
            b"\nset NAME=secret",
            b"\nsecret",
        ] {
            let error = read(bytes).unwrap_err().to_string();
            assert!(
                error.starts_with("line 2") && !error.contains("secret"),
                "{error}"
            );
        }
    }
}
