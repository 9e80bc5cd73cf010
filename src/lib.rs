#![allow(dead_code, unused_imports)]
mod audio;
mod device;
mod digest;
mod formats;
mod geometry;
mod input;
mod shooter;
#[cfg(test)]
mod testing;
mod world;
