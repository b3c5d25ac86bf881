//! Sorts serenity's errors. Their own text can hold a URL with a token in it, so none is kept.

use std::time::Duration;

use serenity::Error;
use serenity::all::{GatewayError, HttpError};

use crate::app::outbox::Failure;

/// serenity has no timeout of its own.
const PATIENCE: Duration = Duration::from_secs(10);

pub const ALREADY_ANSWERED: isize = 40_060;
pub const THREAD_ARCHIVED: isize = 50_083;
pub const THREAD_EXISTS: isize = 160_004;
/// Overload and rate limits that come without a 429.
const TRY_LATER: [isize; 7] = [20_016, 20_028, 20_029, 30_046, 40_003, 40_004, 130_000];
/// Unknown channel, unknown server, missing access and missing permissions.
const OUT_OF_REACH: [isize; 4] = [10_003, 10_004, 50_001, 50_013];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "Discord refused DISCORD_TOKEN. Get a new one at \
         https://discord.com/developers/applications, under Bot > Reset Token"
    )]
    BadToken,
    #[error("Discord answered with status {status} and code {code}")]
    Answer { status: u16, code: isize },
    #[error("Discord asks for a pause of {0:?}")]
    Limited(Duration),
    #[error("Discord could not be reached, or gave no answer")]
    NoAnswer,
    #[error("Discord's answer could not be read")]
    Unreadable,
    #[error("serenity would not send the request")]
    NotSent,
    #[error("Discord's gateway closed the connection for good, {0}")]
    Gateway(&'static str),
}

pub async fn call<T>(request: impl IntoFuture<Output = serenity::Result<T>>) -> Result<T, Trouble> {
    let answer = tokio::time::timeout(PATIENCE, request).await;
    Ok(answer.map_err(|_| Trouble::NoAnswer)??)
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        match error {
            Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                match (answer.status_code.as_u16(), answer.error.code) {
                    // Other codes with a 401 are about an interaction's token.
                    (401, ..=0) => Self::BadToken,
                    (status, code) => Self::Answer { status, code },
                }
            }
            Error::Http(HttpError::InvalidHeader(_))
            | Error::Gateway(GatewayError::InvalidAuthentication) => Self::BadToken,
            Error::Gateway(GatewayError::InvalidGatewayIntents) => {
                Self::Gateway("with code 4013: the intents are invalid. Update samurai")
            }
            Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
                Self::Gateway("with code 4014: an intent is not allowed. Update samurai")
            }
            Error::Gateway(_) => Self::Gateway("and gave no reason"),
            Error::Json(_) => Self::Unreadable,
            Error::Model(_) => Self::NotSent,
            _ => Self::NoAnswer,
        }
    }
}

impl Trouble {
    pub fn is_passing(self) -> bool {
        match self {
            Self::Answer { status, code } => {
                matches!(status, 408 | 429 | 500..) || TRY_LATER.contains(&code)
            }
            Self::NoAnswer | Self::Limited(_) => true,
            Self::BadToken | Self::Unreadable | Self::NotSent | Self::Gateway(_) => false,
        }
    }

    pub fn failure(self) -> Failure {
        match self {
            Self::Limited(wait) => Failure::Limited(wait),
            // The notice must outlive the token, which the host can replace.
            Self::BadToken | Self::Unreadable => Failure::Passing,
            _ if self.is_passing() => Failure::Passing,
            Self::Answer { code, .. } if OUT_OF_REACH.contains(&code) => Failure::Unreachable,
            _ => Failure::Refused,
        }
    }
}
