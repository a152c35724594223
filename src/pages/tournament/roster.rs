//! Every player: names before the start, and standings after it.

use leptos::{html::Section, prelude::*};
use noughts_online::{Doing, Phase, Standing};
use noughts_words::message;

use super::{
    player_name::PlayerName,
    roll::Roll,
    scene::{OrganisersPiece, Piece, Scene},
};
use crate::{
    browser::{page, slices, tasks::Tasks},
    components::Icon,
    game::online::OnlineState,
};

/// A projector's columns and rows, roomiest first, as `projector.css` lays them out. A phone
/// scrolls through all.
const GRIDS: [(usize, usize); 6] = [(1, 14), (2, 14), (2, 16), (2, 18), (3, 14), (3, 16)];
const FULLEST_GRID: (usize, usize) = (3, 18);
const ROWS_ON_A_PAGE: usize = FULLEST_GRID.0 * FULLEST_GRID.1;
const PAGE_MILLISECONDS: u32 = 8000;

#[component]
pub fn Roster(scene: Scene) -> impl IntoView {
    let Scene { state, roll, .. } = scene;
    let (locale, is_organiser) = (state.locale, state.peek(|it| it.place().is_organiser));
    let rows = state.derive(|it| it.standings().map(|it| it.rows.clone()).unwrap_or_default());
    let is_finished =
        state.derive(|it| it.standings().is_some_and(|it| it.phase == Phase::Finished));
    let count = Memo::new(move |_| rows.read().len());
    let grid = move || {
        let fits = |&(columns, rows): &(usize, usize)| count.get() <= columns * rows;
        GRIDS.into_iter().find(fits).unwrap_or(FULLEST_GRID)
    };
    let (card, turns) = (NodeRef::<Section>::new(), RwSignal::new(0));
    let pages = Memo::new(move |_| count.get().div_ceil(ROWS_ON_A_PAGE).max(1));
    let page = Memo::new(move |_| turns.get() % pages.get());
    Tasks::follow(move || {
        let (has_pages, _) = (pages.get() > 1, turns.get());
        async move {
            if has_pages {
                slices::sleep(PAGE_MILLISECONDS).await;
                // A page stays while someone is going through it by keyboard.
                let is_in_use = card
                    .get_untracked()
                    .is_some_and(|it| page::holds_visible_focus(&it));
                *turns.write() += usize::from(!is_in_use);
            }
        }
    });
    let presence = move || {
        let away = rows
            .read()
            .iter()
            .filter(|it| it.doing == Doing::Away)
            .count();
        (away > 0 && !is_finished.get())
            .then(|| message!(locale, arena.presence, ready = count.get() - away, away))
    };
    let hint = move || match is_finished.get() {
        _ if count.get() == 0 => None,
        true => Some(view! { <Icon name="search" /> {message!(locale, arena.press_to_review)} }),
        false if is_organiser => {
            Some(view! { <Icon name="pencil" /> {message!(locale, arena.press_to_edit)} })
        }
        false => None,
    };
    let heads = move || {
        let heads = [
            message!(locale, arena.rank),
            message!(locale, arena.player),
            message!(locale, arena.games),
            message!(locale, arena.points),
        ];
        heads
            .map(|head| view! { <th scope="col"><span>{head}</span></th> })
            .collect_view()
    };
    let row = move |first: Standing| view! { <Row state roll rows first page is_finished /> };
    view! {
        <section class="card roster" data-columns=move || grid().0 data-rows=move || grid().1 node_ref=card>
            <header>
                <h2>{move || message!(locale, arena.players, count = count.get())}</h2> <p>{presence}</p> <small>{hint}</small>
            </header>
            <table class="standings" aria-label=message!(locale, online.standings) hidden=move || count.get() == 0>
                <thead><tr>{heads()}</tr> <tr aria-hidden="true">{heads()}</tr> <tr aria-hidden="true">{heads()}</tr></thead>
                <tbody><For each=move || rows.get() key=|row| row.player children=row /></tbody>
            </table>
            <footer>
                <small>{message!(locale, arena.scoring)} " " {message!(locale, arena.ties)}</small>
                <button type="button" class="turn" hidden=move || pages.get() == 1 on:click=move |_| *turns.write() += 1>
                    {move || message!(locale, arena.page, page = page.get() + 1, pages = pages.get())} <Icon name="right" />
                </button>
                <Piece view=scene.organisers(OrganisersPiece::Undo) />
            </footer>
        </section>
    }
}

#[component]
fn Row(
    state: OnlineState,
    roll: Roll,
    rows: Memo<Vec<Standing>>,
    /// How it stood when it appeared.
    first: Standing,
    page: Memo<usize>,
    is_finished: Memo<bool>,
) -> impl IntoView {
    let (locale, player) = (state.locale, first.player);
    let index = Memo::new(move |_| rows.read().iter().position(|it| it.player == player));
    let row = Memo::new(move |_| {
        index
            .get()
            .and_then(|it| rows.read().get(it).cloned())
            .unwrap_or(first.clone())
    });
    let is_you = state.derive(move |it| it.place().player == Some(player));
    let is_organiser = state.peek(|it| it.place().is_organiser);
    let is_away = Memo::new(move |_| row.read().doing == Doing::Away && !is_finished.get());
    let own_name = Memo::new(move |_| row.read().name.clone());
    let name = move || own_name.read().as_str().to_owned();
    let shown = move || view! { <PlayerName name=own_name.get() /> };
    let label = move || match is_finished.get() {
        true => message!(locale, arena.games_of, name = name()),
        false => message!(locale, arena.edit, name = name()),
    };
    let choose = move |_| {
        let chosen = if is_finished.get_untracked() {
            roll.reviewed
        } else {
            roll.edited
        };
        chosen.set(Some((player, row.get_untracked().name)));
    };
    view! {
        <tr
            data-player=name
            data-points=move || row.read().points()
            data-medal=move || row.with(|it| (it.rank <= 3 && it.points() > 0).then_some(it.rank))
            class:away=is_away
            class:turned=move || index.get().is_some_and(|it| it / ROWS_ON_A_PAGE != page.get())
            aria-current=move || is_you.get().then_some("true")
        >
            <td>{move || row.read().rank}</td>
            <th scope="row">
                <Show when=move || is_organiser || is_finished.get() fallback=move || shown>
                    <button type="button" aria-haspopup="dialog" aria-label=label on:click=choose>{shown}</button>
                </Show>
                " " <small hidden=move || !is_away.get()><Icon name="moon" /> <span>{move || is_away.get().then(|| message!(locale, arena.away))}</span></small>
            </th>
            <td>{move || row.with(|it| it.wins + it.draws + it.losses)}</td>
            <td><b>{move || row.read().points()}</b></td>
        </tr>
    }
}
