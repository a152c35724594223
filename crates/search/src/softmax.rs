//! Turns scores into chances, and draws a move by them.

use noughts_board::Cell;

use crate::{Temperature, dice::Dice};

/// How many equally likely throws a draw has; an `f32` holds each exactly.
const THROWS: u32 = 1 << 24;

/// Returns the move drawn, and the chance that each of `moves` had. They come
/// in random order, so at temperature 0 the first of the best is a fair draw.
pub(crate) fn draw(
    moves: &[Cell],
    scores: impl Fn(Cell) -> f32,
    temperature: Temperature,
    dice: &mut Dice,
) -> (Option<Cell>, Vec<(Cell, f32)>) {
    let chances = chances(moves, scores, temperature);
    let mut throw = match temperature {
        Temperature::ZERO => 0.0,
        _ => dice.below(THROWS) as f32 / THROWS as f32,
    };
    let mut drawn = None;
    for &(cell, chance) in &chances {
        if throw >= 0.0 && chance > 0.0 {
            drawn = Some(cell);
        }
        throw -= chance;
    }
    (drawn, chances)
}

/// They add up to 1.
pub fn chances(
    moves: &[Cell],
    scores: impl Fn(Cell) -> f32,
    temperature: Temperature,
) -> Vec<(Cell, f32)> {
    // Unsound weights may overflow, and must still give a legal move.
    let score = |cell: Cell| match scores(cell) {
        score if score.is_finite() => score,
        _ => f32::MIN,
    };
    let higher = |best: f32, &cell: &Cell| {
        if score(cell) > best {
            score(cell)
        } else {
            best
        }
    };
    let best = moves.iter().fold(f32::MIN, higher);
    let weight = |cell: Cell| match score(cell) - best {
        0.0 => 1.0,
        _ if temperature == Temperature::ZERO => 0.0,
        deficit => exp(deficit / temperature.value()),
    };
    let mut chances: Vec<(Cell, f32)> = moves.iter().map(|&cell| (cell, weight(cell))).collect();
    let total: f32 = chances.iter().map(|&(_, weight)| weight).sum();
    chances.iter_mut().for_each(|(_, weight)| *weight /= total);
    chances
}

/// For `x` up to 0. The standard `exp` differs between platforms; arithmetic does not.
pub(crate) fn exp(x: f32) -> f32 {
    const HALVINGS: u32 = 10;
    if x < -40.0 {
        return 0.0;
    }
    let small = f64::from(x) / f64::from(1 << HALVINGS);
    let series = 1.0 + small * (1.0 + small / 2.0 * (1.0 + small / 3.0 * (1.0 + small / 4.0)));
    (0..HALVINGS).fold(series, |power, _| power * power) as f32
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn exp_agrees_with_the_standard_one() {
        for x in (0..400).map(|tenths| tenths as f32 / -10.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
        }
        assert_eq!(exp(f32::NEG_INFINITY), 0.0);
    }

    #[test]
    fn scores_that_overflowed_still_give_a_move_and_chances() {
        let moves = Vec::from_iter(noughts_board::CellSet::board(3, 3));
        for odd in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
            for tenths in [0, 1, 20] {
                let temperature = Temperature::from_tenths(tenths);
                let (cell, chances) = draw(
                    &moves,
                    |cell| if cell == moves[1] { -odd } else { odd },
                    temperature,
                    &mut Dice::seeded(0),
                );
                assert!(cell.is_some());
                let total: f32 = chances.iter().map(|&(_, chance)| chance).sum();
                assert!((total - 1.0).abs() < 1e-5);
            }
        }
    }
}
