use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use noughts_gravity::{
    FILE,
    parts::{BOOK_PLIES, Board, Book, Solver, Table, each, mirrored},
};
use noughts_search::{BadWeights, Goal, Value};

use super::common::{cells, inquire, moves_worth, read};

/// The unfinished positions of each ply, with one of each pair of mirror images.
fn plies() -> Vec<Vec<Board>> {
    let next = |boards: &Vec<Board>| {
        let mut seen = HashSet::new();
        let moves = |&board: &Board| {
            each(board.moves() & !board.winning_moves()).map(move |it| board.after(it))
        };
        let is_new = |it: &Board| {
            seen.insert((it.own, it.other).min((mirrored(it.own), mirrored(it.other))))
        };
        Some(boards.iter().flat_map(moves).filter(is_new).collect())
    };
    let plies = std::iter::successors(Some(vec![Board::default()]), next);
    plies.take(BOOK_PLIES as usize + 1).collect()
}

#[test]
fn the_book_has_every_position_and_agrees_with_itself_the_solver_and_published_counts() {
    let (book, plies) = (Book::from_safetensors(FILE).unwrap(), plies());
    let value = |board: &Board| book.value(board).unwrap();
    let (last, earlier) = plies.split_last().unwrap();
    for board in earlier.iter().flatten() {
        let worth = |it| match it & board.winning_moves() {
            0 => -value(&board.after(it)),
            _ => 1,
        };
        assert_eq!(Some(value(board)), each(board.moves()).map(worth).max());
    }

    let mut solver = Solver::new(Arc::default(), Table::new(4 << 20));
    for board in last.iter().step_by(4000) {
        assert_eq!(value(board), solver.value(board), "{board:?}");
    }

    // John Tromp's database has the positions of eight plies in which no move is forced.
    let is_free = |it: &&Board| it.moves() & (it.own_threats | it.other_threats) == 0;
    let mut counts = HashMap::new();
    for board in last.iter().filter(is_free) {
        *counts.entry(value(board)).or_default() += 1;
    }
    assert_eq!(
        counts,
        HashMap::from([(1, 44_473), (0, 6_449), (-1, 16_635)])
    );
}

#[test]
fn only_the_middle_column_wins_from_the_start_and_its_neighbours_draw() {
    let inquiry = inquire(&read("").unwrap(), Goal::Values);
    assert_eq!(moves_worth(&inquiry, Value::Win), cells("d6"));
    assert_eq!(moves_worth(&inquiry, Value::Draw), cells("c6 e6"));
}

#[test]
fn other_bytes_are_not_taken_for_the_book() {
    let fault = |bytes| noughts_gravity::opponent(bytes).err();
    assert_eq!(
        fault(&FILE[..FILE.len() - 1]),
        Some(BadWeights::NotSafetensors)
    );
    let other = include_bytes!("../../ultimate/assets/ultimate.safetensors");
    assert_eq!(fault(other), Some(BadWeights::Tensor("book")));
}
