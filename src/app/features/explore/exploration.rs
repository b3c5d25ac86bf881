//! An analysis board: a game, and a line that is being tried from one of its positions.

use crate::app::interaction::{Context, HandlerResult, MoveTarget, finder, picker};
use crate::app::lifecycle::reach::Look;
use crate::app::protocol::{Button, Control, Line, Message, MoveTargetId};
use crate::app::wording::{Seating, Words, say, small, token};
use crate::model::StoredGame;
use crate::rules::{Colour, Game, Move, Outcome};

#[derive(Clone)]
pub struct Exploration {
    pub game: StoredGame,
    pub line: Line,
    /// The game as it would stand after the line.
    pub end: Game,
}

impl Exploration {
    /// Starts after `played` moves, or at the latest position in which there is a move to make.
    pub fn starting(cx: &Context<'_>, mut game: StoredGame, played: usize) -> HandlerResult<Self> {
        let total = game.state.moves().len();
        if played >= total {
            cx.note_look(&mut game, Look::PositionOnly)?;
        }
        let line = Line::starting(
            &game,
            played.min(total - usize::from(game.state.outcome().is_some())),
        );
        Self::along(cx, game, line)
    }

    pub fn at(cx: &Context<'_>, line: &Line) -> HandlerResult<Self> {
        Self::along(cx, cx.visible_game(line.game)?, line.clone())
    }

    fn along(cx: &Context<'_>, game: StoredGame, line: Line) -> HandlerResult<Self> {
        let Some(end) = line.follow(&game) else {
            let afresh = cx.words.explore_button(&game);
            return Err(Message::from(say!(cx.words, "old-button"))
                .with_buttons([afresh])
                .into());
        };
        Ok(Self { game, line, end })
    }

    /// Makes the line one legal move longer.
    pub fn then(&self, cx: &Context<'_>, mv: Move) -> HandlerResult<Self> {
        let line = self
            .line
            .then(&self.end, mv)
            .ok_or_else(|| say!(cx.words, "explore-too-long"))?;
        Self::along(cx, self.game.clone(), line)
    }

    /// What is left of the line from the game's real position, if it passes through that.
    pub fn ahead(&self) -> Option<&[Move]> {
        let ahead = self.end.moves().strip_prefix(self.game.state.moves());
        ahead.filter(|_| self.game.is_running())
    }

    /// The line from the game's position to `owner`'s last move, if that move answers another.
    pub fn as_plan(&self, owner: Colour) -> Option<&[Move]> {
        let ahead = self.ahead()?;
        let movers = Vec::from_iter(self.end.movers().skip(self.game.state.moves().len()));
        let last = movers.iter().rposition(|&mover| mover == owner)?;
        movers[..last].contains(&!owner).then(|| &ahead[..=last])
    }

    /// The asker's colour, if they can plan replies in this game.
    fn planner(&self, cx: &Context<'_>) -> Option<Colour> {
        self.game
            .colour_of(cx.me)
            .filter(|_| !self.game.is_practice())
    }

    fn plan_buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let mut buttons = Vec::new();
        let Some(mine) = self.planner(cx) else {
            return Ok(buttons);
        };
        if self.as_plan(mine).is_some() {
            let save = Control::SavePlan(self.line.clone(), false);
            buttons.push(Button::new(say!(cx.words, "button-save-plan"), save));
        }
        let plans = cx.tx.plans_of(self.game.id, mine)?.len();
        if plans > 0 {
            let label = say!(cx.words, "button-plans", plans = plans);
            buttons.push(Button::new(label, Control::Plans(self.game.id, 0)));
        }
        Ok(buttons)
    }
}

impl MoveTarget for Exploration {
    fn state(&self) -> &Game {
        &self.end
    }

    fn target_id(&self) -> MoveTargetId {
        MoveTargetId::Line(self.line.clone())
    }

    fn seating(&self, cx: &Context<'_>) -> Seating {
        Seating::for_analysis(cx.words, cx.bottom_of(&self.game))
    }

    fn is_trial(&self) -> bool {
        true
    }

    fn play_legal(&mut self, cx: &Context<'_>, mv: Move) -> HandlerResult {
        picker::start(cx, &mut self.then(cx, mv)?)
    }

    fn title(&self, words: Words) -> String {
        say!(
            words,
            "explore-title",
            game = self.game.id.0,
            number = self.line.root + 1
        )
    }

    fn situation(&self, cx: &Context<'_>) -> Vec<String> {
        let words = cx.words;
        let position = self.end.position();
        let colour = words.colour(position.turn());
        let reach = words.reach(position.demand());
        let mut lines = vec![words.line(&self.end, self.line.root)];
        if self.line.back().is_none() {
            let can_plan = self.ahead().is_some() && self.planner(cx).is_some();
            lines = vec![small(&say!(words, "explore-about"))];
            lines.extend(can_plan.then(|| small(&say!(words, "explore-about-plans"))));
        }
        lines.extend(
            words
                .why_free(&self.end)
                .filter(|_| self.end.outcome().is_none()),
        );
        lines.push(match self.end.outcome() {
            None => say!(
                words,
                "explore-to-move",
                token = token(position.turn()).to_string(),
                colour = colour,
                reach = reach
            ),
            Some(Outcome::IkiZumari { .. }) => {
                say!(words, "explore-stuck", colour = colour, reach = reach)
            }
            Some(Outcome::Repetition | Outcome::MoveCap) => say!(words, "explore-draw"),
        });
        lines.extend(words.why_stuck(&self.end));
        if self.game.is_running() && self.ahead().is_none() {
            lines.push(small(&say!(
                words,
                "explore-behind",
                number = self.game.state.moves().len() + 1
            )));
        }
        lines
    }

    fn buttons(&self, cx: &Context<'_>) -> HandlerResult<Vec<Button>> {
        let words = cx.words;
        let game = &self.game;
        let steps = self.line.back().into_iter().flat_map(|back| {
            [
                Button::new(
                    say!(words, "button-back"),
                    Control::Moves(MoveTargetId::Line(back)),
                ),
                Button::new(
                    say!(words, "button-reset"),
                    Control::Explore(game.id, self.line.root),
                ),
            ]
        });
        let replay = Button::new(
            say!(words, "button-replay"),
            Control::Replay(game.id, self.line.root),
        );
        let first = self
            .ahead()
            .and_then(<[Move]>::first)
            .filter(|_| game.waits_for(cx.me));
        let play = first.map(|&mv| {
            let label = say!(words, "button-play-first", mv = mv.to_string());
            Button::new(label, Control::PreviewApart(game.current_revision(), mv)).primary()
        });
        let flip = words.flip_button(Control::Moves(self.target_id()));
        let way_back = if game.is_practice() && game.is_running() {
            Some(Button::new(
                say!(words, "button-go-on"),
                Control::Board(game.id),
            ))
        } else {
            // The round goes on with this very game, if it is the most urgent.
            let has_a_turn = finder::my_games(cx)?.iter().any(|it| it.waits_for(cx.me));
            has_a_turn.then(|| words.next_game_button())
        };
        // A second row of buttons would make every move a tap longer.
        let replay = Some(replay).filter(|_| way_back.is_none() || self.line.back().is_none());
        Ok(steps
            .chain(play)
            .chain(self.plan_buttons(cx)?)
            .chain(way_back)
            .chain([flip])
            .chain(replay)
            .collect())
    }
}
