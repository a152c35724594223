use std::sync::Arc;

use noughts_board::{Cell, Game, Mark};
use noughts_gomoku::{
    RULES,
    parts::{Board, Engine, Glance, Pace, Ranking, Search, Table, WINNING, cell, finish},
};
use noughts_network::SCORE_SCALE;
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A game opens with so many random marks, within so many cells of a random middle.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 2..=7;
const SPREAD: i8 = 3;
/// An opening is thrown away if it scores further from even than this.
const MOST_LOPSIDED: i32 = 3 * SCORE_SCALE / 2;
/// How often a later move is one of the next best, so that the network meets what a search does.
const LAPSES: f64 = 0.06;
const LONGEST: usize = 110;

/// One game. A turn is `None` in the opening.
#[derive(Serialize, Deserialize)]
pub struct Record(pub Vec<(String, Option<Turn>)>);

/// What the search made of a position.
#[derive(Clone, Serialize, Deserialize)]
pub struct Turn {
    pub best: usize,
    pub score: i32,
}

pub fn play(engine: &Arc<Engine>, nodes: u64, random: &mut Pcg32) -> Record {
    loop {
        let (game, mut random) = (opening(random), Pcg32::new(random.random(), 0));
        let mut search = Search::new(
            Board::new(engine, &game),
            Table::new(4 * nodes),
            Pace::new(0),
        );
        let played = async move {
            let mut turns = Vec::from_iter(game.moves().iter().map(|it| (it.to_string(), None)));
            while turns.len() < LONGEST
                && !matches!(search.board.glance(), Glance::Wins(_) | Glance::Loses)
            {
                let mut ranking = Ranking::new(&mut search, 1, || 0);
                let is_forced = ranking.moves.len() == 1;
                search.pace =
                    Pace::new(search.board.nodes + if is_forced { nodes / 4 } else { nodes });
                while !ranking.is_over() && ranking.deepen(&mut search).await.is_ok() {}
                let best = ranking.moves[0];
                if turns.len() == game.moves().len() && best.score.abs() > MOST_LOPSIDED {
                    return None;
                }
                let lapses = best.score.abs() < WINNING && random.random_bool(LAPSES);
                let likely = &ranking.moves[..ranking.moves.len().min(8)];
                let played = likely
                    .choose(&mut random)
                    .filter(|_| lapses)
                    .unwrap_or(&best)
                    .point;
                let turn = Turn {
                    best: best.point,
                    score: best.score,
                };
                turns.push((cell(played)?.to_string(), Some(turn)));
                search.board.play(played);
            }
            Some(Record(turns))
        };
        if let Some(record) = finish(played) {
            return record;
        }
    }
}

fn opening(random: &mut Pcg32) -> Game {
    let mut game = Game::new(RULES, Mark::X);
    // The sum of two throws favours the middle of the board.
    let mut throw = || random.random_range(0..=7) + random.random_range(0..=7);
    let middle = Cell::new(throw(), throw()).expect("it is on the board");
    let plies = random.random_range(RANDOM_PLIES);
    while game.moves().len() < plies {
        let mut throw = || random.random_range(-SPREAD..=SPREAD);
        middle.offset(throw(), throw()).map(|cell| game.play(cell));
    }
    game
}
