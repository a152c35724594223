use noughts_board::Mark;
use noughts_spreadsheet::{as_text, to_csv};

use crate::{Entrant, League, Rating, Tally, ratings};

pub struct Standings<'a> {
    /// Best first.
    pub rows: Vec<Row<'a>>,
    /// `table[a][b]` has a's results against b, by their places in the plan.
    pub(crate) table: Vec<Vec<Tally>>,
}

pub struct Row<'a> {
    /// Counts from 1. Players who are level share one.
    pub rank: usize,
    /// In the plan's list of players.
    pub place: usize,
    pub player: &'a Entrant,
    pub rating: Rating,
    pub points: f64,
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// These are among the losses.
    pub forfeits: u32,
    pub distinct: u32,
}

impl<'a> Standings<'a> {
    /// What to say if they [lack variety](Standings::lack_variety).
    pub const ON_VARIETY: &'static str = "Many games were repeats, which the margins do not count. \
        A longer --opening, or more positions in --openings, would vary the play.";

    pub fn of(league: &'a League) -> Standings<'a> {
        let players = &league.plan().players;
        let mut table = vec![vec![Tally::default(); players.len()]; players.len()];
        let mut forfeits = vec![0; players.len()];
        for record in league.records() {
            let places @ [x, o] = league.places(record).expect("it was checked when added");
            table[x][o].count(record, Mark::X);
            table[o][x].count(record, Mark::O);
            forfeits[places[record.turn() as usize]] += u32::from(record.forfeit.is_some());
        }
        let row = |(place, rating): (usize, Rating)| {
            let sum = |of: fn(&Tally) -> u32| table[place].iter().map(of).sum();
            Row {
                rank: 0,
                place,
                player: &players[place],
                rating,
                points: table[place].iter().map(Tally::points).sum(),
                games: sum(|it| it.games),
                wins: sum(|it| it.wins),
                draws: sum(|it| it.draws),
                losses: sum(|it| it.losses),
                forfeits: forfeits[place],
                distinct: sum(|it| it.distinct),
            }
        };
        let mut rows = Vec::from_iter(ratings(&table).into_iter().enumerate().map(row));

        // The two agree in the end. Until then, players have had different opponents.
        let is_finished = league.is_finished();
        let merit = |row: &Row| match is_finished {
            true => row.points,
            false => row.rating.value.round(),
        };
        rows.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        for index in 0..rows.len() {
            rows[index].rank = 1 + rows.partition_point(|it| merit(it) > merit(&rows[index]));
        }
        Standings { rows, table }
    }

    /// Whether so many games were repeats that whoever runs the league should be told.
    pub fn lack_variety(&self) -> bool {
        let played_out = |row: &Row| row.forfeits == 0 && row.distinct * 2 < row.games;
        self.rows.iter().any(played_out)
    }

    pub fn to_csv(&self) -> String {
        let columns = [
            "rank", "name", "points", "games", "wins", "draws", "losses", "forfeits", "distinct",
            "rating", "margin",
        ];
        let rows = self.rows.iter().map(|row| {
            let counts = [
                row.games,
                row.wins,
                row.draws,
                row.losses,
                row.forfeits,
                row.distinct,
            ];
            let rating = [row.rating.value, row.rating.margin].map(|it| it.round() as i64);
            let numbers = counts.map(i64::from).into_iter().chain(rating);
            let who = [
                row.rank.to_string(),
                as_text(&row.player.name),
                row.points.to_string(),
            ];
            who.into_iter().chain(numbers.map(|it| it.to_string()))
        });
        to_csv(b',', &columns, rows).expect("each row has every column")
    }
}
