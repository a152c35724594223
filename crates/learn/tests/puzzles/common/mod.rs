// Each test file uses its own share of these.
#![allow(dead_code)]

pub mod by_rules;
pub mod prover;

use noughts_board::{Cell, Mark, Position};
use noughts_learn::puzzles::{Attempt, Date, Puzzle, PuzzleFile, State};
use noughts_search::Progress;

pub const TEXT: &str = include_str!("../../../../games/classic/assets/classic-puzzles.txt");

pub fn file() -> PuzzleFile {
    TEXT.parse().unwrap()
}

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// In order of date.
pub fn dailies() -> Vec<Puzzle> {
    let file = file();
    let dates = (0..PuzzleFile::DAILIES as i32).map(|day| Date::FIRST_DAILY.add_days(day));
    dates.map(|date| file.daily(date).unwrap()).collect()
}

pub fn rush_puzzles() -> Vec<Puzzle> {
    file().rush_pool().unwrap().concat()
}

/// Plays a move, and waits for the ruling.
pub fn play(attempt: &mut Attempt, cell: Cell) -> State {
    attempt.play(cell).unwrap();
    let opponent = noughts_games::opponent(attempt.game().rules());
    loop {
        if let Progress::Done(state) = attempt.step(500, &*opponent) {
            return state;
        }
    }
}

/// The same for all positions that look alike when turned or mirrored.
pub type Picture = ([u8; 3], [[u16; 15]; 2]);

pub fn picture(position: &Position) -> Picture {
    let rules = position.rules();
    let (columns, rows) = (rules.columns(), rules.rows());
    assert!(columns >= rows, "only square boards are transposed below");
    let view = |way: u8| {
        let image = |cell: Cell| {
            let x = [cell.column(), columns - 1 - cell.column()][usize::from(way & 1)];
            let y = [cell.row(), rows - 1 - cell.row()][usize::from(way >> 1 & 1)];
            if way < 4 { (x, y) } else { (y, x) }
        };
        Mark::BOTH.map(|side| {
            let mut lines = [0; 15];
            position
                .marks(side)
                .iter()
                .map(image)
                .for_each(|(x, y)| lines[usize::from(y)] |= 1 << x);
            lines
        })
    };
    let least = (0..if columns == rows { 8 } else { 4 }).map(view).min();
    ([columns, rows, rules.k()], least.unwrap())
}
