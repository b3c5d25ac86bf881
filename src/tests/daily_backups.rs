//! The backups that the bot makes by itself.

use std::fs;
use std::num::NonZero;

use super::support::{START, Script, after};
use crate::model::DAY;
use crate::store::testing::dump;
use crate::store::{DailyBackups, back_up};

fn three_days(script: &Script) -> DailyBackups {
    let database = script.world.database();
    DailyBackups {
        folder: database.with_file_name("backups"),
        database,
        days: NonZero::new(3).unwrap(),
    }
}

fn names(backups: &DailyBackups) -> Vec<String> {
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
    backups.days = NonZero::new(1).unwrap();
    backups.database.set_extension("missing");
    assert!(backups.bring_up_to_date(START + DAY * 3).is_err());
    assert_eq!(names(&backups), ["samurai-daily-2027-01-17.db"]);
}
