//! What has been found out about each place that calls a routine.

use gpu_solve_loader::{has_memory, uncancelled};
use once_cell::race::OnceBox;

use crate::loader::{self, Binding, Wanted};

/// A return address, and the code before it. That tells apart two libraries which are loaded at the
/// same address in turn.
#[derive(Clone, Copy, PartialEq)]
struct Site(usize, usize);

struct Link {
    site: Site,
    binding: Binding,
    later: OnceBox<Link>,
}

/// A hash table of one symbol's callers. It takes no lock, which a fork could leave held.
pub struct Bindings(OnceBox<Table>);

struct Table([OnceBox<Link>; 64]);

impl Site {
    /// # Safety
    /// Here and below, `address` must be 0, or the return address of a call that is under way.
    #[inline]
    unsafe fn at(address: usize) -> Self {
        let Some(inside) = address.checked_sub(1) else { return Self(0, 0) };
        // SAFETY: an aligned word lies in one page, which here holds the call's instruction.
        Self(address, unsafe { ((inside & !(size_of::<usize>() - 1)) as *const usize).read() })
    }
}

impl Table {
    /// The place of `site` in the table, which is empty if it has not called before.
    #[inline]
    fn place(&self, site: Site) -> &OnceBox<Link> {
        let mut place = &self.0[site.0 / 4 % self.0.len()];
        while let Some(link) = place.get().filter(|link| link.site != site) {
            place = &link.later;
        }
        place
    }
}

impl Bindings {
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    /// The binding of the caller that returns to `address`, if it has called before.
    #[inline]
    pub unsafe fn known(&self, address: usize) -> Option<Binding> {
        // SAFETY: passed on to the caller.
        let site = unsafe { Site::at(address) };
        // Another thread may have just filled the place.
        self.0.get()?.place(site).get().filter(|link| link.site == site).map(|link| link.binding)
    }

    /// Finds and keeps its binding. `None` if there is no memory for that.
    pub unsafe fn learn(&self, address: usize, wanted: &Wanted) -> Option<Binding> {
        let find = || {
            // SAFETY: passed on to the caller.
            let (site, binding) = (unsafe { Site::at(address) }, loader::bind(address, wanted));
            let table = self.0.get_or_init(|| Box::new(Table([const { OnceBox::new() }; _])));
            // If another thread takes the place first, the next call tries again.
            let _ = table.place(site).set(Box::new(Link { site, binding, later: OnceBox::new() }));
            binding
        };
        has_memory().then(|| uncancelled(find))
    }
}
