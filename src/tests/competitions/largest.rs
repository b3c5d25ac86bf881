//! The largest league and ladder fit Discord's limits, which every message here is checked against.

use std::collections::HashSet;

use crate::model::{DAY, GameId, Ladder, Language, LanguageChoice, Presence, Season, ServerId};
use crate::store::testing::dump;
use crate::tests::support::{Script, after, answer, name_of};

/// Somebody whose name is as long as Discord allows, and doubles when it is escaped.
fn with_a_long_name(script: &mut Script, number: usize) -> String {
    let name = format!("p{number}");
    script.act(&format!("! {name} goes by nickname {number:_<32}"));
    name
}

#[test]
fn a_league_of_140_long_names_fits_from_its_sign_up_to_its_end_in_every_language() {
    let mut script = after(&format!("mod: /league open name:{}", "*".repeat(50)));
    let speak_each_language = |script: &mut Script, actions: &[&str]| {
        for language in Language::all() {
            script.act(&format!(
                "mod: /language {}",
                LanguageChoice::Fixed(language)
            ));
            for action in actions {
                script.act(&action.replacen(':', &format!(" {}:", language.code()), 1));
            }
        }
        script.act("mod: /language english");
    };
    for number in 0..Season::MOST_ENTRANTS {
        let name = with_a_long_name(&mut script, number);
        assert!(answer(&mut script, &format!("{name}: [Join]")).contains("You have joined"));
    }
    assert!(answer(&mut script, "late: [Join]").contains("140"));
    speak_each_language(
        &mut script,
        &["p7: {leave-league:1}", "p7: {join-league:1}", "p7: /league"],
    );

    let before = script.world.messages.len();
    script.act("mod: /league start");
    let posts = script.world.messages[before..].iter().map(|it| &it.message);
    let pings = Vec::from_iter(posts.filter(|it| !it.is_silent).flat_map(|it| &it.pings));
    assert_eq!(
        (pings.len(), HashSet::<_>::from_iter(pings).len()),
        (140, 140)
    );
    speak_each_language(&mut script, &["p139: /league"]);

    script.act("! everybody moves");
    for id in (1..=20 * 21).map(GameId) {
        let loser = name_of(script.world.app.game(id).unwrap().to_move());
        script.ask(&format!("{loser}: /resign game:{id}"));
        script.act(&format!("{loser}: [Resign]"));
    }
    let is_the_end = |text: &String| text.contains("is over");
    let mut texts = script.world.messages.iter().map(|it| it.message.markdown());
    let end = texts.find(is_the_end).unwrap();
    assert_eq!(end.matches("⬆️").count(), 19);
    for (id, language) in (1..).zip(Language::all()) {
        script.act(&format!(
            "mod: /language {}",
            LanguageChoice::Fixed(language)
        ));
        script.ask(&format!("mod: /annul game:{id}"));
        script.act("mod: [Confirm]");
    }
    speak_each_language(&mut script, &["p7: {season:1:20}", "mod: /league export"]);
}

#[test]
fn the_last_on_a_full_ladder_can_choose_among_a_hundred() {
    let mut script = after("ann: /challenge");
    for number in 0..Ladder::MOST_PLAYERS {
        let name = with_a_long_name(&mut script, number);
        script.act(&format!("{name}: {{join-ladder}}"));
    }
    assert!(answer(&mut script, "late: {join-ladder}").contains("250"));
    script.act("p249: /ladder");
    let rows = &script.world.messages.last().unwrap().message.rows;
    let entries = rows.iter().flat_map(|row| row.buttons());
    let defenders = entries.filter(|it| it.control.to_string().starts_with("ladder-challenge"));
    assert_eq!(defenders.count(), 100);
}

#[test]
fn a_leagues_games_count_towards_no_limit() {
    let mut script =
        after("mod: /league open; ann: [Join]; bob: [Join]; cat: [Join]; mod: /league start");
    for count in 1..=50 {
        let offer = answer(&mut script, "ann: /challenge bob");
        assert!(offer.contains("challenges you"), "{offer}");
        let board = answer(&mut script, "bob: [Accept]");
        assert_eq!(board.contains("Rated"), count <= 3, "{board}");
    }
    assert!(answer(&mut script, "ann: /challenge bob").contains("50 running games"));
}

#[test]
fn a_server_that_has_removed_the_bot_is_erased_with_its_competitions() {
    let mut script = after(
        "mod: /league open role:champion; ann: [Join]; bob: [Join]; cat: [Join]; mod: /league start; \
         ann: {quit-league:1}; bob: /resign game:5; bob: [Resign]; bob: /resign game:6; bob: [Resign]; \
         ann: {join-ladder}; bob: {join-ladder}; bob: {ladder-challenge:@ann}",
    );
    let tables = [
        "seasons",
        "entrants",
        "league_games",
        "league_posts",
        "ladder_places",
        "home_channels",
        "organisers",
        "deeds",
    ];
    let filled = |script: &Script| {
        let rows = dump(&script.world.database());
        tables.map(|table| !rows[table].is_empty())
    };
    assert_eq!(filled(&script), [true; 8]);
    let world = &mut script.world;
    let removal = world
        .app
        .note_presence(ServerId(1), Presence::Removed, world.now);
    removal.unwrap();
    world.wait(DAY);
    world.wait(90 * DAY);
    assert_eq!(filled(&script), [false; 8]);
}
