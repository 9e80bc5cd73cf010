//! A view's search among 10,000 objects: the quadtree against testing each.
//!
//!     cargo run --release --example scene-benchmark
#![cfg(not(test))]
#![allow(dead_code, unused_imports, reason = "the library's modules are private, so they are compiled in whole")]

#[path = "../src/geometry/mod.rs"]
mod geometry;
#[path = "../src/scene/mod.rs"]
mod scene;

use cgmath::vec3;
use geometry::{Bounds, Camera, Frustum, Lens, Mat4};
use scene::Scene;
use std::hint::black_box;
use std::time::Instant;

const OBJECTS: usize = 10_000;
const VIEWS: usize = 2000;
const SIDE: f32 = 1000.0;
/// Where the classic fog leaves less than half of one 255th.
const LENS: Lens = Lens { fov: 1.0, aspect: 4.0 / 3.0, near: 0.7, far: 125.0 };

fn main() {
    // Steps of two irrational sizes cover the ground evenly.
    let spot = |number: usize| {
        vec3(
            (number as f64 * 0.754_877_666).fract() as f32 * SIDE,
            3.0,
            (number as f64 * 0.569_840_291).fract() as f32 * SIDE,
        )
    };
    let boxes: Vec<_> = (0..OBJECTS).map(|number| Bounds::cube(spot(number), 1.6)).collect();
    let mut scene = Scene::new(Bounds { min: vec3(0.0, 0.0, 0.0), max: vec3(SIDE, 40.0, SIDE) });
    for &bounds in &boxes {
        let node = scene.add(Scene::ROOT);
        scene.place(node, Mat4::from_scale(1.0), Some(bounds));
    }
    let views: Vec<_> = (0..VIEWS)
        .map(|view| Frustum::new(&Camera { eye: spot(7 * view + OBJECTS), yaw: view as f32, pitch: 0.0 }, &LENS))
        .collect();

    let timed = |count: &dyn Fn(&Frustum) -> usize| {
        let start = Instant::now();
        let found: usize = views.iter().map(|view| count(black_box(view))).sum();
        (found, start.elapsed().as_secs_f64() * 1e6 / VIEWS as f64)
    };
    for _ in 0..3 {
        let (expected, each) =
            timed(&|view| boxes.iter().filter(|bounds| bounds.touches(&view.bounds) && !view.rejects(bounds)).count());
        let (_, by_planes) = timed(&|view| boxes.iter().filter(|bounds| !view.rejects(bounds)).count());
        let (found, searched) = timed(&|view| {
            let mut found = 0;
            scene.search(&view.bounds, Some(view), |_, _| found += 1);
            found
        });
        assert_eq!(found, expected);
        println!(
            "{} objects a view in {searched:.1} µs: {:.1} times faster than testing each against the frustum, and {:.1} than against its box first",
            found / VIEWS,
            by_planes / searched,
            each / searched
        );
    }
}
