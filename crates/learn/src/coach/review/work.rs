//! What a review works on next.

use noughts_search::{Opponent, Progress, Value};

use super::{Review, note::Tactic};
use crate::coach::study::{DEEPEST, GLANCE, Job, LOOK, SETTLED, THOROUGH, Task};

/// What starting a job is reckoned to cost, so that a slice of easy positions stays short.
const SETUP_NODES: u64 = 250;
/// A position is harder than the next, so if that is unproven it gets one in so many of its effort.
const LONG_SHOT: u32 = 16;

/// The effort for each of the game's positions, and for all of them together.
type Efforts = (u32, u32);

const FIRST_PROOFS: Efforts = (128, 6000);
const DEFENCES: Efforts = (40, 1600);
const GRAPH: Efforts = (32, 2000);
const LAST_PROOFS: Efforts = (512, 8000);

/// How far the work has come. The headline waits for the first, and the rest only refine it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Begun,
    Judged,
    /// Only the shown position is still getting deeper.
    Settled,
}

impl Review {
    /// Searches about so many nodes. It is done when nothing is left to learn about the game or
    /// the shown position.
    pub fn step(&mut self, opponent: &dyn Opponent, nodes: u32) -> Progress<()> {
        let pause = self.nodes + u64::from(nodes.max(1));
        while self.nodes < pause {
            if let Some(job) = self.interruption() {
                self.runner.start(job, &self.study, opponent, self.lines);
            } else if self.runner.is_busy() {
                let left = (pause - self.nodes) as u32;
                self.nodes += self.runner.step(&mut self.study, opponent, left);
                continue;
            } else if let Some(job) = self.urgent_job() {
                self.runner.start(job, &self.study, opponent, self.lines);
            } else if let Some(&cell) = self.game().moves().get(self.tactics.len()) {
                self.tactics
                    .push(Tactic::of(&self.study.game_at(self.tactics.len()), cell));
            } else if let Some(job) = self.later_job() {
                self.runner.start(job, &self.study, opponent, self.lines);
            } else {
                self.runner = Default::default();
                return Progress::Done(());
            }
            self.nodes += SETUP_NODES;
        }
        Progress::Working
    }

    /// A line that has just been proven is played out without waiting for the other moves' proofs.
    fn interruption(&self) -> Option<Job> {
        let proof = self
            .runner
            .fresh_proof()
            .filter(|it| it.place == self.place)?;
        self.study.sequel_due(self.place, proof.effort, self.lines)
    }

    /// The move that waits for a verdict, the shown position's first lines, and the first graph.
    fn urgent_job(&self) -> Option<Job> {
        let study = &self.study;
        let sketch = |ply| {
            let is_hopeful = ply == self.plies() || study.value(ply + 1) != Value::Unknown;
            (study.due(ply, Task::Value, GLANCE).filter(|_| is_hopeful))
                .or_else(|| study.due(ply, Task::Estimate, GLANCE))
                .filter(|_| study.worth(ply).is_none())
        };
        (self.examination_job())
            .or_else(|| study.next_job(self.place, LOOK / 4, self.lines))
            .or_else(|| self.backwards(&sketch))
            .or_else(|| self.shown_job(LOOK))
    }

    fn later_job(&mut self) -> Option<Job> {
        // A puzzle's answer must be the soonest win, and so takes every move's length.
        let first = if self.puzzle.is_some() {
            THOROUGH
        } else {
            LOOK
        };
        let for_headline = (self.proof_job(FIRST_PROOFS))
            .or_else(|| self.advice_job(first))
            .or_else(|| self.defence_job())
            .or_else(|| self.backwards(&|ply| self.study.due(ply, Task::QuickWin, GLANCE)));
        if self.stage == Stage::Begun && for_headline.is_none() {
            self.enter(Stage::Judged);
        }
        let estimate = |ply| {
            let is_open = self.study.value(ply) == Value::Unknown;
            self.study
                .due(ply, Task::Estimate, self.effort(GRAPH))
                .filter(|_| is_open)
        };
        let job = for_headline
            .or_else(|| self.shown_job(THOROUGH))
            .or_else(|| self.backwards(&estimate))
            .or_else(|| self.advice_job(THOROUGH))
            .or_else(|| self.proof_job(LAST_PROOFS))
            .or_else(|| self.shown_job(SETTLED))
            .or_else(|| self.advice_job(SETTLED));
        self.enter(if job.is_none() {
            Stage::Settled
        } else {
            self.stage.min(Stage::Judged)
        });
        job.or_else(|| self.shown_job(DEEPEST))
    }

    fn enter(&mut self, stage: Stage) {
        if std::mem::replace(&mut self.stage, stage) != stage {
            self.changed();
        }
    }

    pub(super) fn shown_job(&self, effort: u32) -> Option<Job> {
        self.study.next_job(self.place, effort, self.lines)
    }

    /// What it takes to judge the move that is being examined.
    pub(super) fn examination_job(&self) -> Option<Job> {
        let (_, after) = self.examined?;
        (self.study.next_job(self.place, THOROUGH, 0)).or_else(|| {
            let is_open = self.study.value(after?) == Value::Unknown;
            self.study.next_job(after?, THOROUGH, 0).filter(|_| is_open)
        })
    }

    /// From the end, where positions are easy and each helps with the one before.
    fn backwards(&self, job: &dyn Fn(usize) -> Option<Job>) -> Option<Job> {
        (0..=self.plies()).rev().find_map(job)
    }

    fn effort(&self, (each, all): Efforts) -> u32 {
        each.min(all / (self.plies() as u32 + 1)).max(GLANCE)
    }

    fn proof_job(&self, efforts: Efforts) -> Option<Job> {
        self.backwards(&|ply| {
            let is_long_shot = ply < self.plies()
                && self.study.value(ply + 1) == Value::Unknown
                && self.study.seems_beyond_proof(ply);
            let effort = self.effort(efforts) / if is_long_shot { LONG_SHOT } else { 1 };
            self.study.due(ply, Task::Value, effort)
        })
    }

    /// The position that the headline is about is studied as if it were shown.
    fn advice_job(&self, effort: u32) -> Option<Job> {
        self.study.next_job(self.turning_point()?, effort, 0)
    }

    fn defence_job(&self) -> Option<Job> {
        let due = |ply| self.study.due(ply, Task::Lengths, self.effort(DEFENCES));
        self.hopeless_plies().find_map(due)
    }
}
