use leptos::prelude::*;
use noughts_board::{Mark, Outcome};
use noughts_online::{Client, Deed, Dial, Ending, Presence};
use noughts_play::Picture;
use noughts_presentation::phrases;
use noughts_words::message;

use super::{
    actions::{Actions, Confirmations},
    move_clock::{MoveClock, count_down},
};
use crate::{
    components::{
        BoardFocus, Confetti, Key, MoveList, PlaceButton, ResultModal, RulesCard, Scoreboard,
        Sides, Status, Tally, aim_prompt,
    },
    game::online::{Connection, OnlineState},
    pages::frame::{LiveBoard, Page, use_is_unsaved},
    services::News,
};

/// What a tournament puts in the page of one of its games.
#[derive(Clone)]
pub struct TournamentParts {
    pub scoreboard: ViewFn,
    /// For the result, where that leaves no room for the scoreboard.
    pub tally: ViewFn,
    /// Beside the game's own buttons.
    pub controls: ViewFn,
    /// Once the game is over.
    pub on_standings: Callback<()>,
}

#[component]
pub fn GameView(
    state: OnlineState,
    you: Option<Mark>,
    subheading: Memo<String>,
    #[prop(optional)] tournament: Option<TournamentParts>,
) -> impl IntoView {
    let (locale, side, focus) = (state.locale, you.unwrap_or(Mark::X), BoardFocus::new());
    let (heading, sides) = state.peek(|it| {
        let words = it.correspondent(locale)?;
        Some((words.title(), Sides::new(side, |side| words.name(side))))
    })?;
    let game = state.derive(|it| {
        (it.snapshot()).map_or_else(noughts_games::default_game, |it| it.room.game.clone())
    });
    let rules = game.read_untracked().rules();
    let playable = state.derive(|it| it.client.as_ref().map(|client| client.playable()));
    let (score, turn) = (
        // Nothing counts before the server has confirmed it.
        state.derive(move |it| {
            it.confirmed()
                .map(|it| it.room.score(side))
                .unwrap_or_default()
        }),
        state.tell(|it| it.snapshot.room.turn().filter(|_| !it.snapshot.is_paused())),
    );
    let picture = Memo::new(move |_| {
        let picture = Picture::of(&game.read(), playable.get().unwrap_or_default());
        if turn.get().is_some() {
            picture
        } else {
            picture.stopped()
        }
    });
    // A player who is in another tab sees there when the game waits for them.
    let title = state.tell(move |it| {
        let call = it.call().map(|call| format!("● {call} · "));
        message!(
            locale,
            app.title,
            page = call.unwrap_or_default() + &it.title()
        )
    });
    let mark = state.tell(|it| match it.ending.map(Ending::outcome) {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => it.snapshot.room.turn().filter(|_| !it.snapshot.is_paused()),
    });
    let trouble = state.derive(move |it| it.trouble(locale).map(str::to_owned));
    let patience = count_down(state, Client::patience);
    let held = state.tell(move |it| it.clock_held().filter(|_| patience.get() == Some(0)));
    Effect::new(move |was_held: Option<bool>| {
        // Whoever was told that the clock stands still must hear that it runs.
        let has_started =
            || state.peek(|it| it.dial(Client::move_clock).is_some_and(Dial::is_running));
        let start = || state.peek(|it| Some(it.correspondent(locale)?.announcement(None)));
        let words = held
            .get()
            .or_else(|| (was_held == Some(true) && has_started()).then(start)?);
        if let Some(words) = words {
            state.services.announcer.say(words);
        }
        held.read().is_some()
    });
    let is_well = state.tell(move |it| {
        let is_here = |side| it.snapshot.presence(side) == Presence::Connected;
        trouble.get().is_none() && held.get().is_none() && Mark::BOTH.into_iter().all(is_here)
    });
    let is_called_off = state.derive(Connection::is_called_off);
    let presence = state.tell(move |it| {
        trouble
            .get()
            .or(held.get())
            .or((!is_called_off.get()).then(|| it.company()))
    });
    // With a clock, there is no time to look for the board. The page has focused its heading by then.
    let is_urgent = state.peek(|it| {
        it.confirmed()
            .is_some_and(|it| it.room.clock.and(it.room.turn()).and(you).is_some())
    });
    Effect::new(move |_| is_urgent.then(|| request_animation_frame(move || _ = focus.present())));
    let remark = state.derive(move |it| it.correspondent(locale)?.tell(it.remark?));
    let detail = state.tell(move |it| {
        let mut detail = it.detail();
        detail.news = remark.get().or(detail.news);
        detail
    });
    // On a phone the result hides the status, so it tells whatever bears on a rematch.
    let request = state.tell(move |it| {
        trouble
            .get()
            // Nobody waits for an answer from someone who has gone.
            .or(it
                .request()
                .filter(|_| is_well.get() || it.call().is_some()))
            .or(remark.get())
            .or((!is_well.get()).then(|| it.company()))
    });

    let TournamentParts {
        scoreboard,
        tally,
        controls,
        on_standings,
    } = tournament.unwrap_or_else(|| {
        let tallied = sides.clone();
        TournamentParts {
            scoreboard: ViewFn::from(
                move || view! { <Scoreboard sides=sides.clone() score turn /> },
            ),
            tally: ViewFn::from(move || view! { <Tally sides=tallied.clone() score /> }),
            controls: ViewFn::default(),
            on_standings: Callback::new(|()| {}),
        }
    });
    let (ceremony, is_unsaved) = (state.timing.ceremony, use_is_unsaved());
    let ending = state.derive(move |it| it.ending().filter(|_| ceremony.get().shows_result()));
    let result = move || {
        let (ending, tally) = (ending.get()?, tally.clone());
        let words = state.peek(|it| {
            it.correspondent(locale)
                .map(|it| (it.result(ending), it.result_reason(ending)))
        });
        let ((title, reason), on_close) = (words?, state.timing.on_close());
        let is_loss = you.is_some_and(|you| ending.outcome() == Outcome::Win(you.other()));
        Some(view! {
            <ResultModal outcome=ending.outcome() is_loss title reason is_unsaved board=focus on_close>
                {tally.run()}
                <p class="request">{request}</p>
                <Actions state side focus class="button quiet" on_standings />
            </ResultModal>
        })
    };
    let (docked, news) = (
        Memo::new(move |_| ending.get().is_some()),
        news(state, trouble),
    );
    let prompt = Memo::new(move |_| aim_prompt(locale, &picture.read(), focus));
    let can_place = move || rules.is_on_paper() && you.is_some() && turn.get().is_some();
    let keys = you.map_or(Key::WATCHING.to_vec(), |_| Key::PLAYING.to_vec());
    let (status, on_choose) = (
        state.tell(|it| it.announcement(None)),
        Callback::new(move |it| state.act(Deed::Move(it))),
    );
    Some(view! {
        <Page title class="play online" heading subheading picture docked news keys>
            {scoreboard.run()}
            <MoveClock state />
            <Status mark headline=state.tell(|it| it.headline()) detail prompt>
                <p class="presence" class:well=is_well>{presence}</p>
            </Status>
            <LiveBoard picture status focus on_choose />
            {result}
            <div class="actions">
                <Actions state side focus class="button" on_standings />
                {controls.run()}
                <Show when=can_place><PlaceButton focus /></Show>
            </div>
            <Confirmations state />
            <RulesCard rules watching=you.is_none() />
            <MoveList game />
            <Confetti when=Memo::new(move |_| ceremony.get().shows_confetti()) />
        </Page>
    })
}

fn news(state: OnlineState, trouble: Memo<Option<String>>) -> Memo<News> {
    let latest = state.derive(|it| it.news.clone());
    Memo::new(move |before: Option<&News>| {
        let ((number, news), trouble) = (latest.get(), trouble.get());
        // Without news, this is the first look or a return of the connection.
        let news = before
            .is_some_and(|(last, _)| *last != number)
            .then_some(&news[..]);
        let words = state.peek(|it| Some(it.correspondent(state.locale)?.announcement(news)));
        let words =
            words.filter(|words| !words.is_empty() && (news.is_some() || trouble.is_none()));
        let is_pairing = before.is_none() && state.peek(Connection::is_tournament);
        let pairing = is_pairing.then(|| message!(state.locale, online.new_round).to_owned());
        (number, phrases::sentences(&[pairing, words, trouble]))
    })
}
