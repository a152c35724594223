use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game};
use noughts_search::Opponent;

use crate::lessons::{Aim, Kind, Lesson, Mistake, Step, judge};

/// After so many wrong moves in one position, the hint comes by itself.
const MISSES_BEFORE_HINT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A picture is shown, until `next`.
    Looking,
    ToPlay,
    /// A right move waits for O's answer, which comes with `tick`.
    Answering,
    /// A wrong move is being shown up, one move for each `tick`.
    Punishing,
    /// The next `tick` takes it all back.
    Punished,
    /// The task is done, until `next`.
    Passed,
}

/// One go at a lesson. The caller owns the clock, and brings the game's opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRun {
    lesson: Lesson,
    index: usize,
    game: Game,
    /// How many of the game's moves stay when a wrong one is taken back.
    accepted: usize,
    phase: Phase,
    mistake: Option<Mistake>,
    misses: u8,
    hint: Option<Cell>,
}

impl LessonRun {
    /// Begins at the step with this index, or at the last.
    pub fn new(lesson: Lesson, index: usize) -> LessonRun {
        let index = index.min(lesson.steps().len() - 1);
        let step = lesson.steps()[index];
        let game = step.game();
        LessonRun {
            lesson,
            index,
            accepted: game.moves().len(),
            game,
            phase: match step.kind {
                Kind::Picture => Phase::Looking,
                Kind::Task(_) => Phase::ToPlay,
            },
            mistake: None,
            misses: 0,
            hint: None,
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn step(&self) -> Step {
        self.lesson.steps()[self.index]
    }

    /// The game to show.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The last move tried, if it was wrong. It stays after it has been taken back.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    pub fn hint(&self) -> Option<Cell> {
        self.hint.filter(|_| self.phase == Phase::ToPlay)
    }

    /// Whether a right move has been made in this step.
    pub fn is_under_way(&self) -> bool {
        self.accepted > self.step().game().moves().len()
    }

    /// Whether nothing has been played, tried or asked for in this step.
    pub fn is_untouched(&self) -> bool {
        *self == LessonRun::new(self.lesson, self.index)
    }

    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Passed && self.index + 1 == self.lesson.steps().len()
    }

    pub fn can_go_on(&self) -> bool {
        matches!(self.phase, Phase::Looking | Phase::Passed) && !self.is_finished()
    }

    pub fn playable(&self) -> CellSet {
        self.aim()
            .map_or(CellSet::EMPTY, |_| self.game.legal_moves())
    }

    /// Every move that would be accepted now.
    pub fn right_moves(&self, opponent: &Arc<dyn Opponent>) -> CellSet {
        self.aim().map_or(CellSet::EMPTY, |aim| {
            judge::right_moves(&self.game, aim, &**opponent)
        })
    }

    pub fn ask_for_hint(&mut self, opponent: &Arc<dyn Opponent>) {
        self.hint = match self.aim() {
            Some(Aim::Hold | Aim::PlayOut) => judge::best_move(&self.game, opponent),
            _ => self.right_moves(opponent).iter().next(),
        };
    }

    /// A cell that is not [`playable`](Self::playable) changes nothing.
    pub fn play(&mut self, cell: Cell, opponent: &Arc<dyn Opponent>) {
        let Some(aim) = self.aim().filter(|_| self.playable().contains(cell)) else {
            return;
        };
        let is_right = self.right_moves(opponent).contains(cell);
        self.mistake = (!is_right).then(|| judge::punish(&self.game, aim, cell, opponent));
        _ = self.game.play(cell);
        if is_right {
            self.accept(if aim == Aim::PlayOut {
                Phase::Answering
            } else {
                Phase::Passed
            });
        } else {
            self.misses = self.misses.saturating_add(1);
            self.go_on_punishing();
        }
    }

    /// Does what was waiting for a pause to end.
    pub fn tick(&mut self, opponent: &Arc<dyn Opponent>) {
        match self.phase {
            Phase::Answering => {
                judge::masters_move(&self.game, opponent).map(|cell| self.game.play(cell));
                self.accept(Phase::ToPlay);
            }
            Phase::Punishing => {
                self.next_punishment().map(|cell| self.game.play(cell));
                self.go_on_punishing();
            }
            Phase::Punished => {
                while self.game.moves().len() > self.accepted {
                    self.game.undo();
                }
                self.phase = Phase::ToPlay;
                if self.misses >= MISSES_BEFORE_HINT {
                    self.ask_for_hint(opponent);
                }
            }
            Phase::Looking | Phase::ToPlay | Phase::Passed => {}
        }
    }

    pub fn next(&mut self) {
        if self.can_go_on() {
            *self = LessonRun::new(self.lesson, self.index + 1);
        }
    }

    /// `None` unless it is the pupil's move.
    fn aim(&self) -> Option<Aim> {
        match (self.phase, self.step().kind) {
            (Phase::ToPlay, Kind::Task(aim)) => Some(aim),
            _ => None,
        }
    }

    fn accept(&mut self, unless_over: Phase) {
        (self.accepted, self.misses, self.hint) = (self.game.moves().len(), 0, None);
        self.phase = self.game.outcome().map_or(unless_over, |_| Phase::Passed);
    }

    fn next_punishment(&self) -> Option<Cell> {
        let shown = self.game.moves().len() - self.accepted - 1;
        self.mistake.as_ref()?.line.get(shown).copied()
    }

    fn go_on_punishing(&mut self) {
        self.phase = (self.next_punishment()).map_or(Phase::Punished, |_| Phase::Punishing);
    }
}
