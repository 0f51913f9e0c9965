//! Reads the table of routines, and works out each row's forms: their parameters and positions.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

type Keys = BTreeMap<String, String>;

/// The parts of a row that need working out. routines.toml describes them.
#[derive(Deserialize)]
struct Row {
    name: String,
    #[serde(default)]
    letters: String,
    #[serde(default)]
    names: Vec<String>,
    arguments: String,
    lapack: Option<Rules>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    small: String,
    #[serde(default)]
    workspaces: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    spectrum: Option<Spectrum>,
    /// The template reads it.
    #[serde(rename = "row_major")]
    _row_major: Option<Table>,
}

#[derive(Deserialize)]
struct Spectrum {
    matrix: String,
    values: String,
    count: String,
}

/// A routine in one type.
#[derive(Serialize)]
struct Form {
    name: String,
    #[serde(rename = "type")]
    element: Keys,
    /// Those of C, Fortran and CULA.
    parameters: Vec<Parameter>,
    lapack: Option<LapackForm>,
}

#[derive(Clone, Serialize)]
struct Parameter {
    name: String,
    kind: String,
    /// Among LAPACK's parameters, counted from 0.
    index: usize,
    /// Among C's, counted from 1.
    position: usize,
    /// Whether it belongs to the one before, as a leading dimension does.
    follows: bool,
    /// Its kind's keys, filled in.
    #[serde(flatten)]
    keys: Table,
}

/// In its rules, each argument is read from a variable `call`.
#[derive(Serialize)]
struct LapackForm {
    parameters: Vec<Parameter>,
    small: String,
    /// Each with its rules, as the key `lengths`.
    workspaces: Vec<Parameter>,
    /// The indices of the matrix and of its values, and their count.
    spectrum: Option<(usize, usize, String)>,
}

/// The files as one table, in which each routine has its `forms`.
pub fn read() -> Result<Table> {
    let mut table = Table::new();
    for name in ["routines", "kinds", "cula", "timed"] {
        let path = format!("crates/xtask/{name}.toml");
        table.extend(std::fs::read_to_string(&path)?.parse::<Table>().context(path)?);
    }
    let (types, kinds): (Vec<Keys>, Table) =
        (table["types"].clone().try_into()?, table["kinds"].clone().try_into()?);
    for routine in table["routines"].as_array_mut().context("there are no routines")? {
        let row: Row = routine.clone().try_into()?;
        let mut elements: Vec<_> =
            types.iter().filter(|keys| row.letters.contains(&keys["letter"])).cloned().collect();
        if row.letters.is_empty() {
            elements.push(Keys::from([("letter".to_owned(), String::new())]));
        }
        let forms = elements.into_iter().enumerate().map(|(at, keys)| row.form(at, keys, &kinds));
        let forms = forms.collect::<Result<Vec<_>>>().context(format!("in {}", row.name))?;
        let routine = routine.as_table_mut().context("a row must be a table")?;
        routine.insert("forms".to_owned(), Value::try_from(forms)?);
    }
    Ok(table)
}

impl Row {
    fn form(&self, at: usize, element: Keys, kinds: &Table) -> Result<Form> {
        let (letter, mut all) = (&element["letter"], Vec::new());
        for argument in self.arguments.split_terminator(',') {
            add(&mut all, argument, false, &element, kinds)?;
        }
        Ok(Form {
            name: self.names.get(at).cloned().unwrap_or(format!("{letter}{}", self.name)),
            parameters: all.iter().filter(|parameter| parameter.is_shared()).cloned().collect(),
            lapack: self.lapack.as_ref().map(|rules| rules.form(letter, all)).transpose()?,
            element,
        })
    }
}

impl Parameter {
    fn is_shared(&self) -> bool {
        !self.keys.contains_key("lapack_only")
    }
}

/// Adds the parameters of one `argument` to `all`, if the form for `element` has it.
fn add(
    all: &mut Vec<Parameter>,
    argument: &str,
    follows: bool,
    element: &Keys,
    kinds: &Table,
) -> Result<()> {
    let (name, kind) = match argument.split_whitespace().collect::<Vec<_>>()[..] {
        [name] => (name, name),
        [_, _, letters] if !letters.contains(&element["letter"]) => return Ok(()),
        [name, kind] | [name, kind, _] => (name, kind),
        _ => bail!("{argument:?} must be a name, a kind and any letters"),
    };
    let mut keys = keys_of(kind, kinds)?;
    for (_, value) in keys.iter_mut() {
        if let Value::String(text) = value {
            let fill = |text: String, (key, value): (_, &String)| {
                text.replace(&format!("{{{key}}}"), value)
            };
            *text = element.iter().fold(text.replace('@', name), fill);
        }
    }
    let then = keys.get("then").and_then(Value::as_str).map(str::to_owned);
    let (name, kind, index) = (name.to_owned(), kind.to_owned(), all.len());
    let position = 1 + all.iter().filter(|earlier| earlier.is_shared()).count();
    all.push(Parameter { name, kind, index, position, follows, keys });
    let mut followers = then.iter().flat_map(|then| then.split(','));
    followers.try_for_each(|then| add(all, then, true, element, kinds))
}

fn keys_of(kind: &str, kinds: &Table) -> Result<Table> {
    let own = kinds.get(kind).and_then(Value::as_table).context(format!("no kind is {kind:?}"))?;
    let like = own.get("like").and_then(Value::as_str).map(|like| keys_of(like, kinds));
    Ok(like.transpose()?.into_iter().flatten().chain(own.clone()).collect())
}

impl Rules {
    fn form(&self, letter: &str, parameters: Vec<Parameter>) -> Result<LapackForm> {
        let find = |name: &str| {
            let found = parameters.iter().find(|parameter| parameter.name == name);
            found.context(format!("no argument is {name:?}"))
        };
        let rule = |text: &String| {
            let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
            let read = |piece: &str| {
                let name = piece.trim_end_matches(|c| !is_in_name(c));
                let parameter = find(name).ok()?;
                let method = parameter.keys.get("rule")?.as_str()?;
                Some(format!("call.{method}({}){}", parameter.index, &piece[name.len()..]))
            };
            let pieces = text.split_inclusive(|c| !is_in_name(c));
            pieces.map(|piece| read(piece).unwrap_or(piece.to_owned())).collect::<String>()
        };
        let mut workspaces = parameters.clone();
        workspaces.retain(|parameter| parameter.keys.contains_key("holds"));
        for Parameter { name, keys, .. } in &mut workspaces {
            let mut forms = self.workspaces.get(name).into_iter().flatten();
            let found = forms.find(|(letters, _)| letters.contains(letter));
            let (_, lengths) = found.context(format!("{name} has no length for {letter}"))?;
            keys.insert("lengths".to_owned(), Vec::from_iter(lengths.iter().map(rule)).into());
        }
        let spectrum = self.spectrum.as_ref().map(|Spectrum { matrix, values, count }| {
            anyhow::Ok((find(matrix)?.index, find(values)?.index, rule(count)))
        });
        let (small, spectrum) = (rule(&self.small), spectrum.transpose()?);
        Ok(LapackForm { parameters, small, workspaces, spectrum })
    }
}
