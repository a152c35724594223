//! A player's way through a review: stepping, trying moves, asking why, and trying again.

mod retry;
mod why;

use noughts_board::{Cell, Game, Mark, Rules};
use noughts_play::{
    Step,
    address::{Players, ReviewAddress},
};
use noughts_search::{Opponent, Progress};
pub use retry::{Retry, Verdict};
pub use why::Why;

use super::{Headline, Note, Review, Slip};
use crate::lessons::{Lesson, lesson_for_mistake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Browsing,
    Why(Why),
    Retry(Retry),
}

pub struct Tour {
    review: Review,
    mode: Mode,
    pub you: Mark,
    pub players: Players,
    /// Where the player is browsing, or will be again: a ply, and so many moves of `line`.
    ply: usize,
    depth: usize,
    /// The moves tried from there, with any that have been stepped back over.
    line: Vec<Cell>,
    steps: usize,
}

impl Tour {
    pub fn open(address: ReviewAddress) -> Tour {
        let mut review = Review::new(address.game);
        address.puzzle.inspect(|&ply| review.answer(ply));
        let mut tour = Tour {
            review,
            mode: Mode::Browsing,
            you: address.you,
            players: address.players,
            ply: address.at,
            depth: address.depth,
            line: address.line,
            steps: 0,
        };
        tour.return_to_place();
        tour.note_place();
        tour
    }

    pub fn address(&self) -> ReviewAddress {
        ReviewAddress {
            at: self.ply,
            puzzle: self.review.puzzle(),
            line: self.line.clone(),
            depth: self.depth,
            players: self.players.clone(),
            ..ReviewAddress::new(self.review.game().clone(), self.you)
        }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Counts the player's steps. After each, there may be work to do again.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// What the board shows.
    pub fn board(&self) -> Game {
        let mut game = self.review.shown().clone();
        let added = match &self.mode {
            Mode::Browsing => &[],
            Mode::Why(why) => why.played(),
            Mode::Retry(retry) => retry
                .tried
                .as_slice()
                .get(..usize::from(retry.is_over()))
                .unwrap_or_default(),
        };
        added.iter().for_each(|&cell| _ = game.play(cell));
        game
    }

    /// The game's moves or, if it has none, those that were tried.
    pub fn listed(&self) -> &[Cell] {
        match self.review.game().moves() {
            [] => &self.line,
            moves => moves,
        }
    }

    /// Searches about so many nodes, as [`Review::step`] does.
    pub fn work(&mut self, opponent: &dyn Opponent, nodes: u32) -> Progress<()> {
        let revision = self.review.revision();
        let progress = self.review.step(opponent, nodes);
        match &mut self.mode {
            _ if self.review.revision() == revision => {}
            Mode::Browsing => {}
            Mode::Why(why) => why.follow(&self.review),
            Mode::Retry(retry) => retry.judge(&self.review),
        }
        progress
    }

    pub fn can_go_back(&self) -> bool {
        match &self.mode {
            Mode::Browsing => !self.review.shown().moves().is_empty(),
            Mode::Why(why) => why.shown > 1,
            Mode::Retry(_) => false,
        }
    }

    pub fn can_go_on(&self) -> bool {
        match &self.mode {
            Mode::Browsing => self.review.played().is_some() || !self.line_ahead().is_empty(),
            Mode::Why(why) => why.shown < why.line.moves.len(),
            Mode::Retry(_) => false,
        }
    }

    pub fn step(&mut self, step: Step) {
        if let Mode::Why(why) = &self.mode {
            return self.go_to(step.destination(why.shown, why.line.moves.len()));
        }
        let (ahead, review) = (self.line_ahead().to_vec(), &mut self.review);
        match (step, &ahead[..]) {
            (Step::Back, _) => review.back(),
            (Step::Forward, [next, ..]) => _ = review.play(*next),
            (Step::Last, [_, ..]) => ahead.iter().for_each(|&cell| _ = review.play(cell)),
            _ => review.go_to(step.destination(review.ply(), review.plies())),
        }
        self.browse();
    }

    /// Shows so many of the [listed](Tour::listed) moves, or of the line that is being played.
    pub fn go_to(&mut self, count: usize) {
        if let Mode::Why(why) = &mut self.mode {
            why.stop_at(count);
            return self.steps += 1;
        }
        match self.review.plies() {
            0 => self.depth = count.min(self.line.len()),
            _ => {
                self.review.go_to(count);
                return self.browse();
            }
        }
        self.resume();
    }

    /// Plays a legal move on the board. While trying again it is an answer, and otherwise a trial.
    pub fn play(&mut self, cell: Cell) {
        let before = match &mut self.mode {
            Mode::Browsing => Vec::new(),
            Mode::Why(why) => why.played().to_vec(),
            Mode::Retry(retry) => {
                retry.answer(cell, &mut self.review);
                return self.steps += 1;
            }
        };
        before
            .into_iter()
            .chain([cell])
            .for_each(|cell| _ = self.review.play(cell));
        self.browse();
    }

    /// Ends Why? or Try again, where it was begun.
    pub fn resume(&mut self) {
        self.return_to_place();
        self.browse();
    }

    /// Starts afresh on an empty board.
    pub fn explore(&mut self, rules: Rules) {
        self.review = Review::new(Game::new(rules, Mark::X));
        self.line.clear();
        self.browse();
    }

    /// Whether there is a game, and the board has left it.
    pub fn has_strayed(&self) -> bool {
        self.review.plies() > 0 && !self.review.tried().is_empty()
    }

    /// The slip that is about to be played, or else has just been. The end of the game has none,
    /// since the headline is read there first.
    pub fn slip_at_hand(&self) -> Option<Slip> {
        let (review, ply) = (&self.review, self.review.ply());
        review.played()?;
        review
            .slip(ply)
            .or_else(|| review.slip(ply.checked_sub(1)?))
    }

    /// For the move that is about to be played or has just been, else for the one that decided the game.
    pub fn lesson(&self) -> Option<Lesson> {
        let (review, ply, decisive) = (&self.review, self.review.ply(), self.blamed());
        let is_fault =
            |&ply: &usize| decisive == Some(ply) || review.note(ply).is_some_and(Note::is_fault);
        let plies = [Some(ply), ply.checked_sub(1), decisive]
            .into_iter()
            .flatten();
        let lesson =
            |ply| lesson_for_mistake(&review.game_at(ply), *review.game().moves().get(ply)?);
        plies.filter(is_fault).find_map(lesson)
    }

    /// A finished game has nothing to search, so its tree begins where it was decided, or else
    /// four moves from the end.
    pub fn tree_root(&self) -> Game {
        let review = &self.review;
        let decisive = self.blamed().filter(|_| review.tried().is_empty());
        match review.shown().outcome() {
            None => review.shown().clone(),
            Some(_) => review.game_at(decisive.unwrap_or(review.ply().saturating_sub(4))),
        }
    }

    /// The ply of the move that the headline finds fault with.
    fn blamed(&self) -> Option<usize> {
        match self.review.headline() {
            Headline::Blame(slip) => Some(slip.ply),
            Headline::Answer(ply) => {
                let played = self.review.game().moves().get(ply)?;
                (self.review.advice(ply)?.0.cell != *played).then_some(ply)
            }
            Headline::WonFromStart(_) => Some(self.review.longer_defence()?.ply),
            _ => None,
        }
    }

    /// The tried moves that lie ahead. Where the game's own moves are shown, those come first.
    fn line_ahead(&self) -> &[Cell] {
        let ahead = self.line.strip_prefix(self.review.tried());
        ahead
            .filter(|_| self.review.played().is_none())
            .unwrap_or_default()
    }

    fn return_to_place(&mut self) {
        self.review.go_to(self.ply);
        self.line[..self.depth]
            .iter()
            .for_each(|&cell| _ = self.review.play(cell));
    }

    /// Takes the review's cursor for the player's place.
    fn note_place(&mut self) {
        let (ply, tried) = (self.review.ply(), self.review.tried());
        if ply != self.ply || !self.line.starts_with(tried) {
            self.line = tried.to_vec();
        }
        (self.ply, self.depth) = (ply, tried.len());
    }

    fn browse(&mut self) {
        self.note_place();
        self.enter(Mode::Browsing);
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.steps += 1;
    }
}
