//! What must hold of every game, checked along seeded random games.

use noughts_board::{Barrier, Cell, CellSet, Game, IllegalMove, Mark, Outcome, Position, Rules};
use noughts_games::{Variant, opponent, player, sizes};
use noughts_search::{Inquiry, Level, Memory, MoveSearch, Player, Progress, Value};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

const NODES: u64 = 6000;
/// A node is never cut in two, and one with much to try counts as several.
const OVERSHOOT: u64 = 150;

/// Each game's usual rules and, if it has a choice of boards, an oblong and the largest.
fn rule_sets() -> impl Iterator<Item = Rules> {
    Variant::ALL.into_iter().flat_map(|variant| {
        let usual = variant.usual_rules();
        let sized = move |(columns, rows, k)| {
            let board = sizes::board(columns, rows, k).unwrap();
            (usual.mark_limit()).map_or(board, |_| sizes::limited(board, k + 1).unwrap())
        };
        let others = [(5, 4, 4), (8, 8, 5)].into_iter();
        let others = others.filter(move |_| usual.offers().sizes);
        others.map(sized).chain([usual])
    })
}

/// So many finished games of each rule set, each as it stood after every ply.
fn histories(count: u64) -> impl Iterator<Item = Vec<Game>> {
    rule_sets().flat_map(move |rules| {
        (0..count).map(move |seed| {
            let mut random = Pcg32::seed_from_u64(seed);
            let next = |game: &Game| {
                let mut next = game.clone();
                next.play(game.legal_moves().iter().choose(&mut random)?)
                    .unwrap();
                Some(next)
            };
            let start = Game::new(rules, Mark::BOTH[seed as usize % 2]);
            std::iter::successors(Some(start), next).collect()
        })
    })
}

/// An opening, a middle and the last unfinished position of so many games.
fn samples(count: u64) -> impl Iterator<Item = Game> {
    histories(count)
        .flat_map(|games| [0, games.len() / 2, games.len() - 2].map(|it| games[it].clone()))
}

fn choose(game: &Game, player: Player, slice: u32) -> Cell {
    let mut search = MoveSearch::new(game, player.with_node_limit(NODES), 5).unwrap();
    loop {
        let before = search.nodes();
        let progress = search.step(slice);
        assert!(
            search.nodes() - before <= u64::from(slice) + OVERSHOOT,
            "{game}"
        );
        assert!(search.nodes() <= NODES + OVERSHOOT, "{game}");
        if let Progress::Done(cell) = progress {
            assert_eq!(search.step(slice), progress, "it keeps its move");
            return cell;
        }
    }
}

/// Whether the side to move can force a win within so many plies, by trying everything.
fn wins_within(position: &Position, plies: u16) -> bool {
    let loses = |next: Position| match next.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => plies > 2 && after_each(&next).all(|it| wins_within(&it, plies - 2)),
    };
    after_each(position).any(loses)
}

fn after_each(position: &Position) -> impl Iterator<Item = Position> {
    (position.legal_moves().iter()).map(|cell| position.after(cell).unwrap())
}

#[test]
fn each_game_has_its_own_name_and_reads_its_own_rules() {
    for variant in Variant::ALL {
        assert_eq!(Variant::of(variant.usual_rules()), variant);
    }
    for rules in rule_sets() {
        let typed = format!(" {rules}\r\n").to_uppercase();
        assert_eq!(noughts_games::rules(&typed), Ok(rules));
    }
}

#[test]
fn just_the_legal_moves_can_be_played_and_a_refusal_names_its_cause() {
    for game in histories(4).flatten() {
        let (position, board) = (game.position(), game.rules().cells());
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        for cell in CellSet::board(Cell::MAX_SIDE, Cell::MAX_SIDE) {
            let is_true = match position.after(cell) {
                Ok(next) => {
                    position.legal_moves().contains(cell)
                        && position.empty_cells().contains(cell)
                        && next.mark_at(cell) == Some(position.turn())
                        && next.turn() != position.turn()
                }
                Err(_) if position.legal_moves().contains(cell) => false,
                Err(IllegalMove::GameOver) => position.outcome().is_some(),
                Err(IllegalMove::OffBoard) => !board.contains(cell),
                Err(IllegalMove::Taken) => position.mark_at(cell).is_some(),
                Err(IllegalMove::Barred(Barrier::Full(name))) => {
                    let mut empty = position.empty_cells().iter();
                    name == cell.column_name() && empty.all(|it| it.column() != cell.column())
                }
                Err(IllegalMove::Barred(_)) => position.empty_cells().contains(cell),
            };
            assert!(is_true, "{cell} in {game}");
        }
    }
}

#[test]
fn a_game_reads_back_as_it_is_written_and_undoes_to_what_it_was() {
    for history in histories(20) {
        let mut game = history.last().unwrap().clone();
        let written = game.to_string().to_uppercase();
        let (rules, moves) = written.split_once(' ').unwrap();
        let rules = noughts_games::rules(rules).unwrap();
        assert_eq!(
            Game::from_moves(rules, game.first(), moves).as_ref(),
            Ok(&game)
        );
        for earlier in history.iter().rev().skip(1) {
            game.undo();
            assert_eq!(&game, earlier);
            assert!(history.len() - 1 - game.moves().len() <= game.most_plies_left());
        }
    }
}

#[test]
fn the_last_mover_wins_by_lines_of_its_own_marks() {
    for game in histories(20).flatten() {
        let (lines, mover) = (game.winning_lines(), game.position().turn().other());
        let marks = game.position().marks(mover);
        assert!(lines.iter().all(|line| (line.cells - marks).is_empty()));
        match game.outcome() {
            Some(Outcome::Win(winner)) => assert!(winner == mover && !lines.is_empty(), "{game}"),
            _ => assert_eq!(lines, [], "{game}"),
        }
    }
}

#[test]
fn threats_and_forks_are_real() {
    for game in histories(3).flatten() {
        let position = game.position();
        let threats = position.threats().cells;
        for next in after_each(position) {
            // A cell that the move itself brings within reach was no threat before it.
            let wins = match game.rules().marks_fall() {
                true => next.winning_moves() & position.legal_moves(),
                false => next.winning_moves(),
            };
            assert!((wins - threats).is_empty(), "{game}");
        }
        for fork in position.forks() {
            let next = position.after(fork).unwrap();
            assert!(after_each(&next).all(|it| wins_within(&it, 1)), "{game}");
        }
    }
}

#[test]
fn every_level_moves_legally_within_its_nodes_however_it_is_sliced() {
    for game in samples(2) {
        for level in Level::ALL {
            let player = player(game.rules(), level);
            let cell = choose(&game, player.clone(), u32::MAX);
            assert!(game.legal_moves().contains(cell), "{level} in {game}");
            assert_eq!(choose(&game, player, 7), cell, "{level} in {game}");
        }
    }
}

#[test]
fn every_rung_above_novice_takes_a_win_whatever_it_remembers() {
    let memory = Memory::default();
    for game in samples(10) {
        let wins = game.position().winning_moves();
        for &level in &Level::LADDER[1..] {
            let player = player(game.rules(), level).with_memory(memory.clone());
            let cell = choose(&game, player, u32::MAX);
            assert!(wins.is_empty() || wins.contains(cell), "{level} in {game}");
        }
    }
}

#[test]
fn nobody_moves_in_a_finished_game() {
    for game in histories(1).map(|mut history| history.pop().unwrap()) {
        assert!(MoveSearch::new(&game, player(game.rules(), Level::Master), 0).is_none());
        let value = Inquiry::new(&game, &*opponent(game.rules()))
            .findings()
            .value();
        assert_eq!(value == Value::Draw, game.outcome() == Some(Outcome::Draw));
    }
}

#[test]
fn the_short_wins_that_are_proven_are_those_found_by_trying_everything() {
    for history in histories(3) {
        for game in history.iter().rev().skip(1).take(3) {
            let mut inquiry = Inquiry::new(game, &*opponent(game.rules()));
            inquiry.pursue(noughts_search::Goal::Wins(game.legal_moves(), 1), u64::MAX);
            while inquiry.step(1000) == Progress::Working {}
            let soonest = inquiry.moves().filter(|it| it.value == Value::Win);
            let soonest = soonest.filter_map(|it| it.distance).min();
            let tried = [1, 3]
                .into_iter()
                .find(|&it| wins_within(game.position(), it));
            assert_eq!(soonest, tried, "{game}");
        }
    }
}

#[test]
fn best_lines_are_legal_and_in_order_and_deepen() {
    for game in samples(4) {
        let opponent = opponent(game.rules());
        let (mut analysis, mut depth) = (opponent.analyse(&game, 3, 4 * NODES), 0);
        while analysis.step(500) == Progress::Working {
            let deeper = analysis.lines().first().map_or(0, |it| it.depth);
            assert!(deeper >= std::mem::replace(&mut depth, deeper), "{game}");
        }
        let lines = analysis.lines();
        let firsts: CellSet = lines.iter().map(|it| it.moves[0]).collect();
        assert_eq!(firsts.len(), game.legal_moves().len().min(3), "{game}");
        assert!(lines.is_sorted_by(|a, b| a.percent >= b.percent), "{game}");
        assert!(
            !game.moves().is_empty() || lines[0].moves.len() > 1,
            "{game}"
        );
        assert!(lines[0].percent == 99 || !wins_within(game.position(), 1));
        for line in lines {
            assert!(
                (1..=usize::from(line.depth)).contains(&line.moves.len()),
                "{game}"
            );
            assert!((1..=99).contains(&line.percent));
            let mut played = game.clone();
            assert!(
                line.moves.iter().all(|&it| played.play(it).is_ok()),
                "{game}"
            );
        }
    }
}

#[test]
fn the_briefest_analysis_has_every_line_that_is_asked_for_with_a_score_of_its_own() {
    for game in samples(4) {
        let mut analysis = opponent(game.rules()).analyse(&game, 20, 1);
        while analysis.step(500) == Progress::Working {}
        assert_eq!(
            analysis.lines().len(),
            game.legal_moves().len().min(20),
            "{game}"
        );
    }
    // X has a four and O an open one, so every move but one loses.
    let game = noughts_games::game("gomoku g8 f8 h8 b2 i8 b3 o1 b4 j8 b5").unwrap();
    let mut analysis = opponent(game.rules()).analyse(&game, 3, 1);
    while analysis.step(1) == Progress::Working {
        assert!(analysis.lines().iter().skip(1).all(|it| it.percent == 1));
    }
    let shares: Vec<_> = analysis.lines().iter().map(|it| it.percent).collect();
    assert_eq!(shares, [99, 1, 1]);
}

#[test]
fn a_game_offers_only_what_a_page_can_do_with_it() {
    for rules in rule_sets() {
        let offers = rules.offers();
        assert!(!offers.tree || rules.cells().len() <= 64 && !rules.can_repeat());
    }
}
