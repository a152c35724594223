//! `noughts pbrain`, through the real binary.

use crate::process::run;

/// Its four is closed at 2,7, and the opponent's at 2,9.
const FOURS: &str = "3,7,1\n4,7,1\n5,7,1\n6,7,1\n2,9,1\n3,9,2\n4,9,2\n5,9,2\n6,9,2\n2,7,2\n";

fn answers(input: &[u8]) -> Vec<String> {
    let (status, output, errors) = run("pbrain", input);
    assert_eq!((status, errors.as_str()), (0, ""));
    output.lines().map(str::to_owned).collect()
}

#[test]
fn it_wins_and_blocks_under_any_limits() {
    for limit in [
        "timeout_turn 0",
        "time_left -1",
        "max_memory 16777216",
        "max_memory 99999999999999999999999",
        "timeout_turn 99999999999999999999999",
    ] {
        let broken = FOURS.replace("4,7,1", "0,0,1");
        let input = format!("START 15\nINFO {limit}\nBOARD\n{FOURS}DONE\nBOARD\n{broken}DONE\n");
        let input = input.replace('\n', "\r\n");
        assert_eq!(answers(input.as_bytes()), ["OK", "7,7", "7,9"], "{limit}");
    }
}

#[test]
fn it_outlives_any_line_and_says_nothing_after_the_end() {
    let long = vec![b'7'; 100_000];
    let input = [b"START 20\n\xff\0\n", &*long, b"\nstart 15\nEND\nABOUT\n"].concat();
    let answers = answers(&input);
    let words = answers.iter().filter_map(|line| line.split(' ').next());
    assert!(
        words.eq(["ERROR", "UNKNOWN", "UNKNOWN", "OK"]),
        "{answers:?}"
    );
}

#[cfg(unix)]
#[test]
fn under_the_name_of_an_engine_it_needs_no_argument() {
    use std::os::unix::process::CommandExt;

    use crate::process::{finish, noughts};

    let (_, output, _) = finish(noughts("").arg0("engines/pbrain-noughts"), b"START 15\n");
    assert_eq!(output, "OK\n");
}
