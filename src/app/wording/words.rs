//! Looks messages up in the locales.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::model::Language;

/// `say!(words, "key", name = value)` is the message `key`, in the language of `words`.
macro_rules! say {
    ($words:expr, $key:literal $(,)?) => {
        $words.look_up($key, None)
    };
    ($words:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $words.look_up($key, Some(&args))
    }};
}
pub(crate) use say;

/// Speaks one language.
#[derive(Clone, Copy, Debug)]
pub struct Words(pub Language);

impl Words {
    pub fn look_up(self, key: &str, args: Option<&FluentArgs<'_>>) -> String {
        static BUNDLES: LazyLock<[FluentBundle<FluentResource>; Language::ALL.len()]> =
            LazyLock::new(|| Language::ALL.map(bundle));
        let bundle = &BUNDLES[self.0 as usize];
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), Into::into)
    }
}

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../assets/locales/en.ftl"),
        Language::French => include_str!("../../../assets/locales/fr.ftl"),
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let resource = FluentResource::try_new(source(language).to_owned());
    let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
    // Isolation marks would end up inside mentions and markdown.
    bundle.set_use_isolating(false);
    (bundle.add_resource(resource.expect("the embedded locale is valid Fluent")))
        .expect("the embedded locale defines each key once");
    bundle
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    fn name_at(text: &str) -> &str {
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        &text[..end.unwrap_or(text.len())]
    }

    /// Each key, with the variables that its message uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        for line in source(language)
            .lines()
            .filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(char::is_alphabetic) {
                key = name_at(line);
            }
            if !key.is_empty() {
                (messages.entry(key).or_default()).extend(line.split('$').skip(1).map(name_at));
            }
        }
        messages
    }

    fn rust_in(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => entries
                .map(|entry| rust_in(&entry.unwrap().path()))
                .collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn french_has_the_messages_and_variables_of_english() {
        assert_eq!(messages(Language::French), messages(Language::English));
    }

    #[test]
    fn the_code_says_every_message_and_no_other() {
        let code = rust_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let calls = code.split(concat!("say", "!(")).skip(1);
        let mut said: BTreeSet<&str> = calls.filter_map(|call| call.split('"').nth(1)).collect();
        said.remove("key");
        let mut written: BTreeSet<&str> = messages(Language::English).into_keys().collect();
        // These are looked up from the table of commands.
        written.retain(|key| !key.starts_with("command-") && !key.starts_with("option-"));
        assert_eq!(
            Vec::from_iter(said.symmetric_difference(&written)),
            [] as [&&str; 0]
        );
    }
}
