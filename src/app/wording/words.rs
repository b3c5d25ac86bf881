//! Looks messages up in the locales.

use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::{I18nAssets, LanguageLoader};
use rust_embed::RustEmbed;

use crate::app::protocol::FrontEnd;
use crate::model::Language;

/// A message with this attribute says that instead, at the local table.
const AT_THE_TABLE: &str = "table";

/// `say!(words, "key", name = value)` is the message `key`, in the language of `words`. A key or a
/// name that English does not have fails to compile.
macro_rules! say {
    ($words:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        // `fl!` appends a method call to each value as it is written, hence the parentheses.
        i18n_embed_fl::fl!($words, $key $(, $name = ($value))*)
    };
}
pub(crate) use say;

/// Speaks one language, and English for a message that this language lacks.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub language: Language,
    pub front_end: FrontEnd,
}

/// `fl!` calls [`Self::get`] and [`Self::get_args_concrete`] by those names.
impl Words {
    pub const ENGLISH: Self = Self::of(Language::ENGLISH);

    /// As they are said in Discord.
    pub const fn of(language: Language) -> Self {
        let front_end = FrontEnd::Discord;
        Self {
            language,
            front_end,
        }
    }

    pub fn get(self, key: &str) -> String {
        self.get_args_concrete(key, HashMap::new())
    }

    pub fn get_args_concrete<'a>(
        self,
        key: &str,
        arguments: HashMap<&'a str, FluentValue<'a>>,
    ) -> String {
        static LOADERS: LazyLock<HashMap<Language, FluentLanguageLoader>> =
            LazyLock::new(|| load(&Locales));
        let loader = &LOADERS[&self.language];
        if self.front_end.is_the_table() && loader.has_attr(key, AT_THE_TABLE) {
            loader.get_attr_args_concrete(key, AT_THE_TABLE, arguments)
        } else {
            loader.get_args_concrete(key, arguments)
        }
    }
}

/// A language takes a megabyte, so all the loaders share one copy of English to fall back on.
fn load(files: &dyn I18nAssets) -> HashMap<Language, FluentLanguageLoader> {
    let code = |language: Language| language.code().parse().expect("a language's code is valid");
    let all = fluent_language_loader!();
    all.load_languages(files, &Vec::from_iter(Language::all().map(code)))
        .expect("the embedded locales load");
    // Isolation marks would end up inside mentions and markdown.
    all.set_use_isolating(false);
    let loader = |language| (language, all.select_languages(&[code(language)]));
    Language::all().map(loader).collect()
}

#[derive(RustEmbed)]
#[folder = "assets/locales"]
struct Locales;

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use super::*;

    /// English, and a French that has one message.
    struct HardlyBegun;

    impl I18nAssets for HardlyBegun {
        fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
            match path {
                "fr/samurai.ftl" => vec![b"red = Rouge".into()],
                _ => Locales.get_files(path),
            }
        }

        fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
            Locales.filenames_iter()
        }
    }

    #[test]
    fn a_missing_message_falls_back_on_english() {
        let loader = &load(&HardlyBegun)[&Language::from_locale("fr")];
        assert_eq!([loader.get("red"), loader.get("black")], ["Rouge", "Black"]);
    }
}
