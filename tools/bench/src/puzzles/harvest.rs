//! Takes a rush's puzzles from the ends of games between our own levels.

use std::collections::HashSet;

use anyhow::{Result, bail};
use noughts_board::{CellSet, Game, Mark, Rules};
use noughts_learn::puzzles::Puzzle;
use noughts_search::{Level, MoveSearch};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::{
    Collection,
    grades::{Grade, OTHER_RUSHES},
    solution, sparring,
};

const PER_GRADE: usize = 75;
/// A run is dealt all of the last grade, and is as long as a classic one.
const LAST_GRADE: usize = 60;
/// They seldom blunder, but they can be outplayed.
const LEVELS: [Level; 2] = [Level::Proficient, Level::Advanced];
/// So many plies are played at random, for variety.
const OPENING: usize = 3;
const MOST_GAMES: usize = 100_000;

pub fn collect(rules: Rules, mut random: Pcg32) -> Result<Collection> {
    let is_own = |grade: &&Grade| grade.boards == [rules.to_string()];
    let grades: Vec<&Grade> = OTHER_RUSHES.iter().filter(is_own).collect();
    let (mut rush, mut seen) = (vec![Vec::new(); grades.len()], HashSet::new());
    let wanted = |grade: usize| {
        if grade + 1 == grades.len() {
            LAST_GRADE
        } else {
            PER_GRADE
        }
    };
    for number in 0..MOST_GAMES {
        let open: Vec<usize> = (0..grades.len())
            .filter(|&it| rush[it].len() < wanted(it))
            .collect();
        let longest = open.iter().map(|&it| grades[it].moves).max();
        if number % 100 == 0 || longest.is_none() {
            eprintln!(
                "{number} games: {:?}",
                Vec::from_iter(rush.iter().map(Vec::len))
            );
        }
        let Some(longest) = longest else {
            return Ok(Collection {
                dailies: Vec::new(),
                rush,
            });
        };
        let wins = forced_wins(play(rules, &mut random)?, longest);
        let mut neediest = open;
        neediest.sort_by_key(|&it| rush[it].len());
        let puzzle_of = |index: usize| {
            let grade = grades[index];
            let (game, _) = wins
                .iter()
                .rfind(|(game, moves)| *moves == grade.moves && grade.suits(game))?;
            (grade.admits(game, solution::solutions(game, grade.moves))).then_some((index, game))
        };
        // One puzzle from a game, so that none gives another away.
        if let Some((grade, game)) = neediest.into_iter().find_map(puzzle_of) {
            let game = sparring::with_x_to_play(game)?;
            if seen.insert(solution::picture(&game)) {
                rush[grade].extend(Puzzle::new(game, grades[grade].moves));
            }
        }
    }
    bail!("{MOST_GAMES} games did not fill every grade")
}

/// The winner's positions, back from the last for as long as the move played won by force
/// within `longest` moves, each with how many it took.
fn forced_wins(mut game: Game, longest: u8) -> Vec<(Game, u8)> {
    let mut wins = Vec::new();
    while let Some(played) = game.undo()
        && let Some((moves, _)) =
            solution::shortest_win(&game, CellSet::EMPTY.with(played), longest)
    {
        wins.push((game.clone(), moves));
        game.undo();
    }
    wins
}

fn play(rules: Rules, random: &mut Pcg32) -> Result<Game> {
    let levels = Mark::BOTH.map(|_| LEVELS[random.random_range(0..LEVELS.len())]);
    let mut game = Game::new(rules, Mark::X);
    loop {
        let level = match game.moves().len() {
            0..OPENING => Level::Novice,
            plies => levels[plies % 2],
        };
        match MoveSearch::new(&game, noughts_games::player(rules, level), random.random()) {
            Some(search) => game.play(search.finish())?,
            None => return Ok(game),
        }
    }
}
