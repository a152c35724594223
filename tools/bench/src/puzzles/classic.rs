//! Finds the dailies and the rush of the classic boards.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail};
use noughts_board::Rules;
use noughts_learn::puzzles::{Puzzle, PuzzleFile};
use rand_pcg::Pcg32;

use super::{
    Collection,
    grades::{self, Grade},
    solution::{self, Picture},
    sparring,
};

const PER_RUSH_GRADE: usize = 60;
/// A board on which so many games give no new puzzle has run dry.
const PATIENCE: usize = 20_000;

struct Generator {
    random: Pcg32,
    /// The puzzles' own positions.
    starts: HashSet<Picture>,
    /// Positions that no new puzzle may pass through.
    reserved: HashSet<Picture>,
    /// Positions that the puzzles so far pass through.
    passed: HashSet<Picture>,
}

pub fn collect(random: Pcg32) -> Result<Collection> {
    let mut generator = Generator {
        random,
        starts: HashSet::new(),
        reserved: HashSet::new(),
        passed: HashSet::new(),
    };
    let rush = generator.fill_all(&grades::RUSH, PER_RUSH_GRADE)?;
    generator.reserved = std::mem::take(&mut generator.passed);
    let weekdays = generator.fill_all(&grades::WEEK, PuzzleFile::DAILIES / 7)?;

    let dailies = (0..PuzzleFile::DAILIES)
        .map(|day| weekdays[day % 7][day / 7].clone())
        .collect();
    Ok(Collection { dailies, rush })
}

impl Generator {
    /// Fills the grades side by side, so that they share the small boards' few positions.
    fn fill_all(&mut self, grades: &[Grade], count: usize) -> Result<Vec<Vec<Puzzle>>> {
        let mut filled = vec![Vec::new(); grades.len()];
        let mut boards: Vec<_> = grades.iter().map(|grade| grade.boards.to_vec()).collect();
        for _ in 0..count {
            for ((grade, boards), puzzles) in grades.iter().zip(&mut boards).zip(&mut filled) {
                puzzles.push(self.next_puzzle(grade, boards)?);
            }
        }
        for puzzles in &filled {
            let mut counts = BTreeMap::new();
            for puzzle in puzzles {
                *counts.entry(puzzle.game().rules().to_string()).or_insert(0) += 1;
            }
            eprintln!("{counts:?}");
        }
        Ok(filled)
    }

    /// Takes the first board, which then goes to the back, or out if it has run dry.
    fn next_puzzle(&mut self, grade: &Grade, boards: &mut Vec<&str>) -> Result<Puzzle> {
        while !boards.is_empty() {
            let rules = boards.remove(0);
            if let Some(puzzle) = self.find(grade, noughts_games::rules(rules)?)? {
                boards.push(rules);
                return Ok(puzzle);
            }
        }
        bail!("every board has run dry among {:?}", grade.boards)
    }

    fn find(&mut self, grade: &Grade, rules: Rules) -> Result<Option<Puzzle>> {
        // The board should look played on, and in an extended game marks should be vanishing.
        let fewest_plies = 2 * usize::from(rules.mark_limit().unwrap_or(rules.k() - 1));
        for _ in 0..PATIENCE {
            let mut played = sparring::spar(rules, &mut self.random)?;
            while played.undo().is_some() && played.moves().len() >= fewest_plies {
                let game = sparring::with_x_to_play(&played)?;
                let picture = solution::picture(&game);
                if self.starts.contains(&picture)
                    || !grade.admits(&game, solution::solutions(&game, grade.moves))
                {
                    continue;
                }
                let mut passed = HashSet::new();
                solution::follow(&game, grade.moves, &mut passed)?;
                if passed.is_disjoint(&self.reserved) {
                    self.starts.insert(picture);
                    self.passed.extend(passed);
                    return Ok(Puzzle::new(game, grade.moves));
                }
            }
        }
        Ok(None)
    }
}
