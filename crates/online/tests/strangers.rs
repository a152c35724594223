use noughts_board::Mark;
use noughts_online::{Deed, Name, Room, Seek, Timer};

fn meet(names: [&str; 2]) -> Room {
    let rules = noughts_games::DEFAULT_RULES;
    let [waiter, newcomer] = names.map(|name| Seek::new(rules, Name::new(name), 0));
    waiter.meet(&newcomer, 0)
}

#[test]
fn no_typed_word_reaches_a_stranger_and_nobody_else_can_sit_down() {
    let mut room = meet(["Kluger Fuchs", "Call me"]);
    for actor in [None, Some(Mark::O)] {
        _ = room.apply(actor, &room.action(Deed::Join(Name::new("Call me"))), 1);
    }
    assert_eq!(
        [room.x.name.as_str(), room.o.name.as_str()],
        ["Kluger Fuchs", "Amber Badger"]
    );
    assert!(room.clock.is_some() && room.turn().is_some());
}

#[test]
fn whoever_does_not_come_leaves_with_no_result_but_a_rematch_is_waited_for() {
    let mut room = meet(["", ""]);
    let mut timer = Timer::follow(None, &room, 0).unwrap();
    timer.look_at(Mark::O, 0, 100);
    assert_eq!(
        [14_999, 15_000].map(|now| timer.is_deserted(now)),
        [false, true]
    );
    let mut deserted = room.clone();
    assert!(deserted.desert(timer));
    assert_eq!(
        (deserted.x.left, deserted.o.left, deserted.ending()),
        (true, false, None)
    );

    for (side, deed) in [
        (Mark::X, Deed::Resign),
        (Mark::X, Deed::Rematch),
        (Mark::O, Deed::Rematch),
    ] {
        room.apply(Some(side), &room.action(deed), 1).unwrap();
    }
    let timer = Timer::follow(None, &room, 0).unwrap();
    assert!(!room.desert(timer) && room.turn() == Some(Mark::O));
}
