use noughts_board::Cell;
use noughts_search::{Memory, Progress, Prover, Question};

use super::{
    Engine,
    bits::bit,
    board::Board,
    features::{SURE, opinion},
    score::win_at,
    solver::Solver,
    table::Table,
};

pub const TABLE_BYTES: usize = 4 << 20;

/// Puts questions about one position's moves to the solver.
pub struct WinProver {
    engine: Engine,
    solver: Solver,
    root: Board,
    attacking: bool,
    /// Where the table came from, and goes back to.
    memory: Option<Memory>,
}

impl WinProver {
    pub fn new(engine: &Engine, root: Board, table_bytes: usize, memory: Option<Memory>) -> Self {
        let kept = memory.as_ref().and_then(Memory::take);
        let table = kept.unwrap_or_else(|| Table::new(table_bytes));
        WinProver {
            solver: Solver::new(engine.book.clone(), table),
            engine: engine.clone(),
            root,
            attacking: true,
            memory,
        }
    }
}

impl Prover for WinProver {
    fn ask(&mut self, question: Question) {
        let moves = [question.after].into_iter().chain(question.reply);
        let board = moves.fold(self.root, |board, cell| board.after(bit(cell)));
        let plies = 2 * i32::from(question.within) - i32::from(question.attacking);
        let least_win = win_at(board.plies + plies).max(1);
        self.attacking = question.attacking;
        match question.attacking {
            true => self.solver.ask(&board, least_win),
            false => self.solver.ask(&board, 1 - least_win),
        }
    }

    fn run(&mut self, pause: u64) -> Progress<bool> {
        let answer = self.solver.run(pause);
        answer.map_or(Progress::Working, |it| Progress::Done(it == self.attacking))
    }

    fn nodes(&self) -> u64 {
        self.solver.nodes()
    }

    fn promise(&self, cell: Cell) -> u32 {
        (100.0 * (SURE + opinion(&self.engine.network, &self.root, bit(cell)))) as u32
    }
}

/// A search that is cancelled has learnt as much as one that ends.
impl Drop for WinProver {
    fn drop(&mut self) {
        if let Some(memory) = &self.memory {
            memory.keep(self.solver.take_table());
        }
    }
}
