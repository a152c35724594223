//! CPU time, which does not grow while other work has the processor. It is `None` on a system
//! that does not tell it.

use std::time::Duration;

#[cfg(unix)]
pub fn of_this_thread() -> Option<Duration> {
    use rustix::time::{ClockId, clock_gettime};

    clock_gettime(ClockId::ThreadCPUTime).try_into().ok()
}

#[cfg(not(unix))]
pub fn of_this_thread() -> Option<Duration> {
    None
}

/// Of every process in a group, and of the children that they have waited for.
#[cfg(target_os = "linux")]
pub fn of_group(group: u32) -> Option<Duration> {
    use std::fs;

    let processes = fs::read_dir("/proc").ok()?.flatten();
    let ticks = processes
        // The other names include links to this process.
        .filter(|it| it.file_name().to_string_lossy().parse::<u32>().is_ok())
        .filter_map(|it| fs::read(it.path().join("stat")).ok())
        .filter_map(|stat| ticks_in_group(&String::from_utf8_lossy(&stat), group))
        .reduce(|sum, ticks| sum + ticks)?;
    let per_second = rustix::param::clock_ticks_per_second();
    Some(Duration::from_secs(ticks) / u32::try_from(per_second).ok()?)
}

#[cfg(not(target_os = "linux"))]
pub fn of_group(_group: u32) -> Option<Duration> {
    None
}

/// The fields are numbered as in proc_pid_stat(5). The second is a name, which may hold anything.
#[cfg(target_os = "linux")]
fn ticks_in_group(stat: &str, group: u32) -> Option<u64> {
    let fields = Vec::from_iter(stat.rsplit_once(')')?.1.split_whitespace());
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    (field(5)? == u64::from(group)).then(|| (14..=17).map(field).sum())?
}
