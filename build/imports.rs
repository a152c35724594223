//! Gives the client's imports short names. wasm-bindgen ends each in a hash, which does not
//! compress, and which both the script and the module spell out.

use std::collections::BTreeMap;

use crate::{Result, split::parse};

/// The script and the module, still agreeing with each other.
pub fn shorten(mut script: String, module: &[u8]) -> Result<(String, Vec<u8>)> {
    let (mut module, mut names) = (parse(module)?, BTreeMap::new());
    let imports = module.imports.iter_mut();
    for import in imports.filter(|it| it.name.starts_with("__wbg_")) {
        let short = format!("i{}", names.len());
        import.name = names.entry(import.name.clone()).or_insert(short).clone();
    }
    for (long, short) in names {
        let key = format!(" {long}: ");
        if !script.contains(&key) {
            return Err(format!("the client's script does not define {long}").into());
        }
        script = script.replace(&key, &format!(" {short}: "));
    }
    Ok((script, module.emit_wasm()))
}
