mod attempt;
mod calendar;
mod common;
mod file;
mod other_games;
mod proofs;
mod rush;
