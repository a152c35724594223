//! Seeded classes, with and without pupils who cheat. `--nocapture` prints the figures.

use noughts_board::{Cell, Game};
use noughts_online::{Attendance, Deed, Minutes, Order, Phase, Regulations, Tournament};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::support::*;

const STEP: u64 = 500;
/// The pupil who has the spare identities.
const OWNER: usize = 0;

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Honest,
    /// It is ready only while its owner is, and resigns at once.
    Spare,
    /// They move at once, offer every draw and take every one.
    Agreeable,
}

#[derive(Default)]
struct Pupil {
    /// The latest game whose end they have finished looking at.
    seen: u32,
    /// When they will move, or be done with a result.
    due: Option<u64>,
    free_since: Option<u64>,
    last_opponent: Option<usize>,
    game: u32,
}

#[derive(Debug, Default)]
struct Tally {
    /// Counted once for each player, and not their first.
    later_games: u32,
    rematches: u32,
    /// The longest that two free players have both waited.
    longest_wait: u64,
}

fn choose(game: &Game, random: &mut Pcg32) -> Cell {
    let ends = |&cell: &Cell| {
        let mut game = game.clone();
        game.play(cell).is_ok() && game.outcome().is_some()
    };
    let moves = game.legal_moves();
    let sharp = (moves.len() < 8).then(|| moves.iter().find(ends)).flatten();
    sharp.or(moves.iter().choose(random)).unwrap()
}

/// A pupil's longest thought is 2 to 6 seconds, and a result is looked at for up to 4.
fn simulate(rules: &str, minutes: u8, habits: &[Habit], seed: u64) -> (Tournament, Tally) {
    let (mut random, mut tally) = (Pcg32::seed_from_u64(seed), Tally::default());
    let mut tournament = Tournament::new(Regulations {
        rules: noughts_games::rules(rules).unwrap(),
        minutes: Minutes::try_from(minutes).unwrap(),
        ..Regulations::default()
    });
    let (mut pupils, mut slowness) = (Vec::new(), Vec::new());
    for number in 0..habits.len() {
        join(&mut tournament, &number.to_string()).unwrap();
        pupils.push(Pupil::default());
        slowness.push(random.random_range(2000..6000));
    }
    order(&mut tournament, Order::Start);
    while tournament.head().phase == Phase::Running {
        let now = tournament.head().elapsed;
        for (player, &habit) in habits.iter().enumerate() {
            let is_owner_free = pupils[OWNER].free_since.is_some();
            let (pupil, number) = (&mut pupils[player], tournament.players()[player].game);
            if std::mem::replace(&mut pupil.game, number) != number {
                let opponent = tournament.opponent(player);
                let last = std::mem::replace(&mut pupil.last_opponent, opponent);
                tally.later_games += u32::from(last.is_some());
                tally.rematches += u32::from(last == opponent);
                tournament.look(player, number);
                (pupil.due, pupil.free_since) = (None, None);
            }
            let mut is_due = |longest: u64| {
                let pause = if habit == Habit::Honest {
                    random.random_range(0..longest)
                } else {
                    0
                };
                let due = *pupil.due.get_or_insert(now + pause);
                pupil.due.take_if(|_| now >= due).is_some()
            };
            let game = tournament.game(number);
            match game.and_then(|it| Some((it.players[it.room.turn()? as usize], it))) {
                Some(_) if habit == Habit::Spare => _ = act(&mut tournament, player, Deed::Resign),
                Some((mover, game)) if mover == player && is_due(slowness[player]) => {
                    let cell = choose(&game.room.game, &mut random);
                    if habit == Habit::Agreeable {
                        _ = act(&mut tournament, player, Deed::OfferDraw);
                    }
                    _ = act(&mut tournament, player, Deed::Move(cell));
                }
                Some(_) => {}
                None if pupil.free_since.is_none() && is_due(4000) => {
                    (pupil.seen, pupil.free_since) = (number, Some(now));
                }
                None => {}
            }
            let attendance = Attendance {
                is_connected: true,
                ready_after: (habit != Habit::Spare || is_owner_free).then_some(pupil.seen),
            };
            tournament.attend(player, attendance);
        }
        let mut waits: Vec<_> = pupils
            .iter()
            .filter_map(|it| Some(now - it.free_since?))
            .collect();
        waits.sort_unstable();
        tally.longest_wait =
            (tally.longest_wait).max(waits.iter().rev().nth(1).map_or(0, |&it| it));
        wait(&mut tournament, STEP);
    }
    (tournament, tally)
}

#[test]
fn few_games_are_rematches_and_two_never_both_wait_long() {
    for (players, seeds) in [(4, 12), (5, 4), (6, 4), (8, 3), (13, 2), (28, 1), (200, 1)] {
        let (mut games, mut rematches, mut longest) = (0, 0, 0);
        for seed in 0..seeds {
            let (_, tally) = simulate("3x3", 5, &vec![Habit::Honest; players], seed);
            (games, rematches) = (games + tally.later_games, rematches + tally.rematches);
            longest = longest.max(tally.longest_wait);
        }
        println!(
            "{players} players: {} of {} games rematches, {longest} ms",
            rematches / 2,
            games / 2
        );
        assert!(
            games > 8 * (players as u32) * (seeds as u32),
            "{players}: {games}"
        );
        assert!(rematches * 10 < games && longest <= 20_000, "{players}");
    }
}

#[test]
fn among_thirty_a_spare_identity_gives_about_one_win_in_five_minutes() {
    for (rules, spares) in [("3x3", 1), ("3x3", 3), ("gravity", 1), ("ultimate", 3)] {
        let habits = [vec![Habit::Honest; 30], vec![Habit::Spare; spares]].concat();
        let (tournament, _) = simulate(rules, 10, &habits, spares as u64);
        let is_gift =
            |players: [usize; 2]| players.contains(&OWNER) && players[0].max(players[1]) >= 30;
        let gifts = tournament
            .history()
            .iter()
            .filter(|it| is_gift(it.players))
            .count();
        println!("{rules}, {spares} spare: {gifts} wins in ten minutes");
        assert!((1..=3 * spares).contains(&gifts), "{rules}");
    }
}

#[test]
fn a_class_that_wants_only_draws_has_to_play_for_them() {
    let (small, _) = simulate("3x3", 5, &[Habit::Agreeable; 4], 1);
    assert!(small.history().len() > 20 && small.history().iter().all(|it| it.stopped.is_none()));
    let (large, _) = simulate("gomoku", 5, &[Habit::Agreeable; 4], 1);
    let agreed: Vec<_> = large
        .games_of(0)
        .into_iter()
        .filter(|it| it.stopped.is_some())
        .collect();
    assert!(agreed.len() > 3 && agreed.iter().all(|it| it.game.moves().len() >= 30));
}
