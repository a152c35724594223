//! Puts like functions side by side, where Brotli finds what they share. Generic code has many
//! near copies, and walrus writes functions by size, which scatters them.

use std::convert::Infallible;

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

use crate::Result;

type Reencoded<T> = std::result::Result<T, Error>;

/// The same module, with its functions sorted by their type and then by their bytes.
pub fn sort_functions(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut types, mut bodies) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                types = section.into_iter().collect::<wasmparser::Result<_>>()?;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&it| (types[it], bodies[it]));
    // Imported functions have the first indexes, and keep them.
    let mut indexes: Vec<u32> = (0..imports + order.len() as u32).collect();
    for (&old, new) in order.iter().zip(imports..) {
        indexes[imports as usize + old] = new;
    }
    let mut sorted = Module::new();
    let mut sorter = Sorter {
        order,
        types,
        indexes,
    };
    sorter.parse_core_module(&mut sorted, Parser::new(0), bytes)?;
    Ok(sorted.finish())
}

struct Sorter {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    types: Vec<u32>,
    /// The new index of each function.
    indexes: Vec<u32>,
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.indexes[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Reencoded<()> {
        for &old in &self.order {
            functions.function(self.types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Reencoded<()> {
        let bodies = section
            .into_iter()
            .collect::<wasmparser::Result<Vec<_>>>()?;
        let order = self.order.clone();
        (order.iter()).try_for_each(|&old| self.parse_function_body(code, bodies[old].clone()))
    }
}
