use noughts_board::Mark;
use noughts_learn::coach::{Mode, Tour};
use noughts_play::address::ReviewAddress;
use noughts_presentation::{Finding, Reviewer};
use noughts_search::Progress;
use noughts_words::Locale;

const LOST: &str = "moves=a1,c1,a3,a2,b1,c2,b2,c3";

fn work(tour: &mut Tour) {
    let opponent = noughts_games::opponent(tour.review().game().rules());
    let is_done = |tour: &Tour| tour.review().is_judged() && tour.review().is_played_out();
    while tour.work(&*opponent, 10_000) == Progress::Working && !is_done(tour) {}
}

fn open(query: &str) -> Tour {
    let mut tour = Tour::open(ReviewAddress::parse(query).unwrap());
    work(&mut tour);
    tour
}

fn reviewer(tour: &Tour) -> Reviewer<'_> {
    Reviewer::new(Locale::en, tour)
}

fn told(
    Finding {
        headline, detail, ..
    }: Finding,
) -> String {
    format!("{headline} / {detail}")
}

fn check(cases: &[(&str, &str, Option<usize>)]) {
    for &(query, words, ply) in cases {
        let finding = reviewer(&open(query)).finding();
        assert_eq!((finding.ply, told(finding)), (ply, words.to_owned()));
    }
}

#[test]
fn the_headline_names_the_move_that_decided_it_and_the_better_one() {
    check(&[
        (
            LOST,
            "X’s b1 was the losing move / Move 5. Instead, c3 makes two ways to win",
            Some(4),
        ),
        (
            &format!("{LOST}&at=1"),
            "O’s c1 was a mistake / Move 2. Instead, b2 is safe",
            Some(1),
        ),
        (
            "moves=a1,c1,a3,a2,b2,c3,c2,b1,b3",
            "X’s b2 missed a win / Move 5. Instead, c3 makes two ways to win",
            Some(4),
        ),
        (
            "rules=5x5k4e&moves=a1,e2,b1,a4,c1,c5,d1",
            "O was lost after c5 / Move 6. Instead, d1 blocks a line",
            Some(5),
        ),
        (
            "moves=b2,a1",
            "No mistakes / Best play draws after every move.",
            None,
        ),
        (
            "",
            "Tap a square to explore / X to play. With best play: Draw",
            None,
        ),
    ]);
}

#[test]
fn a_side_lost_from_the_start_is_shown_a_longer_defence() {
    check(&[
        (
            "rules=6x6k4&first=o&moves=c4,e6,e4,b3,d4,b5,f4",
            "X could hold out longer / O was always winning. Move 4: d4 lasts longer than b3.",
            Some(3),
        ),
        (
            "rules=4x4k3&moves=b2",
            "X was always winning / Whoever starts can force a win here.",
            None,
        ),
        (
            "rules=4x4k3&moves=b2&vs=friend",
            "X was always winning / ",
            None,
        ),
    ]);
}

#[test]
fn a_puzzle_is_answered_whether_missed_solved_or_unplayed() {
    check(&[
        (
            "puzzle=4&moves=a1,c1,a3,a2,b1,c2",
            "The answer for X was c3 / Move 5. Instead, c3 makes two ways to win",
            Some(4),
        ),
        (
            "puzzle=4&moves=a1,c1,a3,a2,c3,b2,b3",
            "X’s c3 was right / Move 5: c3 makes two ways to win",
            None,
        ),
        (
            "puzzle=4&moves=a1,c1,a3,a2",
            "The answer for X was c3 / Move 5: c3 makes two ways to win",
            None,
        ),
    ]);
}

#[test]
fn why_says_proven_only_of_a_proof() {
    let mut tour = open(LOST);
    tour.explain();
    work(&mut tour);
    assert_eq!(
        told(reviewer(&tour).finding()),
        "After b1, O wins in 2 / Proven: every other defence loses too."
    );

    let mut tour = open("rules=ultimate");
    tour.explain();
    let words = told(reviewer(&tour).finding());
    assert!(
        words.contains("X has about") && words.ends_with("Only an estimate of the points."),
        "{words}"
    );
}

#[test]
fn try_again_says_what_a_move_keeps() {
    let mut tour = open(LOST);
    tour.retry();
    assert_eq!(
        reviewer(&tour).announcement(),
        "Slip 1 of 1. Find a better move. X played b1 here. There is a win."
    );
    tour.play("b2".parse().unwrap());
    work(&mut tour);
    let Mode::Retry(retry) = tour.mode() else {
        panic!()
    };
    assert_eq!(
        told(reviewer(&tour).feedback(retry)),
        "b2 is better than b1 / After b2, it is a draw. Can you find the move that wins?"
    );
}

#[test]
fn each_side_has_its_name_and_accuracy() {
    for (players, names) in [
        ("", ["Player X", "Player O"]),
        ("&vs=master&you=o", ["Unbeatable", "You"]),
        ("&vs=online&you=o&name1=Al&name2=Bo", ["Bo", "Al"]),
    ] {
        let tour = open(&format!("{LOST}{players}"));
        let sides = Mark::BOTH.map(|side| reviewer(&tour).side(side));
        assert_eq!(sides[0].accuracy.as_deref(), Some("67% accuracy"));
        assert_eq!(sides.map(|it| it.name), names);
    }
}
