//! Imports point down: no circle among the files, no floor that uses one above it, and no feature
//! that uses another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, ItemUse, Macro, Token, UseTree, Visibility};

/// The floors are listed from the bottom up.
const FLOORS: [&str; 18] = [
    "lexicon",
    "rules",
    "record",
    "proof",
    "engine",
    "render",
    "model",
    "store",
    "app::protocol",
    "app::wording",
    "app::lifecycle",
    "app::interaction",
    "app::features",
    "app::dispatch",
    "app::service",
    "console",
    "discord",
    "cli",
];

/// The segments of a path from the crate's root.
type ItemPath = Vec<String>;
/// For each module, the modules whose items it uses.
type Graph = BTreeMap<ItemPath, BTreeSet<ItemPath>>;

/// The paths in one file, as they are written.
#[derive(Default)]
struct Source {
    /// What each name that is brought in with `use` stands for.
    names: BTreeMap<String, ItemPath>,
    used: Vec<ItemPath>,
    /// A `pub use` must respect the floors. It only passes a name on, and so makes no circle.
    passed_on: Vec<ItemPath>,
}

impl Source {
    fn add_import(&mut self, mut prefix: ItemPath, tree: &UseTree, is_used: bool) {
        let (name, alias) = match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.add_import(prefix, &path.tree, is_used);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_import(prefix.clone(), tree, is_used);
                }
                return;
            }
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(rename) => (rename.ident.to_string(), Some(rename.rename.to_string())),
            UseTree::Glob(_) => {
                assert!(is_used, "a glob hides what {prefix:?} passes on");
                ("*".to_owned(), None)
            }
        };
        prefix.extend((name != "self").then_some(name));
        let name = alias.or(prefix.last().cloned()).unwrap();
        // A macro is passed on under its own name, by the file that defines it.
        if prefix != [name.clone()] {
            self.names.insert(name, prefix.clone());
        }
        if is_used {
            self.used.push(prefix);
        } else {
            self.passed_on.push(prefix);
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_used = matches!(item.vis, Visibility::Inherited);
        self.add_import(Vec::new(), &item.tree, is_used);
    }

    /// Tests may use any floor. Any other module needs a file of its own, to be checked.
    fn visit_item_mod(&mut self, item: &ItemMod) {
        let is_conditional = item.attrs.iter().any(|attr| attr.path().is_ident("cfg"));
        assert!(
            item.content.is_none() || is_conditional,
            "module {} has no file",
            item.ident
        );
    }

    /// The arguments of most macros are expressions.
    fn visit_macro(&mut self, call: &Macro) {
        visit::visit_macro(self, call);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in arguments.iter().flatten() {
            self.visit_expr(argument);
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            let segments = path.segments.iter();
            self.used
                .push(segments.map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<ItemPath, Source>);

impl Crate {
    /// `files` are modules' paths, such as `app::protocol`, with their text.
    fn parse(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let mut modules = BTreeMap::new();
        for (module, text) in files {
            let mut source = Source::default();
            source.visit_file(&syn::parse_file(text.as_ref()).unwrap());
            modules.insert(
                module.as_ref().split("::").map(String::from).collect(),
                source,
            );
        }
        Self(modules)
    }

    /// The module that defines what `path` means in `module`, if it is in this crate.
    fn home_of(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let (first, rest) = path.split_first()?;
        let child = [module, &path[..1]].concat();
        let import = self
            .0
            .get(module)
            .and_then(|source| source.names.get(first));
        let next = match (first.as_str(), import) {
            ("crate", _) => Vec::new(),
            ("self", _) => module.to_vec(),
            ("super", _) => module[..module.len() - 1].to_vec(),
            _ if self.0.contains_key(&child) => child,
            (_, Some(import)) if import[0] != *first => {
                return self.home_of(module, &[import, rest].concat());
            }
            _ => return None,
        };
        self.home_of(&next, rest).or(Some(next))
    }

    fn graph(&self, paths: fn(&Source) -> &[ItemPath]) -> Graph {
        let homes = |module: &ItemPath, source: &Source| {
            let homes = paths(source)
                .iter()
                .filter_map(|path| self.home_of(module, path));
            homes.filter(|home| home != module).collect()
        };
        let modules = self.0.iter();
        modules
            .map(|(module, source)| (module.clone(), homes(module, source)))
            .collect()
    }
}

fn floor(module: &ItemPath) -> Option<usize> {
    let name = format!("{}::", module.join("::"));
    FLOORS
        .iter()
        .position(|floor| name.starts_with(&format!("{floor}::")))
}

fn feature(module: &ItemPath) -> Option<&String> {
    module.get(2).filter(|_| module[..2] == ["app", "features"])
}

fn leads_back_to(graph: &Graph, start: &ItemPath) -> bool {
    let mut reached = BTreeSet::new();
    let mut waiting = Vec::from_iter(&graph[start]);
    while let Some(module) = waiting.pop() {
        if reached.insert(module) {
            waiting.extend(graph.get(module).into_iter().flatten());
        }
    }
    reached.contains(start)
}

fn faults(code: &Crate) -> Vec<String> {
    let graph = &code.graph(|source| &source.used);
    let passed_on = code.graph(|source| &source.passed_on);
    let mut faults = Vec::new();
    for (module, homes) in graph {
        let name = module.join("::");
        // `app` itself only passes on what front ends need from its floors.
        if name == "app" {
            continue;
        }
        if floor(module).is_none() {
            faults.push(format!("{name} is on no floor"));
        }
        if leads_back_to(graph, module) {
            faults.push(format!("{name} is in a circle"));
        }
        for home in homes.union(&passed_on[module]) {
            let is_sideways = feature(module)
                .zip(feature(home))
                .is_some_and(|(a, b)| a != b);
            if is_sideways || floor(home) > floor(module) {
                faults.push(format!("{name} uses {}", home.join("::")));
            }
        }
    }
    faults
}

fn read_modules(folder: &Path, parent: &str, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "lib" | "main" => continue,
            "mod" => parent.trim_end_matches("::").to_owned(),
            name => format!("{parent}{name}"),
        };
        if path.is_dir() {
            read_modules(&path, &format!("{module}::"), files);
        } else {
            files.push((module, fs::read_to_string(path).unwrap()));
        }
    }
}

#[test]
fn imports_point_down() {
    let mut files = Vec::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "",
        &mut files,
    );
    let code = Crate::parse(&files);
    let graph = code.graph(|source| &source.used);
    assert!(graph.values().map(BTreeSet::len).sum::<usize>() > graph.len());
    assert_eq!(faults(&code), [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_found() {
    let files = [
        ("app", ""),
        ("app::features", ""),
        ("app::features::learn", "use super::play::show;"),
        ("app::features::play", "use crate::model::Clock;"),
        ("engine", "pub use crate::model::Clock;"),
        ("model", "pub use clock::Clock;"),
        ("model::clock", "use super::time::PlayingTime;"),
        ("model::time", "use super::Clock;"),
        ("rules", "fn up() { assert!(crate::store::open()) }"),
        ("store", "use crate::rules;"),
        ("stray", ""),
    ];
    assert_eq!(
        faults(&Crate::parse(&files)),
        [
            "app::features::learn uses app::features::play",
            "engine uses model::clock",
            "model::clock is in a circle",
            "model::time is in a circle",
            "rules is in a circle",
            "rules uses store",
            "store is in a circle",
            "stray is on no floor",
        ]
    );
}
