use noughts_search::{Progress, Prover, Question, UNLIMITED};

use crate::opponent::{
    board::Board,
    score::win_at,
    search::{EXACT, Search},
};

/// Answers an inquiry's questions with an exact search and a null window.
pub struct WinProver {
    search: Search,
    root: Board,
    /// The score that the side to move has to beat, and whether it is the attacker.
    asked: (i32, bool),
}

impl WinProver {
    pub fn new(search: Search, root: Board) -> WinProver {
        WinProver {
            search,
            root,
            asked: (0, true),
        }
    }
}

impl Prover for WinProver {
    fn ask(&mut self, question: Question) {
        let moves = [question.after].into_iter().chain(question.reply);
        let board = moves.fold(self.root, |board, cell| board.after(cell.into()));
        let least_win = match question.within {
            UNLIMITED => 1,
            moves => win_at(board.frame.plies + 2 * moves.min(41) - u8::from(question.attacking)),
        };
        let floor = if question.attacking {
            least_win - 1
        } else {
            -least_win
        };
        self.asked = (floor, question.attacking);
        self.search.start(board, EXACT, floor, floor + 1);
    }

    fn run(&mut self, pause: u64) -> Progress<bool> {
        let (floor, attacking) = self.asked;
        let wins = self
            .search
            .run(pause)
            .map(|score| (score > floor) == attacking);
        wins.map_or(Progress::Working, Progress::Done)
    }

    fn nodes(&self) -> u64 {
        self.search.nodes()
    }
}
