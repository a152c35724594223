use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use noughts_gravity::parts::{Board, Solver, TABLE_BYTES, Table, each};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use crate::timings::milliseconds;

#[derive(clap::Args)]
pub struct Options {
    /// Other solvers. Each reads positions as lines of column numbers, and answers each with
    /// its value (1, 0 or -1) and the milliseconds that it took from an empty table
    rivals: Vec<PathBuf>,
    #[arg(long, value_delimiter = ',', default_value = "8,10,12,16,20")]
    plies: Vec<i32>,
    /// How many positions of each ply
    #[arg(long, default_value_t = 200)]
    positions: usize,
}

/// A position's value, and the milliseconds that it took.
type Answer = (i32, f64);

pub fn run(options: &Options) -> Result<()> {
    println!("| Ply | Solver | Mean ms | Median ms | Worst ms |\n|--:|---|--:|--:|--:|");
    for &plies in &options.plies {
        let mut random = Pcg32::seed_from_u64(plies as u64);
        let openings = std::iter::repeat_with(|| opening(plies, &mut random)).flatten();
        let (boards, lines): (Vec<_>, String) = openings.take(options.positions).unzip();
        let own: Vec<Answer> = boards.iter().map(solve).collect();
        print_row(plies, "Noughts", &own);
        for rival in &options.rivals {
            let (name, answers) = (rival.display().to_string(), ask(rival, &lines)?);
            let values = |all: &[Answer]| Vec::from_iter(all.iter().map(|it| it.0));
            ensure!(
                values(&answers) == values(&own),
                "{name} gives other values"
            );
            print_row(plies, &name, &answers);
        }
    }
    Ok(())
}

/// Random moves that allow no win at once, and their columns. `None` if they run out.
fn opening(plies: i32, random: &mut Pcg32) -> Option<(Board, String)> {
    let (mut board, mut columns) = (Board::default(), String::new());
    while board.plies < plies {
        let played = each(board.safe_moves()).choose(random)?;
        columns += &(played.trailing_zeros() / 8 + 1).to_string();
        board = board.after(played);
    }
    Some((board, columns + "\n"))
}

fn solve(board: &Board) -> Answer {
    let mut table = Table::new(TABLE_BYTES);
    // The system maps its pages now, and not while the search is timed.
    table.clear();
    let mut solver = Solver::new(Arc::default(), table);
    let began = Instant::now();
    (solver.value(board), milliseconds(began.elapsed()))
}

fn ask(program: &Path, lines: &str) -> Result<Vec<Answer>> {
    let mut command = Command::new(program);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().context("no standard input")?;
    // Its answers are read meanwhile, or both pipes could fill.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || input.write_all(lines.as_bytes()));
        child.wait_with_output()
    })?;
    let answer = |line: &str| {
        let (value, time) = line.split_once(' ').context("an answer is two numbers")?;
        Ok((value.parse()?, time.parse()?))
    };
    String::from_utf8(output.stdout)?
        .lines()
        .map(answer)
        .collect()
}

fn print_row(plies: i32, name: &str, answers: &[Answer]) {
    let mut times: Vec<f64> = answers.iter().map(|it| it.1).collect();
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let [median, worst] = [times.get(times.len() / 2), times.last()].map(|it| it.unwrap_or(&0.0));
    println!("| {plies} | {name} | {mean:.3} | {median:.3} | {worst:.1} |");
}
