//! Hints and game review. Both run in slices, as an opponent does, and keep what is
//! proven apart from what is estimated. "In N" always counts the winner's moves.
//!
//! ```
//! use noughts_games::{DEFAULT_RULES, game};
//! use noughts_learn::coach::{Headline, HintSearch, Reason, Review};
//! use noughts_search::Progress;
//!
//! let opponent = noughts_games::opponent(DEFAULT_RULES);
//! let mut search = HintSearch::new(&game("3x3k3 a1 b2 b1")?, opponent.clone()).unwrap();
//! let hint = loop {
//!     if let Progress::Done(hint) = search.step(2000) {
//!         break hint;
//!     }
//! };
//! assert_eq!((hint.cell, hint.reason), ("c1".parse()?, Reason::Blocks));
//!
//! let mut review = Review::new(game("3x3k3 a1 c1 a3 a2 b1 c2 b2 c3")?);
//! while review.step(&*opponent, 2000) == Progress::Working {}
//! let Headline::Blame(slip) = review.headline() else {
//!     panic!("X threw the game away");
//! };
//! let (better, _) = review.advice(slip.ply).unwrap();
//! assert_eq!((slip.ply, better.cell, better.reason), (4, "c3".parse()?, Reason::Forks));
//!
//! review.go_to(slip.ply);
//! while review.step(&*opponent, 2000) == Progress::Working {}
//! let best = &review.lines()[0];
//! assert_eq!((best.cell(), best.worth.moves, best.moves.len()), (better.cell, Some(2), 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hint;
mod hint_search;
mod review;
mod study;
mod tactics;
mod tour;

pub use hint::{Hint, Reason};
pub use hint_search::HintSearch;
pub use review::{Defence, Headline, Note, Review, Slip};
pub use study::{Line, Worth};
pub use tactics::{can_win, menace, threats};
pub use tour::{Mode, Retry, Tour, Verdict, Why};
