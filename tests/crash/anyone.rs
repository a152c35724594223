use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use noughts_board::Mark;
use noughts_bots::Bot;
use noughts_online::{Code, Deed, Name, Readiness, Seek, Target};
use tokio::task::JoinSet;

use super::hall::Hall;

#[test]
fn everyone_who_will_play_anyone_is_paired_exactly_once() {
    Hall::run(30, 30, async |hall| {
        let arrivals = Arc::new(AtomicU64::new(0));
        let doors: JoinSet<_> = (0..9)
            .map(|_| arrive(hall.clone(), arrivals.clone()))
            .collect();
        let mut games = HashMap::<Code, Vec<Mark>>::new();
        for (code, side) in doors.join_all().await.concat() {
            games.entry(code).or_default().push(side);
        }
        assert_eq!(2 * games.len() as u64, arrivals.load(Relaxed));
        assert!(games.len() > 10 && games.values().all(|it| it.len() == 2 && it[0] != it[1]));
    });
}

/// One person after another asks for a game and sees it end, until an even number have come.
async fn arrive(hall: Hall, arrivals: Arc<AtomicU64>) -> Vec<(Code, Mark)> {
    let (next, mut seats) = (
        |count| (!hall.is_closing() || count % 2 == 1).then_some(count + 1),
        Vec::new(),
    );
    while let Ok(seed) = arrivals.fetch_update(Relaxed, Relaxed, next) {
        let (rules, name) = (noughts_games::DEFAULT_RULES, Name::default());
        let mut bot = Bot::start(
            hall.server.clone(),
            Target::Anyone(Seek::new(rules, name, seed as u16)),
            seed,
        )
        .await;
        bot.until(|client| client.confirmed().is_some()).await;
        _ = hall.progress.send(());
        let seat = bot
            .client
            .confirmed()
            .map(|it| (it.code, it.you().unwrap()))
            .unwrap();
        bot.set_readiness(Readiness::AtTheBoard).await;
        if seat.1 == Mark::O {
            bot.until(|client| client.can(&Deed::Resign)).await;
            bot.act(Deed::Resign).await;
        }
        bot.until(|client| client.result().is_some()).await;
        seats.push(seat);
    }
    seats
}
