// The classic game's tests have a minimax that shares no code with its opponent.
#[path = "../../../../games/classic/tests/common/mod.rs"]
#[allow(dead_code)]
mod classic;

pub use classic::*;
use noughts_board::{Cell, Game, Mark};
use noughts_games::opponent;
use noughts_learn::coach::{Headline, Hint, HintSearch, Review};
use noughts_search::{Progress, Value};

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn hint_in_slices(game: &Game, nodes: u32) -> Hint {
    let mut search = HintSearch::new(game, opponent(game.rules())).unwrap();
    loop {
        if let Progress::Done(hint) = search.step(nodes) {
            return hint;
        }
    }
}

pub fn hint(game: &Game) -> Hint {
    hint_in_slices(game, 5000)
}

pub fn step(review: &mut Review, nodes: u32) -> Progress<()> {
    review.step(&*opponent(review.game().rules()), nodes)
}

/// Until all that is left is to go deeper.
pub fn finish(review: &mut Review) {
    while step(review, 20_000) == Progress::Working && !review.is_settled() {}
}

pub fn judged(game: Game) -> Review {
    let mut review = Review::new(game);
    while step(&mut review, 5000) == Progress::Working && !review.is_judged() {}
    review
}

/// The value and length of a legal move in the shown position.
pub fn found(review: &Review, cell: Cell) -> (Option<Value>, Option<u8>) {
    (
        review.value_of(cell),
        review.line(cell).and_then(|it| it.worth.moves),
    )
}

pub fn values(review: &Review, side: Mark) -> Vec<Value> {
    review.graph(side).flatten().map(|it| it.value).collect()
}

/// The ply that the headline blames, and what it advises instead.
pub fn blame(review: &Review) -> (usize, Hint) {
    let Headline::Blame(slip) = review.headline() else {
        panic!("{:?} in {}", review.headline(), review.game());
    };
    (slip.ply, review.advice(slip.ply).unwrap().0)
}

pub fn reviewed(game: Game) -> Review {
    let mut review = Review::new(game);
    finish(&mut review);
    review
}

/// So many plies of an extended 4x4 game that goes round in a circle.
pub fn circling_game(plies: usize) -> Game {
    let circle = "a1 b1 c1 a2 c2 a3 b3 c3 d4 d1".split(' ').cycle();
    let moves: Vec<&str> = circle.take(plies).collect();
    game(&format!("4x4k4e {}", moves.join(" ")))
}
