//! The rooms, over real sockets and a real database.

mod database;
mod files;
mod guards;
mod limits;
mod play;
mod support;
mod versions;
