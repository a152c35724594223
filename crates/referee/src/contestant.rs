use std::{
    io,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use noughts_board::Game;
use noughts_gomocup::manager;
use noughts_league::{Fault, Forfeit};
use noughts_search::{Level, Memory, MoveSearch};

use crate::{
    Entry, Pace, cpu,
    engine::Engine,
    entry::Protocol,
    launch::Launch,
    process::StartError,
    program::{Lapse, Program},
    question,
};

/// What holds for every player.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    /// The time that a program has for each answer.
    pub patience: Duration,
    /// Whether a program's standard error goes on to ours.
    pub shows_errors: bool,
    /// Once it is set, the game in play is given up.
    pub stop: &'a AtomicBool,
}

pub struct Contestant<'a> {
    pub name: String,
    pub pace: Pace,
    entry: &'a Entry,
    conditions: Conditions<'a>,
    /// Started when it is first asked, and again after a forfeit.
    program: Option<Program>,
    engine: Engine,
    memory: Memory,
}

impl<'a> Contestant<'a> {
    pub fn new(name: String, entry: &'a Entry, conditions: Conditions<'a>) -> Contestant<'a> {
        Contestant {
            name,
            pace: Pace::default(),
            entry,
            conditions,
            program: None,
            engine: Engine::default(),
            memory: Memory::default(),
        }
    }

    /// Makes a move in an unfinished game, or forfeits it. An error is the machine's fault.
    pub(crate) fn play(&mut self, game: &mut Game, seed: u64) -> io::Result<Option<Forfeit>> {
        let (protocol, launch) = match self.entry {
            Entry::Program(protocol, launch) => (*protocol, launch),
            Entry::Level(level) => {
                self.search(*level, game, seed);
                return Ok(None);
            }
        };
        let is_remark = match protocol {
            Protocol::Gomocup => manager::is_remark,
            Protocol::Notation | Protocol::Json => |_: &str| false,
        };
        let start = || Program::start(launch, is_remark, self.conditions.shows_errors);
        let program = self.program.take().map_or_else(start, Ok);
        let mut program = match program {
            Ok(program) => program,
            Err(StartError::Machine(error)) => return Err(error),
            Err(StartError::Program(error)) => return Ok(Some(not_started(launch, &error))),
        };
        match self.ask(&mut program, protocol, game) {
            Ok(()) => self.program = Some(program),
            Err(lapse) => return Ok(Some(program.forfeit(lapse))),
        }
        Ok(None)
    }

    fn search(&mut self, level: Level, game: &mut Game, seed: u64) {
        let player = noughts_games::player(game.rules(), level);
        let (began, cpu_before) = (Instant::now(), cpu::of_this_thread());
        let search = MoveSearch::new(game, player.with_memory(self.memory.clone()), seed);
        let cell = search.expect("the game is unfinished").finish();
        game.play(cell).expect("a level's moves are legal");
        self.pace.count(began.elapsed());
        let readings = cpu::of_this_thread().zip(cpu_before);
        (self.pace).count_cpu(readings.map(|(after, before)| after - before));
    }

    fn ask(
        &mut self,
        program: &mut Program,
        protocol: Protocol,
        game: &mut Game,
    ) -> Result<(), Lapse> {
        let Conditions { patience, stop, .. } = self.conditions;
        match protocol {
            Protocol::Gomocup => self.engine.get_ready(program, game.rules(), stop)?,
            Protocol::Notation | Protocol::Json => program.forget_long_history(),
        }
        let read = |word: &str| {
            let cell = game.rules().book().read_move(game.position(), word);
            cell.ok_or_else(|| Lapse::not_a_cell(word))
        };
        let began = Instant::now();
        let cell = match protocol {
            Protocol::Gomocup => self.engine.ask(program, game, patience, stop)?,
            Protocol::Notation => read(program.ask(&game.to_string(), patience, stop)?)?,
            Protocol::Json => {
                let answer = program.ask(&question::json(game), patience, stop)?;
                // One that reads JSON may well write it.
                let unquoted = answer.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                read(unquoted.unwrap_or(answer))?
            }
        };
        game.play(cell).map_err(|cause| {
            let cause = format!("answered {cell}, which is illegal: {cause}");
            Lapse(Fault::Illegal, cause)
        })?;
        self.pace.count(began.elapsed());
        Ok(())
    }

    /// Call it after each game, for the pace to have a program's CPU time. That then includes any
    /// thinking between its moves.
    pub fn count_cpu_time(&mut self) {
        let time = self.program.as_mut().and_then(Program::take_cpu_time);
        self.pace.count_cpu(time);
    }

    /// A level forgets what its searches have learnt, so that its next game depends on no other.
    pub(crate) fn forget(&mut self) {
        self.memory = Memory::default();
    }

    /// An engine is started for each game, as its protocol has no command for a new one that all know.
    pub(crate) fn begin_game(&mut self) {
        if matches!(self.entry, Entry::Program(Protocol::Gomocup, _)) {
            self.end_program();
            self.engine = Engine::default();
        }
    }

    fn end_program(&mut self) {
        if let Some(mut program) = self.program.take() {
            if matches!(self.entry, Entry::Program(Protocol::Gomocup, _)) {
                program.send(manager::END);
            }
            program.end();
        }
    }
}

impl Drop for Contestant<'_> {
    fn drop(&mut self) {
        self.end_program();
    }
}

fn not_started(launch: &Launch, error: &io::Error) -> Forfeit {
    Forfeit {
        kind: Fault::NotStarted,
        cause: format!("could not be started: {}", launch.explain(error)),
        sent: String::new(),
        answer: None,
        stderr: String::new(),
        repeat: launch.to_string(),
    }
}
