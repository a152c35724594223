//! The query strings of the pages that teach.

mod daily;
mod lesson;
mod rush;
mod tree;

pub use daily::DailyAddress;
pub use lesson::LessonAddress;
pub use rush::RushAddress;
pub use tree::TreeAddress;
