//! Times frustum culling of 10,000 objects against testing each, and a crowd's moves and neighbour queries.
//!
//!     cargo run --release --features internals --example scene-benchmark

use cgmath::vec3;
use niebla::internals::geometry::{Bounds, Camera, Frustum, Lens, Mat4, Vec3, yaw_to_direction};
use niebla::internals::scene::SceneGraph;
use std::hint::black_box;
use std::time::Instant;

const OBJECT_COUNT: usize = 10_000;
const VIEW_COUNT: usize = 1000;
const CROWD_SIZE: usize = 5000;
/// The fastest run counts, as other programs can only slow a run.
const RUNS: usize = 25;
const WORLD_SIZE: f32 = 1000.0;
/// The far plane is where the classic fog leaves less than half of one 255th.
const LENS: Lens = Lens { fov: 1.0, aspect: 4.0 / 3.0, near: 0.7, far: 125.0 };

const WORLD: Bounds = Bounds { min: vec3(0.0, 0.0, 0.0), max: vec3(WORLD_SIZE, 40.0, WORLD_SIZE) };

fn main() {
    views();
    crowd();
}

/// Steps of two irrational sizes cover a square evenly.
fn scattered_position(index: usize, side: f32) -> Vec3 {
    let [x, z] = [0.754_877_666, 0.569_840_291].map(|step| (index as f64 * step).fract() as f32 * side);
    vec3(x, 3.0, z)
}

fn views() {
    let boxes: Vec<_> =
        (0..OBJECT_COUNT).map(|index| Bounds::cube(scattered_position(index, WORLD_SIZE), 1.6)).collect();
    let mut scene = SceneGraph::new(WORLD);
    for &bounds in &boxes {
        let node = scene.add(SceneGraph::ROOT);
        scene.set_transform(node, Mat4::from_scale(1.0), Some(bounds));
    }
    let views: Vec<_> = (0..VIEW_COUNT)
        .map(|view| {
            Frustum::new(
                &Camera { eye: scattered_position(7 * view + OBJECT_COUNT, WORLD_SIZE), yaw: view as f32, pitch: 0.0 },
                &LENS,
            )
        })
        .collect();

    // Each method fills a render queue.
    type CullMethod<'a> = &'a dyn Fn(&Frustum, &mut Vec<usize>);
    let methods: [CullMethod; 3] = [
        &|view, queue| scene.query(&view.bounds, Some(view), |node, _| queue.push(node.0 as usize)),
        &|view, queue| {
            queue.extend((0..OBJECT_COUNT).filter(|&n| boxes[n].intersects(&view.bounds) && !view.rejects(&boxes[n])))
        },
        &|view, queue| queue.extend((0..OBJECT_COUNT).filter(|&n| !view.rejects(&boxes[n]))),
    ];
    let mut queue = Vec::new();
    let mut best = [f64::MAX; 3];
    let mut found = [0; 3];
    for _ in 0..RUNS {
        for (index, method) in methods.iter().enumerate() {
            let start = Instant::now();
            queue.clear();
            views.iter().for_each(|view| method(black_box(view), &mut queue));
            best[index] = best[index].min(start.elapsed().as_secs_f64() * 1e6 / VIEW_COUNT as f64);
            found[index] = black_box(&queue).len();
        }
    }
    assert_eq!(found[0], found[1]);
    let [searched, box_first, by_planes] = best;
    println!(
        "{} objects a view in {searched:.2} µs: {:.1} times faster than testing each against the frustum, and {:.1} than against its box first",
        found[0] / VIEW_COUNT,
        by_planes / searched,
        box_first / searched
    );
}

fn crowd() {
    let mut scene = SceneGraph::new(WORLD);
    let nodes: Vec<_> = (0..CROWD_SIZE).map(|_| scene.add(SceneGraph::ROOT)).collect();
    // The crowd is packed in the middle, where the most objects lie across the edges of large nodes.
    let mut positions: Vec<_> =
        (0..CROWD_SIZE).map(|index| scattered_position(index, 250.0) + vec3(375.0, 0.0, 375.0)).collect();
    let mut move_ns = f64::MAX;
    let mut query_ns = f64::MAX;
    let mut found = 0;
    for _ in 0..RUNS {
        positions.iter_mut().zip(0..).for_each(|(position, index)| *position += yaw_to_direction(index as f32) * 0.3);
        let start = Instant::now();
        for (&node, &position) in nodes.iter().zip(&positions) {
            scene.set_transform(node, Mat4::from_translation(position), Some(Bounds::cube(vec3(0.0, 0.0, 0.0), 1.6)));
        }
        let moved = Instant::now();
        found = 0;
        positions.iter().for_each(|&position| {
            scene.query(&Bounds::cube(position, 3.0), None, |node, _| {
                found += usize::from(black_box(node) != SceneGraph::ROOT)
            })
        });
        query_ns = query_ns.min(moved.elapsed().as_secs_f64() * 1e9 / CROWD_SIZE as f64);
        move_ns = move_ns.min((moved - start).as_secs_f64() * 1e9 / CROWD_SIZE as f64);
    }
    println!(
        "In a crowd of {CROWD_SIZE}, a move takes {move_ns:.0} ns, and finding {} neighbours {query_ns:.0} ns",
        found / CROWD_SIZE
    );
}
