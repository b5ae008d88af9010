//! Starting and stopping, and the host's commands.

use std::fs;

use crate::assert_says;
use crate::harness::{LOBBY, Server, eventually, key_of};

#[track_caller]
fn assert_fails(output: std::process::Output, code: i32, phrase: &str) {
    assert_eq!(output.status.code(), Some(code));
    assert_says(output.stderr, phrase);
}

/// The default port may be in use on a developer's machine, so no test listens on it.
#[test]
fn the_defaults_are_loopback_and_the_stated_limits() {
    let help = Server::stopped().command("serve --help").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let defaults = [
        ("--listen <", "127.0.0.1:2222"),
        ("--max-connections <", "200"),
        ("--max-per-address <", "16"),
        ("--max-accounts <", "5000"),
        ("--login-time <", "2m"),
        ("--idle-time <", "1h"),
        ("--stall-time <", "30s"),
    ];
    for (flag, default) in defaults {
        assert_eq!(
            help.split(flag).nth(1).unwrap().split(['[', ']']).nth(1),
            Some(&*format!("default: {default}"))
        );
    }
}

#[test]
fn the_host_key_is_printed_and_outlives_a_kill_as_accounts_do() {
    let mut server = Server::start("--open");
    let fingerprint = server.log_in("Ada").host_fingerprint().to_owned();
    assert_says(&server.announcement, &format!("ED25519 {fingerprint}"));
    server.restart("");
    assert_eq!(server.log_in("Ada").host_fingerprint(), fingerprint);
}

#[cfg(unix)]
#[test]
fn the_data_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let mut server = Server::start("");
    let mode = |server: &Server, name| fs::metadata(server.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(
        ["data", "data/host-key", "data/club.db"].map(|name| mode(&server, name)),
        [0o700, 0o600, 0o600]
    );
    fs::set_permissions(server.path("data/host-key"), PermissionsExt::from_mode(0o644)).unwrap();
    server.restart("");
    assert_eq!(mode(&server, "data/host-key"), 0o600);
}

#[test]
fn a_server_that_cannot_start_says_why_and_spoils_nothing() {
    let mut server = Server::start("");
    let start =
        |server: &Server, options: &str| server.command(&format!("serve {options}")).output().unwrap();
    assert_fails(start(&server, "--listen 127.0.0.1:0 --data data"), 1, "another server is using");
    assert_fails(start(&server, &format!("--listen 127.0.0.1:{} --data other", server.port)), 1, "--listen");
    assert_fails(start(&server, "--listen 127.0.0.1:0 --data log"), 1, "cannot be used as the data folder");
    assert_fails(start(&server, "--listen 127.0.0.1:0 --data other --rules none.toml"), 1, "none.toml");
    for bad in [
        "--max-connections 0",
        "--idle-time 0s",
        "--idle-time 999years",
        "--host a;b",
        "--host=-oProxyCommand",
    ] {
        assert_fails(start(&server, &format!("--listen 127.0.0.1:0 --data data {bad}")), 2, "invalid value");
    }
    server.kill();
    for (file, phrase) in
        [("data/host-key", "Restore it from a backup"), ("data/club.db", "club.db cannot be used")]
    {
        let damage = "damaged ".repeat(1000);
        fs::write(server.path(file), &damage).unwrap();
        assert_fails(start(&server, "--listen 127.0.0.1:0 --data data"), 1, phrase);
        assert_eq!(fs::read_to_string(server.path(file)).unwrap(), damage);
    }
}

#[test]
fn an_invitation_names_the_address_that_the_host_gave() {
    let mut server = Server::stopped();
    let early = server.host("invite Ada");
    assert!(early.starts_with("ssh -p 2222 join-") && early.ends_with("@127.0.0.1\n"), "{early}");
    server.restart("--host arena.example.org");
    assert_says(server.host("invite Bo"), "@arena.example.org\n");
    assert_says(server.host("invite Cy --host 192.0.2.7"), "@192.0.2.7\n");
    assert!(server.command("serve --data data invite Di").output().unwrap().status.success());
    assert!(server.connect().offer_key(early.split([' ', '@']).nth(3).unwrap(), &key_of("Ada")));
}

#[test]
fn inviting_a_name_that_has_an_account_needs_again_and_replaces_its_keys() {
    let server = Server::start("");
    assert!(server.connect().offer_key(&server.invite("Ada"), &key_of("lost")));
    assert_fails(server.try_host("invite ada"), 1, "--again");
    assert_fails(server.try_host("invite Bo --again"), 1, "no account is called Bo");
    assert!(server.connect().offer_key(&server.invite("Ada --again"), &key_of("new")));
    assert_eq!(["lost", "new"].map(|key| server.connect().offer_key("Ada", &key_of(key))), [false, true]);
}

#[test]
fn a_ban_closes_a_live_connection_and_holds_until_it_is_lifted() {
    let server = Server::start("--open");
    let (mut ada, mut bo) = (server.join("Ada"), server.join("Bo"));
    let still_logging_in = server.log_in("Ada");
    server.host("ban ada");
    bo.send("j");
    assert_eq!(ada.wait_for_the_end(), Some(1));
    assert_says(ada.text(), "has banned this account");
    assert_eq!(still_logging_in.screen().wait_for_the_end(), Some(1));
    assert_says(server.host("accounts"), "banned");

    let mut again = server.connect();
    assert!(!again.offer_key("Eve", &key_of("Ada")) && !again.offer_key("Eve", &key_of("her other key")));
    assert_says(again.without_a_key("Eve", "").unwrap_err(), "has banned this account");
    server.host("unban Ada");
    server.join("Ada").expect("2 here");
}

#[test]
fn removing_deletes_an_account_with_its_files_or_withdraws_an_invitation() {
    let server = Server::start("");
    let [for_ada, for_bo] = ["Ada", "Bo"].map(|name| server.invite(name));
    let mut ada = server.connect();
    assert!(ada.offer_key(&for_ada, &key_of("Ada")));
    let mut ada = ada.screen();
    ada.expect(LOBBY);
    fs::create_dir_all(server.path("data/homes/1/saves")).unwrap();
    server.host("remove Ada");
    assert_eq!(ada.send("j").wait_for_the_end(), Some(1));
    eventually("the folder go", || (!server.path("data/homes/1").exists()).then_some(()));
    assert_says(server.host("remove Bo"), "withdrawn");
    assert!(
        !server.connect().offer_key(&for_ada, &key_of("Ada"))
            && !server.connect().offer_key(&for_bo, &key_of("Bo"))
    );
    assert_fails(server.try_host("remove Ada"), 1, "no account is called Ada");
    assert_fails(Server::stopped().try_host("ban Ada"), 1, "no server has used");
}

#[cfg(unix)]
#[test]
fn a_server_that_is_stopped_gives_every_terminal_back() {
    let mut server = Server::start("--open");
    let (mut ada, mut bo) = (server.join("Ada"), server.log_in("Bo").plain());
    bo.hear(LOBBY);
    assert!(server.terminate().success());
    assert_eq!([ada.wait_for_the_end(), bo.wait_for_the_end()], [Some(0); 2]);
    assert!(!ada.terminal.screen().alternate_screen());
    assert_says(ada.text(), "server");
}
