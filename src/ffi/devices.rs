//! Choosing a card, and asking about the cards.

use super::arguments::{Output, TextOutput, natural};
use super::state::{self, CHOSEN_DEVICE};
use crate::api::Solver;
use crate::error::{Result, bad_argument};
use crate::matrix::Element;
use crate::runtime::Argument;
use crate::settings::Backend;

pub fn device_count(count: Output) -> Result<()> {
    count.setter(1, "count")?(state::solver().device_count()? as i64);
    Ok(())
}

pub fn set_device(device: i64) -> Result<()> {
    if device < -1 {
        let problem = format!("is {device}, and must be a GPU's index from 0, or -1 for automatic");
        return Err(bad_argument(1, "device", problem));
    }
    let index = usize::try_from(device).ok();
    if let Some(index) = index {
        undecided()?.card(index)?;
    }
    state::with(|state| state.solver.set_option("device", device.to_string()))?;
    CHOSEN_DEVICE.set(index);
    Ok(())
}

pub fn set_device_by_rank(local_rank: i64) -> Result<()> {
    let (rank, solver) = (natural(1, "local_rank", local_rank)?, undecided()?);
    match solver.device_count()? {
        0 if solver.runtime.settings.backend != Backend::Gpu => Ok(()),
        count => set_device((rank % count.max(1)) as i64),
    }
}

/// A solver without the `device` option, which is about to be replaced and may hold a bad value.
fn undecided() -> Result<Solver> {
    let mut solver = state::solver();
    solver.set_option("device", "auto")?;
    Ok(solver)
}

pub fn get_device(device: Output) -> Result<()> {
    device.setter(1, "device")?(state::solver().device()?.map_or(-1, |index| index as i64));
    Ok(())
}

pub fn device_name(device: i64, name: TextOutput) -> Result<()> {
    let text = state::solver().device_name(natural(1, "device", device)?)?;
    name.store(2, "name", text.as_bytes())
}

pub fn device_memory(device: i64, free_mib: Output, total_mib: Output) -> Result<()> {
    let device = natural(1, "device", device)?;
    let (set_free, set_total) =
        (free_mib.setter(2, "free_mib")?, total_mib.setter(3, "total_mib")?);
    let (free, total) = state::solver().device_memory(device)?;
    set_free((free >> 20) as i64);
    set_total((total >> 20) as i64);
    Ok(())
}

pub fn max_unknowns(letter: u8, nrhs: i64, n: Output) -> Result<()> {
    let element = Element::from_letter(letter.into()).ok_or_else(|| {
        bad_argument(1, "type", format!("is '{}', and must be S, D, C or Z", letter.escape_ascii()))
    })?;
    let columns = Argument::new(2, "nrhs", nrhs).dimension()?;
    n.setter(3, "n")?(state::solver().max_unknowns_of(element, columns)? as i64);
    Ok(())
}
