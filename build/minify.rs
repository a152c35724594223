//! Takes the comments, spaces and long names out of styles and scripts.

use lightningcss::stylesheet::{ParserOptions, PrinterOptions, StyleSheet};
use oxc::{
    allocator::Allocator,
    codegen::{Codegen, CodegenOptions},
    minifier::{Minifier, MinifierOptions},
    parser::Parser,
    span::SourceType,
};

use crate::{Result, has_release_assets};

pub fn styles(styles: &str) -> Result<String> {
    let sheet = StyleSheet::parse(styles, ParserOptions::default()).map_err(|it| it.to_string())?;
    let options = PrinterOptions {
        minify: true,
        ..Default::default()
    };
    Ok(sheet.to_css(options)?.code)
}

/// A development build keeps its scripts readable.
pub fn script(source: &str) -> Result<String> {
    if !has_release_assets() {
        return Ok(source.to_owned());
    }
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        return Err(format!("a script does not parse: {error}").into());
    }
    // Compressing saves little more, and would bring in syntax that older browsers lack.
    let options = MinifierOptions {
        compress: None,
        ..Default::default()
    };
    let scoping = Minifier::new(options)
        .minify(&allocator, &mut parsed.program)
        .scoping;
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(scoping);
    Ok(printer.build(&parsed.program).code)
}
