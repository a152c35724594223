use std::sync::Arc;

use noughts_gravity::parts::{BOOK_PLIES, Board, Book, Solver, Table, each};

/// Neighbouring positions share much of their proofs.
const TABLE_BYTES: usize = 256 << 20;

/// Every value is exact, so the same book comes out on any machine.
pub fn make() -> Book {
    let mut maker = Maker {
        book: Book::default(),
        solver: Solver::new(Arc::default(), Table::new(TABLE_BYTES)),
        solved: 0,
    };
    maker.value(&Board::default());
    maker.book
}

struct Maker {
    book: Book,
    solver: Solver,
    solved: u32,
}

impl Maker {
    /// Fills in a position and all that can follow it. Only those of the last ply are searched.
    fn value(&mut self, board: &Board) -> i32 {
        if let Some(value) = self.book.value(board) {
            return value;
        }
        let value = if board.plies == BOOK_PLIES {
            self.solved += 1;
            if self.solved.is_multiple_of(5000) {
                println!("{} positions solved", self.solved);
            }
            self.solver.value(board)
        } else {
            let quiet = each(board.moves() & !board.winning_moves());
            let best = quiet.map(|played| -self.value(&board.after(played))).max();
            best.filter(|_| board.winning_moves() == 0).unwrap_or(1)
        };
        self.book.set(board, value);
        value
    }
}
