//! Ratings on Elo's scale, fitted to all results at once by the model of Bradley and Terry.

use std::f64::consts::LN_10;

use crate::{Tally, tally::SPREAD};

const AVERAGE: f64 = 1500.0;
/// A lead of 400 points means odds of ten to one.
const POINTS: f64 = 400.0 / LN_10;
/// Each player is given so many drawn games, shared among its opponents. Without them, one
/// that wins or loses everything would have no finite rating.
const PRIOR_GAMES: f64 = 2.0;
/// Newton's method needs about ten.
const MOST_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    /// Half of a 95% interval for its distance from the average.
    pub margin: f64,
}

/// `table[a][b]` has a's results against b.
pub fn ratings(table: &[Vec<Tally>]) -> Vec<Rating> {
    let count = table.len();
    let prior = PRIOR_GAMES / (count - 1) as f64;
    let total = |of: fn(&Tally) -> u32| f64::from(table.iter().flatten().map(of).sum::<u32>());
    // Repeated games are no evidence. All weigh alike here, so that more points mean a higher rating.
    let weight = total(|it| it.distinct) / total(|it| it.games).max(1.0);
    let weighed = |tally: &Tally| weight * f64::from(tally.games) + prior;

    let mut strengths = vec![0.0; count];
    for _ in 0..MOST_STEPS {
        let surplus = |a: usize| -> f64 {
            let against = |b: usize| {
                let expected = weighed(&table[a][b]) * chance(strengths[a], strengths[b]);
                weight * table[a][b].points() + prior / 2.0 - expected
            };
            (0..count).filter(|&b| b != a).map(against).sum()
        };
        let surpluses = Vec::from_iter((0..count).map(surplus));
        let dot = |row: &Vec<f64>| row.iter().zip(&surpluses).map(|(a, b)| a * b).sum();
        let steps: Vec<f64> = covariance(table, &strengths, weighed)
            .iter()
            .map(dot)
            .collect();
        let longest = steps.iter().fold(0.0, |most, it| it.abs().max(most));
        for (strength, step) in strengths.iter_mut().zip(steps) {
            // A long step could overshoot.
            *strength += step / longest.max(1.0);
        }
        if longest < 1e-9 {
            break;
        }
    }

    let covariance = covariance(table, &strengths, |it| f64::from(it.distinct) + prior);
    let rating = |(place, strength): (usize, &f64)| Rating {
        value: AVERAGE + POINTS * strength,
        margin: SPREAD * POINTS * covariance[place][place].sqrt(),
    };
    strengths.iter().enumerate().map(rating).collect()
}

fn chance(own: f64, other: f64) -> f64 {
    1.0 / (1.0 + (other - own).exp())
}

/// The inverse of Fisher's information, for strengths whose average is 0. Only differences can
/// be known, so the information has no inverse until a constant is added, which is then taken off.
fn covariance(
    table: &[Vec<Tally>],
    strengths: &[f64],
    games: impl Fn(&Tally) -> f64,
) -> Vec<Vec<f64>> {
    let count = table.len();
    let constant = 1.0 / count as f64;
    let mut matrix = vec![vec![constant; count]; count];
    for (a, row) in matrix.iter_mut().enumerate() {
        for b in (0..count).filter(|&b| b != a) {
            let chance = chance(strengths[a], strengths[b]);
            let information = games(&table[a][b]) * chance * (1.0 - chance);
            row[a] += information;
            row[b] -= information;
        }
    }
    invert(&mut matrix);
    matrix.iter_mut().flatten().for_each(|it| *it -= constant);
    matrix
}

/// By Gauss and Jordan's elimination. A positive definite matrix needs no choice of pivots.
fn invert(matrix: &mut [Vec<f64>]) {
    for pivot in 0..matrix.len() {
        let mut own = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut own[pivot], 1.0);
        own.iter_mut().for_each(|it| *it /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            (row.iter_mut().zip(&own)).for_each(|(it, own)| *it -= factor * own);
        }
        matrix[pivot] = own;
    }
}
