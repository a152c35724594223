use leptos::{html::Dialog, prelude::*};
use noughts_board::Outcome;
use noughts_online::{PastGame, Phase};
use noughts_play::address::{Name, Players, ReviewAddress};
use noughts_presentation::names;
use noughts_words::message;

use super::roll::Roll;
use crate::{
    components::{MiniBoard, Sheet},
    game::online::OnlineState,
    site,
};

/// The games of whichever player was chosen last, each a link to Review.
#[component]
pub fn GamesSheet(state: OnlineState, roll: Roll) -> impl IntoView {
    let (locale, sheet) = (state.locale, NodeRef::<Dialog>::new());
    Effect::new(move |_| {
        state.ask_for_games(roll.reviewed.get()?.0);
        sheet.get()?.show_modal().ok()
    });
    // It must not cover a game of the next run.
    let is_over = state.derive(|it| it.standings().is_some_and(|it| it.phase == Phase::Finished));
    Effect::new(move |_| (!is_over.get()).then(|| sheet.get().map(|sheet| sheet.close())));
    let games = state.derive(move |it| {
        Some(
            it.client
                .as_ref()?
                .games_of(roll.reviewed.get()?.0)?
                .to_vec(),
        )
    });
    let name = move || roll.reviewed.get().map(|it| it.1).unwrap_or_default();
    let row = move |past: PastGame| {
        let (class, verdict) = match past.outcome() {
            Some(Outcome::Win(side)) if side == past.side => {
                ("badge win", message!(locale, stats.win))
            }
            Some(Outcome::Win(_)) => ("badge loss", message!(locale, stats.loss)),
            _ => ("badge draw", message!(locale, stats.draw)),
        };
        let address = ReviewAddress {
            players: Players::Online([&name(), &past.opponent].map(|it| Name::given(it.as_str()))),
            ..ReviewAddress::new(past.game.clone(), past.side)
        };
        let them = past.side.other();
        let opponent = names::player(locale, them, |side| {
            past.opponent.given().filter(|_| side == them)
        });
        let opponent = message!(locale, play.versus, name = opponent);
        view! {
            <li>
                <a href=site::url(&address.to_string())>
                    <MiniBoard game=past.game /> <span><b>{opponent}</b></span> " " <span class=class>{verdict}</span>
                </a>
            </li>
        }
    };
    let note = move || match games.read().as_deref() {
        None => Some(message!(locale, online.connecting)),
        Some([]) => Some(message!(locale, arena.none_played)),
        Some(_) => None,
    };
    view! {
        <Sheet id="games" title=message!(locale, arena.games) node_ref=sheet>
            <p><b><bdi translate="no">{move || name().as_str().to_owned()}</bdi></b> " " {note}</p>
            <ul class="rows recent">{move || games.get().into_iter().flatten().map(row).collect_view()}</ul>
        </Sheet>
    }
}
