//! A program's process, with all that it starts. `Process` has the same methods on every system:
//! reading it gives its standard output, or `TimedOut` at its deadline, and dropping it kills it.

mod errors;
#[cfg_attr(not(target_os = "linux"), path = "no_tree.rs")]
mod tree;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{io, time::Duration};

pub use errors::Errors;
pub use tree::Strays;
#[cfg(unix)]
pub use unix::Process;
#[cfg(windows)]
pub use windows::Process;

/// Of a process and all its descendants.
#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: Duration,
    /// Whether any is running, or waiting for a core or a disk.
    pub is_ready: bool,
}

pub enum StartError {
    /// Its file cannot be run.
    Program(io::Error),
    /// Nothing can be started, as when the machine is out of processes.
    Machine(io::Error),
}

impl From<io::Error> for StartError {
    fn from(error: io::Error) -> StartError {
        StartError::Machine(error)
    }
}

impl StartError {
    fn of_spawn(error: io::Error) -> StartError {
        match error.kind() {
            io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory => StartError::Machine(error),
            _ => StartError::Program(error),
        }
    }
}

impl Process {
    /// `None` where the system does not tell it.
    pub fn usage(&self) -> Option<Usage> {
        tree::usage(self.id())
    }
}
