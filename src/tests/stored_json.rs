//! JSON is stored under the names that serde derives, so a rename would strand what a database holds.
//! These tests hold the types to forms that are spelled out in `tests/fixtures/`.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use syn::{Item, ItemEnum};
use tempfile::TempDir;

use crate::engine::review::RemarkKind;
use crate::model::{
    Activity, Automatic, BoardRevision, Check, ClubNotice, Concern, GameNotice, GamePost, Job,
    LeagueNotice, LeaguePost, NewThread, News, Notice, PersonNotice, Personal, Removal, Tidying,
};
use crate::store::Store;
use crate::store::testing::{dump, tamper};

const FIRST_ID: u32 = 1;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What a line is about and its JSON, unless it is a remark, blank or indented.
fn form(line: &str) -> Option<(&str, &str)> {
    line.split_once(' ')
        .filter(|(first, _)| !matches!(*first, "" | "#"))
}

/// Some queries look for a value by its text, so `json` must be written back exactly.
fn variant_of<T: Debug + Serialize + DeserializeOwned>(json: &str) -> String {
    let value: T = serde_json::from_str(json).unwrap_or_else(|error| panic!("{json}: {error}"));
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    let debug = format!("{value:?}");
    debug.chars().take_while(|c| c.is_alphabetic()).collect()
}

fn read_as(name: &str, json: &str) -> String {
    let variant = match name {
        "Activity" => variant_of::<Activity>(json),
        "Concern" => variant_of::<Concern>(json),
        "Automatic" => variant_of::<Automatic>(json),
        "BoardRevision" => variant_of::<BoardRevision>(json),
        "Check" => variant_of::<Check>(json),
        "ClubNotice" => variant_of::<ClubNotice>(json),
        "GameNotice" => variant_of::<GameNotice>(json),
        "GamePost" => variant_of::<GamePost>(json),
        "Job" => variant_of::<Job>(json),
        "LeagueNotice" => variant_of::<LeagueNotice>(json),
        "LeaguePost" => variant_of::<LeaguePost>(json),
        "NewThread" => variant_of::<NewThread>(json),
        "News" => variant_of::<News>(json),
        "Notice" => variant_of::<Notice>(json),
        "PersonNotice" => variant_of::<PersonNotice>(json),
        "Personal" => variant_of::<Personal>(json),
        "RemarkKind" => variant_of::<RemarkKind>(json),
        "Removal" => variant_of::<Removal>(json),
        "Tidying" => variant_of::<Tidying>(json),
        _ => panic!("{name} needs a line in this match"),
    };
    format!("{name}::{variant}")
}

/// A remote definition only mirrors another type, and is tested inside the enum that uses it.
fn is_stored(item: &ItemEnum) -> bool {
    let lists = item.attrs.iter().flat_map(|it| it.meta.require_list());
    let attributes = String::from_iter(lists.map(|list| list.tokens.to_string()));
    attributes.contains("Serialize") && !attributes.contains("remote")
}

/// Every variant of every enum under `path` that serde writes. The bot's report on its health is
/// written anew at each start, so it is no stored format.
fn stored_variants(path: &Path) -> Vec<String> {
    if path.ends_with("cli/health") {
        return Vec::new();
    } else if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| stored_variants(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    if !source.contains("Serialize") {
        return Vec::new();
    }
    let mut variants = Vec::new();
    for item in syn::parse_file(&source).unwrap().items {
        if let Item::Enum(item) = item
            && is_stored(&item)
        {
            let names = item.variants.iter().map(|variant| &variant.ident);
            variants.extend(names.map(|variant| format!("{}::{variant}", item.ident)));
        }
    }
    variants
}

#[test]
fn every_stored_variant_is_spelled_out_and_reads_as_it_is_written() {
    let written = fs::read_to_string(in_project("tests/fixtures/stored-json.txt")).unwrap();
    let forms = written.lines().filter_map(form);
    let spelled_out = BTreeSet::from_iter(forms.map(|(name, json)| read_as(name, json)));
    let stored = BTreeSet::from_iter(stored_variants(&in_project("src")));
    let differing = Vec::from_iter(stored.symmetric_difference(&spelled_out));
    assert!(differing.is_empty(), "stored-json.txt lacks {differing:?}");
}

#[test]
fn every_notice_of_schema_8_is_carried_over() {
    let file = in_project("tests/fixtures/notices-8.txt");
    let written = fs::read_to_string(&file).unwrap();
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("samurai.db");
    fs::copy(in_project("tests/fixtures/schema-8.db"), &database).unwrap();
    let mut sql = "DELETE FROM outbox;".to_owned();
    for (id, (game, json)) in (FIRST_ID..).zip(written.lines().filter_map(form)) {
        let game = game.replace('-', "NULL");
        sql += &format!(
            "INSERT INTO outbox (id, game_id, notice, is_tidying, created_at)
             VALUES ({id}, {game}, '{json}', 0, 0);"
        );
    }
    tamper(&database, &sql);
    drop(Store::open(&database).unwrap());

    let tables = dump(&database);
    let mut ids = (FIRST_ID..).map(|id| {
        let id = id.to_string();
        tables["outbox"].iter().find(|row| row["id"] == id)
    });
    let mut seen = String::new();
    for line in written.lines().filter(|line| !line.starts_with(' ')) {
        seen += &format!("{line}\n");
        if form(line).is_some() {
            let notice = ids
                .next()
                .flatten()
                .map(|row| row["notice"].as_str().unwrap());
            notice.map(variant_of::<Notice>);
            seen += &format!("  {}\n", notice.unwrap_or("dropped"));
        }
    }
    expect_test::expect_file![file].assert_eq(&seen);
}
