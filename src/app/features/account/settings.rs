//! A player's own settings, which follow them to every server.

use strum::VariantArray;

use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle;
use crate::app::protocol::command::Change;
use crate::app::protocol::options::{
    CHALLENGES, FORCED, Invitee, LANGUAGE, OptionSpec, PREVIEW, REMINDERS, TURNS, VIEW,
};
use crate::app::protocol::{Button, Control, MENU_ENTRIES, Message};
use crate::app::wording::{Words, label, say, time_of_day};
use crate::model::{
    Challengers, Coach, LanguageChoice, Player, PlayerSettings, Reminders, Turns, View,
};

/// Makes the changes, and shows the settings with a menu for each.
pub fn change(cx: &Context<'_>, changes: &[Change]) -> HandlerResult {
    let mut settings = cx.settings;
    for change in changes {
        cx.tx.save_player(&cx.request.user)?;
        if matches!(change, Change::Turns(_)) {
            cx.tx.stop_games_by_dm(cx.me)?;
        }
        match *change {
            Change::Reminders(choice) => settings.reminders = choice,
            Change::Turns(choice) => {
                settings.turns = choice;
                lifecycle::digests::follow_setting(cx.work(), cx.me, choice)?;
            }
            Change::Hour(hour) => {
                settings.turns = Turns::Daily;
                lifecycle::digests::follow_setting(cx.work(), cx.me, Turns::Daily)?;
                lifecycle::digests::set_hour(cx.work(), cx.me, hour)?;
            }
            Change::Previews(choice) => settings.previews = choice,
            Change::ForcedMoves(choice) => settings.forced_moves = choice,
            Change::Language(choice) => settings.language = choice,
            Change::Challengers(choice) => settings.challengers = choice,
            Change::View(choice) => settings.view = choice,
            Change::Coach(choice) => settings.coach = choice,
            Change::Block(ref user) => block(cx, user)?,
            Change::Unblock(user) => cx.tx.unblock(cx.me, user)?,
        }
        cx.tx.save_settings(cx.me, settings, cx.request.language)?;
    }
    panel(cx, settings)
}

fn block(cx: &Context<'_>, user: &Invitee) -> HandlerResult<()> {
    let player = user
        .person()
        .ok_or_else(|| say!(cx.words, "not-for-bots"))?;
    if player.id == cx.me {
        return Err(say!(cx.words, "block-self").into());
    }
    cx.tx.save_player(player)?;
    Ok(lifecycle::challenges::block(cx.work(), cx.me, player.id)?)
}

fn panel(cx: &Context<'_>, settings: PlayerSettings) -> HandlerResult {
    let words = cx.work().words(settings.language.or(cx.request.language));
    let menus = [
        (
            say!(words, "setting-reminders"),
            REMINDERS,
            settings.reminders.to_string(),
            choices(Reminders::VARIANTS.iter().copied(), Control::SetReminders),
        ),
        (
            say!(words, "setting-language"),
            LANGUAGE,
            settings.language.to_string(),
            choices(LanguageChoice::all(), Control::SetLanguage),
        ),
        (
            say!(words, "setting-challengers"),
            CHALLENGES,
            settings.challengers.to_string(),
            choices(
                Challengers::VARIANTS.iter().copied(),
                Control::SetChallengers,
            ),
        ),
    ];
    let mut message = Message::from(say!(words, "settings-title"));
    for (name, option, current, choices) in menus {
        let line = say!(
            words,
            "setting",
            name = &name,
            value = words.choice_name(option, &current)
        );
        message.text = format!("{}\n{line}", message.text);
        message = message.with_menu(&name, entries(words, option, choices));
    }
    // A message has five rows, so these share a menu.
    let mut buttons = Vec::new();
    for Switch {
        name,
        value,
        next,
        control,
    } in switches(words, settings)
    {
        let line = say!(words, "setting", name = &name, value = value);
        message.text = format!("{}\n{line}", message.text);
        buttons.push(Button::new(format!("{name} → {next}"), control));
    }
    message = message.with_menu(&say!(words, "pick-other-setting"), buttons);
    if let Some(digest) = cx.tx.digest(cx.me)? {
        let line = say!(words, "setting-hour", time = time_of_day(digest.due_at));
        message.text = format!("{}\n{line}", message.text);
    }
    let blocked = cx.tx.blocked_by(cx.me)?;
    if !blocked.is_empty() {
        let line = say!(
            words,
            "setting",
            name = say!(words, "setting-blocked"),
            value = blocked.len()
        );
        message.text = format!("{}\n{line}", message.text);
    }
    let mut unblock = Vec::new();
    for &user in blocked.iter().take(MENU_ENTRIES) {
        let player = cx.tx.player(user, cx.server_id())?;
        let name = player
            .unwrap_or_else(|| Player::new(user, ""))
            .name_with_username();
        unblock.push(Button::new(label(&name), Control::Unblock(user)));
    }
    let mut message = message.with_menu(&say!(words, "pick-unblock"), unblock);
    // The language may just have changed.
    words.lead_home(&mut message);
    Ok(message)
}

/// A setting whose entry changes it to its `next` value.
struct Switch {
    name: String,
    value: String,
    next: String,
    control: Control,
}

fn switches(words: Words, settings: PlayerSettings) -> [Switch; 5] {
    let flag = |name, option, is_on: bool, control: fn(bool) -> Control| Switch {
        name,
        value: words.choice_name(option, &is_on.to_string()),
        next: words.choice_name(option, &(!is_on).to_string()),
        control: control(!is_on),
    };
    let other_view = match settings.view {
        View::Red => View::Own,
        View::Own => View::Red,
    };
    let next_coach = match settings.coach {
        Coach::Auto => Coach::Off,
        Coach::Off => Coach::On,
        Coach::On => Coach::Auto,
    };
    let next_turns = match settings.turns {
        Turns::Thread => Turns::Dm,
        Turns::Dm => Turns::Daily,
        Turns::Daily => Turns::Thread,
    };
    let coach_name = |coach| match coach {
        Coach::Auto => say!(words, "coach-auto", level = Coach::LAST_GENTLE_LEVEL),
        Coach::On => say!(words, "option-coach-true"),
        Coach::Off => say!(words, "option-coach-false"),
    };
    [
        Switch {
            name: say!(words, "setting-turns"),
            value: words.choice_name(TURNS, &settings.turns.to_string()),
            next: words.choice_name(TURNS, &next_turns.to_string()),
            control: Control::SetTurns(next_turns),
        },
        flag(
            say!(words, "setting-previews"),
            PREVIEW,
            settings.previews,
            Control::SetPreviews,
        ),
        flag(
            say!(words, "setting-forced"),
            FORCED,
            settings.forced_moves,
            Control::SetForcedMoves,
        ),
        Switch {
            name: say!(words, "setting-view"),
            value: words.choice_name(VIEW, &settings.view.to_string()),
            next: words.choice_name(VIEW, &other_view.to_string()),
            control: Control::SetView(other_view),
        },
        Switch {
            name: say!(words, "setting-coach"),
            value: coach_name(settings.coach),
            next: coach_name(next_coach),
            control: Control::SetCoach(next_coach),
        },
    ]
}

fn choices<T: ToString>(
    all: impl Iterator<Item = T>,
    control: fn(T) -> Control,
) -> Vec<(String, Control)> {
    Vec::from_iter(all.map(|choice| (choice.to_string(), control(choice))))
}

fn entries(
    words: Words,
    option: OptionSpec,
    choices: Vec<(String, Control)>,
) -> impl Iterator<Item = Button> {
    choices
        .into_iter()
        .map(move |(name, control)| Button::new(words.choice_name(option, &name), control))
}
