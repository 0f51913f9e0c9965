//! Options, typed as people type them.

use gpu_solve::ErrorKind;
use proptest::prelude::*;

use crate::support::{cpu, seeded};

#[test]
fn spellings_that_work() {
    let mut solver = cpu("");
    for (name, typed, meant) in [
        ("memory_limit", "8GiB", "8GiB"),
        (" Memory_Limit ", " 8 gb ", "8GiB"),
        ("memory-limit", "1.5G", "1536MiB"),
        ("GPU_SOLVE_MEMORY_LIMIT", "1,5 GB", "1536MiB"),
        ("memory_limit", "80 %", "80%"),
        ("memory_limit", "1000 bytes", "1000B"),
        ("backend", "SIM: 2 x 64 MiB", "sim:2x64MiB"),
        ("backend", "sim", "sim:1x1GiB"),
        ("getrf", "Legacy\r\n", "legacy"),
        ("device", "0, 1", "0,1"),
        ("device", "gpu-8F6A", "GPU-8f6a"),
        ("block_size", "64", "64"),
        ("oversubscribe", "Yes", "on"),
        ("products", "INT8", "int8"),
        ("profile", "GeForce RTX 4090", "rtx4090"),
        ("refine", "0", "off"),
        ("refine", "on", "auto"),
        ("log", "1", "calls"),
        ("log", "Verbose", "calls"),
        ("log", "WARNING", "warn"),
        ("getrf", "ALG_0", "fast"),
        ("memory_limit", "\"8 GiB\" ", "8GiB"),
        ("memory_limit", "None", "auto"),
        ("memory_limit", "'50%'", "50%"),
        ("memory_limit", "unlimited", "auto"),
        ("backend", "“cpu”", "cpu"),
        ("device", "cuda:1", "1"),
        ("device", "GPU 2", "2"),
        ("device", "[0, 2-4]", "0,2,3,4"),
        ("cuda_path", "\"C:\\Program Files\\CUDA\"", "C:\\Program Files\\CUDA"),
        ("cuda_path", " /Opt/My CUDA/[13] ", "/Opt/My CUDA/[13]"),
    ] {
        solver.set_option(name, typed).unwrap();
        assert_eq!(solver.option(name).unwrap(), meant);
    }
}

#[test]
fn every_switch_takes_every_yes_and_no() {
    let mut solver = cpu("");
    for (name, meanings) in
        [("log", ["calls", "off"]), ("refine", ["auto", "off"]), ("oversubscribe", ["on", "off"])]
    {
        for pair in "on/off 1/0 Yes/No y/n TRUE/FALSE .true./.false. T/F enabled/disabled '1'/'0'"
            .split(' ')
        {
            for (typed, meant) in pair.split('/').zip(meanings) {
                solver.set_option(name, typed).unwrap();
                assert_eq!(solver.option(name).unwrap(), meant, "{name}={typed}");
            }
        }
    }
}

#[test]
fn every_option_goes_back_to_its_default() {
    for (name, other, default) in [
        ("backend", "cpu", "auto"),
        ("device", "1", "auto"),
        ("getrf", "fast", "auto"),
        ("memory_limit", "1GiB", "auto"),
        ("block_size", "8", "auto"),
        ("refine", "off", "auto"),
        ("oversubscribe", "on", "off"),
        ("cuda_path", "/opt", ""),
        ("log", "calls", "warn"),
    ] {
        for typed in ["auto", "Default", " \"automatic\" "] {
            let mut solver = cpu(&format!("{name}={other}"));
            solver.set_option(name, typed).unwrap();
            assert_eq!(solver.option(name).unwrap(), default, "{name}={typed}");
        }
    }
}

#[test]
fn refusals_say_what_to_write_and_change_nothing() {
    for (name, typed, advice) in [
        ("memory_limit", "8", "8GiB, 8MiB"),
        ("memory_limit", "1,024MB", "1024 or 1.024"),
        ("memory_limit", "150%", "100%"),
        ("memory_limit", "-1GiB", "above zero"),
        ("memory_limit", "1e30TiB", "8GiB"),
        ("getrf", "quick", "auto, tensor, fast, legacy"),
        ("backend", "cuda", "auto, gpu, cpu"),
        ("backend", "sim:0x1MiB", "1 to 64"),
        ("device", "first", "an index"),
        ("block_size", "0", "from 1"),
        ("block_size", "yes", "ambiguous"),
        ("getrf", "1", "ambiguous"),
        ("backend", "off", "ambiguous"),
        ("device", "true", "ambiguous"),
        ("device", "none", "backend=cpu"),
        ("device", "3-1", "an index"),
        ("device", "0-99999999999", "an index"),
        ("memory_limit", "0", "auto for no limit"),
        ("log", "\"", "warn, off, summary, calls"),
        ("colour", "red", "backend, device, getrf"),
    ] {
        let mut solver = cpu("");
        let before = solver.option(name).ok();
        let error = solver.set_option(name, typed).unwrap_err();
        assert!(
            error.kind() == ErrorKind::BadSetting && error.to_string().contains(advice),
            "{error}"
        );
        assert_eq!(solver.option(name).ok(), before);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn what_is_accepted_reads_back_the_same(name in "backend|device|memory_limit|block_size", typed in "(sim:)?([0-9]x)?[0-9.,×é -]{0,5}(%|gb|MiB|k|b)?") {
        let mut solver = cpu("");
        // A refusal leaves the value that was there, which must read back too.
        let refusal = solver.set_option(&name, &typed).err();
        prop_assert!(refusal.is_none_or(|error| error.kind() == ErrorKind::BadSetting));
        let value = solver.option(&name).unwrap();
        solver.set_option(&name, &value).unwrap();
        prop_assert_eq!(solver.option(&name).unwrap(), value);
    }
}
