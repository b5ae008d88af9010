//! Each limit refuses, says why, and costs the others nothing.

use std::io::{Read, Write};
use std::net::TcpStream;

use russh::ChannelMsg;

use crate::assert_says;
use crate::harness::{Client, Connection, LOBBY, PATIENCE, Server, eventually, key_of};

/// All that the server sends to a client that says this and then waits.
fn answer_to(server: &Server, bytes: &[u8]) -> Vec<u8> {
    let (mut socket, mut answer) = (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), Vec::new());
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(bytes).unwrap();
    let ending = socket.read_to_end(&mut answer).err().map(|error| error.kind());
    assert!(ending.is_none_or(|kind| kind == std::io::ErrorKind::ConnectionReset), "{ending:?}");
    answer
}

#[track_caller]
fn assert_turned_away(server: &Server, words: &str) {
    assert_says(answer_to(server, b"SSH-2.0-test\r\n"), words);
    assert!(Connection::open(server.port).is_err());
}

#[track_caller]
fn assert_room_comes_free(server: &Server) {
    eventually("room for one more", || Connection::open(server.port).ok());
}

#[track_caller]
fn assert_is_served(client: &mut Client) {
    client.send("?").expect("Help");
}

#[test]
fn connections_in_all_are_limited() {
    let server = Server::start("--open --max-connections 2");
    let (mut ada, bo) = (server.join("Ada"), server.join("Bo"));
    assert_turned_away(&server, "The server is full");
    assert_is_served(&mut ada);
    drop(bo);
    assert_room_comes_free(&server);
}

#[test]
fn one_address_gets_sixteen_connections() {
    let server = Server::start("");
    let mut held: Vec<_> = (0..16).map(|_| server.connect()).collect();
    assert_turned_away(&server, "Too many connections come from your address");
    held.pop();
    assert_room_comes_free(&server);
}

#[test]
fn those_still_logging_in_have_a_limit_of_their_own() {
    let server = Server::start("--open --max-logins 2");
    let _inside = ["Ada", "Bo", "Cy"].map(|name| server.join(name));
    let (_silent, slow) = (server.connect(), server.log_in("Di"));
    assert_turned_away(&server, "Too many people are logging in");
    let mut slow = slow.screen();
    slow.expect(LOBBY);
    assert_room_comes_free(&server);
}

#[test]
fn a_login_has_only_so_long_to_reach_the_game() {
    let server = Server::start("--open --login-time 3s");
    let mut ada = server.join("Ada");
    let (unproven, without_a_channel) = (server.connect(), server.log_in("Bo"));
    assert_eq!(answer_to(&server, b""), b"SSH-2.0-RobotArena\r\n");
    assert_says(unproven.last_words(), "took too long");
    assert_says(without_a_channel.last_words(), "took too long");
    assert_is_served(&mut ada);
}

#[test]
fn what_is_not_ssh_is_dropped() {
    let server = Server::start("--open");
    for junk in [&b"GET / HTTP/1.1\r\n\r\n"[..], &[0xff; 4096], b"SSH-2.0-test\r\n\xff\xff\xff\xff\0\0\0\0"] {
        assert!(answer_to(&server, junk).starts_with(b"SSH-2.0-"));
    }
    server.join("Ada");
}

#[test]
fn accounts_for_the_uninvited_are_limited_in_all_and_by_address() {
    for (options, words) in
        [("--max-accounts 8", "no more accounts"), ("--max-per-address 2", "Too many new accounts")]
    {
        let server = Server::start(&format!("--open {options}"));
        let connect = || eventually("room", || Connection::open(server.port).ok());
        (1..=8)
            .map(|number| format!("p{number}"))
            .for_each(|name| assert!(connect().offer_key(&name, &key_of(&name))));
        let mut ninth = connect();
        assert!(!ninth.offer_key("p9", &key_of("p9")));
        assert_says(ninth.without_a_key("p9", "").unwrap_err(), words);
        assert!(connect().offer_key("p1", &key_of("p1")));
        assert!(connect().offer_key(&server.invite("Ada"), &key_of("Ada")));
    }
}

#[test]
fn there_is_no_command_and_no_file_transfer() {
    let server = Server::start("--open");
    for is_a_command in [true, false] {
        let connection = server.log_in("Ada");
        Connection::wait(async {
            let mut channel = connection.ssh.channel_open_session().await.unwrap();
            let asked = if is_a_command {
                channel.exec(true, "touch ran").await
            } else {
                channel.request_subsystem(true, "sftp").await
            };
            asked.unwrap();
            assert!(!matches!(channel.wait().await, Some(ChannelMsg::Success | ChannelMsg::Data { .. })));
        });
        assert_says(connection.last_words(), "runs no command");
    }
    assert!(!server.path("ran").exists());
}

#[test]
fn there_is_no_forwarding_and_no_second_channel() {
    let server = Server::start("--open");
    let (connection, socket) = (server.log_in("Ada"), server.path("socket").display().to_string());
    Connection::wait(async {
        let ssh = &connection.ssh;
        assert!(
            ssh.channel_open_direct_tcpip("127.0.0.1", server.port.into(), "127.0.0.1", 1).await.is_err()
        );
        assert!(ssh.channel_open_direct_streamlocal(&socket).await.is_err());
        assert!(ssh.tcpip_forward("127.0.0.1", 0).await.is_err());
        assert!(ssh.streamlocal_forward(&socket).await.is_err());
        let mut channel = ssh.channel_open_session().await.unwrap();
        channel.agent_forward(true).await.unwrap();
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        channel.request_x11(true, true, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    });
    let mut bo = server.join("Bo");
    assert!(Connection::wait(bo.connection.ssh.channel_open_session()).is_err());
    assert_is_served(&mut bo);
}

#[test]
fn an_idle_visitor_is_told_and_closed() {
    let server = Server::start("--open --idle-time 2s");
    let mut ada = server.log_in("Ada").screen();
    assert_eq!(ada.wait_for_the_end(), Some(1));
    assert_says(ada.text(), "You pressed no key");
}

#[test]
fn a_flood_of_keys_or_sizes_ends_only_its_own_connection() {
    let server = Server::start("--open");
    let mut ada = server.join("Ada");
    let floods: [fn(&mut Client); 3] = [
        |client| _ = client.send(vec![b'x'; 4_000_000]),
        |client| _ = client.send([&b"\x1b[200~"[..], &[b'x'; 100_000]].concat()),
        |client| (0..6000).for_each(|step| _ = client.claim_size(80 + step % 2, 24)),
    ];
    for flood in floods {
        let mut eve = server.join("Eve");
        flood(&mut eve);
        assert_eq!(eve.wait_for_the_end(), Some(1));
        assert_says(eve.text(), "Too much input");
    }
    assert_is_served(&mut ada);
}

#[test]
fn a_script_may_be_only_so_many_lines_ahead() {
    let server = Server::start("--open");
    let mut eve = server.log_in("Eve").plain();
    assert_eq!(eve.hear(LOBBY).send("x\n".repeat(15_000)).wait_for_the_end(), Some(1));
    assert_says(eve.heard, "Too much input");
}

#[test]
fn a_flood_that_never_reaches_the_game_is_cut_off_too() {
    let server = Server::start("--open");
    let (mut ada, eve) = (server.join("Ada"), server.log_in("Eve"));
    let name = "x".repeat(30_000);
    // Each is refused, and 200 of them are 6 MB.
    Connection::wait(async {
        for _ in 0..200 {
            let _ = eve.ssh.tcpip_forward(&name, 0).await;
        }
    });
    assert_eq!(eve.last_words(), "");
    assert_is_served(&mut ada);
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_nobody_up() {
    let server = Server::start("--open --stall-time 2s");
    let mut ada = server.join("Ada");
    let mut eve = Connection::open_with(server.port, |config| config.window_size = 512).unwrap();
    assert!(eve.offer_key("Eve", &key_of("Eve")));
    let _unread = eve.shell(Some(("xterm", 80, 24)), &[]);
    ada.expect("2 here");
    server.expect_in_log("Eve (account 2) left: not-reading");
    eve.last_words();
    ada.expect("1 here");
}

#[test]
fn a_client_that_vanishes_is_missed_at_once() {
    let server = Server::start("--open");
    let (mut ada, bo) = (server.join("Ada"), server.join("Bo"));
    ada.expect("2 here");
    drop(bo);
    ada.expect("1 here");
}
