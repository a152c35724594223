use std::{ops::Range, str::FromStr};

use noughts_games::Variant;

use crate::puzzles::{Date, Puzzle};

/// The text of a game's puzzles, indexed. A puzzle is replayed only when it is asked for.
#[derive(Clone, Debug)]
pub struct PuzzleFile {
    lines: Vec<String>,
    /// The lines of each grade of the rush, easiest first.
    grades: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("this is not a puzzle file, or not one of version 2")]
    Foreign,
    #[error("the puzzle file is incomplete")]
    Incomplete,
    /// `line` counts from 1.
    #[error("line {line} of the puzzle file is not a puzzle")]
    Damaged { line: usize },
    #[error("the first daily puzzle is on {}", Date::FIRST_DAILY)]
    BeforeFirstDaily,
}

impl PuzzleFile {
    /// The first line. In the default game's file, the dailies follow it.
    pub const HEADER: &str = "noughts-puzzles 2";
    /// The line before each grade of the rush.
    pub const GRADE: &str = "rush";
    pub const END: &str = "end";

    /// After so many days the dailies come round again. It is whole weeks, so each
    /// keeps its weekday. It can never change, or later dates' puzzles would.
    pub const DAILIES: usize = 157 * 7;

    /// The games that have a file, and so a rush. Those that share an opponent share a file.
    pub fn games() -> impl Iterator<Item = Variant> {
        let has_own = |it: &Variant| it.ladder() == *it && it.usual_rules().offers().puzzles;
        Variant::ALL.into_iter().filter(has_own)
    }

    /// In the game's `assets`.
    pub fn name(game: Variant) -> String {
        [game.name(), "-puzzles.txt"].concat()
    }

    pub fn daily(&self, date: Date) -> Result<Puzzle, FileError> {
        let number = date.daily_number().ok_or(FileError::BeforeFirstDaily)?;
        match self.grades[0].start > Self::DAILIES {
            true => self.puzzle(1 + (number as usize - 1) % Self::DAILIES),
            false => Err(FileError::Incomplete),
        }
    }

    /// The rush's puzzles, grade by grade from the easiest.
    pub fn rush_pool(&self) -> Result<Vec<Vec<Puzzle>>, FileError> {
        let grade = |lines: &Range<usize>| lines.clone().map(|line| self.puzzle(line)).collect();
        self.grades.iter().map(grade).collect()
    }

    /// The lines of each grade of the rush, easiest first.
    pub(crate) fn grades(&self) -> impl DoubleEndedIterator<Item = &[String]> {
        self.grades.iter().map(|lines| &self.lines[lines.clone()])
    }

    fn puzzle(&self, index: usize) -> Result<Puzzle, FileError> {
        Puzzle::from_line(&self.lines[index]).ok_or(FileError::Damaged { line: index + 1 })
    }
}

impl FromStr for PuzzleFile {
    type Err = FileError;

    fn from_str(text: &str) -> Result<PuzzleFile, FileError> {
        if text.lines().next() != Some(Self::HEADER) {
            return Err(FileError::Foreign);
        }
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let is_grade = |&start: &usize| lines.get(start).is_some_and(|line| line == Self::GRADE);
        let start = [1, 1 + Self::DAILIES].into_iter().find(is_grade);
        let mut start = start.ok_or(FileError::Incomplete)?;
        let mut grades = Vec::new();
        for (index, line) in lines.iter().enumerate().skip(start + 1) {
            if line == Self::GRADE || line == Self::END {
                if index == start + 1 {
                    break;
                }
                grades.push(start + 1..index);
                start = index;
            }
            if line == Self::END {
                return Ok(PuzzleFile { lines, grades });
            }
        }
        Err(FileError::Incomplete)
    }
}
