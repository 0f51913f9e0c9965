//! Setting and reading the options.

use super::arguments::{Text, TextOutput};
use super::state;
use crate::error::Result;
use crate::os;

pub fn set_minimal_workspace() -> Result<()> {
    state::with(|state| state.solver.set_option("getrf", "legacy"))
}

pub fn set_option(name: Text, value: Text) -> Result<()> {
    let name = String::from_utf8_lossy(name.bytes(1, "name")?);
    let value = os::text_from(value.bytes(2, "value")?);
    state::with(|state| state.solver.set_option(&name, value))
}

pub fn get_option(name: Text, value: TextOutput) -> Result<()> {
    let name = String::from_utf8_lossy(name.bytes(1, "name")?);
    let text = state::with(|state| state.solver.runtime.settings.get(&name))?;
    value.store(2, "value", text.as_encoded_bytes())
}
