//! OpenSSH's own client on a pseudo-terminal. `.ci/run` installs it, and runs these.

use std::process::Command;

use crate::harness::{Server, eventually};
use crate::passphrase_in;
use crate::pty::{self, Pty};

/// It reads nothing of this machine's, and asks nothing about the host key unless an option says so first.
fn ssh(server: &Server, options: &str, line: &str) -> Pty {
    let own = "-F /dev/null -o UserKnownHostsFile=known -o GlobalKnownHostsFile=/dev/null -o IdentityAgent=none \
        -o IdentitiesOnly=yes -o IdentityFile=none -o StrictHostKeyChecking=accept-new";
    let mut command = pty::command(
        "ssh",
        &format!("{options} {own} {}", line.strip_prefix("ssh ").unwrap()),
        &server.path(""),
    );
    command.env("PATH", std::env::var_os("PATH").unwrap());
    Pty::start(command)
}

fn keygen(server: &Server, arguments: &str) {
    let mut keygen = Command::new("ssh-keygen");
    keygen.current_dir(server.path("")).args(["-q", "-N", ""]).args(arguments.split(' '));
    assert!(keygen.status().unwrap().success());
}

/// Has a fight in the standing town, and leaves.
fn play(mut ssh: Pty) {
    ssh.expect("▸ Open a table").send("j").expect("▸ Standing town").send("\r").expect("enter fight");
    ssh.send("\r").expect("any key: skip");
    ssh.send("\x03").wait_until("the shell's screen", |screen| !screen.alternate_screen());
    assert!(eventually("ssh end", || ssh.child.exit_status()).success());
}

#[test]
#[ignore = "needs ssh"]
fn each_kind_of_key_plays_with_only_the_invitation() {
    let server = Server::start("");
    for (number, kind) in
        ["ed25519", "ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521", "rsa -b 3072", "rsa -b 1024"]
            .iter()
            .enumerate()
    {
        keygen(&server, &format!("-f key{number} -t {kind}"));
        let line = server.host(&format!("invite Ada{number}"));
        play(ssh(&server, &format!("-i key{number} -o BatchMode=yes"), &line));
    }
}

#[test]
#[ignore = "needs ssh"]
fn no_key_plays_and_comes_back_with_the_same_line() {
    let server = Server::start("");
    let line = server.host("invite Bo");
    let mut first = ssh(&server, "-o StrictHostKeyChecking=ask", &line);
    let fingerprint =
        server.announcement.split_whitespace().find(|word| word.starts_with("SHA256:")).unwrap();
    first.expect(fingerprint).expect("(yes/no").send("yes\r").expect("Press Enter");
    let passphrase = passphrase_in(&first.text());
    first.send("\r");
    play(first);

    let mut again = ssh(&server, "", &line);
    again.expect("type your passphrase").expect("acceso: ").send("wrong\r");
    again.wait_until("a second try", |screen| {
        screen.contents().split_once("not known").is_some_and(|(_, rest)| rest.contains("acceso: "))
    });
    again.send(&format!("{passphrase}\r")).wait_until("the game", |screen| screen.alternate_screen());
}

#[test]
#[ignore = "needs ssh"]
fn the_ways_of_older_and_stricter_clients_are_understood() {
    let server = Server::start("--open");
    keygen(&server, "-f rsa -t rsa -b 2048");
    keygen(&server, "-f authority -t ed25519");
    keygen(&server, "-f certified -t ed25519");
    keygen(&server, "-s authority -I someone certified.pub");
    let ways = [
        // As OpenSSH 6.5 to 7.1.
        "-i rsa -o PubkeyAcceptedKeyTypes=ssh-rsa -o KexAlgorithms=curve25519-sha256@libssh.org -c aes128-ctr -m hmac-sha2-256",
        "-i rsa -o KexAlgorithms=ecdh-sha2-nistp256 -c aes128-gcm@openssh.com -C",
        "-i certified -o PubkeyAcceptedKeyTypes=ssh-ed25519-cert-v01@openssh.com",
    ];
    for options in ways {
        ssh(
            &server,
            &format!("{options} -o BatchMode=yes"),
            &format!("ssh -p {} Ada@127.0.0.1", server.port),
        )
        .expect("Open a table");
    }
}

#[test]
#[ignore = "needs ssh"]
fn ssh_shows_why_it_is_refused_and_plays_in_plain_lines() {
    let server = Server::start("--max-connections 4");
    keygen(&server, "-f key -t ed25519");
    let (line, uninvited) = (server.host("invite Ada"), format!("ssh -p {} eve@127.0.0.1", server.port));
    ssh(&server, "-i key", &uninvited)
        .expect("Only the invited")
        .expect("acceso: ")
        .send("\r")
        .expect("Permission denied");
    ssh(&server, "-i key", &format!("{line} ls")).expect("runs no command");
    let mut plain = ssh(&server, "-i key -T", &line);
    plain.expect("Open a table").send("\x04");
    assert!(eventually("ssh end", || plain.child.exit_status()).success());
    let _crowd = [(); 4].map(|()| eventually("room", || crate::harness::Connection::open(server.port).ok()));
    ssh(&server, "-i key", &line).expect("The server is full");
}
