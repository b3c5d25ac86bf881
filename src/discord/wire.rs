//! The courier's requests, paced. They go round serenity's limiter, which waits inside a request,
//! lets others through a global limit, and with a stand-in hides how long Discord asks us to wait.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use reqwest::{Client, Response, StatusCode};
use serde::de::DeserializeOwned;
use serenity::all::{ErrorResponse, HttpError};
use serenity::http::Request;
use tokio::time::{Instant, sleep_until};

use super::Connection;
use super::trouble::{self, Trouble};

/// 40 requests a second, under Discord's 50.
const PACE: Duration = Duration::from_millis(25);
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Wire {
    client: Client,
    authorization: String,
    api_url: Option<String>,
    /// When the next request may leave.
    free_at: Mutex<Instant>,
    /// Taken in turn by the requests that are waiting to.
    queue: tokio::sync::Mutex<()>,
}

impl Wire {
    pub fn new(client: Client, connection: &Connection) -> Self {
        Self {
            client,
            authorization: format!("Bot {}", connection.token),
            api_url: connection.api_url.clone(),
            free_at: Mutex::new(Instant::now()),
            queue: tokio::sync::Mutex::default(),
        }
    }

    /// Waits for the next turn to send, and takes it.
    pub async fn turn(&self) {
        let _first = self.queue.lock().await;
        // A global limit can begin during the wait.
        while self.free_at() > Instant::now() {
            sleep_until(self.free_at()).await;
        }
        self.pause(PACE);
    }

    fn free_at(&self) -> Instant {
        *self.free_at.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn pause(&self, span: Duration) {
        let mut free_at = self.free_at.lock().unwrap_or_else(PoisonError::into_inner);
        *free_at = (Instant::now() + span).max(*free_at);
    }
}

/// The requests of one errand.
pub struct Call<'a> {
    wire: &'a Wire,
    has_turn: bool,
    /// How long the address must be left alone afterwards.
    pub rest: Duration,
}

impl<'a> Call<'a> {
    /// Its first turn has been taken already.
    pub fn new(wire: &'a Wire) -> Self {
        Self {
            wire,
            has_turn: true,
            rest: Duration::ZERO,
        }
    }

    pub async fn send<T: DeserializeOwned>(&mut self, request: Request<'_>) -> Result<T, Trouble> {
        let wire = self.wire;
        if !std::mem::take(&mut self.has_turn) || wire.free_at() > Instant::now() + PACE {
            wire.turn().await;
        }
        let method = request.method_ref().reqwest_method();
        let request = request.build(&wire.client, &wire.authorization, wire.api_url.as_deref())?;
        let response = trouble::call(async { Ok(request.send().await?) }).await?;
        if header(&response, "x-ratelimit-remaining") == Some("0") {
            self.rest = wait(&response, "x-ratelimit-reset-after").unwrap_or_default();
        }
        if response.status() == StatusCode::TOO_MANY_REQUESTS {
            self.rest = wait(&response, "retry-after").unwrap_or(DEFAULT_WAIT);
            // One that names no scope is not from the API, but from what stands in front of it.
            if header(&response, "x-ratelimit-scope").is_none_or(|scope| scope == "global") {
                wire.pause(self.rest);
            }
            return Err(Trouble::Limited(self.rest));
        }
        let body = trouble::call(async {
            if response.status().is_success() {
                return Ok(response.bytes().await?);
            }
            let refusal = ErrorResponse::from_response(response, method).await;
            Err(HttpError::UnsuccessfulRequest(refusal).into())
        });
        serde_json::from_slice(&body.await?).map_err(|_| Trouble::Unreadable)
    }
}

fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

fn wait(response: &Response, name: &str) -> Option<Duration> {
    let seconds = header(response, name)?.parse().ok()?;
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
