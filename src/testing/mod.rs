//! Helpers that unit tests share.

use crate::formats::grid;
use crate::ruleset::RulesVersion;
use crate::world::{CompileInput, Level, PvsQuality};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::collections::HashMap;

pub mod maps;
#[path = "../../tests/support/samples.rs"]
mod sample_folder;

pub use sample_folder::samples;

/// A proptest configuration that generates the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn compile_grid(grid_text: &str) -> Level {
    let grid = grid::parse(grid_text.as_bytes()).expect("the test's grid parses");
    Level::compile(CompileInput::from_grid(&grid, RulesVersion::CURRENT), PvsQuality::Full, &Default::default())
}

/// Whether each edge occurs equally often in both directions. A T-junction or a hole breaks that.
pub fn is_watertight(level: &Level) -> bool {
    let mut balance: HashMap<[[u32; 3]; 2], i32> = HashMap::new();
    for triangle in level.tree.leaves().flat_map(|leaf| level.mesh.positions_of(level.leaf_part(leaf))) {
        let points = triangle.map(|corner| [corner.x, corner.y, corner.z].map(|part| (part + 0.0).to_bits()));
        for (&from, &to) in crate::geometry::polygon::edges(&points) {
            *balance.entry([from.min(to), from.max(to)]).or_default() += to.cmp(&from) as i32;
        }
    }
    balance.values().all(|&count| count == 0)
}

/// The text of a grid with blocks and diagonals anywhere, and one cell that is surely free.
pub fn random_grid() -> impl Strategy<Value = String> {
    (2usize..14, 2usize..14, 1u32..12, prop::sample::select(vec![1.7, 4.0, 9.0])).prop_flat_map(
        |(columns, rows, openness, cell)| {
            let block = prop_oneof![openness => Just(b'0'), 2 => Just(b'1'), 1 => b'2'..=b'5'];
            prop::collection::vec(block, columns * rows).prop_map(move |mut cells| {
                cells[0] = b'0';
                let rows: Vec<_> = cells.chunks(columns).map(String::from_utf8_lossy).collect();
                format!("cell {cell}\nmap\n{}\n", rows.join("\n"))
            })
        },
    )
}

/// `original` with a few bytes overwritten, and perhaps cut short.
pub fn damaged(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((0..original.len(), any::<u8>()), 1..6);
    (edits, 0..original.len() * 4).prop_map(move |(edits, length)| {
        let mut bytes = original.clone();
        for (at, byte) in edits {
            bytes[at] = byte;
        }
        bytes.truncate(length);
        bytes
    })
}

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// How many times `action` allocates on this thread.
pub fn allocations_during(action: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    action();
    ALLOCATIONS.get() - before
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[allow(unsafe_code)]
// SAFETY: every request goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller keeps `alloc`'s contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the pointer came from `System.alloc` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}
