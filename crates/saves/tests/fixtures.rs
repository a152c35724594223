//! A sample of every version of every format must open whole.

use noughts_game::Score;
use noughts_saves::{Format, ReadError, SavedScore, Settings, Theme};

#[test]
fn score_version_1() {
    let sample = include_str!("fixtures/score-1.json");
    let saved = SavedScore::read(sample).unwrap();
    let score = saved.at("/play?rules=3x3k3&vs=smart&you=x&starts=you&first=x");
    let (you, draws, them) = (2, 1, 3);
    assert_eq!(score, Some(Score { you, draws, them }));
    assert_eq!(saved.at("/play"), None);
    assert_eq!(saved.write(), sample.trim());
}

#[test]
fn settings_version_1() {
    let settings = Settings::read(include_str!("fixtures/settings-1.json")).unwrap();
    assert_eq!(settings.theme, Theme::Glow);
}

#[test]
fn newer_and_damaged_saves_are_told_apart() {
    let newer = Settings::read(r#"{"version":2,"theme":[]}"#);
    assert_eq!(newer, Err(ReadError::Newer { version: 2 }));
    for text in ["", "{", "null", "{}", r#"{"version":1,"theme":7}"#] {
        let error = Settings::read(text).unwrap_err();
        assert!(matches!(error, ReadError::Damaged { .. }), "{text}");
    }
}
