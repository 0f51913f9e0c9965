//! Checks that need large tools or long builds. Each module has a target in tools/ship.mk.

mod applications;
mod compilers;
mod cuda;
mod cuda_windows;
mod examples;
mod flang;
mod scipy;
mod source;
mod valgrind;
mod wheels;
mod windows;
mod wine;
