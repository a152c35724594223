//! Under the usual limits, and from the address that everyone shares, one visitor does their worst.

use axum::{extract::ConnectInfo, http::Request as HttpRequest};
use noughts_bots::{Bot, Socket};
use noughts_online::{
    Code, Deed, Event, Name, Order, Refusal, Regulations, Reply, Request, Status, Target, Whom,
};

use crate::rooms::support::{Site, new_game, numbered, refusal, reply, until};

async fn organise(site: &Site) -> (Bot, Code) {
    rlimit::increase_nofile_limit(8192).unwrap();
    Bot::host(
        site.address.into(),
        Target::NewTournament(Regulations::default()),
        0,
    )
    .await
}

/// It stays open, and never answers.
async fn open(site: &Site, secret: u16, code: Code) -> Socket {
    let mut socket = Socket::open(site.address, &[]).await.unwrap();
    socket
        .send(Request::hello(numbered(secret), Target::Existing(code)).write())
        .await;
    assert!(matches!(
        reply(&mut socket).await,
        Some(Reply::Place(_) | Reply::Snapshot(_))
    ));
    socket
}

/// Whether it was let in without a toll.
async fn join(socket: &mut Socket, name: &str) -> bool {
    socket
        .send(Request::Order(Order::Join(Name::new(name))).write())
        .await;
    loop {
        match reply(socket).await.unwrap() {
            Reply::Done => return true,
            Reply::Toll(_) => return false,
            _ => {}
        }
    }
}

async fn a_class_joins(site: &Site, code: Code) -> Vec<Bot> {
    let mut class = Vec::new();
    for pupil in 1..=30 {
        let bot = Bot::enrol(site.address.into(), code, &format!("Pupil {pupil}"), pupil).await;
        assert!(bot.client.place().unwrap().is_in());
        class.push(bot);
    }
    class
}

#[tokio::test]
async fn wrong_codes_keep_no_right_one_out() {
    let site = Site::new(|_| {}).await;
    let (_organiser, code) = organise(&site).await;
    let page = HttpRequest::builder().extension(ConnectInfo(site.address));
    let (page, ()) = page.body(()).unwrap().into_parts();
    for guess in 0..1000 {
        site.rooms
            .find(&page, Code::from_random(guess))
            .await
            .unwrap_err();
    }
    a_class_joins(&site, code).await;
    let typo = site
        .arrive(Target::Existing(Code::from_random(0)), 99)
        .await;
    assert_eq!(typo.client.status(), Status::Refused(Refusal::UnknownCode));
}

#[tokio::test]
async fn made_up_names_soon_cost_work_and_go_in_one_order() {
    let site = Site::new(|_| {}).await;
    let (mut organiser, code) = organise(&site).await;
    let mut admitted = Vec::new();
    for number in 0..300 {
        let mut socket = open(&site, number, code).await;
        if join(&mut socket, &format!("Fake {number}")).await {
            admitted.push(socket);
        }
    }
    // One comes back each minute.
    assert!((60..63).contains(&admitted.len()));
    organiser.order(Order::Clear(Whom::WithoutPoints)).await;
    let _class = a_class_joins(&site, code).await;
    until(&mut organiser, |it| {
        it.standings().unwrap().rows.len() == 30
    })
    .await;
}

#[tokio::test]
async fn two_thousand_sockets_of_a_player_or_a_removed_one_shut_out_nobody() {
    let site = Site::new(|_| {}).await;
    let (mut organiser, code) = organise(&site).await;
    let mut held = vec![open(&site, 1, code).await];
    assert!(join(&mut held[0], "Bored").await);
    for _ in 0..1998 {
        held.push(open(&site, 1, code).await);
    }
    assert!(site.asks_toll(&[], 1, Target::Existing(code)).await);
    assert_eq!(
        refusal(&mut held[0]).await,
        Some(Refusal::TooManyConnections)
    );
    organiser.order(Order::Remove(0)).await;
    assert!(!organiser.client.standings().unwrap().removed.is_empty());
    let _class = a_class_joins(&site, code).await;
    let reloaded = site.arrive(Target::Existing(code), 0).await;
    assert!(reloaded.client.place().unwrap().is_organiser);
}

#[tokio::test]
async fn a_flood_of_seats_of_its_own_cannot_push_out_a_class_that_has_paid() {
    let site = Site::new(|config| config.limits.connections_per_address = 80).await;
    let (_, code) = organise(&site).await;
    let mut held = Vec::new();
    let mut flood = async |numbers| {
        for number in numbers {
            let mut socket = Socket::open(site.address, &[]).await.unwrap();
            socket
                .send(Request::hello(numbered(number), new_game()).write())
                .await;
            reply(&mut socket).await;
            held.push(socket);
        }
    };
    flood(0..100).await;
    let mut class = a_class_joins(&site, code).await;
    flood(100..400).await;
    for pupil in &mut class {
        pupil.handle(Event::Asked(0)).await;
        until(pupil, |it| {
            it.games_of(0).is_some() || it.status() != Status::Live
        })
        .await;
        assert_eq!(pupil.client.status(), Status::Live);
    }
}

#[tokio::test]
async fn idle_watchers_give_way_to_a_class_and_to_a_friend() {
    let site = Site::new(|_| {}).await;
    let (_organiser, tournament) = organise(&site).await;
    let game = site.enter(1, new_game()).await.unwrap().snapshot.code;
    let mut idle = Vec::new();
    for (code, count) in [(tournament, 420), (game, 120)] {
        for number in 0..count {
            idle.push(open(&site, number, code).await);
        }
    }
    for oldest in [0, 420] {
        assert_eq!(refusal(&mut idle[oldest]).await, None);
    }
    a_class_joins(&site, tournament).await;
    let mut friend = site.visit(2, game).await.unwrap();
    assert_eq!(friend.act(Deed::Join(Name::default())).await, Reply::Done);
}

#[tokio::test]
async fn three_hundred_games_in_a_row_keep_nobody_from_making_another() {
    let site = Site::new(|_| {}).await;
    let mut made = 0;
    while !site.asks_toll(&[], made, new_game()).await {
        made += 1;
    }
    assert!((300..310).contains(&made));
    assert!(site.arrive(new_game(), 1).await.client.shown().is_some());
    organise(&site).await;
}
