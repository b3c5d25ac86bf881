//! A request to the API, which can be sent more than once.

use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder};
use serde::Serialize;
use serde_json::{Value, json};

use super::route::{Bucket, Route};
use crate::app::protocol::File;

pub struct ApiRequest<'a> {
    method: Method,
    route: Route<'a>,
    query: &'static str,
    body: Option<Body>,
}

pub struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

impl<Builder: Serialize> From<Builder> for Body {
    fn from(builder: Builder) -> Self {
        Self {
            json: json!(builder),
            files: Vec::new(),
        }
    }
}

impl<'a> ApiRequest<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            query: "",
            body: None,
        }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(Method::GET, route)
    }

    pub fn post(route: Route<'a>, body: impl Into<Body>) -> Self {
        Self::new(Method::POST, route).with_body(body.into())
    }

    pub fn patch(route: Route<'a>, body: impl Into<Body>) -> Self {
        Self::new(Method::PATCH, route).with_body(body.into())
    }

    pub fn put(route: Route<'a>, body: impl Into<Body>) -> Self {
        Self::new(Method::PUT, route).with_body(body.into())
    }

    /// `query` begins with its question mark.
    pub fn with_query(self, query: &'static str) -> Self {
        Self { query, ..self }
    }

    fn with_body(self, body: Body) -> Self {
        Self {
            body: Some(body),
            ..self
        }
    }

    pub(super) fn bucket(&self) -> Bucket {
        self.route.bucket(self.method.clone())
    }

    pub(super) fn interaction_token(&self) -> Option<&'a str> {
        self.route.interaction_token()
    }

    pub(super) fn build(&self, client: &Client, base_url: &str) -> RequestBuilder {
        let url = format!("{base_url}/api/v10/{}{}", self.route, self.query);
        let request = client.request(self.method.clone(), url);
        match &self.body {
            // Discord wants to be told the length of a PUT, even if it is empty.
            None if self.method == Method::PUT => request.header(CONTENT_LENGTH, 0),
            None => request,
            Some(body) if body.files.is_empty() => request.json(&body.json),
            Some(body) => request.multipart(form(body)),
        }
    }
}

fn form(body: &Body) -> Form {
    let mut form = Form::new().text("payload_json", body.json.to_string());
    for (index, file) in body.files.iter().enumerate() {
        let kind = HeaderValue::from_static(content_type(&file.name));
        let part = Part::bytes(file.bytes.clone())
            .file_name(file.name.clone())
            .headers(HeaderMap::from_iter([(CONTENT_TYPE, kind)]));
        form = form.part(format!("files[{index}]"), part);
    }
    form
}

/// These are the kinds of file that the bot makes.
fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("txt") => "text/plain; charset=utf-8",
        Some("csv") => "text/csv; charset=utf-8",
        Some("json") => "application/json",
        Some("gz") => "application/gzip",
        _ => "application/octet-stream",
    }
}
