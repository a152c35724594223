use noughts_board::Mark;
use noughts_online::{
    CallOff, Deed, Denial, Doing, Membership, Name, Objection, Order, Phase, Rank, Regulations,
    Tournament, Whom,
};

use super::support::*;

/// One of each but joining, ending and beginning again.
fn organisers_orders() -> [Order; 10] {
    let name = Name::new("Fool");
    [
        Order::Withdraw,
        Order::Start,
        Order::Pause(true),
        Order::Rename { player: 1, name },
        Order::Remove(1),
        Order::Restore(1),
        Order::Clear(Whom::WithoutPoints),
        Order::UndoClear,
        Order::Admit(false),
        Order::NicknamesOnly(true),
    ]
}

fn rejoin(tournament: &mut Tournament, player: usize) -> Result<Option<usize>, Denial> {
    tournament.obey(
        tournament.place(false, Some(player)),
        &Order::Join(Name::new("Back")),
    )
}

#[test]
fn equal_names_are_told_apart_and_a_name_is_needed() {
    let long = "W".repeat(Name::MAX_LETTERS);
    let mut tournament = tournament(quick(), &["Ana", " ana ", "Ana", &long, &long, "Bo"]);
    order(
        &mut tournament,
        Order::Rename {
            player: 5,
            name: Name::new("ANA"),
        },
    );
    let cut = format!("{} (2)", &long[4..]);
    assert_eq!(
        names(&tournament),
        ["Ana", "ana (2)", "Ana (3)", &long, &cut, "ANA (4)"]
    );
    assert_eq!(join(&mut tournament, "  "), Err(Denial::NoName));
}

#[test]
fn names_that_only_look_equal_are_told_apart_too() {
    for alike in [
        ["Zoë", "Zoe\u{308}", "Z\u{200d}oë\u{fe0f}"],
        // Cyrillic, and Greek.
        ["Ana", "\u{410}n\u{430}", "\u{391}\u{39d}\u{391}"],
        ["Alex", "AIex", "A1ex"],
        ["Tom", "T0m", "Torn"],
        ["Sam", "Ｓａｍ", "𝐒𝐚𝐦"],
    ] {
        let names = names(&tournament(quick(), &alike));
        assert!(
            names[1].ends_with(" (2)") && names[2].ends_with(" (3)"),
            "{names:?}"
        );
    }
    let different = ["Ali", "All", "Zoe", "Zoë", "Анна", "Anna"];
    assert_eq!(names(&tournament(quick(), &different)), different);
}

#[test]
fn only_the_organiser_gives_orders() {
    let mut tournament = tournament(quick(), &["Ana", "Bo"]);
    let before = standings(&tournament);
    for order in organisers_orders()
        .into_iter()
        .chain([Order::End, Order::Again])
    {
        for player in [None, Some(0)] {
            assert_eq!(
                tournament.obey(tournament.place(false, player), &order),
                Err(Denial::NotOrganiser)
            );
        }
    }
    assert_eq!(
        tournament.obey(tournament.place(true, None), &Order::Remove(2)),
        Err(Denial::NoSuchPlayer)
    );
    assert_eq!(standings(&tournament), before);
}

#[test]
fn the_door_the_limit_and_the_end_each_keep_newcomers_out() {
    let mut tournament = tournament(quick(), &[]);
    order(&mut tournament, Order::Admit(false));
    assert_eq!(join(&mut tournament, "Ana"), Err(Denial::DoorClosed));
    order(&mut tournament, Order::Admit(true));
    for number in 0..Tournament::MOST_PLAYERS {
        join(&mut tournament, &number.to_string()).unwrap();
        attend(&mut tournament, number, number != 7);
    }
    // Someone who is away, and has never played, gives way.
    let late = join(&mut tournament, "Late").unwrap();
    attend(&mut tournament, late, true);
    assert!(!tournament.place(false, Some(7)).is_in());
    assert_eq!(join(&mut tournament, "Ana"), Err(Denial::Full));
    order(&mut tournament, Order::Remove(0));
    assert!(join(&mut tournament, "Ana").is_ok());
    order(&mut tournament, Order::End);
    assert_eq!(join(&mut tournament, "Bo"), Err(Denial::Finished));
}

#[test]
fn a_game_cut_short_by_a_removal_or_the_end_counts_for_nobody() {
    for (cut, cause) in [
        (Order::Remove(0), CallOff::Removed(Mark::X)),
        (Order::End, CallOff::Ended),
    ] {
        let mut tournament = started(quick(), &["Ana", "Bo"]);
        let resignation = game(&tournament, 0).unwrap().room.action(Deed::Resign);
        order(&mut tournament, cut);
        assert_eq!(call_off(&tournament, 1), Some(cause));
        assert_eq!(
            tournament.act(Some(0), &resignation, 1),
            Err(Objection::Closed)
        );
        (0..2).for_each(|player| attend(&mut tournament, player, true));
        wait(&mut tournament, 20_000);
        assert_eq!(results(&tournament)[&1], [0; 3]);
        assert!(
            standings(&tournament)
                .rows
                .iter()
                .all(|row| row.doing != Doing::Playing)
        );
    }
}

#[test]
fn a_removal_can_be_undone_with_the_points_and_only_by_the_organiser() {
    let mut tournament = started(quick(), &["Ana", "Bo"]);
    act(&mut tournament, 1, Deed::Resign).unwrap();
    order(&mut tournament, Order::Remove(0));
    assert_eq!(tournament.games_of(1)[0].opponent.given(), None);
    assert_eq!(standings(&tournament).removed, [(0, Name::new("Ana"))]);
    assert_eq!(rejoin(&mut tournament, 0), Err(Denial::Removed));
    join(&mut tournament, "Ana").unwrap();
    order(&mut tournament, Order::Restore(0));
    assert_eq!(names(&tournament), ["Ana (2)", "Bo", "Ana"]);
    let (points, rank, of) = (2, 1, 3);
    assert_eq!(
        tournament.place(false, Some(0)).rank,
        Some(Rank { points, rank, of })
    );
}

#[test]
fn an_organiser_who_plays_can_stop_and_join_again_through_a_closed_door() {
    let mut tournament = started(quick(), &["Teacher", "Bo"]);
    let mut own = |order| {
        tournament
            .obey(tournament.place(true, Some(0)), &order)
            .unwrap()
    };
    own(Order::Admit(false));
    own(Order::Withdraw);
    assert_eq!(call_off(&tournament, 1), Some(CallOff::Withdrawn(Mark::X)));
    assert_eq!(names(&tournament), ["Bo"]);
    let back = Order::Join(Name::new("Sir"));
    assert_eq!(
        tournament.obey(tournament.place(true, Some(0)), &back),
        Ok(Some(0))
    );
}

#[test]
fn made_up_names_go_in_one_order_and_never_leave_it_full() {
    let mut tournament = tournament(quick(), &["Ana"]);
    attend(&mut tournament, 0, true);
    for flood in 0..7 {
        for number in 0..100 {
            join(&mut tournament, &format!("{flood}.{number}")).unwrap();
        }
        order(&mut tournament, Order::Clear(Whom::Away));
        assert_eq!(names(&tournament), ["Ana"]);
    }
    assert_eq!(tournament.players().len(), 2 * Tournament::MOST_PLAYERS);
    order(&mut tournament, Order::Clear(Whom::WithoutPoints));
    assert_eq!(
        tournament.place(false, Some(0)).membership,
        Membership::Cleared
    );
    assert_eq!(rejoin(&mut tournament, 0), Ok(Some(0)));
}

#[test]
fn clearing_spares_whoever_has_points_and_the_latest_can_be_undone() {
    let mut tournament = started(quick(), &["Ana", "Bo", "Cy", "Di"]);
    act(&mut tournament, 1, Deed::Resign).unwrap();
    for player in [0, 3] {
        attend(&mut tournament, player, false);
    }
    order(&mut tournament, Order::Clear(Whom::Away));
    assert_eq!(names(&tournament), ["Ana", "Bo", "Cy"]);
    for _ in 0..2 {
        order(&mut tournament, Order::Clear(Whom::WithoutPoints));
    }
    assert_eq!(standings(&tournament).cleared, 2);
    join(&mut tournament, "Cy").unwrap();
    order(&mut tournament, Order::UndoClear);
    assert_eq!(names(&tournament), ["Ana", "Bo", "Cy (2)", "Cy"]);
}

#[test]
fn where_only_nicknames_are_allowed_any_language_will_do() {
    let regulations = Regulations {
        nicknames_only: true,
        ..quick()
    };
    let mut tournament = tournament(regulations, &["Brave Otter", "Kluger Fuchs", "勇敢的熊猫"]);
    assert_eq!(
        join(&mut tournament, "Brave Poo"),
        Err(Denial::NotANickname)
    );
    order(&mut tournament, Order::NicknamesOnly(false));
    assert_eq!(join(&mut tournament, "Ana"), Ok(3));
}

#[test]
fn final_standings_stand_until_it_is_run_again_with_the_same_class() {
    let mut tournament = started(quick(), &["Ana", "Bo", "Cy"]);
    play(&mut tournament, "a1 a2 b1 b2 c1");
    order(&mut tournament, Order::Remove(2));
    order(&mut tournament, Order::Again);
    wait(&mut tournament, 300_000);
    let last = standings(&tournament);
    for order in organisers_orders() {
        assert_eq!(
            tournament.obey(tournament.place(true, Some(0)), &order),
            Err(Denial::Finished)
        );
    }
    assert_eq!((last.rows[0].points(), standings(&tournament)), (2, last));
    assert_eq!(
        tournament.games_of(1)[0].game.to_string(),
        "3x3k3 a1 a2 b1 b2 c1"
    );

    order(&mut tournament, Order::Again);
    let mut tournament = restarted(&mut tournament);
    assert_eq!(
        (tournament.head().phase, tournament.head().left()),
        (Phase::Waiting, 300_000)
    );
    assert_eq!(results(&tournament), [(0, [0; 3]), (1, [0; 3])].into());
    assert_eq!(tournament.games_of(1), []);
    (0..3).for_each(|player| attend(&mut tournament, player, true));
    order(&mut tournament, Order::Start);
    wait(&mut tournament, 0);
    assert_eq!(game(&tournament, 0).unwrap().room.round, 2);
}
