//! A process's descendants, as Linux tells of them in /proc.

use std::{
    fs,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use super::Usage;

/// A killed process is gone long before this, unless it is another user's.
const TIME_TO_DIE: Duration = Duration::from_secs(1);

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    let folder = fs::read_dir(format!("/proc/{process}/task"));
    folder.into_iter().flatten().flatten().map(|it| it.path())
}

fn children(process: u32) -> Vec<u32> {
    let lists = threads(process).filter_map(|it| fs::read_to_string(it.join("children")).ok());
    let lists = String::from_iter(lists);
    lists.split_whitespace().flat_map(str::parse).collect()
}

/// The process itself comes first.
pub fn family(process: u32) -> Vec<u32> {
    let (mut found, mut next) = (vec![process], 0);
    while let Some(&parent) = found.get(next) {
        found.extend(children(parent));
        next += 1;
    }
    found
}

/// The fields from the third on, as proc_pid_stat(5) numbers them. The second is a name, which
/// may hold anything.
fn stat(folder: PathBuf) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(
        String::from_utf8_lossy(&stat)
            .rsplit_once(") ")?
            .1
            .to_owned(),
    )
}

/// The CPU time includes that of the children which they have waited for.
pub fn usage(process: u32) -> Option<Usage> {
    let family = family(process);
    let ticks = |process: &u32| {
        let stat = stat(format!("/proc/{process}").into())?;
        let times = stat.split(' ').skip(14 - 3).take(4);
        times.map(|it| it.parse::<u64>().ok()).sum::<Option<u64>>()
    };
    let ticks = family.iter().filter_map(ticks).reduce(|sum, it| sum + it)?;
    let per_second = u32::try_from(rustix::param::clock_ticks_per_second()).ok()?;
    let mut threads = family.into_iter().flat_map(threads).filter_map(stat);
    Some(Usage {
        cpu: Duration::from_secs(ticks) / per_second,
        is_ready: threads.any(|stat| stat.starts_with(['R', 'D'])),
    })
}

pub fn kill(processes: impl IntoIterator<Item = u32>) {
    for process in processes.into_iter().filter_map(pid) {
        _ = kill_process(process, Signal::KILL);
    }
}

fn pid(process: u32) -> Option<Pid> {
    Pid::from_raw(process.try_into().ok()?)
}

/// While this lives, whatever a program starts stays a descendant of ours, even a daemon.
/// Dropping it kills them all, so drop it last.
pub struct Strays {
    /// A shell can hand us children of its own, as in `noughts league > >(tee log)`.
    spared: Vec<u32>,
}

impl Strays {
    pub fn adopt() -> Strays {
        _ = set_child_subreaper(Some(getpid()));
        Strays {
            spared: children(std::process::id()),
        }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        let began = Instant::now();
        loop {
            let mut strays = children(std::process::id());
            strays.retain(|it| !self.spared.contains(it));
            if strays.is_empty() || began.elapsed() > TIME_TO_DIE {
                return;
            }
            kill(strays.iter().copied().flat_map(family));
            thread::sleep(Duration::from_millis(1));
            for stray in strays.into_iter().filter_map(pid) {
                _ = waitpid(Some(stray), WaitOptions::NOHANG);
            }
        }
    }
}
