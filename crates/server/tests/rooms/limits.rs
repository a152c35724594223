use axum::{extract::ConnectInfo, http::Request};
use noughts_bots::Socket;
use noughts_online::{Code, Deed, Name, Refusal, Reply, Target};
use noughts_server::rooms::Found;

use crate::rooms::support::{Site, hello, mark, new_game, refusal, reply};

fn from(address: &str) -> [(&'static str, &str); 1] {
    [("x-forwarded-for", address)]
}

#[tokio::test]
async fn a_class_of_thirty_behind_one_address_plays_within_the_usual_limits() {
    let site = Site::new(|_| {}).await;
    let mut open = Vec::new();
    for pupil in 0..30 {
        for _ in 0..5 {
            let typo = site.visit(255, Code::from_random(pupil.into())).await;
            assert_eq!(typo.err(), Some(Refusal::UnknownCode));
        }
        site.enter(100 + pupil, new_game()).await.unwrap();
        let (code, mut x, o) = site.pair(2 * pupil).await;
        assert_eq!(x.act(mark("b2")).await, Reply::Done);
        open.extend([x, o, site.visit(200, code).await.unwrap()]);
    }
}

#[tokio::test]
async fn games_are_counted_by_forwarded_address_only_behind_a_trusted_proxy() {
    for (proxies, is_shared) in [(vec![], true), (vec!["127.0.0.1".parse().unwrap()], false)] {
        let site = Site::new(|config| {
            config.limits.games_per_hour = 1;
            config.trusted_proxies = proxies;
        })
        .await;
        let costs = async |who, address| site.asks_toll(&from(address), who, new_game()).await;
        assert!(!costs(1, "2001:db8::1").await);
        assert!(costs(2, "2001:db8::2").await);
        assert_eq!(costs(3, "192.0.2.1").await, is_shared);
    }
}

#[tokio::test]
async fn once_guesses_are_spent_a_right_code_costs_what_a_wrong_one_does_but_a_seat_nothing() {
    let site = Site::new(|config| config.limits.guesses_per_hour = 2).await;
    let code = site.enter(1, new_game()).await.unwrap().snapshot.code;
    let wrong = Code::from_random(0);
    let page = Request::builder().extension(ConnectInfo(site.address));
    let (page, ()) = page.body(()).unwrap().into_parts();
    for _ in 0..5 {
        let found = site.rooms.find(&page, code).await;
        assert!(matches!(found, Ok(Found::Game(room)) if room.free_seat().is_some()));
    }
    assert_eq!(
        site.rooms.find(&page, wrong).await.err(),
        Some(Refusal::UnknownCode)
    );
    assert_eq!(site.visit(2, wrong).await.err(), Some(Refusal::UnknownCode));
    for code in [wrong, code] {
        assert!(site.asks_toll(&[], 2, Target::Existing(code)).await);
        assert_eq!(
            site.rooms.find(&page, code).await.err(),
            Some(Refusal::TooManyGuesses)
        );
    }
    assert!(site.visit(1, code).await.is_ok());
}

#[tokio::test]
async fn watchers_are_limited_but_never_keep_a_player_out() {
    let site = Site::new(|config| config.limits.watchers = 1).await;
    let code = site.enter(1, new_game()).await.unwrap().snapshot.code;
    let watcher = site.visit(3, code).await.unwrap();
    let mut friend = site.visit(2, code).await.unwrap();
    assert_eq!(friend.act(Deed::Join(Name::default())).await, Reply::Done);
    assert_eq!(
        site.visit(4, code).await.err(),
        Some(Refusal::TooManyWatchers)
    );
    assert!(site.visit(1, code).await.is_ok());
    drop(watcher);
    friend.until(|seen| seen.watchers == 0).await;
    assert!(site.visit(4, code).await.is_ok());
}

#[tokio::test]
async fn a_toll_takes_only_its_own_coin() {
    let site = Site::new(|config| config.limits.games_per_hour = 1).await;
    site.enter(1, new_game()).await.unwrap();
    let mut socket = Socket::open(site.address, &[]).await.unwrap();
    socket.send(hello(2, new_game())).await;
    let Some(Reply::Toll(toll)) = reply(&mut socket).await else {
        panic!("it was free");
    };
    let false_coin = (0..).find(|&coin| !toll.is_paid_by(coin)).unwrap();
    socket.send(format!(r#"{{"pay":{false_coin}}}"#)).await;
    assert_eq!(refusal(&mut socket).await, Some(Refusal::Malformed));
}

#[tokio::test]
async fn connections_are_limited_by_address_and_in_all() {
    let site = Site::new(|config| {
        config.limits.connections = 2;
        config.limits.connections_per_address = 1;
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
    })
    .await;
    let full = Some(Refusal::TooManyConnections);
    let mut first = site.enter(1, new_game()).await.unwrap();
    let game = || Target::Existing(first.snapshot.code);
    assert!(site.asks_toll(&[], 2, game()).await);
    let mut second = site
        .enter_with(&from("192.0.2.3"), 2, game())
        .await
        .unwrap();
    let mut third = site
        .enter_with(&from("192.0.2.1"), 3, game())
        .await
        .unwrap();
    let _fourth = site
        .enter_with(&from("192.0.2.2"), 4, game())
        .await
        .unwrap();
    assert_eq!(refusal(&mut first.socket).await, full);
    let ousted = tokio::select! {
        last = refusal(&mut second.socket) => last,
        last = refusal(&mut third.socket) => last,
    };
    assert_eq!(ousted, full);
}

#[tokio::test]
async fn a_flood_of_messages_closes_only_its_own_socket() {
    let site = Site::new(|_| {}).await;
    let (_, mut x, mut o) = site.pair(1).await;
    for _ in 0..1000 {
        o.socket.send(r#""alive""#).await;
    }
    assert_eq!(refusal(&mut o.socket).await, Some(Refusal::TooManyMessages));
    assert_eq!(x.act(mark("b2")).await, Reply::Done);
}
