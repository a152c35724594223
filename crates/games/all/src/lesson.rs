use noughts_board::{lesson::Step, trim};
use noughts_classic::lessons as classic;
use noughts_gomoku::lessons as gomoku;
use noughts_gravity::lessons as gravity;
use noughts_ultimate::lessons as ultimate;

/// Every game's lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Line,
    Block,
    Fork,
    StopFork,
    FirstMove,
    NeverLose,
    Vanishing,
    Ultimate,
    UltimateStrategy,
    Gomoku,
    Gravity,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: &[Lesson] = &[
        Lesson::Line,
        Lesson::Block,
        Lesson::Fork,
        Lesson::StopFork,
        Lesson::FirstMove,
        Lesson::NeverLose,
        Lesson::Vanishing,
        Lesson::Ultimate,
        Lesson::UltimateStrategy,
        Lesson::Gomoku,
        Lesson::Gravity,
    ];

    /// The name used in addresses and records.
    pub const fn name(self) -> &'static str {
        match self {
            Lesson::Line => "line",
            Lesson::Block => "block",
            Lesson::Fork => "fork",
            Lesson::StopFork => "stop-fork",
            Lesson::FirstMove => "first-move",
            Lesson::NeverLose => "never-lose",
            Lesson::Vanishing => "vanishing",
            Lesson::Ultimate => "ultimate",
            Lesson::UltimateStrategy => "ultimate-strategy",
            Lesson::Gomoku => "gomoku",
            Lesson::Gravity => "gravity",
        }
    }

    pub fn named(word: &str) -> Option<Lesson> {
        let is_named = |lesson: &Lesson| lesson.name().eq_ignore_ascii_case(trim(word));
        Lesson::ALL.iter().copied().find(is_named)
    }

    pub const fn steps(self) -> &'static [Step] {
        match self {
            Lesson::Line => classic::LINE,
            Lesson::Block => classic::BLOCK,
            Lesson::Fork => classic::FORK,
            Lesson::StopFork => classic::STOP_FORK,
            Lesson::FirstMove => classic::FIRST_MOVE,
            Lesson::NeverLose => classic::NEVER_LOSE,
            Lesson::Vanishing => classic::VANISHING,
            Lesson::Ultimate => ultimate::BASICS,
            Lesson::UltimateStrategy => ultimate::STRATEGY,
            Lesson::Gomoku => gomoku::THREATS,
            Lesson::Gravity => gravity::BASICS,
        }
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::ALL.get(self as usize + 1).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_follow_each_other_and_are_found_by_name() {
        let in_turn: Vec<_> = std::iter::successors(Some(Lesson::Line), |it| it.next()).collect();
        assert_eq!(in_turn, Lesson::ALL);
        for &lesson in Lesson::ALL {
            assert_eq!(Lesson::named(&lesson.name().to_uppercase()), Some(lesson));
        }
    }
}
