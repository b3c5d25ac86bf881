//! Discord's HTTP API. Every request of the bot goes through [`Api`], whatever its address.
//!
//! serenity's own client is not used. Its limiter waits inside a request and ignores any other
//! address, and without the limiter it does not tell how long Discord asks us to wait.

mod error;
mod limits;
mod request;
mod route;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use reqwest::{Client, StatusCode};
use serde::de::{DeserializeOwned, IgnoredAny};

use error::ErrorBody;
pub use error::{
    ALREADY_ANSWERED, DiscordError, INVALID_BODY, THREAD_ARCHIVED, THREAD_EXISTS, UNKNOWN_MEMBER,
    UNKNOWN_USER, WRONG_CHANNEL_TYPE,
};
pub use limits::Permit;
use limits::RateLimits;
pub use request::{ApiRequest, Body};
pub use route::Route;

use super::credentials::Credentials;
use super::tls;

const DISCORD: &str = "https://discord.com";
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// This applies to a 429 that does not say how long to wait.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub struct Api {
    client: Client,
    token: String,
    base_url: String,
    limits: RateLimits,
    is_blocked: AtomicBool,
}

impl Api {
    pub fn new(credentials: &Credentials) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", credentials.token))
            .map_err(|_| DiscordError::BadToken("it has a character that no token has".into()))?;
        authorization.set_sensitive(true);
        let client = tls::http_client()
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, authorization)]))
            .timeout(credentials.speed().shorten(REQUEST_TIMEOUT))
            .pool_max_idle_per_host(8)
            .build()?;
        let base_url = credentials.stand_in_url().unwrap_or(DISCORD);
        Ok(Self {
            client,
            token: credentials.token.clone(),
            base_url: base_url.trim_end_matches('/').to_owned(),
            limits: RateLimits::new(),
            is_blocked: AtomicBool::new(false),
        })
    }

    /// Waits until another request may leave, and reserves that moment.
    pub async fn permit(&self) -> Permit {
        self.limits.permit().await
    }

    /// Whether something in front of Discord has turned a request away, and no probe has got through
    /// since. Discord bans an address that goes on collecting refusals.
    pub fn is_blocked(&self) -> bool {
        self.is_blocked.load(Ordering::Relaxed)
    }

    /// Succeeds only if Discord answers with a success.
    pub async fn probe(&self) -> Result<(), DiscordError> {
        self.send::<IgnoredAny>(&ApiRequest::get(Route::OwnUser))
            .await?;
        self.is_blocked.store(false, Ordering::Relaxed);
        Ok(())
    }

    /// Whether Discord has asked for a pause on the route of `request`.
    pub fn is_resting(&self, request: &ApiRequest<'_>) -> bool {
        self.limits.rest_left(&request.bucket()).is_some()
    }

    pub async fn send<T: DeserializeOwned>(
        &self,
        request: &ApiRequest<'_>,
    ) -> Result<T, DiscordError> {
        self.send_with_permit(request, None).await
    }

    /// Sends a request for a caller that may have reserved a permit already.
    pub async fn send_with_permit<T: DeserializeOwned>(
        &self,
        request: &ApiRequest<'_>,
        permit: Option<Permit>,
    ) -> Result<T, DiscordError> {
        // Discord limits each interaction's answers by themselves, outside the bot's own limits.
        if request.interaction_token().is_none() {
            if let Some(wait) = self.limits.rest_left(&request.bucket()) {
                let message = "the route is still resting".to_owned();
                return Err(DiscordError::Limited { wait, message });
            }
            self.limits.use_permit(permit).await;
        }
        let response = request.build(&self.client, &self.base_url).send().await?;
        let status = response.status();
        let headers = response.headers().clone();
        let body = response.bytes().await?;
        if header(&headers, "x-ratelimit-remaining") == Some("0")
            && let Some(wait) = wait_in(&headers, "x-ratelimit-reset-after")
        {
            self.rest(request, wait);
        }
        if !status.is_success() {
            return Err(self.refusal(request, status, &headers, &body));
        }
        let json = if body.is_empty() { b"null" } else { &body[..] };
        serde_json::from_slice(json).map_err(|_| DiscordError::Unreadable)
    }

    fn refusal(
        &self,
        request: &ApiRequest<'_>,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> DiscordError {
        let body: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
        let tokens = [Some(self.token.as_str()), request.interaction_token()];
        let message = body.message_without(tokens.into_iter().flatten());
        if status != StatusCode::TOO_MANY_REQUESTS {
            let error = DiscordError::of_answer(status.as_u16(), body.code, message);
            if let DiscordError::Blocked(_) = error {
                self.is_blocked.store(true, Ordering::Relaxed);
            }
            return error;
        }
        let wait = body
            .retry_after
            .and_then(seconds)
            .or_else(|| wait_in(headers, "retry-after"))
            .unwrap_or(DEFAULT_WAIT);
        // A limit that names no scope comes from what stands in front of the whole API.
        match header(headers, "x-ratelimit-scope") {
            None | Some("global") => self.limits.pause_all(wait),
            Some(_) => self.rest(request, wait),
        }
        DiscordError::Limited { wait, message }
    }

    fn rest(&self, request: &ApiRequest<'_>, wait: Duration) {
        if request.interaction_token().is_none() {
            self.limits.rest(request.bucket(), wait);
        }
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn wait_in(headers: &HeaderMap, name: &str) -> Option<Duration> {
    seconds(header(headers, name)?.parse().ok()?)
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
