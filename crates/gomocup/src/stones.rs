use noughts_board::{Cell, CellSet, Game, Mark, Rules, excerpt};

use crate::words::{point, read_point};

/// The board as a brain knows it. It has no order, as a manager need not tell one.
#[derive(Clone, Copy, Default)]
pub struct Stones {
    pub own: CellSet,
    pub theirs: CellSet,
}

impl Stones {
    /// Reads the point for a new stone.
    pub fn vacancy(self, rules: Rules, text: &str) -> Result<Cell, String> {
        let cell = on_board(rules, text)?;
        match (self.own | self.theirs).contains(cell) {
            true => Err(format!("{} is taken", point(cell))),
            false => Ok(cell),
        }
    }

    /// With a line of `BOARD`: a point, and whose stone is there.
    pub fn with_line(mut self, rules: Rules, line: &str) -> Result<Stones, String> {
        let fields = line.rsplit_once(',').filter(|(it, _)| it.contains(','));
        match fields.map(|(point, owner)| (point, owner.trim())) {
            Some((point, "1")) => self.own = self.own.with(self.vacancy(rules, point)?),
            Some((point, "2")) => self.theirs = self.theirs.with(self.vacancy(rules, point)?),
            _ => return Err(format!("\"{}\" is not X,Y,1 or X,Y,2", excerpt(line))),
        }
        Ok(self)
    }

    pub fn without(self, rules: Rules, text: &str) -> Result<Stones, String> {
        let cell = on_board(rules, text)?;
        if !(self.own | self.theirs).contains(cell) {
            return Err(format!("{} is empty", point(cell)));
        }
        Ok(Stones {
            own: self.own.without(cell),
            theirs: self.theirs.without(cell),
        })
    }

    /// An unfinished game that leads to them, with the brain to move.
    pub fn game(self, rules: Rules) -> Result<Game, String> {
        let (own, theirs) = (self.own.len(), self.theirs.len());
        let sides = match theirs.checked_sub(own) {
            Some(0) => [self.own, self.theirs],
            Some(1) => [self.theirs, self.own],
            _ => {
                return Err(format!(
                    "it cannot be my turn with {own} of my stones and {theirs} of yours"
                ));
            }
        };
        let mut sides = sides.map(|side| side.iter());
        let mut game = Game::new(rules, Mark::X);
        while game.outcome().is_none() {
            let Some(cell) = sides[game.position().turn() as usize].next() else {
                return Ok(game);
            };
            game.play(cell).map_err(|cause| cause.to_string())?;
        }
        Err("the game is already over".to_owned())
    }
}

fn on_board(rules: Rules, text: &str) -> Result<Cell, String> {
    let cell = read_point(text).filter(|&cell| rules.cells().contains(cell));
    cell.ok_or_else(|| format!("\"{}\" is not a point of the board", excerpt(text)))
}
