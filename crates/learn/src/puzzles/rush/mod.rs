mod deck;
mod resumption;

use deck::Deck;
use noughts_board::{Cell, Game};
use noughts_games::Variant;
use noughts_search::{Opponent, Progress};
pub use resumption::Resumption;

use crate::puzzles::{Attempt, FileError, MoveError, Puzzle, PuzzleFile, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Timed,
    Untimed,
}

impl Pace {
    pub const BOTH: [Pace; 2] = [Pace::Timed, Pace::Untimed];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    TimeUp,
    ThreeMistakes,
    /// No puzzle is left.
    Cleared,
    Stopped,
}

/// A puzzle that was got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missed {
    /// It ends with the wrong move and its refutation.
    pub game: Game,
    /// What was left to solve when that move was made.
    pub puzzle: Puzzle,
}

/// All that is needed to take a run up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RushLog {
    pub seed: u64,
    /// While a timed run goes on, the moment at which it ends. Afterwards, the time that was left.
    pub clock: Option<u64>,
    /// The [`Attempt::moves`] at each puzzle so far.
    pub moves: Vec<Vec<Cell>>,
    pub ending: Option<Ending>,
}

/// A run of puzzles that get harder, with one try at each.
///
/// Times are milliseconds from any fixed moment, on a clock that runs while the
/// page is hidden. After `play`, `step` until done; if the attempt is then solved
/// or wrong, show that for a moment and `advance`.
pub struct Rush {
    seed: u64,
    /// The moves at each puzzle before this one.
    earlier: Vec<Vec<Cell>>,
    attempt: Attempt,
    coming: Deck,
    /// `None` if untimed.
    time_left: Option<u64>,
    last_tick: u64,
    score: u32,
    missed: Vec<Missed>,
    ending: Option<Ending>,
}

impl Rush {
    pub const MILLISECONDS: u64 = 180_000;
    pub const MISTAKES: usize = 3;

    /// The clock starts at `now`. The same file and seed give the same puzzles.
    pub fn new(file: &PuzzleFile, pace: Pace, seed: u64, now: u64) -> Result<Rush, FileError> {
        let mut coming = Deck::new(file, seed);
        Ok(Rush {
            seed,
            earlier: Vec::new(),
            attempt: Attempt::new(coming.draw().ok_or(FileError::Incomplete)?),
            coming,
            time_left: (pace == Pace::Timed).then_some(Self::MILLISECONDS),
            last_tick: now,
            score: 0,
            missed: Vec::new(),
            ending: None,
        })
    }

    pub fn log(&self) -> RushLog {
        let start = self.ending.map_or(self.last_tick, |_| 0);
        RushLog {
            seed: self.seed,
            clock: self.time_left.map(|left| start.saturating_add(left)),
            moves: [&self.earlier[..], &[self.attempt.moves().to_vec()]].concat(),
            ending: self.ending,
        }
    }

    /// The game whose file it was dealt from.
    pub fn game(&self) -> Variant {
        Variant::of(self.attempt.game().rules()).ladder()
    }

    /// The puzzle on the board.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn pace(&self) -> Pace {
        self.time_left.map_or(Pace::Untimed, |_| Pace::Timed)
    }

    /// How many puzzles have been solved.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// One for each mistake.
    pub fn missed(&self) -> &[Missed] {
        &self.missed
    }

    /// In milliseconds, as of the last `tick` or `play`; `None` if untimed.
    pub fn time_left(&self) -> Option<u64> {
        self.time_left
    }

    /// `None` while it runs.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Brings the clock up to date, however long ago the last call was. A clock
    /// that is set back gives no time back.
    pub fn tick(&mut self, now: u64) {
        if let (Some(left), None) = (&mut self.time_left, self.ending) {
            *left = left.saturating_sub(now.saturating_sub(self.last_tick));
            self.ending = (*left == 0).then_some(Ending::TimeUp);
        }
        self.last_tick = now;
    }

    pub fn stop(&mut self) {
        self.ending.get_or_insert(Ending::Stopped);
    }

    /// Makes X's move, unless the time has run out by `now`.
    pub fn play(&mut self, cell: Cell, now: u64) -> Result<(), MoveError> {
        self.tick(now);
        if self.ending.is_some() {
            return Err(MoveError::NotYourTurn);
        }
        self.attempt.play(cell)?;
        self.count();
        Ok(())
    }

    /// As [`Attempt::step`].
    pub fn step(&mut self, nodes: u32, opponent: &dyn Opponent) -> Progress<State> {
        let was_judging = self.attempt.state() == State::Judging;
        let progress = self.attempt.step(nodes, opponent);
        if was_judging {
            self.count();
        }
        progress
    }

    /// Goes on from a solved or missed puzzle. At any other time it does nothing.
    pub fn advance(&mut self) {
        let is_over = matches!(self.attempt.state(), State::Solved | State::Wrong(_));
        if !is_over || self.ending.is_some() {
            return;
        }
        match self.coming.draw() {
            Some(puzzle) => {
                self.earlier.push(self.attempt.moves().to_vec());
                self.attempt = Attempt::new(puzzle);
            }
            None => self.ending = Some(Ending::Cleared),
        }
    }

    /// Counts the result, if the attempt has just come to one.
    fn count(&mut self) {
        match self.attempt.state() {
            State::ToPlay | State::Judging => return,
            State::Solved => self.score += 1,
            State::Wrong(_) => {
                let game = self.attempt.game().clone();
                let missed = self.attempt.rest().map(|puzzle| Missed { game, puzzle });
                self.missed.extend(missed);
            }
        }
        let failed = (self.missed.len() >= Self::MISTAKES).then_some(Ending::ThreeMistakes);
        let cleared = self.coming.is_empty().then_some(Ending::Cleared);
        self.ending = self.ending.or(failed).or(cleared);
    }
}
