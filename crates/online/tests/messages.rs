//! The samples show every message. A change to one that has been released needs a new `VERSION`.

use noughts_online::{MAX_REQUEST_BYTES, Name, Refusal, Reply, Request, VERSION};

const REQUESTS: &str = include_str!("samples/requests.jsonl");
const REPLIES: &str = include_str!("samples/replies.jsonl");

#[test]
fn every_message_is_read_and_written_as_its_sample() {
    for line in REQUESTS.lines() {
        assert_eq!(Request::read(line).unwrap().write(), line);
    }
    for line in REPLIES.lines() {
        assert_eq!(Reply::read(line).unwrap().write(), line);
    }
}

#[test]
fn times_that_are_not_offered_are_refused() {
    let hello = REQUESTS.lines().nth(1).unwrap();
    for (good, bad) in [(":15,", ":0,"), (":10,", ":4,"), (":10,", ":46,")] {
        assert_eq!(
            Request::read(&hello.replace(good, bad)),
            Err(Refusal::Malformed)
        );
    }
}

/// Installed apps of every release know these words.
#[test]
fn another_version_is_named_whatever_else_its_hello_holds() {
    let answer = |version| {
        let hello = format!(r#"{{"hello":{{"a":[],"version":{version}}}}}"#);
        Reply::Refusal(Request::read(&hello).unwrap_err()).write()
    };
    for version in 0..VERSION {
        assert_eq!(answer(version), r#"{"refusal":"app_outdated"}"#);
    }
    assert_eq!(answer(VERSION), r#"{"refusal":"malformed"}"#);
    assert_eq!(answer(VERSION + 1), r#"{"refusal":"server_outdated"}"#);
}

#[test]
fn a_snapshot_of_an_impossible_game_is_not_read() {
    let snapshot = REPLIES.lines().next().unwrap();
    assert_eq!(Reply::read(&snapshot.replace("b2 a1", "b2 b2")), None);
}

#[test]
fn the_longest_name_is_cut_and_fits_in_a_message() {
    let hello = REQUESTS
        .lines()
        .next()
        .unwrap()
        .replace("Zoë", &"🦊".repeat(999));
    let written = Request::read(&hello).unwrap().write();
    assert_eq!(written.matches('🦊').count(), Name::MAX_LETTERS);
    assert!(written.len() < MAX_REQUEST_BYTES);
}
