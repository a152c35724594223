use std::{
    collections::BTreeMap,
    ffi::OsString,
    fs,
    io::{Seek, SeekFrom, Write},
    path::Path,
};

use noughts_bots::Bot;
use noughts_online::{Client, Deed, Name, Refusal, Reply, Role, Secret, Status};
use noughts_server::rooms::{DATABASE_FILE, back_up};
use rusqlite::{Connection, config::DbConfig};
use tempfile::tempdir;
use tokio::time::timeout;

use crate::rooms::support::{PATIENCE, Site, mark, new_game, refusal};

const UNAVAILABLE: Status = Status::Refused(Refusal::Unavailable);

fn connect(directory: &Path) -> Connection {
    Connection::open(directory.join(DATABASE_FILE)).unwrap()
}

/// The database and its log. The lock and the log's index hold no data.
fn contents(directory: &Path) -> BTreeMap<OsString, Vec<u8>> {
    let names = [DATABASE_FILE.to_owned(), format!("{DATABASE_FILE}-wal")];
    let read = |name: String| Some((name.clone().into(), fs::read(directory.join(name)).ok()?));
    names.into_iter().filter_map(read).collect()
}

async fn until(bot: &mut Bot, is_done: impl Fn(&Client) -> bool) {
    timeout(PATIENCE, bot.until(is_done)).await.unwrap();
}

#[tokio::test]
async fn games_outlast_a_stop_and_are_deleted_after_thirty_idle_days() {
    let data = tempdir().unwrap();
    let site = Site::at(data.path(), |_| {}).await;
    let ((kept, mut x, _), (expired, ..)) = (site.pair(1).await, site.pair(3).await);
    x.act(mark("b2")).await;
    site.rooms.shut_down().await;
    assert_eq!(refusal(&mut x.socket).await, None);
    for (code, days) in [(kept, 29), (expired, 31)] {
        let age = "UPDATE games SET changed_at = changed_at - ? * 86400000 WHERE code = ?";
        connect(data.path())
            .execute(age, (days, code.as_str()))
            .unwrap();
    }
    let site = Site::at(data.path(), |_| {}).await;
    assert_eq!(site.visit(1, kept).await.unwrap().game(), "3x3k3 b2");
    assert_eq!(
        site.visit(3, expired).await.err(),
        Some(Refusal::UnknownCode)
    );
}

#[tokio::test]
async fn secrets_are_not_stored() {
    let data = tempdir().unwrap();
    let (code, ..) = Site::at(data.path(), |_| {}).await.pair(0x5a).await;
    let bytes: Vec<u8> = contents(data.path()).into_values().flatten().collect();
    let holds = |text: &str| {
        bytes
            .windows(text.len())
            .any(|part| part == text.as_bytes())
    };
    assert!(holds(code.as_str()));
    assert!(!holds(Secret::from_random([0x5a; 16]).as_str()));
    assert!(!holds(Secret::from_random([0x5b; 16]).as_str()));
}

#[tokio::test]
async fn a_newer_or_foreign_database_is_refused_untouched() {
    let [closed, crashed, foreign] = [(); 3].map(|()| tempdir().unwrap());
    for (data, leaves_log) in [(&closed, false), (&crashed, true)] {
        let newer = connect(data.path());
        newer
            .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leaves_log)
            .unwrap();
        let script = "PRAGMA journal_mode = WAL; CREATE TABLE later (a); PRAGMA user_version = 99";
        newer.execute_batch(script).unwrap();
    }
    fs::write(
        foreign.path().join(DATABASE_FILE),
        "not a database\n".repeat(99),
    )
    .unwrap();
    for data in [closed, crashed, foreign] {
        let before = contents(data.path());
        let site = Site::at(data.path(), |_| {}).await;
        assert_eq!(
            site.enter(1, new_game()).await.err(),
            Some(Refusal::Unavailable)
        );
        site.rooms.shut_down().await;
        assert!(contents(data.path()) == before);
    }
}

#[tokio::test]
async fn play_begins_by_itself_once_the_directory_can_be_made() {
    let parent = tempdir().unwrap();
    let obstacle = parent.path().join("data");
    fs::write(&obstacle, "").unwrap();
    let site = Site::at(&obstacle, |_| {}).await;
    let mut bot = Bot::start(site.address.into(), new_game(), 1).await;
    until(&mut bot, |client| client.status() == UNAVAILABLE).await;
    assert!(site.fault().await.unwrap().contains("unavailable: DATA: "));
    fs::remove_file(obstacle).unwrap();
    until(&mut bot, |client| client.status() == Status::Live).await;
    assert_eq!(site.fault().await, None);
}

#[tokio::test]
async fn a_read_only_database_is_reported_and_is_played_on_once_it_can_be_written() {
    let data = tempdir().unwrap();
    Site::at(data.path(), |_| {}).await.rooms.shut_down().await;
    // Permissions do not bind root. SQLite only reads a file with a later write version, too.
    let set_write_version = |version| {
        let mut file = fs::File::options()
            .write(true)
            .open(data.path().join(DATABASE_FILE))
            .unwrap();
        file.seek(SeekFrom::Start(18)).unwrap();
        file.write_all(&[version]).unwrap();
    };
    set_write_version(3);
    let site = Site::at(data.path(), |_| {}).await;
    assert!(site.fault().await.unwrap().contains("cannot be written"));
    set_write_version(2);
    let mut bot = Bot::start(site.address.into(), new_game(), 1).await;
    until(&mut bot, |client| client.status() == Status::Live).await;
    assert_eq!(site.fault().await, None);
}

#[tokio::test]
async fn a_second_server_waits_for_the_first_to_stop() {
    let data = tempdir().unwrap();
    let first = Site::at(data.path(), |_| {}).await;
    let second = Site::at(data.path(), |_| {}).await;
    let mut bot = Bot::start(second.address.into(), new_game(), 1).await;
    until(&mut bot, |client| client.status() == UNAVAILABLE).await;
    let (code, ..) = first.pair(1).await;
    first.rooms.shut_down().await;
    until(&mut bot, |client| client.status() == Status::Live).await;
    assert!(second.visit(1, code).await.is_ok());
}

#[tokio::test]
async fn a_move_that_cannot_be_written_is_neither_acknowledged_nor_shown() {
    let data = tempdir().unwrap();
    let site = Site::at(data.path(), |_| {}).await;
    let (code, mut x, mut o) = site.pair(1).await;
    let blocker = connect(data.path());
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(
        x.act(mark("b2")).await,
        Reply::Refusal(Refusal::Unavailable)
    );
    let mut x = site.visit(1, code).await.unwrap();
    assert_eq!(x.game(), "3x3k3");

    assert!(site.fault().await.unwrap().contains("locked"));
    drop(blocker);
    assert_eq!(x.act(mark("a1")).await, Reply::Done);
    assert_eq!(site.fault().await, None);
    o.until(|seen| seen.is_your_turn()).await;
    assert_eq!(o.game(), "3x3k3 a1");
}

#[tokio::test]
async fn a_full_database_keeps_what_it_acknowledged_and_recovers_given_room() {
    let data = tempdir().unwrap();
    let site = Site::at(data.path(), |config| {
        config.limits.database_kibibytes = 72;
        config.limits.games_per_hour = 40;
    })
    .await;
    let mut codes = Vec::new();
    // Refused attempts do not count as games, so none of these meets that limit.
    for who in 0..60 {
        match site.enter(who, new_game()).await {
            Ok(guest) => codes.push((who, guest.snapshot.code)),
            Err(refusal) => assert_eq!(refusal, Refusal::Unavailable),
        }
    }
    assert!((1..40).contains(&codes.len()));
    assert!(site.fault().await.unwrap().contains("full"));
    for &(who, code) in &codes {
        assert_eq!(site.visit(who, code).await.unwrap().snapshot.role, Role::X);
    }
    connect(data.path())
        .execute("DELETE FROM games", [])
        .unwrap();
    assert!(site.enter(99, new_game()).await.is_ok());
}

#[tokio::test]
async fn a_backup_of_a_live_database_can_be_served_and_overwrites_nothing() {
    let (data, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let copy = restored.path().join(DATABASE_FILE);
    assert!(back_up(data.path(), &copy, Default::default()).is_err() && !copy.exists());
    let site = Site::at(data.path(), |_| {}).await;
    let (code, mut x, _o) = site.pair(1).await;
    x.act(mark("b2")).await;
    back_up(data.path(), &copy, Default::default()).unwrap();
    assert!(back_up(data.path(), &copy, Default::default()).is_err());

    let site = Site::at(restored.path(), |_| {}).await;
    let mut o = site.visit(2, code).await.unwrap();
    assert_eq!(o.act(mark("a1")).await, Reply::Done);
    assert_eq!(o.game(), "3x3k3 b2 a1");
}

#[tokio::test]
async fn near_its_limit_the_database_refuses_new_games_and_the_others_are_played_out() {
    let site = Site::new(|config| config.limits.database_kibibytes = 108).await;
    let mut codes = Vec::new();
    for who in 0..250 {
        match site.enter(who, new_game()).await {
            Ok(guest) => codes.push((who, guest.snapshot.code)),
            Err(refusal) => assert_eq!(refusal, Refusal::Unavailable),
        }
    }
    assert!((50..250).contains(&codes.len()), "{}", codes.len());
    for (who, code) in codes {
        let mut o = site.visit(255, code).await.unwrap();
        assert_eq!(o.act(Deed::Join(Name::default())).await, Reply::Done);
        let mut x = site.visit(who, code).await.unwrap();
        assert_eq!(x.act(mark("b2")).await, Reply::Done);
        assert_eq!(x.act(Deed::Resign).await, Reply::Done);
    }
}
