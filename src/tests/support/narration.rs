//! How a transcript writes down what happened.

use std::time::Duration;

use super::world::{Event, START, World, name_of};
use crate::app::protocol::{Drawing, Message, Row};
use crate::console::markdown::replace_between;
use crate::model::{ChannelId, WallTime};

pub fn narrate(world: &World, event: &Event) -> String {
    let channel = |id: ChannelId| format!("#{}", world.channel(id).name);
    match event {
        Event::Posted(id, message) => {
            let posted = world.posted(*id);
            let is_public = posted.viewer.is_none() || world.is_a_notice(*id);
            let mut head = vec![
                format!("m{id}"),
                if is_public {
                    channel(posted.channel)
                } else {
                    "private".into()
                },
            ];
            head.extend(
                message
                    .pings
                    .iter()
                    .map(|&user| format!("pings {}", name_of(user))),
            );
            head.extend(message.is_silent.then(|| "silently".to_owned()));
            format!("{}:\n{}", head.join(", "), body(message, is_public))
        }
        Event::Edited(id, message) => {
            let is_public = world.posted(*id).viewer.is_none();
            format!("m{id}, edited:\n{}", body(message, is_public))
        }
        Event::ControlsSet(id, labels) if labels.is_empty() => format!("m{id} loses its buttons"),
        Event::ControlsSet(id, labels) => format!("m{id} keeps only [{}]", labels.join("] [")),
        Event::ThreadOpened(id, name) => format!("{} opens as \"{name}\"", channel(*id)),
        Event::ThreadRenamed(id, name) => format!("{} is renamed \"{name}\"", channel(*id)),
        Event::RoleSet(user, true) => format!("{} gets the role", name_of(*user)),
        Event::RoleSet(user, false) => format!("{} loses the role", name_of(*user)),
        Event::Suggested(entries) => format!("suggested: {}", entries.join(" | ")),
        Event::Failed(id, failure) => format!("an errand to {} fails: {failure:?}", channel(*id)),
    }
}

fn body(message: &Message, is_public: bool) -> String {
    let text = replace_between(&message.markdown(), "<@", ">", |id| {
        format!("@{}", name_of(id.parse().unwrap()))
    });
    let mut lines = vec![replace_between(&text, "<t:", ">", time)];
    lines.extend(
        message
            .picture
            .as_ref()
            .map(|picture| match &picture.drawing {
                Drawing::Chart(_) | Drawing::Choices(_) | Drawing::Leaderboard(_) => format!("(chart: {})", picture.alt),
                Drawing::Animation(frames) => format!("(GIF of {} frames)", frames.len()),
                Drawing::Crosstable(table) => format!("(crosstable of {})", table.rows.len()),
                Drawing::Gallery(gallery) => format!("(the opponents, with level {} framed)", gallery.next),
                Drawing::Board(scene) => {
                    let bottom = scene.bottom;
                    let rays = scene.rays.len();
                    let arrows = &scene.proposals;
                    let options = if arrows.is_empty() {
                        String::new()
                    } else {
                        format!(" {arrows:?}")
                    };
                    let options = match &scene.votes[..] {
                        [] => options,
                        votes => format!("{options} with {votes:?} votes"),
                    };
                    let chosen = scene.chosen.map(|at| format!(", {at} chosen")).unwrap_or_default();
                    let banned = scene.banned.map(|mv| format!(", {mv} banned")).unwrap_or_default();
                    let headline = &scene.caption.headline;
                    format!("(picture from {bottom:?}'s side, {rays} rays{options}{chosen}{banned}: {headline})")
                }
            }),
    );
    lines.extend(message.files.iter().map(|file| {
        format!(
            "({}: {})\n{}",
            file.name,
            file.alt,
            str::from_utf8(&file.bytes).unwrap_or_default()
        )
    }));
    for row in &message.rows {
        let labels: Vec<&str> = row
            .buttons()
            .iter()
            .map(|button| button.label.as_str())
            .collect();
        lines.push(match row {
            Row::Buttons(_) => format!("[{}]", labels.join("] [")),
            // Every post has the legal moves, and `src/tests/picker.rs` checks them all.
            Row::Menu { prompt, entries } if is_public && entries.len() > 1 => {
                format!("{prompt}: {} | …", labels[0])
            }
            Row::Menu { prompt, .. } => format!("{prompt}: {}", labels.join(" | ")),
        });
    }
    let lines = lines
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| !line.is_empty());
    lines.map(|line| format!("  {line}\n")).collect()
}

/// Discord's `<t:SECONDS:STYLE>`, as the time since the start.
fn time(markup: &str) -> String {
    let (seconds, style) = markup.split_once(':').unwrap();
    let at = WallTime(0) + Duration::from_secs(seconds.parse().unwrap());
    let minutes = at.since(START).as_secs() / 60;
    let day = minutes / 60 / 24;
    let hour = minutes / 60 % 24;
    let minute = minutes % 60;
    match style {
        "d" => format!("<day {day}>"),
        "t" => format!("<{hour:02}:{minute:02}>"),
        "R" => format!("<countdown to day {day} {hour:02}:{minute:02}>"),
        _ => format!("<day {day} {hour:02}:{minute:02}>"),
    }
}
