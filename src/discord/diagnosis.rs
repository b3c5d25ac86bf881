//! What `samurai doctor` asks Discord. It changes nothing there, and starts no session.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::api::{Api, ApiRequest, DiscordError, Route};
use super::gateway::{self, GatewayInfo};
use super::install::Application;
use super::registration::Registered;

/// What was found, given a token that Discord accepts. Each fault says how to mend it.
pub struct Diagnosis {
    pub install_settings: Result<()>,
    pub commands: Result<()>,
    pub gateway: Result<()>,
}

pub async fn diagnose(api: &Api, application: &Application) -> Diagnosis {
    Diagnosis {
        install_settings: application.check_install_settings().map_err(Into::into),
        commands: check_commands(api, application).await,
        gateway: check_gateway(api).await,
    }
}

async fn check_commands(api: &Api, application: &Application) -> Result<()> {
    ensure!(
        application.interactions_endpoint_url.is_none(),
        "Discord sends them to a web address. Clear Interactions Endpoint URL, under General \
         Information in the developer portal"
    );
    let registered = Registered::fetch(api, application.id)
        .await
        .map_err(with_advice)
        .context("cannot read the registered commands")?;
    if let Some(path) = registered.first_difference() {
        bail!(
            "Discord's list differs from this release's, as in {path:?}. Start `samurai serve`, \
             which registers them"
        );
    }
    Ok(())
}

async fn check_gateway(api: &Api) -> Result<()> {
    let info: GatewayInfo = api
        .send(&ApiRequest::get(Route::Gateway))
        .await
        .map_err(with_advice)
        .context("cannot look up the gateway")?;
    gateway::test(&info.url)
        .await
        .with_context(|| format!("cannot connect to {}", info.url))
}

pub fn with_advice(error: DiscordError) -> anyhow::Error {
    match error {
        DiscordError::BadToken(_) | DiscordError::Certificate(_) => error.into(),
        _ => {
            anyhow!("{error}. Check this machine's network and DISCORD_API_URL, or try again later")
        }
    }
}
