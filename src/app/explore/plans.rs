//! Saving, listing and removing planned replies. `lifecycle::moves` plays them.

use super::Exploration;
use crate::app::context::{Context, HandlerResult};
use crate::app::paging::Page;
use crate::app::picker;
use crate::app::protocol::{Button, Control, Line, Message};
use crate::app::wording::{label, say, small};
use crate::model::{Plan, PlanId, StoredGame};
use crate::rules::{Colour, Move};
use crate::store::StoreResult;

/// The longest line takes 330 of a message's 2,000 characters.
const PLANS_PER_PAGE: usize = 5;

/// A spectator has none, and nobody is shown an opponent's.
fn my_plans(cx: &Context<'_>, game: &StoredGame) -> StoreResult<Vec<Plan>> {
    match game.colour_of(cx.me) {
        Some(mine) => cx.tx.plans_of(game.id, mine),
        None => Ok(Vec::new()),
    }
}

pub fn buttons(cx: &Context<'_>, exploration: &Exploration) -> HandlerResult<Vec<Button>> {
    let (words, game) = (cx.words, &exploration.game);
    let can_save = game
        .colour_of(cx.me)
        .and_then(|mine| as_plan(exploration, mine));
    let save = can_save.map(|_| {
        Button::new(
            say!(words, "button-save-plan"),
            Control::SavePlan(exploration.line.clone(), false),
        )
    });
    let plans = my_plans(cx, game)?.len();
    let list = (plans > 0).then(|| {
        Button::new(
            say!(words, "button-plans", plans = plans),
            Control::Plans(game.id, 0),
        )
    });
    Ok(save.into_iter().chain(list).collect())
}

pub fn save(cx: &Context<'_>, line: &Line, replaces: bool) -> HandlerResult {
    let (words, exploration) = (cx.words, Exploration::at(cx, line)?);
    let game = &exploration.game;
    let mine = cx.my_colour_if_running(game)?;
    let Some(moves) = as_plan(&exploration, mine) else {
        return Ok(picker::start(cx, exploration.into())?.headed(say!(words, "plan-too-late")));
    };
    if moves.len() > Plan::MOST_MOVES {
        return Err(say!(
            words,
            "plan-too-long",
            most = Plan::MOST_MOVES,
            moves = moves.len()
        )
        .into());
    }
    let movers = Vec::from_iter(exploration.end.movers().skip(game.state.moves().len()));
    let plans = my_plans(cx, game)?;
    if plans.iter().any(|plan| plan.moves.starts_with(moves)) {
        return Ok(picker::start(cx, exploration.into())?.headed(say!(words, "plan-known")));
    }
    let mut kept = 0;
    for plan in plans {
        // A first move of one's own is made by hand, so plans may differ there.
        let fork = plan
            .moves
            .iter()
            .zip(moves)
            .position(|(old, new)| old != new);
        match fork {
            Some(at) if at == 0 || movers[at] != mine => kept += 1,
            Some(at) if !replaces => {
                let [old, new] = [plan.moves[at], moves[at]].map(|mv| mv.to_string());
                let question = say!(
                    words,
                    "plan-clash",
                    after = moves[at - 1].to_string(),
                    old = old,
                    new = new
                );
                let replace = Button::new(
                    say!(words, "button-replace"),
                    Control::SavePlan(line.clone(), true),
                );
                return Err(Message::from(question)
                    .with_buttons([replace.primary(), cx.words.cancel_button()])
                    .into());
            }
            _ => cx.tx.remove_plan(plan.id)?,
        }
    }
    if kept >= Plan::MOST_LINES {
        return Err(list(cx, game, 0)?
            .headed(say!(words, "plan-too-many", most = Plan::MOST_LINES))
            .into());
    }
    cx.tx.add_plan(game.id, mine, moves)?;
    let news = match movers[0] == mine {
        true => say!(words, "plan-saved-waiting", mv = moves[0].to_string()),
        false => say!(words, "plan-saved"),
    };
    Ok(picker::start(cx, exploration.into())?.headed(news))
}

pub fn list(cx: &Context<'_>, game: &StoredGame, page: usize) -> HandlerResult {
    cx.my_colour_if_running(game)?;
    let (words, plans) = (cx.words, Vec::from_iter((1..).zip(my_plans(cx, game)?)));
    let page = Page::of(&plans, PLANS_PER_PAGE, page);
    let mut lines = vec![say!(
        words,
        "plans-title",
        game = game.id.0,
        plans = plans.len()
    )];
    let mut entries = Vec::new();
    for (number, plan) in page.items {
        let end = game.replayed(game.state.moves().iter().chain(&plan.moves).copied());
        let line = end.map(|end| words.line(&end, game.state.moves().len()));
        let entry = format!("{number}. {}", line.unwrap_or_default());
        entries.push(Button::new(
            label(&entry),
            Control::RemovePlan(game.id, plan.id),
        ));
        lines.push(entry);
    }
    lines.push(small(&say!(words, "plans-about")));
    lines.extend(page.footer(words));
    let mut buttons = page.buttons(words, |page| Control::Plans(game.id, page));
    buttons.push(words.explore_button(game));
    buttons.extend((plans.len() > 1).then(|| {
        Button::new(
            say!(words, "button-remove-all"),
            Control::RemovePlans(game.current_revision()),
        )
        .danger()
    }));
    Ok(Message::from_lines(lines)
        .with_menu(&say!(words, "pick-plan"), entries)
        .with_buttons(buttons))
}

/// One of the asker's plans, or all of them.
pub fn remove(cx: &Context<'_>, game: &StoredGame, only: Option<PlanId>) -> HandlerResult {
    for plan in my_plans(cx, game)? {
        if only.is_none_or(|id| id == plan.id) {
            cx.tx.remove_plan(plan.id)?;
        }
    }
    list(cx, game, 0)
}

/// The line from the game's position to `owner`'s last move, if that answers one of the opponent's.
fn as_plan(exploration: &Exploration, owner: Colour) -> Option<&[Move]> {
    let ahead = exploration.ahead()?;
    let movers = Vec::from_iter(
        exploration
            .end
            .movers()
            .skip(exploration.game.state.moves().len()),
    );
    let last = movers.iter().rposition(|&mover| mover == owner)?;
    movers[..last].contains(&!owner).then(|| &ahead[..=last])
}
