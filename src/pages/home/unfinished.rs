//! An installed app opens at Home, with no history to go back through.

use noughts_board::Mark;
use noughts_play::{Score, Series, address::PlayAddress};
use noughts_presentation::{Narration, names};
use noughts_saves::{SeriesProgress, WayBack};
use noughts_words::Locale;

use crate::{browser::clock, services::Bookmarks};

/// On a phone the offer takes the logo's place, so a bare score does not keep it for long.
const SCORE_MILLISECONDS: u64 = 12 * 60 * 60 * 1000;

/// The latest series that was played at all, and words that say which it is.
pub fn unfinished_game(bookmarks: Bookmarks, locale: Locale) -> Option<(WayBack, String)> {
    let mut latest_first = bookmarks.of_page("/play").into_iter();
    latest_first.find_map(|(id, bookmark)| {
        let query = bookmark.address.split_once('?')?.1;
        let PlayAddress { matchup, round } = PlayAddress::parse(query, Mark::X).ok()?;
        let mut series = Series::new(matchup.setup(), round);
        bookmark.progress::<SeriesProgress>()?.resume(&mut series);
        let is_under_way = series.can_undo() && series.round().outcome().is_none();
        let is_recent = clock::now().abs_diff(bookmark.at) < SCORE_MILLISECONDS;
        let is_wanted = is_under_way || is_recent;
        // An older game does not take the place of a score that has lapsed.
        (is_under_way || series.score() != Score::default()).then(|| {
            let title = Narration::new(locale, &matchup, &series).title();
            let about = [title, names::rules(locale, matchup.rules)].join(" · ");
            let (address, bookmark) = (bookmark.address, Some(id));
            is_wanted.then_some((WayBack { address, bookmark }, about))
        })
    })?
}
