//! Who gets in, and as whom.

use std::fs;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use russh::keys::ssh_key::private::RsaKeypair;
use russh::keys::{Algorithm, EcdsaCurve, HashAlg, PrivateKey};

use crate::harness::{Connection, Key, LOBBY, Server, eventually, key_of};
use crate::{assert_says, passphrase_in};

fn names(server: &Server) -> Vec<String> {
    let name = |row: &str| row.trim().split("  ").nth(1).unwrap_or_default().to_owned();
    server.host("accounts").lines().skip(1).filter(|row| !row.contains("invited")).map(name).collect()
}

/// Comes in without a key, and gives the passphrase.
fn come_in_without_a_key(server: &Server, user: &str) -> String {
    let mut connection = server.connect();
    connection.without_a_key(user, "").unwrap();
    let mut client = connection.screen();
    let passphrase = passphrase_in(&client.expect("Press Enter").text());
    client.send("\r").expect("Open a table");
    passphrase
}

#[test]
fn by_default_nobody_gets_in_without_an_invitation() {
    let server = Server::start("");
    server.invite("Ada");
    for user in ["Ada", "root", "", "join-", "join-0000000000000000"] {
        let mut stranger = server.connect();
        assert!(!Connection::wait(stranger.ssh.authenticate_none(user)).unwrap().success());
        assert!(!stranger.offer_key(user, &key_of("Ada")));
        assert_says(stranger.without_a_key(user, "").unwrap_err(), "Only the invited get in");
        assert!(!stranger.offer_password(user, ""));
    }
    assert_eq!(names(&server), [""; 0]);
    server.expect_in_log("127.0.0.1 refused: not-invited");
}

#[test]
fn an_invitation_is_one_ssh_line_that_ties_one_key_to_a_name() {
    let server = Server::start("");
    let line = server.host("invite Ada");
    let code =
        line.strip_prefix(&format!("ssh -p {} ", server.port)).unwrap().strip_suffix("@127.0.0.1\n").unwrap();
    let mut ada = server.connect();
    assert!(ada.offer_key(code, &key_of("hers")));
    ada.screen().expect(LOBBY).expect("Ada");

    let mut second = server.connect();
    assert!(!second.offer_key(code, &key_of("another")));
    assert_says(second.without_a_key(code, "").unwrap_err(), "has been used");
    for user in [code, "whatever"] {
        assert!(server.connect().offer_key(user, &key_of("hers")));
    }
    assert_eq!(names(&server), ["Ada"]);
}

#[test]
fn an_expired_invitation_says_so() {
    let server = Server::start("--open");
    let code = server.invite("Ada --expires 1s");
    eventually("it expire", || (!server.host("accounts").contains("Ada")).then_some(()));
    let mut late = server.connect();
    assert!(!late.offer_key(&code, &key_of("Ada")));
    assert_says(late.without_a_key(&code, "").unwrap_err(), "has expired");
    assert_eq!(names(&server), [""; 0]);
}

#[test]
fn every_kind_of_key_is_taken() {
    let (server, mut dice) = (Server::start("--open"), ChaCha8Rng::seed_from_u64(1));
    let curves = [EcdsaCurve::NistP256, EcdsaCurve::NistP384, EcdsaCurve::NistP521];
    let ecdsa = curves.map(|curve| {
        Key::new(Arc::new(PrivateKey::random(&mut dice, Algorithm::Ecdsa { curve }).unwrap()), None)
    });
    let rsa = Arc::new(PrivateKey::from(RsaKeypair::random(&mut dice, 2048).unwrap()));
    let rsa =
        [Some(HashAlg::Sha512), Some(HashAlg::Sha256), None].map(|hash| Key::new(Arc::clone(&rsa), hash));
    for key in ecdsa.iter().chain(&rsa) {
        let mut connection = server.connect();
        assert!(connection.offer_key("Ada", key), "{}", key.algorithm());
        connection.screen().expect(LOBBY);
    }
    assert_eq!(names(&server).len(), 4, "one RSA key is one account, however it signs");
}

#[test]
fn someone_without_a_key_is_given_a_passphrase_that_brings_them_back() {
    let server = Server::start("");
    let code = server.invite("Bo");
    let passphrase = come_in_without_a_key(&server, &code);
    assert!(server.connect().without_a_key(&code, "0000-0000-0000-0000").is_err());
    assert!(server.connect().offer_password("Bo", &passphrase));
    let mut back = server.connect();
    back.without_a_key(&code, &passphrase.to_uppercase().replace('-', " ")).unwrap();
    back.screen().expect(LOBBY).expect("Bo");
}

#[test]
fn an_invitation_is_not_spent_on_someone_who_never_saw_their_passphrase() {
    let server = Server::start("");
    let code = server.invite("Bo");
    let (mut early, mut late) = (server.connect(), server.connect());
    assert!(early.offer_password(&code, "anything"));
    late.without_a_key(&code, "").unwrap();
    late.screen().expect("Press Enter");
    let mut early = early.screen();
    assert_eq!(early.wait_for_the_end(), Some(1));
    assert_says(early.text(), "has been used");
}

#[test]
fn after_three_wrong_passphrases_even_the_right_one_needs_a_new_connection() {
    let server = Server::start("");
    let passphrase = come_in_without_a_key(&server, &server.invite("Bo"));
    for wrong_tries in [2, 3] {
        let mut connection = server.connect();
        (0..wrong_tries).for_each(|_| assert!(!connection.offer_password("Bo", "wrong")));
        assert_eq!(connection.without_a_key("Bo", &passphrase).is_ok(), wrong_tries < 3);
    }
}

#[test]
fn an_agent_may_offer_many_keys_but_not_without_end() {
    let server = Server::start("");
    assert!(server.connect().offer_key(&server.invite("Ada"), &key_of("Ada")));
    for wrong_keys in [31, 32] {
        let mut connection = server.connect();
        (0..wrong_keys).for_each(|key| assert!(!connection.offer_key("Ada", &key_of(&key.to_string()))));
        assert_eq!(connection.offer_key("Ada", &key_of("Ada")), wrong_keys < 32);
    }
}

#[test]
fn two_people_can_share_a_computer_that_has_one_key() {
    let server = Server::start("");
    assert!(server.connect().offer_key(&server.invite("Ada"), &key_of("shared")));
    let code = server.invite("Bo");
    assert!(!server.connect().offer_key(&code, &key_of("shared")));
    come_in_without_a_key(&server, &code);
    assert!(!server.connect().offer_key(&code, &key_of("shared")), "Bo's line never leads to Ada's account");
    assert_eq!(names(&server), ["Ada", "Bo"]);
}

#[test]
fn on_an_open_server_a_name_is_nobody_elses_to_take() {
    let server = Server::start("--open");
    server.join("Ada").expect("Ada");
    let mut namesake = server.connect();
    assert!(namesake.offer_key("ada", &key_of("another")));
    namesake.screen().expect("ada 2");
    assert_says(server.connect().without_a_key("Ada", "").unwrap_err(), "That name is taken");
    assert!(!server.connect().offer_password("Ada", "guess"));
    come_in_without_a_key(&server, "Bo");
    assert_eq!(names(&server), ["Ada", "ada 2", "Bo"]);
}

#[test]
fn a_name_stays_text_and_never_becomes_a_path() {
    let server = Server::start("--open");
    let mut ada = server.join("Ada");
    let long = "x".repeat(5000);
    let others = ["\x1b]0;title\x07\n", "../../escaped", "'; DROP TABLE accounts; --", " ", &long]
        .map(|name| server.join(name));
    ada.expect("6 here");
    assert!(others.iter().chain([&ada]).all(|client| !client.transcript().contains("\x1b]")));
    server.expect_in_log("(account 6)");
    let printed = server.host("accounts") + &server.log();
    assert!(!printed.chars().any(|one| one.is_control() && one != '\n'), "{printed:?}");
    assert_eq!(names(&server)[4..], ["Guest", &long[..40]]);
    assert!(!server.path("escaped").exists());
}

#[test]
fn no_code_or_passphrase_is_stored_or_logged() {
    let mut server = Server::start("--open");
    let [used, unused] = ["Ada", "Bo"].map(|name| server.invite(name));
    let passphrase = come_in_without_a_key(&server, &used);
    let mistyped = &unused[..unused.len() - 1];
    assert!(!server.connect().offer_key(mistyped, &key_of("Bo")), "it would become a name");
    assert!(!server.connect().offer_password(mistyped, &format!("{passphrase}x")));
    server.expect_in_log("refused");
    server.kill();
    let files = ["log", "data/club.db", "data/club.db-wal"].map(|name| fs::read(server.path(name)).unwrap());
    let everything = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(everything.contains("Ada"));
    for secret in [&used[5..], &mistyped[5..], &passphrase, &passphrase.replace('-', "")] {
        assert!(!everything.contains(secret), "{secret}");
    }
}

#[test]
fn a_second_login_takes_over_and_the_first_is_closed() {
    let server = Server::start("--open");
    let mut first = server.join("Ada");
    let mut second = server.join("Ada");
    first.wait_for_the_end();
    assert!(!first.terminal.screen().alternate_screen() && !first.text().trim().is_empty());
    second.expect("1 here");
}
