use noughts_games::Variant;
use noughts_learn::puzzles::{DailyStreak, Date, Pace};

use crate::{PuzzleId, PuzzleRecord};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleStatistics {
    /// The dates whose puzzles are solved, each once.
    pub solved: Vec<Date>,
    pub streak: DailyStreak,
    /// For each game and pace.
    best: [[Option<u32>; 2]; Variant::ALL.len()],
}

impl PuzzleStatistics {
    pub fn of(records: &[PuzzleRecord], today: Date) -> PuzzleStatistics {
        let mut all = PuzzleStatistics::default();
        for record in records {
            match record.id {
                PuzzleId::Daily(date) if all.solved.contains(&date) => {}
                PuzzleId::Daily(date) => all.solved.push(date),
                PuzzleId::Rush(game, pace) => {
                    let best = &mut all.best[game as usize][pace as usize];
                    *best = Some(record.score).max(*best);
                }
            }
        }
        all.streak = DailyStreak::of(&all.solved, today);
        all
    }

    pub fn best_rush(&self, game: Variant, pace: Pace) -> Option<u32> {
        self.best[game as usize][pace as usize]
    }
}
