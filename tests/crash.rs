//! Kills the real server among many games. Each player follows a script, so a move that
//! was lost, doubled or changed would show.

#![cfg(feature = "ssr")]

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use noughts_bots::{Address, Bot, Server};
use noughts_protocol::{Client, Deed, Name, News, Proposal, Room, Target};
use noughts_rules::{Game, Mark, Rules};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;
use tokio::{runtime, task::JoinSet, time::timeout};

const GAMES: u64 = 40;
const KILLS: u32 = 8;
/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(240);

#[derive(Clone)]
struct Hall {
    server: Address,
    /// Gets a message whenever a player sees a game change.
    progress: mpsc::Sender<()>,
    is_closing: Arc<AtomicBool>,
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_and_clients_recover_by_themselves() {
    let data = tempfile::tempdir().unwrap();
    let (progress, changes) = mpsc::channel();
    let (address, is_closing) = (Address::default(), Arc::new(AtomicBool::new(false)));
    let hall = Hall {
        server: address.clone(),
        progress,
        is_closing: is_closing.clone(),
    };
    let start = || {
        let mut command = Server::command(env!("CARGO_BIN_EXE_noughts"), data.path());
        command.args([
            "--max-messages-per-second=99999",
            "--max-connections-per-address=9999",
        ]);
        let server = Server::start(&mut command).unwrap();
        address.set(Some(server.address));
        server
    };
    let mut server = start();
    let players = thread::spawn(move || play_all(&hall));

    let mut random = Pcg64::seed_from_u64(1);
    for kill in 0..KILLS {
        // The first falls while games are still being created and joined.
        let most = if kill == 0 { GAMES } else { 30 * GAMES };
        for _ in 0..random.random_range(1..most) {
            changes.recv_timeout(PATIENCE).unwrap();
        }
        address.set(None);
        drop(server);
        changes.try_iter().count();
        server = start();
    }
    is_closing.store(true, Ordering::Relaxed);
    players.join().unwrap();
}

fn play_all(hall: &Hall) {
    let runtime = runtime::Builder::new_current_thread().enable_all().build();
    runtime.unwrap().block_on(async {
        let games: JoinSet<()> = (0..GAMES).map(|game| play(hall.clone(), game)).collect();
        timeout(PATIENCE, games.join_all()).await.unwrap();
    });
}

async fn play(hall: Hall, game: u64) {
    let proposal = Proposal {
        rules: rules(game),
        ..Proposal::default()
    };
    let mut x = Bot::start(hall.server.clone(), Target::New(proposal), 2 * game).await;
    x.until(|client| client.shown().is_some()).await;
    let target = Target::Game(x.client.shown().unwrap().code);
    let mut o = Bot::start(hall.server.clone(), target, 2 * game + 1).await;
    let (room, same_room) = tokio::join!(follow(&hall, game, &mut x), follow(&hall, game, &mut o));
    assert_eq!(room, same_room);

    let scripts: Vec<Game> = (0..=room.round())
        .map(|round| script(game, round))
        .collect();
    for bot in [x, o] {
        let recorded: Vec<Game> = bot.records.into_iter().map(|record| record.game).collect();
        assert_eq!(recorded, scripts);
        assert!(
            !bot.news
                .iter()
                .any(|news| matches!(news, News::Objection(_)))
        );
    }
}

/// Plays until the game is closed, checking that it only ever goes forward.
async fn follow(hall: &Hall, game: u64, bot: &mut Bot) -> Room {
    let mut last: Option<Room> = None;
    loop {
        if let Some(deed) = next_deed(hall, game, &bot.client) {
            bot.act(deed).await;
        }
        let event = bot.next_event().await;
        bot.handle(event).await;
        let Some(room) = bot.client.confirmed().map(|seen| &seen.room) else {
            continue;
        };
        if !bot.client.is_sending() {
            assert_eq!(room, &bot.client.shown().unwrap().room);
        }
        if last.as_ref() == Some(room) {
            continue;
        }
        assert!(
            last.is_none_or(|last| last.revision() < room.revision()),
            "a change was lost"
        );
        assert!(
            script(game, room.round())
                .moves()
                .starts_with(room.game().moves())
        );
        _ = hall.progress.send(());
        if room.is_closed() {
            return room.clone();
        }
        last = Some(room.clone());
    }
}

fn next_deed(hall: &Hall, game: u64, client: &Client) -> Option<Deed> {
    let seen = client.shown()?;
    let deed = if seen.you().is_none() {
        Deed::Join(Name::default())
    } else if seen.is_your_turn() {
        Deed::Move(script(game, seen.room.round()).moves()[seen.room.game().moves().len()])
    } else if client.result().is_none() {
        return None;
    } else if seen.you() == Some(Mark::O) {
        Deed::Rematch
    } else if !seen.room.seat(Mark::O).wants_rematch {
        return None;
    } else if hall.is_closing.load(Ordering::Relaxed) {
        Deed::Leave
    } else {
        Deed::Rematch
    };
    client.can(&deed).then_some(deed)
}

/// In the extended one, cells come free again, so a doubled move could be legal.
fn rules(game: u64) -> Rules {
    ["3x3", "3x3e", "4x4", "5x5"][game as usize % 4]
        .parse()
        .unwrap()
}

fn script(game: u64, round: u32) -> Game {
    let mut random = Pcg64::seed_from_u64(game << 32 | u64::from(round));
    let mut script = Game::new(rules(game), Mark::BOTH[round as usize % 2]);
    while let Some(cell) = script.legal_moves().iter().choose(&mut random) {
        script.play(cell).unwrap();
    }
    script
}
