mod book;
mod common;
mod levels;
mod rules;
mod solver;
