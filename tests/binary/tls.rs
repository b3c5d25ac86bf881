//! The stand-in behind `https` and `wss`.
//!
//! `tests/fixtures/tls` has a test authority, whose own key was thrown away, and the certificate for
//! 127.0.0.1 that it signed. Both are valid for a hundred years.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustls::crypto::ring;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::stand_in::Discord;
use crate::support::{another_game, check_has, check_posted_in_order_and_once, play, run};

/// Makes `url` a secure address, whose connections are passed on to the plain one.
#[expect(deprecated, reason = "it uses the same provider as the bot")]
fn secure(url: &mut String) {
    let certificate = include_bytes!("../fixtures/tls/server.der").to_vec();
    let key = PrivatePkcs8KeyDer::from(include_bytes!("../fixtures/tls/server-key.der").to_vec());
    let config = ServerConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate.into()], key.into());
    let config = Arc::new(config.unwrap());

    let (scheme, plain) = url.split_once("://").unwrap();
    let plain = plain.to_owned();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    *url = format!("{scheme}s://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for bot in listener.incoming().flatten() {
            let session = ServerConnection::new(Arc::clone(&config)).unwrap();
            let stand_in = TcpStream::connect(&plain).unwrap();
            thread::spawn(move || relay(StreamOwned::new(session, bot), stand_in));
        }
    });
}

/// Passes bytes each way in turn, until either end closes.
fn relay(
    mut bot: StreamOwned<ServerConnection, TcpStream>,
    mut stand_in: TcpStream,
) -> io::Result<()> {
    for socket in [&bot.sock, &stand_in] {
        socket.set_read_timeout(Some(Duration::from_millis(2)))?;
    }
    loop {
        pass_on(&mut bot, &mut stand_in)?;
        pass_on(&mut stand_in, &mut bot)?;
    }
}

fn pass_on(from: &mut impl Read, to: &mut impl Write) -> io::Result<()> {
    match io::copy(from, to) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(()),
        Err(error) => Err(error),
        Ok(_) => Err(ErrorKind::UnexpectedEof.into()),
    }
}

#[test]
fn a_game_is_played_over_tls_once_the_system_trusts_the_authority() {
    let mut discord = Discord::listen();
    let doctor = |discord: &Discord| run(&mut discord.samurai(&["doctor"]), "").out;

    secure(&mut discord.state().gateway.url);
    let report = doctor(&discord);
    check_has(&report, "FAULT  gateway: cannot connect to wss://");
    check_has(&report, "UnknownIssuer");
    assert!(
        report.contains("root certificates") && !report.contains("firewall"),
        "{report}"
    );
    secure(&mut discord.url);
    let report = doctor(&discord);
    check_has(&report, "cannot look up the application");
    check_has(&report, "UnknownIssuer");
    assert!(
        report.contains("root certificates") && !report.contains("firewall"),
        "{report}"
    );

    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    discord.system_roots = Some(fixtures.join("tls/authority.pem"));
    discord.start_bot();
    let thread = another_game(&discord, "2d");
    play(&discord, thread, 3);
    check_posted_in_order_and_once(&discord, thread, 3);
}
