//! Does a study's jobs, one at a time and in slices, and writes what they find into it.

use noughts_board::{Cell, CellSet};
use noughts_search::{Analysis, Goal, Inquiry, Opponent, Progress};

use super::{
    Job, Study, Task,
    job::{Aim, EXHAUSTED, THOROUGH},
    sequel::{Sequel, SequelSearch},
};

/// Of the hundreds of moves on paper, only so many are estimated unless more are asked for.
const PAPER_LINES: usize = 8;
/// A win within so many more moves is a quick one.
const QUICK_MOVES: u8 = 4;
/// In the long rounds, a proof that is unlikely gets one in so many of its nodes.
const LONG_SHOT: u64 = 4;
/// What a long search has found is read after each such effort.
const READING: u64 = 16;

enum Search {
    Estimate(Box<dyn Analysis>),
    /// It is the runner's inquiry.
    Proof,
    Sequel(Box<SequelSearch>),
}

struct Open {
    job: Job,
    search: Search,
    /// The nodes that it may take, has taken, and had taken when it was last read.
    budget: u64,
    spent: u64,
    read_at: u64,
}

/// Only it holds tables, which bounds the memory. Drop it if the study's places change.
#[derive(Default)]
pub struct Runner {
    /// The job in hand is the last. Only a sequel interrupts another.
    open: Vec<Open>,
    /// The last inquiry and its place, so that the next round there has its table.
    inquiry: Option<(usize, Inquiry)>,
}

impl Runner {
    pub fn is_busy(&self) -> bool {
        !self.open.is_empty()
    }

    /// The job in hand, if it is a proof that has just been read.
    pub fn fresh_proof(&self) -> Option<Job> {
        let is_fresh = |it: &&Open| {
            matches!(it.search, Search::Proof) && it.spent > 0 && it.spent == it.read_at
        };
        self.open.last().filter(is_fresh).map(|it| it.job)
    }

    /// An estimate is of every move or, on paper, of at least so many `lines`.
    pub fn start(&mut self, job: Job, study: &Study, opponent: &dyn Opponent, lines: usize) {
        let (mut game, node) = (study.game_at(job.place), &study.nodes[job.place]);
        let mut budget = u64::from(job.effort) * opponent.pace();
        let search = match job.aim {
            Aim::Task(Task::Estimate) => {
                let lines = if game.rules().is_on_paper() {
                    lines.max(PAPER_LINES)
                } else {
                    usize::MAX
                };
                Search::Estimate(opponent.analyse(&game, lines, budget))
            }
            Aim::Task(task) => {
                if task == Task::Values && job.effort > THOROUGH && node.seems_beyond_proof() {
                    budget /= LONG_SHOT;
                }
                let kept = self.inquiry.take().filter(|it| it.0 == job.place);
                let mut inquiry = kept.map(|it| it.1).unwrap_or_else(|| {
                    node.findings
                        .iter()
                        .fold(Inquiry::new(&game, opponent), Inquiry::knowing)
                });
                node.lines
                    .iter()
                    .for_each(|line| inquiry.learn(line.cell(), line.worth.value));
                inquiry.pursue(goal(task, node.legal, node.played), budget);
                self.inquiry = Some((job.place, inquiry));
                Search::Proof
            }
            Aim::Sequel(cell) => {
                let Some(worth) = node.line(cell).map(|it| it.worth) else {
                    return;
                };
                let sequel = node
                    .sequel(cell, worth)
                    .cloned()
                    .unwrap_or(Sequel::new(cell, worth));
                sequel.moves.iter().for_each(|&cell| _ = game.play(cell));
                Search::Sequel(Box::new(SequelSearch::new(sequel, &game, opponent, budget)))
            }
        };
        self.open.push(Open {
            job,
            search,
            budget,
            spent: 0,
            read_at: 0,
        });
    }

    /// Works on the open job for about so many nodes, and says how many it took.
    pub fn step(&mut self, study: &mut Study, opponent: &dyn Opponent, nodes: u32) -> u64 {
        let Some(mut open) = self.open.pop() else {
            return 0;
        };
        let (Job { place, aim, effort }, before) = (open.job, open.spent);
        let node = &mut study.nodes[place];
        let is_stale = open.spent >= open.read_at + READING * opponent.pace();
        let mut is_done = true;
        match (&mut open.search, &mut self.inquiry) {
            (Search::Estimate(analysis), _) => {
                is_done = analysis.step(nodes) == Progress::Done(());
                open.spent = analysis.nodes();
                let lines = if is_done || is_stale {
                    analysis.lines()
                } else {
                    Vec::new()
                };
                if lines.first().is_some_and(|it| it.depth > node.depth()) {
                    node.estimates = lines;
                }
            }
            (Search::Proof, Some((_, inquiry))) => {
                let began = inquiry.nodes();
                is_done = inquiry.step(nodes) == Progress::Done(());
                open.spent += inquiry.nodes() - began;
                if is_done || is_stale {
                    node.findings = Some(inquiry.findings());
                }
            }
            (Search::Proof, None) => {}
            (Search::Sequel(search), _) => {
                let progress = search.step(nodes);
                (is_done, open.spent) = (progress != Progress::Working, search.nodes());
                if let Progress::Done(next) = progress {
                    let mut sequel = search.sequel.clone();
                    sequel.moves.extend(next);
                    sequel.effort = if next.is_some() { 0 } else { effort };
                    node.sequels.retain(|it| it.moves[0] != sequel.moves[0]);
                    node.sequels.push(sequel);
                }
            }
        }
        if is_done && let Aim::Task(task) = aim {
            // More values can come later, and with them more lengths to prove.
            let is_over = open.spent < open.budget && matches!(task, Task::Estimate | Task::Values);
            node.efforts[task as usize] = if is_over { EXHAUSTED } else { effort };
            study.revision = study.revision.wrapping_add(1);
        }
        if is_done || is_stale {
            study.refresh(place);
            open.read_at = open.spent;
        }
        let spent = open.spent - before;
        self.open.extend((!is_done).then_some(open));
        spent
    }
}

fn goal(task: Task, legal: CellSet, played: Option<Cell>) -> Goal {
    match task {
        Task::Value => Goal::Value,
        Task::Estimate | Task::Values => Goal::Values,
        Task::Lengths => Goal::Distances(legal, u8::MAX),
        Task::QuickWin => Goal::Wins(played.into_iter().collect(), QUICK_MOVES),
    }
}
