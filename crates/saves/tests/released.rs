//! All that a browser held after some play on release 0.1.0, and the file that it exported.

use std::collections::{BTreeMap, BTreeSet};

use noughts_saves::{
    Export, Format, GameRecord, Imported, PuzzleRecord, SavedSeat, SavedSeries, SavedTries,
    Settings,
};

type Storage = BTreeMap<String, String>;

/// Local and session storage together.
fn storage() -> Storage {
    let dump = include_str!("fixtures/released-0.1.0-storage.json");
    let both: BTreeMap<String, Storage> = serde_json::from_str(dump).unwrap();
    both.into_values().flatten().collect()
}

fn rewritten<T: Format>(text: &str) -> String {
    T::read(text).unwrap().write()
}

#[test]
fn every_stored_value_opens_whole() {
    let mut kinds = BTreeSet::new();
    for (key, text) in &storage() {
        let kind = key.split('.').nth(1).unwrap();
        let again = match kind {
            "game" => GameRecord::read(text).unwrap().stored().write(),
            "puzzle" => rewritten::<PuzzleRecord>(text),
            "seat" => rewritten::<SavedSeat>(text),
            "series" => rewritten::<SavedSeries>(text),
            "settings" => rewritten::<Settings>(text),
            "tries" => rewritten::<SavedTries>(text),
            // Only the browser reads Home's choices, so a journey checks them.
            "choices" => continue,
            _ => panic!("nothing reads {key}"),
        };
        assert_eq!(&again, text, "{key}");
        kinds.insert(kind.to_owned());
    }
    assert_eq!(kinds.len(), 6);
}

#[test]
fn the_export_gives_back_the_stored_results_under_their_keys() {
    let file = include_str!("fixtures/released-0.1.0-export.json");
    let Imported { games, puzzles } = Export::import(file).unwrap();
    assert_eq!(
        Export::new(&games).with_puzzles(&puzzles).write(),
        file.trim()
    );

    let games = games.iter().map(|game| (game.key(), game.stored().write()));
    let puzzles = puzzles.iter().map(|each| (each.id.key(), each.write()));
    let mut results = storage();
    results.retain(|key, _| key.starts_with("noughts.game.") || key.starts_with("noughts.puzzle."));
    assert_eq!(games.chain(puzzles).collect::<Storage>(), results);
}
