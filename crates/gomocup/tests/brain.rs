//! Conversations with a brain. Lines are written with `|` between them.

use std::time::Duration;

use noughts_gomocup::{Brain, Response};

const LEAST_BYTES: u64 = 1000;

fn brain() -> Brain {
    Brain::new(noughts_games::rules("gomoku").unwrap(), LEAST_BYTES)
}

/// In place of a move, it gives the game that it was asked about, and plays the first empty cell.
fn talk(brain: &mut Brain, lines: &str) -> String {
    let answer = |line| match brain.hear(line) {
        Response::Nothing => None,
        Response::Say(reply) => Some(reply),
        Response::End => Some("ended".to_owned()),
        Response::Think(game) => {
            let cell = game.legal_moves().iter().next().unwrap();
            brain.play(cell, Duration::from_millis(150));
            Some(game.to_string())
        }
    };
    Vec::from_iter(lines.split('|').filter_map(answer)).join("|")
}

#[test]
fn it_follows_a_game_through_moves_take_backs_and_restarts() {
    for (lines, expected) in [
        ("START 15|BEGIN|TURN 7,8", "OK|gomoku|gomoku a1 h9"),
        ("rectstart 15, 15||Turn\t14,0 \r", "OK|gomoku o1"),
        ("START 15|TURN 7,7|RESTART|BEGIN", "OK|gomoku h8|OK|gomoku"),
        ("START 15|BEGIN|START 15|BEGIN", "OK|gomoku|OK|gomoku"),
        (
            "START 15|TURN 7,7|TAKEBACK 0,0|TAKEBACK 7,7|TURN 0,0",
            "OK|gomoku h8|OK|OK|gomoku a1",
        ),
        ("INFO folder a b|INFO|INFO timeout_turn soon|end", "ended"),
        ("START 15|BOARD|7,7,2|END", "OK|ended"),
        ("PLAY 1,1|DONE", "UNKNOWN PLAY|UNKNOWN DONE"),
    ] {
        assert_eq!(talk(&mut brain(), lines), expected, "{lines}");
    }
    assert!(talk(&mut brain(), "ABOUT").starts_with("name=\"Noughts\", version=\""));
}

#[test]
fn a_board_replaces_the_game_whatever_the_order_of_its_stones() {
    for (stones, expected) in [
        ("", "gomoku"),
        ("7,7,2", "gomoku h8"),
        ("1,1,2|2,2,2||4,4,1|3,3,1", "gomoku d4 b2 e5 c3"),
        ("4,4,1|2,2,2|1, 1, 2", "gomoku b2 e5 c3"),
    ] {
        let lines = format!("START 15|TURN 9,9|board|{stones}|done");
        let expected = format!("OK|gomoku j10|{expected}");
        assert_eq!(talk(&mut brain(), &lines), expected);
    }
}

#[test]
fn another_size_is_refused_and_leaves_no_board() {
    for start in [
        "START 20",
        "START 8",
        "START",
        "START 271",
        "RECTSTART 15,14",
    ] {
        let answers = talk(&mut brain(), &format!("START 15|{start}"));
        assert_eq!(answers, "OK|ERROR the board must be 15 by 15");
        for command in ["BEGIN", "TURN 1,1", "RESTART", "BOARD|1,1,2|DONE"] {
            let answers = talk(&mut brain(), &format!("START 15|{start}|{command}"));
            assert!(answers.ends_with("15|ERROR there is no board yet: send START 15"));
        }
    }
}

#[test]
fn a_refused_command_gets_one_error_and_changes_nothing() {
    let five = "0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|0,9,1|1,9,1|2,9,1|3,9,1";
    for (lines, cause) in [
        ("TURN 7,7", "7,7 is taken"),
        ("TURN 15,0", "\"15,0\" is not a point"),
        ("TURN -1,0", "not a point"),
        ("TURN", "not a point"),
        ("TAKEBACK 5,5", "5,5 is empty"),
        ("BOARD|1,1,2|1,1,1|2,2,2|DONE", "1,1 is taken"),
        ("BOARD|1,1,3|DONE", "\"1,1,3\" is not X,Y,1"),
        ("BOARD|1,1|DONE", "\"1,1\" is not X,Y,1"),
        ("BOARD|1,1,1|DONE", "1 of my stones and 0 of yours"),
        (&format!("BOARD|{five}|DONE"), "already over"),
        ("INFO rule 1|TURN 8,8|INFO rule 0", "rule must be 0"),
        ("INFO RULE renju|BOARD|DONE|INFO rule 0", "rule must be 0"),
        (
            "INFO max_memory 999|TURN 8,8|INFO max_memory 1000",
            "at least 1000",
        ),
    ] {
        let mut brain = brain();
        talk(&mut brain, "START 15|TURN 7,7");
        let answers = talk(&mut brain, lines);
        assert!(answers.starts_with("ERROR ") && !answers.contains('|'));
        assert!(answers.contains(cause), "{answers}");
        assert_eq!(talk(&mut brain, "TURN 8,8"), "gomoku h8 a1 i9");
    }
}

#[test]
fn a_move_has_the_turn_or_a_share_of_what_is_left_whichever_is_less() {
    for (lines, milliseconds) in [
        ("INFO timeout_match 0", None),
        ("INFO timeout_turn 0", Some(0)),
        ("info TIMEOUT_TURN 80|INFO time_left 2147483647", Some(80)),
        ("INFO timeout_turn 80|INFO time_left 300", Some(20)),
        ("INFO timeout_turn 80|INFO time_left -5", Some(0)),
        ("INFO timeout_match 450|START 15", Some(30)),
        ("INFO timeout_match 450|START 15|BEGIN", Some(20)),
        ("INFO timeout_match 450|START 15|BEGIN|RESTART", Some(30)),
    ] {
        let mut brain = brain();
        talk(&mut brain, lines);
        let expected = milliseconds.map(Duration::from_millis);
        assert_eq!(brain.limits().time(), expected, "{lines}");
    }
}
