//! As much HTTP as the bot speaks. A web framework would make it harder to leave a request
//! unanswered, and would add to every build of the tests.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;

use serde_json::Value;

use super::State;

pub struct Request {
    pub method: String,
    pub path: String,
    pub authorization: String,
    pub json: Value,
    pub file: Option<Vec<u8>>,
}

pub struct Response {
    pub status: u16,
    /// Each header has its own line ending.
    pub headers: String,
    pub body: String,
}

pub fn converse(mut stream: TcpStream, state: &Mutex<State>) {
    let mut reader = BufReader::new(stream.try_clone().unwrap());
    while let Some(request) = read(&mut reader) {
        let Some(Response {
            status,
            headers,
            body,
        }) = state.lock().unwrap().answer(&request)
        else {
            continue;
        };
        let length = body.len();
        let answer =
            format!("HTTP/1.1 {status} -\r\n{headers}content-length: {length}\r\n\r\n{body}");
        if stream.write_all(answer.as_bytes()).is_err() {
            return;
        }
    }
}

fn read(reader: &mut BufReader<TcpStream>) -> Option<Request> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        reader
            .read_until(b'\n', &mut head)
            .ok()
            .filter(|&read| read > 0)?;
    }
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&head).unwrap();
    let header = |name: &str| {
        let found = parsed
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name));
        String::from_utf8_lossy(found.map_or(b"", |header| header.value)).into_owned()
    };
    let mut body = vec![0; header("content-length").parse().unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    let content_type = header("content-type");
    let (json, file) = match content_type.split_once("boundary=") {
        Some((_, boundary)) => {
            let field = |name| form_field(&body, boundary, name);
            (field("payload_json")?, field("files[0]"))
        }
        None => (&body[..], None),
    };
    let path = parsed.path?.split('?').next()?;
    Some(Request {
        method: parsed.method?.to_owned(),
        path: path.strip_prefix("/api/v10/").unwrap_or(path).to_owned(),
        authorization: header("authorization"),
        json: serde_json::from_slice(json).unwrap_or_default(),
        file: file.map(<[u8]>::to_vec),
    })
}

fn form_field<'a>(body: &'a [u8], boundary: &str, name: &str) -> Option<&'a [u8]> {
    let split = |bytes: &'a [u8], mark: &str| {
        let at = bytes
            .windows(mark.len())
            .position(|window| window == mark.as_bytes())?;
        Some((&bytes[..at], &bytes[at + mark.len()..]))
    };
    let (_, field) = split(body, &format!("name=\"{name}\""))?;
    let (headers, content) = split(field, "\r\n\r\n")?;
    let headers = String::from_utf8_lossy(headers).to_lowercase();
    assert!(!headers.contains("filename=") || headers.contains("content-type: "));
    Some(split(content, &format!("\r\n--{boundary}"))?.0)
}
