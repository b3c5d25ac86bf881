//! What the app and the store both speak of, as plain types with their arithmetic.

mod absence;
mod access;
mod attempt;
mod board_choice;
mod challenge;
mod choices;
mod clock;
mod club;
mod club_puzzle;
mod concern;
mod deed;
mod digest;
mod ending;
mod history;
mod home_channel;
mod ids;
mod job;
mod ladder;
mod language;
mod league;
mod names;
mod notice;
mod offer;
mod origin;
mod people;
mod plan;
mod practice;
mod puzzle_source;
mod rated_positions;
mod rating;
mod settings;
mod side;
mod skill;
mod span;
mod standing;
mod stored_game;
mod study;
mod summary;
mod terms;
mod time;
mod time_control;
mod vacation;
mod vote;

pub use absence::{Absence, Presence};
pub use access::{Access, AccessQuery, AccessReport, Sight};
pub use attempt::{Attempt, LastActivity, Lesson, Streak};
pub use board_choice::{BoardChoice, PackedBoard};
pub use challenge::{Challenge, ChallengeState, ChallengeTerms};
pub use choices::{
    Challengers, Coach, Decision, Feed, Format, Grade, PrivacyAction, Reminders, Turns, View,
};
pub use clock::{Awareness, Clock, ShownDeadline, TimeGained, Warning};
pub use club::{Ban, Club, Seek};
pub use club_puzzle::{Effort, PuzzlePosts, Solver};
pub use concern::{Concern, RaisedConcern};
pub use deed::{Deed, LoggedDeed};
pub use digest::Digest;
pub use ending::{Abort, Ending};
pub use history::History;
pub use home_channel::{Activity, ChannelState, HomeChannel, StandingPost};
pub use ids::{
    ChallengeId, ChannelId, GameId, JobId, MessageId, NoticeId, OfferId, PlanId, Post, ResultId,
    RoleId, SeasonId, ServerId, UserId,
};
pub use job::{BoardRevision, Job};
pub use ladder::{Climb, Ladder};
pub use language::{Language, LanguageChoice};
pub use league::{
    Entrant, LeagueGame, LeaguePost, LeagueTerms, Mark, Season, SeasonStage, Table, TableRow,
    Withdrawal, divide, keep_promotions, next_order, promotions, schedule,
};
pub use names::{cleaned_text, search_key};
pub use notice::{
    Address, Check, ClubNotice, GameNotice, GamePost, LeagueNotice, NewThread, News, Notice,
    NoticeKind, PersonNotice, Personal, Queued, Removal, Snapshot, Tidying, UnreadableNotice,
    Urgency,
};
pub use offer::{Offer, OfferKind, OfferState};
pub use origin::Origin;
pub use people::{NameMatch, Names, Player};
pub use plan::Plan;
pub use practice::{Help, PracticeGame, PracticeOutcome, PracticeRecord};
pub use puzzle_source::PuzzleSource;
pub use rated_positions::RatedPositions;
pub use rating::{Rating, RatingChange};
pub use settings::{PlayerSettings, ServerSettings};
pub use side::Side;
pub use skill::{Skill, puzzle_of_the_day};
pub use span::{BadTime, Span};
pub use standing::{GameResult, Merit, Standing, Tally, Tier};
pub use stored_game::{Automatic, DmOffer, GameRevision, StoredGame, Venue};
pub use study::{ChapterProgress, CourseProgress, FirstTry, Mistake, PuzzleResult};
pub use summary::{Competition, GameSummary};
pub use terms::{GameTerms, Stakes};
pub use time::{DAY, HOUR, MINUTE, Now, PlayingTime, SteadyTime, Stopwatch, WallTime, whole_days};
pub use time_control::TimeControl;
pub use vacation::Vacation;
pub use vote::{Candidate, ServerRecord, Voting};
