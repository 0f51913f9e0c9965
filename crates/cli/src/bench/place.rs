//! Where a routine finds a matrix.

use gpu_solve::private::{OwnedMatrix, View};
use gpu_solve::{Matrix, MatrixMut, Scalar};
use gpu_solve_cli::testbed::Dense;

use super::gpu::Gpu;
use crate::outcome::Outcome;

/// A matrix on the host, and perhaps its twin on the GPU.
pub struct Place<'a, T> {
    host: Dense<T>,
    card: Option<(&'a Gpu, OwnedMatrix)>,
}

impl<'a, T: Scalar> Place<'a, T> {
    pub fn new(mut host: Dense<T>, gpu: Option<&'a Gpu>) -> Outcome<Self> {
        let card = gpu
            .map(|gpu| gpu.matrix(host.view().shape()).map(|matrix| (gpu, matrix)))
            .transpose()?;
        Ok(Self { host, card })
    }

    /// Where the routines find it.
    pub fn view(&mut self) -> View {
        self.card.as_ref().map_or_else(|| self.host.view(), |(_, matrix)| matrix.view())
    }

    pub fn matrix<S: Scalar>(&mut self) -> gpu_solve::Result<MatrixMut<'_, S>> {
        assert_eq!(S::ELEMENT, T::ELEMENT);
        let (address, m, n) = (self.view().address(), self.host.rows, self.host.columns);
        // SAFETY: the matrix has this type and size, and is borrowed for as long.
        unsafe { MatrixMut::from_raw(address as *mut S, m, n, m) }
    }

    pub fn input(&mut self) -> gpu_solve::Result<Matrix<'_, T>> {
        let (address, m, n) = (self.view().address(), self.host.rows, self.host.columns);
        // SAFETY: as above.
        unsafe { Matrix::from_raw(address as *const T, m, n, m) }
    }

    pub fn set(&mut self, entries: &Dense<T>) -> Outcome {
        self.host.data.copy_from_slice(&entries.data);
        let Some((gpu, matrix)) = &self.card else { return Ok(()) };
        Ok(gpu.upload(matrix.view(), self.host.view())?)
    }

    pub fn get(&mut self) -> Outcome<&Dense<T>> {
        if let Some((gpu, matrix)) = &self.card {
            gpu.download(self.host.view(), matrix.view())?;
        }
        Ok(&self.host)
    }
}
