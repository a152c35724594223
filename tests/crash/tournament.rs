use std::collections::BTreeMap;

use noughts_board::{Game, Mark, Outcome, Rules};
use noughts_bots::Bot;
use noughts_online::{
    Client, Code, Deed, MoveTime, News, Objection, Order, Phase, Readiness, Regulations, Status,
    Target,
};
use tokio::task::JoinSet;

use super::hall::{Hall, random_game};

const PLAYERS: u64 = 31;

#[test]
fn no_move_result_or_point_of_a_tournament_is_lost_or_doubled() {
    // The first kill falls while players are still joining.
    Hall::run(PLAYERS, 10 * PLAYERS, async |hall| {
        let target = Target::NewTournament(Regulations {
            rules: rules(),
            clock: Some(MoveTime::ALL[2]),
            ..Regulations::default()
        });
        let (mut organiser, code) = Bot::host(hall.server.clone(), target, 0).await;
        let players: JoinSet<Bot> = (1..=PLAYERS)
            .map(|seed| play(hall.clone(), code, seed))
            .collect();
        organiser.order(Order::Start).await;
        for _ in 0..2 {
            outlive_the_server(&hall, &mut organiser).await;
            pause_through_a_crash(&hall, &mut organiser).await;
        }
        organiser.until(|_| hall.is_closing()).await;
        organiser.order(Order::End).await;

        let rows = &organiser.client.standings().unwrap().rows;
        assert_eq!(rows.len() as u64, PLAYERS);
        let mut witnesses = BTreeMap::<u64, usize>::new();
        for bot in players.join_all().await {
            let count = |is_counted: fn(Outcome, Mark) -> bool| {
                bot.records
                    .iter()
                    .filter(|it| is_counted(it.ending.outcome(), it.you))
                    .count() as u32
            };
            let seen = [
                count(|it, you| it == Outcome::Win(you)),
                count(|it, _| it == Outcome::Draw),
                count(|it, you| it == Outcome::Win(you.other())),
            ];
            let row = rows
                .iter()
                .find(|row| Some(row.player) == bot.client.place().unwrap().player)
                .unwrap();
            assert_eq!([row.wins, row.draws, row.losses], seen);
            for record in bot.records {
                let number = record.id.split('-').nth(2).unwrap().parse().unwrap();
                assert_eq!(record.game, script(number));
                *witnesses.entry(number).or_default() += 1;
            }
        }
        assert!(
            witnesses.len() > 10 && witnesses.values().all(|&count| count == 2),
            "{witnesses:?}"
        );
    });
}

async fn outlive_the_server(hall: &Hall, bot: &mut Bot) {
    bot.until(|client| client.status() != Status::Live || hall.is_closing())
        .await;
    bot.until(|client| client.status() == Status::Live).await;
}

async fn pause_through_a_crash(hall: &Hall, organiser: &mut Bot) {
    let state = |bot: &Bot| {
        let standings = bot.client.standings().unwrap();
        let points: Vec<_> = standings
            .rows
            .iter()
            .map(|it| it.points())
            .filter(|&it| it > 0)
            .collect();
        (
            standings.phase,
            bot.client.tournament_clock(),
            points,
            standings.games.clone(),
        )
    };
    organiser.order(Order::Pause(true)).await;
    let before = state(organiser);
    // Nothing else will bring on the next kill.
    (0..10 * PLAYERS).for_each(|_| _ = hall.progress.send(()));
    outlive_the_server(hall, organiser).await;
    assert_eq!(before.0, Phase::Paused);
    assert_eq!(state(organiser), before);
    organiser.order(Order::Pause(false)).await;
}

/// Plays until the tournament is over, checking that its games only ever go forward.
async fn play(hall: Hall, code: Code, seed: u64) -> Bot {
    let mut bot = Bot::enrol(hall.server.clone(), code, "Sam", seed).await;
    _ = hall.progress.send(());
    bot.set_readiness(Readiness::Ready).await;
    let age = |client: &Client| {
        client
            .confirmed()
            .map(|it| (it.room.round, it.room.revision))
    };
    while bot.client.standings().unwrap().phase != Phase::Finished {
        if let Some(room) = bot
            .client
            .shown()
            .filter(|it| it.is_your_turn() && !it.is_paused())
            .map(|it| &it.room)
        {
            bot.act(Deed::Move(
                script(room.round.into()).moves()[room.game.moves().len()],
            ))
            .await;
        }
        let (before, event) = (age(&bot.client), bot.next_event().await);
        bot.handle(event).await;
        assert!(age(&bot.client) >= before, "a change was lost");
        _ = (age(&bot.client) > before).then(|| hall.progress.send(()));
        let is_refused = bot
            .news
            .drain(..)
            .any(|news| matches!(news, News::Objection(it) if it != Objection::Paused));
        assert!(!is_refused || hall.is_closing());
    }
    bot
}

/// Cells come free again, so a doubled move could be legal.
fn rules() -> Rules {
    noughts_games::rules("3x3e").unwrap()
}

fn script(number: u64) -> Game {
    random_game(rules(), Mark::X, number)
}
