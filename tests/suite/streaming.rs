//! Matrices larger than a card, and several cards.

use std::sync::Arc;

use gpu_solve::private::{Element, Sim};
use gpu_solve::{
    Complex32, Complex64, ErrorKind, Matrix, Report, Scalar, Solver, Transpose, with_type,
};
use gpu_solve_cli::testbed::{Dense, Family, factor_error, solve_error};
use proptest::prelude::*;

use crate::ratios::{at, check_factors};
use crate::support::{
    MIB, anti_diagonal, assert_ones, epsilon, limited, on, own_gpu, seeded, with,
};

/// gesv of a random system, then getrs with its factors. Returns gesv's report.
fn check_solves<T: Scalar>(solver: &Solver, n: usize, nrhs: usize) -> Report {
    let (a, b) =
        (Dense::<T>::of(Family::Random, n, n, 1), Dense::<T>::of(Family::Random, n, nrhs, 2));
    let allowed = 30.0 * n as f64 * epsilon::<T>();
    let check = |x: &Dense<T>, report: &Report| {
        let last = |m: &Dense<T>| Dense { rows: n, columns: 1, data: m.column(nrhs - 1).to_vec() };
        assert!(
            solve_error(&a, x, &b) < allowed && solve_error(&a, &last(x), &last(&b)) < allowed,
            "{report}"
        );
    };
    let (mut factors, mut pivots, mut x) = (a.clone(), vec![0; n], b.clone());
    let report = solver.gesv(factors.matrix(), &mut pivots, x.matrix()).unwrap();
    assert!(factor_error(&a, &factors, &pivots) < allowed, "{report}");
    check(&x, &report);
    let mut x = b.clone();
    let given = Matrix::new(&factors.data, n, n).unwrap();
    let alone = solver.getrs(given, &pivots, x.matrix(), Transpose::No).unwrap();
    check(&x, &alone);
    report
}

#[test]
fn a_card_of_one_mebibyte_solves_1200_unknowns() {
    for element in Element::ALL {
        let solver = on(&Arc::new(Sim::new(1, MIB)), "");
        with_type!(element, T => {
            let (mut a, mut b) = anti_diagonal::<T>(1200);
            assert!(solver.system(a.matrix(), b.matrix()).unwrap().slabs > 5);
            assert_ones(&b);
        });
    }
}

#[test]
fn right_hand_sides_larger_than_the_card_go_in_batches() {
    for (n, cards, slabs) in [(60, 1, 1..2), (400, 1, 2..20), (200, 2, 1..2)] {
        let solver = on(&Arc::new(Sim::new(cards, MIB / 2)), "device=all");
        let report = check_solves::<f64>(&solver, n, 2000);
        assert!(report.details.batch.is_some() && slabs.contains(&report.slabs), "{report}");
    }
}

#[test]
fn a_singular_matrix_in_slabs_leaves_b_untouched() {
    let mut a = Dense::<f64>::of(Family::Random, 200, 200, 1);
    a.data[150 * 200..][..200].fill(0.0);
    let (b, solver) =
        (Dense::of(Family::Random, 200, 2, 2), on(&Arc::new(Sim::new(2, MIB / 16)), "device=all"));
    let mut x = b.clone();
    assert_eq!(solver.system(a.matrix(), x.matrix()).unwrap_err().kind(), ErrorKind::Singular(151));
    assert!(x == b);
}

#[test]
fn a_nan_in_a_later_slab_is_kept_from_cusolver() {
    let (mut a, mut b) = anti_diagonal::<f64>(200);
    a.data[190 * 200 + 7] = f64::NAN;
    let report =
        on(&Arc::new(Sim::new(1, MIB / 8)), "getrf=legacy").system(a.matrix(), b.matrix()).unwrap();
    assert!(report.slabs > 2 && report.details.stood_in && b.data[0].is_nan(), "{report}");
}

#[test]
fn eight_cards_share_the_work_evenly_and_move_what_the_model_says() {
    const N: usize = 1536;
    for (bytes, slabs) in [(4 * MIB, 1..2), (MIB * 5 / 8, 3..6)] {
        let cards = Arc::new(Sim::new(8, bytes));
        let solver = on(&cards, "device=all block_size=8 getrf=fast");
        let plan = solver.forecast(Element::S, N as i64, 1).unwrap();
        let (mut a, mut b) =
            (Dense::<f32>::of(Family::Random, N, N, 1), Dense::of(Family::Random, N, 1, 2));
        let report = solver.gesv(a.matrix(), &mut [0; N], b.matrix()).unwrap();
        assert!(slabs.contains(&report.slabs), "{report}");
        let (work, host, peer) = cards.control(|controls| {
            let work: Vec<usize> = controls.work.values().copied().collect();
            (work, controls.host_traffic as f64, controls.peer_traffic as f64)
        });
        let (least, most) = (*work.iter().min().unwrap(), *work.iter().max().unwrap());
        assert!(work.len() == 8 && most as f64 <= 1.1 * least as f64, "{work:?}");

        // With W columns on the cards, n³/(3W) + 2n² elements cross to and from the host. Every
        // panel, fetched or not, also goes to the other seven cards.
        let n = N as f64;
        let fetched =
            if report.slabs == 1 { 0.0 } else { n.powi(3) / (3.0 * (8 * bytes / (4 * N)) as f64) };
        assert!(host <= 1.3 * 4.0 * (fetched + 2.0 * n * n), "{host}");
        assert!(peer <= 1.3 * 4.0 * 7.0 * (fetched + n * n / 2.0), "{peer}");
        let planned = [plan.host_traffic.iter().sum::<f64>() / host, plan.peer_traffic / peer];
        assert!(planned.iter().all(|ratio| (0.98..=1.0).contains(ratio)), "{planned:?}");
    }
}

#[test]
fn unequal_cards_are_each_filled() {
    let sizes = [MIB / 4, MIB, MIB / 2];
    let cards = Arc::new(Sim::new(3, 0).with_cards(|card| card.total_bytes = sizes[card.index]));
    let report = check_solves::<f32>(&on(&cards, "device=all block_size=8"), 800, 1);
    assert_eq!((report.slabs, report.device), (3, Some(0)));
    let peaks = cards.control(|controls| controls.peak_bytes.clone());
    assert!((0..3).all(|card| peaks[&card] > sizes[card] / 4 * 3), "{peaks:?}");
}

#[test]
fn default_widths_give_each_of_eight_cards_its_share() {
    let cards = Arc::new(Sim::new(8, 16 * MIB));
    check_solves::<f32>(&on(&cards, "device=all"), 1500, 1);
    let work: Vec<usize> = cards.control(|controls| controls.work.values().copied().collect());
    let (least, most) = (*work.iter().min().unwrap(), *work.iter().max().unwrap());
    assert!(work.len() == 8 && most as f64 <= 1.1 * least as f64, "{work:?}");
}

#[test]
fn threads_that_name_cards_in_different_orders_do_not_block_each_other() {
    let solver = on(&Arc::new(Sim::new(3, MIB / 16)), "");
    std::thread::scope(|scope| {
        for list in ["0,1,2", "2,1,0", "1,2", "2,0", "1"] {
            let solver = with(&solver, &format!("device={list}"));
            scope.spawn(move || (0..4).for_each(|_| _ = check_solves::<f64>(&solver, 150, 2)));
        }
    });
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_slabs_and_workers_with_every_method_and_type() {
    const N: usize = 3000;
    let shared = own_gpu("");
    for (element, method) in Element::ALL.into_iter().zip(["fast", "tensor", "tensor", "legacy"]) {
        let solver = with(&shared, &format!("getrf={method}"));
        let (third, workers) = (N * N * element.bytes() / 3, with(&solver, "device=0,0"));
        for (solver, nrhs, streams) in [
            (limited(&solver, third), 3, true),
            (limited(&solver, third), 1000, true),
            (limited(&workers, 2 * third), 3, true),
            (workers, 3, false),
        ] {
            let report = with_type!(element, T => check_solves::<T>(&solver, N, nrhs));
            assert_eq!((report.method, report.slabs > 1), (method, streams), "{report}");
        }
    }
}

#[test]
#[ignore = "needs a GPU"]
fn gpu_slabs_give_the_same_bits_every_time() {
    let solver = limited(&own_gpu("getrf=tensor"), 150 * MIB);
    let [first, second, third] = [0; 3].map(|_| {
        let mut a = Dense::<Complex32>::of(Family::Random, 6000, 6000, 1);
        assert!(solver.getrf(a.matrix(), &mut [0; 6000]).unwrap().slabs > 1);
        a
    });
    assert!(first == second && second == third);
}

/// Up to four cards of unequal size, named in any order and perhaps twice, under a limit.
pub fn machines() -> impl Strategy<Value = (Vec<usize>, String, usize)> {
    let list = prop::collection::vec(0..4usize, 1..6);
    let settings = (list, 0..4usize, prop::option::of(1..40usize), 24_000..250_000usize);
    (prop::collection::vec(24_000..300_000usize, 4), settings).prop_map(
        |(sizes, (list, method, width, limit))| {
            let list: Vec<_> = list.iter().map(usize::to_string).collect();
            let options = format!(
                "device={} getrf={} block_size={} memory_limit={limit}B",
                list.join(","),
                ["auto", "tensor", "fast", "legacy"][method],
                width.map_or("auto".to_owned(), |width| width.to_string())
            );
            (sizes, options, limit)
        },
    )
}

pub fn machine(sizes: &[usize]) -> Arc<Sim> {
    Arc::new(Sim::new(4, 0).with_cards(|card| {
        (card.total_bytes, card.overheads) = (sizes[card.index], [1024, 3072]);
    }))
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn any_shape_on_any_cards_gets_lapacks_factors(
        (sizes, options, limit) in machines(),
        m in 1..150usize,
        n in 1..150usize,
        zeros in prop::collection::vec(0..250usize, 0..4),
        element in 0..4usize,
    ) {
        let cards = machine(&sizes);
        with_type!(Element::ALL[element], T => {
            let noise = Dense::<T>::of(Family::Random, m, n, 1);
            let a = Dense::<T>::from_fn(m, n, 0, |i, j, _| {
                if zeros.contains(&j) { Complex64::ZERO } else { at(&noise, i, j) }
            });
            let info = zeros.iter().min().filter(|&&zero| zero < m.min(n)).map(|zero| zero + 1);
            check_factors(&on(&cards, &options), &a, info);
        });
        prop_assert!(cards.control(|controls| controls.peak_bytes.values().all(|&peak| peak <= limit)));
    }

    #[test]
    fn the_peak_is_within_the_plan_and_the_plan_within_the_limit(
        (sizes, options, limit) in machines(),
        n in 1..150usize,
        nrhs in 1..60usize,
        element in 0..4usize,
    ) {
        let (cards, element) = (machine(&sizes), Element::ALL[element]);
        let plan = on(&cards, &options).forecast(element, n as i64, nrhs as i64).unwrap();
        let solver = on(&cards, &options);
        let report = with_type!(element, T => {
            let [mut a, mut b] = [n, nrhs].map(|columns| Dense::<T>::of(Family::Random, n, columns, 1));
            solver.gesv(a.matrix(), &mut vec![0; n], b.matrix()).unwrap()
        });
        prop_assert_eq!((&report.place, report.slabs), (&plan.place, plan.slabs));
        prop_assert!(report.reason.starts_with(&plan.reason));
        let peaks = cards.control(|controls| controls.peak_bytes.clone());
        for (card, [ours, libraries, _]) in &plan.cards {
            prop_assert!(peaks[&card.index] <= ours + libraries && ours + libraries <= limit);
        }
        prop_assert!(peaks.values().all(|&peak| peak <= limit));
        with_type!(element, T => check_solves::<T>(&solver, n, nrhs));
    }
}
