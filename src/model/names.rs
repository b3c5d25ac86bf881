//! People's names as text: made harmless to what stands around them, and comparable.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Discord allows no longer name.
const LONGEST_NAME: usize = 32;

/// Drops or replaces whatever could disturb the text around a name. `None` if nothing visible is
/// left.
pub fn cleaned(name: &str) -> Option<String> {
    cleaned_text(name, LONGEST_NAME)
}

/// The same for any text that somebody has typed, cut to `longest` characters.
pub fn cleaned_text(text: &str, longest: usize) -> Option<String> {
    let name: String = text
        .chars()
        .map(harmless)
        .filter(|&c| !c.is_control() && !sets_direction(c))
        .take(longest)
        .collect();
    let is_visible = |c: char| c != ' ' && !is_invisible(c) && !is_combining_mark(c);
    name.contains(is_visible).then(|| name.trim().to_owned())
}

/// The form in which names are compared: without case, accents, styled letters or what is unseen.
pub fn search_key(name: &str) -> String {
    // Most names are plain, and a list of suggestions compares hundreds.
    if name
        .bytes()
        .all(|byte| byte.is_ascii_graphic() && !b"@<>".contains(&byte))
    {
        return name.to_ascii_lowercase();
    }
    let mut key = String::new();
    for c in name.nfkd() {
        if is_latin_variant(c) {
            key.push_str(deunicode::deunicode_char(c).unwrap_or_default());
        } else if let Some(place) = ('🇦'..='🇿').position(|letter| letter == c) {
            key.extend(('a'..='z').nth(place));
        } else if !is_invisible(c) && !is_accent(c) && !"@<>".contains(c) {
            key.push(c);
        }
    }
    // Greek has two lower-case sigmas, and lower-casing a part of a word may pick the wrong one.
    let key = key.to_lowercase().replace('ς', "σ");
    Vec::from_iter(key.split_whitespace()).join(" ")
}

/// Names with the same key need their usernames beside them. What ends a name in brackets does not
/// count, or somebody could call themselves `Alex (alex2)`.
pub fn namesake_key(name: &str) -> String {
    let key = search_key(name);
    match key.split_once(" (") {
        Some((before, _)) if key.ends_with(')') => before.to_owned(),
        _ => key,
    }
}

/// The full-width forms look much the same, and begin no mention or command.
fn harmless(c: char) -> char {
    match c {
        '@' => '＠',
        '<' => '＜',
        '>' => '＞',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn sets_direction(c: char) -> bool {
    matches!(
        c,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// These are Unicode's default-ignorable characters, and the blanks that people use as such.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d159}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// The combining marks of other scripts, such as Devanagari's vowels, are part of the spelling.
fn is_accent(c: char) -> bool {
    matches!(
        c,
        '\u{300}'..='\u{36f}'
            | '\u{1ab0}'..='\u{1aff}'
            | '\u{1dc0}'..='\u{1dff}'
            | '\u{20d0}'..='\u{20ff}'
    )
}

/// Unicode does not decompose these: `ø` and `ß`, small capitals, letters in dark circles and
/// squares, and curly quotation marks. Other scripts stay as they are, because spelling them in
/// Latin letters would make different names equal.
fn is_latin_variant(c: char) -> bool {
    matches!(
        c,
        '\u{c0}'..='\u{2af}'
            | '\u{1d00}'..='\u{1d25}'
            | '\u{1e9e}'
            | '\u{2018}'..='\u{201d}'
            | '\u{a730}'..='\u{a731}'
            | '\u{1f150}'..='\u{1f169}'
            | '\u{1f170}'..='\u{1f189}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styled_and_accented_names_have_the_key_of_plain_ones() {
        for name in [
            "Zoe Lo",
            "ZOË  Łø",
            "𝓩𝓸𝓮 𝐋𝐨",
            "Ｚｏｅ Ｌｏ",
            "ᴢᴏᴇ ʟᴏ",
            "🇿🇴🇪 🇱🇴",
            "ⓩⓞⓔ 🅻🅾",
            "z\u{337}o\u{200b}e lo ",
        ] {
            assert_eq!(search_key(name), "zoe lo", "{name}");
        }
        assert_eq!(namesake_key("Alex (alex2)"), namesake_key("alex"));
        assert_eq!(search_key("АНЯ"), "аня");
        assert_ne!(search_key("李"), search_key("里"));
    }

    #[test]
    fn a_name_loses_what_would_act_on_the_text_around_it() {
        let name = cleaned("\u{202e}a\nb\u{2028}<@1>\u{200f} ");
        assert_eq!(name.as_deref(), Some("a b ＜＠1＞"));
        assert_eq!(cleaned("👩\u{200d}🚀").as_deref(), Some("👩\u{200d}🚀"));
        for invisible in [
            "",
            " ",
            "\u{3164}",
            "\u{2800}\u{200b}",
            "\u{17b5}",
            "\u{301}",
        ] {
            assert_eq!(cleaned(invisible), None, "{invisible:?}");
        }
    }
}
