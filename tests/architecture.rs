//! The app's modules depend on each other as ARCHITECTURE.md says.

use std::{collections::BTreeMap, fs, path::Path};

use syn::{Item, UseTree};

/// Each may use only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["browser"],
    &["services"],
    &["game", "components"],
    &["pages"],
    &["app"],
    &["server", "client"],
    &["cli"],
];

type Module = Vec<String>;

fn files(path: &Path, module: Module, found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(path).unwrap().flatten() {
        let path = entry.path();
        let mut inner = module.clone();
        let name = path.file_stem().unwrap().to_str().unwrap();
        inner.extend((name != "mod").then(|| name.to_owned()));
        if path.is_dir() {
            files(&path, inner, found);
        } else if !name.starts_with('.') {
            found.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

fn paths(tree: &UseTree, mut start: Module, home: &Module, found: &mut Vec<Module>) {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string() {
                name if name == "self" => start = home.clone(),
                name if name == "super" => start = home[..home.len() - 1].to_vec(),
                name if name == "crate" => start.clear(),
                name => start.push(name),
            }
            paths(&step.tree, start, home, found);
        }
        UseTree::Group(group) => {
            (group.items.iter()).for_each(|tree| paths(tree, start.clone(), home, found));
        }
        UseTree::Name(leaf) => found.push([start, vec![leaf.ident.to_string()]].concat()),
        UseTree::Rename(_) | UseTree::Glob(_) => found.push(start),
    }
}

/// Each module, and the others that it imports from.
fn imports() -> BTreeMap<Module, Vec<Module>> {
    let mut sources = BTreeMap::new();
    files(Path::new("src"), Vec::new(), &mut sources);
    let imports_of = |(home, source): (&Module, &String)| {
        let mut found = Vec::new();
        for item in syn::parse_file(source).unwrap().items {
            if let Item::Use(import) = item {
                paths(&import.tree, home.clone(), home, &mut found);
            }
        }
        for path in &mut found {
            while !sources.contains_key(path) && path.pop().is_some() {}
        }
        found.retain(|path| path != home && !path.is_empty());
        (home.clone(), found)
    };
    sources.iter().map(imports_of).collect()
}

#[test]
fn dependencies_point_one_way() {
    let layer = |module: &Module| LAYERS.iter().position(|row| row.contains(&&*module[0]));
    for (module, used) in imports() {
        for other in used.iter().filter(|other| other[0] != module[0]) {
            assert!(layer(other) < layer(&module), "{module:?} uses {other:?}");
            let is_wired = module[0] == "components" && other[0] == "services";
            assert!(!is_wired, "{module:?} must take props");
        }
    }
}

#[test]
fn there_is_no_circle_of_imports() {
    let mut left = imports();
    assert!(left.values().flatten().count() > 100);
    while let Some(free) = (left.iter())
        .find(|(_, used)| used.iter().all(|other| !left.contains_key(other)))
        .map(|(module, _)| module.clone())
    {
        left.remove(&free);
    }
    assert!(left.is_empty(), "a circle runs among {:?}", left.keys());
}

#[test]
fn only_the_list_and_the_words_name_a_game() {
    let mut sources = BTreeMap::new();
    files(Path::new("src"), Vec::new(), &mut sources);
    for name in fs::read_dir("crates")
        .unwrap()
        .flatten()
        .filter(|it| it.path().join("src").is_dir())
    {
        let home = vec![name.file_name().into_string().unwrap()];
        files(&name.path().join("src"), home, &mut sources);
    }
    sources.retain(|module, _| !module.starts_with(&["presentation".into(), "variants".into()]));
    assert!(sources.len() > 200);
    for (module, source) in sources {
        for variant in noughts_games::Variant::ALL {
            let names = [
                format!("Variant::{variant:?}"),
                format!("noughts_{}", variant.name()),
            ];
            assert!(!names.iter().any(|it| source.contains(it)), "{module:?}");
        }
    }
}

#[test]
fn no_test_is_in_the_app_where_it_would_never_run() {
    let mut sources = BTreeMap::new();
    files(Path::new("src"), Vec::new(), &mut sources);
    for (module, source) in sources {
        assert!(!source.contains("test]"), "{module:?}");
    }
}
