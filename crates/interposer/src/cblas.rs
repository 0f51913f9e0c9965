//! CBLAS's calls, as the calls of Fortran's BLAS that do the same. A matrix by rows is its transpose by columns.

use gpu_solve_loader::Reference;

/// How a routine's arguments differ from Fortran's.
pub struct Cblas {
    /// Its first arguments, which are numbers here and letters there.
    pub choices: &'static [Choice],
    /// The pairs of arguments that a call by rows exchanges.
    pub swaps: &'static [[usize; 2]],
}

#[derive(Clone, Copy)]
pub enum Choice {
    Trans,
    /// The same where a call by rows exchanges N and this letter.
    Turned(u8),
    Uplo,
    Diag,
    Side,
}

impl Choice {
    /// Fortran's letter for a `number`, or one that no routine takes.
    fn letter(self, number: i32, is_by_rows: bool) -> u8 {
        let (first, letters): (i32, &[u8]) = match (self, is_by_rows) {
            (Self::Turned(letter), true) => (111, &[letter, b'N', b'N']),
            (Self::Trans | Self::Turned(_), _) => (111, b"NTC"),
            (Self::Uplo, _) => (121, if is_by_rows { b"LU" } else { b"UL" }),
            (Self::Diag, _) => (131, b"NU"),
            (Self::Side, _) => (141, if is_by_rows { b"RL" } else { b"LR" }),
        };
        letters.get(number.wrapping_sub(first) as usize).copied().unwrap_or(b'?')
    }
}

impl Cblas {
    /// Fortran's arguments, some of which point into `letters`. There are none if the layout is bad.
    ///
    /// # Safety
    /// `given` must be [references](ByValue) to this routine's arguments, with the layout last.
    pub(crate) unsafe fn translate(
        &self,
        given: &[Reference],
        letters: &mut [u8; 4],
    ) -> Option<Vec<Reference>> {
        // SAFETY: passed on to the caller. The low half of a word comes first.
        let number = |reference: &Reference| unsafe { reference.cast::<i32>().read() };
        let (layout, given) = given.split_last()?;
        let is_by_rows = match number(layout) {
            101 => true,
            102 => false,
            _ => return None,
        };
        let mut list = given.to_vec();
        for ((choice, letter), reference) in self.choices.iter().zip(letters).zip(&mut list) {
            *letter = choice.letter(number(reference), is_by_rows);
            *reference = std::ptr::from_mut(letter).cast();
        }
        self.swaps
            .iter()
            .filter(|_| is_by_rows)
            .for_each(|&[first, second]| list.swap(first, second));
        Some(list)
    }
}

/// An argument of CBLAS's. An integer is taken as a whole word, of which only the caller's width is read.
pub trait ByValue {
    /// What Fortran would pass.
    #[inline]
    fn reference(&self) -> Reference {
        std::ptr::from_ref(self).cast_mut().cast()
    }
}

impl ByValue for usize {}
impl ByValue for f32 {}
impl ByValue for f64 {}
impl ByValue for Reference {
    #[inline]
    fn reference(&self) -> Reference {
        *self
    }
}
