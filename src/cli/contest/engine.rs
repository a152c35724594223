use std::{
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use noughts_board::{Cell, Game, Rules, excerpt};
use noughts_gomocup::manager::{self, Reply};

use super::program::{Program, not_a_cell};

/// For reading its weights and clearing its tables.
const TIME_TO_START: Duration = Duration::from_secs(30);
/// An engine that uses all of its time answers a little after it.
const GRACE: Duration = Duration::from_secs(1);
/// Some engines write their move before they are ready to read again, and misread what comes at once.
const REST: Duration = Duration::from_millis(50);

/// A program that speaks Gomocup's protocol, for one game.
pub struct Engine {
    program: Program,
    moved_at: Option<Instant>,
}

impl Engine {
    /// Returns once it is ready to play.
    pub fn start(command: &str, rules: Rules, stop: &AtomicBool) -> Result<Engine, String> {
        let mut engine = Engine {
            program: Program::start(command, manager::is_remark)?,
            moved_at: None,
        };
        let start = manager::start(rules);
        let line = (engine.program).ask(start.clone(), TIME_TO_START, stop)?;
        match Reply::read(&line) {
            Reply::Ok => {}
            Reply::Refusal(words) => return Err(format!("answered \"{words}\" to {start}")),
            _ => return Err(format!("answered \"{}\" to {start}", excerpt(&line))),
        }
        // Its start is no part of any move.
        engine.take_cpu_time();
        Ok(engine)
    }

    /// Waits until it can be asked again.
    pub fn rest(&self) {
        if let Some(moved_at) = self.moved_at {
            thread::sleep(REST.saturating_sub(moved_at.elapsed()));
        }
    }

    /// Its move, which need not be legal.
    pub fn ask(&mut self, game: &Game, time: Duration, stop: &AtomicBool) -> Result<Cell, String> {
        let question = match self.moved_at.and(game.moves().last()) {
            Some(&last) => manager::turn(last),
            None => manager::first_move(game, time),
        };
        let mut line = (self.program).ask(question, time.saturating_add(GRACE), stop)?;
        if let Reply::Suggest(cell) = Reply::read(&line) {
            line = self.program.ask(manager::play(cell), GRACE, stop)?;
        }
        self.moved_at = Some(Instant::now());
        match Reply::read(&line) {
            Reply::Move(cell) => Ok(cell),
            Reply::Refusal(words) => Err(format!("answered \"{words}\"")),
            _ => Err(not_a_cell(&line)),
        }
    }

    pub fn take_cpu_time(&mut self) -> Option<Duration> {
        self.program.take_cpu_time()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.program.send(manager::END.to_owned());
    }
}
