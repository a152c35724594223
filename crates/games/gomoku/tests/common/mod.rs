use std::sync::{Arc, LazyLock};

use noughts_board::{Cell, Game, Mark};
use noughts_gomoku::{Gomoku, RULES, WEIGHTS};
use noughts_search::{Level, MoveSearch, Opponent, Player};

pub static OPPONENT: LazyLock<Arc<dyn Opponent>> =
    LazyLock::new(|| noughts_gomoku::opponent(WEIGHTS).unwrap());

pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// With few enough nodes for a quick test.
pub fn choose(game: &Game, level: Level, seed: u64) -> Option<Cell> {
    let player = Player::new(level, OPPONENT.clone()).with_node_limit(Player::FEWEST_NODES);
    MoveSearch::new(game, player, seed).map(MoveSearch::finish)
}

pub fn openings() -> impl Iterator<Item = Game> {
    let lines = include_str!("../data/openings.txt").lines();
    lines.map(|line| Game::read(line, &[&Gomoku]).unwrap())
}

/// Every unfinished position of so many games between weak players, which are full of threats.
pub fn scrappy_positions(games: u64) -> impl Iterator<Item = Game> {
    (0..games).flat_map(|seed| {
        let level = [Level::Novice, Level::Beginner, Level::Intermediate][seed as usize % 3];
        let next = move |game: &Game| Some(after(game, choose(game, level, seed)?));
        let history = std::iter::successors(Some(Game::new(RULES, Mark::X)), next);
        history.filter(|game| game.outcome().is_none())
    })
}
