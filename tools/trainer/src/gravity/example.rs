use noughts_gravity::parts::{
    BOOK_PLIES, Board, FEATURES, Solver, each, mirrored, of_cells, situation,
};
use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;

use crate::judge;

/// From the book's end up to this ply, a position takes so long to solve that only a few moves are.
const CHEAP_PLIES: i32 = 15;
const FEW_MOVES: usize = 3;
/// How often a move is not the best of those solved, so that the network meets lopsided games.
const LAPSES: f64 = 0.2;

/// A position, with 1 if its mover wins, 0 for a draw and −1 for a loss.
#[derive(Clone, Copy)]
pub struct Example {
    board: Board,
    value: i32,
}

impl judge::Example for Example {
    const FEATURES: usize = FEATURES;
    const SYMMETRIES: u8 = 2;

    fn points(&self) -> f32 {
        (self.value + 1) as f32 / 2.0
    }

    fn write(&self, symmetry: u8, inputs: &mut [f32]) {
        let board = match symmetry {
            0 => self.board,
            _ => Board::of(mirrored(self.board.own), mirrored(self.board.other)),
        };
        for feature in of_cells(&board).chain([situation(&board)]) {
            inputs[feature] = 1.0;
        }
    }
}

/// Plays one game, and returns the positions that its moves could have led to.
pub fn of_a_game(solver: &mut Solver, random: &mut Pcg32) -> Vec<Example> {
    let (mut board, mut examples) = (Board::default(), Vec::new());
    while board.winning_moves() == 0 && board.safe_moves() != 0 {
        let mut moves: Vec<u64> = each(board.moves()).collect();
        moves.shuffle(random);
        // The safe moves first. Any other is solved at once, and is not played.
        moves.sort_by_key(|played| played & board.safe_moves() == 0);
        if (BOOK_PLIES..CHEAP_PLIES).contains(&board.plies) {
            moves.truncate(FEW_MOVES);
        }
        let solved = |played| {
            let board = board.after(played);
            let value = solver.value(&board);
            Example { board, value }
        };
        let next: Vec<Example> = moves.into_iter().map(solved).collect();
        let best = next.iter().min_by_key(|it| it.value);
        board = (best.filter(|_| !random.random_bool(LAPSES))).map_or(next[0].board, |it| it.board);
        examples.extend(next);
    }
    examples
}
