//! What the report's scripts read, as `report/types.d.ts` describes it. It has all that the rules
//! decide, so that the scripts need know none. Each pair's games are an element of their own,
//! which is parsed only when that pair is chosen.

use std::{
    collections::HashMap,
    hash::Hash,
    io::{self, Write},
};

use noughts_board::{Cell, Game, Mark, Position, Region};
use serde::Serialize;
use serde_json::{Value, json};

use super::Report;
use crate::{Fault, League, Record, text::outcome};

/// What a move changes on the board. There are few different ones, so games refer to a list.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Step {
    cell: Cell,
    /// The mover's mark that goes with its next move.
    fading: Option<Cell>,
    /// The outcome of the cell's region, if the move closed it.
    closes: Option<&'static str>,
    /// The place of the region in which it must be answered.
    confines: Option<Cell>,
}

/// Gives each different value a number.
struct Numbered<T> {
    numbers: HashMap<T, usize>,
    values: Vec<T>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn new() -> Numbered<T> {
        Numbered {
            numbers: HashMap::new(),
            values: Vec::new(),
        }
    }

    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

#[derive(Serialize)]
struct Replay {
    round: u32,
    x: usize,
    result: &'static str,
    opening: usize,
    steps: Vec<usize>,
    lines: Vec<[String; 2]>,
    winning: Vec<String>,
    fault: Option<Fault>,
}

pub fn write(report: &Report, page: &mut impl Write) -> io::Result<()> {
    let (league, rules) = (report.league, report.league.plan().rules);
    let mut steps = Numbered::new();
    for pair @ [first, second] in league.pairs() {
        let games = (league.records_of(pair)).map(|record| replay(league, record, &mut steps));
        embed(
            page,
            &format!("games-{first}-{second}"),
            &Vec::from_iter(games),
        )?;
    }

    // A program tends to fail in the same words every time.
    let mut texts = Numbered::new();
    let forfeits = league.records().filter_map(|record| {
        let (forfeit, places) = (record.forfeit.as_ref()?, league.places(record).ok()?);
        Some(json!({
            "player": places[record.turn() as usize],
            "opponent": places[record.turn().other() as usize],
            "round": league.round(record.game),
            "move": record.moves.len() + 1,
            "kind": forfeit.kind,
            "advice": forfeit.advice().map(|it| texts.number(it)),
            "cause": texts.number(&*forfeit.cause),
            "sent": texts.number(&*forfeit.sent),
            "answer": forfeit.answer.as_deref().map(|it| texts.number(it)),
            "stderr": texts.number(&*forfeit.stderr),
            "repeat": texts.number(&*forfeit.repeat),
        }))
    });
    let forfeits = Value::from_iter(forfeits);

    let name = |cell: Option<Cell>| cell.map(|it| it.to_string());
    let step = |it: &Step| {
        let (cell, fading, confines) = (name(Some(it.cell)), name(it.fading), name(it.confines));
        json!({"cell": cell, "fading": fading, "closes": it.closes, "confines": confines})
    };
    let region = |it: &Region| json!({"place": it.place.to_string(), "corners": it.corners().map(|it| it.to_string())});
    let data = json!({
        "rules": rules.to_string(),
        "site": report.site.trim_end_matches('/'),
        "columns": rules.columns(),
        "rows": rules.rows(),
        "paper": rules.is_on_paper(),
        "regions": Value::from_iter(Position::new(rules, Mark::X).regions().iter().map(region)),
        "names": Value::from_iter(league.plan().players.iter().map(|it| &*it.name)),
        "ranking": Value::from_iter(report.standings.rows.iter().map(|it| it.place)),
        "steps": Value::from_iter(steps.values.iter().map(step)),
        "texts": texts.values,
    });
    embed(page, "league", &data)?;
    embed(page, "forfeit-list", &forfeits)
}

fn replay(league: &League, record: &Record, steps: &mut Numbered<Step>) -> Replay {
    let mut game = Game::new(league.plan().rules, Mark::X);
    let mut play = |&cell: &Cell| {
        game.play(cell).expect("a record's moves are legal");
        game.position().clone()
    };
    let positions = Vec::from_iter(record.moves.iter().map(&mut play));
    // Asking for them after every move would take most of the report's time.
    let regions = game.position().regions();
    let last_in = |it: &Region| {
        record
            .moves
            .iter()
            .rposition(|&cell| it.cells.contains(cell))
    };
    let closings = Vec::from_iter(regions.iter().filter_map(|it| last_in(it).zip(it.outcome)));
    let step = |(ply, position): (usize, &Position)| {
        let (legal, closing) = (
            position.legal_moves(),
            closings.iter().find(|it| it.0 == ply),
        );
        let has_all = |it: &&Region| !legal.is_empty() && (legal - it.cells).is_empty();
        steps.number(Step {
            cell: record.moves[ply],
            fading: position.vanishing(position.turn().other()),
            closes: closing.map(|it| outcome::name(it.1)),
            confines: regions.iter().find(has_all).map(|it| it.place),
        })
    };
    let steps = positions.iter().enumerate().map(step).collect();
    let round = league
        .round(record.game)
        .expect("it was checked when added");
    let lines = game.winning_lines();
    let ends = (lines.iter()).map(|it| [it.from, it.to].map(|it| it.to_string()));
    let winning = lines.iter().flat_map(|it| it.cells.iter());
    Replay {
        round,
        x: league.places(record).expect("it was checked when added")[0],
        result: outcome::name(record.result),
        opening: league.opening(round).moves().len(),
        steps,
        lines: ends.collect(),
        winning: winning.map(|it| it.to_string()).collect(),
        fault: record.forfeit.as_ref().map(|it| it.kind),
    }
}

/// With no `<` in it, nothing that a program wrote can end the element.
fn embed(page: &mut impl Write, id: &str, data: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(data)?.replace('<', "\\u003c");
    writeln!(
        page,
        r#"<script type="application/json" id="{id}">{json}</script>"#
    )
}
