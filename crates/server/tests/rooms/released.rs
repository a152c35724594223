//! Databases that releases left, visited with the seats that their players' browsers stored.
//!
//! `released-0.1.0.db` has schema 1. `noughts-2.db` and its seats come from playing 0c9f71e in
//! three browsers, and `noughts-3.db` is that file once migrated. `noughts-4.db` adds a paused
//! tournament and a game between strangers to it.

use std::fs;

use noughts_board::Mark::{O, X};
use noughts_bots::Bot;
use noughts_online::{
    CallOff, Client, Dial, Ending, Event, MoveTime, Name, Order, Pass, Phase, Room, Secret, Status,
    Target,
};
use noughts_saves::{Format, SavedSeat};
use noughts_server::rooms::DATABASE_FILE;
use rusqlite::Connection;
use serde_json::Value;
use tempfile::{TempDir, tempdir};
use tokio::time::timeout;

use crate::rooms::support::{PATIENCE, Site, mark, until};

const SEATS: &str = include_str!("../../../saves/tests/fixtures/seats-0c9f71e.json");
const DATABASES: [&[u8]; 3] = [
    include_bytes!("../fixtures/noughts-2.db"),
    include_bytes!("../fixtures/noughts-3.db"),
    include_bytes!("../fixtures/noughts-4.db"),
];

async fn serve(database: &[u8]) -> (TempDir, Site) {
    let data = tempdir().unwrap();
    let file = data.path().join(DATABASE_FILE);
    fs::write(&file, database).unwrap();
    let connection = Connection::open(file).unwrap();
    for table in ["games", "tournaments"] {
        if connection.table_exists(None, table).unwrap() {
            let make_recent = format!("UPDATE {table} SET changed_at = unixepoch() * 1000");
            connection.execute(&make_recent, []).unwrap();
        }
    }
    let site = Site::at(data.path(), |_| {}).await;
    (data, site)
}

fn pass(dump: &str, browser: &str, code: &str) -> Pass {
    let dump: Value = serde_json::from_str(dump).unwrap();
    let text = dump[browser][format!("noughts.seat.{code}")].as_str();
    SavedSeat::read(text.unwrap()).unwrap().into_pass()
}

async fn settle(bot: &mut Bot) {
    let is_settled = |it: &Client| {
        it.status() != Status::Connecting
            && !it.is_sending()
            && it.place().is_some() == it.standings().is_some()
    };
    timeout(PATIENCE, bot.until(is_settled)).await.unwrap();
    assert_eq!(bot.client.status(), Status::Live);
}

async fn come_back(site: &Site, pass: Pass) -> Bot {
    let mut bot = Bot::resume(site.address.into(), pass, 1).await;
    settle(&mut bot).await;
    bot
}

fn room(bot: &Bot) -> &Room {
    &bot.client.confirmed().unwrap().room
}

async fn games_of(bot: &mut Bot, player: usize) -> Vec<String> {
    bot.handle(Event::Asked(player)).await;
    until(bot, |it| it.games_of(player).is_some()).await;
    let games = bot.client.games_of(player).unwrap();
    games.iter().map(|it| it.game.to_string()).collect()
}

/// The moves, the ending, and X's wins, draws and losses.
fn state(room: &Room) -> (String, Option<Ending>, [u32; 3]) {
    let score = room.score(X);
    (
        room.game.to_string(),
        room.ending(),
        [score.you, score.draws, score.them],
    )
}

#[tokio::test]
async fn the_games_of_schema_1_open_whole() {
    let (_data, site) = serve(include_bytes!("../fixtures/released-0.1.0.db")).await;
    let storage = include_str!("../../../saves/tests/fixtures/bf3a30e-storage.json");
    let mut ana = come_back(&site, pass(storage, "local", "9HT76V")).await;
    ana.act(mark("c1")).await;
    settle(&mut ana).await;
    assert_eq!(
        state(room(&ana)),
        ("3x3k3 b2 a1 c3 c1".to_owned(), None, [1, 0, 0])
    );

    // These secrets were made of their players' names.
    let visit = async |name: &str, code: &str| {
        let secret = Secret::from_random(format!("{name:-<16}").as_bytes().try_into().unwrap());
        let bot = come_back(
            &site,
            Pass::new(secret, Target::Existing(code.parse().unwrap())),
        )
        .await;
        (
            bot.client.confirmed().unwrap().you().unwrap(),
            room(&bot).clone(),
        )
    };
    let (you, waiting) = visit("ana", "TWMDXX").await;
    assert_eq!(
        (you, waiting.free_seat(), waiting.o.name.as_str()),
        (O, Some(X), "Zoë <&>")
    );
    let (you, offered) = visit("cai", "C34DPK").await;
    assert_eq!(
        (you, offered.o.offers_draw, offered.game.moves().len()),
        (X, true, 7)
    );
    let (you, resigned) = visit("fay", "XDTPXF").await;
    assert_eq!((you, resigned.x.wants_rematch), (O, true));
    assert_eq!(
        state(&resigned),
        ("3x3k3".to_owned(), Some(Ending::Resigned(X)), [1, 1, 1])
    );
    let (you, closed) = visit("gus", "MJ2XF4").await;
    assert_eq!((you, closed.o.left, closed.ending()), (X, true, None));
}

#[tokio::test]
async fn games_open_whole_and_an_unsent_move_lands() {
    for database in DATABASES {
        let (_data, site) = serve(database).await;
        for (code, clock, moves, ending, score) in [
            ("W4TFKM", None, "5x5k4", None, [0, 0, 0]),
            ("7MX4VC", Some(60), "4x4k4 b2 a1", None, [0, 0, 0]),
            (
                "P3T7XH",
                Some(5),
                "3x3k3 b2",
                Some(Ending::RanOut(O)),
                [1, 0, 0],
            ),
            (
                "H69MR2",
                Some(60),
                "3x3k3 b2 a1",
                Some(Ending::Resigned(X)),
                [0, 0, 1],
            ),
            ("W7VVKH", None, "3x3k3e b2", Some(Ending::Drawn), [0, 1, 0]),
            ("JNMJJT", None, "ultimate i9 g7", None, [0, 0, 0]),
            // Ana's browser had not been able to send c3.
            ("97DCFX", None, "3x3k3 b2 c3", None, [1, 0, 0]),
        ] {
            let ana = come_back(&site, pass(SEATS, "ana", code)).await;
            let room = room(&ana);
            assert_eq!(state(room), (moves.to_owned(), ending, score));
            assert_eq!(room.clock.map(MoveTime::seconds), clock);
            assert_eq!(
                (room.o.wants_rematch, room.o.offers_draw),
                (code == "H69MR2", code == "JNMJJT")
            );
            assert_eq!(ana.client.confirmed().unwrap().you(), Some(X));
            assert!(ana.records.is_empty(), "{code} was counted again");
            if room.free_seat().is_none() {
                let bo = come_back(&site, pass(SEATS, "bo", code)).await;
                assert_eq!(
                    (bo.client.confirmed().unwrap().you(), room.o.name.as_str()),
                    (Some(O), "Bø <&>")
                );
            }
        }
    }
}

#[tokio::test]
async fn tournaments_open_whole_and_the_running_one_goes_on() {
    for database in DATABASES {
        let (_data, site) = serve(database).await;
        for (code, phase, moves) in [
            ("CXPN9N", Phase::Finished, "3x3k3 a1 a2 b1 b2 c1"),
            ("VVW9MD", Phase::Running, "3x3k3 b2 a1"),
        ] {
            let mut teacher = come_back(&site, pass(SEATS, "teacher", code)).await;
            let standings = teacher.client.standings().unwrap();
            let rows = standings
                .rows
                .iter()
                .map(|it| (it.name.as_str(), it.wins, it.losses));
            assert_eq!(
                (standings.phase, rows.collect()),
                (phase, vec![("Ana", 1, 0), ("Bo", 0, 1)])
            );

            let mut ana = come_back(&site, pass(SEATS, "ana", code)).await;
            ana.act(mark("a1")).await;
            settle(&mut ana).await;
            assert_eq!(room(&ana).game.to_string(), moves);
            // The running one had kept only the game that was under way.
            let kept = if phase == Phase::Finished {
                &[moves][..]
            } else {
                &[]
            };
            assert_eq!(games_of(&mut teacher, 0).await, kept);
            teacher.order(Order::End).await;
            assert_eq!(
                (
                    teacher.client.denial(),
                    teacher.client.standings().unwrap().phase
                ),
                (None, Phase::Finished)
            );
        }
    }
}

#[tokio::test]
async fn a_pause_a_removal_and_strangers_of_schema_4_open_whole() {
    let (_data, site) = serve(DATABASES[2]).await;
    let visit = async |who, code: &str| {
        let target = Target::Existing(code.parse().unwrap());
        come_back(&site, Pass::new(Secret::from_random([who; 16]), target)).await
    };
    let mut teacher = visit(1, "XRCVJ2").await;
    assert_eq!(games_of(&mut teacher, 3).await, ["gravity a6"]);
    let standings = teacher.client.standings().unwrap();
    assert!(standings.phase == Phase::Paused && standings.regulations.nicknames_only);
    assert_eq!(standings.removed, [(5, Name::new("Swift Duck"))]);
    let mover = visit(2, "XRCVJ2").await.client;
    let clocks = [595_293, 57_357].map(|left| Some(Dial::Stopped { left }));
    assert_eq!([mover.tournament_clock(), mover.move_clock()], clocks);
    let billing = visit(6, "XRCVJ2").await.client.confirmed().unwrap().billing;
    assert_eq!(billing.unwrap().call_off, Some(CallOff::Removed(O)));
    let stranger = visit(9, "KVC4MD").await;
    assert!(room(&stranger).is_between_strangers && room(&stranger).game.moves().len() == 2);
}

#[tokio::test]
async fn a_player_whom_a_release_had_removed_stays_removed() {
    let data = tempdir().unwrap();
    let file = data.path().join(DATABASE_FILE);
    fs::write(&file, DATABASES[0]).unwrap();
    let remove = "UPDATE entrants SET entrant = json_set(entrant, '$.is_removed', json('true')) WHERE number = 1";
    Connection::open(&file)
        .unwrap()
        .execute(remove, [])
        .unwrap();
    let (_data, site) = serve(&fs::read(file).unwrap()).await;
    let teacher = come_back(&site, pass(SEATS, "teacher", "VVW9MD")).await;
    assert_eq!(
        teacher.client.standings().unwrap().removed,
        [(1, Name::new("Bo"))]
    );
}
