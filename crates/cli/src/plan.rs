//! `gpu-solve plan`.

use std::io::Write;
use std::sync::Arc;

use clap::Args;
use gpu_solve::Solver;
use gpu_solve::private::{Bytes, Element, Forecast, Sim, Specification, size_from, suppose};

use crate::outcome::Outcome;
use crate::values::{Seconds, count, element, size};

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
    /// Suppose these cards instead of this machine's, by name or by size, as in rtx4090, 8xh100 or 11GiB+24GiB
    #[arg(long, alias = "cards", value_parser = cards)]
    card: Option<Cards>,
    /// Cards that are given by size are like a GTX 1080 Ti, and not like an H100
    #[arg(long, requires = "card")]
    no_tensor_cores: bool,
}

/// The model of each if it was named, and its bytes.
#[derive(Clone)]
struct Cards(Vec<(Option<&'static Specification<'static>>, usize)>);

fn cards(text: &str) -> Result<Cards, String> {
    let (text, mut sizes) = (text.to_lowercase(), Vec::new());
    // A comma after a unit separates cards. One within a number is its decimal mark.
    for group in text.replace("b,", "b+").replace("g,", "g+").split('+') {
        // The x in a card's name is no sign of a count.
        let counted = group.split_once(['x', '×', '*']).filter(|(count, _)| !count.ends_with('t'));
        let (count, card) = counted.unwrap_or(("1", group));
        let allowed = 1..=MOST_CARDS - sizes.len();
        let count = count.trim().parse().ok().filter(|count| allowed.contains(count));
        let count = count.ok_or(format!("suppose 1 to {MOST_CARDS} cards, as in 8x80GiB"))?;
        let card = match Specification::named(card) {
            Ok(model) => (Some(model), model.gibibytes << 30),
            Err(names) => (
                None,
                size_from(card.trim()).map_err(|why| format!("{why}; or write one of {names}"))?,
            ),
        };
        sizes.extend(std::iter::repeat_n(card, count));
    }
    Ok(Cards(sizes))
}

pub fn run(solver: &Solver, request: &Request, out: &mut dyn Write) -> Outcome {
    let (mut solver, opening) = (solver.clone(), solver.platform().opening_seconds());
    if let Some(Cards(cards)) = &request.card {
        let unnamed =
            Specification::named(if request.no_tensor_cores { "gtx1080ti" } else { "h100" })?;
        let platform = Sim::new(cards.len(), 0).with_cards(|card| {
            let (model, bytes) = cards[card.index];
            card.name = format!(
                "supposed, {}",
                model.map_or(Bytes(bytes).to_string(), |model| model.name.to_owned())
            );
            suppose(card, model.unwrap_or(unnamed), bytes);
        });
        solver = solver.on_platform(Arc::new(platform));
        for (name, value) in [("device", "all"), ("profile", &cards[0].0.unwrap_or(unnamed).word())]
        {
            if solver.option(name)? == "auto" {
                solver.set_option(name, value)?;
            }
        }
    }
    let Forecast {
        call,
        place,
        method,
        reason,
        has_int8,
        has_split,
        cpu_seconds,
        gpu_seconds,
        host_bytes,
        cards,
        host_traffic,
        peer_traffic,
        ..
    } = solver.forecast(request.element, request.n as i64, request.nrhs as i64)?;
    writeln!(out, "{call}, in ordinary arrays, would run on {place}")?;
    writeln!(out, "Method:  {method} ({reason})")?;
    let engine = match (has_int8, has_split) {
        (true, _) => "INT8, for the products that it holds",
        (_, true) => "FP16 splits on tensor cores, for the products that they hold",
        _ if request.element.is_single() => "FP32",
        _ => "FP64",
    };
    writeln!(out, "Engine:  {engine}")?;
    write!(out, "Time:    an estimated ")?;
    if let Some([all, arithmetic]) = gpu_seconds {
        write!(
            out,
            "{} on the GPU ({} without the copies), and ",
            Seconds(all),
            Seconds(arithmetic)
        )?;
    }
    writeln!(out, "{} on this machine's CPU", Seconds(cpu_seconds))?;
    if gpu_seconds.is_some() && Specification::named(&solver.option("profile")?).is_ok() {
        writeln!(out, "         with the speeds of profile={}", solver.option("profile")?)?;
    }
    if !cards.is_empty()
        && solver.option("backend")? == "auto"
        && gpu_seconds.is_some_and(|[all, _]| cpu_seconds - all < opening)
    {
        writeln!(
            out,
            "         A program's first calls stay on the CPU, until they would repay the {} that opening a GPU takes.",
            Seconds(opening)
        )?;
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
        writeln!(
            out,
            "To plan for a GPU elsewhere, add its name or size, as in --card rtx4090 or --card 11GiB."
        )?;
    }
    Ok(())
}
