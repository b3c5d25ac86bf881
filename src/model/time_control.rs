//! How much time a game allows, as people write it. The written form is also the stored one.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use super::time::{DAY, HOUR, MINUTE};

/// A length of time that a player may ask for: whole minutes, from one to 30 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    None,
    PerMove(Span),
    /// A bank that gains `increment` with each turn.
    Bank {
        initial: Span,
        increment: Span,
        cap: Option<Span>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTime {
    #[error("unreadable")]
    Unreadable,
    #[error("not from a minute to 30 days")]
    OutOfRange,
    #[error("the cap is below the bank")]
    CapTooLow,
}

const UNITS: [(Duration, &str); 4] = [
    (DAY, "d day days j jour jours"),
    (HOUR, "h hr hrs hour hours heure heures"),
    (MINUTE, "m mn min mins minute minutes"),
    (DAY.saturating_mul(7), "w week weeks sem semaine semaines"),
];

impl Span {
    pub const LONGEST: Self = Self::days(30);

    pub const fn days(days: u32) -> Self {
        Self(DAY.saturating_mul(days))
    }

    pub fn get(self) -> Duration {
        self.0
    }
}

impl TimeControl {
    pub const DEFAULT: Self = Self::Bank {
        initial: Span::days(3),
        increment: Span::days(1),
        cap: Some(Span::days(7)),
    };

    /// What a player has for the first move.
    pub fn initial(self) -> Option<Span> {
        match self {
            Self::None => None,
            Self::PerMove(initial) | Self::Bank { initial, .. } => Some(initial),
        }
    }

    /// A clock under a day is for people who are both at hand, so no vacation stops it.
    pub fn stops_for_vacation(self) -> bool {
        self.initial().is_none_or(|initial| initial.get() >= DAY)
    }
}

/// Some clients send a suggestion's label, whose explanation follows a `·`.
fn tidy(text: &str) -> String {
    let text: String = text.nfkc().filter(|c| !c.is_whitespace()).collect();
    let text = text.split('·').next().unwrap_or_default();
    text.trim_end_matches('.').to_lowercase()
}

impl FromStr for Span {
    type Err = BadTime;

    /// Reads `2d`, `36 h`, `2 jours` or `1d 12h`.
    fn from_str(text: &str) -> Result<Self, BadTime> {
        let text = tidy(text);
        let mut total = Duration::ZERO;
        let mut rest = text.as_str();
        loop {
            let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let after_unit = after_number.trim_start_matches(char::is_alphabetic);
            let number = &rest[..rest.len() - after_number.len()];
            let name = &after_number[..after_number.len() - after_unit.len()];
            let unit = UNITS
                .iter()
                .find(|(_, names)| names.split(' ').any(|known| known == name));
            let (unit, _) = unit
                .filter(|_| !number.is_empty())
                .ok_or(BadTime::Unreadable)?;
            total = total.saturating_add(unit.saturating_mul(number.parse().unwrap_or(u32::MAX)));
            rest = after_unit;
            if rest.is_empty() {
                let is_allowed = (MINUTE..=Self::LONGEST.0).contains(&total);
                return is_allowed.then_some(Self(total)).ok_or(BadTime::OutOfRange);
            }
        }
    }
}

impl FromStr for TimeControl {
    type Err = BadTime;

    fn from_str(text: &str) -> Result<Self, BadTime> {
        let text = tidy(text);
        if ["none", "aucun", "aucune", "sans"].contains(&text.as_str()) {
            return Ok(Self::None);
        }
        let Some((initial, rest)) = text.split_once('+') else {
            return text.parse().map(Self::PerMove);
        };
        let (increment, cap) = match rest.split_once('/') {
            Some((increment, cap)) => (increment, Some(cap.parse()?)),
            None => (rest, None),
        };
        let initial = initial.parse()?;
        let increment = increment.parse()?;
        if cap.is_some_and(|cap| cap < initial) {
            return Err(BadTime::CapTooLow);
        }
        Ok(Self::Bank {
            initial,
            increment,
            cap,
        })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        let units = [(DAY, 'd'), (HOUR, 'h')].into_iter();
        let mut whole = units.filter(|(unit, _)| seconds.is_multiple_of(unit.as_secs()));
        let (unit, letter) = whole.next().unwrap_or((MINUTE, 'm'));
        write!(f, "{}{letter}", seconds / unit.as_secs())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::PerMove(span) => span.fmt(f),
            Self::Bank {
                initial,
                increment,
                cap,
            } => {
                write!(f, "{initial}+{increment}")?;
                cap.iter().try_for_each(|cap| write!(f, "/{cap}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_write_them() {
        for (texts, expected) in [
            (
                &[
                    "2d",
                    "2 days",
                    "2 JOURS.",
                    "48h",
                    "２ｄ",
                    "1d 24h",
                    "2d · 2 days a move",
                ][..],
                "2d",
            ),
            (&["36 h", "1 day 12 hours"], "36h"),
            (&["1m", "1 min"], "1m"),
            (&["30d"], "30d"),
            (&["3d+1d", "3 jours + 1 jour"], "3d+1d"),
            (&["3d+1d/7d", "3j + 24h / 1 semaine"], "3d+1d/7d"),
            (&["none", " None ", "aucune"], "none"),
        ] {
            for text in texts {
                assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), expected);
            }
        }
        assert_eq!("3d+1d/7d".parse(), Ok(TimeControl::DEFAULT));
    }

    #[test]
    fn anything_else_is_refused_with_its_reason() {
        for (texts, reason) in [
            (
                &[
                    "", "2", "d", "30s", "1.5d", "-1d", "2d/7d", "3d+", "1d+1d+1d", "é",
                ][..],
                BadTime::Unreadable,
            ),
            (
                &[
                    "0m",
                    "31d",
                    "721h",
                    "30d1m",
                    "3d+0d",
                    "99999999999999999999w",
                ],
                BadTime::OutOfRange,
            ),
            (&["3d+1d/2d"], BadTime::CapTooLow),
        ] {
            for text in texts {
                assert_eq!(text.parse::<TimeControl>(), Err(reason), "{text}");
            }
        }
    }
}
