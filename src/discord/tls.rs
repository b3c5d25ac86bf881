//! The one TLS configuration, which the API, the gateway and uploads share.

use std::error::Error;
use std::io;
use std::sync::{Arc, LazyLock};

use reqwest::ClientBuilder;
use rustls::crypto::ring;
use rustls::{ClientConfig, RootCertStore};
use tokio_tungstenite::Connector;

pub const CERTIFICATE_ADVICE: &str = "Check this machine's clock and its root certificates. If a \
    proxy inspects connections, add its authority to them, or name it in SSL_CERT_FILE";

#[expect(
    deprecated,
    reason = "ring has no post-quantum key exchange, but aws-lc would add a large C build"
)]
static CONFIG: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let config = ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("ring has ciphers for the default versions")
        .with_root_certificates(roots());
    Arc::new(config.with_no_client_auth())
});

/// The bundled roots serve a machine that has none, and the system's outlive the bundled ones.
fn roots() -> RootCertStore {
    let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    let system = rustls_native_certs::load_native_certs();
    for error in system.errors {
        tracing::warn!(%error, "some of the system's certificates cannot be read");
    }
    roots.add_parsable_certificates(system.certs);
    roots
}

pub fn http_client() -> ClientBuilder {
    ClientBuilder::new()
        .use_preconfigured_tls(ClientConfig::clone(&CONFIG))
        .user_agent(serenity::constants::USER_AGENT)
}

pub fn websocket_connector() -> Connector {
    Connector::Rustls(Arc::clone(&CONFIG))
}

pub fn is_about_a_certificate(error: &(dyn Error + 'static)) -> bool {
    // An I/O error does not give what it wraps as its source.
    let cause = match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|inner| inner as &(dyn Error + 'static)),
        None => error.source(),
    };
    matches!(
        error.downcast_ref(),
        Some(rustls::Error::InvalidCertificate(_))
    ) || cause.is_some_and(is_about_a_certificate)
}
