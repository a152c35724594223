//! The files that the build script put inside the binary.

use axum::{
    Router,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::site;

pub struct Asset {
    pub path: &'static str,
    media_type: &'static str,
    pub plain: &'static [u8],
    brotli: Option<&'static [u8]>,
    gzip: Option<&'static [u8]>,
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The URL of one of the client's files. They share a directory, as they name each other.
pub fn client(file: &str) -> String {
    site::url(&format!("{CLIENT_DIRECTORY}/{file}"))
}

pub fn router() -> Router {
    ALL.iter().fold(Router::new(), |router, asset| {
        router.route(
            asset.path,
            get(async |request: HeaderMap| asset.respond(&request)),
        )
    })
}

impl Asset {
    pub fn url(&self) -> String {
        site::url(self.path)
    }

    fn respond(&self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            // The path changes whenever the content does.
            (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
            (header::VARY, "Accept-Encoding"),
        ];
        let packed = [("br", self.brotli), ("gzip", self.gzip)]
            .into_iter()
            .find_map(|(coding, bytes)| {
                Some((coding, bytes.filter(|_| accepts(request, coding))?))
            });
        match packed {
            Some((coding, bytes)) => {
                (headers, [(header::CONTENT_ENCODING, coding)], bytes).into_response()
            }
            None => (headers, self.plain).into_response(),
        }
    }
}

fn accepts(request: &HeaderMap, coding: &str) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).iter();
    let mut offers = lists.flat_map(|list| list.to_str().unwrap_or("").split(','));
    offers.any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight
            .trim()
            .strip_prefix("q=")
            .and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(coding) && weight != Some(0.0)
    })
}
