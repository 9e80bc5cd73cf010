//! The members of every quadtree node, in linked lists of batches from one pool.

use crate::geometry::{BATCH, Bounds, Boxes};

const NONE: u32 = u32::MAX;

/// A linked list of batches. Only its first batch may have free lanes.
#[derive(Clone, Copy)]
pub struct Chain {
    first: u32,
    /// The number of lanes in use in the first batch.
    filled: u32,
}

impl Chain {
    pub const EMPTY: Self = Self { first: NONE, filled: BATCH as u32 };
}

#[derive(Clone, Copy)]
pub struct Slot {
    batch: u32,
    lane: u32,
}

pub struct Batch {
    pub boxes: Boxes,
    pub objects: [u32; BATCH],
    /// Each member's mask of height bands, or 0 in an unused lane.
    pub bands: [u32; BATCH],
    next: u32,
}

#[derive(Default)]
pub struct Shelves {
    batches: Vec<Batch>,
    /// The indices of the batches that are in no chain.
    spare: Vec<u32>,
}

impl Shelves {
    /// Reserves batches for the worst spread of the objects over the chains, so that no move allocates.
    pub fn reserve(&mut self, objects: usize, chains: usize) {
        let most = objects / BATCH + objects.min(chains);
        self.batches.reserve(most.saturating_sub(self.batches.len()));
        self.spare.reserve(most.saturating_sub(self.spare.len()));
    }

    pub fn batches(&self, chain: Chain) -> impl Iterator<Item = &Batch> {
        let mut next = chain.first;
        std::iter::from_fn(move || self.batches.get(next as usize).inspect(|batch| next = batch.next))
    }

    pub fn push(&mut self, chain: &mut Chain, object: u32, bounds: &Bounds, bands: u32) -> Slot {
        if chain.filled == BATCH as u32 {
            let first = self.spare.pop().unwrap_or_else(|| {
                self.batches.push(Batch { boxes: Boxes::NONE, objects: [0; BATCH], bands: [0; BATCH], next: NONE });
                self.batches.len() as u32 - 1
            });
            self.batches[first as usize].next = chain.first;
            *chain = Chain { first, filled: 0 };
        }
        let slot = Slot { batch: chain.first, lane: chain.filled };
        chain.filled += 1;
        self.write(slot, object, bounds, bands);
        slot
    }

    pub fn write(&mut self, slot: Slot, object: u32, bounds: &Bounds, bands: u32) {
        let batch = &mut self.batches[slot.batch as usize];
        let lane = slot.lane as usize;
        batch.boxes.set(lane, bounds);
        (batch.objects[lane], batch.bands[lane]) = (object, bands);
    }

    /// Moves the chain's newest member into the freed slot, and returns it. That may be the removed member itself.
    pub fn remove(&mut self, chain: &mut Chain, slot: Slot) -> u32 {
        chain.filled -= 1;
        let first = &self.batches[chain.first as usize];
        let lane = chain.filled as usize;
        let object = first.objects[lane];
        let bounds = first.boxes.get(lane);
        let bands = first.bands[lane];
        let next = first.next;
        self.write(slot, object, &bounds, bands);
        self.write(Slot { batch: chain.first, lane: chain.filled }, 0, &Boxes::NONE.get(0), 0);
        if chain.filled == 0 {
            self.spare.push(chain.first);
            *chain = Chain { first: next, ..Chain::EMPTY };
        }
        object
    }
}
