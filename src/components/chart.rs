use std::fmt::Write;

use leptos::prelude::*;
use noughts_game::Score;

use crate::{html::html, text::t};

/// In the units of the drawing.
const STEP: usize = 20;
const HEIGHT: u32 = 96;
const LABEL: u32 = 14;

/// One stacked bar for each day: wins at the bottom, then draws, then losses.
#[component]
pub fn Chart(days: Vec<Score>, first_day: String, last_day: String) -> AnyView {
    let games = |day: &Score| day.you + day.draws + day.them;
    let most = days.iter().map(games).max().unwrap_or(0).max(1);
    let mut bars = String::new();
    let mut sum = [0; 3];
    for (index, day) in days.iter().enumerate() {
        let x = index * STEP + 3;
        _ = write!(bars, r#"<path class="floor" d="M{x} {}h14"/>"#, HEIGHT + 3);
        let mut below = 0;
        for (part, (class, count)) in [("win", day.you), ("draw", day.draws), ("loss", day.them)]
            .into_iter()
            .enumerate()
        {
            let [bottom, top] = [below, below + count].map(|games| HEIGHT - games * HEIGHT / most);
            if count > 0 {
                _ = write!(
                    bars,
                    r#"<path class="{class}" d="M{x} {top}h14V{bottom}H{x}z"/>"#
                );
            }
            below += count;
            sum[part] += count;
        }
        if below > 0 {
            let (x, y) = (x + 7, HEIGHT - below * HEIGHT / most);
            _ = write!(bars, r#"<text x="{x}" y="{y}" dy="-3">{below}</text>"#);
        }
    }
    let [wins, draws, losses] = sum;
    let view_box = format!("0 -{LABEL} {} {}", days.len() * STEP, LABEL + HEIGHT + 6);
    let key = |class: &'static str, words: &'static str| html! { <span class=class>{words}</span> };
    html! {
        <div class="chart" role="img" aria-label=t!(stats.chart_summary, wins, draws, losses)>
            <p>{key("win", t!(stats.wins))} {key("draw", t!(play.draws))} {key("loss", t!(stats.losses))}</p>
            <svg viewBox=view_box inner_html=bars></svg>
            <p><small>{first_day}</small> <small>{last_day}</small></p>
        </div>
    }
}
