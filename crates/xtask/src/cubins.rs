//! Assembles PTX for the common cards, which spares their drivers seconds at a program's first call.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Compute capabilities. Each serves the later ones with the same major number.
pub const TURING: &[u8] = &[75];
pub const AMPERE: &[u8] = &[80, 86, 120];
pub const HOPPER: &[u8] = &[90];
pub const ALL: &[u8] = &[75, 80, 86, 90, 120];

/// The machine code of `ptx` for these `cards`, in the form that src/backend/cuda/images.rs reads.
pub fn assemble(ptxas: &Path, ptx: &str, cards: &[u8]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("module.ptx"), ptx)?;
    let start = |card: &u8| {
        let (target, output) =
            (format!("sm_{card}{}", if *card == 90 { "a" } else { "" }), card.to_string());
        let mut command = Command::new(ptxas.canonicalize()?);
        command.args(["--warning-as-error", "--gpu-name", &target, "-o", &output, "module.ptx"]);
        command.current_dir(&folder).spawn()
    };
    let children = cards.iter().map(start).collect::<Result<Vec<_>, _>>();
    let mut all = Vec::new();
    for (card, mut child) in
        cards.iter().zip(children.context("ptxas is missing: run tools/setup.sh test")?)
    {
        ensure!(child.wait()?.success(), "ptxas failed for sm_{card}");
        let cubin = std::fs::read(folder.path().join(card.to_string()))?;
        let deflated = miniz_oxide::deflate::compress_to_vec(&cubin, 6);
        all.extend([card / 10, card % 10]);
        all.extend(u32::try_from(deflated.len())?.to_le_bytes());
        all.extend(deflated);
    }
    Ok(all)
}
