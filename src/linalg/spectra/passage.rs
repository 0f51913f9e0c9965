//! The way of a caller's matrix to the form that a decomposition works on, and back: perhaps through its adjoint,
//! and then to double precision.

use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Region, Shape, View};
use crate::runtime::{Executor, Origin};

#[derive(Clone, Copy)]
pub struct Passage {
    pub caller: Shape,
    pub last: Shape,
    pub turns: bool,
}

impl Passage {
    /// The shapes that the matrix has before its last.
    fn stops(self) -> impl Iterator<Item = Shape> {
        let steps = usize::from(self.turns) + usize::from(self.caller.element != self.last.element);
        [self.caller, self.caller.transposed()].into_iter().take(steps)
    }

    /// The sizes of the two places that these `passages` go through, one at a time.
    pub fn sizes(passages: &[Self]) -> [usize; 2] {
        [0, 1].map(|index| {
            passages
                .iter()
                .filter_map(|passage| passage.stops().nth(index))
                .map(Shape::storage)
                .max()
                .unwrap_or(0)
        })
    }

    fn views(self, places: [Region; 2], last: View) -> Vec<View> {
        let stops = places.into_iter().zip(self.stops());
        stops.map(|(place, shape)| View::within(place, shape)).chain([last]).collect()
    }

    /// Brings the caller's matrix to `last`, through two `places` that nothing is using.
    pub fn bring(
        self,
        executor: Executor,
        places: [Region; 2],
        last: View,
        from: Origin,
    ) -> Result<()> {
        let views = self.views(places, last);
        executor.bring(views[0], from)?;
        views.windows(2).try_for_each(|pair| pass(executor, pair[1], pair[0]))
    }

    /// Takes `last` back to the caller's form, and waits for it.
    pub fn restore(self, executor: Executor, places: [Region; 2], last: View) -> Result<View> {
        let views = self.views(places, last);
        views.windows(2).rev().try_for_each(|pair| pass(executor, pair[0], pair[1]))?;
        // Protects the result, which is about to be written back.
        executor.finish().map(|()| views[0])
    }
}

fn pass(executor: Executor, to: View, from: View) -> Result<()> {
    match to.element() == from.element() {
        true => executor.run(Op::Transpose { to, from, conjugates: true }),
        false => executor.run(Op::Convert { to, from }),
    }
}
