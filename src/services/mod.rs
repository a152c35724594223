//! What there is one of for the whole app.

mod announcer;
mod bookmarks;
mod follow;
mod results;
mod saves;
mod settings;
mod sounds;
mod speaker;

use leptos::prelude::*;

use self::{announcer::Announcer, results::Results, sounds::Sounds, speaker::Speaker};
pub use self::{
    announcer::{LiveRegion, News},
    bookmarks::{Bookmarks, Found},
    follow::{follow, use_today},
    results::{Records, StorageFull},
    saves::Saves,
    settings::{Preferences, Settings},
    speaker::Support,
};

#[derive(Clone, Copy)]
pub struct Services {
    pub announcer: Announcer,
    pub bookmarks: Bookmarks,
    pub results: Results,
    pub saves: Saves,
    pub settings: Settings,
    pub sounds: Sounds,
    pub speaker: Speaker,
}

impl Services {
    pub fn new() -> Services {
        let saves = Saves::default();
        let settings = Settings::new(saves);
        let sounds = Sounds::new(settings);
        let speaker = Speaker::new(settings, sounds);
        Services {
            announcer: Announcer::new(speaker, settings),
            bookmarks: Bookmarks::new(saves),
            results: Results::new(saves),
            saves,
            settings,
            sounds,
            speaker,
        }
    }
}

#[track_caller]
pub fn use_services() -> Services {
    expect_context()
}
