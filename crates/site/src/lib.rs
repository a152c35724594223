//! Where this copy of the app lives. Addresses everywhere else begin at `/`, and only this
//! crate knows what the browser sees in their place.

mod base;
mod host;

use std::sync::OnceLock;

pub use self::{base::parse_base, host::is_loopback};

static SITE: OnceLock<Site> = OnceLock::new();

#[derive(Default)]
pub struct Site {
    /// Empty, or like `/noughts`.
    pub base: String,
    /// Plain files, with no server behind them.
    pub is_static: bool,
}

impl Site {
    /// Call it before anything is drawn. A process has one site.
    pub fn adopt(self) {
        _ = SITE.set(self);
    }

    fn url(&self, address: &str) -> String {
        let (path, query) = address.split_at(address.find('?').unwrap_or(address.len()));
        // A file server redirects to a page's directory, which would lose the history's state.
        let is_directory = self.is_static && !path.ends_with('/') && !path.contains('.');
        [
            self.base.as_str(),
            path,
            if is_directory { "/" } else { "" },
            query,
        ]
        .concat()
    }

    fn address<'a>(&self, path: &'a str) -> Option<&'a str> {
        path.strip_prefix(&self.base)
            .filter(|rest| rest.starts_with('/'))
    }
}

fn site() -> &'static Site {
    SITE.get_or_init(Site::default)
}

pub fn base() -> &'static str {
    &site().base
}

pub fn is_static() -> bool {
    site().is_static
}

/// What the browser needs for one of the app's addresses or files.
pub fn url(address: &str) -> String {
    site().url(address)
}

/// The app's own part of a path, unless that lies outside it.
pub fn address(path: &str) -> Option<&str> {
    site().address(path)
}

/// Browsers fetch a manifest without cookies, so its address names the language.
pub fn manifest(language: &str) -> String {
    match is_static() {
        true => ["/manifest.", language, ".webmanifest"].concat(),
        false => ["/manifest.webmanifest?", language].concat(),
    }
}

#[test]
fn a_static_page_is_a_directory_and_a_neighbour_is_outside() {
    let site = |is_static| Site {
        base: "/my.game".to_owned(),
        is_static,
    };
    let addresses = ["/", "/play?name1=a.b", "/sw.js"];
    assert_eq!(
        addresses.map(|it| site(false).url(it)),
        ["/my.game/", "/my.game/play?name1=a.b", "/my.game/sw.js"]
    );
    assert_eq!(
        addresses.map(|it| site(true).url(it)),
        ["/my.game/", "/my.game/play/?name1=a.b", "/my.game/sw.js"]
    );
    let paths = ["/my.game/play", "/my.games/play", "/play"];
    assert_eq!(
        paths.map(|it| site(false).address(it)),
        [Some("/play"), None, None]
    );
}
