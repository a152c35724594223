use std::{fmt, time::Duration};

/// What a player's own moves have taken. Those of an opening are not its own.
#[derive(Default)]
pub struct Pace {
    moves: u32,
    total: Duration,
    longest: Duration,
    cpu: Duration,
    /// The moves whose CPU time is known.
    cpu_moves: u32,
    /// The moves that `count_cpu` has not been told of yet.
    pending: u32,
}

impl Pace {
    /// Counts a move, and its time by the clock.
    pub(crate) fn count(&mut self, time: Duration) {
        self.moves += 1;
        self.pending += 1;
        self.total += time;
        self.longest = self.longest.max(time);
    }

    /// Counts the CPU time of the moves since the last call, unless it is not known.
    pub(crate) fn count_cpu(&mut self, time: Option<Duration>) {
        let moves = std::mem::take(&mut self.pending);
        if let Some(time) = time {
            self.cpu += time;
            self.cpu_moves += moves;
        }
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn cpu_ms_a_move(&self) -> Option<f64> {
        self.cpu.checked_div(self.cpu_moves).map(milliseconds)
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(mean) = self.total.checked_div(self.moves) else {
            return f.write_str("made no move");
        };
        let [mean, longest] = [mean, self.longest].map(milliseconds);
        write!(f, "took {mean:.1} ms a move, and {longest:.1} at most")?;
        match self.cpu_ms_a_move() {
            Some(cpu) => write!(f, "; {cpu:.1} ms of CPU time a move"),
            None => f.write_str("; its CPU time is not known"),
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
