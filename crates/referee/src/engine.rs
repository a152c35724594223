use std::{
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use noughts_board::{Cell, Game, Rules, excerpt};
use noughts_gomocup::manager::{self, Reply};
use noughts_league::Fault;

use crate::program::{Lapse, Program};

/// For reading its weights and clearing its tables.
const TIME_TO_START: Duration = Duration::from_secs(30);
/// An engine that uses all of its time answers a little after it.
const GRACE: Duration = Duration::from_secs(1);
/// Some engines write their move before they are ready to read again, and misread what comes at once.
const REST: Duration = Duration::from_millis(50);

/// One game's talk with a program that speaks Gomocup's protocol.
#[derive(Default)]
pub struct Engine {
    moved_at: Option<Instant>,
}

impl Engine {
    /// Returns once it can be asked for a move.
    pub fn get_ready(
        &self,
        program: &mut Program,
        rules: Rules,
        stop: &AtomicBool,
    ) -> Result<(), Lapse> {
        if let Some(moved_at) = self.moved_at {
            thread::sleep(REST.saturating_sub(moved_at.elapsed()));
            return Ok(());
        }
        let start = manager::start(rules);
        let line = program.ask(&start, TIME_TO_START, stop)?;
        let words = match Reply::read(line) {
            Reply::Ok => {
                // Its start is no part of any move.
                program.take_cpu_time();
                return Ok(());
            }
            Reply::Refusal(words) => words,
            _ => excerpt(line),
        };
        let cause = format!("answered \"{words}\" to {start}");
        Err(Lapse(Fault::NotAMove, cause))
    }

    /// Its move, which need not be legal.
    pub fn ask(
        &mut self,
        program: &mut Program,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Cell, Lapse> {
        let question = match self.moved_at.and(game.moves().last()) {
            Some(&last) => manager::turn(last),
            None => manager::first_move(game, time),
        };
        let mut line = program.ask(&question, time.saturating_add(GRACE), stop)?;
        if let Reply::Suggest(cell) = Reply::read(line) {
            line = program.ask(&manager::play(cell), GRACE, stop)?;
        }
        self.moved_at = Some(Instant::now());
        match Reply::read(line) {
            Reply::Move(cell) => Ok(cell),
            Reply::Refusal(words) => Err(Lapse(Fault::NotAMove, format!("answered \"{words}\""))),
            _ => Err(Lapse::not_a_cell(line)),
        }
    }
}
