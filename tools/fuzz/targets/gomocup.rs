//! The lines of Gomocup's protocol, as a brain and a manager read them.

#![no_main]

use std::time::Duration;

use libfuzzer_sys::fuzz_target;

use noughts_gomocup::{Brain, Response, manager::Reply};

fuzz_target!(|text: &str| {
    let mut brain = Brain::new(noughts_games::rules("gomoku").unwrap(), 1000);
    for line in text.lines() {
        if let Reply::Refusal(words) = Reply::read(line) {
            assert!(!words.contains(char::is_control), "{words:?}");
        }
        match brain.hear(line) {
            Response::Say(reply) => assert!(!reply.contains(char::is_control), "{reply:?}"),
            Response::Think(game) => {
                let cell = game.legal_moves().iter().next().unwrap();
                let reply = brain.play(cell, Duration::from_millis(1));
                assert_eq!(Reply::read(&reply), Reply::Move(cell));
            }
            Response::Nothing | Response::End => {}
        }
    }
});
