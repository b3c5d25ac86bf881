//! Fits files into uploads.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::app::protocol::{File, Message};
use crate::app::wording::{Words, say};

/// Discord takes 10 MiB, and this leaves room for the rest of the request.
const LARGEST_UPLOAD: usize = 9 << 20;

/// `files` under `text`, each compressed if it must be.
pub fn attach(words: Words, text: String, files: impl IntoIterator<Item = File>) -> Message {
    let add = |message, file| with_file(words, message, file, LARGEST_UPLOAD);
    files.into_iter().fold(text.into(), add)
}

fn with_file(words: Words, mut message: Message, mut file: File, largest: usize) -> Message {
    if file.bytes.len() > largest {
        let Some(compressed) = gzip(&file.bytes).filter(|bytes| bytes.len() <= largest) else {
            return message.followed_by([say!(words, "export-too-large", file = file.name)]);
        };
        message = message.followed_by([say!(words, "export-compressed", file = &file.name)]);
        file.name.push_str(".gz");
        file.bytes = compressed;
    }
    message.files.push(file);
    message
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

    #[test]
    fn an_export_that_is_too_large_for_one_upload_is_compressed() {
        let json = "[\"c1-c3\"]\n".repeat(100);
        let file = |largest| {
            let file = File {
                name: "samurai-data.json".to_owned(),
                bytes: json.clone().into(),
                alt: String::new(),
            };
            with_file(Words::ENGLISH, Message::default(), file, largest)
                .files
                .pop()
        };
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
