//! The files that the build script put inside the binary.

use axum::{
    Router,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
    routing::get,
};
use noughts_server::request;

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
        let coding = request::encoding(request, &["br", "gzip"]).unwrap_or_default();
        match (coding.as_str(), self.brotli, self.gzip) {
            ("br", Some(bytes), _) | ("gzip", _, Some(bytes)) => {
                (headers, [(header::CONTENT_ENCODING, coding)], bytes).into_response()
            }
            _ => (headers, self.plain).into_response(),
        }
    }
}
