//! Plays a league's games on several cores, and keeps each as it ends.

mod directory;
mod field;
mod modules;

use std::{
    io,
    num::NonZeroUsize,
    sync::{Mutex, atomic::Ordering},
    thread,
};

pub use directory::Directory;
pub use field::Field;
use noughts_league::{League, Record};

use crate::{Conditions, Contestant};

/// Plays the games that the league lacks, until they are done or it is stopped. `keep` is given
/// each as it ends, and an error from it stops the league.
pub fn play(
    league: &mut League,
    field: &Field,
    conditions: Conditions,
    workers: NonZeroUsize,
    keep: impl FnMut(&Record) -> io::Result<()> + Send,
) -> io::Result<()> {
    let batches = league.batches(workers.get());
    let workers = workers.get().min(batches.len());
    let batches = Mutex::new(batches.into_iter());
    let kept = Mutex::new((keep, Vec::new()));
    let next_batch = || batches.lock().ok()?.next();
    let work = || {
        while let Some(batch) = next_batch() {
            let mut pair = batch.pair.map(|place| {
                let name = &league.plan().players[place].name;
                Contestant::new(name.clone(), field.entry(name), conditions)
            });
            for fixture in league.fixtures(&batch) {
                pair.iter_mut().for_each(Contestant::forget);
                let Some(record) = crate::play(fixture, &mut pair, conditions.stop)? else {
                    return Ok(());
                };
                let (keep, records) = &mut *kept.lock().expect("no worker has panicked");
                keep(&record)?;
                records.push(record);
            }
        }
        Ok(())
    };
    let stop_all = |_: &io::Error| conditions.stop.store(true, Ordering::Relaxed);
    let outcome = thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, || work().inspect_err(stop_all));
        let threads = io::Result::<Vec<_>>::from_iter((0..workers).map(start));
        let mut threads = threads.inspect_err(stop_all)?.into_iter();
        threads.try_for_each(|it| it.join().expect("no worker has panicked"))
    });
    for record in kept.into_inner().expect("no worker has panicked").1 {
        league.add(record).map_err(io::Error::other)?;
    }
    outcome
}
