//! The text of each control, as it stands in posted messages.

use crate::app::protocol::{Control, Line, MoveTargetId, Press};
use crate::engine::Level;
use crate::engine::strategy::Idea;
use crate::model::{
    Activity, ChallengeId, Challengers, Coach, Decision, GameId, GameRevision, Grade, OfferId,
    PlanId, Reminders, SeasonId, ServerId, Span, Turns, UserId, View,
};
use crate::rules::Move;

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
        ("review:12:0", Control::Review(game, 0)),
        ("put-down", Control::PutDown),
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
        ("practise:12", Control::Practise(Level::LAST)),
        ("nudge:12.3:1", Control::PracticeHint(revision, 1)),
        ("go-back:12.3:2", Control::GoBack(revision, 2)),
        ("waiting-alerts:true", Control::SetWaitingAlerts(true)),
        ("home", Control::Home),
        ("more:7", Control::More(GameId(7))),
        ("opponents", Control::Opponents),
        ("grades", Control::Grades),
        ("ask-challenge", Control::AskChallenge),
        ("challenge-anybody", Control::ChallengeAnybody),
        ("my-profile", Control::MyProfile),
        ("ask-vacation", Control::AskVacation),
        ("vacation:7", Control::TakeVacation(7)),
        ("settings", Control::Settings),
        ("privacy", Control::Privacy),
        ("help", Control::Help),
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
        ("anyway:12.3:a1-k11", Control::PlayAnyway(revision, mv)),
        ("skip:12", Control::Skip(game)),
        ("together", Control::Together),
        ("unvote:12.3", Control::WithdrawVote(revision)),
        ("follow:true", Control::Follow(true)),
        ("solve:20818", Control::Solve(20_818)),
        ("retry:12", Control::TryAgain(game)),
        ("line:12:1:4", Control::ReviewLine(game, 1, 4)),
        ("step:8", Control::LessonStep(8)),
        ("solution:4", Control::Solution(4)),
        ("view:own", Control::SetView(View::Own)),
        ("coach:off", Control::SetCoach(Coach::Off)),
        ("pair", Control::Pair),
        ("stop-pairing", Control::StopPairing),
        ("watch:1", Control::Watch(1)),
        ("my-puzzle", Control::FittingPuzzle),
        ("course", Control::Course),
        ("chapter:guard-anzen", Control::Chapter(Idea::GuardAnzen)),
        (
            "exercise:stay-safe:2",
            Control::CoursePosition(Idea::StaySafe, 2),
        ),
        ("better:12", Control::BetterMove(game)),
        ("mistakes", Control::Mistakes),
        ("daily-puzzle", Control::DailyPuzzle),
        ("share-leaderboard:1", Control::ShareLeaderboard(1)),
        ("share-profile:4", Control::ShareProfile(UserId(4))),
        ("share-game:12", Control::ShareGame(game)),
        ("share-puzzle:9", Control::SharePuzzle(9)),
        ("turns:daily", Control::SetTurns(Turns::Daily)),
        ("profile-on:2:1", Control::ProfileOn(ServerId(2), 1)),
        ("by-dm:12", Control::BoardsByDm(game)),
        ("close-club", Control::CloseClub),
        ("ban:4", Control::Ban(UserId(4))),
        ("ban-annul:4", Control::BanAndAnnul(UserId(4))),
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
        ("export-this:3", Control::ExportSeason(season)),
        ("join-next:3", Control::JoinNextSeason(season)),
        ("leave-next:3", Control::LeaveNextSeason(season)),
        ("no-role:3", Control::DropLeagueRole(season)),
        ("abort-league:3", Control::AbortLeague(season)),
        ("mend:2", Control::Mend(ServerId(2))),
        ("dismiss", Control::DismissConcerns),
        ("mute-alerts", Control::MuteAlerts),
        ("log:1", Control::Log(1)),
        ("open-club", Control::OpenClub),
        ("move-stranded", Control::MoveStranded),
        ("move-here:league", Control::MoveHere(Activity::League)),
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
        "arrow:12:5:a1-k11",
        "ban:4:true",
    ] {
        assert!(text.parse::<Press>().is_err(), "{text}");
    }
}

#[test]
fn a_flipped_control_is_marked() {
    let press = Press {
        control: Control::Board(GameId(12)),
        is_flipped: true,
    };
    assert_eq!(press.to_string(), "~board:12");
    assert_eq!("~board:12".parse(), Ok(press));
}
