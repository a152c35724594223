//! Tournaments at once, in which every player thinks for half a second to three.

use std::{
    collections::HashMap,
    net::SocketAddr,
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::Result;
use noughts_bots::{Bot, Server};
use noughts_games::sizes;
use noughts_online::{Code, Deed, Order, Readiness, Regulations, Status, Target};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;
use tokio::{
    runtime,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{step::percentile, usage};

const DURATION: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Log {
    /// When each move that the opponent has not seen was due, by tournament, game and ply.
    unseen: HashMap<(Code, u32, usize), Instant>,
    latencies: Vec<Duration>,
    /// Both players count each game.
    results: usize,
    drops: usize,
}

/// What all the players share.
#[derive(Clone)]
struct Hall {
    server: SocketAddr,
    log: Arc<Mutex<Log>>,
    /// How many have joined.
    joined: watch::Sender<u64>,
}

pub fn run(program: &Path, directory: &Path, tournaments: u64, players: u64) -> Result<()> {
    let data = tempfile::tempdir_in(directory)?;
    let mut command = Server::command(program, data.path());
    let server = Server::start(command.args([
        "--max-connections-per-address=1000000",
        "--max-joins-per-hour=1000000",
    ]))?;
    let hall = Hall {
        server: server.address,
        log: Arc::default(),
        joined: watch::Sender::default(),
    };
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let cores = runtime.block_on(async {
        let mut tasks = JoinSet::new();
        for number in 0..tournaments {
            let rules = sizes::PRESETS[number as usize % sizes::PRESETS.len()];
            let target = Target::NewTournament(Regulations {
                rules,
                ..Regulations::default()
            });
            let (organiser, code) = Bot::host(hall.server.into(), target, number).await;
            tasks.spawn(organise(hall.clone(), organiser, tournaments * players));
            for player in 0..players {
                tasks.spawn(play(
                    hall.clone(),
                    code,
                    tournaments + number * players + player,
                ));
            }
            hall.joined
                .subscribe()
                .wait_for(|&it| it == (number + 1) * players)
                .await?;
        }
        let before = usage::processor_time(server.process.id())?;
        sleep_until(Instant::now() + DURATION).await;
        anyhow::Ok(
            (usage::processor_time(server.process.id())? - before).div_duration_f64(DURATION),
        )
    })?;

    let log = &mut *hall.log.lock().unwrap();
    log.latencies.sort_unstable();
    let [p50, p99, longest] =
        [50, 99, 100].map(|p| percentile(&log.latencies, p).as_secs_f64() * 1e3);
    let lost = log
        .unseen
        .values()
        .filter(|due| due.elapsed() > Duration::from_secs(2))
        .count();
    let (moves, games, drops) = (log.latencies.len(), log.results / 2, log.drops);
    let (megabytes, percent) = (usage::peak_megabytes(server.process.id())?, cores * 100.0);
    println!(
        "| Tournaments | Players in each | Games | Moves | p50 ms | p99 ms | Longest ms | Late or lost | Drops | Server MB | Server CPU |\n\
         |--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n\
         | {tournaments} | {players} | {games} | {moves} | {p50:.1} | {p99:.1} | {longest:.1} | {lost} | {drops} | {megabytes:.0} | {percent:.0}% |"
    );
    Ok(())
}

/// Starts once everyone is in, and then follows the standings as a projector does.
async fn organise(hall: Hall, mut bot: Bot, everyone: u64) {
    bot.until(|_| *hall.joined.borrow() == everyone).await;
    bot.order(Order::Start).await;
    bot.until(|_| false).await;
}

async fn play(hall: Hall, code: Code, seed: u64) {
    let mut bot = Bot::enrol(hall.server.into(), code, &format!("Player {seed}"), seed).await;
    bot.set_readiness(Readiness::Ready).await;
    hall.joined.send_modify(|joined| *joined += 1);
    let (mut random, mut due) = (Pcg64::seed_from_u64(seed), None);
    let moment = |bot: &Bot| {
        (bot.client.shown()).map(|it| (code, it.room.round, it.room.game.moves().len()))
    };
    loop {
        tokio::select! {
            event = bot.next_event() => {
                let (was_live, before) = (bot.client.status() == Status::Live, moment(&bot));
                bot.handle(event).await;
                let log = &mut *hall.log.lock().unwrap();
                let seen = moment(&bot).filter(|&it| Some(it) != before).and_then(|it| log.unseen.remove(&it));
                log.latencies.extend(seen.map(|due| due.elapsed()));
                log.drops += usize::from(was_live && bot.client.status() != Status::Live);
                log.results += bot.records.drain(..).count();
                bot.news.clear();
            }
            () = sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {
                let cell = bot.client.playable().iter().choose(&mut random);
                bot.act(Deed::Move(cell.expect("a move is due"))).await;
                hall.log.lock().unwrap().unseen.extend(moment(&bot).zip(due.take()));
            }
        }
        let think = || Instant::now() + Duration::from_millis(random.random_range(500..3000));
        due = (!bot.client.playable().is_empty()).then(|| due.unwrap_or_else(think));
    }
}
