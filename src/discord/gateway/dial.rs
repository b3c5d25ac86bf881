//! Opens a connection to the gateway, as far as Discord's greeting.

use std::io;
use std::num::NonZero;
use std::time::Duration;

use futures_util::StreamExt;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::header::{HeaderValue, USER_AGENT};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};

use crate::discord::speed::Speed;
use crate::discord::tls;

/// Two dials that hang still leave time to be back within 20 seconds.
const DIAL_TIMEOUT: Duration = Duration::from_secs(7);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Greeted {
    pub socket: Socket,
    pub heartbeat_interval: Duration,
}

/// Each message names the likely cause, for the host.
#[derive(Debug, thiserror::Error)]
pub enum DialError {
    #[error(
        "no answer came. A firewall may be dropping WebSocket connections, or the network may \
         need a proxy, which the gateway does not use"
    )]
    TimedOut,
    #[error(
        "{0}. The network may be down, a firewall may be blocking WebSocket connections, or the \
         network may need a proxy, which the gateway does not use"
    )]
    Network(io::Error),
    #[error(
        "status {0} came in place of a WebSocket. Discord may be down, or a proxy or a firewall \
         may not let WebSocket connections through"
    )]
    NotUpgraded(u16),
    #[error("{0}. A proxy or a firewall may be cutting or altering WebSocket connections")]
    Broken(Box<Error>),
    #[error("what answered did not greet as Discord does. A proxy may be in the way")]
    NoGreeting,
    #[error("it was closed before its greeting, with code {code} ({reason:?})")]
    Closed { code: u16, reason: String },
    #[error("{0}. {advice}", advice = tls::CERTIFICATE_ADVICE)]
    Certificate(io::Error),
}

impl From<Error> for DialError {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) if tls::is_about_a_certificate(&error) => Self::Certificate(error),
            Error::Io(error) => Self::Network(error),
            Error::Http(response) => Self::NotUpgraded(response.status().as_u16()),
            other => Self::Broken(Box::new(other)),
        }
    }
}

#[derive(Deserialize)]
struct Hello {
    d: HelloData,
}

#[derive(Deserialize)]
struct HelloData {
    heartbeat_interval: NonZero<u32>,
}

pub async fn dial(url: &str, speed: Speed) -> Result<Greeted, DialError> {
    timeout(speed.shorten(DIAL_TIMEOUT), greet(url))
        .await
        .map_err(|_| DialError::TimedOut)?
}

/// Connects and hangs up. It does not identify, so it costs no session and disturbs no running bot.
pub async fn test(url: &str) -> Result<(), DialError> {
    dial(url, Speed::USUAL).await.map(drop)
}

async fn greet(url: &str) -> Result<Greeted, DialError> {
    let address = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
    let mut request = address.into_client_request()?;
    let agent = HeaderValue::from_static(serenity::constants::USER_AGENT);
    request.headers_mut().insert(USER_AGENT, agent);
    let connector = Some(tls::websocket_connector());
    let (mut socket, _) = connect_async_tls_with_config(request, None, true, connector).await?;
    let text = match socket.next().await.transpose()? {
        Some(Message::Text(text)) => text,
        Some(Message::Close(Some(frame))) => {
            let (code, reason) = (frame.code.into(), frame.reason.to_string());
            return Err(DialError::Closed { code, reason });
        }
        _ => return Err(DialError::NoGreeting),
    };
    let hello: Hello = serde_json::from_str(&text).map_err(|_| DialError::NoGreeting)?;
    Ok(Greeted {
        socket,
        heartbeat_interval: Duration::from_millis(hello.d.heartbeat_interval.get().into()),
    })
}
