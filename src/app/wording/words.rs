//! Looks messages up in the locales.

use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

use crate::model::Language;

/// `say!(words, "key", name = value)` is the message `key`, in the language of `words`. A key or a
/// name that English does not have fails to compile.
macro_rules! say {
    ($words:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        // `fl!` appends a method call to each value as it is written, hence the parentheses.
        i18n_embed_fl::fl!($words.loader(), $key $(, $name = ($value))*)
    };
}
pub(crate) use say;

/// Speaks one language, and English for a message that this language lacks.
#[derive(Clone, Copy, Debug)]
pub struct Words(pub Language);

impl Words {
    pub fn loader(self) -> &'static FluentLanguageLoader {
        static LOADERS: LazyLock<[FluentLanguageLoader; Language::ALL.len()]> =
            LazyLock::new(|| Language::ALL.map(load));
        &LOADERS[self.0 as usize]
    }
}

fn load(language: Language) -> FluentLanguageLoader {
    let loader = fluent_language_loader!();
    let code = language.code().parse().expect("a language's code is valid");
    loader
        .load_languages(&Locales, &[code])
        .expect("the embedded locales load");
    // Isolation marks would end up inside mentions and markdown.
    loader.set_use_isolating(false);
    loader
}

#[derive(RustEmbed)]
#[folder = "assets/locales"]
struct Locales;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    fn name_at(text: &str) -> String {
        let end = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        text[..end.unwrap_or(text.len())].to_owned()
    }

    /// Each key, with the variables that its message uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let file = Locales::get(&format!("{language}/samurai.ftl")).unwrap();
        let source = str::from_utf8(&file.data).unwrap();
        let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
        let mut key = String::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = name_at(line);
            }
            let variables = line.split('$').skip(1).map(name_at);
            messages.entry(key.clone()).or_default().extend(variables);
        }
        messages
    }

    /// The compiler checks English alone.
    #[test]
    fn french_has_the_messages_and_variables_of_english() {
        assert_eq!(messages(Language::French), messages(Language::English));
    }
}
