//! A seed gives the game that it gave in release 0.1.0, and a bad value the same error.

mod common;

use common::{PLAY, request, router, send};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Exchange {
    query: String,
    status: u16,
    body: Value,
}

#[tokio::test]
async fn each_query_gets_the_answer_that_it_got() {
    let router = router();
    for line in include_str!("fixtures/released-0.1.0.jsonl").lines() {
        let Exchange {
            query,
            status,
            body,
        } = serde_json::from_str(line).unwrap();
        let answer = send(&router, request("GET", &format!("{PLAY}?{query}"))).await;
        assert_eq!((answer.status, answer.body), (status, body), "{query}");
    }
}
