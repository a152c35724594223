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
