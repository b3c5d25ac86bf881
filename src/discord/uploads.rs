//! Fetches the file that comes with a moderator's command.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, Url};

use super::credentials::Credentials;
use super::tls;
use crate::app::protocol::options::Upload;
use crate::rules::Board;

const DISCORDS_FILE_HOSTS: [&str; 2] =
    ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIME_TO_FETCH: Duration = Duration::from_secs(10);
const LARGEST: usize = Board::MAX_FILE_BYTES;

/// It has a client of its own, which holds no token and follows no redirect.
pub struct Uploads {
    client: Client,
    hosts: Vec<Url>,
}

impl Uploads {
    /// A stand-in for Discord stands in for its file hosts too.
    pub fn new(credentials: &Credentials) -> anyhow::Result<Self> {
        let client = tls::http_client()
            .redirect(Policy::none())
            .timeout(TIME_TO_FETCH)
            .build()?;
        let hosts = match credentials.stand_in_url() {
            Some(stand_in) => vec![stand_in],
            None => DISCORDS_FILE_HOSTS.to_vec(),
        };
        let hosts = hosts.into_iter().flat_map(Url::parse).collect();
        Ok(Self { client, hosts })
    }

    pub async fn fetch(&self, upload: &mut Upload) {
        if let Upload::Unfetched { url, size } = upload {
            *upload = match self.allowed(url) {
                _ if *size > LARGEST as u64 => Upload::TooLarge,
                Some(url) => self.download(url).await.unwrap_or(Upload::Unreachable),
                None => Upload::Unreachable,
            };
        }
    }

    fn allowed(&self, url: &str) -> Option<Url> {
        let url = Url::parse(url).ok()?;
        let is_known = self.hosts.iter().any(|host| host.origin() == url.origin());
        (is_known && url.username().is_empty() && url.password().is_none()).then_some(url)
    }

    /// The size that was announced is not trusted.
    async fn download(&self, url: Url) -> Option<Upload> {
        let response = self.client.get(url).send().await.ok();
        let mut response = response.filter(|it| it.status().is_success())?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.ok()? {
            bytes.extend(chunk);
            if bytes.len() > LARGEST {
                return Some(Upload::TooLarge);
            }
        }
        Some(Upload::Fetched(bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This only reads addresses, and fetches nothing.
    #[test]
    fn only_discords_own_file_hosts_are_allowed() {
        let credentials = Credentials {
            token: String::new(),
            stand_in: None,
        };
        let uploads = Uploads::new(&credentials).unwrap();
        for (url, is_allowed) in [
            (
                "https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1",
                true,
            ),
            ("https://media.discordapp.net/attachments/1/2/a.txt", true),
            ("http://cdn.discordapp.com/a.txt", false),
            ("https://cdn.discordapp.com:8443/a.txt", false),
            ("https://cdn.discordapp.com.example.org/a.txt", false),
            ("https://cdn.discordapp.com@example.org/a.txt", false),
            ("file:///a.txt", false),
        ] {
            assert_eq!(uploads.allowed(url).is_some(), is_allowed, "{url}");
        }
    }
}
