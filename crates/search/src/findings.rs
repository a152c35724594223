use noughts_board::{Cell, CellSet, Outcome};

use crate::{
    MoveValue, UNLIMITED, Value,
    root_search::{Candidate, value_of},
};

/// What an [`Inquiry`](crate::Inquiry) has proven about a position's moves. It
/// takes a few kilobytes at most, and another inquiry can carry on from it.
#[derive(Clone)]
pub struct Findings {
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) outcome: Option<Outcome>,
    /// As [`Prover::blocks`](crate::Prover::blocks).
    pub(crate) blocks: CellSet,
}

impl Findings {
    /// The position's value for the side to move.
    pub fn value(&self) -> Value {
        match self.outcome {
            None => value_of(&self.candidates),
            Some(Outcome::Draw) => Value::Draw,
            Some(Outcome::Win(_)) => Value::Loss,
        }
    }

    /// The legal moves.
    pub fn moves(&self) -> CellSet {
        self.candidates
            .iter()
            .fold(CellSet::EMPTY, |all, it| all | it.twins)
    }

    /// The value is `Unknown` if the move is not legal.
    pub fn of(&self, cell: Cell) -> MoveValue {
        let candidate = self.candidate(cell);
        MoveValue {
            cell,
            value: candidate.map_or(Value::Unknown, Candidate::value),
            distance: candidate.and_then(Candidate::distance),
        }
    }

    /// Whether the opponent is proven unable to win after this move.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.candidate(cell).is_some_and(|c| c.them.never_wins())
    }

    /// Whether the opponent is proven to need more than so many moves after this one.
    pub fn survives(&self, cell: Cell, moves: u8) -> bool {
        self.candidate(cell)
            .is_some_and(|c| c.them.bounds.too_few >= moves)
    }

    /// Whether every other move is proven to lose at least as soon as this one.
    pub fn lasts_longest(&self, cell: Cell) -> bool {
        self.candidate(cell).is_some_and(|own| {
            others_lose_within(own.them.bounds.too_few + 1, own, &self.candidates)
        })
    }

    /// Whether another move is proven to win sooner than this one can.
    pub fn is_slower(&self, cell: Cell) -> bool {
        self.candidate(cell).is_some_and(|own| {
            let is_sooner = |other: &Candidate| other.us.bounds.enough <= own.us.bounds.too_few;
            own.us.bounds.enough > 0 && self.candidates.iter().any(is_sooner)
        })
    }

    /// Whether this move is proven to win within so many more.
    pub fn wins_within(&self, cell: Cell, moves: u8) -> bool {
        self.candidate(cell)
            .is_some_and(|c| c.us.bounds.enough <= moves)
    }

    /// The move with the best proven result. Among equals it takes a block,
    /// then the cell on the fullest lines, as a person would.
    pub fn best(&self) -> Option<Cell> {
        let best = self.candidates.iter().max_by_key(|&c| self.merit(c))?;
        Some(best.cell)
    }

    /// Every legal move, in the order in which [`best`](Findings::best) prefers them. But losses
    /// that have no known end come before other losses, and go by their looks alone: how far each
    /// has been searched is mere chance.
    pub fn by_merit(&self) -> Vec<MoveValue> {
        let merit = |candidate: &Candidate| {
            let mut candidate = *candidate;
            if candidate.them.bounds.enough == UNLIMITED {
                candidate.them.bounds.too_few = UNLIMITED;
            }
            self.merit(&candidate)
        };
        // A general sort would add kilobytes to a page.
        let mut order: Vec<&Candidate> = Vec::new();
        for candidate in &self.candidates {
            let place = order.partition_point(|it| merit(it) > merit(candidate));
            order.insert(place, candidate);
        }
        let mut moves = Vec::new();
        for candidate in order {
            let (value, distance) = (candidate.value(), candidate.distance());
            moves.extend(candidate.twins.iter().map(|cell| MoveValue {
                cell,
                value,
                distance,
            }));
        }
        moves
    }

    fn merit(&self, candidate: &Candidate) -> (u32, bool, u32) {
        let Candidate { us, them, .. } = candidate;
        let (soonest, stands) = (u8::MAX - us.bounds.enough, u8::from(!them.wins()));
        let result = u32::from_be_bytes([0, soonest, stands, them.bounds.too_few]);
        (
            result,
            self.blocks.contains(candidate.cell),
            candidate.promise,
        )
    }

    fn candidate(&self, cell: Cell) -> Option<&Candidate> {
        self.candidates.iter().find(|c| c.twins.contains(cell))
    }
}

pub(crate) fn others_lose_within(moves: u8, own: &Candidate, all: &[Candidate]) -> bool {
    all.iter()
        .all(|other| other.cell == own.cell || other.them.bounds.enough <= moves)
}
