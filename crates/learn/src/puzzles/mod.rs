//! The daily puzzle and the timed challenge. The caller brings the puzzle file,
//! the game's opponent, the date, the time and a seed.
//!
//! ```
//! use noughts_search::Progress;
//! use noughts_learn::puzzles::{Attempt, Date, PuzzleFile, State};
//!
//! # let text = include_str!("../../../games/classic/assets/classic-puzzles.txt");
//! let file: PuzzleFile = text.parse()?;
//! let date: Date = "2026-11-30".parse()?;
//! let mut attempt = Attempt::new(file.daily(date)?);
//! let opponent = noughts_games::opponent(attempt.game().rules());
//! assert_eq!(attempt.moves_left(), 2);
//!
//! // Solve it by trial and error.
//! let mut untried = attempt.game().legal_moves().iter();
//! while attempt.state() != State::Solved {
//!     attempt.play(untried.next().expect("some move wins"))?;
//!     while attempt.step(2000, &*opponent) == Progress::Working {}
//!     match attempt.state() {
//!         State::Wrong(_) => attempt.retry(),
//!         _ => untried = attempt.game().legal_moves().iter(),
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod attempt;
mod date;
mod file;
mod judge;
mod puzzle;
mod rounds;
mod rush;
mod streak;

pub use answer::{Answer, shape_moves};
pub use attempt::{Attempt, MoveError, State};
pub use date::{Date, DateError};
pub use file::{FileError, PuzzleFile};
pub use judge::{Fault, Refutation};
pub use puzzle::Puzzle;
pub use rush::{Ending, Missed, Pace, Resumption, Rush, RushLog};
pub use streak::DailyStreak;
