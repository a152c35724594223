use std::time::Instant;

use anyhow::Result;
use noughts_board::{Game, Mark, Rules};
use noughts_learn::coach::{Headline, HintSearch, Review};
use noughts_search::{Level, Progress};

use crate::{
    play::{SLICE, think},
    rule_sets,
    timings::milliseconds,
};

/// They stand in for people, and for the levels that people play.
const PLAYERS: [Level; 4] = [
    Level::Advanced,
    Level::Smart,
    Level::Expert,
    Level::Intermediate,
];
const LONGEST_GAME: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// Rule sets; the presets if none is given
    #[arg(value_parser = noughts_games::rules)]
    rules: Vec<Rules>,
    /// Games on each rule set
    #[arg(long, default_value_t = 16)]
    games: usize,
}

/// What it took to reach one milestone, each time.
#[derive(Default)]
struct Costs {
    nodes: Vec<u64>,
    milliseconds: Vec<f64>,
}

#[derive(Default)]
struct Report {
    hint: Costs,
    first_value: Costs,
    all_values: Costs,
    all_distances: Costs,
    graph: Costs,
    unknown_cells: usize,
    cells_without_distance: usize,
    cells: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let sets = match options.rules.as_slice() {
        [] => rule_sets::presets(),
        sets => sets.to_vec(),
    };
    println!("| Rules | Until | Count | Median nodes | 90% | Most | Median ms | 90% | Most |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    for rules in sets {
        let mut report = Report::default();
        for number in 0..options.games {
            let mut game = play(rules, number)?;
            report.time_graph(&game);
            while game.undo().is_some() {
                report.time_hint(&game);
                report.time_position(&game);
            }
        }
        report.print(rules);
    }
    Ok(())
}

fn play(rules: Rules, number: usize) -> Result<Game> {
    let mut game = Game::new(rules, Mark::X);
    let sides = [number, number / PLAYERS.len()].map(|n| PLAYERS[n % PLAYERS.len()]);
    while game.moves().len() < LONGEST_GAME
        && let Some(thought) = think(&game, sides[game.moves().len() % 2], number as u64)
    {
        game.play(thought.cell)?;
    }
    Ok(game)
}

impl Report {
    fn time_hint(&mut self, game: &Game) {
        let began = Instant::now();
        if let Some(mut search) = HintSearch::new(game, noughts_games::opponent(game.rules())) {
            while search.step(SLICE) == Progress::Working {}
            self.hint.add(search.nodes(), began);
        }
    }

    fn time_graph(&mut self, game: &Game) {
        let began = Instant::now();
        let mut review = Review::new(game.clone());
        let has_headline = |review: &Review| review.headline() != Headline::Working;
        self.graph.time(&mut review, began, has_headline);
    }

    /// Each position is opened afresh, and the last figure includes the graph up to it.
    fn time_position(&mut self, game: &Game) {
        let began = Instant::now();
        let review = &mut Review::new(game.clone());
        let valued = |review: &Review| {
            game.legal_moves()
                .iter()
                .filter_map(|cell| review.value_of(cell))
                .count()
        };
        let all = game.legal_moves().len();
        self.first_value.time(review, began, |r| valued(r) > 0);
        self.all_values.time(review, began, |r| valued(r) == all);
        self.all_distances.time(review, began, Review::is_settled);
        let worths = || review.lines().iter().map(|line| line.worth);
        self.unknown_cells += all - worths().filter(|it| it.is_proven()).count();
        self.cells_without_distance += worths().filter(|it| it.lacks_length()).count();
        self.cells += all;
    }

    fn print(self, rules: Rules) {
        for (name, costs) in [
            ("hint", self.hint),
            ("first value", self.first_value),
            ("all values", self.all_values),
            ("idle", self.all_distances),
            ("graph and headline", self.graph),
        ] {
            println!("| {rules} | {name} | {} |", costs.row());
        }
        eprintln!(
            "{rules}: of {} cells, {} are unknown, and {} won or lost without a distance",
            self.cells, self.unknown_cells, self.cells_without_distance
        );
    }
}

impl Costs {
    fn add(&mut self, nodes: u64, began: Instant) {
        self.nodes.push(nodes);
        self.milliseconds.push(milliseconds(began.elapsed()));
    }

    /// Steps until the milestone is reached or the review is idle.
    fn time(&mut self, review: &mut Review, began: Instant, reached: impl Fn(&Review) -> bool) {
        let opponent = noughts_games::opponent(review.game().rules());
        while !reached(review) && review.step(&*opponent, SLICE) == Progress::Working {}
        self.add(review.nodes(), began);
    }

    fn row(mut self) -> String {
        self.nodes.sort_unstable();
        self.milliseconds.sort_by(f64::total_cmp);
        let count = self.nodes.len();
        let ranks = [50, 90, 100].map(|percent| count.saturating_sub(1) * percent / 100);
        let nodes = ranks.iter().filter_map(|&rank| self.nodes.get(rank));
        let times = ranks.iter().filter_map(|&rank| self.milliseconds.get(rank));
        let figures = nodes.map(u64::to_string);
        let figures: Vec<_> = figures.chain(times.map(|ms| format!("{ms:.1}"))).collect();
        format!("{count} | {}", figures.join(" | "))
    }
}
