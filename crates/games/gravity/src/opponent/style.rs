use noughts_search::{Level, Player, Temperature};

/// How a level chooses.
#[derive(Clone, Copy)]
pub struct Style {
    /// It sees the wins that take so many more moves of its own, if it sees any.
    pub wins: Option<u8>,
    /// It sees the losses that take the other side so many moves.
    pub losses: u8,
    /// Of the rest it takes the network's favourite, after a random bonus of up to so much
    /// in log-odds. Without a whim it takes any.
    pub whim: Option<f32>,
    pub care: Care,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    Glance,
    /// It draws a move by a softmax of the scores.
    Sample(Temperature),
    /// It keeps the game's value.
    Prove,
    /// It also looks for a shorter win, or else for the likeliest mistake by the other side.
    Press,
}

impl Style {
    pub fn of(player: &Player) -> Style {
        let rung = |wins, losses, whim| Style {
            wins: Some(wins),
            losses,
            whim,
            care: Care::Glance,
        };
        let caring = |care, style| Style { care, ..style };
        let sample = Care::Sample(player.temperature());
        match player.level() {
            // Novice needs no search, and never gets here.
            Level::Novice | Level::Beginner => rung(0, 0, None),
            Level::Intermediate => rung(0, 1, None),
            Level::Proficient => rung(1, 2, Some(12.0)),
            Level::Advanced => rung(2, 2, Some(4.0)),
            Level::Expert => rung(3, 4, Some(0.6)),
            Level::Neural => Style {
                wins: None,
                ..caring(sample, rung(0, 0, Some(0.0)))
            },
            Level::Creative if player.temperature() != Temperature::ZERO => {
                caring(sample, rung(3, 4, Some(0.0)))
            }
            Level::Minimax => caring(Care::Prove, rung(0, 0, None)),
            Level::Master | Level::Smart | Level::Adaptive | Level::Creative => {
                caring(Care::Press, rung(4, 4, Some(0.3)))
            }
        }
    }
}
