//! What a button or menu entry does. It carries all its context, so it works after a restart.
//!
//! Its text sits in posted messages for years: add forms, and never change one.

use std::fmt;
use std::str::FromStr;

use super::fields::{UnknownControl, field};
use super::line::Line;
use super::target_id::MoveTargetId;
use crate::model::{
    ChallengeId, Challengers, Coach, Decision, GameId, GameRevision, Grade, LanguageChoice,
    OfferId, PackedBoard, PlanId, Reminders, SeasonId, ServerId, Span, Turns, UserId, View,
};
use crate::rules::{Announcement, Move, Square};

const FLIPPED: char = '~';

/// Declares each control once, with its verb, so that writing and reading cannot disagree.
macro_rules! controls {
    ($($(#[$doc:meta])* $verb:literal => $name:ident $(($($field:ident: $type:ty),+))?,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Control {
            $($(#[$doc])* $name $(($($type),+))?,)+
            /// Does what the control does, with the board the other way up.
            Flipped(Box<Control>),
        }

        /// Each verb, and the types of its fields.
        #[cfg(test)]
        pub const FORMS: &[(&str, &[&str])] = &[$(($verb, &[$($(stringify!($type)),+)?])),+];

        impl fmt::Display for Control {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $(($($field),+))? => {
                        f.write_str($verb)?;
                        $($(write!(f, ":{}", $field)?;)+)?
                    })+
                    Self::Flipped(control) => write!(f, "{FLIPPED}{control}")?,
                }
                Ok(())
            }
        }

        impl FromStr for Control {
            type Err = UnknownControl;

            fn from_str(text: &str) -> Result<Self, UnknownControl> {
                if let Some(plain) = text.strip_prefix(FLIPPED).filter(|plain| !plain.starts_with(FLIPPED)) {
                    let control = plain.parse().ok().filter(Self::keeps_the_view);
                    return control.map(Self::flipped).ok_or(UnknownControl);
                }
                let mut fields = text.split(':');
                let control = match fields.next() {
                    $(Some($verb) => Self::$name $(($(field::<$type>(&mut fields)?),+))?,)+
                    _ => return Err(UnknownControl),
                };
                fields.next().map_or(Ok(control), |_| Err(UnknownControl))
            }
        }
    };
}

controls! {
    "accept" => Accept(challenge: ChallengeId),
    "decline" => Decline(challenge: ChallengeId),
    "withdraw" => Withdraw(challenge: ChallengeId),
    "block" => Block(challenge: ChallengeId),
    "rematch" => Rematch(game: GameId),
    /// Offer the legal moves.
    "moves" => Moves(target_id: MoveTargetId),
    /// Offer the moves of one samurai.
    "from" => MovesFrom(target_id: MoveTargetId, samurai: Square),
    "preview" => Preview(target_id: MoveTargetId, mv: Move),
    "play" => Play(target_id: MoveTargetId, mv: Move),
    /// Typed text, waiting to be told which game it is for.
    "announce" => Announce(target_id: MoveTargetId, announcement: Announcement),
    /// Play a move that the coach has warned of.
    "anyway" => PlayAnyway(revision: GameRevision, mv: Move),
    "next" => NextGame,
    /// Put this game at the end of the round, and open the next.
    "skip" => Skip(game: GameId),
    /// Play the computer again, from the move that lost this game.
    "retry" => TryAgain(game: GameId),
    "next-level" => NextLevel(game: GameId),
    "board" => Board(game: GameId),
    "text" => BoardText(game: GameId),
    "ask-resign" => AskResign(game: GameId),
    "resign" => Resign(revision: GameRevision),
    "abort" => Abort(revision: GameRevision),
    "draw" => OfferDraw(revision: GameRevision),
    "takeback" => AskTakeback(revision: GameRevision),
    "agree" => AcceptOffer(offer: OfferId),
    "refuse" => DeclineOffer(offer: OfferId),
    /// Give time to the opponent. `left` is their time in milliseconds when the button was made, so
    /// that a second click, which finds more, gives nothing.
    "give" => Give(game: GameId, gift: Span, left: u128),
    /// End the vacation that began at this moment.
    "return" => EndVacation(start: i64),
    /// Show the position after so many moves.
    "replay" => Replay(game: GameId, played: usize),
    /// Show the position after so many moves, with a move marked on it.
    "arrow" => Arrow(game: GameId, played: usize, mv: Move),
    "review" => Review(game: GameId, page: usize),
    /// Show so many moves of the line that backs one of a review's remarks.
    "line" => ReviewLine(game: GameId, remark: usize, played: usize),
    "gif" => Animate(game: GameId),
    "record" => Record(game: GameId),
    /// Explore from the position after so many moves.
    "explore" => Explore(game: GameId, played: usize),
    /// Preview a move in a message of its own, so that an analysis board stays.
    "first-move" => PreviewApart(revision: GameRevision, mv: Move),
    /// Save a line as a plan, perhaps in place of those that it contradicts.
    "plan" => SavePlan(line: Line, replaces: bool),
    "plans" => Plans(game: GameId, page: usize),
    "unplan" => RemovePlan(game: GameId, plan: PlanId),
    "unplan-all" => RemovePlans(revision: GameRevision),
    /// Begin the lesson.
    "learn" => Learn,
    /// Show this step of the lesson.
    "step" => LessonStep(step: usize),
    /// Start a game against level 1.
    "first-game" => FirstGame,
    "rules" => Rules(page: usize),
    "puzzle" => Puzzle(grade: Grade),
    /// Typed moves are no longer for the puzzle or the lesson.
    "put-down" => LeavePractice,
    "hint" => Hint(revision: u32),
    "solution" => Solution(revision: u32),
    "games" => Games(page: usize),
    "leaderboard" => Leaderboard(page: usize),
    "profile" => Profile(player: UserId, page: usize),
    "reminders" => SetReminders(choice: Reminders),
    "previews" => SetPreviews(choice: bool),
    "forced" => SetForcedMoves(choice: bool),
    "language" => SetLanguage(choice: LanguageChoice),
    "challengers" => SetChallengers(choice: Challengers),
    "view" => SetView(choice: View),
    "coach" => SetCoach(choice: Coach),
    "unblock" => Unblock(user: UserId),
    "export" => Export,
    "ask-erase" => AskErase,
    "erase" => Erase,
    "ask-end" => AskEnd(game: GameId, decision: Decision),
    "end" => End(game: GameId, decision: Decision),
    "ask-annul" => AskAnnul(game: GameId),
    "annul" => Annul(game: GameId),
    "cancel" => Cancel,
    /// Find an opponent.
    "pair" => Pair,
    "stop-pairing" => StopPairing,
    "watch" => Watch(page: usize),
    "daily-puzzle" => DailyPuzzle,
    "share-leaderboard" => ShareLeaderboard(page: usize),
    "share-profile" => ShareProfile(player: UserId),
    "share-game" => ShareGame(game: GameId),
    /// Say that the puzzle of this day has been solved.
    "share-puzzle" => SharePuzzle(day: u32),
    "turns" => SetTurns(choice: Turns),
    /// The next three are for a DM, and so name their server.
    "profile-on" => ProfileOn(server: ServerId, page: usize),
    /// Take so many days of vacation, or with 0 all that are left.
    "vacation-on" => VacationOn(server: ServerId, days: u32),
    "return-on" => EndVacationOn(server: ServerId, start: i64),
    "close-club" => CloseClub,
    "own-board" => SetOwnBoard(board: PackedBoard),
    "ban" => Ban(player: UserId, annuls_wins: bool),
    "no-ban" => DropBan(player: UserId),
    "export-results" => ExportResults,
    "admin-help" => AdminHelp,

    /// Show the latest season, at the presser's own division.
    "league" => League,
    /// Show this division of a season, or with 0 the presser's own.
    "season" => Season(season: SeasonId, division: u32),
    "join-league" => JoinLeague(season: SeasonId),
    /// Leave a sign-up, or be asked whether to withdraw from a season that has begun.
    "leave-league" => LeaveLeague(season: SeasonId),
    "quit-league" => WithdrawFromLeague(season: SeasonId),
    "remove-entrant" => RemoveEntrant(season: SeasonId, player: UserId),
    "cancel-league" => CancelLeague(season: SeasonId),
    /// Let this season be played out, and no other follow it.
    "last-season" => MakeLastSeason(season: SeasonId),
    "export-season" => ExportSeason,
    /// Give a league's finished game another result.
    "correct" => Correct(game: GameId, decision: Decision),

    /// Show the ladder, at the presser's own page.
    "ladder" => Ladder,
    "ladder-page" => LadderPage(page: usize),
    "join-ladder" => JoinLadder,
    "ask-leave-ladder" => AskLeaveLadder,
    "leave-ladder" => LeaveLadder,
    "ladder-challenge" => ChallengeOnLadder(defender: UserId),
}

impl Control {
    /// Where its moves are made, if it is about one.
    pub fn target_id(&self) -> Option<&MoveTargetId> {
        match self.unflipped() {
            Self::Moves(target_id)
            | Self::MovesFrom(target_id, _)
            | Self::Preview(target_id, _)
            | Self::Play(target_id, _) => Some(target_id),
            _ => None,
        }
    }

    /// The same control with the board the other way up.
    pub fn flipped(self) -> Self {
        match self {
            Self::Flipped(control) => *control,
            control => Self::Flipped(Box::new(control)),
        }
    }

    pub fn unflipped(&self) -> &Self {
        match self {
            Self::Flipped(control) => control,
            control => control,
        }
    }

    /// Whether it goes on showing the same board, and so keeps that board's way up.
    pub fn keeps_the_view(&self) -> bool {
        self.target_id().is_some()
            || matches!(
                self,
                Self::Flipped(_)
                    | Self::PlayAnyway(..)
                    | Self::Board(_)
                    | Self::BoardText(_)
                    | Self::Replay(..)
                    | Self::ReviewLine(..)
                    | Self::Animate(_)
                    | Self::Explore(..)
                    | Self::PreviewApart(..)
                    | Self::SavePlan(..)
                    | Self::Hint(_)
                    | Self::Solution(_)
            )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posted_controls_keep_their_meaning() {
        let challenge = ChallengeId(7);
        let game = GameId(12);
        let season = SeasonId(3);
        let revision = GameRevision { game, revision: 3 };
        let target_id = || MoveTargetId::Game(revision);
        let line: Line = "12.3.999.a+B".parse().unwrap();
        let mv: Move = "a1-k11".parse().unwrap();
        let announcement = "deux oiseaux a11 verticalement".parse().unwrap();
        for (text, control) in [
            ("accept:7", Control::Accept(challenge)),
            ("decline:7", Control::Decline(challenge)),
            ("withdraw:7", Control::Withdraw(challenge)),
            ("rematch:12", Control::Rematch(game)),
            ("moves:12.3", Control::Moves(target_id())),
            ("from:12.3:a1", Control::MovesFrom(target_id(), mv.from)),
            ("preview:12.3:a1-k11", Control::Preview(target_id(), mv)),
            ("play:12.3:a1-k11", Control::Play(target_id(), mv)),
            (
                "announce:12.3:2 bird a11 vertical",
                Control::Announce(target_id(), announcement),
            ),
            ("board:12", Control::Board(game)),
            ("text:12", Control::BoardText(game)),
            ("ask-resign:12", Control::AskResign(game)),
            ("resign:12.3", Control::Resign(revision)),
            ("games:2", Control::Games(2)),
            ("leaderboard:2", Control::Leaderboard(2)),
            ("cancel", Control::Cancel),
            ("moves:p4", Control::Moves(MoveTargetId::Puzzle(4))),
            ("replay:12:5", Control::Replay(game, 5)),
            ("arrow:12:5:a1-k11", Control::Arrow(game, 5, mv)),
            ("review:12:0", Control::Review(game, 0)),
            ("put-down", Control::LeavePractice),
            ("moves:l4", Control::Moves(MoveTargetId::Lesson(4))),
            (
                "moves:x12.3.999.a+B",
                Control::Moves(MoveTargetId::Line(line.clone())),
            ),
            ("gif:12", Control::Animate(game)),
            ("record:12", Control::Record(game)),
            ("explore:12:5", Control::Explore(game, 5)),
            ("plan:12.3.999.a+B:false", Control::SavePlan(line, false)),
            (
                "first-move:12.3:a1-k11",
                Control::PreviewApart(revision, mv),
            ),
            ("plans:12:0", Control::Plans(game, 0)),
            ("unplan:12:6", Control::RemovePlan(game, PlanId(6))),
            ("unplan-all:12.3", Control::RemovePlans(revision)),
            ("learn", Control::Learn),
            ("export", Control::Export),
            ("ask-erase", Control::AskErase),
            ("erase", Control::Erase),
            ("first-game", Control::FirstGame),
            ("rules:2", Control::Rules(2)),
            ("forced:true", Control::SetForcedMoves(true)),
            ("puzzle:hard", Control::Puzzle(Grade::Hard)),
            ("hint:4", Control::Hint(4)),
            ("block:7", Control::Block(challenge)),
            ("next", Control::NextGame),
            ("abort:12.3", Control::Abort(revision)),
            ("draw:12.3", Control::OfferDraw(revision)),
            ("takeback:12.3", Control::AskTakeback(revision)),
            ("agree:5", Control::AcceptOffer(OfferId(5))),
            ("refuse:5", Control::DeclineOffer(OfferId(5))),
            ("give:12:2d:9000", Control::Give(game, Span::days(2), 9000)),
            ("return:9000", Control::EndVacation(9000)),
            ("profile:4:2", Control::Profile(UserId(4), 2)),
            ("reminders:dm", Control::SetReminders(Reminders::Dm)),
            ("previews:true", Control::SetPreviews(true)),
            (
                "language:french",
                Control::SetLanguage("french".parse().unwrap()),
            ),
            (
                "challengers:nobody",
                Control::SetChallengers(Challengers::Nobody),
            ),
            ("unblock:4", Control::Unblock(UserId(4))),
            ("ask-end:12:red", Control::AskEnd(game, Decision::Red)),
            ("end:12:abort", Control::End(game, Decision::Abort)),
            ("ask-annul:12", Control::AskAnnul(game)),
            ("annul:12", Control::Annul(game)),
            ("~moves:12.3", Control::Moves(target_id()).flipped()),
            ("anyway:12.3:a1-k11", Control::PlayAnyway(revision, mv)),
            ("skip:12", Control::Skip(game)),
            ("retry:12", Control::TryAgain(game)),
            ("next-level:12", Control::NextLevel(game)),
            ("line:12:1:4", Control::ReviewLine(game, 1, 4)),
            ("step:8", Control::LessonStep(8)),
            ("solution:4", Control::Solution(4)),
            ("view:own", Control::SetView(View::Own)),
            ("coach:off", Control::SetCoach(Coach::Off)),
            ("pair", Control::Pair),
            ("stop-pairing", Control::StopPairing),
            ("watch:1", Control::Watch(1)),
            ("daily-puzzle", Control::DailyPuzzle),
            ("share-leaderboard:1", Control::ShareLeaderboard(1)),
            ("share-profile:4", Control::ShareProfile(UserId(4))),
            ("share-game:12", Control::ShareGame(game)),
            ("share-puzzle:9", Control::SharePuzzle(9)),
            ("turns:daily", Control::SetTurns(Turns::Daily)),
            ("profile-on:2:1", Control::ProfileOn(ServerId(2), 1)),
            ("vacation-on:2:7", Control::VacationOn(ServerId(2), 7)),
            ("return-on:2:9", Control::EndVacationOn(ServerId(2), 9)),
            ("close-club", Control::CloseClub),
            ("ban:4:true", Control::Ban(UserId(4), true)),
            ("no-ban:4", Control::DropBan(UserId(4))),
            ("export-results", Control::ExportResults),
            ("admin-help", Control::AdminHelp),
            ("league", Control::League),
            ("season:3:2", Control::Season(season, 2)),
            ("join-league:3", Control::JoinLeague(season)),
            ("leave-league:3", Control::LeaveLeague(season)),
            ("quit-league:3", Control::WithdrawFromLeague(season)),
            (
                "remove-entrant:3:4",
                Control::RemoveEntrant(season, UserId(4)),
            ),
            ("cancel-league:3", Control::CancelLeague(season)),
            ("last-season:3", Control::MakeLastSeason(season)),
            ("export-season", Control::ExportSeason),
            ("correct:12:draw", Control::Correct(game, Decision::Draw)),
            ("ladder", Control::Ladder),
            ("ladder-page:1", Control::LadderPage(1)),
            ("join-ladder", Control::JoinLadder),
            ("ask-leave-ladder", Control::AskLeaveLadder),
            ("leave-ladder", Control::LeaveLadder),
            ("ladder-challenge:4", Control::ChallengeOnLadder(UserId(4))),
        ] {
            assert_eq!(control.to_string(), text);
            assert_eq!(text.parse(), Ok(control));
        }
    }

    #[test]
    fn anything_else_is_unknown() {
        for text in [
            "",
            "accept",
            "accept:-1",
            "accept:7:8",
            "moves:12",
            "play:1.1:a1",
            "é",
            "~",
            "~~board:1",
            "~erase",
        ] {
            assert_eq!(text.parse::<Control>(), Err(UnknownControl), "{text}");
        }
    }
}
