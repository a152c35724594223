use std::fmt::Write;

use leptos::{ev::MouseEvent, prelude::*};
use noughts_catalogue::{names, reviewer::value_name};
use noughts_engine::Value;
use web_sys::Element;

use super::state::ReviewState;
use crate::{
    browser::page,
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

/// One side's result with best play, after each move. A ply is one unit across, and
/// a win, a draw and a loss are 0, 1 and 2 down. What is not proven is left blank.
#[component]
pub fn Graph(state: ReviewState) -> AnyView {
    let heights = memo(move |_| {
        let height = |value| match value? {
            Value::Win => Some(0),
            Value::Draw => Some(1),
            Value::Loss => Some(2),
            Value::Unknown => None,
        };
        state.read(|review| {
            review
                .graph(state.you)
                .map(height)
                .collect::<Vec<Option<u8>>>()
        })
    });
    let plies = heights.read_untracked().len() - 1;
    let ply = memo(move |_| state.read(|review| review.ply()));
    // Each pair of neighbouring points is drawn by itself, so gaps need no care.
    let segments = move |draw: fn(&mut String, usize, u8, u8) -> std::fmt::Result| {
        move || {
            let mut path = String::new();
            for (ply, pair) in heights.read().windows(2).enumerate() {
                if let [Some(from), Some(to)] = *pair {
                    _ = draw(&mut path, ply, from, to);
                }
            }
            path
        }
    };
    // WebKit draws no caps on a line of no length.
    let dot =
        |ply: usize, height: &Option<u8>| height.map(|height| format!("M{ply} {height}h.001"));
    let dots = move || {
        heights
            .read()
            .iter()
            .enumerate()
            .filter_map(|(ply, height)| dot(ply, height))
            .collect::<String>()
    };
    let on_click = move |event: MouseEvent| {
        if let Some(plot) = page::find::<Element>(".graph svg") {
            let area = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            state.go_to((share * plies as f64 + 0.5) as usize);
        }
    };
    let title = t!(review.graph, mark = names::mark(locale(), state.you));
    let scale = [Value::Win, Value::Draw, Value::Loss]
        .map(|value| html! { <small>{value_name(locale(), value)}</small> });

    html! {
        <h2>{title.clone()}</h2>
        <div class="graph" role="img" aria-label=title data-done=move || state.read(|review| review.graph(state.you).all(|value| value.is_some())) on:click=on_click>
            <div>{each(scale)}</div>
            <svg viewBox=format!("0 0 {plies} 2") preserveAspectRatio="none">
                <path class="ahead" d=segments(|path, ply, from, to| area(path, ply, [from, to], 0)) />
                <path class="behind" d=segments(|path, ply, from, to| area(path, ply, [from, to], 2)) />
                <path class="level" d=format!("M0 1H{plies}") />
                <path class="cursor" d=move || format!("M{} 0V2", ply.get()) />
                <path d=segments(|path, ply, from, to| write!(path, "M{ply} {from}L{} {to}", ply + 1)) />
                <path class="dots" d=dots />
                <path class="here" d=move || dot(ply.get(), &heights.read()[ply.get()]) />
            </svg>
        </div>
    }
}

/// The part of a segment's area that lies between the middle and one edge.
fn area(path: &mut String, ply: usize, ends: [u8; 2], edge: u8) -> std::fmt::Result {
    let [from, to] = ends.map(|end| if end == edge { edge } else { 1 });
    write!(path, "M{ply} 1V{from}")?;
    if ends[0].abs_diff(ends[1]) == 2 {
        write!(path, "L{ply}.5 1")?;
    }
    write!(path, "L{} {to}V1z", ply + 1)
}
