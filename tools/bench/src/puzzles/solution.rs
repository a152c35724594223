//! A position's winning moves, and where they lead.

use std::collections::HashSet;

use anyhow::Result;
use noughts_board::{Cell, CellSet, Game, Mark};

use noughts_search::{Findings, Goal, Inquiry, Progress};

/// What a position looks like, whichever way it is turned: the board, k and each
/// side's marks. The mode and the marks' order are left out, so that
/// positions which only look alike count as repeats too.
pub type Picture = ([u8; 3], [Vec<(u8, u8)>; 2]);

pub fn picture(game: &Game) -> Picture {
    let (rules, marks) = (
        game.rules(),
        Mark::BOTH.map(|side| game.position().marks(side)),
    );
    let (right, bottom) = (rules.columns() - 1, rules.rows() - 1);
    let image = |way: u8| {
        let turn = |cell: Cell| {
            let x = [cell.column(), right - cell.column()][usize::from(way & 1)];
            let y = [cell.row(), bottom - cell.row()][usize::from(way >> 1 & 1)];
            if way < 4 { (x, y) } else { (y, x) }
        };
        // On paper, a position looks the same wherever it lies.
        let all = || {
            (marks[0] | marks[1])
                .iter()
                .map(turn)
                .filter(|_| rules.is_on_paper())
        };
        let left = all().map(|it| it.0).min().unwrap_or(0);
        let top = all().map(|it| it.1).min().unwrap_or(0);
        marks.map(|own| {
            let mut cells: Vec<_> = own
                .iter()
                .map(turn)
                .map(|(x, y)| (x - left, y - top))
                .collect();
            cells.sort_unstable();
            cells
        })
    };
    let ways = match rules.marks_fall() {
        true => 2,
        false if right == bottom => 8,
        false => 4,
    };
    let board = [rules.columns(), rules.rows(), rules.k()];
    (board, (0..ways).map(image).min().unwrap_or_default())
}

/// How many moves the shortest win takes that begins with one of these, if at most so many,
/// and those that do it.
pub fn shortest_win(game: &Game, cells: CellSet, most: u8) -> Option<(u8, CellSet)> {
    let mut inquiry = inquire(game);
    (1..=most).find_map(|length| {
        let findings = prove(&mut inquiry, Goal::Wins(cells, length - 1));
        let winners = at_distance(game, &findings, 2 * length - 1) & cells;
        (!winners.is_empty()).then_some((length, winners))
    })
}

/// The first moves that win in so many moves; none if there is a shorter win.
pub fn solutions(game: &Game, moves: u8) -> CellSet {
    let exact =
        shortest_win(game, game.legal_moves(), moves).filter(|&(length, _)| length == moves);
    exact.map_or(CellSet::EMPTY, |(_, winners)| winners)
}

/// Adds every position in which X can come to move, by any solution and any longest defence.
pub fn follow(game: &Game, moves: u8, seen: &mut HashSet<Picture>) -> Result<()> {
    seen.insert(picture(game));
    if moves == 1 {
        return Ok(());
    }
    for cell in solutions(game, moves) {
        let game = after(game, cell)?;
        let findings = prove(&mut inquire(&game), Goal::Losses(moves - 1));
        for reply in at_distance(&game, &findings, 2 * (moves - 1)) {
            follow(&after(&game, reply)?, moves - 1, seen)?;
        }
    }
    Ok(())
}

fn inquire(game: &Game) -> Inquiry {
    Inquiry::new(game, &*noughts_games::opponent(game.rules()))
}

fn prove(inquiry: &mut Inquiry, goal: Goal) -> Findings {
    inquiry.pursue(goal, u64::MAX);
    while inquiry.step(u32::MAX) == Progress::Working {}
    inquiry.findings()
}

fn at_distance(game: &Game, findings: &Findings, plies: u8) -> CellSet {
    let moves = game.legal_moves().iter();
    moves
        .filter(|&cell| findings.of(cell).distance == Some(plies.into()))
        .collect()
}

fn after(game: &Game, cell: Cell) -> Result<Game> {
    let mut next = game.clone();
    next.play(cell)?;
    Ok(next)
}
