//! Follows sight from one leaf through the portals beyond (W7).
//!
//! Where several paths lead to one portal, their windows on it are merged. So the work grows with
//! the number of portals seen, and not with the number of paths to them. Narrowing the source as
//! well, by looking back through each pair of portals, nearly doubles the time and hides under 1% more.

use super::PvsQuality;
use super::graph::{PortalExit, PortalGraph};
use super::window::{AntiPenumbra, PortalWindow};
use crate::world::LeafId;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An exit's state in the flow from the current source portal.
#[derive(Clone, Copy)]
struct ExitState {
    /// The source portal that this state belongs to, so that nothing needs clearing between sources.
    source_stamp: u32,
    /// The parts of the source and of the exit that face each other, if any do.
    facing_windows: Option<WindowPair>,
    /// The part of the exit that sight has got to.
    reached_window: Option<PortalWindow>,
    is_queued: bool,
}

/// A leaf's state in the flow from the current leaf.
#[derive(Clone, Copy, Default)]
struct LeafState {
    /// The flow that this state belongs to, so that nothing needs clearing between flows.
    leaf_stamp: u32,
    /// The leaf's position from front to back, once it has been needed.
    rank: Option<u32>,
    is_hidden: bool,
    is_seen: bool,
}

impl LeafState {
    #[inline(always)]
    fn in_flow(&mut self, leaf_stamp: u32, is_hidden: impl FnOnce() -> bool) -> &mut Self {
        if self.leaf_stamp != leaf_stamp {
            *self = Self { leaf_stamp, rank: None, is_hidden: is_hidden(), is_seen: false };
        }
        self
    }
}

/// The parts of the source and of a later portal through which sight may pass.
#[derive(Clone, Copy)]
struct WindowPair {
    source: PortalWindow,
    pass: PortalWindow,
}

/// One thread's working memory.
pub struct PortalFlow<'a> {
    graph: &'a PortalGraph,
    quality: PvsQuality,
    /// How many exits may be tested from one source portal.
    max_steps: usize,
    states: Vec<ExitState>,
    source_stamp: u32,
    leaves: Vec<LeafState>,
    leaf_stamp: u32,
    queue: BinaryHeap<Reverse<u64>>,
}

impl<'a> PortalFlow<'a> {
    pub fn new(graph: &'a PortalGraph, quality: PvsQuality, max_steps: usize) -> Self {
        let states = vec![
            ExitState { source_stamp: 0, facing_windows: None, reached_window: None, is_queued: false };
            graph.exits.len()
        ];
        Self {
            graph,
            quality,
            max_steps,
            states,
            source_stamp: 0,
            leaves: vec![LeafState::default(); graph.leaf_count()],
            leaf_stamp: 0,
            queue: BinaryHeap::new(),
        }
    }

    /// The leaves visible from `leaf` through `sources`, which are its exits. The flow never enters a leaf that
    /// `is_hidden`, and tells `is_enough` of each that it finds. Once that returns true, or the steps run out, it stops
    /// and returns `None`, for every leaf.
    pub fn visible_from(
        &mut self,
        leaf: LeafId,
        sources: impl IntoIterator<Item = &'a PortalExit>,
        is_hidden: impl Fn(LeafId) -> bool,
        mut is_enough: impl FnMut(LeafId) -> bool,
    ) -> Option<Vec<LeafId>> {
        self.leaf_stamp += 1;
        let mut seen = Vec::new();
        let mut mark_seen = |flow: &mut Self, found: LeafId| {
            let state = flow.leaves[found.index()].in_flow(flow.leaf_stamp, || is_hidden(found));
            let is_new = !std::mem::replace(&mut state.is_seen, true);
            seen.extend(is_new.then_some(found));
            is_new && is_enough(found)
        };
        let neighbours = self.graph.exits_of(leaf).map(|(_, exit)| exit.to);
        if [leaf].into_iter().chain(neighbours).any(|near| mark_seen(self, near)) {
            return None;
        }
        for source in sources {
            self.source_stamp += 1;
            self.queue.clear();
            for (index, target) in self.graph.exits_of(source.to) {
                if let Some(limits) = self.state(index, source, target, &is_hidden).facing_windows {
                    self.merge_and_queue(index, limits.pass, leaf, target);
                }
            }
            let mut steps = 0;
            while let Some(Reverse(next)) = self.queue.pop() {
                let index = next as u32 as usize;
                let to = self.graph.exits[index].to;
                steps += self.graph.exits_of(to).len();
                if mark_seen(self, to) || steps > self.max_steps {
                    return None;
                }
                self.flow_through(index, leaf, source, &is_hidden);
            }
        }
        Some(seen)
    }

    /// Carries the sight through one exit on to those of the leaf beyond.
    #[inline(always)]
    fn flow_through(&mut self, index: usize, leaf: LeafId, source: &PortalExit, is_hidden: &impl Fn(LeafId) -> bool) {
        let graph = self.graph;
        let state = &mut self.states[index];
        state.is_queued = false;
        let (limits, reached) = state.facing_windows.zip(state.reached_window).expect("it was queued");
        let (pass, windows, mut penumbra) = (&graph.exits[index], WindowPair { pass: reached, ..limits }, None);
        for (next, target) in graph.exits_of(pass.to) {
            let state = self.state(next, source, target, is_hidden);
            let Some(limits) = state.facing_windows else { continue };
            // No line crosses one plane twice.
            if state.reached_window.is_some_and(|reached| reached.contains(&limits.pass)) || target.node == pass.node {
                continue;
            }
            if self.quality != PvsQuality::Full {
                self.merge_and_queue(next, limits.pass, leaf, target);
                continue;
            }
            let penumbra = penumbra
                .get_or_insert_with(|| AntiPenumbra::new((&source.frame, windows.source), (&pass.frame, windows.pass)));
            if let Some(window) = penumbra.clip_window(&target.frame, limits.pass) {
                self.merge_and_queue(next, window, leaf, target);
            }
        }
    }

    #[inline(always)]
    fn state(
        &mut self,
        index: usize,
        source: &PortalExit,
        target: &PortalExit,
        is_hidden: &impl Fn(LeafId) -> bool,
    ) -> ExitState {
        let state = &mut self.states[index];
        if state.source_stamp != self.source_stamp {
            let limits = || {
                let source_part = source.frame.clip_to_front(source.window, &target.frame.flipped())?;
                Some(WindowPair {
                    source: source_part,
                    pass: target.frame.clip_to_front(target.window, &source.frame)?,
                })
            };
            let beyond = self.leaves[target.to.index()].in_flow(self.leaf_stamp, || is_hidden(target.to));
            *state = ExitState {
                source_stamp: self.source_stamp,
                facing_windows: if beyond.is_hidden { None } else { limits() },
                reached_window: None,
                is_queued: false,
            };
        }
        *state
    }

    #[inline(always)]
    fn merge_and_queue(&mut self, index: usize, window: PortalWindow, from: LeafId, target: &PortalExit) {
        let state = &mut self.states[index];
        state.reached_window = Some(match state.reached_window {
            Some(known) if known.contains(&window) => return,
            Some(known) => known.union(window),
            None => window,
        });
        if !std::mem::replace(&mut state.is_queued, true) {
            // The queue runs front to back, so that most paths into a portal are merged before it is followed.
            let rank = *self.leaves[target.to.index()].rank.get_or_insert_with(|| self.graph.rank(target.to, from));
            self.queue.push(Reverse(u64::from(rank) << 32 | index as u64));
        }
    }
}
