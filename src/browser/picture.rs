//! Turns a drawing into a file that any app can show.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlImageElement};

use super::page;

// All that is needed of the canvas's context.
#[wasm_bindgen]
extern "C" {
    type Context;

    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &Context, image: &HtmlImageElement, x: u32, y: u32);
}

/// The value that a token of the stylesheet has in the chosen theme.
pub fn token(name: &str) -> String {
    let style = window().get_computed_style(&page::root()).ok().flatten();
    style
        .and_then(|it| it.get_property_value(&["--", name].concat()).ok())
        .unwrap_or_default()
}

/// A PNG of the SVG's own size, as a `data:` address.
pub async fn png(svg: &str) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(
        &[
            "data:image/svg+xml,",
            &String::from(js_sys::encode_uri_component(svg)),
        ]
        .concat(),
    );
    image.decode().await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image(&image, 0, 0);
    canvas.to_data_url().ok()
}
