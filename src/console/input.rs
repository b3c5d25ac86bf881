//! Reads a line typed at the table: a command, one of the choices on offer, or a move.

use crate::app::protocol::options::{GAME, LESSON, OptionKind, OptionSpec, PUZZLE, Value, Values};
use crate::app::protocol::specs::{ADMIN_ROOT, ROOT, Spec};
use crate::app::protocol::{Button, Control, Emphasis, Press};
use crate::app::wording::{Words, say};
use crate::lexicon;
use crate::model::Coach;

/// These are the table's own.
pub const TABLE_COMMANDS: [&str; 10] = [
    "hint",
    "undo",
    "review",
    "course",
    "train",
    "mistakes",
    "menu",
    "coach on",
    "coach off",
    "quit",
];

pub enum Input {
    Nothing,
    Quit,
    Menu,
    Hint,
    Review,
    /// It is pressed by the first player, whoever is to move.
    Study(Control),
    Coach(Coach),
    Press(Press),
    Command(&'static Spec, Values),
    Mistake(String),
}

/// `look_up` reads the value of an option that names a person, a channel, a file or a role.
pub fn read(
    line: &str,
    choices: &[Button],
    words: Words,
    look_up: impl Fn(OptionKind, &str) -> Option<Value>,
) -> Input {
    let line = line.trim_start_matches('\u{feff}').trim().to_lowercase();
    if let Some(choice) = choices.iter().find(|choice| picks(&line, choice)) {
        return Input::Press(choice.press());
    }
    if let Ok(number) = line.parse::<usize>() {
        return match number.checked_sub(1).and_then(|index| choices.get(index)) {
            Some(choice) => Input::Press(choice.press()),
            None => Input::Mistake(say!(words, "table-no-such-choice")),
        };
    }
    let mut parts = line.trim_start_matches('/').split_whitespace().peekable();
    let root = parts.next_if(|&word| word == ROOT || word == ADMIN_ROOT);
    let is_command = root.is_some() || line.starts_with('/');
    let name = match parts.peek().copied() {
        None if !is_command => return Input::Nothing,
        None | Some("?") => "help",
        Some(word) if means("quit", word) => return Input::Quit,
        Some("hint") => return Input::Hint,
        Some("review") => return Input::Review,
        Some("course") => return Input::Study(Control::Course),
        Some("train") => return Input::Study(Control::FittingPuzzle),
        Some("mistakes") => return Input::Study(Control::Mistakes),
        Some("undo") => "takeback",
        Some("menu") => return Input::Menu,
        Some("coach") => return coach(parts.nth(1), words),
        Some(name) => name,
    };
    let two_words = Vec::from_iter(parts.clone().take(2)).join(" ");
    let in_a_group = Spec::find(ADMIN_ROOT, &two_words).filter(|spec| spec.in_group().is_some());
    let named = in_a_group
        .or_else(|| Spec::find(root.unwrap_or(ROOT), name))
        .or_else(|| Spec::find(ADMIN_ROOT, name));
    let spec = match (named, Spec::find(ROOT, "move")) {
        (Some(spec), _) => {
            parts.nth(usize::from(spec.in_group().is_some()));
            spec
        }
        (None, Some(spec)) if !is_command => spec,
        (None, _) => return Input::Mistake(say!(words, "unknown-request")),
    };
    match options(spec, parts, look_up) {
        Some(values) => Input::Command(spec, values),
        None => Input::Mistake(usage(spec, words)),
    }
}

fn means(meaning: &str, typed: &str) -> bool {
    lexicon::spellings(meaning).any(|word| word == lexicon::plain(typed))
}

fn coach(switch: Option<&str>, words: Words) -> Input {
    match switch {
        Some("on") => Input::Coach(Coach::On),
        Some("off") => Input::Coach(Coach::Off),
        _ => Input::Mistake(say!(
            words,
            "table-bad-option",
            command = "coach",
            options = "on|off"
        )),
    }
}

fn picks(line: &str, choice: &Button) -> bool {
    let is_question = matches!(
        choice.control,
        Control::Play(..) | Control::Resign(_) | Control::AcceptOffer(_)
    );
    let is_a_way_out = matches!(
        choice.control,
        Control::Cancel | Control::PutDown | Control::DeclineOffer(_)
    );
    if means("yes", line) {
        is_question && matches!(choice.emphasis, Emphasis::Primary | Emphasis::Danger)
    } else if means("no", line) {
        is_a_way_out
    } else {
        let name =
            |text: &str| lexicon::plain(text.trim_start_matches(|c: char| !c.is_alphanumeric()));
        name(&choice.label) == name(line) && !name(line).is_empty()
    }
}

/// Options are written `name:value`. The first needs no name, nor does a flag or a fixed choice.
/// A value runs on over later words, except that of `game` where they can be the move.
fn options<'a>(
    spec: &Spec,
    parts: impl Iterator<Item = &'a str> + Clone,
    look_up: impl Fn(OptionKind, &str) -> Option<Value>,
) -> Option<Values> {
    let mut given: Vec<(OptionSpec, String)> = Vec::new();
    let is_named = |option: &OptionSpec| {
        let mut names = parts.clone().filter_map(|part| part.split_once(':'));
        names.any(|(name, _)| name == option.name)
    };
    let unnamed = spec
        .options
        .first()
        .filter(|it| it.is_required && !is_named(it));
    for part in parts.clone() {
        let named = part
            .split_once(':')
            .and_then(|(name, value)| Some((spec.option(name)?, value.to_owned())));
        let bare = spec.options.iter().find_map(|&option| match option.kind {
            OptionKind::Flag if option.name == part => Some((option, "true".to_owned())),
            OptionKind::OneOf(choices) if choices.contains(&part) => {
                Some((option, part.to_owned()))
            }
            _ => None,
        });
        if let Some(&first) = unnamed.filter(|_| named.is_none() && has_a_whole_game(&given)) {
            match given.iter_mut().find(|(option, _)| *option == first) {
                Some((_, text)) => *text = format!("{text} {part}"),
                None => given.push((first, part.to_owned())),
            }
            continue;
        }
        match (named.or(bare), given.last_mut()) {
            (Some((option, _)), Some((last, text))) if option == *last && text.is_empty() => {
                *text = part.to_owned();
            }
            (Some(option), _) => given.push(option),
            (None, Some((_, text))) => *text = format!("{text} {part}"),
            (None, None) => given.push((*spec.options.first()?, part.to_owned())),
        }
    }
    let mut values = Values::default();
    for (option, text) in given {
        let text = text.trim();
        let value = match option.kind {
            OptionKind::User | OptionKind::Channel | OptionKind::File | OptionKind::Role => {
                look_up(option.kind, text)?
            }
            OptionKind::Flag => Value::Flag(text.parse().ok()?),
            OptionKind::Between(..) => Value::Number(text.parse().ok()?),
            OptionKind::Text | OptionKind::Phrase(_) | OptionKind::OneOf(_) => {
                Value::Text(text.to_owned())
            }
        };
        values.set(option, Some(value).filter(|value| option.admits(value))?);
    }
    Some(values)
}

/// Whether `game` was given last and can take no more words. A player's name may have several, so
/// it ends early only where the move has yet to come.
fn has_a_whole_game(given: &[(OptionSpec, String)]) -> bool {
    match given {
        [(GAME, text)] => !text.is_empty(),
        [.., (GAME, text)] => text.parse::<u64>().is_ok() || [LESSON, PUZZLE].contains(&&**text),
        _ => false,
    }
}

fn usage(spec: &Spec, words: Words) -> String {
    let form = |option: &OptionSpec| match option.kind {
        OptionKind::OneOf(choices) => format!("{}:{}", option.name, choices.join("|")),
        OptionKind::Flag => format!("{}:true|false", option.name),
        _ => format!("{}:…", option.name),
    };
    let options: Vec<String> = spec.options.iter().map(form).collect();
    if options.is_empty() {
        return say!(words, "table-no-options", command = spec.name);
    }
    say!(
        words,
        "table-bad-option",
        command = spec.name,
        options = options.join(" ")
    )
}
