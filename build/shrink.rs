//! Drops the names in a release's client, which compress badly.

use walrus::{Module, ModuleConfig};

use crate::Result;

fn parse_without_names(module: &[u8]) -> Result<Module> {
    let mut config = ModuleConfig::new();
    config
        .generate_name_section(false)
        .generate_producers_section(false);
    Ok(config.parse(module)?)
}

pub fn shrink_part(module: &mut Vec<u8>) -> Result<()> {
    *module = parse_without_names(module)?.emit_wasm();
    Ok(())
}

/// wasm-bindgen ends each import's name with a hash, which both files spell out.
pub fn shrink_main(module: &mut Vec<u8>, script: &mut String) -> Result<()> {
    let mut parsed = parse_without_names(module)?;
    let imports = parsed.imports.iter_mut();
    for (number, import) in imports
        .filter(|it| it.name.starts_with("__wbg_"))
        .enumerate()
    {
        let short = format!("i{number}");
        *script = script.replace(&import.name, &short);
        import.name = short;
    }
    *module = parsed.emit_wasm();
    Ok(())
}
