//! Why a library could not be loaded.

/// The loader's own words for a failure.
pub fn reason(error: &libloading::Error) -> String {
    std::error::Error::source(error).map_or_else(|| error.to_string(), ToString::to_string)
}
