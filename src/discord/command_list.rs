//! The table of commands, in the form that Discord registers.

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::app::protocol::command::{ADMIN_ROOT, COMMANDS, ROOT, Spec};
use crate::app::protocol::options::{OptionKind, OptionSpec};
use crate::app::wording::{Words, say};
use crate::model::Language;

const ENGLISH: Words = Words(Language::English);
const FRENCH: Words = Words(Language::French);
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
    CreateCommand::new(name(ENGLISH))
        .name_localized(FRENCH.0.code(), name(FRENCH))
        .kind(CommandType::User)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
}

fn root(name: &str) -> CreateCommand {
    let description = |words: Words| words.root_description(name);
    let subcommands = COMMANDS.iter().filter(|spec| spec.root() == name);
    CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(description(ENGLISH))
        .description_localized(FRENCH.0.code(), description(FRENCH))
        // Installed for a user alone, the bot could post nothing after the first answer.
        .integration_types(vec![InstallationContext::Guild])
        .set_options(subcommands.map(subcommand).collect())
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    described(CommandOptionType::SubCommand, spec.name, |words| {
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
        OptionKind::UpTo(most) => of_type(CommandOptionType::Integer)
            .min_int_value(1)
            .max_int_value(most.into()),
        OptionKind::Flag => of_type(CommandOptionType::Boolean),
        OptionKind::Text => {
            (of_type(CommandOptionType::String).set_autocomplete(true)).max_length(LONGEST_TEXT)
        }
        OptionKind::OneOf(choices) => {
            choices
                .iter()
                .fold(of_type(CommandOptionType::String), |option, &choice| {
                    let french = (FRENCH.0.code(), FRENCH.choice_name(spec, choice));
                    option.add_string_choice_localized(
                        ENGLISH.choice_name(spec, choice),
                        choice,
                        [french],
                    )
                })
        }
    }
}

fn described(
    kind: CommandOptionType,
    name: &str,
    description: impl Fn(Words) -> String,
) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description(ENGLISH))
        .description_localized(FRENCH.0.code(), description(FRENCH))
}
