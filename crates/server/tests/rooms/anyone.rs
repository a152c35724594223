use noughts_board::Mark;
use noughts_bots::Bot;
use noughts_online::{Client, Deed, Name, Readiness, Reply, Secret, Seek, Status, Target};

use crate::rooms::support::{Site, reply, until};

async fn seek(site: &Site, rules: &str, name: &str, seed: u64) -> Bot {
    let (rules, name) = (noughts_games::rules(rules).unwrap(), Name::new(name));
    let bot = site
        .arrive(Target::Anyone(Seek::new(rules, name, seed as u16)), seed)
        .await;
    assert_eq!(bot.client.status(), Status::Live);
    bot
}

fn is_paired(client: &Client) -> bool {
    client.confirmed().is_some()
}

#[tokio::test]
async fn two_who_ask_for_one_game_meet_under_nicknames_and_can_play_again() {
    let site = Site::new(|_| {}).await;
    let other_game = seek(&site, "gravity", "Calm Panda", 1).await;
    let mut x = seek(&site, "3x3", "Brave Otter", 2).await;
    let mut copied_tab = seek(&site, "3x3", "Brave Otter", 2).await;
    // The same browser's number, with a secret of its own.
    let second_tab = seek(&site, "3x3", "Brave Otter", 2 + (1 << 16)).await;
    assert!(
        ![&second_tab, &other_game, &x, &copied_tab]
            .iter()
            .any(|it| is_paired(&it.client))
    );
    let mut o = seek(&site, "3x3", "ring 555 0100", 3).await;
    until(&mut o, is_paired).await;
    until(&mut x, is_paired).await;
    until(&mut copied_tab, is_paired).await;
    drop(second_tab);
    let seen = x.client.confirmed().unwrap().clone();
    assert!(seen.is_summons() && seen.room.clock.is_some() && seen.room.o.name.is_nickname());
    assert_eq!(
        (seen.you(), seen.room.x.name.as_str()),
        (Some(Mark::X), "Brave Otter")
    );

    // As when the answer was lost: the secret finds its game, and waits for nobody new.
    let again = seek(&site, "3x3", "Calm Panda", 3).await;
    assert_eq!(again.client.confirmed().unwrap().code, seen.code);

    x.set_readiness(Readiness::AtTheBoard).await;
    assert!(!x.client.can(&Deed::Resign) && !x.client.can(&Deed::OfferDraw));
    o.set_readiness(Readiness::AtTheBoard).await;
    until(&mut x, |it| it.can(&Deed::Resign)).await;
    x.act(Deed::Resign).await;
    for bot in [&mut x, &mut o] {
        until(bot, |it| it.result().is_some()).await;
        bot.act(Deed::Rematch).await;
        until(bot, |it| !it.is_sending()).await;
    }
    until(&mut x, |it| it.confirmed().unwrap().room.round == 1).await;
}

#[tokio::test]
async fn whoever_does_not_come_to_the_board_is_left_behind_with_no_result() {
    let site = Site::new(|_| {}).await;
    let mut absent = seek(&site, "3x3", "Brave Otter", 1).await;
    let mut present = seek(&site, "3x3", "Calm Panda", 2).await;
    present.set_readiness(Readiness::AtTheBoard).await;
    let is_off = |it: &Client| {
        it.confirmed()
            .is_some_and(|it| it.deserter() == Some(Mark::X))
    };
    tokio::join!(until(&mut absent, is_off), until(&mut present, is_off));
    assert!(absent.records.is_empty() && present.records.is_empty());
}

#[tokio::test]
async fn two_who_keep_being_stood_up_meet_each_other_though_the_culprit_asks_first() {
    let site = Site::new(|_| {}).await;
    let ask = |browser| Seek::new(noughts_games::DEFAULT_RULES, Name::default(), browser);
    for honest in [1, 2] {
        let mut culprit = seek(&site, "3x3", "", 10 + u64::from(honest)).await;
        let _stood_up = site.enter_seeking(honest, ask(honest.into())).await;
        until(&mut culprit, is_paired).await;
        culprit.act(Deed::Leave).await;
        until(&mut culprit, |it| it.confirmed().unwrap().room.is_closed()).await;
    }
    // It claims to have been stood up too, with a secret that was not.
    let again = |who: u8, earlier: u8| Seek {
        stood_up: Some(Secret::from_random([earlier; 16])),
        is_wary: who != 9,
        ..ask(who.into())
    };
    let _culprit = site.enter_seeking(9, again(9, 8)).await;
    let mut one = site.enter_seeking(3, again(3, 1)).await;
    let mut other = site.enter_seeking(4, again(4, 2)).await;
    let code = |reply| match reply {
        Some(Reply::Snapshot(it)) => it.code,
        other => panic!("{other:?}"),
    };
    assert_eq!(code(reply(&mut one).await), code(reply(&mut other).await));
}
