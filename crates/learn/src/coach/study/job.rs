//! What is still to be learnt about a position.
//!
//! An *effort* is a budget in a browser's milliseconds, which the opponent's pace turns into nodes.
//! A position is studied in rounds, each with four times the effort of the last.

use noughts_board::Cell;
use noughts_search::Value;

use super::{Line, Study, node::Node, sequel::Sequel};

const GROWTH: u32 = 4;
pub const GLANCE: u32 = 4;
pub const LOOK: u32 = 64;
pub const THOROUGH: u32 = 256;
pub const SETTLED: u32 = 1024;
/// A win's length is given up beyond this, and so is its next move.
const LONGEST_PROOF: u32 = 4096;
/// By now a search has filled its table many times over, and hardly gets deeper.
pub const DEEPEST: u32 = 65_536;
/// The effort of a task that ended with nodes to spare.
pub const EXHAUSTED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The estimates of the moves.
    Estimate,
    /// The position's value alone, which takes far less than the next.
    Value,
    /// The value of every move.
    Values,
    /// How long the wins and losses take.
    Lengths,
    /// Whether the game's move, whose value is unproven, gave up a short win.
    QuickWin,
}

impl Task {
    pub const COUNT: usize = Task::QuickWin as usize + 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Task(Task),
    /// The next move in the line that this proven move begins.
    Sequel(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub place: usize,
    pub aim: Aim,
    pub effort: u32,
}

impl Node {
    fn is_open(&self, task: Task) -> bool {
        let is_found = |line: &Line| Some(line.worth.value) == self.worth.map(|it| it.value);
        match task {
            _ if self.legal.is_empty() => false,
            Task::Estimate | Task::Values => self.proven_moves() < self.legal.len(),
            Task::Value => !self.is_proven() || !self.lines.first().is_some_and(is_found),
            Task::Lengths => self.lines.iter().any(|it| it.worth.lacks_length()),
            Task::QuickWin => {
                let played = self.played.map(|cell| self.line(cell));
                self.worth.is_some_and(|it| it.value == Value::Win)
                    && played.is_some_and(|line| line.is_none_or(|it| !it.worth.is_proven()))
            }
        }
    }

    /// Whether no move is proven, and the estimates can still get better.
    pub fn seems_beyond_proof(&self) -> bool {
        self.proven_moves() == 0 && self.efforts[Task::Estimate as usize] != EXHAUSTED
    }
}

impl Study {
    /// The task, if it could still tell something and has not had this effort.
    pub fn due(&self, place: usize, task: Task, effort: u32) -> Option<Job> {
        let (node, aim) = (&self.nodes[place], Aim::Task(task));
        (node.efforts[task as usize] < effort && node.is_open(task)).then_some(Job {
            place,
            aim,
            effort,
        })
    }

    /// The next job in studying a position up to an effort. So many of its best lines are played
    /// out if they are proven, and with them that of the game's move.
    pub fn next_job(&self, place: usize, most: u32, lines: usize) -> Option<Job> {
        let rounds = std::iter::successors(Some(GLANCE), |effort| Some(effort * GROWTH));
        rounds
            .take_while(|&effort| effort <= most)
            .find_map(|effort| {
                (self.due(place, Task::Values, effort))
                    .or_else(|| self.due(place, Task::Estimate, effort))
                    .or_else(|| self.due(place, Task::Lengths, effort.min(LONGEST_PROOF)))
                    .or_else(|| self.sequel_due(place, effort, lines))
                    .or_else(|| self.child_due(place, effort))
            })
    }

    pub fn sequel_due(&self, place: usize, effort: u32, lines: usize) -> Option<Job> {
        let (node, effort) = (&self.nodes[place], effort.min(LONGEST_PROOF));
        let played = node.played.and_then(|cell| node.line(cell));
        let mut wanted = node.lines.iter().take(lines).chain(played);
        let is_short = |sequel: &Sequel| sequel.plies_left() > 0 && sequel.effort < effort;
        let is_due = |line: &&Line| {
            line.worth.is_proven() && node.sequel(line.cell(), line.worth).is_none_or(is_short)
        };
        let line = wanted.find(|line| lines > 0 && effort >= LOOK && is_due(line))?;
        Some(Job {
            place,
            aim: Aim::Sequel(line.cell()),
            effort,
        })
    }

    /// A move that has its number from the next position gets deeper only if that does.
    fn child_due(&self, place: usize, effort: u32) -> Option<Job> {
        let effort = Some(effort / GROWTH).filter(|&it| it >= GLANCE)?;
        let children = self.nodes[place].children.iter().map(|it| it.1);
        let mut unproven = children.filter(|&child| !self.nodes[child].is_proven());
        unproven.find_map(|child| {
            self.due(child, Task::Estimate, effort)
                .or_else(|| self.child_due(child, effort))
        })
    }

    pub fn seems_beyond_proof(&self, place: usize) -> bool {
        self.nodes[place].seems_beyond_proof()
    }

    /// Whether enough has been tried to call the moves that are left unproven.
    pub fn has_given_up(&self, place: usize) -> bool {
        let node = &self.nodes[place];
        node.efforts[Task::Values as usize]
            >= if node.seems_beyond_proof() {
                THOROUGH
            } else {
                SETTLED
            }
    }
}
