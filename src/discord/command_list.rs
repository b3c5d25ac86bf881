//! The table of commands, in the form that Discord registers.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::app::protocol::options::{OptionKind, OptionSpec};
use crate::app::protocol::specs::{ADMIN_ROOT, COMMANDS, ROOT, Spec};
use crate::app::wording::{Words, say};
use crate::model::Language;

const ENGLISH: Words = Words::ENGLISH;
const LONGEST_TEXT: u16 = 100;

pub fn commands() -> Vec<CreateCommand> {
    vec![
        root(ROOT).contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]),
        root(ADMIN_ROOT)
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD),
        apps_menu_challenge(),
    ]
}

fn apps_menu_challenge() -> CreateCommand {
    let name = |words: Words| say!(words, "apps-menu-challenge");
    translations(name)
        .fold(
            CreateCommand::new(name(ENGLISH)),
            |command, (locale, name)| command.name_localized(locale, name),
        )
        .kind(CommandType::User)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
}

fn root(name: &str) -> CreateCommand {
    let description = |words: Words| words.root_description(name);
    let specs = Vec::from_iter(COMMANDS.iter().filter(|spec| spec.root() == name));
    let group_of = |spec: &Spec| spec.in_group().map(|(group, _)| group);
    let mut options = Vec::new();
    for alike in specs.chunk_by(|one, other| group_of(one) == group_of(other)) {
        let subcommands = alike.iter().map(|spec| subcommand(spec));
        match group_of(alike[0]) {
            Some(name) => options.push(group(name).set_sub_options(subcommands)),
            None => options.extend(subcommands),
        }
    }
    translations(description)
        .fold(CreateCommand::new(name), |command, (locale, text)| {
            command.description_localized(locale, text)
        })
        .kind(CommandType::ChatInput)
        .description(description(ENGLISH))
        // Installed for a user alone, the bot could post nothing after the first answer.
        .integration_types(vec![InstallationContext::Guild])
        .set_options(options)
}

fn group(name: &str) -> CreateCommandOption {
    described(CommandOptionType::SubCommandGroup, name, |words| {
        words.group_description(name)
    })
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    let name = spec.in_group().map_or(spec.name, |(_, name)| name);
    described(CommandOptionType::SubCommand, name, |words| {
        words.command_description(spec)
    })
    .set_sub_options(spec.options.iter().copied().map(option))
}

fn option(spec: OptionSpec) -> CreateCommandOption {
    let of_type = |kind| {
        described(kind, spec.name, |words| words.option_description(spec))
            .required(spec.is_required)
    };
    match spec.kind {
        OptionKind::User => of_type(CommandOptionType::User),
        OptionKind::Channel => of_type(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Forum,
        ]),
        OptionKind::Between(least, most) => of_type(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        OptionKind::Flag => of_type(CommandOptionType::Boolean),
        OptionKind::Text => of_type(CommandOptionType::String)
            .set_autocomplete(true)
            .max_length(LONGEST_TEXT),
        OptionKind::Phrase(longest) => of_type(CommandOptionType::String).max_length(longest),
        OptionKind::Role => of_type(CommandOptionType::Role),
        OptionKind::File => of_type(CommandOptionType::Attachment),
        OptionKind::OneOf(choices) => {
            choices
                .iter()
                .fold(of_type(CommandOptionType::String), |option, &choice| {
                    let name = |words: Words| words.choice_name(spec, choice);
                    option.add_string_choice_localized(name(ENGLISH), choice, translations(name))
                })
        }
    }
}

fn described(
    kind: CommandOptionType,
    name: &str,
    description: impl Fn(Words) -> String,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, description(ENGLISH));
    translations(description).fold(option, |option, (locale, text)| {
        option.description_localized(locale, text)
    })
}

/// A text in each of Discord's locales that has a language other than English.
fn translations(text: impl Fn(Words) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::all().filter(|&language| language != Language::ENGLISH);
    others.flat_map(move |language| {
        let text = text(Words::of(language));
        language
            .discord_locales()
            .map(move |locale| (locale, text.clone()))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// A field in English, and in each other language.
    fn texts<'a>(entry: &'a Value, field: &str) -> Vec<&'a str> {
        let translations = entry[format!("{field}_localizations")].as_object();
        let translations = translations.into_iter().flat_map(|texts| texts.values());
        translations
            .chain([&entry[field]])
            .filter_map(Value::as_str)
            .collect()
    }

    /// Checks an entry and all that is under it, and counts their characters as Discord does.
    fn checked_size(entry: &Value) -> usize {
        let longest_name = if entry["value"].is_null() { 32 } else { 100 };
        let mut size = 0;
        for (field, longest) in [("name", longest_name), ("description", 100), ("value", 100)] {
            let lengths = texts(entry, field).into_iter().map(|text| {
                // In place of a missing message, the loader gives a sentence with its key.
                assert!(
                    !text.contains("command-") && !text.contains("option-"),
                    "{text}"
                );
                assert!(text.chars().count() <= longest, "{text}");
                text.chars().count()
            });
            size += lengths.max().unwrap_or(0);
        }
        for list in ["options", "choices"] {
            let entries = entry[list].as_array().map_or(&[][..], Vec::as_slice);
            assert!(entries.len() <= 25, "{} has too many {list}", entry["name"]);
            assert!(entries.is_sorted_by_key(|entry| entry["required"] != true));
            size += entries.iter().map(checked_size).sum::<usize>();
        }
        size
    }

    #[test]
    fn the_commands_are_within_discords_limits() {
        for command in commands() {
            let size = checked_size(&json!(command));
            assert!((1..=8000).contains(&size), "{size}");
        }
    }

    #[test]
    fn every_command_has_its_own_name_and_a_line_in_the_help() {
        for spec in COMMANDS {
            assert_eq!(
                COMMANDS
                    .iter()
                    .filter(|other| other.key() == spec.key())
                    .count(),
                1
            );
            assert!(
                !ENGLISH.command_brief(spec).contains("command-"),
                "{}",
                spec.name
            );
        }
    }
}
