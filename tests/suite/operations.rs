//! Each operation of the device contract against plain loops, on the simulator and on a GPU.

use std::sync::Arc;

use gpu_solve::private::*;
use gpu_solve::{Complex64, Direction, Norm, Scalar, Solver, Transpose};
use gpu_solve_cli::testbed::*;

use crate::support::{assert_close, every_kernel, everywhere, rows, sim};

/// A card, and the memory that a test has on it.
pub struct Bench {
    device: Arc<dyn Device>,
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

    pub fn send<T: Scalar>(&mut self, a: &Dense<T>) -> View {
        let mut a = a.clone();
        let view = View::within(self.memory(a.view().shape().storage()), a.view().shape());
        self.device.main().copy_now(view.region(), a.view().region()).unwrap();
        view
    }

    pub fn fetch<T: Scalar>(&self, view: View) -> Dense<T> {
        let mut a = Dense::of(Family::Random, view.rows(), view.columns(), 0);
        self.device.main().copy_now(a.view().region(), view.region()).unwrap();
        a
    }

    /// Assesses L U, and returns the engines that the card offers for it and that hold it.
    pub fn assess(&mut self, l: View, u: View) -> (Operands, Vec<Engine>) {
        let (element, terms) = (l.element(), u.rows());
        let workspace = self.memory(Operands::bytes(l.shape(), u.columns()));
        let operands = Operands { l, u, workspace };
        self.run(Op::Assess(operands));
        let statistics = self.statistics(operands);
        let c = Shape::new(element, l.rows(), u.columns());
        let serves = |engine: &Engine| {
            engine.takes(element, terms)
                && self.device.offers(*engine, c, terms)
                && engine.holds(element, terms, statistics)
        };
        (operands, Engine::ALL.into_iter().filter(serves).collect())
    }

    pub fn statistics(&self, operands: Operands) -> [OperandStatistics; 2] {
        let mut statistics = [OperandStatistics::default(); 2];
        self.device.main().read(operands.statistics(), &mut statistics).unwrap();
        statistics
    }

    /// C -= L U by `engine`, with C's first columns apart, as beside a panel.
    pub fn subtract(&self, c: View, operands: Operands, engine: Engine) {
        if !c.element().is_single() {
            return self.run(Op::GaussUpdate { c, l: operands.l, u: operands.u });
        }
        let first = Split::COLUMN_UNIT.min(c.columns());
        for split in Split::passes(operands, engine) {
            self.run(Op::Split(split));
            self.run(Op::SplitUpdate { c: c.block(.., ..first), split, first: 0 });
            if first < c.columns() {
                self.run(Op::SplitUpdate { c: c.block(.., first..), split, first });
            }
        }
    }

    pub fn run(&self, op: Op) {
        self.device.submit(Queue::MAIN, op).unwrap();
    }
}

fn random<T: Scalar>(rows: usize, columns: usize, seed: u64) -> Dense<T> {
    Dense::of(Family::Random, rows, columns, seed)
}

fn entry<T: Scalar>(a: &Dense<T>, transpose: Transpose, i: usize, j: usize) -> Complex64 {
    match transpose {
        Transpose::No => a.column(j)[i].widen(),
        Transpose::Yes => a.column(i)[j].widen(),
        Transpose::Conjugate => a.column(i)[j].widen().conj(),
    }
}

const TRANSPOSES: [Transpose; 3] = [Transpose::No, Transpose::Yes, Transpose::Conjugate];

fn minus_product<T: Scalar>(
    c: &Dense<T>,
    a: &Dense<T>,
    transpose: Transpose,
    b: &Dense<T>,
) -> Dense<T> {
    let product = |i, j| {
        (0..b.rows).map(|k| entry(a, transpose, i, k) * b.column(j)[k].widen()).sum::<Complex64>()
    };
    Dense::from_fn(c.rows, c.columns, 0, |i, j, _| c.column(j)[i].widen() - product(i, j))
}

fn updates<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let (c, a, b) = (random::<T>(37, 9, 1), random::<T>(37, 37, 2), random::<T>(37, 9, 3));
    for transpose in TRANSPOSES {
        let [on_card, left, right] = [&c, &a, &b].map(|matrix| bench.send(matrix));
        bench.run(Op::Update { c: on_card, a: left, transpose, b: right });
        assert_close(&bench.fetch(on_card), &minus_product(&c, &a, transpose, &b), 60.0);
    }
}

/// Each small term alone would be lost beside the first.
fn residuals<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let small = crate::support::epsilon::<T>() / 32.0;
    let a = Dense::<T>::from_fn(45, 8195, 0, |i, k, _| {
        (if k == 0 { 1.0 } else { small * (i % 2) as f64 }).into()
    });
    let [r, x] = [45, 8195].map(|rows| {
        bench.send(&Dense::<T>::from_fn(rows, 6, 0, |_, j, _| (1.0 + (j % 2) as f64).into()))
    });
    let a = bench.send(&a);
    let sizes = bench.send(&random::<T>(45, 6, 1));
    bench.run(Op::Residual { r, a, x, sizes });
    let is_right = |size: Complex64| (1.0..6.0).contains(&size.re) && size.im == 0.0;
    assert!(bench.fetch::<T>(sizes).data.iter().all(|size| is_right(size.widen())));
    let exact = Dense::<T>::from_fn(45, 6, 0, |i, j, _| {
        (-8194.0 * small * (i % 2 * (1 + j % 2)) as f64).into()
    });
    assert_close(&bench.fetch(r), &exact, 2.0);
}

fn conversions<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let (a, other) = (random::<T>(300, 270, 1), T::ELEMENT.in_precision(!T::ELEMENT.is_single()));
    let (from, back, shape) =
        (bench.send(&a), bench.send(&random::<T>(300, 270, 2)), Shape::new(other, 300, 270));
    let to = View::within(bench.memory(shape.storage()), shape);
    bench.run(Op::Convert { to, from });
    bench.run(Op::Convert { to: back, from: to });
    assert!(
        bench.fetch::<T>(back)
            == Dense::from_fn(300, 270, 0, |i, j, _| {
                let entry = a.column(j)[i].widen();
                Complex64::new((entry.re as f32).into(), (entry.im as f32).into())
            })
    );
}

/// The second has more tiles than an H100 is given blocks.
fn transposes<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for (m, n) in [(70, 45), (3, 140_000)] {
        let a = random::<T>(m, n, 1);
        let (from, to) = (bench.send(&a), bench.send(&random::<T>(n, m, 2)));
        bench.run(Op::Transpose { to, from });
        let turned = Dense::from_fn(n, m, 0, |i, j, _| entry(&a, Transpose::Yes, i, j));
        assert!(bench.fetch::<T>(to) == turned);
    }
}

fn split_updates<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    for (m, n, k) in [(1, 1, 1), (130, 200, 33), (2100, 390, 8), (257, 193, 200), (300, 900, 130)]
        .into_iter()
        .filter(|_| T::ELEMENT.is_single())
    {
        let (c, l, u) = (random::<T>(m, n, 1), random::<T>(m, k, 2), random::<T>(k, n, 3));
        let [left, right] = [&l, &u].map(|matrix| bench.send(matrix));
        let (operands, engines) = bench.assess(left, right);
        assert!(engines.contains(&Engine::Fp16) && engines.contains(&Engine::WideFp16));
        for engine in engines {
            let on_card = bench.send(&c);
            bench.subtract(on_card, operands, engine);
            let expected = minus_product(&c, &l, Transpose::No, &u);
            assert_close(&bench.fetch(on_card), &expected, 20.0 + 2.0 * k as f64);
        }
    }
}

/// L's first row is (8, 1/2, 0, 2), and its second zero. U's column is (1, 1, 1, 2⁻⁴).
fn assessments<T: Scalar>(solver: &Solver) {
    if !T::ELEMENT.is_single() {
        return;
    }
    let mut bench = Bench::new(solver);
    let l = bench.send(&rows::<T, _, _>(&[[8.0, 0.5, 0.0, -2.0], [0.0; 4]]));
    let u = bench.send(&rows::<T, _, _>(&[[1.0], [1.0], [-1.0], [0.0625]]));
    let operands = bench.assess(l, u).0;
    let expected =
        [[3.0, 4.0, 11.5, 2.625f32.log2() + 8.5], [0.0, 4.0, 1.0, 0.765625f32.log2() + 1.0]];
    for (found, expected) in bench.statistics(operands).into_iter().zip(expected) {
        let found =
            [found.top - OperandStatistics::TOP_BIAS, found.range, found.depth, found.spread];
        let is_near = |(found, expected): (&f32, f32)| (found - expected).abs() < 1e-3;
        assert!(found.iter().zip(expected).all(is_near), "{found:?}, not {expected:?}");
    }
}

fn triangles<T: Scalar>(solver: &Solver) {
    for (order, factor, transpose) in
        [1, 19, 32, 97, 128, 333, 1100].into_iter().flat_map(|order| {
            [Factor::L, Factor::U]
                .into_iter()
                .flat_map(move |factor| TRANSPOSES.map(|transpose| (order, factor, transpose)))
        })
    {
        let block = Dense::<T>::from_fn(order, order, 1, |i, j, rng| {
            Complex64::new(rng.f64(), rng.f64()) * (2.0 / order.max(20) as f64) + f64::from(i == j)
        });
        let kept = Dense::<T>::from_fn(order, order, 0, |i, j, _| match factor {
            Factor::L if i <= j => f64::from(i == j).into(),
            Factor::U if i > j => 0.0.into(),
            _ => block.column(j)[i].widen(),
        });
        let mut bench = Bench::new(solver);
        let triangle = Triangle { block: bench.send(&block), factor, transpose };
        // Columns that fill a card have their own kernel.
        let many = if order == 97 && transpose == Transpose::No { 4001 } else { 70 };
        for (columns, substitutes) in
            [(many, order <= Op::SUBSTITUTE_ORDER), (5, false), (2, false)]
        {
            let b = random::<T>(order, columns, 2);
            let x = bench.send(&b);
            bench.run(if substitutes {
                Op::Substitute { triangle, b: x }
            } else {
                Op::SolveTriangle { triangle, b: x }
            });
            assert_close(
                &minus_product(&b, &kept, transpose, &bench.fetch(x)),
                &Dense::from_fn(order, columns, 0, |_, _, _| 0.0.into()),
                30.0 + order.saturating_sub(32) as f64 / 2.0,
            );
        }
    }
}

/// An entry of U over its pivot would overflow, though the solution does not.
fn lopsided_triangles<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let [block, b] =
        [rows::<T, _, _>(&[[0.5f64.powi(40), 2f64.powi(100)], [0.0, 1.0]]), rows(&[[1.0], [0.0]])]
            .map(|matrix| bench.send(&matrix));
    bench.run(Op::SolveTriangle {
        triangle: Triangle { block, factor: Factor::U, transpose: Transpose::No },
        b,
    });
    assert!(bench.fetch::<T>(b) == rows(&[[2f64.powi(40)], [0.0]]));
}

fn swaps<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    // Many swaps of long rows have their own kernel.
    for (first, count, columns) in [(0, 1, 21), (5, 33, 21), (40, 600, 21), (9, 260, 2050)] {
        // Any row may be named, again and again, as getrs allows.
        let mut rng = fastrand::Rng::with_seed(1);
        let values: Vec<i64> =
            (0..first + count).map(|_| rng.i64(first as i64 + 1..=700)).collect();
        let all = bench.memory(size_of_val(&values[..]));
        // SAFETY: `values` outlives the copy.
        bench.device.main().copy_now(all, unsafe { Region::of(&values[..]) }).unwrap();
        let original = random::<T>(700, columns, 1);
        let (a, pivots, mut expected) = (
            bench.send(&original),
            Pivots::new(all).of_rows(first..first + count),
            original.clone(),
        );
        expected.data.chunks_mut(700).for_each(|column| {
            (first..first + count).for_each(|row| column.swap(row, values[row] as usize - 1))
        });
        bench.run(Op::SwapRows { a, pivots, direction: Direction::Forwards });
        assert!(bench.fetch(a) == expected);
        bench.run(Op::SwapRows { a, pivots, direction: Direction::Backwards });
        assert!(bench.fetch(a) == original);

        let sources: Vec<i32> = values.iter().map(|&value| value as i32 - 1).collect();
        let (to, on_card) = (
            bench.send(&random::<T>(sources.len(), columns, 2)),
            all.part(..size_of_val(&sources[..]), ..),
        );
        // SAFETY: `sources` outlives the copy.
        bench.device.main().copy_now(on_card, unsafe { Region::of(&sources[..]) }).unwrap();
        bench.run(Op::GatherRows { to, from: a, sources: Some(on_card) });
        assert!(
            bench.fetch::<T>(to)
                == Dense::from_fn(sources.len(), columns, 0, |i, j, _| original.column(j)
                    [sources[i] as usize]
                    .widen())
        );
    }
}

fn strips<T: Scalar>(solver: &Solver) {
    strips_of::<T>(solver, &[3, 100, 700]);
}

fn strips_of<T: Scalar>(solver: &Solver, heights: &[usize]) {
    let mut bench = Bench::new(solver);
    for &m in heights {
        let width = bench.device.strip_width(m).min(m);
        let original = random::<T>(m, width, 1);
        let [alone, beside] = [false, true].map(|is_beside_update| {
            let (strip, pivots) =
                (bench.send(&original), Pivots::new(bench.memory(width * Pivots::BYTES)));
            let workspace = bench.memory(bench.device.strip_workspace());
            bench.run(Op::FactorStrip { strip, pivots, workspace, is_beside_update });
            bench.run(Op::SwapRows { a: strip, pivots, direction: Direction::Forwards });
            let mut values = vec![0i64; width];
            bench.device.main().read(pivots.region(), &mut values).unwrap();
            let values: Vec<i32> = values.into_iter().map(|pivot| pivot as i32).collect();
            (bench.fetch::<T>(strip), values)
        });
        assert!(
            factor_error(&original, &alone.0, &alone.1) < 30.0 * crate::support::epsilon::<T>()
        );
        assert!(alone == beside, "an update beside a strip of {m} rows changed its bits");
    }
}

fn surveys<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let mut a = Dense::<T>::from_fn(600, 40, 0, |_, _, _| 1.0.into());
    for (index, value) in [(599, -8.0), (3000, 0.25), (600 * 17 + 5, 0.0), (600 * 30, -0.0)] {
        a.data[index] = T::narrow(value.into());
    }
    let (view, result) = (bench.send(&a), bench.memory(MatrixStatistics::BYTES));
    let survey = MatrixStatistics::of(bench.device.main(), view, result).unwrap();
    assert_eq!((survey.largest, survey.smallest, survey.zero_column), (8.0, 0.25, Some(17)));
    a.data[1234] = T::narrow(f64::NAN.into());
    let view = bench.send(&a);
    assert!(MatrixStatistics::of(bench.device.main(), view, result).unwrap().largest.is_nan());
}

/// The sums are of whole numbers, and so exact in any order.
fn norms<T: Scalar>(solver: &Solver) {
    let mut bench = Bench::new(solver);
    let size = |i: usize, j: usize| ((i + 3 * j) % 11) as f64;
    let a = bench.send(&Dense::<T>::from_fn(70, 45, 0, |i, j, _| (-size(i, j)).into()));
    let by_row = (0..70).map(|i| (0..45).map(|j| size(i, j)).sum()).collect::<Vec<f64>>();
    let by_column = (0..45).map(|j| (0..70).map(|i| size(i, j)).sum()).collect();
    for (norm, expected) in [(Norm::Infinity, by_row), (Norm::One, by_column)] {
        let sizes = bench.memory(size_of_val(&expected[..]));
        let mut actual = vec![0.0; expected.len()];
        bench.run(Op::Measure { a, norm, sizes });
        bench.device.main().read(sizes, &mut actual).unwrap();
        assert_eq!(actual, expected);
    }
}

/// Each is a test of its own, since racecheck takes minutes over them all.
macro_rules! on_each_device {
    ($($test:ident),* $(,)?) => {
        everywhere!(@each sim_operations, [super::sim("")], [$($test)*]);
        everywhere!(@each gpu_operations, super::every_kernel(""), [$($test)*], ignore = "needs a GPU");
    };
}
on_each_device!(
    surveys,
    norms,
    swaps,
    triangles,
    lopsided_triangles,
    updates,
    residuals,
    conversions,
    transposes,
    strips,
    split_updates,
    assessments,
);

/// In fewer blocks beside an update, with several rows to a thread, and with more than the registers
/// hold.
#[test]
#[ignore = "needs a GPU"]
fn gpu_tall_strips() {
    for solver in every_kernel("") {
        for element in Element::ALL {
            gpu_solve::with_type!(element, T => strips_of::<T>(&solver, &[10_000, 70_000, 400_000]));
        }
    }
}
