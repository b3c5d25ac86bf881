//! Hands each button and menu entry to its feature.

use super::{sharing, targets};
use crate::app::features::account::{export, privacy, settings, vacation};
use crate::app::features::club::{play, watch};
use crate::app::features::explore::{self, plans};
use crate::app::features::learn::{course, help, lesson, own_games, puzzle, rulebook};
use crate::app::features::play::{board, games, more, more_time, offers, resign};
use crate::app::features::replay::{self, review_line, share, task};
use crate::app::features::standings::{leaderboard, profile};
use crate::app::features::{admin, challenge, home, ladder, league, practice, together};
use crate::app::interaction::{Context, HandlerResult, picker, servers};
use crate::app::protocol::command::{Change, Proposal};
use crate::app::protocol::{Control, Message, Press, Reply, Source};
use crate::app::wording::say;
use crate::model::{BoardChoice, OfferKind};

pub fn press(cx: &Context<'_>, press: &Press, source: Source) -> HandlerResult<Reply> {
    let against_the_computer = match &cx.request.computer_turn {
        Some(turn) => Some(practice::answer(cx, turn)),
        None => practice::press(cx, &press.control).or_else(|| together::press(cx, &press.control)),
    };
    let mut reply = match against_the_computer {
        Some(message) => in_place(message?, source),
        None => run(cx, &press.control, source)?,
    };
    // The handler has drawn its board the other way up, and its controls must keep it so.
    if press.is_flipped
        && let Reply::Private(message) | Reply::Update(message) = &mut reply
    {
        message.flip_controls();
    }
    Ok(reply)
}

fn run(cx: &Context<'_>, control: &Control, source: Source) -> HandlerResult<Reply> {
    let set = |change| settings::change(cx, &[change]);
    let message = match *control {
        Control::Accept(id) => return challenge::accept(cx, id, source),
        Control::Decline(id) => return challenge::decline(cx, id, source),
        Control::Withdraw(id) => return challenge::withdraw(cx, id, source),
        Control::Block(id) => challenge::block(cx, id, source)?,
        Control::Rematch(id) => return challenge::rematch(cx, &cx.visible_game(id)?),

        Control::Moves(ref target_id) => picker::start(cx, &mut *targets::at(cx, target_id)?)?,
        Control::MovesFrom(ref target_id, square) => {
            picker::destinations(cx, &*targets::at(cx, target_id)?, square)?
        }
        Control::Preview(ref target_id, mv) => {
            picker::preview(cx, &*targets::at(cx, target_id)?, mv)?
        }
        Control::Play(ref target_id, mv) => {
            picker::play(cx, &mut *targets::at(cx, target_id)?, mv)?
        }
        Control::Announce(ref target_id, ref announcement) => {
            picker::announce(cx, &mut *targets::at(cx, target_id)?, announcement)?
        }
        Control::NextGame => games::next(cx)?,
        Control::Skip(id) => games::skip(cx, id)?,
        Control::Board(id) => board::show(cx, cx.visible_game(id)?, false)?,
        Control::BoardText(id) => board::show(cx, cx.visible_game(id)?, true)?,

        Control::More(id) => more::show(cx, cx.visible_game(id)?)?,
        Control::OfferDraw(revision) => offers::make(cx, cx.unchanged(revision)?, OfferKind::Draw)?,
        Control::AskTakeback(revision) => {
            offers::make(cx, cx.unchanged(revision)?, OfferKind::Takeback)?
        }
        Control::AcceptOffer(id) => offers::accept(cx, id)?,
        Control::DeclineOffer(id) => offers::decline(cx, id)?,
        Control::Give(id, gift, left) => {
            more_time::give_once(cx, cx.visible_game(id)?, gift, left)?
        }
        Control::AskResign(id) => resign::ask(cx, &cx.visible_game(id)?)?,
        Control::Resign(revision) => resign::confirm(cx, cx.unchanged(revision)?)?,
        Control::Abort(revision) => resign::abort(cx, cx.unchanged(revision)?)?,
        Control::EndVacation(start) => vacation::cut_short(cx, start)?,
        Control::BoardsByDm(game) => board::send_by_dm(cx, cx.visible_game(game)?)?,

        Control::Home => home::show(cx)?,
        Control::Grades => home::choices::grades(cx.words),
        Control::AskChallenge => home::choices::challenges(cx.words),
        Control::ChallengeAnybody => return challenge::issue(cx, &Proposal::to_anybody()),
        Control::MyProfile => profile::of(cx, None)?,
        Control::AskVacation => vacation::ask(cx)?,
        Control::TakeVacation(days) => vacation::take_as_offered(cx, days)?,
        Control::Settings => settings::change(cx, &[])?,
        Control::Privacy => privacy::explain(cx),
        Control::Help => help::commands(cx),

        Control::Opponents => practice::opponents::show(cx)?,
        Control::Practise(level) => practice::start::against(cx, level)?,
        Control::Together => together::open(cx)?,
        Control::Follow(choice) => together::following::set(cx, choice)?,
        // These are only for games against the computer, and name none.
        Control::PlayAnyway(..)
        | Control::WithdrawVote(_)
        | Control::PracticeHint(..)
        | Control::GoBack(..)
        | Control::TryAgain(_) => {
            return Err(say!(cx.words, "no-such-game").into());
        }

        Control::SetWaitingAlerts(choice) => play::set_alerts(cx, choice)?,
        Control::Pair => play::find(cx, None)?,
        Control::StopPairing => play::stop(cx)?,
        Control::Watch(page) => watch::list(cx, page)?,
        Control::ShareLeaderboard(page) => return sharing::leaderboard(cx, page),
        Control::ShareProfile(player) => return sharing::profile(cx, player),
        Control::ShareGame(id) => return sharing::game(cx, id),
        Control::SharePuzzle(day) => return sharing::puzzle(cx, day),

        Control::Replay(id, played) => replay::show(cx, cx.visible_game(id)?, played)?,
        Control::Review(id, page) => {
            return task::review(cx, cx.visible_game(id)?, page);
        }
        Control::ReviewLine(id, remark, played) => {
            review_line::show(cx, &cx.visible_game(id)?, remark, played)?
        }
        Control::Animate(id) => return Ok(Reply::Later(task::animation(cx, cx.visible_game(id)?))),
        Control::Record(id) => {
            return Ok(Reply::Private(share::record(
                cx.words,
                &cx.visible_game(id)?,
            )));
        }
        Control::Explore(id, played) => explore::open(cx, cx.visible_game(id)?, played)?,
        Control::PreviewApart(revision, mv) => {
            return picker::preview(cx, &cx.my_turn(revision)?, mv).map(Reply::Private);
        }
        Control::SavePlan(ref line, replaces) => plans::save(cx, line, replaces)?,
        Control::Plans(id, page) => plans::list(cx, &cx.visible_game(id)?, page)?,
        Control::RemovePlan(id, plan) => plans::remove(cx, &cx.visible_game(id)?, Some(plan))?,
        Control::RemovePlans(revision) => plans::remove(cx, &cx.unchanged(revision)?, None)?,

        Control::Learn => lesson::begin(cx, source)?,
        Control::LessonStep(step) => lesson::Exercise::at(cx, step)?.present(cx)?,
        Control::Rules(page) => rulebook::page(cx.words, page),
        Control::Puzzle(grade) => puzzle::choosing::of_grade(cx, grade)?,
        Control::FittingPuzzle => puzzle::choosing::fitting(cx)?,
        Control::Course => course::contents(cx)?,
        Control::Chapter(idea) => course::chapter(cx, idea)?,
        Control::CoursePosition(idea, place) => course::position(cx, idea, place)?,
        Control::BetterMove(id) => own_games::better_move(cx, &cx.visible_game(id)?)?,
        Control::Mistakes => match own_games::search(cx)? {
            Some(task) => return Ok(Reply::Later(task)),
            None => own_games::next_mistake(cx)?,
        },
        Control::DailyPuzzle => puzzle::daily::of_the_day(cx)?,
        Control::Solve(day) => puzzle::daily::from_the_post(cx, day)?,
        Control::PutDown => targets::put_down(cx)?,
        Control::Hint(revision) => puzzle::help::hint(cx, puzzle::at(cx, revision)?)?,
        Control::Solution(revision) => puzzle::help::show_solution(cx, puzzle::at(cx, revision)?)?,

        Control::Games(page) => games::list(cx, page)?,
        Control::Leaderboard(page) => leaderboard::show(cx, page)?,
        Control::Profile(player, page) => profile::show(cx, cx.server()?.id, player, page)?,
        Control::ProfileOn(server, page) => {
            profile::show(cx, servers::check(cx, server)?, cx.me, page)?
        }
        Control::SetTurns(choice) => set(Change::Turns(choice))?,
        Control::SetReminders(choice) => set(Change::Reminders(choice))?,
        Control::SetPreviews(choice) => set(Change::Previews(choice))?,
        Control::SetForcedMoves(choice) => set(Change::ForcedMoves(choice))?,
        Control::SetLanguage(choice) => set(Change::Language(choice))?,
        Control::SetChallengers(choice) => set(Change::Challengers(choice))?,
        Control::SetView(choice) => set(Change::View(choice))?,
        Control::SetCoach(choice) => set(Change::Coach(choice))?,
        Control::Unblock(user) => set(Change::Unblock(user))?,
        Control::Export => return export::start(cx),
        Control::AskErase => privacy::ask_to_erase(cx)?,
        Control::Erase => privacy::erase(cx)?,

        Control::AskEnd(id, decision) => admin::games::ask_to_end(cx, id, decision)?,
        Control::End(id, decision) => admin::games::end(cx, id, decision)?,
        Control::Correct(id, decision) => admin::games::correct(cx, id, decision)?,
        Control::AskAnnul(id) => admin::games::ask_to_annul(cx, id)?,
        Control::Annul(id) => admin::games::annul(cx, id)?,
        Control::MoveStranded => admin::moving::move_here(cx, None)?,
        Control::MoveHere(activity) => admin::moving::move_here(cx, Some(activity))?,
        Control::OpenClub => admin::club::open(cx)?,
        Control::CloseClub => admin::club::close(cx)?,
        Control::Mend(server) => admin::concerns::mend(cx, server)?,
        Control::DismissConcerns => admin::overview::dismiss_concerns(cx)?,
        Control::MuteAlerts => admin::concerns::set_alerts(cx, false)?,
        Control::Log(page) => admin::log::show(cx, page)?,
        Control::SetOwnBoard(packed) => admin::board::set(cx, Some(BoardChoice::Own(packed)))?,
        Control::Ban(player) => admin::bans::confirm(cx, player, false)?,
        Control::BanAndAnnul(player) => admin::bans::confirm(cx, player, true)?,
        Control::DropBan(player) => admin::bans::cancel(cx, player)?,
        Control::ExportResults => return admin::results::start(cx),
        Control::AdminHelp => return Ok(Reply::Private(help::for_moderators(cx.words))),
        Control::League => league::view::latest(cx)?,
        Control::Season(season, division) => league::view::show(cx, &cx.season(season)?, division)?,
        Control::JoinLeague(season) => league::entry::join(cx, &cx.season(season)?)?,
        Control::LeaveLeague(season) => league::entry::leave(cx, cx.season(season)?)?,
        Control::WithdrawFromLeague(season) => league::entry::withdraw(cx, cx.season(season)?)?,
        Control::RemoveEntrant(season, player) => league::organising::remove(cx, season, player)?,
        Control::CancelLeague(season) => league::organising::cancel(cx, season, true)?,
        Control::AbortLeague(season) => league::organising::cancel(cx, season, false)?,
        Control::JoinNextSeason(season) => league::next_season::join(cx, &cx.season(season)?)?,
        Control::LeaveNextSeason(season) => league::next_season::leave(cx, &cx.season(season)?)?,
        Control::DropLeagueRole(season) => league::changing::drop_role(cx, season)?,
        Control::MakeLastSeason(season) => league::changing::make_last(cx, season)?,
        Control::ExportSeason(season) => return league::export::start(cx, &cx.season(season)?),
        Control::Ladder => ladder::view::show(cx, None)?,
        Control::LadderPage(page) => ladder::view::show(cx, Some(page))?,
        Control::JoinLadder => ladder::actions::join(cx)?,
        Control::AskLeaveLadder => ladder::actions::ask_to_leave(cx)?,
        Control::LeaveLadder => ladder::actions::leave(cx)?,
        Control::ChallengeOnLadder(defender) => ladder::actions::challenge(cx, defender)?,
        Control::Cancel => say!(cx.words, "cancelled").into(),
    };
    Ok(in_place(message, source))
}

/// A private message is replaced, and a public one is answered in private.
fn in_place(message: Message, source: Source) -> Reply {
    match source {
        Source::Private => Reply::Update(message),
        Source::Public(_) => Reply::Private(message),
    }
}
