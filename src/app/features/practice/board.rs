//! The message of a practice game, and making a move in it.

use super::{coach, ending};
use crate::app::interaction::{Context, HandlerResult, MoveTarget, picker};
use crate::app::lifecycle::{self, fair_play};
use crate::app::protocol::{Action, Button, Control, Message, MoveTargetId, Question, Thought};
use crate::app::wording::{Seating, Sketch, Words, say, small};
use crate::model::{GameId, Help, PracticeGame};
use crate::rules::{Game, Move};
use crate::store::StoreResult;

/// The game as it stands. If the computer is to move, the message has it think.
pub fn show(cx: &Context<'_>, practice: &mut PracticeGame) -> HandlerResult {
    let game = &practice.game;
    if game.is_damaged && game.is_running() {
        let why = say!(cx.words, "practice-damaged");
        return Ok(ask_to_resign(cx.words, practice).headed(why));
    }
    let message = if !game.is_running() {
        ending::message(cx, practice)?
    } else if game.waits_for_the_computer() {
        waiting(cx, practice)?
    } else {
        with_my_moves(cx, practice, 0)?
    };
    Ok(message.with_picture(sketch(cx, practice)))
}

/// Typed moves may be meant for this game now, and no longer for a puzzle or the lesson in this channel.
pub fn take_in_hand(cx: &Context<'_>, practice: &PracticeGame) -> StoreResult {
    if cx.tx.is_read_only || matches!(cx.request.action, Action::Suggest(_)) {
        return Ok(());
    }
    cx.tx.note_practice_shown(practice.game.id, cx.now.wall)?;
    cx.tx.put_down_study(cx.me, Some(cx.request.place.channel))
}

/// It has an arrow for the player's last move as well as for the answer.
pub fn sketch(cx: &Context<'_>, practice: &PracticeGame) -> Sketch {
    let game = &practice.game;
    cx.words
        .sketch_of_game(game, cx.bottom_of(game))
        .with_trail(&game.state, game.chain as usize)
}

/// The rated game that keeps the player from getting help on this board.
pub fn rated_game(cx: &Context<'_>, practice: &PracticeGame) -> StoreResult<Option<GameId>> {
    fair_play::rated_game_on(cx.work(), cx.me, practice.game.state.board())
}

/// The position with the player to move. Its `Hint` leads to the step `next_hint`.
pub fn with_my_moves(
    cx: &Context<'_>,
    practice: &mut PracticeGame,
    next_hint: u8,
) -> HandlerResult {
    let words = cx.words;
    let revision = practice.game.current_revision();
    let (remark, buttons) = match rated_game(cx, practice)? {
        Some(rated) => (
            Some(small(&say!(words, "fair-play-no-help", game = rated.0))),
            Vec::new(),
        ),
        None => {
            let rescue = coach::way_back(cx, practice);
            let has_a_choice = practice.game.state.legal_moves().len() > 1;
            let hint = Button::new(
                say!(words, "button-hint"),
                Control::PracticeHint(revision, next_hint),
            );
            let undo = practice.before_my_last_turn().map(|earlier| {
                Button::new(
                    say!(words, "button-undo"),
                    Control::GoBack(revision, earlier.moves().len()),
                )
            });
            let (remark, rescue) = rescue.unzip();
            let first = rescue.or(has_a_choice.then_some(hint));
            let undo =
                undo.filter(|undo| first.as_ref().is_none_or(|it| it.control != undo.control));
            (remark, first.into_iter().chain(undo).collect())
        }
    };
    Ok(picker::start_with(cx, practice, buttons)?.followed_by(remark))
}

/// The computer answers no position that is on the board in one of the player's rated games.
fn waiting(cx: &Context<'_>, practice: &PracticeGame) -> HandlerResult {
    let words = cx.words;
    let game = &practice.game;
    let go_on = Button::new(say!(words, "button-go-on"), Control::Board(game.id));
    let mut message = Message::from(words.title(game))
        .followed_by(practice.situation(cx))
        .with_buttons([go_on]);
    if let Some(rated) = cx
        .rated_positions(game.state.board())?
        .game_at(game.state.position())
    {
        return Ok(message
            .followed_by([say!(words, "fair-play-move", game = rated.0)])
            .with_buttons(words.more_button(game)));
    }
    message.thought = Some(Box::new(Thought {
        request: cx.request.clone(),
        question: Question::new(game, practice.level, cx.draw_lot(usize::MAX)),
    }));
    Ok(message)
}

pub fn as_text(cx: &Context<'_>, practice: &mut PracticeGame) -> HandlerResult {
    let mut message = show(cx, practice)?.followed_by(cx.words.board_as_text(&practice.game));
    message.picture = None;
    Ok(message)
}

pub fn more(words: Words, practice: &PracticeGame) -> Message {
    let game = &practice.game;
    let lines = [
        words.title(game),
        words.introduction(practice.level),
        small(&words.terms_of(game)),
    ];
    Message::from_lines(lines)
        .with_buttons([
            words.explore_button(game),
            Button::new(say!(words, "button-text"), Control::BoardText(game.id)),
            Button::new(
                say!(words, "button-ask-resign"),
                Control::AskResign(game.id),
            )
            .danger(),
        ])
        .with_buttons([
            Button::new(say!(words, "button-go-on"), Control::Board(game.id)).primary(),
            words.opponents_button(),
        ])
}

pub fn ask_to_resign(words: Words, practice: &PracticeGame) -> Message {
    let game = &practice.game;
    let number = game.id.0;
    let (question, label) = match practice.before_my_last_turn() {
        Some(_) => (
            say!(
                words,
                "resign-ask",
                game = number,
                opponent = practice.level.name()
            ),
            say!(words, "button-resign"),
        ),
        None => (
            say!(words, "practice-abort-ask", game = number),
            say!(words, "button-abort"),
        ),
    };
    let confirm = Button::new(label, Control::Resign(game.current_revision()));
    Message::from(question).with_buttons([confirm.danger(), practice.cancel_button(words)])
}

impl MoveTarget for PracticeGame {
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
        let words = cx.words;
        let mut lines = words.situation(&self.game, None);
        let is_new = self.game.is_running()
            && self.help != Help::Given
            && self.before_my_last_turn().is_none();
        // A terminal has no lines to spare.
        if is_new && !cx.is_at_the_table() {
            lines.insert(0, small(&words.terms_of(&self.game)));
            lines.extend(words.why_no_dot(self.state()));
        }
        if is_new {
            lines.insert(0, words.introduction(self.level));
        }
        lines
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let flip = cx.words.flip_button(Control::Board(self.game.id));
        Ok(cx
            .words
            .more_button(&self.game)
            .into_iter()
            .chain([flip])
            .collect())
    }

    fn seating(&self, cx: &Context<'_>) -> Seating {
        cx.seating_at(&self.game)
    }

    fn is_trial(&self) -> bool {
        true
    }

    fn objection(&self, cx: &Context<'_>, mv: Move) -> HandlerResult<Option<Message>> {
        let warning = coach::warning(cx, self, mv);
        if warning.is_none() || rated_game(cx, self)?.is_some() {
            return Ok(None);
        }
        if self.help == Help::None {
            cx.tx.set_help(self.game.id, Help::Warned)?;
        }
        Ok(warning)
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        if self.help == Help::Warned {
            self.help = Help::Given;
        }
        lifecycle::practice::play(cx.work(), self, &[mv])?;
        show(cx, self)
    }

    /// Backing out must not leave the message without its game.
    fn cancel_button(&self, words: Words) -> Button {
        Button::new(say!(words, "button-cancel"), Control::Board(self.game.id))
    }
}
