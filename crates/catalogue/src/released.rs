//! Types of the first release, which can name only its levels. Each passes its work on.

use noughts_address::{Matchup, WatchAddress};
use noughts_engine::Rival;
use noughts_game::{Exhibition, Series};
use noughts_rules::{Mark, Outcome};

use crate::{Commentary, Detail, Locale, Narration};

macro_rules! pass_on {
    ($($name:ident($($argument:ident: $kind:ty)?) -> $answer:ty;)*) => {$(
        pub fn $name(self $(, $argument: $kind)?) -> $answer {
            self.successor().$name($($argument)?)
        }
    )*};
}

/// As [`Narration`].
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub locale: Locale,
    pub matchup: &'a Matchup,
    pub series: &'a Series,
}

impl Narrator<'_> {
    fn successor(&self) -> Narration<'_> {
        let rival = self.matchup.level().map(Rival::Fixed);
        Narration::new(self.locale, self.matchup, rival, self.series)
    }

    pass_on! {
        name(side: Mark) -> String;
        title() -> String;
        headline() -> String;
        detail() -> Detail;
        result(outcome: Outcome) -> String;
        result_reason(outcome: Outcome) -> String;
        state() -> String;
        announcement() -> String;
        score() -> Option<String>;
    }
}

/// As [`Commentary`].
#[derive(Clone, Copy)]
pub struct Commentator<'a> {
    pub locale: Locale,
    pub address: WatchAddress,
    pub exhibition: &'a Exhibition,
}

impl Commentator<'_> {
    fn successor(&self) -> Commentary<'_> {
        Commentary::new(self.locale, self.address.into(), self.exhibition)
    }

    pass_on! {
        headline() -> String;
        detail() -> Detail;
        announcement() -> String;
    }
}
