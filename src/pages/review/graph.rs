use leptos::{ev::PointerEvent, prelude::*, svg::Svg};
use noughts_board::Mark;
use noughts_learn::coach::Worth;
use noughts_presentation::{Reviewer, names};
use noughts_words::message;

use super::state::ReviewStore;
use crate::components::{Icon, MarkIcon};

/// In the plot a ply is one unit across, and O's share of the points is the way down.
#[derive(Clone, PartialEq)]
struct Plot {
    proofs: String,
    estimates: String,
    /// Between the curve and the middle.
    area: String,
    /// Each has its place, in per cent, and its shape.
    slips: Vec<(String, String, &'static str)>,
    is_whole: bool,
}

/// The two sides, and what each position of the game was worth to X. It is dashed where that is
/// an estimate. Pressing or dragging on it goes to that move.
pub fn graph(state: ReviewStore) -> AnyView {
    let (locale, frame) = (state.locale, NodeRef::<Svg>::new());
    let (plies, score) =
        state.peek(|tour| (tour.review().plies(), Reviewer::new(locale, tour).score()));
    let plot = state.tell(plot);
    let here = state.derive(move |tour| {
        let (review, ply) = (tour.review(), tour.review().ply());
        let worth = review.graph(Mark::X).nth(ply).flatten();
        (across(ply, plies), format!("{}%", worth.map_or(50, depth)))
    });
    let point = move |event: PointerEvent| {
        let area = frame
            .get_untracked()
            .filter(|_| event.buttons() == 1)?
            .get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        let ply = ((share * plies as f64 + 0.5) as usize).min(plies);
        state
            .peek(|tour| tour.review().ply() != ply || tour.has_strayed())
            .then(|| state.go_to(ply))
    };
    let side = move |mark: Mark| {
        let side = state.tell(move |it| it.side(mark));
        let name = side.get_untracked().name;
        view! {
            <p>
                <MarkIcon mark /> <span class="for-readers">{names::mark(locale, mark)} " "</span> <b>{name}</b> " "
                <small><span>{move || side.get().accuracy}</span> " " <span>{move || side.get().slips}</span></small>
            </p>
        }
    };
    let half = move |mark: Mark, y: &'static str, top: u8| {
        view! {
            <svg class=mark.name() y=y height="50%" viewBox=format!("0 {top} {plies} 50") preserveAspectRatio="none">
                <path d=move || plot.read().area.clone() />
            </svg>
        }
    };
    let spacing = [1, 2, 5, 10, 20, 50, 100]
        .into_iter()
        .find(|it| plies <= 6 * it)
        .unwrap_or(200);
    let tick = |ply| view! { <text x=across(ply, plies) y="100%" dy="17">{ply}</text> };
    let slip = |(x, y, shape): (String, String, &'static str)| view! { <use href=shape x=x y=y width="14" height="14" /> };
    let wins = |mark| message!(locale, review.won, mark = names::mark(locale, mark));
    let title = message!(locale, review.graph, mark = names::mark(locale, Mark::X));
    view! {
        <div class="sides">{side(Mark::X)} <b>{score}</b> {side(Mark::O)}</div>
        <div
            class="graph"
            role="img"
            aria-label=title
            data-done=move || plot.read().is_whole
            on:pointerdown=move |event| _ = point(event)
            on:pointermove=move |event| _ = point(event)
        >
            <div>
                <small class="move x"><span>{wins(Mark::X)}</span></small>
                <small><span>{message!(locale, review.even)}</span></small>
                <small class="move o"><span>{wins(Mark::O)}</span></small>
            </div>
            <svg node_ref=frame>
                {half(Mark::X, "0", 0)} {half(Mark::O, "50%", 50)}
                <svg class="curves" viewBox=format!("0 0 {plies} 100") preserveAspectRatio="none">
                    <path class="level" d=format!("M0 50H{plies}") />
                    <path class="estimates" d=move || plot.read().estimates.clone() />
                    <path class="proofs" d=move || plot.read().proofs.clone() />
                </svg>
                {(spacing..plies).step_by(spacing).map(tick).collect_view()}
                <line x1=move || here.get().0 x2=move || here.get().0 y2="100%" />
                <circle cx=move || here.get().0 cy=move || here.get().1 r="4.5" />
                {move || plot.get().slips.into_iter().map(slip).collect_view()}
            </svg>
        </div>
        <p class="key" aria-hidden="true">
            <small class="estimates">{message!(locale, review.an_estimate)}</small>
            <small class="proofs">{message!(locale, review.proven)}</small>
            <small><Icon name="hollow-triangle" /> {message!(locale, review.note_slip)}</small>
            <small><Icon name="down-triangle" /> {message!(locale, review.proven_slip)}</small>
        </p>
    }
    .into_any()
}

fn depth(worth: Worth) -> u8 {
    100 - worth.share
}

/// In per cent.
fn across(ply: usize, plies: usize) -> String {
    let tenths = 1000 * ply / plies.max(1);
    format!("{}.{}%", tenths / 10, tenths % 10)
}

fn plot(reviewer: Reviewer) -> Plot {
    let review = reviewer.review();
    let worths: Vec<_> = review.graph(Mark::X).collect();
    let (mut curves, mut area, mut slips) =
        ([String::new(), String::new()], String::new(), Vec::new());
    let mut was_proven = None;
    for (ply, pair) in worths.windows(2).enumerate() {
        let &[Some(before), Some(after)] = pair else {
            was_proven = None;
            continue;
        };
        let (next, from, to, is_proven) = (
            ply + 1,
            depth(before),
            depth(after),
            before.is_proven() && after.is_proven(),
        );
        // A run of one kind is one stroke, so that its dashes are even.
        let start = if was_proven.replace(is_proven) == Some(is_proven) {
            'L'
        } else {
            'M'
        };
        curves[usize::from(is_proven)] += &format!("{start}{ply} {from}L{next} {to}");
        area += &format!("M{ply} 50V{from}L{next} {to}V50z");
        let shape = if is_proven {
            "#down-triangle"
        } else {
            "#hollow-triangle"
        };
        slips.extend(
            review
                .slip(ply)
                .map(|_| (across(next, review.plies()), format!("{to}%"), shape)),
        );
    }
    let [estimates, proofs] = curves;
    Plot {
        proofs,
        estimates,
        area,
        slips,
        is_whole: !worths.contains(&None),
    }
}
