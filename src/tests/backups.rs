//! The backups that the bot makes by itself.

use std::fs;

use super::support::{START, Script, after};
use crate::model::{DAY, MINUTE};
use crate::store::testing::{dump, tamper};
use crate::store::{Backups, StoreError, back_up, restore};

fn three_days(script: &Script) -> Backups {
    let database = script.world.database();
    Backups {
        folder: database.with_file_name("backups"),
        database,
        days: 3,
    }
}

fn names(backups: &Backups) -> Vec<String> {
    let entries = fs::read_dir(&backups.folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn one_is_made_a_day_and_only_the_bots_own_are_deleted() {
    let script = after("ann: /challenge bob red; bob: [Accept]; ann: /move c1-c3");
    let backups = three_days(&script);
    let first = backups.bring_up_to_date(START).unwrap().unwrap();
    assert_eq!(dump(&first)["moves"].len(), 1);
    assert_eq!(backups.bring_up_to_date(START + DAY / 4).unwrap(), None);

    let in_folder = |name| backups.folder.join(name);
    fs::copy(&first, in_folder("samurai-daily-2020-01-01.db")).unwrap();
    back_up(&backups.database, &in_folder("samurai-daily-2020-01-02.db")).unwrap();
    fs::write(in_folder("samurai-daily-2027-01-19.db"), "notes").unwrap();
    fs::write(in_folder(".samurai-daily-Ab3xYz.part"), "half a backup").unwrap();
    for day in 1..=4 {
        backups.bring_up_to_date(START + DAY * day).unwrap();
    }
    assert_eq!(
        names(&backups),
        [
            "samurai-daily-2020-01-01.db",
            "samurai-daily-2020-01-02.db",
            "samurai-daily-2027-01-17.db",
            "samurai-daily-2027-01-18.db",
            "samurai-daily-2027-01-19-2.db",
            "samurai-daily-2027-01-19.db",
            "samurai-hourly.db",
        ]
    );
    assert_eq!(
        fs::read(in_folder("samurai-daily-2027-01-19.db")).unwrap(),
        b"notes"
    );
}

#[test]
fn a_failure_is_noted_until_a_backup_works() {
    let script = Script::new();
    let backups = three_days(&script);
    fs::write(&backups.folder, "in the way").unwrap();
    assert!(backups.bring_up_to_date(START).is_err());
    assert!(backups.last_failure().unwrap().starts_with("on 2027-01-15"));
    fs::remove_file(&backups.folder).unwrap();
    backups.bring_up_to_date(START).unwrap();
    assert_eq!(backups.last_failure(), None);
}

#[test]
fn a_lower_number_makes_room_even_while_backups_fail() {
    let script = Script::new();
    let mut backups = three_days(&script);
    for day in 0..3 {
        backups.bring_up_to_date(START + DAY * day).unwrap();
    }
    backups.days = 1;
    fs::write(backups.database.with_added_extension("incomplete"), "").unwrap();
    assert!(backups.bring_up_to_date(START + DAY * 3).is_err());
    assert_eq!(
        names(&backups),
        ["samurai-daily-2027-01-17.db", "samurai-hourly.db"]
    );
}

#[test]
fn the_hourly_one_is_never_an_hour_behind() {
    let mut script = after("ann: /challenge bob red; bob: [Accept]");
    let backups = three_days(&script);
    let moves_after = |minutes| {
        backups.bring_up_to_date(START + MINUTE * minutes).unwrap();
        dump(&backups.newest().unwrap().unwrap().file)["moves"].len()
    };
    assert_eq!(moves_after(0), 0);
    script.act("ann: /move c1-c3");
    assert_eq!([45, 50].map(moves_after), [0, 1]);
    assert_eq!(
        names(&backups),
        ["samurai-daily-2027-01-15.db", "samurai-hourly.db"]
    );
}

#[test]
fn a_date_in_the_future_neither_keeps_a_backup_nor_costs_one() {
    let script = Script::new();
    let backups = three_days(&script);
    for day in [900, 901, 902, 0, 1] {
        backups.bring_up_to_date(START + DAY * day).unwrap();
    }
    assert_eq!(
        names(&backups)[..3],
        [
            "samurai-daily-2027-01-15.db",
            "samurai-daily-2027-01-16.db",
            "samurai-daily-2029-07-05.db"
        ]
    );
    assert_eq!(
        backups.newest().unwrap().unwrap().made_at,
        Some(START + DAY)
    );
}

#[test]
fn another_databases_backups_are_kept_and_no_empty_database_starts_beside_them() {
    let (lost, new) = (
        after("ann: /challenge bob red; bob: [Accept]"),
        Script::new(),
    );
    let mut backups = three_days(&lost);
    backups.bring_up_to_date(START).unwrap();
    backups.refuse_if_the_database_is_lost().unwrap();
    backups.database.set_extension("missing");
    let refusal = backups.refuse_if_the_database_is_lost();
    assert!(matches!(refusal, Err(StoreError::Lost(_))));

    backups.database = new.world.database();
    for day in 0..9 {
        backups.bring_up_to_date(START + DAY * day).unwrap();
    }
    for name in ["samurai-daily-2027-01-15.db", "samurai-hourly.db"] {
        assert_eq!(dump(&backups.folder.join(name))["games"].len(), 1);
    }
    assert_eq!(names(&backups).len(), 2 + 4);
}

#[test]
fn a_backup_from_before_databases_had_ids_is_known_by_its_games() {
    let script = after("ann: /challenge bob red; bob: [Accept]");
    let backups = three_days(&script);
    let [own, foreign] = [0, 1].map(|day| {
        backups
            .bring_up_to_date(START + DAY * day)
            .unwrap()
            .unwrap()
    });
    tamper(&own, "DROP TABLE lineage");
    tamper(
        &foreign,
        "DROP TABLE lineage; UPDATE games SET started_at = 5",
    );
    for day in 2..6 {
        backups.bring_up_to_date(START + DAY * day).unwrap();
    }
    assert_eq!([own.exists(), foreign.exists()], [false, true]);
}

#[test]
fn what_was_set_aside_lasts_seven_days_and_a_rescue_file_until_it_is_dealt_with() {
    let script = Script::new();
    let folder = tempfile::tempdir().unwrap();
    let backups = Backups {
        database: folder.path().join("bot.db"),
        folder: folder.path().join("backups"),
        days: 3,
    };
    let [rescue, upgrade, hosts] = [
        "bot.db.rescue-1.db",
        "bot.db.v8.backup",
        "bot.db.vital.backup",
    ]
    .map(|it| folder.path().join(it));
    for file in [&backups.database, &rescue, &upgrade, &hosts] {
        back_up(&script.world.database(), file).unwrap();
    }
    let aside = restore(&backups.database, &hosts, START).unwrap().unwrap();
    let kept_on = |day| {
        backups.bring_up_to_date(START + DAY * day).unwrap();
        [&aside, &upgrade, &rescue, &hosts].map(|file| file.exists())
    };
    // A jump in the date expires nothing.
    assert_eq!(kept_on(40_000), [true; 4]);
    fs::remove_dir_all(&backups.folder).unwrap();
    assert!((1..7).all(|day| kept_on(day)[0]));
    assert_eq!(kept_on(7)[..1], [false]);
    assert_eq!(
        [40_000, 40_001, 40_002].map(kept_on)[2],
        [false, false, true, true]
    );

    assert_eq!(backups.rescue_files().unwrap().len(), 1);
    restore(&backups.database, &rescue, START).unwrap();
    assert!(backups.rescue_files().unwrap().is_empty());
}

#[test]
fn no_empty_database_starts_beside_a_copy_that_was_set_aside_or_cannot_be_read() {
    for copy in [
        "bot.db.replaced-1.db",
        "bot.db.v8.backup",
        "samurai-hourly.db",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let backups = Backups {
            database: folder.path().join("bot.db"),
            folder: folder.path().to_owned(),
            days: 0,
        };
        backups.refuse_if_the_database_is_lost().unwrap();
        fs::write(folder.path().join(copy), "unreadable").unwrap();
        let refusal = backups.refuse_if_the_database_is_lost();
        assert!(matches!(refusal, Err(StoreError::Lost(file)) if file.ends_with(copy)));
    }
}
