//! What a button or menu entry does. It carries all its context, so it works after a restart.
//!
//! Its text sits in posted messages for years, and must never come to mean something else. To change
//! what a control does or how a field is written, give it a new verb. The old one is then unknown,
//! and the live posts are refreshed on upgrade.

use std::fmt;
use std::str::FromStr;

use super::fields::{UnknownControl, field};
use super::line::Line;
use super::target_id::MoveTargetId;
use crate::engine::Level;
use crate::engine::strategy::Idea;
use crate::model::{
    Activity, ChallengeId, Challengers, Coach, Decision, GameId, GameRevision, Grade,
    LanguageChoice, OfferId, PackedBoard, PlanId, Reminders, SeasonId, ServerId, Span, Turns,
    UserId, View,
};
use crate::rules::{Announcement, Move, Square};

/// Costly work is rationed for each person.
enum Cost {
    Cheap,
    Costly,
}

/// Whether it begins something in public that its sender, told that it failed, would do again.
/// A move does not: it cannot be made twice, and may be racing a deadline.
enum Publicity {
    StartsNothing,
    StartsInPublic,
}

/// Whether it goes on showing the same board, and so keeps that board's way up.
enum Viewpoint {
    NewView,
    KeepsView,
}

/// Declares each control once, with its verb and all that must be known of it.
macro_rules! controls {
    ($(
        $(#[$doc:meta])*
        $verb:literal => $name:ident $(($($field:ident: $type:ty),+))?:
            $cost:ident, $publicity:ident, $viewpoint:ident;
    )+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Control {
            $($(#[$doc])* $name $(($($type),+))?,)+
        }

        impl Control {
            /// Each verb, and the types of its fields.
            pub const FORMS: &[(&str, &[&str])] = &[$(($verb, &[$($(stringify!($type)),+)?])),+];

            pub fn is_costly(&self) -> bool {
                let cost = match self { $(Self::$name { .. } => Cost::$cost,)+ };
                matches!(cost, Cost::Costly)
            }

            pub fn starts_something_public(&self) -> bool {
                let publicity = match self { $(Self::$name { .. } => Publicity::$publicity,)+ };
                matches!(publicity, Publicity::StartsInPublic)
            }

            pub fn keeps_the_view(&self) -> bool {
                let viewpoint = match self { $(Self::$name { .. } => Viewpoint::$viewpoint,)+ };
                matches!(viewpoint, Viewpoint::KeepsView)
            }
        }

        impl fmt::Display for Control {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$name $(($($field),+))? => {
                        f.write_str($verb)?;
                        $($(write!(f, ":{}", $field)?;)+)?
                    })+
                }
                Ok(())
            }
        }

        impl FromStr for Control {
            type Err = UnknownControl;

            fn from_str(text: &str) -> Result<Self, UnknownControl> {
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
    "accept" => Accept(challenge: ChallengeId): Cheap, StartsInPublic, NewView;
    "decline" => Decline(challenge: ChallengeId): Cheap, StartsNothing, NewView;
    "withdraw" => Withdraw(challenge: ChallengeId): Cheap, StartsNothing, NewView;
    "block" => Block(challenge: ChallengeId): Cheap, StartsNothing, NewView;
    "rematch" => Rematch(game: GameId): Cheap, StartsInPublic, NewView;
    /// Offer the legal moves.
    "moves" => Moves(target_id: MoveTargetId): Cheap, StartsNothing, KeepsView;
    /// Offer the moves of one samurai.
    "from" => MovesFrom(target_id: MoveTargetId, samurai: Square): Cheap, StartsNothing, KeepsView;
    "preview" => Preview(target_id: MoveTargetId, mv: Move): Cheap, StartsNothing, KeepsView;
    "play" => Play(target_id: MoveTargetId, mv: Move): Cheap, StartsNothing, KeepsView;
    /// Typed text, waiting to be told which game it is for.
    "announce" => Announce(target_id: MoveTargetId, announcement: Announcement): Cheap, StartsNothing, NewView;
    "next" => NextGame: Cheap, StartsNothing, NewView;
    /// Put this game at the end of the round, and open the next.
    "skip" => Skip(game: GameId): Cheap, StartsNothing, NewView;
    "board" => Board(game: GameId): Cheap, StartsNothing, KeepsView;
    "text" => BoardText(game: GameId): Cheap, StartsNothing, KeepsView;
    "ask-resign" => AskResign(game: GameId): Cheap, StartsNothing, NewView;
    "resign" => Resign(revision: GameRevision): Cheap, StartsNothing, NewView;
    "abort" => Abort(revision: GameRevision): Cheap, StartsNothing, NewView;
    "draw" => OfferDraw(revision: GameRevision): Cheap, StartsInPublic, NewView;
    "takeback" => AskTakeback(revision: GameRevision): Cheap, StartsInPublic, NewView;
    "agree" => AcceptOffer(offer: OfferId): Cheap, StartsNothing, NewView;
    "refuse" => DeclineOffer(offer: OfferId): Cheap, StartsNothing, NewView;
    /// Give time to the opponent. `left` is their time in milliseconds when the button was made, so
    /// that a second click, which finds more, gives nothing.
    "give" => Give(game: GameId, gift: Span, left: u128): Cheap, StartsInPublic, NewView;
    /// End the vacation that began at this moment.
    "return" => EndVacation(start: i64): Cheap, StartsNothing, NewView;
    /// Show the position after so many moves.
    "replay" => Replay(game: GameId, played: usize): Cheap, StartsNothing, KeepsView;
    "review" => Review(game: GameId, page: usize): Costly, StartsNothing, NewView;
    /// Show so many moves of the line that backs one of a review's remarks.
    "line" => ReviewLine(game: GameId, remark: usize, played: usize): Cheap, StartsNothing, KeepsView;
    "gif" => Animate(game: GameId): Costly, StartsNothing, KeepsView;
    "record" => Record(game: GameId): Cheap, StartsNothing, NewView;
    /// Explore from the position after so many moves.
    "explore" => Explore(game: GameId, played: usize): Cheap, StartsNothing, KeepsView;
    /// Preview a move in a message of its own, so that an analysis board stays.
    "first-move" => PreviewApart(revision: GameRevision, mv: Move): Cheap, StartsNothing, KeepsView;
    /// Save a line as a plan, perhaps in place of those that it contradicts.
    "plan" => SavePlan(line: Line, replaces: bool): Cheap, StartsNothing, KeepsView;
    "plans" => Plans(game: GameId, page: usize): Cheap, StartsNothing, NewView;
    "unplan" => RemovePlan(game: GameId, plan: PlanId): Cheap, StartsNothing, NewView;
    "unplan-all" => RemovePlans(revision: GameRevision): Cheap, StartsNothing, NewView;
    /// Begin the lesson.
    "learn" => Learn: Cheap, StartsNothing, NewView;
    /// Show this step of the lesson.
    "step" => LessonStep(step: usize): Cheap, StartsNothing, NewView;
    "rules" => Rules(page: usize): Cheap, StartsNothing, NewView;
    "puzzle" => Puzzle(grade: Grade): Cheap, StartsNothing, NewView;
    /// Set a puzzle at the presser's own level.
    "my-puzzle" => FittingPuzzle: Cheap, StartsNothing, NewView;
    "course" => Course: Cheap, StartsNothing, NewView;
    "chapter" => Chapter(idea: Idea): Cheap, StartsNothing, NewView;
    /// Set this position of a chapter. They are counted from 0.
    "exercise" => CoursePosition(idea: Idea, place: usize): Cheap, StartsNothing, NewView;
    /// Set the position in which this game turned.
    "better" => BetterMove(game: GameId): Cheap, StartsNothing, KeepsView;
    "mistakes" => Mistakes: Costly, StartsNothing, NewView;
    /// Typed moves are no longer for the puzzle or the lesson.
    "put-down" => PutDown: Cheap, StartsNothing, NewView;
    "hint" => Hint(revision: u32): Cheap, StartsNothing, KeepsView;
    "solution" => Solution(revision: u32): Cheap, StartsNothing, KeepsView;
    "games" => Games(page: usize): Cheap, StartsNothing, NewView;
    "leaderboard" => Leaderboard(page: usize): Cheap, StartsNothing, NewView;
    "profile" => Profile(player: UserId, page: usize): Cheap, StartsNothing, NewView;
    "reminders" => SetReminders(choice: Reminders): Cheap, StartsNothing, NewView;
    "previews" => SetPreviews(choice: bool): Cheap, StartsNothing, NewView;
    "forced" => SetForcedMoves(choice: bool): Cheap, StartsNothing, NewView;
    "language" => SetLanguage(choice: LanguageChoice): Cheap, StartsNothing, NewView;
    "challengers" => SetChallengers(choice: Challengers): Cheap, StartsNothing, NewView;
    "view" => SetView(choice: View): Cheap, StartsNothing, NewView;
    "coach" => SetCoach(choice: Coach): Cheap, StartsNothing, NewView;
    "unblock" => Unblock(user: UserId): Cheap, StartsNothing, NewView;
    "export" => Export: Costly, StartsNothing, NewView;
    "ask-erase" => AskErase: Cheap, StartsNothing, NewView;
    "erase" => Erase: Costly, StartsNothing, NewView;
    "ask-end" => AskEnd(game: GameId, decision: Decision): Cheap, StartsNothing, NewView;
    "end" => End(game: GameId, decision: Decision): Cheap, StartsNothing, NewView;
    "ask-annul" => AskAnnul(game: GameId): Cheap, StartsNothing, NewView;
    "annul" => Annul(game: GameId): Costly, StartsNothing, NewView;
    "home" => Home: Cheap, StartsNothing, NewView;
    /// Offer what a player can do in a game besides moving.
    "more" => More(game: GameId): Cheap, StartsNothing, NewView;
    "grades" => Grades: Cheap, StartsNothing, NewView;
    "ask-challenge" => AskChallenge: Cheap, StartsNothing, NewView;
    "challenge-anybody" => ChallengeAnybody: Cheap, StartsInPublic, NewView;
    "my-profile" => MyProfile: Cheap, StartsNothing, NewView;
    "ask-vacation" => AskVacation: Cheap, StartsNothing, NewView;
    "vacation" => TakeVacation(days: u32): Cheap, StartsNothing, NewView;
    "settings" => Settings: Cheap, StartsNothing, NewView;
    "privacy" => Privacy: Cheap, StartsNothing, NewView;
    "help" => Help: Cheap, StartsNothing, NewView;
    "cancel" => Cancel: Cheap, StartsNothing, NewView;
    /// Find an opponent.
    "pair" => Pair: Cheap, StartsInPublic, NewView;
    "stop-pairing" => StopPairing: Cheap, StartsNothing, NewView;
    /// Ask to be told when somebody waits for a game, or not to be.
    "waiting-alerts" => SetWaitingAlerts(choice: bool): Cheap, StartsNothing, NewView;
    "watch" => Watch(page: usize): Cheap, StartsNothing, NewView;
    "daily-puzzle" => DailyPuzzle: Cheap, StartsNothing, NewView;
    "share-leaderboard" => ShareLeaderboard(page: usize): Cheap, StartsInPublic, NewView;
    "share-profile" => ShareProfile(player: UserId): Cheap, StartsInPublic, NewView;
    "share-game" => ShareGame(game: GameId): Cheap, StartsInPublic, NewView;
    /// Say that the puzzle of this day has been solved.
    "share-puzzle" => SharePuzzle(day: u32): Cheap, StartsInPublic, NewView;
    "turns" => SetTurns(choice: Turns): Cheap, StartsNothing, NewView;
    /// This is for a DM, and so names its server.
    "profile-on" => ProfileOn(server: ServerId, page: usize): Cheap, StartsNothing, NewView;
    "by-dm" => BoardsByDm(game: GameId): Cheap, StartsNothing, NewView;
    /// Try again whatever needs a moderator.
    "mend" => Mend(server: ServerId): Cheap, StartsNothing, NewView;
    "dismiss" => DismissConcerns: Cheap, StartsNothing, NewView;
    "mute-alerts" => MuteAlerts: Cheap, StartsNothing, NewView;
    "log" => Log(page: usize): Cheap, StartsNothing, NewView;
    /// Make this channel the club's, though it has had games before.
    "open-club" => OpenClub: Cheap, StartsNothing, NewView;
    /// Move whatever has lost its channel to this one.
    "move-stranded" => MoveStranded: Cheap, StartsNothing, NewView;
    "move-here" => MoveHere(activity: Activity): Cheap, StartsNothing, NewView;
    "close-club" => CloseClub: Cheap, StartsNothing, NewView;
    "own-board" => SetOwnBoard(board: PackedBoard): Cheap, StartsNothing, NewView;
    "ban" => Ban(player: UserId): Cheap, StartsNothing, NewView;
    /// Ban the player, and annul their rated wins.
    "ban-annul" => BanAndAnnul(player: UserId): Costly, StartsNothing, NewView;
    "no-ban" => DropBan(player: UserId): Cheap, StartsNothing, NewView;
    "export-results" => ExportResults: Costly, StartsNothing, NewView;
    "admin-help" => AdminHelp: Cheap, StartsNothing, NewView;

    "opponents" => Opponents: Cheap, StartsNothing, NewView;
    /// Start a game against this opponent.
    "practise" => Practise(level: Level): Cheap, StartsNothing, NewView;
    /// Play a move that the coach has warned of.
    "anyway" => PlayAnyway(revision: GameRevision, mv: Move): Cheap, StartsNothing, KeepsView;
    /// Show this step of a hint. They are counted from 0.
    "nudge" => PracticeHint(revision: GameRevision, step: u8): Cheap, StartsNothing, KeepsView;
    /// Undo all but so many moves.
    "go-back" => GoBack(revision: GameRevision, played: usize): Cheap, StartsNothing, KeepsView;
    /// Play the computer again, from the move that lost this game.
    "retry" => TryAgain(game: GameId): Cheap, StartsNothing, NewView;

    /// Start the server's game against the computer, or show it.
    "together" => Together: Cheap, StartsNothing, NewView;
    "unvote" => WithdrawVote(revision: GameRevision): Cheap, StartsNothing, NewView;
    /// Ask to be pinged by that game's posts, or not to be.
    "follow" => Follow(choice: bool): Cheap, StartsNothing, NewView;
    /// Set the puzzle that the club's post of this day shows.
    "solve" => Solve(day: u32): Cheap, StartsNothing, NewView;

    /// Show the latest season, at the presser's own division.
    "league" => League: Cheap, StartsNothing, NewView;
    /// Show this division of a season, or with 0 the presser's own.
    "season" => Season(season: SeasonId, division: u32): Cheap, StartsNothing, NewView;
    "join-league" => JoinLeague(season: SeasonId): Cheap, StartsNothing, NewView;
    /// Leave a sign-up, or be asked whether to withdraw from a season that has begun.
    "leave-league" => LeaveLeague(season: SeasonId): Cheap, StartsNothing, NewView;
    "quit-league" => WithdrawFromLeague(season: SeasonId): Cheap, StartsNothing, NewView;
    "remove-entrant" => RemoveEntrant(season: SeasonId, player: UserId): Cheap, StartsNothing, NewView;
    /// Join or leave the season that follows this one.
    "join-next" => JoinNextSeason(season: SeasonId): Cheap, StartsNothing, NewView;
    "leave-next" => LeaveNextSeason(season: SeasonId): Cheap, StartsNothing, NewView;
    "no-role" => DropLeagueRole(season: SeasonId): Cheap, StartsNothing, NewView;
    /// Cancel the season, and abort its running games.
    "abort-league" => AbortLeague(season: SeasonId): Cheap, StartsNothing, NewView;
    /// Cancel the season, and let its games be played on.
    "cancel-league" => CancelLeague(season: SeasonId): Cheap, StartsNothing, NewView;
    /// Let this season be played out, and no other follow it.
    "last-season" => MakeLastSeason(season: SeasonId): Cheap, StartsNothing, NewView;
    "export-this" => ExportSeason(season: SeasonId): Costly, StartsNothing, NewView;
    /// Give a league's finished game another result.
    "correct" => Correct(game: GameId, decision: Decision): Costly, StartsNothing, NewView;

    /// Show the ladder, at the presser's own page.
    "ladder" => Ladder: Cheap, StartsNothing, NewView;
    "ladder-page" => LadderPage(page: usize): Cheap, StartsNothing, NewView;
    "join-ladder" => JoinLadder: Cheap, StartsNothing, NewView;
    "ask-leave-ladder" => AskLeaveLadder: Cheap, StartsNothing, NewView;
    "leave-ladder" => LeaveLadder: Cheap, StartsNothing, NewView;
    "ladder-challenge" => ChallengeOnLadder(defender: UserId): Cheap, StartsInPublic, NewView;
}

impl Control {
    /// Whether it backs out of something that is under way.
    pub fn backs_out(&self) -> bool {
        matches!(self, Self::Cancel | Self::PutDown | Self::DropBan(_))
    }

    /// The game that it shows as it stands or acts on, and the revision that it was made for, if any.
    /// Looking back on a game is not among these.
    pub fn game(&self) -> Option<(GameId, Option<u32>)> {
        let at = |it: &GameRevision| Some((it.game, Some(it.revision)));
        match (self, self.target_id()) {
            (_, Some(MoveTargetId::Game(revision)))
            | (
                Self::Announce(MoveTargetId::Game(revision), _)
                | Self::PreviewApart(revision, _)
                | Self::PlayAnyway(revision, _)
                | Self::WithdrawVote(revision)
                | Self::PracticeHint(revision, _)
                | Self::GoBack(revision, _)
                | Self::Resign(revision)
                | Self::Abort(revision)
                | Self::OfferDraw(revision)
                | Self::AskTakeback(revision)
                | Self::RemovePlans(revision),
                _,
            ) => at(revision),
            (
                Self::Board(game)
                | Self::BoardText(game)
                | Self::More(game)
                | Self::AskResign(game)
                | Self::Give(game, ..)
                | Self::Rematch(game)
                | Self::TryAgain(game)
                | Self::BoardsByDm(game)
                | Self::Plans(game, _)
                | Self::RemovePlan(game, _)
                | Self::SavePlan(Line { game, .. }, _),
                _,
            ) => Some((*game, None)),
            _ => None,
        }
    }

    /// Where its moves are made, if it is about one.
    pub fn target_id(&self) -> Option<&MoveTargetId> {
        match self {
            Self::Moves(target_id)
            | Self::MovesFrom(target_id, _)
            | Self::Preview(target_id, _)
            | Self::Play(target_id, _) => Some(target_id),
            _ => None,
        }
    }
}
