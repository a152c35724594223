//! The `html!` macro. `src/html.rs` in the app has its other half, and the reason for both.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use rstml::node::{Infallible, KeyedAttribute, Node, NodeAttribute, NodeElement};
use syn::{Error, Result};

/// Takes elements, components, `"text"` and `{blocks}` as Leptos's `view!` does,
/// and gives an `AnyView`. Of its prefixed attributes, only `on:` is known.
#[proc_macro]
pub fn html(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    rstml::parse2(input.into())
        .and_then(|nodes| view(&nodes))
        .unwrap_or_else(Error::into_compile_error)
        .into()
}

fn view(nodes: &[Node]) -> Result<TokenStream> {
    let views = nodes.iter().map(node).collect::<Result<Vec<_>>>()?;
    Ok(match &views[..] {
        [only] => only.clone(),
        _ => quote!(crate::html::Child::into_child(vec![#(#views),*])),
    })
}

fn node(node: &Node) -> Result<TokenStream> {
    match node {
        Node::Text(text) => Ok(quote!(crate::html::Child::into_child(#text))),
        Node::Block(block) => {
            let block = block
                .try_block()
                .ok_or_else(|| Error::new_spanned(block, "not a block"))?;
            let value = match &block.stmts[..] {
                [only] => only.to_token_stream(),
                _ => block.to_token_stream(),
            };
            Ok(quote!(crate::html::Child::into_child(#value)))
        }
        Node::Element(tag) if tag.name().to_string().starts_with(char::is_uppercase) => {
            component(tag)
        }
        Node::Element(tag) => element(tag),
        other => Err(Error::new_spanned(
            other,
            "expected a tag, a quoted string or a block",
        )),
    }
}

fn attributes(tag: &NodeElement<Infallible>) -> impl Iterator<Item = Result<&KeyedAttribute>> {
    tag.attributes().iter().map(|attribute| match attribute {
        NodeAttribute::Attribute(attribute) => Ok(attribute),
        NodeAttribute::Block(block) => Err(Error::new_spanned(block, "expected name=value")),
    })
}

fn element(tag: &NodeElement<Infallible>) -> Result<TokenStream> {
    let name = tag.name().to_string();
    let mut chain = quote!(crate::html::Element::new(#name));
    for attribute in attributes(tag) {
        let attribute = attribute?;
        let name = attribute.key.to_string();
        let value = attribute
            .value()
            .map_or(quote!(true), ToTokens::to_token_stream);
        chain.extend(match name.split_once(':') {
            None if name == "inner_html" => quote!(.inner_html(#value)),
            None => quote!(.attribute(#name, #value)),
            Some(("on", event)) => {
                let event = quote::format_ident!("{event}");
                quote!(.on(::leptos::ev::#event, #value))
            }
            Some(_) => return Err(Error::new_spanned(&attribute.key, "the only prefix is on:")),
        });
    }
    for child in tag.children() {
        let child = node(child)?;
        chain.extend(quote!(.child(#child)));
    }
    Ok(quote!(#chain.finish()))
}

fn component(tag: &NodeElement<Infallible>) -> Result<TokenStream> {
    let name = tag.name();
    let mut props = quote!(::leptos::component::component_props_builder(&#name));
    for attribute in attributes(tag) {
        let attribute = attribute?;
        let key = &attribute.key;
        let value = attribute
            .value()
            .map_or(key.to_token_stream(), ToTokens::to_token_stream);
        props.extend(quote!(.#key(#value)));
    }
    if !tag.children().is_empty() {
        let children = view(tag.children())?;
        props.extend(quote!(.children(Box::new(move || #children))));
    }
    Ok(quote!(::leptos::component::component_view(&#name, #props.build())))
}
