//! Hands a player what is stored about them.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::app::interaction::{Context, HandlerResult};
use crate::app::protocol::{File, Message, Reply, TaskKind};
use crate::app::wording::{Words, say};

/// The export of a player with more games than this would keep other people waiting.
const MOST_GAMES_AT_ONCE: u32 = 50;
/// Discord takes 10 MiB, and this leaves room for the rest of the request.
const LARGEST_UPLOAD: usize = 9 << 20;
const FILE_NAME: &str = "samurai-data.json";

pub fn start(cx: &Context<'_>) -> HandlerResult<Reply> {
    Ok(if cx.tx.has_more_games_than(cx.me, MOST_GAMES_AT_ONCE)? {
        Reply::Later(cx.task(TaskKind::Export(cx.resources.exporter.clone())))
    } else {
        Reply::Private(message(cx.words, &cx.tx.export(cx.me)?))
    })
}

pub fn message(words: Words, data: &Value) -> Message {
    fitted(words, format!("{data:#}\n").into_bytes(), LARGEST_UPLOAD)
}

fn fitted(words: Words, json: Vec<u8>, largest: usize) -> Message {
    let mut lines = vec![say!(words, "export-done")];
    let (name, bytes) = if json.len() <= largest {
        (FILE_NAME.to_owned(), json)
    } else if let Some(compressed) = gzip(&json).filter(|bytes| bytes.len() <= largest) {
        lines.push(say!(words, "export-compressed"));
        (format!("{FILE_NAME}.gz"), compressed)
    } else {
        return say!(words, "export-too-large").into();
    };
    let alt = say!(words, "export-alt");
    Message {
        file: Some(File { name, bytes, alt }),
        ..Message::from_lines(lines)
    }
}

fn gzip(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).ok()?;
    encoder.finish().ok()
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;
    use crate::model::Language;

    #[test]
    fn an_export_that_is_too_large_for_one_upload_is_compressed() {
        let json = "[\"c1-c3\"]\n".repeat(100);
        let file = |largest| fitted(Words(Language::English), json.clone().into(), largest).file;
        assert_eq!(file(1000).unwrap().bytes, json.as_bytes());
        let compressed = file(999).unwrap();
        assert_eq!(compressed.name, "samurai-data.json.gz");
        assert_eq!(
            read_to_string(GzDecoder::new(&compressed.bytes[..])).unwrap(),
            json
        );
        assert!(file(10).is_none());
    }
}
