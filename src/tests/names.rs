//! Names at their worst, and suggestions whose labels are sent in place of their values.

use std::path::Path;
use std::time::Duration;

use super::support::{Script, World, answer, busy_world, person};
use crate::app::protocol::command::Typing;
use crate::app::protocol::options::{OptionKind, OptionSpec, Value, Values};
use crate::app::protocol::specs::{COMMANDS, Spec};
use crate::app::protocol::{Action, Reply};
use crate::app::wording::Words;
use crate::model::{ChannelId, GameId, Language, Player};
use crate::rules::Colour;
use crate::store::back_up;

/// Every message is checked against Discord's limits as it is posted.
#[test]
fn lists_hold_the_longest_names() {
    let mut script = Script::new();
    script.act("mod: /panel");
    let people = Vec::from_iter((0..12).map(|number| format!("p{number}")));
    for (number, name) in people.iter().enumerate() {
        let username = format!("{number:_>32}");
        let nickname = "*".repeat(32);
        let player = Player::from_discord(person(name).id, &username, None, Some(&nickname));
        script.people.insert(player.id, player);
    }
    for opponent in &people[1..] {
        for _ in 0..2 {
            script.act(&format!("p0: /challenge {opponent} red"));
            script.act(&format!("{opponent}: [Accept]"));
        }
        script.act(&format!("{opponent}: /resign"));
        script.act(&format!("{opponent}: [#]"));
        script.act(&format!("{opponent}: [Resign]"));
    }
    for action in ["p0 fr: /games", "p1 fr: /leaderboard", "p0 fr: /profile"] {
        let text = answer(&mut script, action);
        assert!(text.matches(r"\* (\_").count() >= 6, "{text}");
    }
    for action in [
        "p1: /challenge",
        "p2: /challenge",
        "p3: /challenge",
        "p4: /play",
    ] {
        script.act(action);
    }
    for action in ["p1 fr: /watch", "mod fr: /panel"] {
        let text = answer(&mut script, action);
        assert!(text.matches(r"\* (\_").count() >= 6, "{text}");
    }
}

/// What `typed` in `option` does, in a fresh copy of the database `saved`.
fn outcome(
    world: &mut World,
    saved: &Path,
    (spec, language): (&Spec, Language),
    option: OptionSpec,
    typed: &str,
) -> String {
    world.swap_database(saved);
    world.restart(Duration::ZERO);
    let mut values = other_options(spec);
    values.set(option, Value::Text(typed.to_owned()));
    let action = Action::Command(spec.build(&values));
    let asker = (person(asker(spec)), language);
    world.peek(asker, ChannelId(0), action).markdown()
}

fn world_for_suggestions() -> Script {
    let mut script = busy_world();
    script.act("! cat goes by nickname #1 Agent 2");
    script.act("cat #general: /challenge bob black rated:false");
    script.act("bob: [Accept]");
    script
}

fn asker(spec: &Spec) -> &'static str {
    match spec.name {
        "clock" | "end" | "annul" | "league open" => "mod",
        _ => "bob",
    }
}

fn other_options(spec: &Spec) -> Values {
    let mut values = Values::default();
    for (name, text) in [("game", "16"), ("announcement", "c1-c3")] {
        if let Some(option) = spec.option(name) {
            values.set(option, Value::Text(text.to_owned()));
        }
    }
    values
}

#[test]
fn a_suggestions_label_does_what_its_value_does() {
    let mut script = world_for_suggestions();
    let saved = script.world.database().with_extension("saved");
    back_up(&script.world.database(), &saved).unwrap();
    let mut copy = world_for_suggestions().world;
    for (spec, language) in COMMANDS.iter().zip(Language::all().cycle()) {
        for &option in spec
            .options
            .iter()
            .filter(|option| option.kind == OptionKind::Text)
        {
            let typing = Action::Suggest(Typing {
                command: spec.build(&other_options(spec)),
                option,
                typed: String::new(),
            });
            let asker = (person(asker(spec)), language);
            let reply = script.world.handle(asker, ChannelId(0), typing);
            let Reply::Suggestions(suggestions) = reply else {
                panic!("{reply:?}");
            };
            assert!(!suggestions.is_empty(), "{} {}", spec.name, option.name);
            for suggestion in suggestions.iter().take(2) {
                let [of_label, of_value] = [&suggestion.label, &suggestion.value]
                    .map(|typed| outcome(&mut copy, &saved, (spec, language), option, typed));
                assert_eq!(of_label, of_value, "{suggestion:?}");
            }
        }
    }
}

#[test]
fn a_plate_falls_back_on_the_username_and_then_on_the_colour() {
    let cases = [
        ("Zoë Ω", "zoe", "Zoë Ω"),
        ("𝓐𝓷𝓷", "ann", "Ann"),
        ("侍", "ann_1", "ann_1"),
        ("مريم", "ann_1", "ann_1"),
        ("🐉", "侍", "Red"),
    ];
    for (nickname, username, expected) in cases {
        let mut script = Script::new();
        let player = Player::from_discord(person("ann").id, username, None, Some(nickname));
        script.people.insert(player.id, player);
        script.act("ann #general: /challenge bob red");
        script.act("bob: [Accept]");
        let game = script.world.app.game(GameId(1)).unwrap();
        let sketch = Words::ENGLISH.sketch_of_game(&game, Colour::Red);
        assert_eq!(sketch.scene.plates.names[Colour::Red], expected);
    }
}
