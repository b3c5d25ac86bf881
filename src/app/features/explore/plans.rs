//! Saving, listing and removing planned replies. `lifecycle::moves` plays them.

use super::exploration::Exploration;
use crate::app::interaction::{Context, HandlerResult, Page, picker};
use crate::app::protocol::{Button, Control, Line, Message};
use crate::app::wording::{label, say, small};
use crate::model::{Plan, PlanId, StoredGame};

/// The longest line takes 330 of a message's 2,000 characters.
const PLANS_PER_PAGE: usize = 5;

pub fn save(cx: &Context<'_>, line: &Line, replaces: bool) -> HandlerResult {
    let words = cx.words;
    let exploration = Exploration::at(cx, line)?;
    let show_again = |news| Ok(picker::start(cx, &mut exploration.clone())?.headed(news));
    let game = &exploration.game;
    let mine = cx.my_colour_if_running(game)?;
    let Some(moves) = exploration.as_plan(mine) else {
        return show_again(say!(words, "plan-too-late"));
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
    let plans = cx.tx.plans_of(game.id, mine)?;
    if plans.iter().any(|plan| plan.moves.starts_with(moves)) {
        return show_again(say!(words, "plan-known"));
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
    show_again(news)
}

pub fn list(cx: &Context<'_>, game: &StoredGame, page: usize) -> HandlerResult {
    let words = cx.words;
    let mine = cx.my_colour_if_running(game)?;
    let plans = Vec::from_iter((1..).zip(cx.tx.plans_of(game.id, mine)?));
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
    for plan in cx.tx.plans_of(game.id, cx.my_colour(game)?)? {
        if only.is_none_or(|id| id == plan.id) {
            cx.tx.remove_plan(plan.id)?;
        }
    }
    list(cx, game, 0)
}
