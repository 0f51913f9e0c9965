//! `gpu-solve flags`.

use std::io::Write;

use clap::Args;
use gpu_solve::private::installation;

use crate::outcome::Outcome;

#[derive(Args)]
pub struct Request {
    /// Also name the Fortran module's source, for a program that has `use gpu_solve`
    #[arg(long)]
    module: bool,
}

pub fn run(request: &Request, out: &mut dyn Write) -> Outcome {
    let root = installation().ok_or("this command has no header or libraries beside it. Install a wheel or an archive, or run make install.")?;
    let [include, lib] = ["include", "lib"].map(|name| root.join(name).display().to_string());
    let mut words = Vec::from_iter(request.module.then(|| format!("{include}/gpu_solve.f90")));
    words.push(format!("-I{include}"));
    // The flags may come before the program, and the linker must not drop the library there.
    if cfg!(windows) {
        words.push(std::env::current_exe()?.with_file_name("gpu_solve.dll").display().to_string());
        words.push(format!("-L{lib}"));
    } else {
        words.push(format!("-L{lib}"));
        words.extend(
            ["-Xlinker", "-rpath", "-Xlinker", &lib, "-Wl,--no-as-needed", "-lgpu_solve", "-lm"]
                .map(str::to_owned),
        );
    }
    // A shell would split or expand such a word, but a compiler reads it whole from a file.
    if words.iter().any(|word| word.contains(|c: char| c.is_whitespace() || "*?[".contains(c))) {
        let (mut file, path) = tempfile::NamedTempFile::with_prefix("gpu-solve-flags-")?.keep()?;
        for word in words {
            writeln!(file, "\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        words = vec![format!("@{}", path.display())];
    }
    Ok(writeln!(out, "{}", words.join(" "))?)
}
