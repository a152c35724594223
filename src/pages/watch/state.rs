use leptos::prelude::*;
use noughts_address::WatchAddress;
use noughts_catalogue::Commentator;
use noughts_engine::Player;
use noughts_game::{Exhibition, News};
use noughts_rules::Cell;

use crate::{
    browser::{address_bar, effect, slices, tasks::Tasks},
    computer::Computer,
    reactive::memo,
    sounds::Sounds,
    text::locale,
};

/// Signals over an [`Exhibition`], its search and its clock.
#[derive(Clone, Copy)]
pub struct WatchState {
    pub address: RwSignal<WatchAddress>,
    exhibition: RwSignal<Exhibition>,
    /// For each move found, how likely each cell was.
    chances: StoredValue<Vec<Vec<(Cell, f32)>>>,
    /// Counts games, so that the search and the clock start afresh with each.
    game_number: RwSignal<usize>,
    sounds: Sounds,
}

impl WatchState {
    pub fn new(address: WatchAddress) -> WatchState {
        let state = WatchState {
            address: RwSignal::new(address),
            exhibition: RwSignal::new(Exhibition::new(address.rules)),
            chances: StoredValue::default(),
            game_number: RwSignal::new(0),
            sounds: expect_context(),
        };
        state.keep_searching();
        state.keep_time();
        effect(move || address_bar::replace(&state.address.read().to_string()));
        state
    }

    pub fn derive<T>(self, read: fn(&Exhibition) -> T) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move |_| read(&self.exhibition.read()))
    }

    pub fn tell<T>(self, tell: fn(Commentator) -> T) -> T {
        tell(Commentator {
            locale: locale(),
            address: self.address.get(),
            exhibition: &self.exhibition.read(),
        })
    }

    /// Changes whenever another position is shown.
    pub fn moment(self) -> Memo<(usize, usize)> {
        memo(move |_| (self.game_number.get(), self.exhibition.read().ply()))
    }

    /// Those of the last move shown.
    pub fn chances(self) -> Vec<(Cell, f32)> {
        let last = self.exhibition.read().ply().checked_sub(1);
        let chances = last.and_then(|ply| self.chances.read_value().get(ply).cloned());
        chances.unwrap_or_default()
    }

    pub fn act(self, action: impl FnOnce(&mut Exhibition) -> Vec<News>) {
        for news in self.exhibition.try_update(action).into_iter().flatten() {
            self.sounds.report(news, |_| false);
        }
    }

    pub fn toggle_pause(self) {
        self.exhibition
            .update(|exhibition| match exhibition.is_moving() {
                true => exhibition.pause(),
                false => exhibition.play(),
            });
    }

    pub fn next_game(self) {
        self.exhibition.update(Exhibition::next_game);
        *self.game_number.write() += 1;
    }

    /// Other players, rules or temperature make another contest, with its own score.
    pub fn change(self, address: WatchAddress) {
        let before = std::mem::replace(&mut *self.address.write(), address);
        if address.is_same_contest(before) {
            return;
        }
        self.exhibition.update(|exhibition| {
            let stays_paused = exhibition.is_paused() && exhibition.outcome().is_none();
            *exhibition = Exhibition::new(address.rules);
            if stays_paused {
                exhibition.pause();
            }
        });
        *self.game_number.write() += 1;
    }

    /// Runs ahead of the playback, to the end of the game.
    fn keep_searching(self) {
        let computer = expect_context::<Computer>();
        Tasks::follow(move || {
            self.game_number.track();
            self.chances.write_value().clear();
            let address = self.address.get_untracked();
            async move {
                while let Some(game) = self
                    .exhibition
                    .with_untracked(|it| it.unfinished().cloned())
                {
                    let level = address.level(game.position().turn());
                    let player = Player::from(level).with_temperature(address.temperature);
                    let Some((cell, search)) = computer.choose(&game, player).await else {
                        return;
                    };
                    self.chances.write_value().push(search.chances().to_vec());
                    self.act(|exhibition| exhibition.add(cell));
                }
            }
        });
    }

    fn keep_time(self) {
        let (moment, is_playing) = (self.moment(), self.derive(Exhibition::is_playing));
        let interval = memo(move |_| self.address.get().speed.milliseconds());
        Tasks::follow(move || {
            moment.get();
            let wait = is_playing.get().then(|| slices::sleep(interval.get()));
            async move {
                if let Some(wait) = wait {
                    wait.await;
                    self.act(Exhibition::tick);
                }
            }
        });
    }
}
