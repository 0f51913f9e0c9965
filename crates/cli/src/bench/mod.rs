//! `gpu-solve bench`: every contender gets the same matrices, in the same run.

mod batch;
mod cusolver;
mod dynamic;
mod first;
mod gpu;
mod kept;
mod nvidia;
mod openblas;
mod others;
mod ours;
mod pairs;
mod place;
mod problem;
mod profile;
mod request;
mod run;
mod setup;
mod simulated;
mod systems;
mod table;
mod trial;
mod vendor;

pub use request::Request;
pub use run::run;
