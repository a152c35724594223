//! The solver proves what each step claims, and that a lesson judges every move as it would.

use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game, Line, Mark, Outcome};
use noughts_learn::{
    coach::{can_win, threats},
    lessons::{Aim, Claim, Fault, Kind, Lesson, LessonRun, Phase},
};
use noughts_search::{Inquiry, Opponent, Progress, Value};

fn cells(text: &str) -> CellSet {
    let named = text.split(' ').map(|name| name.parse().ok());
    named.map(Option::unwrap).collect()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

fn solved(game: &Game) -> Inquiry {
    let mut analysis = Inquiry::new(game, &*noughts_games::opponent(game.rules()));
    while analysis.step(u32::MAX) == Progress::Working {}
    assert!(analysis.values_known(), "{game}");
    analysis
}

fn moves_worth(game: &Game, value: Value) -> CellSet {
    let analysis = solved(game);
    let worth = analysis.moves().filter(|it| it.value == value);
    worth.map(|it| it.cell).collect()
}

fn opponent(run: &LessonRun) -> Arc<dyn Opponent> {
    noughts_games::opponent(run.game().rules())
}

fn forks(game: &Game) -> CellSet {
    game.position().forks()
}

fn every_step() -> impl Iterator<Item = LessonRun> {
    let steps =
        |&lesson: &Lesson| (0..lesson.steps().len()).map(move |it| LessonRun::new(lesson, it));
    Lesson::ALL.iter().flat_map(steps)
}

/// Counted by making each line, so that the rules are the judge.
fn lines_through(cell: Cell) -> usize {
    let all = Game::new(noughts_games::DEFAULT_RULES, Mark::X).legal_moves();
    let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
    let is_line = |&(a, b): &(Cell, Cell)| {
        let spare: Vec<_> = all.without(a).without(b).without(cell).iter().collect();
        let game = noughts_games::game(&format!("3x3 {a} {} {b} {} {cell}", spare[0], spare[1]));
        a < b && game.is_ok_and(|game| game.outcome() == Some(Outcome::Win(Mark::X)))
    };
    pairs.filter(is_line).count()
}

fn has_won_board(game: &Game) -> bool {
    (game.closed_region()).is_some_and(|board| board.outcome == Some(Outcome::Win(Mark::X)))
}

/// Whether closed boards stop both sides in every line through this cell's small board.
fn is_in_no_line(game: &Game, cell: Cell) -> bool {
    let (boards, own) = (
        game.position().regions(),
        game.position().region_of(cell).unwrap(),
    );
    let stops = |line: CellSet, side| {
        let mut along = boards.iter().filter(|it| line.contains(it.place));
        along.any(|it| it.outcome.is_some_and(|it| it != Outcome::Win(side)))
    };
    let mut lines = Line::windows(CellSet::board(3, 3), 3).filter(|it| it.contains(own.place));
    lines.all(|line| stops(line, Mark::X) && stops(line, Mark::O))
}

fn holds(run: &LessonRun) -> bool {
    let game = run.game();
    let (position, legal) = (game.position(), game.legal_moves());
    let only_draws = |safe| {
        moves_worth(game, Value::Draw) == safe && moves_worth(game, Value::Loss) == legal - safe
    };
    match run.step().claim {
        Claim::Won => game.outcome() == Some(Outcome::Win(Mark::X)),
        Claim::Drawn => solved(game).value() == Value::Draw,
        Claim::Winning => solved(game).value() == Value::Win,
        Claim::WinsAt(at) => {
            position.winning_moves() == cells(at) && moves_worth(game, Value::Win) == cells(at)
        }
        Claim::Threat(at) => {
            threats(game).cells == cells(at) && !can_win(game) && only_draws(cells(at))
        }
        Claim::Forked(at) => {
            (threats(game).cells, cells(at).len()) == (cells(at), 2)
                && solved(game).value() == Value::Loss
        }
        Claim::ForksAt(at) => {
            forks(game) == cells(at) && moves_worth(game, Value::Win) == cells(at)
        }
        Claim::ForkStoppedAt(at) => {
            let allows_fork = |cell| !forks(&after(game, cell)).is_empty();
            threats(game).cells.is_empty()
                && only_draws(cells(at))
                && (legal - cells(at)).iter().all(allows_fork)
        }
        Claim::SafeAt(at) => only_draws(cells(at)),
        Claim::LineCounts => {
            let counts: Vec<_> = legal.iter().map(lines_through).collect();
            only_draws(legal) && counts == Claim::LINE_COUNTS.map(usize::from)
        }
        Claim::Vanishes(at) => position.vanishing(Mark::X) == at.parse().ok(),
        Claim::LineVanished(at) => {
            let moves: Vec<_> = game.moves().iter().map(Cell::to_string).collect();
            let classic = noughts_games::game(&format!("3x3 {}", moves.join(" "))).unwrap();
            (game.vanished(), game.outcome()) == (at.parse().ok(), None)
                && classic.outcome() == Some(Outcome::Win(Mark::X))
        }
        Claim::SentTo(place) => position.confined_to().map(|it| it.place) == place.parse().ok(),
        Claim::SentToWonBoard => game.closed_region().is_some_and(|board| {
            board.outcome == Some(Outcome::Win(Mark::X))
                && legal == position.empty_cells() - board.cells
        }),
        Claim::BoardLoses(at) => {
            let next = after(game, at.parse().unwrap());
            has_won_board(&next)
                && next.position().confined_to().is_some()
                && can_win(&next)
                && run.right_moves(&opponent(run)) == moves_worth(game, Value::Win)
        }
        Claim::BoardIsWorthless(at) => {
            let (cell, won) = (at.parse().unwrap(), moves_worth(game, Value::Win));
            has_won_board(&after(game, cell))
                && is_in_no_line(game, cell)
                && !won.is_empty()
                && !won.contains(cell)
        }
        Claim::Cornered(at) => {
            let next = after(game, at.parse().unwrap());
            moves_worth(game, Value::Win) == cells(at)
                && next.position().confined_to().is_some()
                && (next.legal_moves().iter()).all(|reply| can_win(&after(&next, reply)))
        }
        Claim::RightAt(at) => run.right_moves(&opponent(run)) == cells(at),
        Claim::WrongAt(at) => run.right_moves(&opponent(run)) == legal - cells(at),
    }
}

#[test]
fn every_claim_is_true() {
    let untrue = every_step().filter(|run| !holds(run));
    let untrue: Vec<_> = untrue.map(|it| (it.lesson(), it.index())).collect();
    assert_eq!(untrue, []);
}

#[test]
fn a_lesson_ends_with_a_task_and_every_task_is_for_x() {
    for run in every_step() {
        let is_last = run.index() + 1 == run.lesson().steps().len();
        match run.step().kind {
            Kind::Picture => assert!(!is_last && run.playable().is_empty()),
            _ => assert_eq!(run.game().position().turn(), Mark::X),
        }
    }
}

/// Tries every move, and goes on from each right one. Returns how many were wrong.
fn try_every_move(run: &LessonRun) -> usize {
    let (game, right) = (run.game(), run.right_moves(&opponent(run)));
    assert!(!right.is_empty(), "{game}");
    if let Kind::Task(Aim::Win | Aim::Hold | Aim::PlayOut) = run.step().kind {
        assert_eq!(right, moves_worth(game, solved(game).value()), "{game}");
    }
    let mut hinted = run.clone();
    hinted.ask_for_hint(&opponent(&hinted));
    assert!(right.contains(hinted.hint().unwrap()), "{game}");

    let try_move = |cell| {
        let mut tried = run.clone();
        tried.play(cell, &opponent(&tried));
        assert_eq!(
            tried.mistake().is_none(),
            right.contains(cell),
            "{game}, {cell}"
        );
        while matches!(tried.phase(), Phase::Answering | Phase::Punishing) {
            tried.tick(&opponent(&tried));
        }
        match tried.phase() {
            Phase::Passed => assert_ne!(tried.game().outcome(), Some(Outcome::Win(Mark::O))),
            Phase::ToPlay => return try_every_move(&tried),
            _ => check_punishment(run, tried),
        }
        usize::from(!right.contains(cell))
    };
    run.playable().iter().map(try_move).sum()
}

fn check_punishment(before: &LessonRun, mut punished: LessonRun) {
    let (game, mistake) = (punished.game().clone(), punished.mistake().unwrap().clone());
    let has_lost = game.outcome() == Some(Outcome::Win(Mark::O));
    let is_true = match mistake.fault {
        Fault::Loses => has_lost && mistake.line.len() == 1,
        Fault::Trapped => has_lost && (3..=5).contains(&mistake.line.len()),
        Fault::LetsWinGo => solved(&game).value() == Value::Draw,
        Fault::GivesBoard | Fault::FreeMove => {
            game.closed_region().unwrap().outcome == Some(Outcome::Win(Mark::O))
        }
        _ => game.closed_region().is_none(),
    };
    assert!(is_true && !mistake.line.is_empty(), "{game}: {mistake:?}");
    punished.tick(&opponent(&punished));
    assert_eq!(
        (punished.phase(), punished.game()),
        (Phase::ToPlay, before.game())
    );
}

#[test]
fn every_right_move_is_accepted_and_every_wrong_one_punished_and_taken_back() {
    let tasks = every_step().filter(|run| run.phase() == Phase::ToPlay);
    assert!(tasks.map(|run| try_every_move(&run)).sum::<usize>() > 200);
}

#[test]
fn hints_alone_lead_through_every_lesson() {
    for &lesson in Lesson::ALL {
        let (mut run, mut actions) = (LessonRun::new(lesson, 0), 0);
        while !run.is_finished() {
            run.ask_for_hint(&opponent(&run));
            match run.hint() {
                Some(cell) => run.play(cell, &opponent(&run)),
                None => run.next(),
            }
            run.tick(&opponent(&run));
            actions += 1;
        }
        assert!((8..=20).contains(&actions), "{lesson:?}: {actions}");
    }
}

#[test]
fn a_second_miss_brings_the_hint_and_a_task_cannot_be_skipped() {
    let mut run = LessonRun::new(Lesson::Block, 1);
    for hint in [None, "c1".parse().ok()] {
        run.next();
        run.play("c3".parse::<Cell>().unwrap(), &opponent(&run));
        // Nothing is playable while a move is being shown up.
        run.play("a3".parse::<Cell>().unwrap(), &opponent(&run));
        run.tick(&opponent(&run));
        run.tick(&opponent(&run));
        assert_eq!((run.index(), run.hint()), (1, hint));
    }
}
