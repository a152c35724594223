use std::time::Duration;

use noughts_bots::{Bot, Server};
use noughts_online::{Client, Deed, MoveTime, Name, Proposal, Readiness, Status, Target};
use tokio::time::timeout;

use crate::process::send_signal;

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(120);

#[tokio::test]
async fn a_server_that_slept_waits_for_the_mover_to_come_back() {
    let data = tempfile::tempdir().unwrap();
    let mut command = Server::command(env!("CARGO_BIN_EXE_noughts"), data.path());
    let server = Server::start(&mut command).unwrap();
    let signal = |name| send_signal(name, &server.process);
    let time_left = |client: &Client| client.confirmed()?.time_left;
    let play = async {
        let target = Target::NewGame(Proposal {
            clock: Some(MoveTime::ALL[0]),
            ..Proposal::default()
        });
        let (mut x, code) = Bot::host(server.address.into(), target, 1).await;
        let mut o = Bot::start(server.address.into(), Target::Existing(code), 2).await;
        o.until(|client| client.shown().is_some()).await;
        o.act(Deed::Join(Name::default())).await;
        for (bot, cell) in [(&mut x, "b2"), (&mut o, "a1")] {
            bot.until(|client| !client.playable().is_empty()).await;
            bot.act(Deed::Move(cell.parse().unwrap())).await;
            bot.until(|client| !client.is_sending()).await;
        }
        assert!(time_left(&o.client).is_some());

        signal("STOP");
        x.until(|client| client.status() == Status::Reconnecting)
            .await;
        signal("CONT");
        x.until(|client| client.status() == Status::Live).await;
        assert!(time_left(&x.client) > Some(5000));
        x.set_readiness(Readiness::AtTheBoard).await;
        x.until(|client| client.confirmed().unwrap().awaited == [false, true])
            .await;
        assert!(time_left(&x.client).is_some_and(|left| left <= 5000));
    };
    timeout(PATIENCE, play).await.unwrap();
}
