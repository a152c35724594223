use noughts_ultimate::training::{Board, FEATURES, of_boards, situation};

use crate::judge;

/// A position, and the share of the points that its mover can expect.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub points: f32,
}

impl judge::Example for Example {
    const FEATURES: usize = FEATURES;
    const SYMMETRIES: u8 = 8;

    fn points(&self) -> f32 {
        self.points
    }

    fn write(&self, symmetry: u8, inputs: &mut [f32]) {
        let board = image(&self.board, symmetry);
        let features = of_boards(&board.mover, &board.waiter, board.closed);
        for feature in features.chain([situation(&board)]) {
            inputs[feature] = 1.0;
        }
    }
}

fn image(board: &Board, symmetry: u8) -> Board {
    let moved: [usize; 9] = std::array::from_fn(|place| {
        let flip = |line: usize, bit: u8| if symmetry & bit == 0 { line } else { 2 - line };
        let (column, row) = (flip(place % 3, 1), flip(place / 3, 2));
        if symmetry & 4 == 0 {
            3 * row + column
        } else {
            3 * column + row
        }
    });
    let places = |set: u16| (0..9).fold(0, |all, place| all | (set >> place & 1) << moved[place]);
    let mut image = *board;
    for (to, from) in [
        (&mut image.mover, &board.mover),
        (&mut image.waiter, &board.waiter),
    ] {
        for (small, marks) in moved.into_iter().zip(from.marks) {
            to.marks[small] = places(marks);
        }
        [to.won, to.near, to.blocked] = [from.won, from.near, from.blocked].map(places);
    }
    [image.closed, image.playable] = [board.closed, board.playable].map(places);
    image
}
