//! What a manager says, and what it makes of the replies.

use std::time::Duration;

use noughts_gomocup::manager::{self, Reply};

#[test]
fn only_plain_games_of_five_in_a_row_are_carried() {
    let rules = |word| noughts_games::rules(word).unwrap();
    for (word, start) in [("gomoku", "START 15"), ("8x6k5", "RECTSTART 8,6")] {
        assert!(manager::carries(rules(word)), "{word}");
        assert_eq!(manager::start(rules(word)), start);
    }
    for word in ["3x3k3", "8x8k6", "8x8k5e", "ultimate", "gravity"] {
        assert!(!manager::carries(rules(word)), "{word}");
    }
}

#[test]
fn the_first_question_gives_the_limits_and_the_stones_in_order() {
    let asked = |text, time| manager::first_move(&noughts_games::game(text).unwrap(), time);
    let limits = "INFO timeout_match 0\nINFO rule 0\nINFO time_left 2147483647";
    assert_eq!(
        asked("gomoku", Duration::MAX),
        format!("INFO timeout_turn 2147483647\n{limits}\nBEGIN")
    );
    assert_eq!(
        asked("gomoku o1 a1 b15", Duration::from_millis(250)),
        format!("INFO timeout_turn 250\n{limits}\nBOARD\n14,0,2\n0,0,1\n1,14,2\nDONE")
    );
}

#[test]
fn replies_are_read_in_any_letter_case_and_spacing() {
    let cell = |name: &str| name.parse().unwrap();
    for (line, reply) in [
        ("ok - all is well", Reply::Ok),
        ("0,0", Reply::Move(cell("a1"))),
        (" 14 , 9\r", Reply::Move(cell("o10"))),
        ("suggest 1,2", Reply::Suggest(cell("b3"))),
        ("ERROR too\tlarge", Reply::Refusal("ERROR too large".into())),
        ("unknown", Reply::Refusal("unknown".into())),
    ] {
        assert_eq!(Reply::read(line), reply);
    }
    for line in ["15,0", "-1,0", "7", "7,7,1", "7,256", "h8", "SUGGEST"] {
        assert_eq!(Reply::read(line), Reply::Other, "{line}");
    }
    assert!(manager::is_remark("MESSAGE 7,7") && manager::is_remark("debug"));
    assert!(!manager::is_remark("7,7"));
}
