use noughts_network::SCORE_SCALE;
use noughts_search::{Level, Player, Temperature};

use crate::opponent::{board::Board, score::INFINITE};

/// Master's nodes for a move.
const MASTER_NODES: u64 = 350_000;
/// The most that any other level gets.
const RUNG_NODES: u64 = 37_500;
/// For so many plies, Master takes any move that is nearly the best.
const OPENING_PLIES: u8 = 6;
const OPENING_WHIM: i32 = SCORE_SCALE / 5;

/// With more open cells than this, a proof seldom fits in a move's nodes.
const SOLVABLE: u32 = 30;

/// How a level searches.
#[derive(Clone, Copy)]
pub struct Style {
    pub nodes: u64,
    pub depth: u8,
    /// Each move gets a random bonus below this.
    pub whim: i32,
    /// Moves that are more than this behind the best get no score of their own.
    pub margin: i32,
    /// A rung that remembered Master's searches would see further than it should.
    pub remembers: bool,
    /// Whether it tries for a proof, which the ranking only puts the moves in order for.
    pub solves: bool,
    /// If there is one, the move is drawn by a softmax of the scores.
    pub temperature: Option<Temperature>,
}

impl Style {
    pub fn of(player: &Player, board: &Board) -> Style {
        let solves = board.open_cells() <= SOLVABLE;
        let master = Style {
            nodes: MASTER_NODES.min(player.node_limit()),
            depth: if solves {
                board.open_cells() as u8
            } else {
                u8::MAX
            },
            whim: if board.frame.plies < OPENING_PLIES {
                OPENING_WHIM
            } else {
                0
            },
            margin: 0,
            remembers: true,
            solves,
            temperature: None,
        };
        let rung = |depth, whim_tenths| Style {
            depth,
            whim: SCORE_SCALE * whim_tenths / 10,
            remembers: false,
            solves: false,
            nodes: master.nodes.min(RUNG_NODES),
            ..master
        };
        let sampling = |style: Style| Style {
            margin: 2 * INFINITE,
            temperature: Some(player.temperature()),
            ..style
        };
        match player.level() {
            // Novice needs no search, and never gets here.
            Level::Novice | Level::Beginner => rung(1, 120),
            Level::Intermediate => rung(1, 24),
            Level::Proficient => rung(2, 20),
            Level::Advanced => rung(3, 8),
            Level::Expert => rung(5, 4),
            Level::Creative if player.temperature() != Temperature::ZERO => {
                sampling(rung(u8::MAX, 0))
            }
            Level::Neural => sampling(rung(1, 0)),
            Level::Master | Level::Smart | Level::Adaptive | Level::Minimax | Level::Creative => {
                master
            }
        }
    }
}
