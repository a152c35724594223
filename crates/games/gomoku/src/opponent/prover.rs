//! The proof search, as an inquiry asks it.

use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game};
use noughts_search::{Hunt, Memory, Progress, Prover, Question, Sliced, UNLIMITED};

use super::{
    Engine,
    board::Board,
    pace::{Pace, Paced},
    points::{cell, point},
    proof::Proof,
};

pub fn hunt(engine: &Arc<Engine>, game: &Game) -> Hunt {
    let pace = Pace::new(u64::MAX);
    let board = Board::new(engine, game);
    Box::new(Paced::new(pace.clone(), async move {
        // Its table is made at the first step, which many inquiries never take.
        let mut proof = Proof::new(board, pace);
        let moves = proof.settle(true, UNLIMITED).await.ok()??;
        Some((cell(proof.winning_move())?, moves - 1))
    }))
}

pub struct WinProver {
    root: Board,
    blocks: CellSet,
    /// Holds the proof search, with its table, between questions.
    idle: Memory,
    asked: Option<Paced<bool>>,
    /// The nodes of the questions before this one.
    spent: u64,
}

impl WinProver {
    pub fn new(engine: &Arc<Engine>, game: &Game) -> WinProver {
        WinProver {
            root: Board::new(engine, game),
            blocks: game.position().threats().cells,
            idle: Memory::default(),
            asked: None,
            spent: 0,
        }
    }
}

/// Gives the search back when its question is dropped, answered or not.
struct Loan(Option<Proof>, Memory);

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(proof) = self.0.take() {
            self.1.keep(proof);
        }
    }
}

impl Prover for WinProver {
    fn ask(&mut self, question: Question) {
        (self.spent, self.asked) = (self.nodes(), None);
        let pace = Pace::new(u64::MAX);
        let mut proof =
            (self.idle.take()).unwrap_or_else(|| Proof::new(self.root.clone(), pace.clone()));
        proof.board.undo_to(self.root.height());
        (proof.pace, proof.board.nodes) = (pace.clone(), 0);
        let moves = [question.after].into_iter().chain(question.reply);
        moves.for_each(|it| proof.board.play(point(it)));
        let mut loan = Loan(Some(proof), self.idle.clone());
        self.asked = Some(Paced::new(pace, async move {
            let Loan(Some(proof), _) = &mut loan else {
                return false;
            };
            let wins = proof.settle(question.attacking, question.within).await;
            matches!(wins, Ok(Some(_)))
        }));
    }

    fn run(&mut self, pause: u64) -> Progress<bool> {
        let nodes = pause.saturating_sub(self.nodes()).min(u32::MAX.into());
        (self.asked.as_mut()).map_or(Progress::Working, |it| it.step(nodes as u32))
    }

    fn nodes(&self) -> u64 {
        self.spent + self.asked.as_ref().map_or(0, Sliced::nodes)
    }

    fn promise(&self, cell: Cell) -> u32 {
        let promise = self.root.engine.policy.promise(&self.root, point(cell));
        promise.cast_unsigned() ^ 1 << 31
    }

    fn blocks(&self) -> CellSet {
        self.blocks
    }
}
