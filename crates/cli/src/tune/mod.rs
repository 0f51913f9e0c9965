//! `gpu-solve tune`: times some LUs, and saves the rates with which the cost model best agrees with them.

mod fit;
mod timing;

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use gpu_solve::Solver;
use gpu_solve::private::{Card, HostRates, Profile, Rates, SavedProfile};

use self::fit::fit;
use self::timing::{Place, Timing, time_sizes};
use crate::outcome::Outcome;
use crate::values::Seconds;

/// No new size is begun after this, on the CPU and on all of the cards together.
const CPU_TIME: Duration = Duration::from_secs(16);
const GPU_TIME: Duration = Duration::from_secs(28);

pub fn run(given: &Solver, out: &mut dyn Write) -> Outcome {
    given.check_options()?;
    let homeless = "there is no home folder. Name a file, as in --set profile=./profile.json.";
    let path = given.profile_path().ok_or(homeless)?;
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(format!(
            "{path:?} is a folder. Name a file, such as {:?}.",
            path.join("profile.json")
        )
        .into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    folder.map_or(Ok(()), std::fs::create_dir_all).map_err(|why| unwritable(&path, why))?;
    let earlier = SavedProfile::read(&path);
    if let (Err(why), true) = (&earlier, path.exists()) {
        return Err(format!("{path:?} is in the way, and {why}. Move it away, or name another file with --set profile=FILE.").into());
    }

    let cpu = with(given, "backend=cpu block_size=auto")?;
    let (mut host, timings) = (HostRates::default(), time_sizes(&cpu, Place::Cpu, CPU_TIME)?);
    let estimate = |host: &HostRates, timing: &Timing| host.getrf_seconds(timing.a);
    fit(&mut host, |host| vec![&mut host.fp64, &mut host.memory], &timings, estimate);
    show("the CPU", &timings, |timing| estimate(&host, timing), out)?;

    let mut saved = earlier.unwrap_or_else(|_| SavedProfile::new(host));
    saved.host = host;
    let (platform, mut names) = (given.platform(), HashSet::new());
    let all = if given.device()?.is_some() { platform.cards()? } else { &[] };
    let is_only = |card: &&Card| {
        given.option("device").is_ok_and(|device| matches!(&*device, "auto" | "all"))
            || given.device() == Ok(Some(card.index))
    };
    let cards: Vec<_> =
        all.iter().filter(is_only).filter(|card| names.insert(&card.name)).collect();
    for card in &cards {
        let rates = measure(given, card, host, GPU_TIME / cards.len() as u32, out)?;
        saved.cards.insert(card.name.clone(), rates);
    }
    save(&saved, &path).map_err(|why| unwritable(&path, why))?;
    Ok(writeln!(out, "Saved the profile in {}", path.display())?)
}

/// A copy of `solver` with these `options`.
fn with(solver: &Solver, options: &str) -> Outcome<Solver> {
    let mut solver = solver.clone();
    for (name, value) in options.split(' ').filter_map(|option| option.split_once('=')) {
        solver.set_option(name, value)?;
    }
    Ok(solver)
}

/// Times our methods and cuSOLVER's as the card's own rates would have them chosen, and fits those rates.
fn measure(
    given: &Solver,
    card: &Card,
    host: HostRates,
    time: Duration,
    out: &mut dyn Write,
) -> Outcome<Rates> {
    let backend = if given.option("backend")? == "auto" { "backend=gpu" } else { "" };
    let options =
        format!("{backend} device={} getrf=auto products=auto block_size=auto", card.index);
    let ours = with(given, &options)?.without_saved_profile();
    let (vendor, device) = (with(&ours, "getrf=fast")?, given.platform().open(card.index)?);
    let mut timings = time_sizes(&ours, Place::Card(&device), time / 2)?;
    timings.extend(time_sizes(&vendor, Place::Card(&device), time / 3)?);
    timings.extend(time_sizes(&ours, Place::Copied, time / 6)?);

    let mut profile = Profile { is_measured: true, ..Profile::of(card, host) };
    let estimate = |profile: &Profile, timing: &Timing| {
        timing.solver.estimate(card, *profile, timing.a, timing.is_copied)
    };
    fit(&mut profile, |profile| profile.card.each().into(), &timings, estimate);
    show(card, &timings, |timing| estimate(&profile, timing), out)?;
    Ok(profile.card)
}

fn show(
    place: impl std::fmt::Display,
    timings: &[Timing],
    estimate: impl Fn(&Timing) -> f64,
    out: &mut dyn Write,
) -> Outcome {
    writeln!(out, "getrf on {place}\n  type      n  method                 measured   estimated")?;
    for timing @ Timing { a, method, is_copied, seconds, .. } in timings {
        let method = format!("{method}{}", if *is_copied { ", with copies" } else { "" });
        let [measured, estimated] = [*seconds, estimate(timing)].map(Seconds);
        writeln!(
            out,
            "  {:4} {:6}  {method:19} {measured:>11} {estimated:>11}",
            a.element.letter(),
            a.rows
        )?;
    }
    Ok(())
}

/// Replaces the file in one step, so that a program which starts meanwhile reads a whole one. Its
/// permissions stay, and so do links to it.
fn save(saved: &SavedProfile, path: &Path) -> std::io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let draft = path.with_added_extension(std::process::id().to_string());
    std::fs::write(&draft, serde_json::to_string_pretty(saved)? + "\n")?;
    if let Ok(earlier) = path.metadata() {
        std::fs::set_permissions(&draft, earlier.permissions())?;
    }
    std::fs::rename(draft, path)
}

fn unwritable(path: &Path, why: std::io::Error) -> String {
    format!("{path:?} cannot be written ({why}). Name another file with --set profile=FILE.")
}
