//! What a page says outside its body: its title and, on the server, its status and preview.

#[cfg(not(feature = "ssr"))]
pub use in_browser::*;
#[cfg(feature = "ssr")]
pub use on_server::*;

#[cfg(feature = "ssr")]
mod on_server {
    use axum::http::header::LOCATION;
    use leptos::prelude::*;
    use leptos_axum::ResponseOptions;

    /// The shell provides it, and reads it once the page has been rendered.
    #[derive(Clone, Copy, Default)]
    pub struct Head {
        pub title: StoredValue<String>,
        pub description: StoredValue<Option<String>>,
    }

    pub fn set_title(title: &str) {
        expect_context::<Head>().title.set_value(title.to_owned());
    }

    /// For a link's preview.
    pub fn describe(words: impl FnOnce() -> String) {
        expect_context::<Head>()
            .description
            .set_value(Some(words()));
    }

    pub fn set_status(status: u16) {
        if let (Some(response), Ok(status)) = (use_context::<ResponseOptions>(), status.try_into())
        {
            response.set_status(status);
        }
    }

    pub fn redirect(address: &str) {
        set_status(303);
        if let (Some(response), Ok(address)) = (use_context::<ResponseOptions>(), address.parse()) {
            response.insert_header(LOCATION, address);
        }
    }
}

#[cfg(not(feature = "ssr"))]
mod in_browser {
    use leptos::prelude::{document, window};

    pub fn set_title(title: &str) {
        document().set_title(title);
    }

    pub fn describe(_: impl FnOnce() -> String) {}

    pub fn set_status(_: u16) {}

    pub fn redirect(address: &str) {
        _ = window().location().replace(address);
    }
}
