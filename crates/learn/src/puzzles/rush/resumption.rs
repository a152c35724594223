use noughts_search::{Opponent, Progress};

use super::{Pace, Rush, RushLog};
use crate::puzzles::{Attempt, PuzzleFile};

/// Takes a run up again from its log. That needs a search, as its wrong moves are judged again.
pub struct Resumption {
    /// `None` if the log does not fit the file.
    rush: Option<Rush>,
    log: RushLog,
    /// How many of the log's puzzles have been put on the board.
    taken: usize,
}

impl Resumption {
    pub fn new(file: &PuzzleFile, log: RushLog) -> Resumption {
        let rush = Rush::new(file, Pace::Untimed, log.seed, 0).ok();
        Resumption {
            rush,
            log,
            taken: 0,
        }
    }

    /// Searches about so many nodes, or replays one puzzle.
    pub fn step(&mut self, nodes: u32, opponent: &dyn Opponent) -> Progress<()> {
        let Some(rush) = &mut self.rush else {
            return Progress::Done(());
        };
        if rush.step(nodes, opponent) == Progress::Working {
            return Progress::Working;
        }
        let Some(moves) = self.log.moves.get(self.taken) else {
            return Progress::Done(());
        };
        rush.advance();
        let attempt = Attempt::resume(rush.attempt.puzzle().clone(), 0, moves);
        match attempt.filter(|_| rush.earlier.len() == self.taken) {
            Some(attempt) => {
                rush.attempt = attempt;
                rush.count();
            }
            None => self.rush = None,
        }
        self.taken += 1;
        Progress::Working
    }

    /// The run, once `step` is done. Its clock has run meanwhile. `None` if the log does not
    /// fit the file.
    pub fn finish(self, now: u64) -> Option<Rush> {
        let (mut rush, log) = (self.rush?, self.log);
        let start = log.ending.map_or(now, |_| 0);
        let left = |clock: u64| clock.saturating_sub(start).min(Rush::MILLISECONDS);
        (rush.time_left, rush.last_tick) = (log.clock.map(left), now);
        rush.ending = log.ending.or(rush.ending);
        rush.tick(now);
        Some(rush)
    }
}
