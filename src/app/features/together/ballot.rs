//! Choosing a move to vote for, in the same way as a move to play.

use super::tally;
use crate::app::interaction::{Context, HandlerResult, MoveTarget, coach};
use crate::app::lifecycle::{fair_play, votes};
use crate::app::protocol::{Action, Button, Control, Line, Message, MoveTargetId};
use crate::app::wording::{Seating, Words, player, say};
use crate::model::{Coach, StoredGame};
use crate::rules::{Game, Move};
use crate::store::StoreResult;

/// The server's game, with the server to move.
pub struct Ballot {
    game: StoredGame,
    is_coached: bool,
}

impl Ballot {
    /// Refuses unless the asker can vote now.
    pub fn of(cx: &Context<'_>, game: StoredGame) -> HandlerResult<Self> {
        let words = cx.words;
        cx.check_not_banned(game.server)?;
        let refusal = if let Some(result) = words.result(&game) {
            say!(words, "game-over", game = game.id.0, result = result)
        } else if game.voting.is_off {
            say!(words, "together-off")
        } else if game.waits_for_the_computer() {
            say!(words, "not-your-turn", player = player(&game, game.mover()))
        } else {
            take_in_hand(cx, &game)?;
            return Ok(Self::to_look_at(cx, game));
        };
        Err(refusal.into())
    }

    pub(super) fn to_look_at(cx: &Context<'_>, game: StoredGame) -> Self {
        let is_coached = cx.settings.coach != Coach::Off;
        Self { game, is_coached }
    }

    pub(super) fn without_the_coach(self) -> Self {
        let is_coached = false;
        Self { is_coached, ..self }
    }
}

/// Typed moves in this channel may be votes now, and are no longer for a puzzle or the lesson.
pub(super) fn take_in_hand(cx: &Context<'_>, game: &StoredGame) -> StoreResult {
    if cx.tx.is_read_only || matches!(cx.request.action, Action::Suggest(_)) {
        return Ok(());
    }
    cx.tx.note_ballot_seen(game.server, cx.me, cx.activity())?;
    cx.tx.put_down_study(cx.me, Some(cx.request.place.channel))
}

impl MoveTarget for Ballot {
    fn state(&self) -> &Game {
        &self.game.state
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Game(self.game.current_revision())
    }

    fn title(&self, words: Words) -> String {
        words.title(&self.game)
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        cx.words.situation(&self.game, Some(cx.now))
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let words = cx.words;
        Ok(vec![
            words.explore_button(&self.game),
            words.flip_button(Control::Moves(self.target_id())),
            Button::new(say!(words, "button-text"), Control::BoardText(self.game.id)),
        ])
    }

    fn seating(&self, cx: &Context<'_>) -> Seating {
        cx.seating_at(&self.game)
    }

    fn explore_after(&self, mv: Move) -> Option<Control> {
        let line = Line::starting(&self.game, self.state().moves().len()).then(self.state(), mv)?;
        Some(Control::Moves(MoveTargetId::Line(line)))
    }

    fn is_a_vote(&self) -> bool {
        true
    }

    fn objection(&self, cx: &Context<'_>, mv: Move) -> HandlerResult<Option<Message>> {
        let rated_game = || fair_play::rated_game_on(cx.work(), cx.me, self.state().board());
        Ok(match self.is_coached && rated_game()?.is_none() {
            true => coach::warning(cx, &self.game, mv),
            false => None,
        })
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        cx.remember_me_on(cx.server()?)?;
        take_in_hand(cx, &self.game)?;
        votes::cast(cx.work(), &mut self.game, cx.me, mv)?;
        Ok(Message {
            is_one_of_a_rush: true,
            ..tally::show(cx, &self.game, mv)?
        })
    }
}
