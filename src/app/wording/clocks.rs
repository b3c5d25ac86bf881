//! Time in words.

use std::time::Duration;

use super::markup::{countdown, date_and_time, mention};
use super::words::{Words, say};
use crate::model::{
    Awareness, BadTime, BoardChoice, DAY, GameSummary, HOUR, MINUTE, Now, PlayingTime, Span,
    Stakes, StoredGame, TimeControl,
};
use crate::rules::Colour;

impl Words {
    /// "2 days 5 hours": the largest unit, and the next unless it is zero.
    pub fn span(self, span: Duration) -> String {
        let count =
            |unit: Duration, within: Duration| span.as_secs() % within.as_secs() / unit.as_secs();
        let days = count(DAY, Duration::MAX);
        let hours = count(HOUR, DAY);
        let minutes = count(MINUTE, HOUR);
        let parts = [
            (days, say!(self, "days", n = days)),
            (hours, say!(self, "hours", n = hours)),
            (minutes, say!(self, "minutes", n = minutes)),
        ];
        let shown = parts
            .into_iter()
            .skip_while(|(n, _)| *n == 0)
            .take(2)
            .filter(|(n, _)| *n > 0);
        let text = Vec::from_iter(shown.map(|(_, text)| text)).join(" ");
        if text.is_empty() {
            say!(self, "seconds", n = span.as_secs())
        } else {
            text
        }
    }

    /// A vacation's length, where none at all is "0 days".
    pub fn vacation_days(self, span: Duration) -> String {
        if span < MINUTE {
            say!(self, "days", n = 0)
        } else {
            self.span(span)
        }
    }

    pub fn time_control(self, control: TimeControl) -> String {
        match control {
            TimeControl::None => say!(self, "clock-none"),
            TimeControl::PerMove(time) => {
                say!(self, "clock-per-move", time = self.span(time.get()))
            }
            TimeControl::Bank {
                initial,
                increment,
                cap,
            } => {
                let [initial, increment] = [initial, increment].map(|span| self.span(span.get()));
                let bank = say!(self, "clock-bank", initial = initial, increment = increment);
                match cap {
                    Some(cap) => say!(
                        self,
                        "clock-capped",
                        bank = bank,
                        cap = self.span(cap.get())
                    ),
                    None => bank,
                }
            }
        }
    }

    pub fn terms_of(self, game: &StoredGame) -> String {
        if let Some((_, level)) = game.computer() {
            let board = self.board_name(game.terms.board);
            let level = level.number();
            return match game.is_by_vote() {
                true => say!(self, "vote-terms", level = level, board = board),
                false => say!(self, "practice-terms", level = level, board = board),
            };
        }
        let terms = self.terms(game.terms.stakes, game.clock.control, game.terms.board);
        match self.competition_of(game) {
            Some(kind) => format!("{kind} · {terms}"),
            None => terms,
        }
    }

    /// Whether a game counts, its clock, and its board unless that is the standard one.
    pub fn terms(self, stakes: Stakes, control: TimeControl, board: BoardChoice) -> String {
        let stakes = match stakes {
            Stakes::Rated => say!(self, "stakes-rated"),
            Stakes::Casual | Stakes::NoClock => say!(self, "stakes-casual"),
            Stakes::PairLimit => say!(
                self,
                "stakes-pair-limit",
                games = Stakes::RATED_STARTS_A_DAY,
                hours = DAY.as_secs() / HOUR.as_secs()
            ),
        };
        let board = (board != BoardChoice::Standard).then(|| self.board_name(board));
        Vec::from_iter(
            [stakes, self.time_control(control)]
                .into_iter()
                .chain(board),
        )
        .join(" · ")
    }

    pub fn board_name(self, board: BoardChoice) -> String {
        match board {
            BoardChoice::Standard => say!(self, "board-standard"),
            BoardChoice::Fresh => say!(self, "board-to-be-drawn"),
            BoardChoice::Numbered(number) => say!(self, "board-name", number = number),
            BoardChoice::Own(_) => say!(self, "board-own"),
        }
    }

    pub fn bad_time(self, why: BadTime) -> String {
        match why {
            BadTime::Unreadable => say!(self, "time-unreadable"),
            BadTime::OutOfRange => say!(
                self,
                "time-out-of-range",
                least = self.span(Span::SHORTEST.get()),
                most = self.span(Span::LONGEST.get())
            ),
            BadTime::PartOfAMinute => say!(self, "time-part-of-a-minute"),
            BadTime::CapTooLow => say!(self, "time-cap-too-low"),
        }
    }

    /// The deadline, or why there is none. Nothing if the game has no clock.
    pub fn clock(self, game: &StoredGame, now: Now) -> Option<String> {
        if game.is_by_vote() {
            return (!game.waits_for_the_computer()).then(|| self.window(game, now));
        }
        game.clock.control.initial()?;
        let left = self.span(game.clock.left[game.mover()]);
        Some(match (game.deadline(), game.clock.awareness) {
            (Some(deadline), _) => {
                let at = now.at(deadline).wall;
                say!(
                    self,
                    "deadline",
                    date = date_and_time(at),
                    countdown = countdown(at)
                )
            }
            (None, Awareness::Unaware { .. }) if game.awaits_its_first_post() => {
                say!(self, "clock-not-started", left = left)
            }
            (None, Awareness::Unaware { .. }) if game.frozen_since.is_none() => {
                say!(
                    self,
                    "clock-held",
                    colour = self.colour(game.mover()),
                    left = left
                )
            }
            (None, _) => say!(self, "clock-paused", left = left),
        })
    }

    /// A few words for a list. `paused_until` is the finish of a vacation that is stopping the clock.
    pub fn short_clock(
        self,
        game: &GameSummary,
        paused_until: Option<PlayingTime>,
        now: Now,
    ) -> String {
        match (game.deadline(), paused_until) {
            (_, Some(until)) => say!(
                self,
                "list-paused",
                until = date_and_time(now.at(until).wall)
            ),
            _ if !game.has_clock => say!(self, "clock-none"),
            (Some(deadline), _) => say!(
                self,
                "list-due",
                date = date_and_time(now.at(deadline).wall)
            ),
            (None, None) => say!(self, "list-held"),
        }
    }

    pub fn idle_limit(self, game: &StoredGame, now: Now) -> String {
        let limit = game
            .deadline()
            .unwrap_or(now.playing + game.clock.left[game.mover()]);
        say!(self, "idle-limit", date = date_and_time(now.at(limit).wall))
    }

    /// A line for each player whose vacation matters to this game.
    pub(super) fn absences(self, game: &StoredGame, now: Now) -> impl Iterator<Item = String> {
        Colour::ALL.into_iter().filter_map(move |colour| {
            let until =
                game.away_until[colour].filter(|_| game.clock.control.stops_for_vacation())?;
            let player = mention(game.player(colour));
            let until = date_and_time(now.at(until).wall);
            Some(say!(self, "away", player = player, until = until))
        })
    }
}
