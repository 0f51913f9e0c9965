//! The numbers by which C and Fortran callers name their kept factors.

use std::collections::HashMap;
use std::sync::Arc;

use crate::linalg::Factors;

#[derive(Default)]
pub struct Numbers {
    live: HashMap<i32, Arc<Factors>>,
    last: i32,
}

impl Numbers {
    /// Gives `factors` a positive number. A freed one comes round again only after 2³¹ others.
    pub fn insert(&mut self, factors: Factors) -> i32 {
        let unused = (self.last..i32::MAX)
            .chain(0..self.last)
            .find(|before| !self.live.contains_key(&(before + 1)));
        self.last = unused.expect("no memory holds so many") + 1;
        self.live.insert(self.last, Arc::new(factors));
        self.last
    }

    pub fn get(&self, number: i64) -> Option<Arc<Factors>> {
        self.live.get(&number.try_into().ok()?).cloned()
    }

    pub fn remove(&mut self, number: i64) -> Option<Arc<Factors>> {
        self.live.remove(&number.try_into().ok()?)
    }

    /// After a fork: the child must not call the parent's driver, nor wait for its locks.
    pub fn disown(&mut self) {
        std::mem::forget(std::mem::take(&mut self.live));
    }
}
