//! The rooms, over real sockets and a real database.

mod anyone;
mod clocks;
mod database;
mod files;
mod floods;
mod guards;
mod limits;
mod play;
mod released;
mod support;
mod tournaments;
