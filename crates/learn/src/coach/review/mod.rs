//! A game under review, and the cursor that moves over it.

mod defence;
mod headline;
mod note;
mod slip;
mod work;

use std::ops::Range;

pub use defence::Defence;
pub use headline::Headline;
pub use note::Note;
use note::Tactic;
use noughts_board::{Cell, Game, IllegalMove, Mark};
use noughts_search::Value;
pub use slip::Slip;
use work::Stage;

use super::study::{GLANCE, LOOK, Line, Runner, Study, THOROUGH, Worth};

/// Moves are shaded in so many steps, over at least so many points so that near-equal ones look alike.
const SHADES: u32 = 5;
const LEAST_SPAN: u8 = 30;

/// The analysis of a game and of other lines tried from it.
///
/// Call [`step`](Review::step) until it is done, and again after each move of the
/// cursor. Redraw when [`revision`](Review::revision) changes. A *ply* counts the
/// moves before a position, so it is also the index of the move made there.
pub struct Review {
    study: Study,
    runner: Runner,
    stage: Stage,
    /// The game up to `ply`, then the moves being tried.
    shown: Game,
    ply: usize,
    /// Where the study keeps the shown position.
    place: usize,
    /// How many of its best lines are wanted.
    lines: usize,
    /// A move in it that waits for a verdict, and the place after it if that has to be studied.
    examined: Option<(Cell, Option<usize>)>,
    /// One for each move of the game, as far as they have been looked at.
    tactics: Vec<Tactic>,
    /// The ply of a puzzle that the headline answers.
    puzzle: Option<usize>,
    nodes: u64,
}

impl Review {
    /// How many lines a page shows.
    pub const LINES: usize = 3;

    /// Opens at the position after the last move.
    pub fn new(game: Game) -> Review {
        let ply = game.moves().len();
        Review {
            shown: game.clone(),
            study: Study::new(game),
            runner: Runner::default(),
            stage: Stage::Begun,
            ply,
            place: ply,
            lines: Review::LINES,
            examined: None,
            tactics: Vec::new(),
            puzzle: None,
            nodes: 0,
        }
    }

    /// Looks for so many lines in a game's last position, and judges none of its moves.
    pub fn of_position(game: &Game, lines: usize) -> Review {
        let mut review = Review::new(Game::new(game.rules(), game.first()));
        (review.shown, review.lines) = (game.clone(), lines);
        review.moved();
        review
    }

    /// Makes the headline answer the position at this ply, whatever decided the game.
    /// The moves before it only set the puzzle up, and are not judged.
    pub fn answer(&mut self, ply: usize) {
        let is_unplayed = ply == self.plies() && ply > 0 && self.game().outcome().is_none();
        self.puzzle = (ply < self.plies() || is_unplayed).then_some(ply);
        self.stage = Stage::Begun;
        self.changed();
    }

    pub fn puzzle(&self) -> Option<usize> {
        self.puzzle
    }

    pub fn game(&self) -> &Game {
        self.study.game()
    }

    /// How many moves the game has.
    pub fn plies(&self) -> usize {
        self.game().moves().len()
    }

    /// The game after so many of its moves, or after all if it has fewer.
    pub fn game_at(&self, ply: usize) -> Game {
        self.study.game_at(ply.min(self.plies()))
    }

    /// The game that leads to the shown position.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// How many of the game's own moves are shown.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The moves tried since leaving the game; none while it is followed.
    pub fn tried(&self) -> &[Cell] {
        &self.shown.moves()[self.ply..]
    }

    /// The move that was played from the shown position, if that is one of the game's.
    pub fn played(&self) -> Option<Cell> {
        let next = self.game().moves().get(self.ply).copied();
        next.filter(|_| self.tried().is_empty())
    }

    /// Shows the game after so many moves, or after all if it has fewer.
    pub fn go_to(&mut self, ply: usize) {
        self.shown = self.game_at(ply);
        self.ply = self.shown.moves().len();
        self.moved();
    }

    /// Plays a move from the shown position. The game's own move just advances.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let follows_game = self.played() == Some(cell);
        self.shown.play(cell)?;
        self.ply += usize::from(follows_game);
        self.moved();
        Ok(())
    }

    /// Takes back the last move shown, tried or played.
    pub fn back(&mut self) {
        self.shown.undo();
        self.ply = self.ply.min(self.shown.moves().len());
        self.moved();
    }

    /// Each move in the shown position that has a worth so far, the best first.
    pub fn lines(&self) -> &[Line] {
        self.study.lines(self.place)
    }

    pub fn line(&self, cell: Cell) -> Option<&Line> {
        self.study.line(self.place, cell)
    }

    /// A legal move's value: `None` while its proof is sought, and `Unknown` once that is unlikely.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        let proven = self
            .line(cell)
            .map(|it| it.worth)
            .filter(|it| it.is_proven());
        (proven.map(|it| it.value)).or(self
            .study
            .has_given_up(self.place)
            .then_some(Value::Unknown))
    }

    /// Where a worth stands among those of the shown position's moves, from 0 for the best to 4.
    pub fn shade(&self, worth: Worth) -> u8 {
        let ends = [self.lines().first(), self.lines().last()];
        let [best, worst] = ends.map(|line| line.map_or(worth, |it| it.worth).share);
        let behind = u32::from(best.saturating_sub(worth.share));
        let step = behind * SHADES / u32::from((best - worst).max(LEAST_SPAN));
        (if worth.value == Value::Loss {
            SHADES
        } else {
            step
        })
        .min(SHADES - 1) as u8
    }

    /// What the shown position is worth to the side to move.
    pub fn worth(&self) -> Option<Worth> {
        self.study.worth(self.place)
    }

    /// What each of the game's positions is worth to one side, from the empty board on.
    pub fn graph(&self, side: Mark) -> impl Iterator<Item = Option<Worth>> + '_ {
        (0..=self.plies()).map(move |ply| {
            let worth = self.study.worth(ply)?;
            Some(if self.game().mover(ply) == side {
                worth
            } else {
                worth.opposite()
            })
        })
    }

    /// Puts first what it takes to judge a legal move in the shown position.
    pub fn examine(&mut self, cell: Cell) {
        // An estimate is best compared with those of its own search, but cannot be with a proof.
        let is_enough =
            |line: &Line| line.worth.is_proven() || !self.worth().is_some_and(Worth::is_proven);
        let after =
            (!self.line(cell).is_some_and(is_enough)).then(|| self.study.after(self.place, cell));
        (self.examined, self.runner) = (Some((cell, after)), Runner::default());
    }

    /// The worth of the move that is being examined, once that is good enough to judge it by.
    pub fn examined(&self) -> Option<Worth> {
        let worth = self.line(self.examined?.0)?.worth;
        let is_certain = worth.is_proven() && self.worth()?.is_proven();
        (is_certain || self.examination_job().is_none()).then_some(worth)
    }

    /// Whether the shown position has had its first round, and so has all its lines.
    pub fn has_lines(&self) -> bool {
        self.shown_job(GLANCE).is_none()
    }

    /// Whether the shown position's numbers are past their first wavering.
    pub fn is_steady(&self) -> bool {
        self.worth().is_some_and(Worth::is_proven)
            || self.study.next_job(self.place, LOOK, 0).is_none()
    }

    /// Whether its proven lines have been played out as far as they readily can be.
    pub fn is_played_out(&self) -> bool {
        self.shown_job(THOROUGH).is_none()
    }

    /// Whether the headline, the notes and the accuracies are there. They may still be refined.
    pub fn is_judged(&self) -> bool {
        self.stage >= Stage::Judged
    }

    /// Whether all that is left to do is to take the shown position deeper.
    pub fn is_settled(&self) -> bool {
        self.stage == Stage::Settled
    }

    /// Changes whenever anything that can be read here does.
    pub fn revision(&self) -> u32 {
        self.study.revision
    }

    /// How many nodes have been searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The moves that a player chose.
    fn judged_plies(&self) -> Range<usize> {
        self.puzzle.unwrap_or(0)..self.plies()
    }

    fn moved(&mut self) {
        self.place = self.study.reach(self.ply, &self.shown.moves()[self.ply..]);
        (self.runner, self.examined) = (Runner::default(), None);
        self.stage = self.stage.min(Stage::Judged);
        self.changed();
    }

    fn changed(&mut self) {
        self.study.revision = self.study.revision.wrapping_add(1);
    }
}
