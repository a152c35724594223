//! One position has one set of numbers, in every game.

use noughts_board::{Game, Mark, Outcome};
use noughts_learn::coach::{Headline, Line, Review, Worth};
use noughts_search::{Progress, Value};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::common::{cell, finish, judged, step};

const RULES: [&str; 7] = [
    "3x3k3", "5x5k4", "4x4k4e", "6x6k4e", "ultimate", "gomoku", "gravity",
];

/// Random moves, none of them far from the middle.
fn sample(rules: &str, plies: usize, seed: u64) -> Game {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut game = noughts_games::game(rules).unwrap();
    for _ in 0..plies {
        let is_near = |it: &noughts_board::Cell| {
            rules != "gomoku" || it.column().abs_diff(7).max(it.row().abs_diff(7)) < 4
        };
        if let Some(cell) = game
            .legal_moves()
            .iter()
            .filter(is_near)
            .choose(&mut random)
        {
            game.play(cell).unwrap();
        }
    }
    game
}

fn check_agreement(review: &Review) {
    let (shown, lines) = (review.shown(), review.lines());
    assert!(
        lines.is_sorted_by(|a, b| a.worth.share >= b.worth.share),
        "{shown}"
    );
    let graph: Vec<_> = review.graph(shown.position().turn()).collect();
    assert_eq!(
        graph[review.ply()].map(|it| it.share),
        review.worth().map(|it| it.share)
    );
    if let Some((played, after)) = review
        .played()
        .zip(graph.get(review.ply() + 1).copied().flatten())
    {
        let own = review.line(played).unwrap().worth;
        assert_eq!(
            (own.value, own.share),
            (after.value, after.share),
            "{shown}"
        );
    }
    if let (Some(worth), [best, ..]) = (review.worth().filter(|it| !it.is_proven()), lines) {
        assert_eq!(worth.share, best.worth.share.max(1), "{shown}");
    }
    if let Some((advice, worth)) = review.advice(review.ply()) {
        assert_eq!(
            (advice.cell, worth),
            (lines[0].cell(), lines[0].worth),
            "{shown}"
        );
    }
}

/// It is legal and, if its length is proven and it has been played out, ends just as it says.
fn check_line(game: &Game, Line { moves, worth, .. }: &Line) -> bool {
    let mut end = game.clone();
    moves.iter().for_each(|&it| end.play(it).unwrap());
    let mover = game.position().turn();
    let (outcome, plies) = match (worth.value, worth.moves.map(usize::from)) {
        (Value::Unknown, _) => return false,
        (Value::Draw, _) => (Outcome::Draw, None),
        (Value::Win, moves) => (Outcome::Win(mover), moves.map(|it| 2 * it - 1)),
        (Value::Loss, moves) => (Outcome::Win(mover.other()), moves.map(|it| 2 * it)),
    };
    assert!(end.outcome().is_none_or(|it| it == outcome), "{end}");
    assert!(
        plies.is_none_or(|it| end.outcome().is_some() == (it == moves.len())),
        "{end}"
    );
    end.outcome().is_some()
}

#[test]
fn cells_lines_advice_and_graph_agree_at_every_moment() {
    for (rules, seed) in RULES.into_iter().zip(0..) {
        let game = sample(rules, 44, seed);
        let (mut review, mut ended) = (Review::new(game.clone()), 0);
        for back in [30, 7, 2, 1] {
            review.go_to(game.moves().len().saturating_sub(back));
            while step(&mut review, 3000) == Progress::Working && !review.is_played_out() {
                check_agreement(&review);
            }
            let best = review.lines().iter().take(Review::LINES);
            ended += best.filter(|line| check_line(review.shown(), line)).count();
        }
        assert!(ended > 0 || game.outcome().is_none(), "{game}");
    }
}

#[test]
fn on_a_small_board_every_line_is_played_to_its_end_and_then_the_work_stops() {
    for seed in 0..30 {
        let game = sample("3x3k3", seed as usize % 5, seed);
        let mut review = Review::of_position(&game, 9);
        while step(&mut review, 1000) == Progress::Working {}
        assert_eq!(review.lines().len(), game.legal_moves().len());
        assert!(
            review.lines().iter().all(|line| check_line(&game, line)),
            "{game}"
        );
    }
}

#[test]
fn estimates_deepen_even_for_the_move_that_was_played() {
    for game in ["ultimate e4 e2 e6", "gomoku h8 h7 i9", "8x8k5e d4 e5 e4"] {
        let mut review = Review::new(noughts_games::game(game).unwrap());
        review.go_to(2);
        let mut depths = |is_done: fn(&Review) -> bool| {
            while !is_done(&review) {
                assert_eq!(step(&mut review, 1000), Progress::Working);
            }
            let played = review.played().and_then(|it| review.line(it));
            [review.lines().first(), played].map(|line| line.map_or(0, |it| it.depth))
        };
        let (first, later) = (
            depths(|it| it.graph(Mark::X).all(|it| it.is_some())),
            depths(Review::is_settled),
        );
        assert!(
            first[0] < later[0] && first[1] < later[1],
            "{game}: {first:?} {later:?}"
        );
    }
}

const LOST_BY_DEGREES: &str = "ultimate e4,f1,h3,e8,d4,b2,f4,i3,i9,h7,e1,e2,h1,f2,h4,d1,c2,h5,h2,a1,c3,h9,d8,a5,b4,d3,a7,b1,c9,i8,g4,b3,f9,g8,c6,g9,b8";

#[test]
fn a_game_that_was_lost_by_degrees_has_its_worst_move_to_try_again() {
    let mut review = Review::new(noughts_games::game(LOST_BY_DEGREES).unwrap());
    while step(&mut review, 20_000) == Progress::Working && !review.is_settled() {}
    let Headline::Blame(slip) = review.headline() else {
        panic!("{:?}", review.headline())
    };
    assert!(review.slips(Mark::O).contains(&slip), "{slip:?}");
    assert!(review.advice(slip.ply).unwrap().1.share > slip.after.share + 5);
}

#[test]
fn advice_is_withdrawn_once_it_is_refuted() {
    let mut review = Review::new(noughts_games::game(LOST_BY_DEGREES).unwrap());
    // In place of the 28th move, a3 looks best at first. It loses.
    let (ply, refuted) = (27, cell("a3"));
    review.go_to(ply);
    review.play(refuted).unwrap();
    while review.worth().is_none_or(|it| it.value != Value::Win) {
        assert_eq!(step(&mut review, 20_000), Progress::Working);
    }
    review.back();
    assert_eq!(review.value_of(refuted), Some(Value::Loss));
    while step(&mut review, 20_000) == Progress::Working && !review.is_settled() {
        check_agreement(&review);
        assert!(review.advice(ply).is_none_or(|it| it.0.cell != refuted));
        if let Headline::Blame(slip) = review.headline() {
            assert!(
                review
                    .advice(slip.ply)
                    .is_none_or(|it| it.1.share > slip.after.share)
            );
        }
    }
}

#[test]
fn a_move_that_is_refuted_by_trying_it_loses_its_place_at_once() {
    // Every move but a block loses, which the first glance at this position cannot know of each.
    let mut review = Review::new(noughts_games::game("gomoku g8 a1 h8 a3 i8").unwrap());
    review.play(cell("o15")).unwrap();
    while !review.worth().is_some_and(Worth::is_proven) {
        let _ = step(&mut review, 100);
    }
    review.back();
    assert_eq!(review.value_of(cell("o15")), Some(Value::Loss));
}

#[test]
fn a_deep_estimate_keeps_the_moves_of_its_lines() {
    let mut review = Review::of_position(&noughts_games::game("ultimate e4").unwrap(), 3);
    finish(&mut review);
    let mut best = review.lines().iter().take(3);
    assert!(best.all(|it| it.moves.len() >= 4), "{:?}", review.lines());
}

#[test]
fn shades_run_from_best_to_worst_and_near_equal_moves_look_alike() {
    let mut review = judged(noughts_games::game("3x3k3 a1 c1 a3 a2").unwrap());
    finish(&mut review);
    let shades = ["c3", "b2", "b1"].map(|it| review.shade(review.line(cell(it)).unwrap().worth));
    assert_eq!(shades, [0, 2, 4]);

    let mut review = Review::new(noughts_games::game("3x3k3").unwrap());
    finish(&mut review);
    assert_eq!(review.headline(), Headline::NoMoves);
    assert_eq!(
        [50, 45, 44, 20].map(|it| review.shade(Worth::estimate(it))),
        [0, 0, 1, 4]
    );
}
