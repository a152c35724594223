use noughts_board::{Cell, Game};

use crate::{Assurance, Choice, Dice, Level, Player, Progress, Sliced};

/// How often in 100 moves Smart plays at random.
const SMART_LAPSES: u32 = 28;

/// A player's search for one move. The move depends only on the game, the player
/// and the seed. Drop the search to cancel it.
pub struct MoveSearch {
    search: Box<dyn Sliced<Choice>>,
    choice: Option<Choice>,
}

impl MoveSearch {
    /// `None` if the game is over.
    pub fn new(game: &Game, mut player: Player, seed: u64) -> Option<MoveSearch> {
        // Dice of its own, so that the rung plays just as it would by itself.
        let mut mood = Dice::new(game, !seed);
        player.level = match player.level {
            Level::Adaptive => player.strength.rung(&mut mood),
            Level::Smart if mood.below(100) < SMART_LAPSES => Level::Novice,
            Level::Smart => Level::Master,
            level => level,
        };
        game.outcome().is_none().then(|| MoveSearch {
            search: player.opponent.choose(game, &player, Dice::new(game, seed)),
            choice: None,
        })
    }

    /// Searches about so many nodes. Once done, it keeps giving the same move.
    pub fn step(&mut self, nodes: u32) -> Progress<Cell> {
        match &self.choice {
            Some(choice) => Progress::Done(choice.cell),
            None => (self.search.step(nodes.max(1))).map(|choice| self.choice.insert(choice).cell),
        }
    }

    /// Asks for the best move found so far. Where the game's search can, it ends at its next step.
    pub fn hurry(&mut self) {
        self.search.hurry();
    }

    /// Runs the rest of the search without a pause.
    pub fn finish(mut self) -> Cell {
        loop {
            if let Progress::Done(cell) = self.step(u32::MAX) {
                return cell;
            }
        }
    }

    /// How many nodes have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    /// Nothing is assured until the search is done.
    pub fn assurance(&self) -> Assurance {
        (self.choice.as_ref()).map_or(Assurance::NONE, |choice| choice.assurance)
    }

    /// As [`Choice::chances`], once the search is done.
    pub fn chances(&self) -> &[(Cell, f32)] {
        self.choice.as_ref().map_or(&[], |choice| &choice.chances)
    }
}
