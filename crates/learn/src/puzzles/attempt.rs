use noughts_board::{Cell, Game, IllegalMove, Mark, Outcome};

use noughts_search::{Opponent, Progress};

use crate::puzzles::{Puzzle, Refutation, judge::Judge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// X is to play. Unless this is the start, the game's last move is the computer's defence.
    ToPlay,
    /// X's move is on the board; call `step`.
    Judging,
    /// The wrong move and its refutation are on the board.
    Wrong(Refutation),
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("it is not the player's turn")]
    NotYourTurn,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// One go at a puzzle. Every move that still wins in time is accepted, and the
/// computer answers it with the longest defence.
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    state: State,
    /// Of the game's last move, once the judging has begun.
    judge: Option<Box<Judge>>,
    /// How many moves have been accepted.
    accepted: u8,
    mistakes: u32,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        Attempt {
            game: puzzle.game().clone(),
            puzzle,
            state: State::ToPlay,
            judge: None,
            accepted: 0,
            mistakes: 0,
        }
    }

    /// Starts again, with the mistakes of earlier goes.
    pub fn after_mistakes(puzzle: Puzzle, mistakes: u32) -> Attempt {
        Attempt {
            mistakes,
            ..Attempt::new(puzzle)
        }
    }

    /// Takes up an attempt from its [`moves`](Self::moves). Those that have a reply are taken
    /// on trust, and a last one without is judged again. `None` if they do not fit the puzzle.
    pub fn resume(puzzle: Puzzle, mistakes: u32, moves: &[Cell]) -> Option<Attempt> {
        let mut attempt = Attempt::after_mistakes(puzzle, mistakes);
        let (answered, last) = moves.as_chunks::<2>();
        for &cell in answered.as_flattened() {
            attempt.game.play(cell).ok()?;
        }
        attempt.accepted = answered.len().try_into().ok()?;
        if attempt.accepted >= attempt.puzzle.moves() || attempt.game.outcome().is_some() {
            return None;
        }
        if let &[cell] = last {
            attempt.play(cell).ok()?;
        }
        Some(attempt)
    }

    /// The moves since the puzzle's position, but for the refutation of a wrong one.
    pub fn moves(&self) -> &[Cell] {
        let plies = self.game.moves().len().min(self.accepted_plies() + 1);
        &self.game.moves()[self.puzzle.game().moves().len()..plies]
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The game to show.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// How many more moves X may take. A move counts once it is accepted.
    pub fn moves_left(&self) -> u8 {
        self.puzzle.moves() - self.accepted
    }

    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// Counts at least so many, as when the puzzle is being tried in two places.
    pub fn admit_mistakes(&mut self, mistakes: u32) {
        self.mistakes = self.mistakes.max(mistakes);
    }

    /// Makes X's move. The state becomes `Solved` or `Judging`.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.state != State::ToPlay {
            return Err(MoveError::NotYourTurn);
        }
        self.game.play(cell)?;
        if self.game.outcome() == Some(Outcome::Win(Mark::X)) {
            self.accepted += 1;
            self.state = State::Solved;
        } else {
            self.state = State::Judging;
        }
        Ok(())
    }

    /// Searches about so many nodes, with the game's opponent. Once done, the reply is on the board and
    /// the state is no longer `Judging`.
    pub fn step(&mut self, nodes: u32, opponent: &dyn Opponent) -> Progress<State> {
        if let (State::Judging, Some(&cell)) = (self.state, self.game.moves().last()) {
            let left = self.moves_left() - 1;
            let begin = || Box::new(Judge::new(&self.game, left, opponent));
            let Progress::Done((reply, fault)) = self.judge.get_or_insert_with(begin).step(nodes)
            else {
                return Progress::Working;
            };
            let reply = reply.filter(|&reply| self.game.play(reply).is_ok());
            self.judge = None;
            self.state = match fault {
                None => {
                    self.accepted += 1;
                    State::ToPlay
                }
                Some(fault) => {
                    self.mistakes = self.mistakes.saturating_add(1);
                    State::Wrong(Refutation { cell, reply, fault })
                }
            };
        }
        Progress::Done(self.state)
    }

    /// Takes back a wrong move and its refutation. In any other state it does nothing.
    pub fn retry(&mut self) {
        if let State::Wrong(_) = self.state {
            while self.game.moves().len() > self.accepted_plies() {
                self.game.undo();
            }
            self.state = State::ToPlay;
        }
    }

    /// What is left to solve after the accepted moves. `None` once it is solved.
    pub(crate) fn rest(&self) -> Option<Puzzle> {
        let mut game = self.game.clone();
        while game.moves().len() > self.accepted_plies() {
            game.undo();
        }
        Puzzle::new(game, self.moves_left())
    }

    /// The length of the game up to the last accepted move's reply.
    fn accepted_plies(&self) -> usize {
        self.puzzle.game().moves().len() + 2 * usize::from(self.accepted)
    }
}
