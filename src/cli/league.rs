//! `noughts league`.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
    thread,
    time::Duration,
};

use noughts_league::{League, Openings, Plan, Record, Report, Standings, counted, left_out};
use noughts_presentation::names;
use noughts_referee::{
    Conditions, Entry, Strays,
    league::{self, Directory, Field},
};
use noughts_words::Locale;

use super::{Result, forfeits::printable, lines, openings, progress, signals};

/// A seed that is left to chance is short enough to type again.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[group(id = "league")]
#[command(
    after_help = "The programs run with your own rights: they can read and delete your files, and use \
    the network. Run those that you have not read in a container, as docs/playing/league.md shows."
)]
pub struct Arguments {
    #[command(flatten)]
    openings: openings::Arguments,
    /// How many games each pair plays. The players take turns to start
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// Makes the openings and the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The time that a program has for each answer
    #[arg(long, value_name = "S", default_value = "5", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    /// How many games are played at once. Left out, it is one for each core
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The report's heading
    #[arg(long, value_name = "TEXT", default_value = "League")]
    title: String,
    /// The copy of Noughts in whose Review the report offers to open a game
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:3000", value_parser = site)]
    site: String,
    /// Plays again those games in DIR that a change of players or options affects, and those of a
    /// program that could not be started
    #[arg(long)]
    update: bool,
    /// Where the report, the standings and the games go. A league that was stopped there carries on
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A folder of programs, or a player as for `match`
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let openings = arguments.openings.read(Openings::usual_in_a_league)?;
    let field = Field::gather(&arguments.players)?;
    (field.entries()).try_for_each(|entry| entry.check(openings.rules()))?;
    let milliseconds = arguments.seconds.as_millis().try_into().unwrap_or(u64::MAX);
    let entrants = field.entrants();
    let plan = |seed| {
        Plan::new(
            entrants.clone(),
            &openings,
            arguments.games,
            seed,
            milliseconds,
        )
    };
    // Before anything is written.
    League::new(plan(0))?;

    let directory = Directory::open(&arguments.out)?;
    let mut earlier = directory.read()?;
    let seed = arguments.seed.or(earlier.as_ref().map(|it| it.plan().seed));
    let plan = plan(seed.unwrap_or_else(|| rand::random_range(0..SEEDS)));
    match &mut earlier {
        Some(earlier) if arguments.update => earlier.drop_unstarted_games(),
        Some(earlier) if earlier.records().len() > 0 => {
            refuse_changes(&plan, earlier, &arguments.out)?
        }
        _ => {}
    }
    let stop = signals::stop_flag()?;
    let (mut league, mut add) = directory.begin(plan, earlier)?;
    _ = io::stderr().write_all(introduction(&league, &field).as_bytes());

    let conditions = Conditions {
        patience: arguments.seconds,
        shows_errors: false,
        stop: &stop,
    };
    let jobs = arguments.jobs.or(thread::available_parallelism().ok());
    let bar = progress::bar(league.records().len() as u64, league.size() as u64)?;
    let keep = move |record: &Record| add(record).map(|()| bar.inc(1));
    let played = {
        let _strays = Strays::adopt();
        league::play(
            &mut league,
            &field,
            conditions,
            jobs.unwrap_or(NonZeroUsize::MIN),
            keep,
        )
    };

    let standings = Standings::of(&league);
    let published = directory.publish(&Report {
        league: &league,
        standings: &standings,
        title: &arguments.title,
        game: &names::rules(Locale::en, openings.rules()),
        site: &arguments.site,
        left_out: &field.left_out,
    });
    let page = played.and(published)?;
    let mut summary = summary(&league, &standings);
    let now = field.entrants();
    for changed in entrants.iter().filter(|it| !now.contains(it)) {
        summary += &format!(
            "{} changed while the league ran. Add --update to play its games again.\n",
            changed.name
        );
    }
    lines::print(&printable(&format!(
        "{summary}\nThe report is {}",
        page.display()
    )))?;
    match league.is_finished() {
        true if has_no_program_played(&league) => {
            Err("no program played a game, because of those that could not be started".into())
        }
        true => Ok(ExitCode::SUCCESS),
        false => Err(format!(
            "stopped after {} of {} games. Run the same command again to carry on",
            league.records().len(),
            league.size()
        )
        .into()),
    }
}

/// The machine is then the likely cause, as when it has no Python, and the standings mean nothing.
fn has_no_program_played(league: &League) -> bool {
    let players = &league.plan().players;
    let is_program = |name: &str| players.iter().any(|it| it.name == name && !it.is_level);
    let is_played = |it: &Record| !it.is_unstarted() && (is_program(&it.x) || is_program(&it.o));
    league.records().any(Record::is_unstarted) && !league.records().any(is_played)
}

fn refuse_changes(plan: &Plan, earlier: &League, out: &Path) -> Result<()> {
    let changes = plan.changes_since(earlier.plan());
    if changes.is_empty() {
        return Ok(());
    }
    let (out, changes) = (out.display(), changes.join("; "));
    Err(format!(
        "{out} has a league that differs from this one: {changes}. \
        Add --update to replace or drop the games that this affects, or choose another --out"
    )
    .into())
}

fn site(text: &str) -> std::result::Result<String, &'static str> {
    match text.starts_with("http://") || text.starts_with("https://") {
        true => Ok(text.to_owned()),
        false => Err("expected an address such as https://example.org/noughts"),
    }
}

fn introduction(league: &League, field: &Field) -> String {
    let (plan, games) = (league.plan(), counted(league.size(), "game"));
    let mut text = format!(
        "{} players, {games} of {}, seed {}.\n",
        plan.players.len(),
        plan.rules,
        plan.seed
    );
    text.extend(left_out(&field.left_out).map(|it| it + "\n"));
    if league.records().any(Record::is_unstarted) {
        text += "A program could not be started before. If that is mended, add --update.\n";
    }
    match league.records().len() {
        0 => {}
        _ if league.is_finished() => {
            return text + "All were played before. To play anew, choose another --out.\n";
        }
        played => text += &format!("Carrying on after {}.\n", counted(played, "game")),
    }
    if field.entries().any(|it| !matches!(it, Entry::Level(_))) {
        text += "The programs run with your own rights: see noughts league --help.\n";
    }
    text
}

/// The names come last, as their width on a terminal is not known.
fn summary(league: &League, standings: &Standings) -> String {
    let mut text = "Rank  Points  Games       Rating  Forfeits  Name\n".to_owned();
    for row in &standings.rows {
        let rating = format!("{:.0} ± {:>3.0}", row.rating.value, row.rating.margin);
        text += &format!(
            "{:>4} {:>7.1} {:>6} {rating:>12} {:>9}  {}\n",
            row.rank, row.points, row.games, row.forfeits, row.player.name
        );
    }
    for row in standings.rows.iter().filter(|row| row.forfeits > 0) {
        let name = &row.player.name;
        let mut own = league.records().filter(|it| it.player(it.turn()) == name);
        if let Some(first) = own.find_map(|it| it.forfeit.as_ref()) {
            text += &format!("\n{name} {}", first.cause);
            text.extend(first.advice().map(|it| format!("\n  {it}")));
        }
    }
    if standings.lack_variety() {
        text += "\n";
        text += Standings::ON_VARIETY;
    }
    text.trim_end().to_owned() + "\n"
}
