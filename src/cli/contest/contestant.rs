use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use noughts_board::Game;
use noughts_search::{Memory, MoveSearch};

use super::{
    cpu,
    engine::Engine,
    entry::Entry,
    pace::Pace,
    program::{Program, not_a_cell},
};

pub struct Contestant {
    pub entry: Entry,
    pub pace: Pace,
    patience: Duration,
    /// Started when it is first asked, and again after a forfeit, so that no late answer is taken for the next.
    program: Option<Program>,
    /// Started for each game, as the protocol has no command for a new one that every engine knows.
    engine: Option<Engine>,
    memory: Memory,
}

impl Contestant {
    pub fn new(entry: Entry, patience: Duration) -> Contestant {
        Contestant {
            entry,
            pace: Pace::default(),
            patience,
            program: None,
            engine: None,
            memory: Memory::default(),
        }
    }

    /// Makes a move in an unfinished game, or says why the game is forfeit.
    pub fn play(&mut self, game: &mut Game, seed: u64, stop: &AtomicBool) -> Result<(), String> {
        let mut play = |cell, game: &mut Game, began: Instant| {
            let played = game.play(cell).map(|()| self.pace.count(began.elapsed()));
            played.map_err(|cause| format!("answered {cell}, which is illegal: {cause}"))
        };
        match &self.entry {
            Entry::Level(level) => {
                let player = noughts_games::player(game.rules(), *level);
                let (began, cpu_before) = (Instant::now(), cpu::of_this_thread());
                let search = MoveSearch::new(game, player.with_memory(self.memory.clone()), seed);
                let cell = search.expect("the game is unfinished").finish();
                play(cell, game, began).expect("a level's moves are legal");
                let readings = cpu::of_this_thread().zip(cpu_before);
                (self.pace).count_cpu(readings.map(|(after, before)| after - before));
            }
            Entry::Command(command) => {
                let began = Instant::now();
                let started = || Program::start(command, |_| false);
                let mut program = self.program.take().map_or_else(started, Ok)?;
                let answer = program.ask(game.to_string(), self.patience, stop)?;
                let cell = game.rules().book().read_move(game.position(), &answer);
                play(cell.ok_or_else(|| not_a_cell(&answer))?, game, began)?;
                self.program = Some(program);
            }
            Entry::Engine(command) => {
                let started = || Engine::start(command, game.rules(), stop);
                let mut engine = self.engine.take().map_or_else(started, Ok)?;
                engine.rest();
                let began = Instant::now();
                play(engine.ask(game, self.patience, stop)?, game, began)?;
                self.engine = Some(engine);
            }
        }
        Ok(())
    }

    /// A program's CPU time is read once a game, so it includes any thinking between its moves.
    pub fn end_game(&mut self) {
        let of_program = self.program.as_mut().and_then(Program::take_cpu_time);
        let of_engine = self.engine.take().and_then(|mut it| it.take_cpu_time());
        self.pace.count_cpu(of_program.or(of_engine));
    }
}
