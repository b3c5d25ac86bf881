//! Counts agree with their nouns, and no name changes the word before it, in every language.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentValue;
use fluent_syntax::ast::Entry;

use crate::app::wording::Words;
use crate::model::Language;

/// The arguments that hold a name which somebody has chosen.
const NAMES: [&str; 13] = [
    "player",
    "players",
    "challenger",
    "opponent",
    "red",
    "black",
    "winner",
    "loser",
    "by",
    "to",
    "name",
    "season",
    "server",
];

/// By language, the words that change with the sound after them.
const CHANGING: [(&str, &str); 3] = [
    ("en", "a an"),
    ("fr", "de que le la ne se ce du au lorsque puisque"),
    ("es", "y e o u"),
];

/// Each count in these is a constant of at least 2, or is shown only from 2 up.
const NEVER_ONE: &str = "\
    aborted-idle all-moves-from allowed-counts allowed-free file-several-boards \
    follow-full ladder-absence ladder-full \
    ladder-off-idle league-absence league-called-off league-full league-started league-too-few \
    league-withdrawn-absent lesson-banned log-title mistakes-later pick-among plan-too-long \
    played-chain practice-step-down practice-title practice-too-many privacy puzzle-will-return \
    reach-across reach-anywhere result-move-cap rules-end several-fit several-to-try \
    sign-up-extended sign-up-waits stakes-pair-limit too-many-games too-many-games-other \
    vacation-allowance vacation-used-up";

/// No message has this figure of its own, and it is plural in every language.
const MANY: u32 = 987;

struct Locale {
    words: Words,
    keys: Vec<String>,
    arguments: BTreeSet<String>,
}

impl Locale {
    fn of(language: Language) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let file = root.join(format!("assets/locales/{language}/samurai.ftl"));
        let source = fs::read_to_string(file).unwrap();
        let name = |rest: &str| String::from_iter(rest.chars().take_while(|c| c.is_alphabetic()));
        let key = |entry: Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let entries = fluent_syntax::parser::parse(&*source).unwrap().body;
        Self {
            words: Words::of(language),
            keys: entries.into_iter().filter_map(key).collect(),
            arguments: source.split('$').skip(1).map(name).collect(),
        }
    }

    /// The words of a message in which `argument` has this value, and any other is `<its name>`.
    fn say(
        &self,
        key: &str,
        argument: &str,
        value: impl Into<FluentValue<'static>>,
    ) -> Vec<String> {
        let placeholder = |name| (name, FluentValue::from(format!("<{name}>")));
        let mut values =
            HashMap::from_iter(self.arguments.iter().map(String::as_str).map(placeholder));
        values.insert(argument, value.into());
        let text = self.words.get_args_concrete(key, values).replace('*', "");
        let word = |word: &str| {
            word.trim_matches(['.', ',', ':', ';', '!', '?', ')'])
                .to_owned()
        };
        text.split_whitespace().map(word).collect()
    }

    /// Each message, with each argument that it shows.
    fn shown(&self) -> Vec<(&str, &str)> {
        let mut shown = Vec::new();
        for key in &self.keys {
            let text = self.say(key, "", "").join(" ");
            let is_shown = |name: &&String| text.contains(&format!("<{name}>"));
            shown.extend(
                self.arguments
                    .iter()
                    .filter(is_shown)
                    .map(|name| (&**key, &**name)),
            );
        }
        shown
    }

    /// The word after each place where the message shows this count.
    fn nouns(&self, key: &str, argument: &str, count: u32) -> Vec<String> {
        let words = self.say(key, argument, count);
        let pairs = words.windows(2).filter(|pair| pair[0] == count.to_string());
        pairs.map(|pair| pair[1].clone()).collect()
    }
}

#[test]
fn every_count_reads_right_at_0_1_and_2() {
    let mut faults = BTreeSet::new();
    for locale in Language::all().map(Locale::of) {
        let shown = locale.shown();
        // A word is known as a plural if some message has another in its place for 1.
        let mut plurals = BTreeSet::new();
        for &(key, argument) in &shown {
            if let ([one], [many]) = (
                &locale.nouns(key, argument, 1)[..],
                &locale.nouns(key, argument, MANY)[..],
            ) && one != many
            {
                plurals.insert(many.clone());
            }
        }
        assert!(plurals.len() > 5, "{plurals:?}");
        for (key, argument) in shown {
            let [none, one, two] = [0, 1, 2].map(|count| locale.say(key, argument, count));
            let is_plural = |noun: &String| plurals.contains(noun);
            let can_be_one = !NEVER_ONE.split_whitespace().any(|it| it == key);
            let is_wrong = none == one
                || one == two
                || can_be_one && locale.nouns(key, argument, 1).iter().any(is_plural);
            faults.extend(is_wrong.then(|| format!("{key} in {}", locale.words.language)));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn no_name_changes_the_word_before_it() {
    let mut faults = Vec::new();
    for (code, changing) in CHANGING {
        let locale = Locale::of(Language::from_locale(code));
        // The sentences of a review call a side by its colour.
        for key in locale.keys.iter().filter(|key| !key.starts_with("why-")) {
            for pair in locale.say(key, "", "").windows(2) {
                let is_a_name = NAMES.iter().any(|name| pair[1] == format!("<{name}>"));
                let changes = changing.split(' ').any(|it| it == pair[0].to_lowercase());
                faults.extend((is_a_name && changes).then(|| format!("{key} in {code}")));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}
