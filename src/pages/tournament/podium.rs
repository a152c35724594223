use leptos::prelude::*;
use noughts_online::Standing;
use noughts_words::message;

use crate::{components::Icon, game::online::OnlineState};

/// The standings have the rest.
const MOST_NAMES_ON_A_STEP: usize = 3;

/// All who share a place share its step. Nobody stands there without a point.
#[component]
pub fn Podium(state: OnlineState) -> impl IntoView {
    let locale = state.locale;
    let placed = state.derive(|it| {
        let rows = it.standings().into_iter().flat_map(|it| &it.rows);
        Vec::from_iter(
            rows.filter(|row| row.rank <= 3 && row.points() > 0)
                .cloned(),
        )
    });
    let step = move |sharing: &[Standing]| {
        let name = |row: &Standing| view! { <b translate="no"><bdi>{row.name.as_str().to_owned()}</bdi></b> " " };
        let names = sharing
            .iter()
            .take(MOST_NAMES_ON_A_STEP)
            .map(name)
            .collect_view();
        let others = Some(sharing.len().saturating_sub(MOST_NAMES_ON_A_STEP)).filter(|&it| it > 0);
        let (rank, count) = (sharing[0].rank, sharing[0].points());
        view! {
            <li>
                {(rank == 1).then(|| view! { <Icon name="trophy" /> })}
                {names}
                {others.map(|number| view! { <span>{message!(locale, arena.more_tied, number)}</span> " " })}
                <small>{message!(locale, arena.score, count)}</small> " " <span class="step">{rank}</span>
            </li>
        }
    };
    view! {
        <ul class="podium" aria-label=message!(locale, arena.podium) hidden=move || placed.read().is_empty()>
            {move || placed.read().chunk_by(|a, b| a.rank == b.rank).map(step).collect_view()}
        </ul>
    }
}
