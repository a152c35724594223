use noughts_network::SCORE_SCALE;
use noughts_search::{Level, Player, Temperature};

/// Master's nodes for a move.
const MASTER_NODES: u64 = 130_000;
/// For so many plies, Master takes any move that is nearly the best.
const OPENING_PLIES: usize = 8;
const OPENING_WHIM: i32 = SCORE_SCALE / 5;

/// How a level chooses.
#[derive(Clone, Copy)]
pub enum Style {
    /// Anywhere close to a mark.
    Random,
    /// It takes a five, and blocks one so often in 100. Otherwise it draws a move by the policy.
    Impulse {
        blocks: u32,
        temperature: Temperature,
    },
    Search(Effort),
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    pub depth: u8,
    /// Each move gets a random bonus below this.
    pub whim: i32,
    /// Whether it keeps its table, and proves a win that it finds.
    pub is_master: bool,
    /// If there is one, the move is drawn by a softmax of the best scores.
    pub temperature: Option<Temperature>,
}

impl Style {
    pub fn of(player: &Player, plies: usize) -> Style {
        let master = Effort {
            nodes: MASTER_NODES.min(player.node_limit()),
            depth: u8::MAX,
            whim: if plies < OPENING_PLIES {
                OPENING_WHIM
            } else {
                0
            },
            is_master: true,
            temperature: None,
        };
        let rung = |depth, whim_tenths| Effort {
            nodes: master.nodes.min(MASTER_NODES / 10),
            depth,
            whim: SCORE_SCALE * whim_tenths / 10,
            is_master: false,
            ..master
        };
        let impulse = |blocks, tenths| Style::Impulse {
            blocks,
            temperature: Temperature::from_tenths(tenths),
        };
        Style::Search(match player.level() {
            Level::Novice => return Style::Random,
            Level::Beginner => return impulse(50, 20),
            Level::Intermediate => return impulse(100, 14),
            Level::Neural => return impulse(100, player.temperature().tenths()),
            Level::Proficient => rung(1, 50),
            Level::Advanced => rung(2, 14),
            Level::Expert => rung(6, 4),
            Level::Creative if player.temperature() != Temperature::ZERO => Effort {
                temperature: Some(player.temperature()),
                ..rung(u8::MAX, 0)
            },
            Level::Master | Level::Smart | Level::Adaptive | Level::Minimax | Level::Creative => {
                master
            }
        })
    }
}
