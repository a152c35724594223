use noughts_board::Cell;
use noughts_search::Value;

/// What a move, or a position, is worth to the side whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    /// `Unknown` for an estimate.
    pub value: Value,
    /// The N of "win in N" or "loss in N", once it is proven exactly.
    pub moves: Option<u8>,
    /// Of the points, in per cent. A proof has 100, 50 or 0, and an estimate 1 to 99.
    pub share: u8,
}

impl Worth {
    pub fn proven(value: Value, moves: Option<u8>) -> Option<Worth> {
        let share = match value {
            Value::Win => 100,
            Value::Draw => 50,
            Value::Loss => 0,
            Value::Unknown => return None,
        };
        Some(Worth {
            value,
            moves,
            share,
        })
    }

    pub fn estimate(share: u8) -> Worth {
        Worth {
            value: Value::Unknown,
            moves: None,
            share: share.clamp(1, 99),
        }
    }

    pub fn is_proven(self) -> bool {
        self.value != Value::Unknown
    }

    /// Whether it is a win or a loss whose length is still to be proven.
    pub fn lacks_length(self) -> bool {
        matches!(self.value, Value::Win | Value::Loss) && self.moves.is_none()
    }

    /// The same for the other side.
    #[must_use]
    pub fn opposite(self) -> Worth {
        Worth {
            value: self.value.opposite(),
            moves: None,
            share: 100 - self.share,
        }
    }
}

/// A move, its worth, and the play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// There is at least one. If the worth is proven, each of them is proven to keep it.
    pub moves: Vec<Cell>,
    pub worth: Worth,
    /// How many plies were searched.
    pub depth: u8,
}

impl Line {
    pub fn cell(&self) -> Cell {
        self.moves[0]
    }
}
