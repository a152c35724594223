use crate::puzzles::{Puzzle, PuzzleFile};

/// So many puzzles are taken from each grade. The last grade gives all it has.
const PER_GRADE: usize = 3;

/// The lines of a run's puzzles, hardest first. Replaying them all at once would hold up a phone.
pub struct Deck(Vec<String>);

impl Deck {
    pub fn new(file: &PuzzleFile, mut seed: u64) -> Deck {
        let (mut dealt, mut share) = (Vec::new(), usize::MAX);
        for grade in file.grades().rev() {
            let mut lines: Vec<&String> = grade.iter().collect();
            for _ in 0..share.min(lines.len()) {
                let pick = next_random(&mut seed) % lines.len() as u64;
                dealt.push(lines.swap_remove(pick as usize).clone());
            }
            share = PER_GRADE;
        }
        Deck(dealt)
    }

    /// It passes over a damaged line.
    pub fn draw(&mut self) -> Option<Puzzle> {
        std::iter::from_fn(|| self.0.pop()).find_map(|line| Puzzle::from_line(&line))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A counter, scrambled so that neighbouring seeds give unrelated runs.
fn next_random(state: &mut u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    *state = state.wrapping_add(ODD);
    let scramble = |word: u64| (word ^ word >> 32).wrapping_mul(ODD);
    scramble(scramble(*state)) >> 32
}
