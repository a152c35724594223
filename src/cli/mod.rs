//! The command line.

mod analyse;
mod backup;
mod base_path;
mod choose_move;
mod completions;
mod contest;
mod data;
mod export;
mod forfeits;
mod health;
mod league;
mod limits;
mod lines;
mod openings;
mod pbrain;
mod positions;
mod progress;
mod serve;
mod signals;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use clap::{Parser, Subcommand};

/// Tic-tac-toe for everyone, on any board. With no command, serves the game.
#[derive(Parser)]
#[command(name = "noughts", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game, and print its address
    Serve(serve::Arguments),
    /// Answer each position with one cell
    Move(choose_move::Arguments),
    /// Answer each position with the value of every move, as JSON
    Solve(solve::Arguments),
    /// Answer each position with its best lines, as JSON
    Analyse(analyse::Arguments),
    /// Play two levels or programs against each other, and print the score
    Match(contest::Arguments),
    /// Play every pair of a folder's programs, and write a report
    League(league::Arguments),
    /// Play Five in a row as master by Gomocup's protocol, on standard input and output
    Pbrain(pbrain::Arguments),
    /// Write the app as plain files for any file server, without online play
    Export(export::Arguments),
    /// Exit with 0 if the server at an address is healthy
    Health(serve::Address),
    /// Copy the database of online games, even while a server is using it
    Backup(backup::Arguments),
    /// Print a script that completes commands in a shell
    Completions(completions::Arguments),
}

pub fn run() -> ExitCode {
    signals::survive_file_size_limit();
    let mut words: Vec<_> = std::env::args_os().collect();
    if words
        .get(1)
        .is_some_and(|word| ["move", "solve", "analyse"].iter().any(|it| word == it))
    {
        words = words.into_iter().map(positions::shield_board).collect();
    }
    if matches!(&words[..], [program] if pbrain::is_engine_name(program)) {
        words.push("pbrain".into());
    }
    let arguments = Arguments::parse_from(words);
    let outcome = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Move(arguments) => choose_move::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Analyse(arguments) => analyse::run(arguments),
        Command::Match(arguments) => contest::run(arguments),
        Command::League(arguments) => league::run(arguments),
        Command::Pbrain(arguments) => pbrain::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Health(address) => health::run(address),
        Command::Backup(arguments) => backup::run(arguments),
        Command::Completions(arguments) => completions::run(arguments),
    };
    outcome.unwrap_or_else(|error| {
        // The terminal may have closed.
        _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    })
}

fn duration(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 5 or 0.5")
}

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
