use noughts_board::{Cell, CellSet, Position};
use noughts_search::{Findings, Goal, Inquiry, Opponent, Progress, Value};

use crate::puzzles::{Attempt, Puzzle, State, rounds::Rounds};

const FIRST_ROUND: u64 = 2000;

/// A puzzle that solves itself, against the longest defence.
pub struct Answer {
    attempt: Attempt,
    /// For X's next move, and whether it has gone on from the likeliest moves to all.
    search: Option<(Box<Rounds>, bool)>,
}

impl Answer {
    pub fn new(puzzle: Puzzle) -> Answer {
        let attempt = Attempt::new(puzzle);
        Answer {
            attempt,
            search: None,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Searches about so many nodes. Once done, one more move is on the board, unless it was over.
    pub fn step(&mut self, nodes: u32, opponent: &dyn Opponent) -> Progress<State> {
        if self.attempt.state() != State::ToPlay {
            return self.attempt.step(nodes, opponent);
        }
        let (game, left) = (self.attempt.game(), self.attempt.moves_left());
        let goal = |cells| Goal::Wins(cells, left - 1);
        let (search, tries_all) = self.search.get_or_insert_with(|| {
            let (inquiry, likeliest) = (Inquiry::new(game, opponent), shape_moves(game.position()));
            (
                Box::new(Rounds::new(inquiry, goal(likeliest), FIRST_ROUND)),
                false,
            )
        });
        let has_won = |findings: &Findings| findings.value() == Value::Win;
        match search.step(nodes, has_won) {
            Progress::Working => {}
            Progress::Done(findings) if has_won(&findings) || *tries_all => {
                self.search = None;
                findings.best().map(|cell| self.attempt.play(cell));
                return Progress::Done(self.attempt.state());
            }
            Progress::Done(_) => {
                search.pursue(goal(game.legal_moves()), FIRST_ROUND);
                *tries_all = true;
            }
        }
        Progress::Working
    }
}

/// The moves that leave their maker a four or an open three, in a game that has those.
pub fn shape_moves(position: &Position) -> CellSet {
    let has_shape = |next: Position| next.shapes().iter().any(|it| it.side == position.turn());
    let makes_shape = |&cell: &Cell| position.after(cell).is_ok_and(has_shape);
    position.legal_moves().iter().filter(makes_shape).collect()
}
