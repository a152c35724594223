use std::sync::{Arc, LazyLock};

use noughts_board::{Cell, CellSet, Game, NotationError};
use noughts_gravity::{FILE, Gravity};
use noughts_search::{Goal, Inquiry, Level, MoveSearch, Opponent, Player, Progress, Value};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

pub static OPPONENT: LazyLock<Arc<dyn Opponent>> =
    LazyLock::new(|| noughts_gravity::opponent(FILE).unwrap());

pub fn read(moves: &str) -> Result<Game, NotationError> {
    Game::read(&format!("gravity {moves}"), &[&Gravity])
}

pub fn cells(names: &str) -> CellSet {
    names
        .split_whitespace()
        .map(|it| it.parse::<Cell>().unwrap())
        .collect()
}

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

pub fn choose(game: &Game, level: Level, seed: u64) -> Cell {
    let player = Player::new(level, OPPONENT.clone());
    MoveSearch::new(game, player, seed).unwrap().finish()
}

pub fn inquire(game: &Game, goal: Goal) -> Inquiry {
    let mut inquiry = Inquiry::new(game, &**OPPONENT);
    inquiry.pursue(goal, u64::MAX);
    while inquiry.step(u32::MAX) == Progress::Working {}
    inquiry
}

pub fn moves_worth(inquiry: &Inquiry, value: Value) -> CellSet {
    let moves = inquiry.moves().filter(|it| it.value == value);
    moves.map(|it| it.cell).collect()
}

/// Games of so many random plies, in which nobody has had a win at once.
pub fn quiet_games(plies: usize) -> impl Iterator<Item = Game> {
    let mut random = Pcg32::seed_from_u64(plies as u64);
    let attempt = move || {
        (0..plies).try_fold(read("").unwrap(), |game, _| {
            let next = game.legal_moves().iter().map(|it| after(&game, it));
            (next.filter(|it| it.position().winning_moves().is_empty())).choose(&mut random)
        })
    };
    std::iter::repeat_with(attempt).flatten()
}
