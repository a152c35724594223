//! One binary, as each takes seconds to link.

mod architecture;
mod cli;
#[cfg(unix)]
mod contest;
mod crash;
mod export;
#[cfg(unix)]
mod first_program;
#[cfg(unix)]
mod league;
mod pages;
mod pbrain;
mod process;
mod serve;
mod server;
