//! The passing of time. Once a clock has started, it runs whether or not anyone is connected.

use noughts_online::{Code, Timer};

use super::{GameThread, batch::Batch, handle::Visitor, now, uptime::Reading};
use crate::rooms::store::SavedGame;

impl GameThread {
    /// Tells a game's visitors how it has been committed, and starts whatever time that calls for.
    pub(super) fn show(&mut self, code: Code, saved: SavedGame) {
        let timer = Timer::follow(self.timers.remove(&code), &saved.room, self.uptime.now());
        let live = self.live.get(&code);
        if let Some(live) = live {
            live.send_modify(|live| (live.saved, live.timer) = (saved, timer));
        }
        // One that only waits for its players is not worth keeping once they have all gone.
        let kept = timer.filter(|timer| live.is_some() || timer.has_started());
        self.timers.extend(kept.map(|timer| (code, timer)));
    }

    pub(super) fn look(&mut self, visitor: Visitor, round: u32) {
        if let Some(live) = self.tournaments.get_mut(&visitor.code) {
            return live.look(visitor, round);
        }
        if let Ok(Some(saved)) = self.committed(visitor.code)
            && let Some(side) = saved.seat_of(visitor.secret)
            && let Some(timer) = self.timers.get_mut(&visitor.code)
            && timer.awaited()[side as usize]
        {
            timer.look_at(side, round, self.uptime.now());
            self.show(visitor.code, saved);
        }
    }

    /// An outage counts against nobody, and leaves the clocks as a restart would.
    pub(super) fn pass_time(&mut self, last: &mut Reading) {
        let elapsed = self.uptime.advance(last);
        for live in self.tournaments.values_mut() {
            match elapsed {
                Some(elapsed) => live.saved.tournament.advance(elapsed),
                None => live.saved.tournament.interrupt(),
            }
        }
        if elapsed.is_none() {
            for code in self.timers.keys().copied().collect::<Vec<_>>() {
                self.restart_clock(code);
            }
        }
    }

    pub(super) fn restart_clock(&mut self, code: Code) {
        if self.timers.remove(&code).is_some()
            && let Ok(Some(saved)) = self.committed(code)
        {
            self.show(code, saved);
        }
    }

    /// After the batch's moves, which may have come just in time.
    pub(super) fn end_overdue_games(&mut self, batch: &mut Batch) {
        let uptime = self.uptime.now();
        // Strangers are waited for only so long, and friends for ever.
        let is_meeting = |code: &Code| {
            self.live
                .get(code)
                .is_some_and(|it| it.borrow().saved.room.is_first_meeting())
        };
        let is_overdue = |&(code, timer): &(&Code, &Timer)| {
            timer.has_run_out(uptime) || (timer.is_deserted(uptime) && is_meeting(code))
        };
        let overdue = self.timers.iter().filter(is_overdue);
        for (code, timer) in overdue
            .map(|(&code, &timer)| (code, timer))
            .collect::<Vec<_>>()
        {
            let Ok(mut saved) = self.staged(batch, code) else {
                self.timers.remove(&code);
                continue;
            };
            let has_ended = match timer.has_started() {
                true => saved.room.run_out(timer, now()),
                false => saved.room.desert(timer),
            };
            if has_ended {
                batch.change(code, saved);
            }
        }
    }
}
