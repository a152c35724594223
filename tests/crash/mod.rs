//! Kills the real server again and again. Each player follows a script, so a move that
//! was lost, doubled or changed would show.

mod anyone;
mod games;
mod hall;
#[cfg(unix)]
mod suspension;
mod tournament;
