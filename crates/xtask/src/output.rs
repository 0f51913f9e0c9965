//! What a task gives back.

/// A generated file.
pub struct Output {
    pub path: String,
    pub bytes: Vec<u8>,
}
