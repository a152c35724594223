use noughts_bots::Bot;
use noughts_online::{
    Client, Code, Deed, Denial, Event, MoveTime, Order, Readiness, Regulations, Status, Target,
};
use noughts_server::rooms::DATABASE_FILE;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::rooms::support::{Site, until};

async fn organise(site: &Site) -> (Bot, Code) {
    let regulations = Regulations {
        clock: Some(MoveTime::ALL[2]),
        ..Regulations::default()
    };
    Bot::host(site.address.into(), Target::NewTournament(regulations), 0).await
}

async fn arrive(site: &Site, code: Code, seed: u64) -> Bot {
    site.arrive(Target::Existing(code), seed).await
}

/// Two players, the starter first, in their first game.
async fn begin(site: &Site, names: [&str; 2]) -> (Bot, Code, [Bot; 2]) {
    let (mut organiser, code) = organise(site).await;
    let enrol = async |index: usize| {
        let mut bot = Bot::enrol(site.address.into(), code, names[index], 1 + index as u64).await;
        bot.set_readiness(Readiness::Ready).await;
        bot
    };
    let mut players = [enrol(0).await, enrol(1).await];
    organiser.order(Order::Start).await;
    for player in &mut players {
        player.until(|client| client.shown().is_some()).await;
        player.set_readiness(Readiness::Away).await;
    }
    players.sort_by_key(|player| player.client.playable().is_empty());
    (organiser, code, players)
}

fn has_points(client: &Client) -> bool {
    client
        .standings()
        .is_some_and(|it| it.rows[0].points() == 2)
}

#[tokio::test]
async fn a_player_cannot_end_it_and_its_games_outlast_a_restart_until_it_is_run_again() {
    let data = tempdir().unwrap();
    let site = Site::at(data.path(), |_| {}).await;
    let (mut organiser, code, mut players) = begin(&site, ["Ana", "Bo"]).await;
    players.sort_by_key(|player| player.client.place().unwrap().player);
    players[0].order(Order::End).await;
    assert_eq!(players[0].client.denial(), Some(Denial::NotOrganiser));
    players[0].act(Deed::Resign).await;
    organiser.until(has_points).await;

    until(&mut players[1], |it| {
        it.place().unwrap().rank.unwrap().points == 2
    })
    .await;
    organiser.order(Order::End).await;
    site.rooms.shut_down().await;

    for opponents in [&["Ana"][..], &[]] {
        let site = Site::at(data.path(), |_| {}).await;
        let mut organiser = arrive(&site, code, 0).await;
        organiser.handle(Event::Asked(1)).await;
        until(&mut organiser, |it| it.games_of(1).is_some()).await;
        let games = organiser.client.games_of(1).unwrap();
        assert_eq!(
            Vec::from_iter(games.iter().map(|it| it.opponent.as_str())),
            opponents
        );
        organiser.order(Order::Again).await;
        assert_eq!(organiser.client.standings().unwrap().rows.len(), 2);
        site.rooms.shut_down().await;
    }
}

#[tokio::test]
async fn two_hundred_behind_one_address_all_come_back_while_their_dead_sockets_linger() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let site = Site::new(|_| {}).await;
    let (_organiser, code) = organise(&site).await;
    let mut sockets = Vec::new();
    for pupil in 1..=200 {
        arrive(&site, Code::from_random(pupil), pupil).await;
        sockets.push(Bot::enrol(site.address.into(), code, "Sam", pupil).await);
    }
    for pupil in (1..=200).chain(1..=200) {
        let back = arrive(&site, code, pupil).await;
        assert_eq!(
            back.client.place().and_then(|place| place.player),
            Some(pupil as usize - 1)
        );
        sockets.push(back);
    }
}

#[tokio::test]
async fn a_result_that_cannot_be_written_is_not_shown_and_then_counts_once() {
    let data = tempdir().unwrap();
    let site = Site::at(data.path(), |_| {}).await;
    let (_, code, [mut x, _o]) = begin(&site, ["Ana", "Bo"]).await;
    let blocker = Connection::open(data.path().join(DATABASE_FILE)).unwrap();
    blocker
        .busy_timeout(crate::rooms::support::PATIENCE)
        .unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    x.act(Deed::Resign).await;
    x.until(|client| client.status() != Status::Live).await;
    assert_eq!(x.client.result(), None);
    drop(blocker);
    x.until(|client| client.result().is_some()).await;
    let mut watcher = arrive(&site, code, 9).await;
    watcher.until(has_points).await;
    assert_eq!(x.records.len(), 1);
}
