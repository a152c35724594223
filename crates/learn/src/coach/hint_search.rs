use std::sync::Arc;

use noughts_board::{Cell, Game};
use noughts_search::{Goal, Inquiry, Level, MoveSearch, Opponent, Player, Progress, Value};

use crate::coach::Hint;

/// The nodes for proving how long a win or the longest defence takes.
const LENGTH_BUDGET: u64 = 200_000;

/// With a fixed seed, asking twice gives the same hint.
const SEED: u64 = 0;

enum Stage {
    Choosing(MoveSearch),
    /// Master has chosen a move that keeps this value.
    Measuring(Box<Inquiry>, Cell, Value),
    Done(Hint),
}

/// The search for a hint: Master's move, then the proof of its reason. Drop it to cancel it.
pub struct HintSearch {
    game: Game,
    stage: Stage,
    opponent: Arc<dyn Opponent>,
    nodes: u64,
}

impl HintSearch {
    /// `None` if the game is over.
    pub fn new(game: &Game, opponent: Arc<dyn Opponent>) -> Option<HintSearch> {
        let master = Player::new(Level::Master, opponent.clone());
        Some(HintSearch {
            stage: Stage::Choosing(MoveSearch::new(game, master, SEED)?),
            opponent,
            game: game.clone(),

            nodes: 0,
        })
    }

    /// Searches about so many nodes. Once done, it keeps giving the same hint.
    pub fn step(&mut self, nodes: u32) -> Progress<Hint> {
        match &mut self.stage {
            Stage::Choosing(search) => {
                let progress = search.step(nodes);
                self.nodes = search.nodes();
                if let Progress::Done(cell) = progress {
                    let value = search.assurance().value;

                    let inquiry = measure(&self.game, cell, value, &*self.opponent);
                    self.stage = Stage::Measuring(Box::new(inquiry), cell, value);
                }
            }
            Stage::Measuring(inquiry, cell, value) => {
                let before = inquiry.nodes();
                let progress = inquiry.step(nodes);
                self.nodes += inquiry.nodes() - before;
                if progress == Progress::Done(()) {
                    let findings = inquiry.findings();
                    let is_longest = |cell: &Cell| findings.lasts_longest(*cell);
                    let longest = findings.best().filter(is_longest);
                    let cell = longest.filter(|_| *value == Value::Loss).unwrap_or(*cell);
                    self.stage = Stage::Done(Hint::explain(&self.game, cell, *value, &findings));
                }
            }
            Stage::Done(_) => {}
        }
        match self.stage {
            Stage::Done(hint) => Progress::Done(hint),
            _ => Progress::Working,
        }
    }

    /// How many nodes have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// An inquiry into the length of a won or lost game; for any other it has nothing to do.
fn measure(game: &Game, cell: Cell, value: Value, opponent: &dyn Opponent) -> Inquiry {
    let mut inquiry = Inquiry::new(game, opponent);
    match value {
        Value::Win => inquiry.pursue(
            Goal::Wins([cell].into_iter().collect(), u8::MAX),
            LENGTH_BUDGET,
        ),
        Value::Loss => {
            for cell in game.legal_moves() {
                inquiry.learn(cell, Value::Loss);
            }
            inquiry.pursue(Goal::LongestDefence, LENGTH_BUDGET);
        }
        Value::Draw | Value::Unknown => inquiry.pursue(Goal::Value, 0),
    }
    inquiry
}
