//! The table of commands, in the form that Discord registers.

use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use crate::app::command::{COMMANDS, Kind, OptionSpec, ROOT, Spec};
use crate::app::wording::Words;
use crate::model::Language;

const ENGLISH: Words = Words(Language::English);
const FRENCH: Words = Words(Language::French);
const LONGEST_TEXT: u16 = 100;

pub fn commands() -> Vec<CreateCommand> {
    let description = |words: Words| words.look_up(&format!("command-{ROOT}"), None);
    let samurai = CreateCommand::new(ROOT)
        .description(description(ENGLISH))
        .description_localized(FRENCH.0.code(), description(FRENCH))
        // Installed for a user alone, the bot could post nothing after the first answer.
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
        .set_options(COMMANDS.iter().map(subcommand).collect());
    vec![samurai]
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    described(CommandOptionType::SubCommand, spec.name, |words| {
        spec.description(words)
    })
    .set_sub_options(spec.options.iter().copied().map(option))
}

fn option(spec: OptionSpec) -> CreateCommandOption {
    let of_type = |kind| {
        described(kind, spec.name, |words| spec.description(words)).required(spec.is_required)
    };
    match spec.kind {
        Kind::User => of_type(CommandOptionType::User),
        Kind::Flag => of_type(CommandOptionType::Boolean),
        Kind::Text => {
            (of_type(CommandOptionType::String).set_autocomplete(true)).max_length(LONGEST_TEXT)
        }
        Kind::OneOf(choices) => {
            choices
                .iter()
                .fold(of_type(CommandOptionType::String), |option, &choice| {
                    let french = (FRENCH.0.code(), spec.choice_name(choice, FRENCH));
                    option.add_string_choice_localized(
                        spec.choice_name(choice, ENGLISH),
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
