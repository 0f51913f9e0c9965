//! Which files of a crate use which: each name is followed through re-exports to its definition.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// A path as it is written, or the place of a module below the crate's root.
type Names = Vec<String>;

/// The keywords that come before the name of an item.
const DEFINING: [&str; 8] = ["fn", "struct", "enum", "union", "trait", "type", "const", "static"];

/// What a module's text says, apart from its tests.
#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    /// Every identifier.
    pub words: BTreeSet<String>,
    items: BTreeSet<String>,
    macros: BTreeSet<String>,
    /// Each name that a `use` brings in, or `*`, with its path.
    bindings: Vec<(String, Names)>,
    /// The paths of `pub use` in a mod.rs or lib.rs.
    exports: Vec<Names>,
    /// All other paths, in `use` and inline. A lone name is one too.
    paths: BTreeSet<Names>,
}

enum Target {
    Module(Names),
    /// An item, in this module.
    Item(Names),
}

pub struct Crate {
    pub modules: BTreeMap<Names, Module>,
}

/// A token's text. That of a group is empty.
fn word(tokens: &[TokenTree], at: usize) -> String {
    match tokens.get(at) {
        Some(TokenTree::Group(_)) | None => String::new(),
        Some(token) => token.to_string(),
    }
}

fn joined(names: &[String], name: &str) -> Names {
    [names, &[name.to_owned()]].concat()
}

/// The names that the tree of a `use` binds, with their paths.
fn leaves(tree: &[TokenTree], prefix: &[String]) -> Vec<(String, Names)> {
    let mut path = prefix.to_vec();
    for (at, token) in tree.iter().enumerate() {
        match (token, &*word(tree, at)) {
            (TokenTree::Group(group), _) => {
                let tokens: Vec<_> = group.stream().into_iter().collect();
                let branches = tokens.split(|token| token.to_string() == ",");
                let branches = branches.filter(|branch| !branch.is_empty());
                return branches.flat_map(|branch| leaves(branch, &path)).collect();
            }
            (_, "*") => return vec![("*".to_owned(), path)],
            (_, "as") => return vec![(word(tree, at + 1), path)],
            (_, "self") if !path.is_empty() => {}
            (TokenTree::Ident(_), name) => path.push(name.to_owned()),
            _ => {}
        }
    }
    path.last().map(|name| (name.clone(), path.clone())).into_iter().collect()
}

/// Whether the attribute before a `mod` marks it as for tests, or as a file from elsewhere.
fn is_left_out(before: &[TokenTree]) -> bool {
    let texts = before.iter().rev().map(|token| token.to_string().replace(' ', ""));
    let mut texts = texts.skip_while(|text| text == "pub" || text.starts_with('('));
    texts.next().is_some_and(|text| text == "[cfg(test)]" || text.contains("path="))
}

/// Gives the text of a file, if there is one.
pub type Reader<'a> = &'a dyn Fn(&Path) -> Option<String>;

impl Crate {
    /// Reads `root`, and every module below it.
    pub fn read(root: &Path, reader: Reader) -> Self {
        let mut this = Self { modules: BTreeMap::new() };
        this.load(&[], &[root.to_owned()], root.parent().unwrap(), reader);
        this
    }

    /// Reads the module at `place` from whichever of `files` exists. `source` is the crate's folder.
    fn load(&mut self, place: &[String], files: &[PathBuf], source: &Path, reader: Reader) {
        let found = files.iter().find_map(|file| Some((file, reader(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {files:?} exists"));
        self.scan(text.parse().unwrap(), place, file, source, reader);
    }

    fn scan(
        &mut self,
        code: TokenStream,
        place: &[String],
        file: &Path,
        source: &Path,
        reader: Reader,
    ) {
        let (tokens, mut next): (Vec<_>, _) = (code.into_iter().collect(), 0);
        let text = |at: usize| word(&tokens, at);
        let is_name = |at: usize| matches!(tokens.get(at), Some(TokenTree::Ident(_)));
        self.modules.entry(place.to_vec()).or_default().file = file.to_owned();
        while let Some(token) = tokens.get(next) {
            let (at, module) = (next, self.modules.get_mut(place).unwrap());
            let before = |back: usize| text(at.wrapping_sub(back));
            next += 1;
            match (token, &*text(at)) {
                (TokenTree::Group(group), _) => {
                    self.scan(group.stream(), place, file, source, reader)
                }
                (_, "mod") if is_left_out(&tokens[..at]) => next += 2,
                (_, "mod") if is_name(next) => {
                    let child = joined(place, &text(next));
                    if let TokenTree::Group(body) = &tokens[next + 1] {
                        self.scan(body.stream(), &child, file, source, reader);
                    } else {
                        let stem = source.join(child.join("/"));
                        self.load(
                            &child,
                            &[stem.with_extension("rs"), stem.join("mod.rs")],
                            source,
                            reader,
                        );
                    }
                    next += 2;
                }
                (_, "use") if text(next) != "<" => {
                    next = (at..tokens.len()).find(|&end| text(end) == ";").unwrap_or(tokens.len());
                    let is_public =
                        before(1) == "pub" || (before(1).is_empty() && before(2) == "pub");
                    let is_export =
                        is_public && (file.ends_with("mod.rs") || file.ends_with("lib.rs"));
                    for (name, path) in leaves(&tokens[at + 1..next], &[]) {
                        module.words.extend(path.clone());
                        module.bindings.push((name, path.clone()));
                        if is_export {
                            module.exports.push(path);
                        } else {
                            module.paths.insert(path);
                        }
                    }
                }
                (TokenTree::Ident(_), name) => {
                    let mut path = vec![name.to_owned()];
                    while text(next) == ":" && text(next + 1) == ":" && is_name(next + 2) {
                        path.push(text(next + 2));
                        next += 3;
                    }
                    module.words.extend(path.clone());
                    let is_field = before(1) == "." && before(2) != "."
                        || text(next) == ":" && text(next + 1) != ":";
                    if before(2) == "macro_rules" {
                        module.macros.insert(name.to_owned());
                    } else if DEFINING.contains(&&*before(1)) && !["*", "'"].contains(&&*before(2))
                    {
                        module.items.insert(name.to_owned());
                    // A path from `$crate` is for the crates that use an exported macro.
                    } else if before(1) != "$" && !is_field {
                        module.paths.insert(path);
                    }
                }
                _ => {}
            }
        }
    }

    /// What `path` means in the module at `place`, unless it lies outside the crate. `trail` holds
    /// the questions that led to this one, which must not be asked again.
    fn resolve(
        &self,
        place: &[String],
        path: &[String],
        trail: &[(&[String], &[String])],
    ) -> Option<Target> {
        // Marks the point from which a name is sought behind a `*`, and so may well be absent.
        const SEARCH: (&[String], &[String]) = (&[], &[]);
        let Some((name, rest)) = path.split_first() else {
            return Some(Target::Module(place.to_vec()));
        };
        if trail.contains(&(place, path)) {
            return None;
        }
        let (module, trail) = (&self.modules[place], &[trail, &[(place, path)]].concat());
        let child = joined(place, name);
        let bound_to = |name: &'_ str| -> Vec<_> {
            let bindings = module.bindings.iter().filter(|binding| binding.0 == name);
            bindings.map(|binding| self.resolve(place, &binding.1, trail)).collect()
        };
        let through_glob = |target| match target? {
            Target::Module(other) => self.resolve(&other, path, &[trail, &[SEARCH][..]].concat()),
            Target::Item(_) => None,
        };
        let target = match &**name {
            "crate" => Target::Module(Vec::new()),
            "self" => Target::Module(place.to_vec()),
            "super" => Target::Module(place.split_last()?.1.to_vec()),
            _ if !rest.is_empty() && self.modules.contains_key(&child) => Target::Module(child),
            _ if module.macros.contains(name) => Target::Item(place.to_vec()),
            _ => match bound_to(name).pop() {
                Some(target) => target?,
                None if self.modules.contains_key(&child) => Target::Module(child),
                None if module.items.contains(name) => Target::Item(place.to_vec()),
                None => return bound_to("*").into_iter().find_map(through_glob),
            },
        };
        let Target::Module(inner) = target else { return Some(target) };
        // A name that is nowhere to be seen is an exported macro, or is made by a macro.
        let is_searching = trail.contains(&SEARCH);
        self.resolve(&inner, rest, trail).or_else(|| {
            let defines = |(_, module): &(_, &Module)| module.macros.contains(&rest[0]);
            let owner = self.modules.iter().find(defines).filter(|_| inner.is_empty());
            (!is_searching).then(|| Target::Item(owner.map_or(inner, |(place, _)| place.clone())))
        })
    }

    /// The modules whose items the one at `place` uses.
    pub fn imports(&self, place: &[String]) -> BTreeSet<Names> {
        let targets =
            self.modules[place].paths.iter().filter_map(|path| self.resolve(place, path, &[]));
        targets
            .filter_map(|target| if let Target::Item(owner) = target { Some(owner) } else { None })
            .collect()
    }

    /// The modules from which the one at `place` only passes names on.
    pub fn exports(&self, place: &[String]) -> BTreeSet<Names> {
        let targets =
            self.modules[place].exports.iter().filter_map(|path| self.resolve(place, path, &[]));
        targets.map(|(Target::Item(owner) | Target::Module(owner))| owner).collect()
    }
}
