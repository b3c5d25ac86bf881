//! Work that takes seconds, and so runs apart from the app, on a copy of its game.

use super::review::Review;
use super::share;
use crate::app::context::{Context, HandlerResult};
use crate::app::control::Control;
use crate::app::reply::{Button, Message};
use crate::app::wording::{Words, say};
use crate::engine::review::NODES;
use crate::model::StoredGame;
use crate::rules::Colour;

#[derive(Clone, Debug)]
pub struct Task {
    game: Box<StoredGame>,
    words: Words,
    kind: TaskKind,
}

#[derive(Clone, Copy, Debug)]
enum TaskKind {
    /// A review comes out the same each time, so another page is simply worked out again.
    Review {
        page: usize,
        nodes: u64,
    },
    Animation {
        bottom: Colour,
    },
}

impl Task {
    /// The only way to the engine's opinion, which a running game must not have.
    pub fn review(cx: &Context<'_>, game: StoredGame, page: usize) -> HandlerResult<Self> {
        if game.is_running() {
            return Err(say!(cx.words, "review-running").into());
        }
        Ok(Self {
            game: Box::new(game),
            words: cx.words,
            kind: TaskKind::Review { page, nodes: NODES },
        })
    }

    pub fn animation(cx: &Context<'_>, game: StoredGame) -> Self {
        let bottom = game.bottom_for(cx.me);
        Self {
            game: Box::new(game),
            words: cx.words,
            kind: TaskKind::Animation { bottom },
        }
    }

    #[cfg(test)]
    pub fn hurried(mut self) -> Self {
        if let TaskKind::Review { nodes, .. } = &mut self.kind {
            *nodes /= 100;
        }
        self
    }

    /// What to show meanwhile.
    pub fn placeholder(&self) -> Message {
        match self.kind {
            TaskKind::Review { .. } => say!(self.words, "review-wait"),
            TaskKind::Animation { .. } => say!(self.words, "gif-wait"),
        }
        .into()
    }

    /// What to show if it cannot be run.
    pub fn excuse(&self) -> Message {
        let control = match self.kind {
            TaskKind::Review { page, .. } => Control::Review(self.game.id, page),
            TaskKind::Animation { .. } => Control::Animate(self.game.id),
        };
        let again = Button::new(say!(self.words, "button-again"), control);
        Message::from(say!(self.words, "busy")).with_buttons([again])
    }

    pub fn run(&self) -> Message {
        let (words, game) = (self.words, &*self.game);
        match self.kind {
            TaskKind::Review { page, nodes } => Review { words, game }.page(page, nodes),
            TaskKind::Animation { bottom } => share::animation(words, game, bottom),
        }
    }
}
