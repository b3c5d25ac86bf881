//! The application as the developer portal shows it, for a program that is not serving.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::de::IgnoredAny;
use tokio::runtime::{self, Runtime};
use tokio::time::timeout;

use super::api::{Api, ApiRequest, DiscordError, Route};
use super::credentials::Credentials;
use super::diagnosis::{self, Diagnosis, with_advice};
use super::install::{self, Application};
use super::owner;

/// A bot that is about to exit waits no longer than this for a DM.
const TIME_FOR_A_DM: Duration = Duration::from_secs(5);

pub struct Portal {
    runtime: Runtime,
    api: Api,
    pub application: Application,
}

impl Portal {
    /// This checks the token. See [`is_a_bad_token`].
    pub fn open(credentials: &Credentials) -> Result<Self> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        let api = Api::new(credentials)?;
        let application = runtime
            .block_on(api.send(&ApiRequest::get(Route::Application)))
            .map_err(with_advice)
            .context("cannot look up the application")?;
        Ok(Self {
            runtime,
            api,
            application,
        })
    }

    pub fn invite_link(&self) -> String {
        install::invite_link(self.application.id)
    }

    pub fn diagnose(&self) -> Diagnosis {
        self.runtime
            .block_on(diagnosis::diagnose(&self.api, &self.application))
    }

    pub fn complete_install_settings(&self) -> Result<()> {
        let edit = self.application.completed_install_settings();
        let request = ApiRequest::patch(Route::ApplicationSettings, edit);
        self.runtime
            .block_on(self.api.send::<IgnoredAny>(&request))?;
        Ok(())
    }

    /// If it `is_in_doubt` whether the owner has been told, the last DM is looked at first.
    pub fn tell_the_owner(&self, text: &str, is_in_doubt: bool) -> Result<()> {
        let user = self.application.owner().context("Discord names no owner")?;
        let tell = async {
            if is_in_doubt && owner::was_last_told(&self.api, user, text).await? {
                return Ok(());
            }
            owner::send(&self.api, user, text, fastrand::u64(..)).await
        };
        Ok(self
            .runtime
            .block_on(async { timeout(TIME_FOR_A_DM, tell).await })??)
    }
}

pub fn is_a_bad_token(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(DiscordError::BadToken(_)))
}
