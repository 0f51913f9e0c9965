//! How a command fails: with any error, which `main` prints.

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
