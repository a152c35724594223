use noughts_board::Mark;
use noughts_online::{CallOff, Deed, Effect, Ending, Objection, Order, Regulations, Tournament};

use super::support::*;

#[test]
fn running_out_loses_and_nobody_is_paired_before_they_have_seen_the_end() {
    let mut tournament = started(quick(), &["Ana", "Bo"]);
    (0..2).for_each(|player| tournament.look(player, 1));
    wait(&mut tournament, 7000);
    assert_eq!(game(&tournament, 0).unwrap().room.turn(), Some(Mark::X));
    wait(&mut tournament, 300);
    assert_eq!(
        game(&tournament, 0).unwrap().room.ending(),
        Some(Ending::RanOut(Mark::X))
    );
    assert_eq!(names(&tournament), ["Bo", "Ana"]);
    attend(&mut tournament, 1, true);
    wait(&mut tournament, 10_000);
    assert_eq!(game(&tournament, 0).unwrap().room.round, 1);
    attend(&mut tournament, 0, true);
    wait(&mut tournament, 1500);
    let next = game(&tournament, 0).unwrap();
    assert_eq!((next.room.round, next.you()), (2, Some(Mark::O)));
}

#[test]
fn a_game_that_one_player_never_sees_is_called_off_and_only_the_other_is_paired_again() {
    let mut tournament = started(quick(), &["Ana", "Bo", "Cy"]);
    tournament.look(1, 1);
    wait(&mut tournament, 14_900);
    assert!(game(&tournament, 1).unwrap().is_held_by(Mark::X));
    wait(&mut tournament, 100);
    assert_eq!(call_off(&tournament, 1), Some(CallOff::Absent(Mark::X)));
    assert!(results(&tournament).values().all(|it| *it == [0; 3]));
    attend(&mut tournament, 1, true);
    wait(&mut tournament, 1500);
    assert_eq!(tournament.opponent(1), Some(2));
}

#[test]
fn after_an_outage_a_mover_has_time_to_return() {
    let mut tournament = started(quick(), &["Ana", "Bo"]);
    for (player, cell) in [(0, "b2"), (1, "a1")] {
        let action = game(&tournament, player)
            .unwrap()
            .room
            .action(Deed::Move(cell.parse().unwrap()));
        tournament.act(Some(player), &action, 1).unwrap();
    }
    wait(&mut tournament, 4000);
    tournament.interrupt();
    wait(&mut tournament, 8000);
    tournament.look(0, 1);
    assert_eq!(game(&tournament, 1).unwrap().time_left, Some(5000));
}

#[test]
fn a_pause_stops_every_clock_and_every_move_through_a_restart() {
    let mut tournament = started(quick(), &["Ana", "Bo", "Cy"]);
    play(&mut tournament, "b2");
    let last = game(&tournament, 1)
        .unwrap()
        .room
        .action(Deed::Move("a1".parse().unwrap()));
    tournament.act(Some(1), &last, 1).unwrap();
    wait(&mut tournament, 3000);
    order(&mut tournament, Order::Pause(true));
    let clocks = |it: &Tournament| (it.head().left(), game(it, 0).unwrap().time_left);
    let before = clocks(&tournament);
    assert_eq!(before, (297_000, Some(4000)));

    tournament.interrupt();
    let mut tournament = restarted(&mut tournament);
    join(&mut tournament, "Di").unwrap();
    (0..4).for_each(|player| attend(&mut tournament, player, true));
    wait(&mut tournament, 600_000);
    assert_eq!((clocks(&tournament), game(&tournament, 3)), (before, None));
    assert_eq!(
        act(&mut tournament, 0, Deed::Resign),
        Err(Objection::Paused)
    );
    assert_eq!(tournament.act(Some(1), &last, 1), Ok(Effect::AlreadyDone));

    order(&mut tournament, Order::Pause(false));
    wait(&mut tournament, 1500);
    assert_eq!(clocks(&tournament), (295_500, Some(2500)));
    assert_eq!(tournament.opponent(3), Some(2));
}

#[test]
fn a_mover_whose_phone_locked_in_a_pause_has_time_to_return() {
    let mut tournament = started(quick(), &["Ana", "Bo"]);
    play(&mut tournament, "b2 a1");
    order(&mut tournament, Order::Pause(true));
    attend(&mut tournament, 0, false);
    order(&mut tournament, Order::Pause(false));
    wait(&mut tournament, 14_000);
    attend(&mut tournament, 0, true);
    assert_eq!(game(&tournament, 0).unwrap().time_left, Some(5000));
}

#[test]
fn whoever_is_away_when_a_pause_ends_is_called_and_waited_for() {
    let mut tournament = started(quick(), &["Ana", "Bo"]);
    play(&mut tournament, "b2 a1");
    wait(&mut tournament, 2000);
    order(&mut tournament, Order::Pause(true));
    attend(&mut tournament, 1, false);
    let called = |it: &Tournament| [0, 1].map(|player| game(it, player).unwrap().is_summons());
    assert_eq!(called(&tournament), [false, false]);
    let left = game(&tournament, 0).unwrap().time_left;

    order(&mut tournament, Order::Pause(false));
    assert_eq!(called(&tournament), [false, true]);
    assert_eq!(game(&tournament, 0).unwrap().time_left, left);
    play(&mut tournament, "c3");
    wait(&mut tournament, 14_000);
    attend(&mut tournament, 1, true);
    assert_eq!(called(&tournament), [false, false]);
    assert_eq!(game(&tournament, 1).unwrap().time_left, Some(5000));
}

#[test]
fn with_no_clock_a_move_takes_any_time_but_nobody_waits_for_someone_who_has_gone() {
    let untimed = || {
        started(
            Regulations {
                clock: None,
                ..quick()
            },
            &["Ana", "Bo"],
        )
    };
    let mut tournament = untimed();
    play(&mut tournament, "b2 a1");
    wait(&mut tournament, 200_000);
    attend(&mut tournament, 0, false);
    wait(&mut tournament, 0);
    wait(&mut tournament, 59_900);
    let seen = game(&tournament, 1).unwrap();
    assert_eq!((seen.room.turn(), seen.time_left), (Some(Mark::X), None));
    wait(&mut tournament, 100);
    assert_eq!(
        game(&tournament, 1).unwrap().room.ending(),
        Some(Ending::Left(Mark::X))
    );

    let mut tournament = untimed();
    attend(&mut tournament, 1, false);
    wait(&mut tournament, 0);
    wait(&mut tournament, 15_000);
    assert_eq!(call_off(&tournament, 0), Some(CallOff::Absent(Mark::O)));
}

#[test]
fn with_no_clock_whoever_is_kept_waiting_may_look_away_and_at_last_leave() {
    let mut tournament = started(
        Regulations {
            clock: None,
            ..quick()
        },
        &["Ana", "Bo"],
    );
    play(&mut tournament, "b2 a1");
    attend(&mut tournament, 1, false);
    wait(&mut tournament, 0);
    wait(&mut tournament, 119_900);
    assert_eq!(
        act(&mut tournament, 1, Deed::Leave),
        Err(Objection::RoundRunning)
    );
    wait(&mut tournament, 100);
    assert_eq!(
        act(&mut tournament, 0, Deed::Leave),
        Err(Objection::RoundRunning)
    );
    assert_eq!(act(&mut tournament, 1, Deed::Leave), Ok(Effect::Changed));
    assert_eq!(call_off(&tournament, 0), Some(CallOff::Withdrawn(Mark::O)));
}
