//! Lessons that are played on the board. The pupil is always X.
//!
//! ```
//! use noughts_learn::lessons::{Lesson, Phase, LessonRun};
//!
//! let mut run = LessonRun::new(Lesson::Line, 1);
//! run.play("c1".parse()?, &noughts_games::opponent(run.game().rules()));
//! assert_eq!(run.phase(), Phase::Passed);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge;
mod remedy;
mod run;

pub use judge::{Fault, Mistake};
pub use noughts_board::lesson::{Aim, Claim, Kind, Step};
pub use noughts_games::Lesson;
pub use remedy::lesson_for_mistake;
pub use run::{LessonRun, Phase};
