//! What can go wrong with a request, sorted by what to do about it. No error holds a token.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::app::protocol::Failure;
use crate::discord::tls;

const UNKNOWN_CHANNEL: u32 = 10_003;
pub const UNKNOWN_MEMBER: u32 = 10_007;
const UNKNOWN_MESSAGE: u32 = 10_008;
pub const UNKNOWN_USER: u32 = 10_013;
pub const ALREADY_ANSWERED: u32 = 40_060;
const BLOCKED_BY_CLOUDFLARE: u32 = 40_333;
pub const WRONG_CHANNEL_TYPE: u32 = 50_024;
pub const INVALID_BODY: u32 = 50_035;
pub const THREAD_ARCHIVED: u32 = 50_083;
pub const THREAD_EXISTS: u32 = 160_004;
/// These codes stand for overload, and for rate limits that come without a 429.
const TRY_LATER: [u32; 7] = [20_016, 20_028, 20_029, 30_046, 40_003, 40_004, 130_000];
/// These are an unknown server, missing access and missing permissions.
const FORBIDDEN: [u32; 3] = [10_004, 50_001, 50_013];
const LONGEST_MESSAGE: usize = 500;

#[derive(Clone, Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord refused DISCORD_TOKEN ({0}). Get a new one at \
         https://discord.com/developers/applications, under Bot > Reset Token"
    )]
    BadToken(String),
    #[error("Discord answered {:?} (status {}, code {})", .0.message, .0.status, .0.code)]
    Refused(Refusal),
    #[error("Discord asks for a pause of {wait:.1?} ({message})")]
    Limited { wait: Duration, message: String },
    #[error("Discord could not be reached, or gave no answer ({0})")]
    NoAnswer(String),
    #[error(
        "Discord's certificate was not accepted ({0}). {advice}", advice = tls::CERTIFICATE_ADVICE
    )]
    Certificate(String),
    /// Something in front of Discord has turned the request away, whatever it asked.
    #[error("something in front of Discord answered {:?} (status {})", .0.message, .0.status)]
    Blocked(Refusal),
    #[error("Discord's answer could not be read")]
    Unreadable,
    #[error("the message could not be drawn")]
    NotDrawn,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: u16,
    pub code: u32,
    pub message: String,
}

impl From<reqwest::Error> for DiscordError {
    fn from(error: reqwest::Error) -> Self {
        // The address of an answer holds its interaction's token.
        let is_about_a_certificate = tls::is_about_a_certificate(&error);
        let error = anyhow::Error::new(error.without_url());
        let cause = error.root_cause().to_string();
        match is_about_a_certificate {
            true => Self::Certificate(cause),
            false => Self::NoAnswer(cause),
        }
    }
}

impl DiscordError {
    /// What an answer means that is neither a success nor a rate limit. Only a refusal with one of
    /// Discord's own codes says anything about the request.
    pub fn of_answer(status: u16, code: Option<u32>, message: String) -> Self {
        // A 401 with any other code is about an interaction's token.
        if (status, code) == (401, Some(0)) {
            return Self::BadToken(message);
        }
        let code = code.unwrap_or(0);
        let refusal = Refusal {
            status,
            code,
            message,
        };
        match (status, code) {
            (408 | 500.., _) => Self::Refused(refusal),
            (_, 0 | BLOCKED_BY_CLOUDFLARE) => Self::Blocked(refusal),
            _ => Self::Refused(refusal),
        }
    }

    /// Discord's own code for a refusal.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }

    /// How long Discord has asked us to wait, if it has.
    pub fn wait(&self) -> Option<Duration> {
        match self {
            Self::Limited { wait, .. } => Some(*wait),
            _ => None,
        }
    }

    /// The pause before a retry, made at least as long as Discord has asked.
    pub fn lengthen(&self, pause: Option<Duration>) -> Option<Duration> {
        Some(pause?.max(self.wait().unwrap_or_default()))
    }

    /// Whether the same request may work later.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Refused(refusal) => {
                matches!(refusal.status, 408 | 500..) || TRY_LATER.contains(&refusal.code)
            }
            Self::NoAnswer(_) | Self::Certificate(_) | Self::Blocked(_) | Self::Limited { .. } => {
                true
            }
            Self::BadToken(_) | Self::Unreadable | Self::NotDrawn => false,
        }
    }

    /// What the error means for a notice.
    pub fn failure(&self) -> Failure {
        match self {
            Self::Limited { wait, .. } => Failure::Limited(*wait),
            // The notice must outlive the token, which the host can replace.
            Self::BadToken(_) | Self::Unreadable => Failure::Passing,
            Self::NoAnswer(_) | Self::Certificate(_) | Self::Blocked(_) => Failure::Passing,
            Self::Refused(_) if self.is_passing() => Failure::Passing,
            Self::Refused(refusal) => match refusal.code {
                UNKNOWN_CHANNEL => Failure::ChannelGone,
                UNKNOWN_MESSAGE => Failure::MessageGone,
                code if FORBIDDEN.contains(&code) => Failure::Forbidden,
                _ => Failure::Refused,
            },
            Self::NotDrawn => Failure::Refused,
        }
    }
}

/// The JSON that comes with a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    pub code: Option<u32>,
    pub retry_after: Option<f64>,
    message: Option<String>,
    /// For a bad request, this says which field is wrong.
    errors: Option<Value>,
}

impl ErrorBody {
    /// Discord's own words, on one line and fit for the log.
    pub fn message_without<'a>(&self, tokens: impl Iterator<Item = &'a str>) -> String {
        let mut message = self.message.clone().unwrap_or_else(|| "no message".into());
        if let Some(errors) = &self.errors {
            message = format!("{message}: {errors}");
        }
        for token in tokens.filter(|token| !token.is_empty()) {
            message = message.replace(token, "[token]");
        }
        let one_line = message.replace(char::is_control, " ");
        one_line.chars().take(LONGEST_MESSAGE).collect()
    }
}
