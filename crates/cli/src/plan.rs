//! `gpu-solve plan`.

use std::io::Write;
use std::sync::Arc;

use clap::Args;
use gpu_solve::Solver;
use gpu_solve::private::{Bytes, Element, Forecast, Sim, size_from, suppose};

use crate::outcome::Outcome;
use crate::values::{count, element, size};

const MOST_CARDS: usize = 64;

#[derive(Args)]
pub struct Request {
    /// The element type: s, d, c or z
    #[arg(long = "type", short = 't', value_name = "TYPE", value_parser = element)]
    element: Element,
    /// The number of unknowns
    #[arg(short = 'n', long = "size", alias = "n", value_parser = size)]
    n: usize,
    /// Right-hand sides
    #[arg(long, default_value_t = 1, value_parser = count)]
    nrhs: usize,
    /// Suppose these cards instead of this machine's, as in 11GiB, 8x80GiB or 11GiB+24GiB
    #[arg(long, alias = "cards", value_parser = cards)]
    card: Option<Cards>,
    /// The supposed cards have no tensor cores, as on a GTX 1080 Ti
    #[arg(long, requires = "card")]
    no_tensor_cores: bool,
}

/// The bytes on each.
#[derive(Clone)]
struct Cards(Vec<usize>);

fn cards(text: &str) -> Result<Cards, String> {
    let (text, mut sizes) = (text.to_lowercase(), Vec::new());
    // A comma after a unit separates cards. One within a number is its decimal mark.
    for group in text.replace("b,", "b+").replace("g,", "g+").split('+') {
        let (count, size) = group.split_once(['x', '×', '*']).unwrap_or(("1", group));
        let allowed = 1..=MOST_CARDS - sizes.len();
        let count = count.trim().parse().ok().filter(|count| allowed.contains(count));
        let count = count.ok_or(format!("suppose 1 to {MOST_CARDS} cards, as in 8x80GiB"))?;
        sizes.extend(std::iter::repeat_n(size_from(size.trim())?, count));
    }
    Ok(Cards(sizes))
}

pub fn run(solver: &Solver, request: &Request, out: &mut dyn Write) -> Outcome {
    let mut solver = solver.clone();
    if let Some(Cards(sizes)) = &request.card {
        let platform = Sim::new(sizes.len(), 0).with_cards(|card| {
            card.name = format!("supposed, {}", Bytes(sizes[card.index]));
            card.tensor_cores = !request.no_tensor_cores;
            suppose(card, sizes[card.index]);
        });
        solver = solver.on_platform(Arc::new(platform));
        if solver.option("device")? == "auto" {
            solver.set_option("device", "all")?;
        }
    }
    let Forecast {
        call,
        place,
        method,
        reason,
        has_int8,
        host_bytes,
        cards,
        host_traffic,
        peer_traffic,
        ..
    } = solver.forecast(request.element, request.n as i64, request.nrhs as i64)?;
    writeln!(out, "{call}, in ordinary arrays, would run on {place}")?;
    writeln!(out, "Method:  {method} ({reason})")?;
    if has_int8 {
        writeln!(out, "Engine:  INT8, for the products that it holds")?;
    }
    writeln!(out, "Memory:  {} on the host, for A and B", Bytes(host_bytes))?;
    for (card, [ours, libraries, budget]) in &cards {
        writeln!(
            out,
            "         {} on GPU {}, of {} allowed: {} ours, and {} for NVIDIA's libraries",
            Bytes(ours + libraries),
            card.index,
            Bytes(*budget),
            Bytes(*ours),
            Bytes(*libraries)
        )?;
    }
    if !cards.is_empty() {
        let [there, back] = host_traffic.map(|bytes| Bytes(bytes as usize));
        write!(out, "Traffic: {there} from the host, and {back} back")?;
        if peer_traffic > 0.0 {
            write!(out, "; {} between GPUs", Bytes(peer_traffic as usize))?;
        }
        writeln!(out)?;
    } else if request.card.is_none() && solver.device()?.is_none() {
        writeln!(out, "To plan for a GPU elsewhere, add its size, as in --card 11GiB.")?;
    }
    Ok(())
}
