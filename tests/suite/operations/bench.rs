//! A card to run single operations on, and the plain loops that they are compared with.

use std::sync::Arc;

use gpu_solve::private::*;
use gpu_solve::{Complex64, Half, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

pub const TRANSPOSES: [Transpose; 3] = [Transpose::No, Transpose::Yes, Transpose::Conjugate];
pub const HALVES: [Half; 2] = [Half::Lower, Half::Upper];
/// What surrounds a framed matrix.
const FRAME: f64 = 77.0;

/// A card, and the memory that a test has on it.
pub struct Bench {
    pub device: Arc<dyn Device>,
    buffers: Vec<Buffer>,
}

impl Bench {
    pub fn new(solver: &Solver) -> Self {
        let card = solver.device().unwrap().unwrap();
        Self { device: solver.platform().open(card).unwrap(), buffers: Vec::new() }
    }

    pub fn memory(&mut self, bytes: usize) -> Region {
        self.buffers.push(Buffer::new(&self.device, Memory::Device, bytes).unwrap());
        self.buffers.last().unwrap().region()
    }

    /// Frees all that it holds.
    pub fn clear(&mut self) {
        self.buffers.clear();
    }

    pub fn run(&self, op: Op) {
        self.device.submit(Queue::MAIN, op).unwrap();
    }

    pub fn copy(&self, to: Region, from: Region) {
        self.run(Op::Copy { to, from });
        // Protects the host's side of the copy, which the test is about to read or drop.
        self.device.finish(Queue::MAIN).unwrap();
    }

    pub fn read<V: bytemuck::Pod>(&self, from: Region) -> Vec<V> {
        let mut values = vec![V::zeroed(); from.bytes() / size_of::<V>()];
        // SAFETY: the values outlive the copy.
        self.copy(unsafe { Region::of(&raw mut values[..]) }.shaped_like(from), from);
        values
    }

    pub fn send<T: Scalar>(&mut self, a: &Dense<T>) -> View {
        let mut a = a.clone();
        let view = View::within(self.memory(a.view().shape().storage()), a.view().shape());
        self.copy(view.region(), a.view().region());
        view
    }

    pub fn fetch<T: Scalar>(&self, view: View) -> Dense<T> {
        Dense { rows: view.rows(), columns: view.columns(), data: self.read(view.region()) }
    }

    /// Sends `a` as it must be stored in order to enter an operation by `transpose`.
    pub fn operand<T: Scalar>(&mut self, a: &Dense<T>, transpose: Transpose) -> Operand {
        Operand { view: self.send(&transposed(a, transpose)), transpose }
    }

    /// What `work` makes of `a`, which it gets as a block of a larger matrix. The rest must not change.
    pub fn change<T: Scalar>(&mut self, a: &Dense<T>, work: impl FnOnce(&Self, View)) -> Dense<T> {
        let (rows, columns) = (1..a.rows + 1, 1..a.columns + 1);
        let is_inside = |i, j| rows.contains(&i) && columns.contains(&j);
        let framed = |i, j| if is_inside(i, j) { at(a, i - 1, j - 1) } else { FRAME.into() };
        let all = self.send(&tabulate::<T>(a.rows + 3, a.columns + 2, framed));
        work(self, all.block(rows.clone(), columns.clone()));
        let after = self.fetch::<T>(all);
        for (i, j) in places(&after).filter(|&(i, j)| !is_inside(i, j)) {
            assert_eq!(at(&after, i, j), FRAME.into(), "({i}, {j}) of the frame has changed");
        }
        tabulate(a.rows, a.columns, |i, j| at(&after, i + 1, j + 1))
    }

    /// Assesses L U, and returns the engines that the card offers for it and that hold it.
    pub fn assess(
        &mut self,
        l: impl Into<Operand>,
        u: impl Into<Operand>,
    ) -> (Operands, Vec<Engine>) {
        let (l, u): (Operand, Operand) = (l.into(), u.into());
        let (element, terms) = (l.view.element(), u.rows());
        let workspace = self.memory(Operands::bytes(l.shape(), u.columns()));
        let operands = Operands { l, u, workspace, norms: Region::NONE };
        if !element.is_single() {
            return (operands, Vec::new());
        }
        self.run(Op::Assess(operands));
        let statistics = self.statistics(operands);
        let serves = |engine: &Engine| {
            engine.takes(element, terms)
                && self.device.card().has(*engine)
                && engine.holds(terms, statistics)
        };
        (operands, Engine::ALL.into_iter().filter(serves).collect())
    }

    pub fn statistics(&self, operands: Operands) -> [OperandStatistics; 2] {
        self.read(operands.statistics()).try_into().unwrap()
    }

    /// The kernels that the card has for INT8.
    pub fn int8_kernels(&self) -> Vec<Int8Kernel> {
        let mut kernels = vec![Int8Kernel::Vendor, self.device.card().int8_kernel().unwrap()];
        kernels.dedup();
        kernels
    }

    /// C -= L U by INT8 as one tile, if that holds it.
    pub fn subtract_by_int8(&mut self, kernel: Int8Kernel, [c, l, u]: [View; 3]) -> Option<Moduli> {
        let (l, u): (Operand, Operand) = (l.into(), u.into());
        let workspace = self.memory(Operands::heading_bytes(l.shape(), u.columns()));
        let operands =
            Operands { l, u, workspace, norms: self.memory(4 * (c.rows() + c.columns())) };
        self.run(Op::Assess(operands));
        let moduli = Moduli::holding(c.element(), self.statistics(operands))?;
        let [l, u] = [(0, l), (1, u)].map(|(side, from)| {
            let mut to = Residues {
                kernel,
                moduli,
                side,
                norms: operands.norms()[side],
                terms: u.rows(),
                memory: Region::NONE,
            };
            to.memory = self.memory(moduli.planes() * to.plane_bytes());
            self.run(Op::Residues { to, from, seed: (side as u32) << 31 });
            to
        });
        let mut tile = Tile { l, u, columns: [0, c.columns()], products: Region::NONE, half: None };
        tile.products = self
            .memory(kernel.sum_bytes() * moduli.planes() * tile.padded().iter().product::<usize>());
        self.run(Op::Int8Gemm { tile, element: c.element() });
        self.run(Op::Rebuild { c, tile });
        Some(moduli)
    }

    /// C -= L U by `engine`, with C's first columns apart, as beside a panel.
    pub fn subtract(&self, c: View, operands: Operands, engine: Engine) {
        let first = Split::COLUMN_UNIT.min(c.columns());
        for split in Split::passes(operands, engine) {
            self.run(Op::Split(split));
            for (columns, spare) in [(0..first, 0), (first..c.columns(), 20)] {
                let (corner, c) = ([0, columns.start], c.block(.., columns));
                if !c.is_empty() {
                    self.run(Op::SplitUpdate { c, split, corner, half: None, spare });
                }
            }
        }
    }
}

pub fn random<T: Scalar>(rows: usize, columns: usize, seed: u64) -> Dense<T> {
    Dense::of(Family::Random, rows, columns, seed)
}

pub fn tabulate<T: Scalar>(
    rows: usize,
    columns: usize,
    entry: impl Fn(usize, usize) -> Complex64 + Sync,
) -> Dense<T> {
    Dense::from_fn(rows, columns, 0, |i, j, _| entry(i, j))
}

pub fn at<T: Scalar>(a: &Dense<T>, i: usize, j: usize) -> Complex64 {
    a.data[i + j * a.rows].widen()
}

pub fn places<T>(a: &Dense<T>) -> impl Iterator<Item = (usize, usize)> {
    (0..a.columns).flat_map(|j| (0..a.rows).map(move |i| (i, j)))
}

pub fn transposed<T: Scalar>(a: &Dense<T>, transpose: Transpose) -> Dense<T> {
    match transpose {
        Transpose::No => a.clone(),
        Transpose::Yes => tabulate(a.columns, a.rows, |i, j| at(a, j, i)),
        Transpose::Conjugate => tabulate(a.columns, a.rows, |i, j| at(a, j, i).conj()),
    }
}

/// A B, in double precision.
pub fn product<T: Scalar>(a: &Dense<T>, b: &Dense<T>) -> Dense<Complex64> {
    let rows = transposed(a, Transpose::Yes);
    tabulate(a.rows, b.columns, |i, j| {
        rows.column(i).iter().zip(b.column(j)).map(|(a, b)| a.widen() * b.widen()).sum()
    })
}

pub fn is_in(half: Half, i: usize, j: usize) -> bool {
    if half == Half::Lower { i >= j } else { i <= j }
}

/// One `half` of `a`, with `filler` in the other.
pub fn half_of<T: Scalar>(a: &Dense<T>, half: Half, filler: f64) -> Dense<T> {
    tabulate(a.rows, a.columns, |i, j| if is_in(half, i, j) { at(a, i, j) } else { filler.into() })
}

/// A NaN shows whether the other half is read, and a number whether it is written.
pub const FILLERS: [f64; 2] = [f64::NAN, 5.0];

#[track_caller]
pub fn assert_other_half_is<T: Scalar>(a: &Dense<T>, half: Half, filler: f64) {
    for (i, j) in places(a).filter(|&(i, j)| !is_in(half, i, j)) {
        let entry = at(a, i, j);
        let is_kept = entry.re == filler || (entry.re.is_nan() && filler.is_nan());
        assert!(is_kept && entry.im == 0.0, "({i}, {j}) is outside {half:?}, and became {entry}");
    }
}

/// Each pair of an item of `first` and one of `second`.
pub fn pairs<A: Copy, B>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B> + Clone,
) -> impl Iterator<Item = (A, B)> {
    first.into_iter().flat_map(move |a| second.clone().into_iter().map(move |b| (a, b)))
}
