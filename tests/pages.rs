//! What the server sends for a page, before any script runs.

use std::thread;

use noughts_bots::Server;
use tempfile::tempdir;

use crate::server::{get, start};

fn with_server(test: impl FnOnce(&Server)) {
    let data = tempdir().unwrap();
    test(&start(data.path(), &[]));
}

#[track_caller]
fn assert_answer(response: &str, status: u16, parts: &[&str]) {
    assert!(
        response.starts_with(&format!("HTTP/1.1 {status}")),
        "{status}: {response}"
    );
    for part in parts {
        assert!(response.contains(part), "{part}: {response}");
    }
}

#[test]
fn a_page_is_in_the_browsers_language() {
    with_server(|server| {
        for (accepted, lang, words) in [
            ("es-MX,es;q=0.9", "es", "Te toca"),
            ("ko,fr;q=0.8,en;q=0.5", "fr", "À toi"),
            ("de", "de", "Du bist dran"),
            ("pt-BR", "pt", "Sua vez"),
            ("ko", "en", "Your turn"),
            ("zh-CN", "zh", "轮到你"),
        ] {
            let page = get(server, "/play", &format!("Accept-Language: {accepted}\r\n"));
            assert_answer(&page, 200, &[&format!("<html lang=\"{lang}\""), words]);
        }
    });
}

#[test]
fn a_bad_address_gets_its_status_and_names_its_fault() {
    with_server(|server| {
        for (address, status, cause) in [
            ("/nowhere", 404, "There is nothing at “/nowhere”"),
            ("/%FF%", 404, "There is nothing at"),
            ("/learn/chess", 404, "There is nothing at"),
            ("/learn/fork?step=x", 400, "“step” can’t be “x”"),
            ("/play?rules=9x9", 400, "must be from 3 to 8"),
            ("/play?rules=15x15k6", 400, "larger board is gomoku"),
            ("/rush?rules=chess", 400, "gravity"),
            ("/play?moves=b2,b2", 400, "Move 2, “b2”, is on a cell that"),
            ("/play?moves=%FF%25", 400, "is not a cell"),
            ("/play?vs=%3Cscript%3E", 400, "can’t be “&lt;script&gt;”"),
            ("/play?end=draw", 400, "needs an Extended game"),
            ("/start?board=custom&columns=2&rows=3&k=3", 400, "3 to 8"),
            ("/online?clock=7", 400, "5, 15, 60"),
            ("/tree?rules=3x3e", 400, "The tree is for classic rules"),
            ("/watch?temperature=9", 400, "“temperature” can’t be “9”"),
        ] {
            assert_answer(&get(server, address, ""), status, &[cause]);
        }
    });
}

#[test]
fn pages_rendered_at_the_same_time_each_get_their_own_title() {
    with_server(|server| {
        thread::scope(|scope| {
            for side in (3..=8).cycle().take(200) {
                scope.spawn(move || {
                    let page = get(server, &format!("/play?rules={side}x{side}"), "");
                    assert_answer(&page, 200, &[&format!("<title>vs Smart · {side}×{side}")]);
                });
            }
        });
    });
}

#[test]
fn hashed_assets_are_cached_for_good_and_the_worker_never() {
    with_server(|server| {
        let page = get(server, "/", "");
        let mut assets: Vec<_> = (page.split(['"', ' ']))
            .filter(|it| it.starts_with("/assets/") && !it.ends_with('/'))
            .collect();
        // Without the client built in, its files are missing.
        assets.retain(|it| cfg!(feature = "embed") || !it.contains("/client."));
        assert!(assets.len() > 5, "{assets:?}");
        for asset in assets {
            let policy = "cache-control: public, max-age=31536000, immutable\r\n";
            assert_answer(&get(server, asset, ""), 200, &[policy]);
        }
        let worker = get(server, "/sw.js", "");
        assert_answer(&worker, 200, &["cache-control: no-cache\r\n"]);
        let other_build = get(server, "/assets/shell.000000000000.html", "");
        assert_answer(&other_build, 404, &[]);
    });
}

#[test]
fn the_worker_knows_every_route() {
    with_server(|server| {
        let worker = get(server, "/sw.js", "");
        let pages = worker.split_once("\"pages\":[").unwrap().1;
        let pages = pages.split_once(']').unwrap().0;
        let routes = include_str!("../src/app.rs").split("path=path!(\"").skip(1);
        let beginnings = routes.filter_map(|rest| rest.split(['"', ':']).next()?.split('/').nth(1));
        let unlisted = beginnings.filter(|name| !pages.contains(&format!("\"/{name}\"")));
        assert_eq!(unlisted.collect::<Vec<_>>(), ["*any"]);
    });
}
