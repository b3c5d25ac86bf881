//! How the host learns that the bot needs them: `status`, DMs, the heartbeat and systemd's watchdog.

use std::fs;
use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::stand_in::{DialFault, Disconnect, Discord, Fault, OWNER, OWNERS_DM, SERVER, TOKEN};
use crate::support::{ANN, announce, another_game, check_has, public_posts, run, start_game};

fn status(discord: &Discord) -> Value {
    let ran = run(&mut discord.samurai(&["status", "--json"]), "");
    let status: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(status["needs_the_host"], !ran.succeeded);
    status
}

fn topics(status: &Value) -> Vec<&str> {
    let faults = status["faults"].as_array().unwrap();
    faults
        .iter()
        .map(|it| it["topic"].as_str().unwrap())
        .collect()
}

fn in_haste() -> Discord {
    let mut discord = Discord::listen();
    discord.speed = 30;
    discord.state().ownership =
        json!({"owner": {"id": "99"}, "team": {"owner_user_id": OWNER.to_string()}});
    discord
}

fn dms(discord: &Discord) -> Vec<String> {
    let posts = public_posts(&discord.state(), "").into_iter();
    posts
        .filter(|it| it.channel == OWNERS_DM)
        .map(|it| it.content)
        .collect()
}

#[test]
fn the_status_follows_the_bot() {
    let (mut discord, thread) = start_game("2d");
    announce(&discord, ANN, thread, "c1-c3");
    let is_settled = |it: &Value| it["is_in_touch"] == true && it["newest_backup"].is_object();
    let healthy = discord.until(|| Some(status(&discord)).filter(is_settled));
    assert_eq!(topics(&healthy), [""; 0]);
    assert_eq!(
        healthy["last_7_days"],
        json!({"servers": 1, "players": 2, "games": 1, "moves": 1})
    );

    discord.kill_bot();
    let hourly = rusqlite::Connection::open(discord.path("backups/samurai-hourly.db")).unwrap();
    hourly
        .execute_batch("UPDATE lineage SET backed_up_at = backed_up_at - 10 * 86400000")
        .unwrap();
    fs::write(discord.path("samurai.db.rescue-1.db"), "").unwrap();
    assert_eq!(topics(&status(&discord)), ["bot", "backups", "rescue file"]);
    let examined = run(&mut discord.samurai(&["doctor"]), "");
    for fault in [
        "FAULT  bot: it is not running",
        "the newest is 10 days old",
        "samurai.db.rescue-1.db",
    ] {
        check_has(&examined.out, fault);
    }
}

#[test]
fn the_owner_hears_of_each_lasting_fault_once_and_again_when_it_is_over() {
    let mut discord = in_haste();
    discord.start_bot();
    another_game(&discord, "2d");
    discord.until(|| {
        discord
            .log()
            .contains("made the daily backup")
            .then_some(())
    });
    discord.stop_bot();
    assert_eq!(dms(&discord), [""; 0]);

    fs::write(discord.path(".env"), "BACKUP_DIR=blocked/backups").unwrap();
    fs::write(discord.path("blocked"), "").unwrap();
    discord
        .database()
        .execute_batch(
            "INSERT INTO moves (game_id, number, move, played_at) VALUES (1, 1, 'a1-a1', 0)",
        )
        .unwrap();
    discord.state().commands[0]["description"] = json!("An older one");
    let refusal = Fault::Error {
        status: 400,
        code: 50_035,
    };
    discord.state().faults.push(("PUT".to_owned(), refusal));
    discord
        .state()
        .faults
        .push((format!("POST channels/{OWNERS_DM}"), Fault::FalseAlarm));
    discord.start_bot();
    let count_is = |discord: &Discord, count| {
        discord.until(|| Some(dms(discord)).filter(|it| it.len() >= count))
    };
    let told = count_is(&discord, 3).concat();
    for remedy in [
        "set BACKUP_DIR",
        "`/samurai-admin end game:1`",
        "tries again every hour",
    ] {
        check_has(&told, remedy);
    }
    let alerts = || fs::read_to_string(discord.path("samurai.db.alerts")).unwrap_or_default();
    discord.until(|| {
        ["backups", "game 1", "commands"]
            .iter()
            .all(|it| alerts().contains(it))
            .then_some(())
    });

    discord.stop_bot();
    fs::remove_file(discord.path("blocked")).unwrap();
    discord.start_bot();
    let told = count_is(&discord, 5);
    assert!(
        told.len() == 5 && told[3..].iter().all(|it| it.contains("This is over")),
        "{told:?}"
    );
    assert_eq!(topics(&status(&discord)), ["game 1"]);
}

#[test]
fn the_owner_hears_once_that_the_bot_cannot_start_unless_they_want_no_dms() {
    let discord = in_haste();
    fs::write(
        discord.path("samurai.db"),
        "This is a shopping list, and not a database at all.",
    )
    .unwrap();
    assert!(!run(discord.samurai(&["serve"]).env("OWNER_DMS", "off"), "").succeeded);
    assert_eq!(dms(&discord), [""; 0]);
    for _ in 0..2 {
        assert!(!run(&mut discord.samurai(&["serve"]), "").succeeded);
    }
    assert!(matches!(&dms(&discord)[..], [dm] if dm.contains("restore a backup")));
    for _ in 0..2 {
        let mut serve = discord.samurai(&["serve"]);
        assert!(!run(serve.env("DATABASE_PATH", "unmounted/samurai.db"), "").succeeded);
    }
    assert!(matches!(&dms(&discord)[..], [_, dm] if dm.contains("Its folder must exist")));
}

#[test]
fn the_heartbeat_carries_nothing_delays_nothing_and_stops_with_a_fault() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut discord = in_haste();
    let setting = format!(
        "HEARTBEAT_URL=http://{}/hush",
        listener.local_addr().unwrap()
    );
    fs::write(discord.path(".env"), setting).unwrap();
    discord.start_bot();
    listener.set_nonblocking(true).unwrap();
    let (mut unanswered, _) = discord.until(|| listener.accept().ok());
    another_game(&discord, "2d");
    let mut request = String::new();
    unanswered.read_to_string(&mut request).unwrap();
    assert!(
        request.starts_with("GET /hush ")
            && request.ends_with("\r\n\r\n")
            && !request.contains(TOKEN)
    );
    discord.until(|| {
        discord
            .log()
            .contains("HEARTBEAT_URL could not be reached")
            .then_some(())
    });
    assert!(!discord.log().contains("hush"));

    fs::write(discord.path("samurai.db.rescue-1.db"), "").unwrap();
    discord.until(|| dms(&discord).pop());
    while listener.accept().is_ok() {}
    thread::sleep(Duration::from_secs(5));
    assert!(listener.accept().is_err());
}

#[test]
fn the_watchdog_is_fed_through_an_outage_and_not_while_a_thread_hangs() {
    let (mut discord, _) = start_game("2d");
    discord.stop_bot();
    discord.speed = 10;
    let socket_folder = tempfile::tempdir().unwrap();
    let socket = socket_folder.path().join("notify");
    let systemd = UnixDatagram::bind(&socket).unwrap();
    systemd
        .set_read_timeout(Some(Duration::from_secs(3)))
        .unwrap();
    let next = || {
        let mut message = [0; 64];
        let length = systemd.recv(&mut message).ok()?;
        Some(
            String::from_utf8_lossy(&message[..length])
                .trim()
                .to_owned(),
        )
    };

    // Without a supervisor, the bot would give up after three of these.
    let outage = Fault::Error {
        status: 503,
        code: 0,
    };
    discord
        .state()
        .faults
        .extend(vec![("applications/@me".to_owned(), outage); 3]);
    discord.state().gateway.forget_the_bot();
    let (mut log, mut log_end) = io::pipe().unwrap();
    let mut serve = discord.samurai(&["serve"]);
    serve
        .env("NOTIFY_SOCKET", &socket)
        .env("WATCHDOG_USEC", "2000000");
    discord.bot = Some(serve.stderr(log_end.try_clone().unwrap()).spawn().unwrap());
    assert_eq!(discord.until(next), "READY=1");
    let check_fed_until = |is_done: &dyn Fn() -> bool| {
        while !is_done() {
            assert_eq!(next().as_deref(), Some("WATCHDOG=1"));
        }
    };
    check_fed_until(&|| discord.state().gateway.is_connected());
    discord
        .state()
        .gateway
        .dial_faults
        .extend([DialFault::Cut; 3]);
    discord.state().gateway.disconnect(Disconnect::Reset);
    check_fed_until(&|| {
        status(&discord)["is_in_touch"] == true && discord.state().gateway.dial_faults.is_empty()
    });

    // Nobody reads the log, so the app's thread hangs on its next line.
    thread::spawn(move || log_end.write_all(&[b' '; 1 << 20]));
    thread::sleep(Duration::from_millis(200));
    let down = json!({"id": SERVER.to_string(), "unavailable": true});
    discord.state().gateway.dispatch("GUILD_DELETE", &down);
    discord.until(|| next().is_none().then_some(()));
    discord.until(|| topics(&status(&discord)).contains(&"bot").then_some(()));

    thread::spawn(move || io::copy(&mut log, &mut io::sink()));
    assert_eq!(discord.until(next), "WATCHDOG=1");
}
