//! What the app and the store both speak of, as plain types with their arithmetic.

mod absence;
mod attempt;
mod challenge;
mod choices;
mod clock;
mod ids;
mod matches;
mod names;
mod notice;
mod offer;
mod people;
mod plan;
mod rating;
mod settings;
mod standing;
mod time;
mod time_control;
mod vacation;

pub use absence::{Absence, Presence};
pub use attempt::{Attempt, Lesson, Streak, Touch};
pub use challenge::{Challenge, ChallengeState, Terms};
pub use choices::{
    Challengers, Format, Grade, LanguageChoice, Named, PrivacyAction, Reminders, Verdict,
};
pub use clock::{Clock, Sight};
pub use ids::{
    ChallengeId, ChannelId, GameId, MessageId, NoticeId, OfferId, PlanId, Post, ServerId, UserId,
};
pub use matches::{Abort, Computer, Ending, GameSummary, Match, Stakes, Turn, Venue};
pub use names::search_key;
pub use notice::{Address, Notice, NoticeKind, Queued, Snapshot};
pub use offer::{Offer, OfferKind, OfferState};
pub use people::{Language, NameMatch, Names, Player};
pub use plan::Plan;
pub use rating::{Rating, RatingChange};
pub use settings::{ServerSettings, Settings};
pub use standing::{GameResult, Standing, Tally, Tier};
pub use time::{DAY, HOUR, MINUTE, Moment, Now, Stopwatch, Timestamp};
pub use time_control::{BadTime, Span, TimeControl};
pub use vacation::Vacation;
