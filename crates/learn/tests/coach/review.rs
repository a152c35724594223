use noughts_board::{Game, IllegalMove, Mark};
use noughts_learn::coach::{Headline, Note, Reason, Review};
use noughts_search::{Progress, Value};

use super::common::{step, *};

const THROWN_AWAY: &str = "3x3k3 a1 c1 a3 a2 b1 c2 b2 c3";

fn notes(review: &Review) -> Vec<Option<Note>> {
    let plies = 0..review.game().moves().len();
    plies.map(|ply| review.note(ply)).collect()
}

fn everything(review: &Review) -> String {
    let moves = review.shown().legal_moves().iter();
    let cells: Vec<_> = moves.map(|cell| found(review, cell)).collect();
    let graph: Vec<_> = review.graph(Mark::X).collect();
    let (headline, value) = (review.headline(), review.lines());
    format!("{:?}", (cells, graph, notes(review), headline, value))
}

#[test]
fn a_lost_game_gets_its_graph_and_notes() {
    use Value::{Draw, Loss, Win};
    let review = reviewed(game(THROWN_AWAY));
    let graph = values(&review, Mark::X);
    assert_eq!(graph, [Draw, Draw, Win, Win, Win, Loss, Loss, Loss, Loss]);
    let mut expected = [None; 8];
    expected[1] = Some(Note::Mistake);
    expected[4] = Some(Note::LosingMove { missed_win: true });
    expected[5] = Some(Note::Fork);
    expected[7] = Some(Note::Wins);
    assert_eq!(notes(&review), expected);
    assert_eq!(review.note(8), None);
    // X kept the draw, kept the win, and threw it away; its last move was lost already.
    assert_eq!(
        Mark::BOTH.map(|side| review.accuracy(side)),
        [Some(67), Some(67)]
    );
    assert_eq!(Mark::BOTH.map(|side| review.slips(side).len()), [1, 1]);
}

#[test]
fn headlines_without_a_deciding_move() {
    for (text, headline) in [
        ("4x4k4", Headline::NoMoves),
        ("3x3k3 b2 a1 c1 a3 a2 c2 b1 b3 c3", Headline::NoMistake),
        ("4x4k3 b2 a1 c2 a2 d2", Headline::WonFromStart(Mark::X)),
        ("5x5k4e c3", Headline::NotProven),
    ] {
        assert_eq!(judged(game(text)).headline(), headline, "{text}");
    }
    let by_o = Game::from_moves(
        noughts_games::rules("4x4k3").unwrap(),
        Mark::O,
        "b2 a1 c2 a2 d2",
    )
    .unwrap();
    assert_eq!(reviewed(by_o).headline(), Headline::WonFromStart(Mark::O));
}

#[test]
fn a_longer_defence_is_the_one_that_gains_most() {
    let mut found = 0;
    for seed in 0..40 {
        let played = random_game("4x4k3", 4, false, seed);
        let review = reviewed(played.clone());
        let mut expected = None;
        if matches!(review.headline(), Headline::WonFromStart(_)) {
            let mut before = played.clone();
            while let Some(cell) = before.undo() {
                if before.position().turn() == played.first() {
                    continue;
                }
                let analysis = analysed(&before);
                let lasts = |of| {
                    let mut moves = analysis.moves();
                    moves
                        .find(|each| each.cell == of)
                        .unwrap()
                        .winners_moves()
                        .unwrap()
                };
                let most = before.legal_moves().iter().map(lasts).max().unwrap();
                let (ply, gain) = (before.moves().len(), most - lasts(cell));
                if gain > expected.map_or(0, |(_, gain)| gain) {
                    expected = Some((ply, gain));
                }
            }
        }
        let defence = review.longer_defence();
        assert_eq!(defence.map(|it| (it.ply, it.gain)), expected, "{played}");
        found += usize::from(defence.is_some());
    }
    assert!(found > 0);
}

#[test]
fn a_missed_puzzle_is_answered_even_if_its_move_still_wins() {
    let too_slow = game("3x3k3 a1 b1 a2 c2 b2 a3");
    assert_eq!(blame(&reviewed(too_slow.clone())).0, 1);
    let mut review = Review::new(too_slow);
    review.answer(4);
    while step(&mut review, 10_000) == Progress::Working {}
    assert_eq!(review.headline(), Headline::Answer(4));
    assert_eq!(review.advice(4).unwrap().0.cell, cell("a3"));
}

fn answered(text: &str, ply: usize) -> Review {
    let mut review = Review::new(game(text));
    review.answer(ply);
    finish(&mut review);
    review
}

#[test]
fn the_moves_that_set_a_puzzle_up_are_not_judged() {
    let solved = answered("3x3k3 a1 c1 a3 a2 c3 b2 b3", 4);
    let mut expected = [None; 7];
    (expected[4], expected[6]) = (Some(Note::Fork), Some(Note::Wins));
    assert_eq!(notes(&solved), expected);

    // Nor when an address calls a lost position a puzzle.
    let lost = answered(THROWN_AWAY, 6);
    assert_eq!(lost.headline(), Headline::NoMoves);
    assert_eq!(answered(THROWN_AWAY, 8).puzzle(), None);
}

#[test]
fn each_of_a_puzzles_quickest_wins_is_its_answer() {
    for (played, is_right) in [("a2", true), ("a3", true), ("b2", true), ("c3", false)] {
        let review = answered(&format!("3x3k3 a1 b1 {played}"), 2);
        assert_eq!(review.headline(), Headline::Answer(2));
        let (best, _) = review.advice(2).unwrap();
        assert_eq!(best.cell == cell(played), is_right, "{played}");
    }
}

#[test]
fn a_drawn_game_names_the_last_missed_win() {
    let review = reviewed(game("3x3k3 a1 c1 a3 a2 b2 c3 c2 b1 b3"));
    let (ply, better) = blame(&review);
    assert_eq!((ply, better.cell), (4, cell("c3")));
    assert_eq!(review.note(4), Some(Note::MissedWin));
}

#[test]
fn an_unproven_position_is_not_called_a_mistake() {
    let review = judged(game("5x5k4e a1 e2 b1 a4 c1 c5 d1"));
    let (ply, other) = blame(&review);
    assert_eq!((ply, other.reason), (5, Reason::Blocks));
    assert_eq!(review.note(5), Some(Note::LikelySlip));
}

#[test]
fn a_short_win_passed_over_is_marked_even_if_the_rest_is_unproven() {
    for (text, ply) in [("4x4k3 b2 a1 c2 a2 a3", 4), ("5x5k4e b3 a1 c3 e5 c1", 4)] {
        let note = judged(game(text)).note(ply);
        assert_eq!(note, Some(Note::MissedQuickWin), "{text}");
    }
}

#[test]
fn another_line_can_be_tried_and_left() {
    let mut review = Review::new(game(THROWN_AWAY));
    assert_eq!(review.play(cell("b3")), Err(IllegalMove::GameOver));
    review.go_to(3);
    review.play(cell("a2")).unwrap();
    assert_eq!((review.ply(), review.played()), (4, Some(cell("b1"))));
    assert_eq!(review.play(cell("a2")), Err(IllegalMove::Taken));

    review.play(cell("c3")).unwrap();
    review.play(cell("b1")).unwrap();
    assert_eq!(review.tried(), [cell("c3"), cell("b1")]);
    assert_eq!((review.ply(), review.played()), (4, None));
    finish(&mut review);
    let (value, moves) = (Some(Value::Win), Some(1));
    assert_eq!(found(&review, cell("b2")), (value, moves));

    review.back();
    assert_eq!(review.tried(), [cell("c3")]);
    review.go_to(review.ply());
    assert_eq!(review.shown(), &game("3x3k3 a1 c1 a3 a2"));
    review.back();
    assert_eq!(review.ply(), 3);
    review.go_to(usize::MAX);
    assert_eq!(review.shown(), review.game());
}

#[test]
fn going_back_to_a_position_costs_nothing() {
    let mut review = reviewed(game("5x5k4 c3 b2 b3 d3"));
    let mut tour = || {
        let mut seen = Vec::new();
        for ply in 2..=4 {
            review.go_to(ply);
            finish(&mut review);
            review.play(cell("a1")).unwrap();
            finish(&mut review);
            seen.push(everything(&review));
        }
        (review.nodes(), seen)
    };
    assert_eq!(tour(), tour());
}

#[test]
fn forgotten_trials_leave_nothing_behind() {
    let mut review = Review::new(game("3x3k3"));
    for seed in (0..400).step_by(2) {
        let line = random_game("3x3k3", 5, false, seed % 300);
        review.go_to(0);
        for &cell in line.moves() {
            review.play(cell).unwrap();
            let _ = step(&mut review, 1);
        }
        finish(&mut review);
        for found in analysed(&line).moves() {
            assert_eq!(review.value_of(found.cell), Some(found.value), "{line}");
        }
    }
}

#[test]
fn the_shown_position_comes_first_and_the_revision_follows_every_change() {
    let mut review = Review::new(game("5x5k4 c3 b2 b3 d3 a1 c2"));
    review.go_to(2);
    assert_eq!(
        (review.worth(), review.headline()),
        (None, Headline::Working)
    );
    let (mut quiet_steps, mut progress) = (0, Progress::Working);
    while progress == Progress::Working {
        let before = (review.revision(), everything(&review));
        progress = step(&mut review, 500);
        if review.revision() == before.0 {
            assert_eq!(everything(&review), before.1);
            quiet_steps += 1;
        }
        if review.graph(Mark::X).last().unwrap().is_some() {
            assert_eq!(review.lines().len(), review.shown().legal_moves().len());
        }
    }
    assert!(quiet_steps > 10);
}

#[test]
fn it_gives_up_on_what_it_cannot_prove() {
    let mut review = Review::new(game("8x8k5e"));
    let _ = step(&mut review, 1000);
    assert_eq!(review.value_of(cell("d4")), None);
    finish(&mut review);
    assert_eq!(review.value_of(cell("d4")), Some(Value::Unknown));
    assert!(!review.worth().unwrap().is_proven());
}

#[test]
fn the_longest_game_is_reviewed_to_its_end() {
    let review = judged(circling_game(Game::MAX_PLIES));
    assert_eq!(review.worth().unwrap().value, Value::Draw);
    assert_eq!(review.graph(Mark::O).flatten().count(), 1001);
    assert_ne!(review.headline(), Headline::Working);
}
