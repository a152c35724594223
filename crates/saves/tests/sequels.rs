//! What a result leads to.

use noughts_board::{Game, Mark, Outcome};
use noughts_games::{Lesson, Variant};
use noughts_play::Aids;
use noughts_saves::{Feat, Offer, Sequel};
use noughts_search::Level::{self, *};

use crate::{DRAW, LOSS, WIN, game, named_game};

const NOW: u64 = 1000;
const CLEAN: Aids = Aids {
    undo: false,
    hints: false,
    shared: false,
};

/// For the last of these games. Each is added to the matchup, and may say `hints` or `shared`.
fn sequel(matchup: &str, games: &[&str]) -> Sequel {
    let record = |(query, at): (&&str, u64)| {
        let (hints, shared) = (query.contains("hints"), query.contains("shared"));
        game(
            &format!("{matchup}&{query}"),
            at,
            Aids {
                hints,
                shared,
                ..CLEAN
            },
        )
    };
    let mut all: Vec<_> = games.iter().zip(1..).map(record).collect();
    // Storage lists them in no order.
    all.reverse();
    Sequel::of(&all[0], &all, NOW)
}

fn with(more: &str, query: &str) -> String {
    format!("{more}&{query}")
}

#[test]
fn a_trophy_is_awarded_only_by_the_game_that_wins_it() {
    for (games, expected) in [
        (&[WIN][..], Some((Feat::Beaten, true))),
        (&[WIN, WIN], None),
        (&[LOSS, DRAW], Some((Feat::Held, true))),
        (&[DRAW, DRAW], None),
        (&[DRAW, WIN], Some((Feat::Beaten, false))),
        (&[WIN, DRAW], None),
        (&[LOSS], None),
        (&[&with("hints", WIN)], None),
        (&[&with("shared", WIN)], None),
        (&[&with("hints", WIN), WIN], Some((Feat::Beaten, true))),
        (&[&with("vs=expert", WIN), WIN], Some((Feat::Beaten, false))),
        (
            &[&with("rules=3x3e", WIN), WIN],
            Some((Feat::Beaten, false)),
        ),
        (&[&with("vs=adaptive", WIN)], None),
    ] {
        let award = sequel("vs=easy", games).award;
        assert_eq!(
            award.map(|it| (it.trophy.feat, it.is_first)),
            expected,
            "{games:?}"
        );
    }
}

#[test]
fn an_award_shows_its_games_ladder_if_it_climbed_it() {
    let rungs = |games: &[&str]| sequel("vs=easy", games).award.unwrap().rungs;
    let earlier = [
        ("vs=expert", WIN),
        ("vs=master", DRAW),
        ("vs=beginner&rules=3x3e", WIN),
    ];
    let [expert, master, other_game] = earlier.map(|(more, query)| with(more, query));
    let climbed = rungs(&[&expert, &master, &other_game, WIN]).unwrap();
    let (beaten, held) = (Some(Feat::Beaten), Some(Feat::Held));
    assert_eq!(climbed.0, [beaten, None, None, None, None, beaten, held]);
    assert_eq!(climbed.beaten(), 2);
    assert_eq!(rungs(&[DRAW]), None);
    assert_eq!(rungs(&[&with("vs=smart", WIN)]), None);
}

#[test]
fn each_level_leads_up_after_a_first_win_and_down_after_two_losses() {
    for (matchup, harder, easier) in [
        ("vs=easy", Some(Beginner), None),
        ("vs=beginner", Some(Intermediate), Some(Novice)),
        ("vs=intermediate", Some(Proficient), Some(Beginner)),
        ("vs=advanced", Some(Expert), Some(Proficient)),
        ("vs=expert", Some(Master), Some(Advanced)),
        ("vs=master", None, Some(Expert)),
        ("vs=smart", Some(Expert), Some(Novice)),
        ("vs=creative", Some(Master), Some(Intermediate)),
        ("vs=neural", Some(Master), Some(Intermediate)),
        ("vs=minimax", None, Some(Expert)),
        ("vs=adaptive", None, None),
        ("vs=friend", None, None),
        ("vs=intermediate&rules=3x3e", Some(Expert), Some(Beginner)),
        ("vs=advanced&rules=3x3e", Some(Expert), Some(Beginner)),
    ] {
        assert_eq!(
            sequel(matchup, &[WIN]).offer,
            harder.map(Offer::Harder),
            "{matchup}"
        );
        assert_eq!(
            sequel(matchup, &[LOSS; 2]).offer,
            easier.map(Offer::Easier),
            "{matchup}"
        );
    }
}

#[test]
fn an_offer_follows_only_the_games_of_its_level_and_board() {
    let (up, down) = (Some(Offer::Harder(Expert)), Some(Offer::Easier(Novice)));
    for (games, offer) in [
        (&[WIN, WIN][..], None),
        (&[LOSS, DRAW, WIN], up),
        (&[&with("hints", WIN)], None),
        (&[&with("shared", WIN)], None),
        (&[&with("hints", WIN), WIN], up),
        (&[&with("rules=3x3e", WIN), WIN], up),
        (&[LOSS], None),
        (&[LOSS, DRAW, LOSS], None),
        (&[LOSS, LOSS, DRAW], None),
        (&[WIN, LOSS, LOSS, LOSS], down),
        (&[&with("hints", LOSS), LOSS], down),
        (&[&with("vs=expert", LOSS), LOSS], None),
        (&[LOSS, &with("vs=friend", WIN), LOSS], down),
        (&[DRAW; 3], None),
    ] {
        assert_eq!(sequel("vs=smart", games).offer, offer, "{games:?}");
    }
}

#[test]
fn a_lopsided_board_gives_no_trophy_but_still_leads_on() {
    let Sequel { award, offer, .. } = sequel("vs=easy&rules=5x5k3", &[WIN]);
    assert_eq!((award, offer), (None, Some(Offer::Harder(Beginner))));
}

#[test]
fn every_game_as_it_is_usually_played_gives_its_starter_a_trophy() {
    for rules in Variant::ALL.map(Variant::usual_rules) {
        let won = (1..).find_map(|stride: usize| {
            let mut game = Game::new(rules, Mark::X);
            while game.outcome().is_none() {
                let legal = game.legal_moves();
                let cell = legal.iter().nth(stride * game.moves().len() % legal.len());
                game.play(cell.unwrap()).unwrap();
            }
            (game.outcome() == Some(Outcome::Win(Mark::X))).then_some(game)
        });
        let moves: Vec<_> = won
            .unwrap()
            .moves()
            .iter()
            .map(ToString::to_string)
            .collect();
        let query = format!("rules={rules}&moves={}", moves.join(","));
        for (level, next) in [
            (Proficient, rules.mark_limit().map_or(Advanced, |_| Expert)),
            (Expert, Master),
        ] {
            let Sequel { award, offer, .. } = sequel(&format!("vs={level}"), &[&query]);
            assert_eq!(award.unwrap().rungs.unwrap().beaten(), 1, "{rules}");
            assert_eq!(offer, Some(Offer::Harder(next)), "{rules}");
        }
        assert!(sequel("vs=master", &[&query]).award.is_some(), "{rules}");
    }
}

#[test]
fn three_draws_with_unbeatable_offer_the_game_that_was_played_least() {
    let offer = |games: &[&str]| sequel("vs=master", games).offer;
    let other =
        |variant: Variant, level: Level| Some(Offer::OtherGame(variant.usual_rules(), level));
    assert_eq!(offer(&[DRAW, DRAW]), None);
    assert_eq!(offer(&[DRAW, DRAW, DRAW, LOSS]), None);
    assert_eq!(
        offer(&[DRAW, LOSS, DRAW, DRAW]),
        other(Variant::Extended, Novice)
    );
    let extended = with("rules=3x3e", WIN);
    assert_eq!(
        offer(&[&extended, DRAW, DRAW, DRAW]),
        other(Variant::Ultimate, Novice)
    );
    let larger = "rules=4x4&moves=a1,c1,b1,d1,c2,a2,d2,b2,a3,c3,b3,d3,c4,a4,d4,b4";
    assert_eq!(offer(&[larger; 3]), None);
}

#[test]
fn a_second_loss_offers_the_lesson_for_what_was_missed() {
    for (query, lesson) in [
        ("moves=a1,b2,b1,c1,a2,a3", Some(Lesson::Block)),
        ("vs=easy&moves=a1,b2,b1,c1,a2,a3", Some(Lesson::Block)),
        (LOSS, Some(Lesson::Line)),
        // Of a fork's two threats, one was blocked.
        (
            "you=o&first=x&moves=a1,b2,c3,c1,a3,a2,b3",
            Some(Lesson::StopFork),
        ),
        // The first answer lost, and every move after it was a block.
        ("you=o&first=x&moves=a1,b1,b2,c3,a3,a2,c1", None),
        ("vs=friend&moves=a1,b2,b1,c1,a2,a3", None),
        (
            "rules=gravity&moves=a6,d6,b6,d5,g6,d4,g5,d3",
            Some(Lesson::Block),
        ),
        // Three in a row with both ends open cannot be blocked.
        (
            "rules=gravity&moves=a6,d6,a5,e6,g6,c6,b6,f6",
            Some(Lesson::StopFork),
        ),
    ] {
        assert_eq!(sequel("", &[query]).lesson, None, "{query}");
        assert_eq!(sequel("", &[query; 2]).lesson, lesson, "{query}");
    }
}

#[test]
fn of_two_tabs_that_win_at_once_one_gets_the_trophy() {
    let all = ["a", "b"].map(|id| named_game(id, WIN, NOW, CLEAN));
    let awards = all
        .each_ref()
        .map(|it| Sequel::of(it, &all, NOW).award.is_some());
    assert_eq!(awards, [true, false]);
}

#[test]
fn later_games_change_nothing_and_a_clock_put_back_repeats_no_trophy() {
    let all = [game(WIN, 1, CLEAN), game(WIN, 2, CLEAN)];
    assert_eq!(Sequel::of(&all[0], &all, NOW), sequel("", &[WIN]));
    assert_eq!(Sequel::of(&all[0], &all, 1), Sequel::default());
}
