//! Why? and Try again.

use noughts_learn::coach::{Mode, Tour, Verdict};
use noughts_play::{Step, address::ReviewAddress};
use noughts_search::{Progress, Value};

use super::common::cell;

/// O's c1 lets X win, and X's b1 throws that away.
const LOST: &str = "moves=a1,c1,a3,a2,b1,c2,b2,c3";

fn work_until(tour: &mut Tour, is_done: impl Fn(&Tour) -> bool) {
    let opponent = noughts_games::opponent(tour.review().game().rules());
    while !is_done(tour) && tour.work(&*opponent, 5000) == Progress::Working {}
}

fn open(query: &str) -> Tour {
    let mut tour = Tour::open(ReviewAddress::parse(query).unwrap());
    work_until(&mut tour, |it| it.review().is_judged());
    tour
}

fn verdict(tour: &Tour) -> Option<Verdict> {
    match tour.mode() {
        Mode::Retry(retry) => retry.verdict,
        other => panic!("{other:?}"),
    }
}

fn answer(tour: &mut Tour, name: &str) -> Verdict {
    tour.play(cell(name));
    work_until(tour, |it| verdict(it).is_some());
    verdict(tour).unwrap()
}

fn play_out(tour: &mut Tour) -> String {
    work_until(tour, |it| it.review().is_played_out());
    while tour.tick() {}
    assert!(!tour.is_playing());
    tour.board().to_string()
}

#[test]
fn why_refutes_the_slip_at_hand_and_leaves_the_game_as_it_was() {
    for at in ["", "&at=4", "&at=5"] {
        let mut tour = open(&format!("{LOST}{at}"));
        let (address, board) = (tour.address(), tour.board());
        tour.explain();
        assert!(
            play_out(&mut tour).starts_with("3x3k3 a1 c1 a3 a2 b1 c2 "),
            "{at}"
        );
        assert_eq!(tour.board().moves().len(), 8);
        assert_eq!(tour.address(), address);
        tour.step(Step::Back);
        assert_eq!(tour.board().moves().len(), 7);
        tour.resume();
        assert_eq!((tour.address(), tour.board()), (address, board));
    }
}

#[test]
fn away_from_a_slip_why_plays_the_best_line_and_a_move_branches_off_it() {
    let mut tour = open("moves=a1,c1,a3,a2&explore=on");
    tour.explain();
    assert!(play_out(&mut tour).starts_with("3x3k3 a1 c1 a3 a2 c3 "));
    tour.pause_or_play();
    tour.play(cell("b1"));
    assert_eq!(tour.mode(), &Mode::Browsing);
    assert!(
        tour.address()
            .to_string()
            .ends_with("moves=a1,c1,a3,a2,c3,b1&explore=on")
    );
    tour.go_to(1);
    assert_eq!((tour.board().moves().len(), tour.listed().len()), (1, 6));
}

#[test]
fn try_again_visits_the_players_own_slips() {
    for (players, plies) in [
        ("", &[4][..]),
        ("&vs=master&you=o", &[1]),
        ("&vs=online", &[4]),
        ("&vs=friend", &[1, 4]),
    ] {
        let (mut tour, mut visited) = (open(&format!("{LOST}{players}")), Vec::new());
        tour.retry();
        while tour.mode() != &Mode::Browsing {
            visited.push(tour.review().ply());
            tour.retry_next();
        }
        assert_eq!((&visited[..], tour.review().ply()), (plies, 8), "{players}");
    }
    assert!(open("moves=a1,c1").can_retry() && !open("moves=a1,c1&vs=master").can_retry());
}

#[test]
fn where_a_win_is_proven_only_a_win_is_right_and_any_win_is() {
    let mut tour = open(LOST);
    tour.retry();
    let verdicts = ["b1", "b2", "c3"].map(|it| answer(&mut tour, it));
    assert_eq!(verdicts, [Verdict::Wrong, Verdict::Better, Verdict::Right]);
    assert_eq!(tour.board().to_string(), "3x3k3 a1 c1 a3 a2 c3");

    // X passes over a win on the spot. The slower wins are right too.
    for win in ["a3", "b2"] {
        let mut tour = open("moves=a1,b1,a2,c2,c1");
        tour.retry();
        assert_eq!(answer(&mut tour, win), Verdict::Right, "{win}");
    }
}

#[test]
fn a_hint_lights_the_best_move_among_others_and_the_answer_plays_it() {
    let mut tour = open(LOST);
    tour.retry();
    work_until(&mut tour, |it| it.review().is_played_out());
    tour.hint();
    let Mode::Retry(retry) = tour.mode() else {
        panic!()
    };
    assert!(
        retry.lit.len() == 3 && retry.lit.contains(cell("c3")) && !retry.lit.contains(cell("b1"))
    );
    tour.show_answer();
    assert_eq!(
        (verdict(&tour), tour.board().moves()[4]),
        (Some(Verdict::Shown), cell("c3"))
    );
}

#[test]
fn among_estimates_a_move_is_right_if_it_is_within_five_points() {
    for query in [
        "rules=ultimate&moves=b8,e6,d7,b3,d8,a6,b9,f9,i8,i6,i9,h9,d9,a9,b7,f3,i7&you=o",
        "rules=gomoku&moves=h8,a1,h9,a15&you=o",
    ] {
        let mut tour = open(query);
        tour.retry();
        work_until(&mut tour, |it| it.review().is_played_out());
        // On paper, the last of these has no estimate until it is tried.
        let moves = tour
            .review()
            .lines()
            .iter()
            .map(|it| it.cell())
            .take(9)
            .collect::<Vec<_>>();
        for tried in moves
            .into_iter()
            .chain(tour.board().legal_moves().iter().last())
        {
            tour.retry();
            let is_right = answer(&mut tour, &tried.to_string()) == Verdict::Right;
            let (best, own) = (
                tour.review().worth().unwrap(),
                tour.review().line(tried).unwrap().worth,
            );
            assert_eq!(best.value, Value::Unknown);
            assert_eq!(
                is_right,
                best.share - own.share <= 5 && own.value != Value::Loss,
                "{query}: {tried}"
            );
        }
    }
}
