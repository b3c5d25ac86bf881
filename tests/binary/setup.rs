//! `samurai setup`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::stand_in::{Discord, Fault, TOKEN};
use crate::support::{Ran, check_has, run};

fn setup(discord: &Discord, typed: &str) -> Ran {
    let ran = run(
        discord.samurai(&["setup"]).env_remove("DISCORD_TOKEN"),
        typed,
    );
    assert!(!ran.out.contains(TOKEN) && !ran.err.contains(TOKEN));
    ran
}

fn env_file(discord: &Discord) -> String {
    fs::read_to_string(discord.path(".env")).unwrap()
}

#[test]
fn a_token_is_checked_and_kept_private_and_the_application_is_set_up() {
    let discord = Discord::listen();
    for typed in ["", "one\ntwo words\nthree\n"] {
        check_has(&setup(&discord, typed).err, "nothing was changed");
        assert!(!discord.path(".env").exists());
    }
    let ran = setup(&discord, &format!("wrong\n \"Bot {TOKEN}\" \r\n"));
    assert!(ran.succeeded, "{}", ran.err);
    check_has(&ran.out, "https://discord.com/oauth2/authorize?client_id=");
    assert_eq!(env_file(&discord), format!("DISCORD_TOKEN={TOKEN}\n"));
    let mode = fs::metadata(discord.path(".env"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
    let settings = discord.state().install_settings.clone();
    assert_eq!(
        settings["0"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands", "bot"])
    );
}

#[test]
fn nothing_is_overwritten_unasked() {
    let discord = Discord::listen();
    let before = "# Mine\r\nexport DISCORD_TOKEN=old\r\nBACKUP_DAYS=9\r\ndiscord_token=older";
    fs::write(discord.path(".env"), before).unwrap();
    let theirs = json!({
        "0": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "2"}},
        "1": {},
    });
    discord.state().install_settings = theirs.clone();
    for typed in ["", "n\n", "y\nwrong\n"] {
        assert!(!setup(&discord, typed).succeeded);
        assert_eq!(env_file(&discord), before);
    }
    assert!(setup(&discord, &format!("y\n{TOKEN}\n")).succeeded);
    assert_eq!(
        env_file(&discord),
        format!("# Mine\nDISCORD_TOKEN={TOKEN}\nBACKUP_DAYS=9\n")
    );
    assert_eq!(discord.state().install_settings, theirs);

    let refusal = Fault::Error {
        status: 403,
        code: 50_001,
    };
    discord.state().faults.push(("PATCH".to_owned(), refusal));
    check_has(
        &setup(&discord, "n\ny\n").out,
        "The link below works without them",
    );
    assert!(setup(&discord, "n\ny\n").succeeded);
    let after = discord.state().install_settings.clone();
    let permissions = after["0"]["oauth2_install_params"]["permissions"]
        .as_u64()
        .unwrap();
    assert!(permissions & 2 != 0 && permissions > 2 && after["1"] == json!({}));
}
