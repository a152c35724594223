//! The ranking and the cross-table.

use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::{Row, Standings, Tally};

/// The most numbers that fit above the bars.
const MOST_TICKS: f64 = 5.0;

/// The ratings that the bars' column spans.
struct Axis {
    from: f64,
    to: f64,
}

impl Axis {
    fn of(rows: &[Row]) -> Axis {
        let ends =
            |sign: f64| (rows.iter()).map(move |it| it.rating.value + sign * it.rating.margin);
        Axis {
            from: ends(-1.0).fold(f64::MAX, f64::min),
            to: ends(1.0).fold(f64::MIN, f64::max),
        }
    }

    fn percent(&self, rating: f64) -> String {
        format!(
            "{:.1}%",
            100.0 * (rating - self.from) / (self.to - self.from)
        )
    }

    /// Round numbers, and where each stands.
    fn ticks(&self) -> impl Iterator<Item = (i32, String)> {
        let mut steps = [10.0, 100.0, 1000.0]
            .into_iter()
            .flat_map(|it| [1.0, 2.0, 2.5, 5.0].map(|times| times * it));
        let step = steps.find(|step| step * MOST_TICKS >= self.to - self.from);
        let step = step.unwrap_or(self.to - self.from);
        let counts = (self.from / step).ceil() as i32..=(self.to / step).floor() as i32;
        let ratings = counts.map(move |count| f64::from(count) * step);
        ratings.map(|rating| (rating as i32, self.percent(rating)))
    }
}

pub fn ranking(standings: &Standings) -> String {
    let axis = Axis::of(&standings.rows);
    let (mut numbers, mut rules) = (String::new(), String::new());
    for (rating, at) in axis.ticks() {
        numbers += &format!(r#"<span style="left:{at}">{rating}</span>"#);
        rules += &format!(r#"<i style="left:{at}"></i>"#);
    }
    let mut table = format!(
        r#"<thead><tr><th scope="col"><span class="unseen">Rank</span></th><th scope="col">Program</th>
<th scope="col">Rating</th><td class="bars" aria-hidden="true"><div>{numbers}</div></td>
<th scope="col">Points</th><th scope="col" class="extra">Won</th><th scope="col" class="extra">Drawn</th>
<th scope="col" class="extra">Lost</th><th scope="col">Forfeits</th></tr></thead><tbody>"#
    );
    for row in &standings.rows {
        let (value, margin, place) = (row.rating.value, row.rating.margin, row.place);
        let [from, at, to] = [value - margin, value, value + margin].map(|it| axis.percent(it));
        let (name, label) = (encode_text(&row.player.name), &row.player.name);
        let (kind, remark) = match row.player.is_level {
            true => ("level", " <small>built-in level</small>"),
            false => ("program", ""),
        };
        let forfeits = match row.forfeits {
            0 => r#"<span aria-hidden="true">–</span><span class="unseen">0</span>"#.to_owned(),
            count => format!(
                r##"<a href="#forfeits-{place}" aria-label="{count} by {}">{count}</a>"##,
                encode_double_quoted_attribute(label)
            ),
        };
        table += &format!(
            r#"<tr class="{kind}"><td><span class="rank rank-{rank}">{rank}</span></td>
<th scope="row"><bdi>{name}</bdi>{remark}</th><td><b>{value:.0}</b> <small>± {margin:.0}</small></td>
<td class="bars" aria-hidden="true"><div style="--from:{from};--at:{at};--to:{to}">{rules}</div></td>
<td>{points}</td><td class="extra">{wins}</td><td class="extra">{draws}</td><td class="extra">{losses}</td><td>{forfeits}</td></tr>
"#,
            rank = row.rank,
            points = points(row.points),
            wins = row.wins,
            draws = row.draws,
            losses = row.losses,
        );
    }
    table + "</tbody>"
}

pub fn cross_table(standings: &Standings) -> String {
    let rows = || (1..).zip(&standings.rows);
    let mut table =
        r#"<thead><tr><th scope="col"><span class="unseen">Program</span></th>"#.to_owned();
    for (number, row) in rows() {
        let name = encode_double_quoted_attribute(&row.player.name);
        table += &format!(
            r#"<th scope="col" title="{name}"><span aria-hidden="true">{number}</span><span class="unseen">{name}</span></th>"#
        );
    }
    table += "</tr></thead><tbody>";
    for (number, row) in rows() {
        let name = encode_double_quoted_attribute(&row.player.name);
        table += &format!(
            r#"<tr><th scope="row" title="{name}"><div><small aria-hidden="true">{number}</small> <bdi>{name}</bdi></div></th>"#
        );
        for other in &standings.rows {
            let tally = &standings.table[row.place][other.place];
            table += &match tally.games {
                0 => r#"<td><span aria-hidden="true">·</span></td>"#.to_owned(),
                _ => format!(
                    r#"<td><button class="{}" data-own="{}" data-other="{}" tabindex="-1">{}</button></td>"#,
                    shade(tally),
                    row.place,
                    other.place,
                    points(tally.points())
                ),
            };
        }
        table += "</tr>\n";
    }
    table + "</tbody>"
}

fn shade(tally: &Tally) -> &'static str {
    match tally.points() / f64::from(tally.games) {
        0.5 => "draw",
        0.8.. => "win big",
        0.5.. => "win",
        ..=0.2 => "loss big",
        _ => "loss",
    }
}

/// "13½".
fn points(points: f64) -> String {
    match points {
        0.5 => "½".to_owned(),
        _ => points.to_string().replace(".5", "½"),
    }
}
