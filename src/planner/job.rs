//! Whether the CPU or the cards would finish a call sooner, and whether to refine.

use super::candidates::Chooser;
use super::cost::Cost;
use super::engines::TypicalProduct;
use super::problem::Problem;
use super::profile::{HostRates, Profile};
use super::tuning;
use crate::backend::{Batch, Card, Op};
use crate::matrix::{Element, Shape, getrf_flops, getrs_flops};
use crate::settings::{Getrf, Products, Settings};

/// Starting the threads that copy, and filling their first buffers, take about so many launches.
const STAGING_LAUNCHES: f64 = 400.0;

/// The kind of work in a call.
#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A factorisation, a solve, or both, and whether it may be by refinement.
    System(Problem, bool),
    /// So many systems, each of which is such a problem.
    Batch(Problem, usize),
    /// Products in the type's own arithmetic, or passes over a matrix.
    Products,
    /// BLAS 3, which is made of such products, and the bytes that it sends and gets back.
    Blas(TypicalProduct, usize),
    Inverse,
    /// Finding so many reflections, or none, and applying them.
    Reflections(usize),
    Eigenvalues,
    /// With vectors or without.
    SingularValues(bool),
    Transform,
}

/// What the cost model knows of a call.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub work: Work,
    /// Its main matrix.
    pub a: Shape,
    /// Real floating-point operations.
    pub flops: f64,
}

impl Job {
    /// Whether no card would repay its copies and launches, so that none need be asked about.
    /// `tools/bench_lapack.py` measures these between an H100 and 16 cores, but for the transform's.
    pub fn is_small(self) -> bool {
        match self.work {
            Work::System(Problem { factors: false, nrhs: ..16, .. }, _) => {
                self.a.packed_bytes() < 72 << 20
            }
            Work::Eigenvalues | Work::SingularValues(true) => self.flops < 3e7,
            Work::SingularValues(false) => self.flops < 9e8,
            Work::Transform => self.flops < 1e8,
            _ => self.flops < 3e8,
        }
    }

    /// The seconds that our CPU code takes.
    pub fn cpu_seconds(self, host: HostRates) -> f64 {
        const THREAD_SECONDS: f64 = 3e-4;
        let mut threads = tuning::threads_for(self.flops);
        let rate = host.fp64 * if self.a.element.is_single() { 2.0 } else { 1.0 };
        // The share of an LU's rate that it reaches, and the passes over A that one thread makes alone.
        let (share, passes) = match self.work {
            Work::System(Problem { factors: false, nrhs, .. }, _) => {
                threads = threads.min(nrhs.div_ceil(tuning::LEAST_THREAD_SYSTEMS).max(1));
                (1.0, 1.0)
            }
            Work::System(..) | Work::Inverse => (1.0, 2.5),
            // Short loops are slow, and so is each step from one system to the next.
            Work::Batch(Problem { a, .. }, count) => {
                let order = a.rows as f64;
                (
                    1.0 / (1.0 + 100.0 / order + (40.0 / order).powi(3)),
                    2.5 * count.div_ceil(threads) as f64,
                )
            }
            Work::Products => (1.0, 0.0),
            // The program's BLAS is quicker than an LU, and has its threads at hand.
            Work::Blas(..) => return self.flops / (threads as f64 * 1.5 * rate),
            Work::Reflections(_) => (0.5, 0.0),
            Work::Eigenvalues | Work::SingularValues(_) => (0.14, 0.0),
            Work::Transform => (0.05, 0.0),
        };
        self.flops / (threads as f64 * share * rate)
            + passes * self.a.packed_bytes() as f64 / host.memory
            + (threads - 1) as f64 * THREAD_SECONDS
    }

    /// The seconds that `cards` take, which has an entry for each worker, from arrays on the host.
    pub fn gpu_seconds(self, cards: &[&Card], profile: Profile, settings: &Settings) -> f64 {
        let (a, rates) = (self.a, profile.card);
        let operations = self.flops / a.element.flop_weight() as f64;
        let native = operations / rates.native(a.element);
        let arithmetic = match self.work {
            Work::System(problem, may_refine) => {
                let chooser = Chooser { cards, profile, settings, problem };
                return chooser.least_seconds(may_refine)
                    + copying_seconds(problem, cards[0], profile);
            }
            Work::Batch(problem, count) => {
                let chooser = Chooser { cards: &cards[..1], profile, settings, problem };
                let bytes = Shape { columns: a.columns + 2 * problem.nrhs, ..a }.packed_bytes();
                let [together, apart] = chooser.batch_seconds();
                let each = together.min(apart).max(bytes as f64 / profile.link());
                let others = count.div_ceil(cards.len()) - 1;
                return chooser.least_seconds(true)
                    + copying_seconds(problem, cards[0], profile)
                    + others as f64 * each;
            }
            Work::Blas(product, bytes) => {
                let times = [
                    product.seconds(cards[0], profile, settings, operations),
                    bytes as f64 / profile.link(),
                ];
                // About half of the shorter is hidden behind the longer.
                return STAGING_LAUNCHES * rates.launch
                    + times[0].max(times[1])
                    + times[0].min(times[1]) / 2.0;
            }
            Work::Inverse => inverse_product(a).seconds(cards[0], profile, settings, operations),
            Work::Reflections(found) => {
                let product =
                    reflections_product(a).seconds(cards[0], profile, settings, operations);
                (STAGING_LAUNCHES + 1.5 * found as f64) * rates.launch + 1.2 * product
            }
            // Each column of the reduction takes a few launches, and reads all that is left of the matrix.
            Work::Eigenvalues | Work::SingularValues(_) => {
                let sides = if let Work::Eigenvalues = self.work { 1.0 } else { 2.5 };
                let left =
                    Shape { rows: a.order(), columns: a.order(), ..a }.packed_bytes() as f64 / 6.0;
                sides * a.order() as f64 * (3.0 * rates.launch + left / rates.memory) + 2.0 * native
            }
            // These leave out the launches, for which `is_small` allows.
            Work::Products => native,
            Work::Transform => 2.0 * native,
        };
        arithmetic + 2.0 * a.packed_bytes() as f64 / profile.link()
    }
}

impl HostRates {
    /// The seconds for getrf of `a`.
    pub fn getrf_seconds(self, a: Shape) -> f64 {
        let flops = getrf_flops(a.rows, a.columns) * a.element.flop_weight() as f64;
        Job { work: Work::System(Problem::on_host(a, 0), false), a, flops }.cpu_seconds(self)
    }
}

/// A typical product in inverting `a`.
pub fn inverse_product(a: Shape) -> TypicalProduct {
    TypicalProduct::in_blocks(a, tuning::INVERSE_WIDTHS[0])
}

/// The same in applying reflections to `a`.
pub fn reflections_product(a: Shape) -> TypicalProduct {
    TypicalProduct::in_blocks(a, tuning::REFLECTION_WIDTHS[0])
}

/// What bringing A and B to `card` and sending the results home adds to the arithmetic. A large A is
/// begun while most of it is still to arrive.
pub fn copying_seconds(problem: Problem, card: &Card, profile: Profile) -> f64 {
    let [a, b] = [problem.a.columns, problem.nrhs]
        .map(|columns| Shape { columns, ..problem.a }.packed_bytes());
    let trips = match problem.factors {
        true if a >= card.total_bytes / tuning::STAGED_SHARE => 1.4,
        true => 2.0,
        false => 1.0,
    };
    let share = if problem.pattern.half.is_some() { 0.5 } else { 1.0 };
    STAGING_LAUNCHES * profile.card.launch
        + (trips * share * a as f64 + 2.0 * b as f64) / profile.link()
}

impl Chooser<'_> {
    /// Whether refinement on the first card beats double precision on all of them.
    pub fn refinement_pays(self) -> bool {
        self.problem.a.rows >= tuning::LEAST_MODELLED_ORDER
            && self.refined_seconds() < self.seconds()
    }

    /// The seconds of arithmetic in the quicker way, if it `may_refine`.
    fn least_seconds(self, may_refine: bool) -> f64 {
        let refines =
            may_refine && self.settings.may_refine() && !self.problem.a.element.is_single();
        self.seconds().min(if refines { self.refined_seconds() } else { f64::INFINITY })
    }

    /// The seconds that each system adds to a batch: if many are factored by the same launches, in their own
    /// arithmetic; and if each is a call, of which several overlap.
    fn batch_seconds(self) -> [f64; 2] {
        const HOST_SECONDS: f64 = 5e-8;
        let (Problem { a, nrhs, .. }, rates) = (self.problem, self.profile.card);
        let operations = getrf_flops(a.rows, a.columns) + getrs_flops(a.rows, nrhs);
        let together = HOST_SECONDS + 2.0 * operations / rates.native(a.element);
        [together, self.least_seconds(true) / 2.0 + 10.0 * rates.launch]
    }

    /// The most systems of a batch that the same launches should factor. It is 1 if each is better as a call.
    pub fn group_size(self, system_bytes: usize) -> usize {
        let (Settings { getrf, products, .. }, Problem { a, nrhs, .. }) =
            (self.settings, self.problem);
        let [together, apart] = self.batch_seconds();
        if (*getrf, *products == Products::Int8) != (Getrf::Auto, false) || apart < together {
            return 1;
        }
        let side = a.rows.max(Op::SUBSTITUTE_ORDER);
        let operations = getrf_flops(side, side) + getrs_flops(side, nrhs);
        let within_watchdog = (self.cards[0].most_operations(a.element) / operations) as usize;
        let total = self.cards[0].total_bytes;
        // Free memory does not count, so that the groups are the same in every run.
        let share = self.settings.memory_limit.on(total).unwrap_or(total).min(total)
            / (2 * tuning::MOST_LANES);
        (tuning::GROUP_BYTES[0].min(share) / system_bytes)
            .min(within_watchdog)
            .clamp(1, Batch::MOST)
    }

    fn refined_seconds(self) -> f64 {
        let Problem { a, nrhs, .. } = self.problem;
        let single =
            Problem { a: Shape { element: a.element.in_precision(true), ..a }, ..self.problem };
        let chooser = Chooser { cards: &self.cards[..1], problem: single, ..self };
        let cost @ Cost { rates, .. } = chooser.cost(chooser.candidates()[0].method);
        // A random matrix takes more of them as its condition grows with its order.
        let iterations = 3.0 + (a.rows * a.element.parts()) as f64 / 4500.0;
        let entries = a.rows as f64 * a.columns as f64;
        // The residual reads A for every four columns. Its compensated sums use no tensor cores.
        let sums = 6.0 * entries * nrhs as f64
            / rates.native(a.element).min(rates.native(Element::S) / 2.0);
        let residual = cost.passes(2.0 * entries * nrhs.div_ceil(4) as f64).max(sums);
        // The host judges and corrects X.
        let on_host = 20.0 * (a.rows * nrhs * a.element.bytes()) as f64 / self.profile.host.memory;
        cost.seconds()
            + cost.passes(5.0 * entries)
            + iterations * (cost.solving() + residual + on_host + 40.0 * rates.launch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::Platform;
    use crate::backend::cuda::suppose;
    use crate::backend::sim::Sim;
    use crate::settings::Specification;

    #[test]
    fn refinement_pays_only_without_a_quicker_rival() {
        let pays = |name, workers, getrf: &str, [n, nrhs]: [usize; 2]| {
            let sim = Sim::new(1, 0)
                .with_cards(|card| suppose(card, Specification::named(name).unwrap(), 80 << 30));
            let (card, mut settings) = (&sim.cards().unwrap()[0], Settings::default());
            settings.set("getrf", getrf.as_ref()).unwrap();
            let (profile, problem) = (
                Profile::of(card, HostRates::default()),
                Problem::on_host(Shape::new(Element::D, n, n), nrhs),
            );
            Chooser { cards: &vec![card; workers], profile, settings: &settings, problem }
                .refinement_pays()
        };
        assert!(pays("h100", 1, "auto", [20_000, 1]) && pays("gtx1080ti", 1, "auto", [3000, 8]));
        assert!(!pays("h100", 1, "auto", [4000, 1]) && !pays("h100", 1, "auto", [20_000, 100]));
        assert!(!pays("h100", 1, "fast", [20_000, 1]) && !pays("h100", 4, "auto", [20_000, 1]));
    }
}
