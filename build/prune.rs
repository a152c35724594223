//! Cuts out code that the linker must keep but the client can never run.

use walrus::{FunctionKind, Module};

use crate::Result;

/// Every type-erased Leptos view carries a pointer to a second, asynchronous way
/// of hydrating it. Only `hydrate_lazy` starts that, and we call `hydrate_body`.
///
/// Only that function and its future are named. The compiler merges identical
/// functions, so their helpers and drop glue may also serve live code.
fn is_never_called(symbol: &str) -> bool {
    symbol.starts_with("_ZN") && symbol.contains("8into_any13hydrate_async")
}

/// Empties those functions; wasm-bindgen then drops what only they used.
pub fn prune(module: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(module)?;
    for function in module.funcs.iter_mut() {
        let is_dead = function.name.as_deref().is_some_and(is_never_called);
        if let (true, FunctionKind::Local(code)) = (is_dead, &mut function.kind) {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(module.emit_wasm())
}
