//! The members of every quadtree node, in linked lists of batches from one pool.

use crate::geometry::{BATCH_SIZE, Bounds, BoundsBatch};

const NO_BATCH: u32 = u32::MAX;

/// A linked list of batches. Only its first batch may have free lanes.
#[derive(Clone, Copy)]
pub struct MemberChain {
    first: u32,
    /// The number of lanes in use in the first batch.
    filled: u32,
}

impl MemberChain {
    pub const EMPTY: Self = Self { first: NO_BATCH, filled: BATCH_SIZE as u32 };
}

#[derive(Clone, Copy)]
pub struct MemberSlot {
    batch: u32,
    lane: u32,
}

pub struct MemberBatch {
    pub boxes: BoundsBatch,
    pub objects: [u32; BATCH_SIZE],
    /// Each member's mask of height bands, or 0 in an unused lane.
    pub bands: [u32; BATCH_SIZE],
    next: u32,
}

#[derive(Default)]
pub struct MemberPool {
    batches: Vec<MemberBatch>,
    /// The indices of the batches that are in no chain.
    free: Vec<u32>,
}

impl MemberPool {
    /// Reserves batches for the worst spread of the objects over the chains, so that no move allocates.
    pub fn reserve(&mut self, objects: usize, chains: usize) {
        let max_batches = objects / BATCH_SIZE + objects.min(chains);
        self.batches.reserve(max_batches.saturating_sub(self.batches.len()));
        self.free.reserve(max_batches.saturating_sub(self.free.len()));
    }

    pub fn batches(&self, chain: MemberChain) -> impl Iterator<Item = &MemberBatch> {
        let mut next = chain.first;
        std::iter::from_fn(move || self.batches.get(next as usize).inspect(|batch| next = batch.next))
    }

    pub fn push(&mut self, chain: &mut MemberChain, object: u32, bounds: &Bounds, bands: u32) -> MemberSlot {
        if chain.filled == BATCH_SIZE as u32 {
            let first = self.free.pop().unwrap_or_else(|| {
                self.batches.push(MemberBatch {
                    boxes: BoundsBatch::EMPTY,
                    objects: [0; BATCH_SIZE],
                    bands: [0; BATCH_SIZE],
                    next: NO_BATCH,
                });
                self.batches.len() as u32 - 1
            });
            self.batches[first as usize].next = chain.first;
            *chain = MemberChain { first, filled: 0 };
        }
        let slot = MemberSlot { batch: chain.first, lane: chain.filled };
        chain.filled += 1;
        self.write(slot, object, bounds, bands);
        slot
    }

    pub fn write(&mut self, slot: MemberSlot, object: u32, bounds: &Bounds, bands: u32) {
        let batch = &mut self.batches[slot.batch as usize];
        let lane = slot.lane as usize;
        batch.boxes.set(lane, bounds);
        batch.objects[lane] = object;
        batch.bands[lane] = bands;
    }

    /// Moves the chain's newest member into the freed slot, and returns it. That may be the removed member itself.
    pub fn remove(&mut self, chain: &mut MemberChain, slot: MemberSlot) -> u32 {
        chain.filled -= 1;
        let first = &self.batches[chain.first as usize];
        let lane = chain.filled as usize;
        let object = first.objects[lane];
        let bounds = first.boxes.get(lane);
        let bands = first.bands[lane];
        let next = first.next;
        self.write(slot, object, &bounds, bands);
        self.write(MemberSlot { batch: chain.first, lane: chain.filled }, 0, &BoundsBatch::EMPTY.get(0), 0);
        if chain.filled == 0 {
            self.free.push(chain.first);
            *chain = MemberChain { first: next, ..MemberChain::EMPTY };
        }
        object
    }
}
