//! One binary, as each takes seconds to link.

mod architecture;
mod cli;
#[cfg(unix)]
mod contest;
mod crash;
mod export;
mod pages;
mod pbrain;
mod process;
mod serve;
mod server;
