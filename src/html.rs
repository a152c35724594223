//! What `html!` expands to: Leptos elements that all have the same few types.
//!
//! With `view!`, every element has a type of its own, and so its own copy of the
//! code that builds and hydrates it, which is too much for the size budget. Leptos's
//! `erase_components` flag does much the same as this module, but the server and
//! the client must both be built with it, and `cargo install` cannot set it.

use std::borrow::Cow;

use leptos::{
    attr::{
        any_attribute::{AnyAttribute, IntoAnyAttribute},
        custom::custom_attribute,
    },
    either::Either,
    ev::{self, EventDescriptor},
    html,
    prelude::*,
    svg,
    tachys::html::{element::inner_html, event::on},
};
pub use noughts_html_macro::html;
use wasm_bindgen::JsCast;

use crate::reactive::unsubscribe_on_cleanup;

pub struct Element {
    tag: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

impl Element {
    pub fn new(tag: &'static str) -> Element {
        Element {
            tag,
            attributes: Vec::new(),
            children: Vec::new(),
        }
    }

    pub fn attribute(self, name: &'static str, value: impl Attribute) -> Element {
        self.with(value.into_attribute(name))
    }

    /// Never for text from a user: it is not escaped.
    pub fn inner_html(self, markup: String) -> Element {
        self.with(inner_html(markup).into_any_attr())
    }

    pub fn on<E>(self, event: E, mut handler: impl FnMut(E::EventType) + 'static) -> Element
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        self.listen(
            event.name(),
            Box::new(move |event| handler(event.unchecked_into())),
        )
    }

    fn listen(self, event: Cow<'static, str>, handler: Box<dyn FnMut(ev::Event)>) -> Element {
        self.with(on(ev::Custom::new(event), handler).into_any_attr())
    }

    fn with(mut self, attribute: AnyAttribute) -> Element {
        self.attributes.push(attribute);
        self
    }

    pub fn child(mut self, child: AnyView) -> Element {
        self.children.push(child);
        self
    }

    /// Void and SVG elements need types of their own.
    pub fn finish(self) -> AnyView {
        let Element {
            tag,
            attributes,
            children,
        } = self;
        match tag {
            "input" => html::input().add_any_attr(attributes).into_any(),
            "path" => svg::path().add_any_attr(attributes).into_any(),
            "use" => svg::r#use().add_any_attr(attributes).into_any(),
            "svg" => svg::svg()
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
            _ if children.is_empty() => html::custom(tag).add_any_attr(attributes).into_any(),
            _ => html::custom(tag)
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
        }
    }
}

/// An attribute's text, or `None` to leave the attribute out.
pub trait Value {
    fn into_value(self) -> Option<String>;
}

impl Value for String {
    fn into_value(self) -> Option<String> {
        Some(self)
    }
}

impl Value for &str {
    fn into_value(self) -> Option<String> {
        Some(self.to_owned())
    }
}

/// Present or absent. ARIA states want the strings "true" and "false" instead.
impl Value for bool {
    fn into_value(self) -> Option<String> {
        self.then(String::new)
    }
}

impl<T: Value> Value for Option<T> {
    fn into_value(self) -> Option<String> {
        self?.into_value()
    }
}

/// A value, or a closure that follows signals to one.
pub trait Attribute {
    fn into_attribute(self, name: &'static str) -> AnyAttribute;
}

macro_rules! fixed_attributes {
    ($($type:ty),*) => {$(
        impl Attribute for $type {
            fn into_attribute(self, name: &'static str) -> AnyAttribute {
                fixed_attribute(name, self.into_value())
            }
        }
    )*};
}

fixed_attributes!(String, &str, bool, Option<&str>);

fn fixed_attribute(name: &'static str, value: Option<String>) -> AnyAttribute {
    custom_attribute(name, value).into_any_attr()
}

impl<T: Value, F: Fn() -> T + Send + 'static> Attribute for F {
    fn into_attribute(self, name: &'static str) -> AnyAttribute {
        changing_attribute(name, Box::new(move || self().into_value()))
    }
}

fn changing_attribute(
    name: &'static str,
    value: Box<dyn Fn() -> Option<String> + Send>,
) -> AnyAttribute {
    let follow = move || {
        unsubscribe_on_cleanup();
        value()
    };
    custom_attribute(name, follow).into_any_attr()
}

/// What can stand in a `{block}`.
pub trait Child {
    fn into_child(self) -> AnyView;
}

impl Child for AnyView {
    fn into_child(self) -> AnyView {
        self
    }
}

impl Child for String {
    fn into_child(self) -> AnyView {
        self.into_any()
    }
}

impl Child for &str {
    fn into_child(self) -> AnyView {
        self.to_owned().into_any()
    }
}

impl<T: Child> Child for Option<T> {
    fn into_child(self) -> AnyView {
        self.map_or_else(|| ().into_any(), T::into_child)
    }
}

impl Child for Vec<AnyView> {
    fn into_child(self) -> AnyView {
        self.into_any()
    }
}

impl<T: Child, F: Fn() -> T + Send + 'static> Child for F {
    fn into_child(self) -> AnyView {
        changing_child(Box::new(move || self().into_child()))
    }
}

/// Leptos patches a view in place when its type is unchanged, and here the type says
/// nothing about the tag. Changing sides on each run makes it build afresh.
fn changing_child(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let mut left = false;
    let alternate = move || {
        unsubscribe_on_cleanup();
        left = !left;
        if left {
            Either::Left(view())
        } else {
            Either::Right(view())
        }
    };
    alternate.into_any()
}

/// The views of an iterator, one after another.
pub fn each(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    Vec::from_iter(views).into_any()
}
