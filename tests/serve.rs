//! The server as a process: its limits, logs, data and stopping.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::{Command, Stdio},
};

use noughts_bots::{Bot, Server, Socket};
use noughts_online::{Proposal, Refusal, Request, Secret, Status, Target};
use tempfile::tempdir;
use tokio::time::timeout;

use crate::{
    process::NOUGHTS,
    server::{PATIENCE, exchange, get, start},
};

fn log(mut server: Server) -> String {
    let errors = server.process.stderr.take().unwrap();
    drop(server);
    std::io::read_to_string(errors).unwrap()
}

async fn first_answer(server: &Server, seed: u64) -> Status {
    let mut bot = Bot::start(
        server.address.into(),
        Target::NewGame(Proposal::default()),
        seed,
    )
    .await;
    let answered = bot.until(|client| matches!(client.status(), Status::Live | Status::Refused(_)));
    timeout(PATIENCE, answered).await.unwrap();
    bot.client.status()
}

#[test]
fn under_a_base_path_strays_are_led_in_or_told_and_health_is_answered_at_both() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &["--base-path", "noughts"]);
    let proxied = "X-Forwarded-For: 192.0.2.1\r\n";
    for (path, headers, expected) in [
        ("/", "", "location: /noughts/\r\n"),
        ("/noughts", proxied, "location: /noughts/\r\n"),
        ("/", proxied, "a proxy must pass that part"),
        ("/noughtsplay", "", "404 Not Found"),
        ("/noughts/", "", "action=\"/noughts/start\""),
        (
            "/noughts/start?board=4x4k4",
            "",
            "location: /noughts/play?rules=4x4k4",
        ),
        ("/noughts/g/CDF234", "", "No game has that code"),
        ("/noughts/api/tictactoe/play", "", "finalBoard"),
        ("/noughts/healthz", "", "200 OK"),
    ] {
        assert!(get(&server, path, headers).contains(expected), "{path}");
    }
    let mut health = Command::new(NOUGHTS);
    health.args(["health", "--addr", &server.address.to_string()]);
    assert!(health.output().unwrap().status.success());
    drop(server);
    assert_eq!(health.output().unwrap().status.code(), Some(1));
}

#[test]
fn long_addresses_headers_and_bodies_are_refused() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &[]);
    let long = |bytes| "a".repeat(bytes);
    for (path, headers, status) in [
        (format!("/healthz?{}", long(30_000)), String::new(), 200),
        (format!("/play?moves={}", long(33_000)), String::new(), 414),
        (format!("/play?moves={}", long(200_000)), String::new(), 431),
        (
            "/".to_owned(),
            format!("Cookie: {}\r\n", long(200_000)),
            431,
        ),
        (
            "/".to_owned(),
            format!("Cookie: {}\r\n", long(100_000)),
            431,
        ),
        (
            "/".to_owned(),
            "Content-Length: 5000000000\r\n".to_owned(),
            413,
        ),
    ] {
        let response = get(&server, &path, &headers);
        assert!(
            response.starts_with(&format!("HTTP/1.1 {status}")),
            "{status}: {response}"
        );
    }
}

#[test]
fn a_client_that_never_finishes_its_headers_is_cut_off() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &["--request-timeout", "1"]);
    for request in ["", "GET /healthz HTTP/1.1\r\nHost: exa"] {
        assert_eq!(exchange(&server, request), "");
    }
}

#[test]
fn head_gives_the_length_of_the_body_and_no_body() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &[]);
    for path in [
        "/help",
        "/nowhere",
        "/healthz",
        "/api/tictactoe/play?seed=1",
    ] {
        // HTTP/1.0 has no chunks to decode.
        let [head, get] = ["HEAD", "GET"]
            .map(|method| exchange(&server, &format!("{method} {path} HTTP/1.0\r\n\r\n")));
        let length = get.split_once("\r\n\r\n").unwrap().1.len();
        assert_eq!(head.lines().next(), get.lines().next());
        assert!(
            head.contains(&format!("content-length: {length}\r\n")),
            "{length}: {head}"
        );
        assert!(head.ends_with("\r\n\r\n"));
    }
}

#[test]
fn at_the_limit_on_connections_newcomers_are_refused() {
    let data = tempdir().unwrap();
    let server = start(
        data.path(),
        &["--max-http-connections", "2", "--request-timeout", "3600"],
    );
    let _silent = [(); 2].map(|()| TcpStream::connect(server.address).unwrap());
    for _ in 0..2 {
        let refusal = get(&server, "/healthz", "");
        assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("retry-after: 2"));
    }
    assert_eq!(log(server).matches("at their limit").count(), 1);
}

#[tokio::test]
async fn neither_sockets_nor_idle_connections_keep_newcomers_out() {
    let data = tempdir().unwrap();
    let server = start(
        data.path(),
        &["--max-http-connections", "1", "--idle-timeout", "3600"],
    );
    let _socket = Socket::open(server.address, &[]).await.unwrap();
    let mut idle = TcpStream::connect(server.address).unwrap();
    idle.write_all(b"GET /healthz HTTP/1.1\r\n\r\n").unwrap();
    let mut status = [0; 12];
    idle.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    assert!(get(&server, "/healthz", "").starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn proxies_can_be_trusted_by_range() {
    let data = tempdir().unwrap();
    let arguments = [
        "--trust-proxy",
        "10.0.0.0/8, 127.0.0.0/8",
        "--max-guesses-per-hour",
        "1",
    ];
    let server = start(data.path(), &arguments);
    let is_unknown = |client| {
        let forwarded = format!("X-Forwarded-For: {client}, 10.1.2.3\r\n");
        get(&server, "/g/CDF234", &forwarded).starts_with("HTTP/1.1 404")
    };
    assert_eq!(
        ["192.0.2.1", "192.0.2.1", "192.0.2.2"].map(is_unknown),
        [true, false, true]
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_file_size_limit_is_named_and_stops_only_new_games() {
    let (data, backups) = (tempdir().unwrap(), tempdir().unwrap());
    let limited = |blocks: u32| {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!(r#"ulimit -f {blocks}; exec "$0" "$@""#),
            NOUGHTS,
        ]);
        shell
            .env("NOUGHTS_DATA", data.path())
            .stderr(Stdio::piped());
        shell
    };
    let server = Server::start(limited(208).args(["serve", "--addr", "127.0.0.1:0"])).unwrap();
    let mut answers = Vec::new();
    for seed in 0..250 {
        answers.push(first_answer(&server, seed).await);
    }
    // The log alone reaches the limit within a few games.
    assert!(answers[..40].iter().all(|&answer| answer == Status::Live));
    assert_eq!(answers[249], Status::Refused(Refusal::Unavailable));
    let log = log(server);
    assert!(
        log.contains("file_size_limit=") && log.lines().count() < 10,
        "{log}"
    );

    let backup = limited(80)
        .arg("backup")
        .arg(backups.path().join("copy.db"))
        .output()
        .unwrap();
    let error = String::from_utf8_lossy(&backup.stderr);
    assert!(error.contains("file-size limit"), "{error}");
    assert_eq!(fs::read_dir(&backups).unwrap().count(), 0);
}

#[test]
fn pages_may_open_sockets_to_their_own_host_only() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &[]);
    let page = get(&server, "/", "Host: example.org:8080\r\n");
    assert!(page.contains("connect-src 'self' ws://example.org:8080 wss://example.org:8080;"));
    assert!(get(&server, "/", "Host: a; script-src *\r\n").contains("connect-src 'self';"));
}

#[tokio::test]
async fn without_a_database_only_online_play_fails_and_the_log_says_why() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("noughts.db"), "text\n".repeat(999)).unwrap();
    let server = start(data.path(), &[]);
    assert_eq!(
        first_answer(&server, 1).await,
        Status::Refused(Refusal::Unavailable)
    );
    assert!(get(&server, "/play", "").starts_with("HTTP/1.1 200"));
    let health = get(&server, "/healthz", "");
    assert!(health.starts_with("HTTP/1.1 503") && health.ends_with("file is not a database\n"));
    let mut ask = Command::new(NOUGHTS);
    let answer = ask
        .args(["health", "--addr", &server.address.to_string()])
        .output()
        .unwrap();
    assert_eq!(answer.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&answer.stderr).contains("file is not a database"));
    assert!(log(server).contains(r#"cause="file is not a database""#));
}

#[test]
fn the_log_names_a_proxy_that_is_not_trusted_once() {
    for (proxy, warnings) in [("192.0.2.9", 1), ("127.0.0.1", 0)] {
        let data = tempdir().unwrap();
        let server = start(data.path(), &["--trust-proxy", proxy]);
        for _ in 0..3 {
            get(&server, "/healthz", "X-Forwarded-For: 192.0.2.1\r\n");
        }
        let log = log(server);
        assert_eq!(
            log.matches("--trust-proxy proxy=127.0.0.1").count(),
            warnings
        );
        assert!(!log.contains("192.0.2.1"));
    }
}

#[tokio::test]
async fn limits_can_be_set_from_the_environment() {
    for (games, answer) in [
        ("1", Status::Live),
        ("0", Status::Refused(Refusal::TooManyGames)),
    ] {
        let data = tempdir().unwrap();
        let mut command = Server::command(NOUGHTS, data.path());
        let server = Server::start(command.env("NOUGHTS_MAX_GAMES_PER_HOUR", games)).unwrap();
        assert_eq!(first_answer(&server, 1).await, answer);
    }
}

#[tokio::test]
async fn the_fullest_log_has_fields_but_no_secret_or_query() {
    let data = tempdir().unwrap();
    let server = start(data.path(), &["--log", "trace"]);
    get(&server, "/play?vs=friend&name1=Zelda", "");
    let secret = Secret::from_random([0x5a; 16]);
    let hello = Request::hello(secret.clone(), Target::NewGame(Proposal::default()));
    let mut socket = Socket::open(server.address, &[]).await.unwrap();
    for _ in 0..2 {
        socket.send(hello.write()).await;
    }
    while socket.receive().await.is_some() {}
    let log = log(server);
    assert!(log.contains(r#"path="/play" status=200"#) && log.contains("refusal=Malformed"));
    assert!(!log.contains(secret.as_str()) && !log.contains("Zelda"));
}

#[cfg(target_os = "linux")]
#[test]
fn data_goes_in_the_users_data_directory_where_backup_finds_it() {
    let home = tempdir().unwrap();
    let at_home = |command: &mut Command| {
        command
            .env_remove("NOUGHTS_DATA")
            .env_remove("XDG_DATA_HOME")
            .env("HOME", home.path());
    };
    let mut serve = Server::command(NOUGHTS, home.path());
    at_home(&mut serve);
    let _server = Server::start(&mut serve).unwrap();
    assert!(home.path().join(".local/share/noughts/noughts.db").exists());

    let mut backup = Command::new(NOUGHTS);
    at_home(backup.args(["backup", "my copy.db"]).current_dir(&home));
    assert!(backup.status().unwrap().success());
    assert!(
        fs::read(home.path().join("my copy.db"))
            .unwrap()
            .starts_with(b"SQLite")
    );
    let again = backup.output().unwrap();
    assert!(!again.status.success() && String::from_utf8_lossy(&again.stderr).contains("exists"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_it_cleanly_with_players_connected() {
    for signal in ["TERM", "INT"] {
        let data = tempdir().unwrap();
        let mut server = start(data.path(), &["--log", "info"]);
        let mut bot = Bot::start(
            server.address.into(),
            Target::NewGame(Proposal::default()),
            1,
        )
        .await;
        timeout(PATIENCE, bot.until(|client| client.shown().is_some()))
            .await
            .unwrap();
        let _idle = TcpStream::connect(server.address).unwrap();

        crate::process::send_signal(signal, &server.process);
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
        assert!(!data.path().join("noughts.db-wal").exists());
        assert!(log(server).ends_with("stopped\n"));
    }
}
