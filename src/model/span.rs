//! A length of time, as people write it. The written form is also the stored one.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use super::time::{DAY, HOUR, MINUTE};
use crate::lexicon;

/// A length of time that a player may ask for: whole minutes, from one to 30 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTime {
    #[error("unreadable")]
    Unreadable,
    #[error("not from a minute to 30 days")]
    OutOfRange,
    #[error("not a whole number of minutes")]
    PartOfAMinute,
    #[error("the cap is below the bank")]
    CapTooLow,
}

/// Each unit, the letter with which it is written, and the name of a language's words for it.
const UNITS: [(Duration, &str, &str); 4] = [
    (DAY, "d", "days"),
    (HOUR, "h", "hours"),
    (MINUTE, "m", "minutes"),
    (DAY.saturating_mul(7), "w", "weeks"),
];

/// Every word that is read, and its unit. An "and" has none.
static SPELLINGS: LazyLock<Vec<(String, Option<Duration>)>> = LazyLock::new(|| {
    let mut all = Vec::from_iter(UNITS.map(|(unit, letter, _)| (letter.to_owned(), Some(unit))));
    for (unit, _, name) in UNITS {
        all.extend(lexicon::spellings(name).map(|word| (word, Some(unit))));
    }
    all.extend(lexicon::spellings("and").map(|word| (word, None)));
    all
});

impl Span {
    pub const SHORTEST: Self = Self(MINUTE);
    pub const LONGEST: Self = Self::days(30);
    pub const USUAL_GIFT: Self = Self::days(1);

    pub const fn days(days: u32) -> Self {
        Self(DAY.saturating_mul(days))
    }

    pub const fn hours(hours: u32) -> Self {
        Self(HOUR.saturating_mul(hours))
    }

    pub fn get(self) -> Duration {
        self.0
    }
}

/// Some clients send a suggestion's label, whose explanation follows a `·`.
pub(super) fn tidy(text: &str) -> String {
    let text = lexicon::plain(text.split('·').next().unwrap_or_default());
    text.trim().trim_end_matches('.').to_owned()
}

impl FromStr for Span {
    type Err = BadTime;

    /// Reads `2d`, `2 jours`, `1.5h`, `1h30` or `1 day, 12 hours`.
    fn from_str(text: &str) -> Result<Self, BadTime> {
        let text = tidy(text);
        let mut rest = text.as_str();
        let mut total = Duration::ZERO;
        let mut last_unit = None;
        loop {
            let number = take(&mut rest, |c| c.is_ascii_digit() || c == '.' || c == ',');
            let is_minutes = last_unit == Some(HOUR) && number.parse().is_ok_and(|it: u8| it < 60);
            let unit = match take(&mut rest, char::is_alphabetic) {
                "" if is_minutes && rest.is_empty() => MINUTE,
                word => meaning(word).flatten().ok_or(BadTime::Unreadable)?,
            };
            total = total.saturating_add(times(number, unit)?);
            last_unit = Some(unit);
            if rest.is_empty() {
                break;
            }
            skip_a_link(&mut rest);
        }
        if !(Self::SHORTEST.0..=Self::LONGEST.0).contains(&total) {
            return Err(BadTime::OutOfRange);
        }
        let is_whole = total.as_millis().is_multiple_of(MINUTE.as_millis());
        is_whole
            .then_some(Self(total))
            .ok_or(BadTime::PartOfAMinute)
    }
}

fn meaning(word: &str) -> Option<Option<Duration>> {
    let found = SPELLINGS.iter().find(|(known, _)| known == word);
    found.map(|&(_, unit)| unit)
}

/// Takes the run of `wanted` characters that follows any spaces.
fn take<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let text = rest.trim_start();
    *rest = text.trim_start_matches(wanted);
    &text[..text.len() - rest.len()]
}

/// Skips what may follow a unit: an abbreviation's full stop, a comma and an "and".
fn skip_a_link(rest: &mut &str) {
    *rest = rest.trim_start_matches(['.', ',']);
    let mut after = *rest;
    if meaning(take(&mut after, char::is_alphabetic)) == Some(None) {
        *rest = after;
    }
}

/// With three decimals, the point or comma could be a separator of thousands, so two are the most.
fn times(number: &str, unit: Duration) -> Result<Duration, BadTime> {
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let is_a_number = number.ends_with(|c: char| c.is_ascii_digit())
        && decimals.len() <= 2
        && !decimals.contains(['.', ',']);
    if !is_a_number {
        return Err(BadTime::Unreadable);
    }
    let hundredths = format!("{whole}{decimals:0<2}").parse().unwrap_or(u32::MAX);
    Ok(unit.saturating_mul(hundredths) / 100)
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        let [days, hours, minutes, _] = UNITS;
        let is_whole = |(unit, ..): &(Duration, _, _)| seconds.is_multiple_of(unit.as_secs());
        let (unit, letter, _) = [days, hours].into_iter().find(is_whole).unwrap_or(minutes);
        write!(f, "{}{letter}", seconds / unit.as_secs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_of_any_language_means_two_units() {
        assert_eq!(lexicon::homonyms(&SPELLINGS), [""; 0]);
    }
}
