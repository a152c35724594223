use std::time::Duration;

use crate::process::Usage;

/// A program that the system never lets run, as on a dead disk, is late after so long beyond its time.
const LONGEST_EXCUSE: Duration = Duration::from_secs(120);

/// A program's time for one answer. Time in which it only waited for the machine is not its own.
pub struct Allowance {
    allowed: Duration,
    by_clock: Duration,
    /// The part of that in which it did not want to run.
    asleep: Duration,
    /// Nothing is read before the first look, so that a quick answer costs nothing.
    cpu_at_first_look: Option<Duration>,
}

impl Allowance {
    pub fn new(allowed: Duration) -> Allowance {
        Allowance {
            allowed,
            by_clock: Duration::ZERO,
            asleep: Duration::ZERO,
            cpu_at_first_look: None,
        }
    }

    /// How long to wait before the next look.
    pub fn slice(&self) -> Duration {
        (self.allowed / 20).clamp(Duration::from_millis(2), Duration::from_millis(50))
    }

    /// Counts the time since the last look. `usage` is `None` where the system does not tell it.
    pub fn is_spent_after(&mut self, time: Duration, usage: Option<Usage>) -> bool {
        // If the referee overslept, the program was probably kept waiting too.
        let time = time.min(2 * self.slice());
        self.by_clock += time;
        let Some(Usage { cpu, is_ready }) = usage else {
            return self.by_clock >= self.allowed;
        };
        if !is_ready {
            self.asleep += time;
        }
        let worked = cpu.saturating_sub(*self.cpu_at_first_look.get_or_insert(cpu));
        // The clock bounds it, as threads on several cores use CPU time faster.
        self.by_clock.min(self.asleep + worked) >= self.allowed
            || self.by_clock >= self.allowed.saturating_add(LONGEST_EXCUSE)
    }
}

#[test]
fn only_sleep_and_work_count_against_a_program() {
    // How many milliseconds a second lasts, for a program that gets so many hundredths of a core.
    let lasts = |share: Option<u32>, is_ready, slices_a_look| {
        let mut allowance = Allowance::new(Duration::from_secs(1));
        let look = allowance.slice() * slices_a_look;
        let mut times = (1..).map(|looks| look * looks);
        let end = times.find(|&time| {
            let cpu = share.map(|share| Duration::from_secs(7) + time * share / 100);
            allowance.is_spent_after(look, cpu.map(|cpu| Usage { cpu, is_ready }))
        });
        end.unwrap().as_millis()
    };
    assert_eq!(lasts(Some(0), false, 1), 1000, "asleep");
    assert_eq!(lasts(Some(100), true, 1), 1050, "on a core of its own");
    assert_eq!(lasts(Some(400), true, 1), 1000, "on four cores");
    assert_eq!(lasts(Some(10), true, 1), 10_050, "on a busy machine");
    assert_eq!(lasts(Some(0), true, 1), 121_000, "never let run");
    assert_eq!(lasts(None, true, 1), 1000, "by the clock alone");
    assert_eq!(lasts(None, true, 200), 100_000, "the referee suspended");
}
