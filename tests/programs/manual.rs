//! The manual's snippets, commands, links and messages are true.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::support::*;

/// The text of every file that matches one of `patterns`.
fn read(patterns: &[&str]) -> String {
    let root = glob::Pattern::escape(ROOT);
    let files = patterns.iter().flat_map(|files| glob::glob(&format!("{root}/{files}")).unwrap());
    files.map(|file| fs::read_to_string(file.unwrap()).unwrap()).collect()
}

/// The pages at the top and under docs/, in the sources or in an archive.
fn pages(root: &Path) -> Vec<PathBuf> {
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|page| page.unwrap().path());
    let docs = docs.filter(|page| page.extension().is_some_and(|end| end == "md"));
    docs.chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(|page| root.join(page)))
        .collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

#[test]
fn the_snippets_come_from_the_examples() {
    let examples = read(&["examples/*.*", "examples/cmake/*.txt", "examples/fpm/*.toml"]);
    let manual = read(&["README.md", "docs/*.md"]);
    for language in ["fortran", "c", "cmake", "toml", "bash"] {
        let snippets = blocks(&manual, language);
        assert!(!snippets.is_empty(), "no page has any {language}");
        for snippet in snippets {
            assert!(examples.contains(&snippet), "no example holds:\n{snippet}");
        }
    }
    assert_eq!(blocks(&read(&["README.md"]), "fortran")[0], read(&["examples/five_lines.f90"]));
}

/// Runs each page's `export` lines, and its commands that name an example, in a new user's home.
#[test]
fn the_examples_build_with_the_commands_as_printed() {
    let home = scratch("home");
    succeed(make("install").arg(format!("PREFIX={}/.local", home.display())));
    symlink(Path::new(ROOT).join("examples"), home.join("examples")).unwrap();
    symlink(crate::lapack::reference().join("liblapack.so.3"), home.join("liblapack.so")).unwrap();
    for page in ["README", "docs/fortran", "docs/c", "docs/migration", "docs/distributed"] {
        let commands = blocks(&read(&[&format!("{page}.md")]), "sh").concat().replace("\\\n", "");
        let wanted = |line: &&str| line.starts_with("export ") || line.contains(" examples/");
        let script = commands.lines().filter(wanted).collect::<Vec<_>>().join("\n");
        assert_says(&script, " examples/");
        let mut shell = Program("/bin/sh".into()).on("cpu");
        // A relative home is free of any space in the checkout's path.
        shell.current_dir(&home).env("HOME", ".").env("LIBRARY_PATH", ".");
        shell.env("PATH", std::env::var_os("PATH").unwrap());
        succeed(shell.args(["-ec", &script]));
        fs::remove_file(home.join("a.out")).unwrap();
    }
}

/// The tutorial's commands after its installation, for a wheel that is installed in `prefix`.
pub fn tutorial(prefix: &Path) -> String {
    let steps = blocks(&read(&["docs/tutorial.md"]), "sh")[1..].concat();
    format!("VIRTUAL_ENV='{}'\n{steps}", prefix.display())
}

/// Every link in the manual under `root` leads to a file, and to a heading if it names one.
pub fn assert_links_resolve(root: &Path) {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    };
    for page in pages(root) {
        let words = fs::read_to_string(&page).unwrap();
        let links = words.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let target = fs::read_to_string(&target).unwrap();
                target.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{page:?}: {link}");
        }
    }
}

#[test]
fn the_links_resolve() {
    assert_links_resolve(ROOT.as_ref());
}

#[test]
fn each_quoted_message_is_one_that_we_write() {
    let (page, code) =
        (read(&["docs/troubleshooting.md"]), read(&["src/**/*.rs", "crates/*/src/**/*.rs"]));
    let cells = page.lines().filter_map(|row| row.strip_prefix("| ")?.split(" | ").next());
    let quotes = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let words: Vec<_> = quotes.flat_map(|quote| quote.split('…')).map(str::trim).collect();
    let unknown: Vec<_> = words.iter().filter(|words| !code.contains(*words)).collect();
    assert!(words.len() > 50 && unknown.is_empty(), "no message says {unknown:?}");
}
