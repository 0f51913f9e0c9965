//! Reading and writing the arguments of a call.

use gpu_solve_loader::Reference;

/// The arguments of one call. Each `index` below counts from 0, and comes from the table of routines,
/// which knows the argument's type.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    list: &'a [Reference],
    /// The bytes in an integer.
    width: usize,
}

impl<'a> Arguments<'a> {
    /// # Safety
    /// `list` must be valid by LAPACK's rules, and be used only with its own routine's indices.
    #[inline]
    pub unsafe fn new(list: &'a [Reference], width: usize) -> Self {
        Self { list, width }
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn reference(self, index: usize) -> Reference {
        self.list[index]
    }

    #[inline]
    pub fn integer(self, index: usize) -> i64 {
        // SAFETY: here and below, by the promise of `new`.
        unsafe {
            match self.width {
                8 => self.list[index].cast::<i64>().read_unaligned(),
                _ => self.list[index].cast::<i32>().read_unaligned().into(),
            }
        }
    }

    /// A number of rows or columns, in a range where the product of two cannot overflow.
    #[inline]
    pub fn size(self, index: usize) -> i64 {
        self.integer(index).clamp(0, i32::MAX.into())
    }

    /// A CHARACTER's first letter, in upper case.
    pub fn letter(self, index: usize) -> char {
        // SAFETY: as above.
        unsafe { self.list[index].cast::<u8>().read() }.to_ascii_uppercase().into()
    }

    pub fn set_integer(self, index: usize, value: i64) {
        // SAFETY: as above.
        unsafe {
            match self.width {
                8 => self.list[index].cast::<i64>().write_unaligned(value),
                _ => self.list[index].cast::<i32>().write_unaligned(value as i32),
            }
        }
    }

    /// Sets the first real numbers of an array, whose precision `is_single` or double.
    pub fn set_reals(self, index: usize, is_single: bool, values: impl Iterator<Item = f64>) {
        for (at, value) in values.enumerate() {
            // SAFETY: as above.
            unsafe {
                match is_single {
                    true => self.list[index].cast::<f32>().add(at).write_unaligned(value as f32),
                    false => self.list[index].cast::<f64>().add(at).write_unaligned(value),
                }
            }
        }
    }
}
