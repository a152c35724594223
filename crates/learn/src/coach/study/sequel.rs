//! Plays a proven move out, by proving each move that follows it.

use noughts_board::{Cell, Game};
use noughts_search::{Findings, Goal, Inquiry, Opponent, Progress, Value};

use super::Worth;

/// The plies of a draw, or of a win whose length is not known.
const OPEN_ENDED: usize = 12;
/// With no length to keep to, a shorter win or a longer defence gets one in so many of the nodes.
const IN_PASSING: u64 = 16;

/// A proven move, and as much of the best play after it as has been proven.
#[derive(Clone)]
pub struct Sequel {
    pub moves: Vec<Cell>,
    pub worth: Worth,
    /// The greatest effort at which its next move was not found.
    pub effort: u32,
}

impl Sequel {
    pub fn new(cell: Cell, worth: Worth) -> Sequel {
        Sequel {
            moves: vec![cell],
            worth,
            effort: 0,
        }
    }

    /// How many plies are still to be found.
    pub fn plies_left(&self) -> usize {
        let is_win = usize::from(self.worth.value == Value::Win);
        let plies = self
            .worth
            .moves
            .map(|moves| 2 * usize::from(moves) - is_win);
        plies.unwrap_or(OPEN_ENDED).saturating_sub(self.moves.len())
    }

    /// For the side that moves next.
    fn value(&self) -> Value {
        match self.moves.len() % 2 {
            0 => self.worth.value,
            _ => self.worth.value.opposite(),
        }
    }

    /// The next move, if the findings have one that keeps both the value and its length.
    fn next_move(&self, findings: &Findings) -> Option<Cell> {
        let (best, is_free) = (findings.best()?, self.worth.moves.is_none());
        let moves_left = (self.plies_left() / 2) as u8;
        match self.value() {
            Value::Win if is_free => (findings.value() == Value::Win).then_some(best),
            Value::Win => findings.wins_within(best, moves_left).then_some(best),
            Value::Loss if is_free => findings.by_merit().first().map(|it| it.cell),
            Value::Loss => {
                let lasts = findings.lasts_longest(best)
                    || findings.survives(best, moves_left.saturating_sub(1));
                lasts.then_some(best)
            }
            Value::Draw | Value::Unknown => findings.is_safe(best).then_some(best),
        }
    }
}

/// The search for a sequel's next move.
pub struct SequelSearch {
    pub sequel: Sequel,
    inquiry: Inquiry,
    /// The nodes for any win at all, should the soonest not be found.
    spare: u64,
}

impl SequelSearch {
    /// `game` stands at the end of the sequel.
    pub fn new(sequel: Sequel, game: &Game, opponent: &dyn Opponent, budget: u64) -> SequelSearch {
        let mut inquiry = Inquiry::new(game, opponent);
        let first = if sequel.worth.lacks_length() {
            budget / IN_PASSING
        } else {
            budget
        };
        let goal = match sequel.value() {
            Value::Win => Goal::SoonestWin,
            Value::Loss => {
                game.legal_moves()
                    .iter()
                    .for_each(|cell| inquiry.learn(cell, Value::Loss));
                Goal::LongestDefence
            }
            Value::Draw | Value::Unknown => Goal::Safety,
        };
        inquiry.pursue(goal, first);
        let spare = if goal == Goal::SoonestWin { budget } else { 0 };
        SequelSearch {
            sequel,
            inquiry,
            spare,
        }
    }

    /// It ends with the move, unless that could not be proven.
    pub fn step(&mut self, nodes: u32) -> Progress<Option<Cell>> {
        if self.inquiry.step(nodes) == Progress::Working {
            return Progress::Working;
        }
        let next = self.sequel.next_move(&self.inquiry.findings());
        if next.is_some() || self.spare == 0 {
            return Progress::Done(next);
        }
        self.inquiry
            .pursue(Goal::Value, std::mem::take(&mut self.spare));
        Progress::Working
    }

    pub fn nodes(&self) -> u64 {
        self.inquiry.nodes()
    }
}
