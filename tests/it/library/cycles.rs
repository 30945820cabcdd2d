//! No two files of `src/` import each other, directly or in a ring.
//!
//! A name is followed through every `use` to the file that defines it, so a re-export alone is no import.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

/// A module's or an item's path.
type Names = Vec<String>;

/// For each file, the files that it imports, with the items.
type Imports = BTreeMap<Names, BTreeMap<Names, BTreeSet<String>>>;

/// The paths being followed, each with its place: a glob may lead back to one.
type Seen = BTreeSet<(Names, Names)>;

#[derive(Default)]
struct Module {
    /// What each name that a `use` brings in stands for.
    uses: BTreeMap<String, Names>,
    globs: Vec<Names>,
    items: BTreeSet<String>,
    /// The paths in its code, and in each `use` that is not a re-export.
    mentions: BTreeSet<Names>,
}

/// Words, `::` and single signs, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let after = |end: &str, from: usize| from + rest[from..].find(end).unwrap() + end.len();
        let hashes = rest[first.len_utf8()..]
            .bytes()
            .take_while(|&b| b == b'#')
            .count();
        let length = match first {
            '/' if rest.starts_with("//") => after("\n", 0),
            'r' if rest[1 + hashes..].starts_with('"') => {
                after(&format!("\"{}", "#".repeat(hashes)), 2 + hashes)
            }
            '"' => {
                let mut is_escaped = false;
                let closes = |c| {
                    let is_end = c == '"' && !is_escaped;
                    is_escaped = c == '\\' && !is_escaped;
                    is_end
                };
                2 + rest[1..].find(closes).unwrap()
            }
            '\'' if rest.starts_with("'\\") => after("'", 3),
            '\'' if rest.chars().nth(2) == Some('\'') => after("'", 1),
            ':' if rest.starts_with("::") => 2,
            _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if !first.is_whitespace() && !token.contains(['"', '\'', '\n']) {
            tokens.push(token);
        }
    }
    tokens
}

impl Module {
    fn of(source: &str) -> Self {
        let source = source.replace('\r', "");
        let tokens = tokens(source.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let (mut module, mut at, mut depth) = (Self::default(), 0, 0);
        while let Some(&token) = tokens.get(at) {
            let (before, next) = (tokens[..at].last().copied(), tokens.get(at + 1).copied());
            match token {
                "use" if next != Some("<") => {
                    let length = tokens[at..].iter().position(|&own| own == ";").unwrap();
                    module.add_use(
                        &tokens[at + 1..=at + length],
                        matches!(before, Some("pub" | ")")),
                    );
                    at += length;
                }
                "struct" | "enum" | "fn" | "const" | "static" | "type" | "trait" if depth == 0 => {
                    module.items.extend(next.map(str::to_owned));
                }
                "{" => depth += 1,
                "}" => depth -= 1,
                // A module's name, a method, a field and the tail of a path are not looked up.
                _ if matches!(before, Some("mod" | "." | "::" | "in")) && next != Some("::") => {}
                _ if before == Some("::") || next == Some(":") => {}
                _ => {
                    let tail = tokens[at + 1..]
                        .chunks(2)
                        .take_while(|pair| pair[0] == "::");
                    let path = [token].into_iter().chain(tail.map(|pair| pair[1]));
                    module.mentions.insert(path.map(str::to_owned).collect());
                }
            }
            at += 1;
        }
        module
    }

    fn add_use(&mut self, tokens: &[&str], is_reexport: bool) {
        let (mut path, mut stems, mut alias) = (Names::new(), vec![0], None);
        let mut tokens = tokens.iter().copied();
        while let Some(token) = tokens.next() {
            let stem = *stems.last().unwrap();
            match token {
                "::" => {}
                "{" => stems.push(path.len()),
                "as" => alias = tokens.next().map(str::to_owned),
                "*" => self.globs.push(path.clone()),
                "self" if !path.is_empty() => alias = path.last().cloned(),
                "," | "}" | ";" => {
                    if (path.len() > stem || alias.is_some()) && !self.globs.contains(&path) {
                        let name = alias.take().or(path.last().cloned()).unwrap();
                        self.uses.insert(name, path.clone());
                        self.mentions.extend((!is_reexport).then(|| path.clone()));
                    }
                    if token == "}" {
                        stems.pop();
                    }
                    path.truncate(*stems.last().unwrap());
                }
                name => path.push(name.to_owned()),
            }
        }
    }
}

/// The modules of one crate, each a file.
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let own = match path.file_stem().unwrap().to_str().unwrap() {
                "tests" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                name => [parent, &[name.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.read(&path, &own);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.0
                    .insert(own, Module::of(&fs::read_to_string(path).unwrap()));
            }
        }
    }

    /// The module that defines what this path means in `place`. None for a module itself, or another crate's item.
    fn home(
        &self,
        place: &[String],
        path: &[String],
        is_inside: bool,
        seen: &mut Seen,
    ) -> Option<Names> {
        seen.insert((place.to_vec(), path.to_vec())).then_some(())?;
        let (module, (name, rest)) = (self.0.get(place)?, path.split_first()?);
        let child = [place, &path[..1]].concat();
        match (name.as_str(), module.uses.get(name)) {
            ("crate", _) => self.home(&[], rest, true, seen),
            ("self", _) => self.home(place, rest, true, seen),
            ("super", _) => self.home(place.split_last()?.1, rest, true, seen),
            _ if !rest.is_empty() && self.0.contains_key(&child) => {
                self.home(&child, rest, true, seen)
            }
            _ if module.items.contains(name) => Some(place.to_vec()),
            // `use smallvec::smallvec` would be followed for ever.
            (_, Some(used)) if used[0] == *name && !self.0.contains_key(&child) => None,
            (_, Some(used)) => self.home(place, &[used, rest].concat(), false, seen),
            _ if self.0.contains_key(&child) => None,
            _ => {
                let through = |glob: &Names| self.home(place, &[glob, path].concat(), false, seen);
                let defines = |home: &Names| self.0[home].items.contains(name);
                let is_own = |glob: &&Names| {
                    matches!(&*glob[0], "crate" | "super")
                        || self.0.contains_key(&[place, &glob[..1]].concat())
                };
                let found = module
                    .globs
                    .iter()
                    .filter(is_own)
                    .filter_map(through)
                    .find(defines);
                // What a macro defines is not among the items.
                found.or(is_inside.then(|| place.to_vec()))
            }
        }
    }

    fn imports(&self) -> Imports {
        let mut all = Imports::new();
        for (place, module) in &self.0 {
            let own = all.entry(place.clone()).or_default();
            for path in &module.mentions {
                if let Some(home) = self
                    .home(place, path, false, &mut Seen::new())
                    .filter(|home| home != place)
                {
                    own.entry(home)
                        .or_default()
                        .insert(path.last().unwrap().clone());
                }
            }
        }
        all
    }

    /// A line for each import that is part of a ring.
    fn rings(&self) -> String {
        let imports = self.imports();
        let reached_from = |start: &Names| {
            let (mut reached, mut open) = (BTreeSet::new(), vec![start]);
            while let Some(file) = open.pop() {
                open.extend(
                    imports[file]
                        .keys()
                        .filter(|&next| reached.insert(next.clone())),
                );
            }
            reached
        };
        let reach = BTreeMap::from_iter(imports.keys().map(|file| (file, reached_from(file))));
        let mut lines = String::new();
        for (file, used) in &imports {
            for (other, items) in used.iter().filter(|(other, _)| reach[other].contains(file)) {
                let (file, other) = (file.join("/"), other.join("/"));
                writeln!(lines, "{file} -> {other}: {items:?}").unwrap();
            }
        }
        lines
    }
}

#[test]
fn no_files_import_each_other() {
    let mut source = Crate(BTreeMap::new());
    source.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let rings = source.rings();
    assert!(rings.is_empty(), "these imports form rings:\n{rings}");
}

#[test]
fn a_ring_is_found_through_reexports_and_a_reexport_alone_is_none() {
    let rings = |files: [&str; 4]| {
        let places = [&[][..], &["a"], &["a", "b"], &["c"]];
        let places =
            places.map(|names| Names::from_iter(names.iter().map(|&name| name.to_owned())));
        let rings = Crate(places.into_iter().zip(files.map(Module::of)).collect()).rings();
        Vec::from_iter(
            rings
                .lines()
                .map(|line| line.split(':').next().unwrap().to_owned()),
        )
    };
    let (root, parent) = (
        "pub use a::*; pub use c::C;",
        "mod b; pub use b::{B, f}; struct A;",
    );
    let child = "use super::A; use crate::C; struct B; fn f() { \"crate::c::g\"; }";
    assert_eq!(
        rings([root, parent, child, "struct C; // crate::a::B\n"]),
        [""; 0]
    );
    for user in [
        "use crate::a::{self, B as D};",
        "fn g() { crate::a::f() }",
        "use crate::a; fn g(_: a::B) {}",
    ] {
        assert_eq!(
            rings([root, parent, child, &format!("struct C; {user}")]),
            ["a/b -> c", "c -> a/b"]
        );
    }
    let parent = format!("{parent} fn g() -> B {{}}");
    assert_eq!(
        rings([root, &parent, child, "struct C;"]),
        ["a -> a/b", "a/b -> a"]
    );
}
