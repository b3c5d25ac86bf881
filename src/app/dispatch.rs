//! Hands each command and control to its feature.

use super::context::{Context, HandlerResult};
use super::explore::{self, plans};
use super::finder::{self, Intent};
use super::protocol::command::{Change, Command};
use super::protocol::{Action, Control, Reply, Source};
use super::replay::{self, share, task};
use super::seat::{self, Seat};
use super::wording::say;
use super::{
    admin, board, challenge, clocks, games, help, leaderboard, lesson, offers, picker, privacy,
    profile, puzzle, resign, rulebook, settings, suggest, turn, vacation,
};
use crate::model::{Format, OfferKind, PrivacyAction};

pub fn dispatch(cx: &Context<'_>) -> HandlerResult<Reply> {
    match &cx.request.action {
        Action::Command(command) => run(cx, command),
        Action::Press(control, source) => press(cx, control, *source),
        Action::Suggest(typing) => suggest::suggest(cx, typing).map(Reply::Suggestions),
        Action::Unknown => Err(say!(cx.words, "unknown-request").into()),
    }
}

fn run(cx: &Context<'_>, command: &Command) -> HandlerResult<Reply> {
    let find = |game: &Option<String>, intent| finder::find(cx, game.as_deref(), intent);
    Ok(Reply::Private(match *command {
        Command::Challenge(ref proposal) => return challenge::issue(cx, proposal),
        Command::Move {
            ref announcement,
            ref game,
        } => {
            let heard = cx.read_announcement(announcement)?;
            turn::announce(cx, Seat::find(cx, game.as_deref(), Some(&heard))?, &heard)?
        }
        Command::Board { ref game, as_text } => {
            board::show(cx, find(game, Intent::Board { as_text })?, as_text)?
        }
        Command::Offer { kind, ref game } => {
            offers::make(cx, find(game, Intent::Offer(kind))?, kind)?
        }
        Command::MoreTime { ref time, ref game } => {
            let gift = time.as_deref().map(|text| cx.read_time(text)).transpose()?;
            clocks::give(cx, find(game, Intent::Give(gift))?, gift)?
        }
        Command::Resign { ref game } => resign::ask(cx, &find(game, Intent::Resign)?)?,
        Command::Replay { ref game, format } => {
            let game = find(game, Intent::Replay(format))?;
            match format {
                Format::Steps => replay::show(cx, game, 0)?,
                Format::Gif => return Ok(Reply::Later(task::animation(cx, game))),
                Format::Record => share::record(cx.words, &game),
            }
        }
        Command::Explore { ref line, ref game } => {
            let line = line.as_deref().unwrap_or_default();
            explore::typed(cx, find(game, Intent::Explore(line))?, line)?
        }
        Command::Learn => lesson::resume(cx)?,
        Command::Puzzle { grade } => puzzle::start(cx, grade)?,
        Command::Games => games::list(cx, 0)?,
        Command::Vacation { days } => vacation::take(cx, days)?,
        Command::Leaderboard => leaderboard::show(cx, 0)?,
        Command::Profile { ref player } => profile::of(cx, player.as_ref())?,
        Command::Settings(ref changes) => settings::change(cx, changes)?,
        Command::Rules { page } => rulebook::page(cx.words, page),
        Command::Privacy(PrivacyAction::Show) => privacy::explain(cx),
        Command::Privacy(PrivacyAction::Export) => privacy::export(cx)?,
        Command::Privacy(PrivacyAction::Delete) => privacy::ask_to_erase(cx)?,
        Command::Help => help::commands(cx),
        Command::Admin(ref command) => admin::run(cx, command)?,
    }))
}

fn press(cx: &Context<'_>, control: &Control, source: Source) -> HandlerResult<Reply> {
    let set = |change| settings::change(cx, &[change]);
    let message = match *control {
        Control::Accept(id) => return challenge::accept(cx, id, source),
        Control::Decline(id) => return challenge::decline(cx, id, source),
        Control::Withdraw(id) => return challenge::withdraw(cx, id, source),
        Control::Block(id) => challenge::block(cx, id, source)?,
        Control::Rematch(id) => return challenge::rematch(cx, &cx.visible_game(id)?),

        Control::Moves(ref stage) => picker::start(cx, Seat::at(cx, stage)?)?,
        Control::MovesFrom(ref stage, square) => {
            picker::destinations(cx, Seat::at(cx, stage)?, square)?
        }
        Control::Preview(ref stage, mv) => picker::preview(cx, Seat::at(cx, stage)?, mv)?,
        Control::Play(ref stage, mv) => Seat::at(cx, stage)?.play(cx, mv)?,
        Control::Announce(ref stage, ref heard) => turn::announce(cx, Seat::at(cx, stage)?, heard)?,
        Control::NextGame => games::next(cx)?,
        Control::Board(id) => board::show(cx, cx.visible_game(id)?, false)?,
        Control::BoardText(id) => board::show(cx, cx.visible_game(id)?, true)?,

        Control::OfferDraw(revision) => offers::make(cx, cx.unchanged(revision)?, OfferKind::Draw)?,
        Control::AskTakeback(revision) => {
            offers::make(cx, cx.unchanged(revision)?, OfferKind::Takeback)?
        }
        Control::AcceptOffer(id) => offers::accept(cx, id)?,
        Control::DeclineOffer(id) => offers::decline(cx, id)?,
        Control::Give(id, gift, left) => clocks::give_once(cx, cx.visible_game(id)?, gift, left)?,
        Control::AskResign(id) => resign::ask(cx, &cx.visible_game(id)?)?,
        Control::Resign(revision) => resign::confirm(cx, cx.unchanged(revision)?)?,
        Control::Abort(revision) => resign::abort(cx, cx.unchanged(revision)?)?,
        Control::EndVacation(start) => vacation::cut_short(cx, start)?,

        Control::Replay(id, played) => replay::show(cx, cx.visible_game(id)?, played)?,
        Control::Review(id, page) => {
            return task::review(cx, cx.visible_game(id)?, page).map(Reply::Later);
        }
        Control::Animate(id) => return Ok(Reply::Later(task::animation(cx, cx.visible_game(id)?))),
        Control::Record(id) => {
            return Ok(Reply::Private(share::record(
                cx.words,
                &cx.visible_game(id)?,
            )));
        }
        // A message of its own, so that the review stays.
        Control::Arrow(id, played, mv) => {
            return replay::with_arrow(cx, &cx.visible_game(id)?, played, mv).map(Reply::Private);
        }

        Control::Explore(id, played) => explore::open(cx, cx.visible_game(id)?, played)?,
        Control::PreviewApart(revision, mv) => {
            return picker::preview(cx, cx.my_turn(revision)?.into(), mv).map(Reply::Private);
        }
        Control::SavePlan(ref line, replaces) => plans::save(cx, line, replaces)?,
        Control::Plans(id, page) => plans::list(cx, &cx.visible_game(id)?, page)?,
        Control::RemovePlan(id, plan) => plans::remove(cx, &cx.visible_game(id)?, Some(plan))?,
        Control::RemovePlans(revision) => plans::remove(cx, &cx.unchanged(revision)?, None)?,

        Control::Learn => lesson::begin(cx)?,
        Control::FirstGame => return lesson::first_game(cx),
        Control::Rules(page) => rulebook::page(cx.words, page),
        Control::Puzzle(grade) => puzzle::start(cx, Some(grade))?,
        Control::LeavePractice => seat::leave_practice(cx)?,
        Control::Hint(revision) => puzzle::hint(cx, puzzle::at(cx, revision)?)?,

        Control::Games(page) => games::list(cx, page)?,
        Control::Leaderboard(page) => leaderboard::show(cx, page)?,
        Control::Profile(player, page) => profile::show(cx, player, page)?,
        Control::SetReminders(choice) => set(Change::Reminders(choice))?,
        Control::SetPreviews(choice) => set(Change::Previews(choice))?,
        Control::SetForcedMoves(choice) => set(Change::ForcedMoves(choice))?,
        Control::SetLanguage(choice) => set(Change::Language(choice))?,
        Control::SetChallengers(choice) => set(Change::Challengers(choice))?,
        Control::Unblock(user) => set(Change::Unblock(user))?,
        Control::Export => return privacy::export(cx).map(Reply::Private),
        Control::AskErase => privacy::ask_to_erase(cx)?,
        Control::Erase => privacy::erase(cx)?,

        Control::AskEnd(id, decision) => admin::ask_to_end(cx, id, decision)?,
        Control::End(id, decision) => admin::end(cx, id, decision)?,
        Control::AskAnnul(id) => admin::ask_to_annul(cx, id)?,
        Control::Annul(id) => admin::annul(cx, id)?,
        Control::Cancel => say!(cx.words, "cancelled").into(),
    };
    Ok(match source {
        Source::Private => Reply::Update(message),
        Source::Public(_) => Reply::Private(message),
    })
}
