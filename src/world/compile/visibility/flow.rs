//! Follows sight from one leaf through the portals beyond (W7).
//!
//! Where several paths lead to one portal, their windows on it are merged. So the work grows with
//! the number of portals seen, and not with the number of paths to them. Narrowing the source as
//! well, by looking back through each pair of portals, nearly doubles the time and hides under 1% more.

use super::PvsQuality;
use super::graph::{Exit, Graph};
use super::window::{Beam, Window};
use crate::world::{LeafId, LeafSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// An exit's state in the flow from the current source portal.
#[derive(Clone, Copy)]
struct Visit {
    /// The source portal that this state belongs to, so that nothing needs clearing between sources.
    source: u32,
    /// The parts of the source and of the exit that face each other, if any do.
    limits: Option<Sight>,
    /// The part of the exit that sight has got to.
    reached: Option<Window>,
    is_queued: bool,
}

/// The parts of the source and of a later portal through which sight may pass.
#[derive(Clone, Copy)]
struct Sight {
    source: Window,
    pass: Window,
}

/// One thread's working memory.
pub struct Flow<'a> {
    graph: &'a Graph,
    quality: PvsQuality,
    visits: Vec<Visit>,
    sources: u32,
    /// For each leaf, the leaf from which it was last ranked, and its rank from there.
    ranks: Vec<(u32, u32)>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl<'a> Flow<'a> {
    pub fn new(graph: &'a Graph, quality: PvsQuality) -> Self {
        let visits = vec![Visit { source: 0, limits: None, reached: None, is_queued: false }; graph.exits.len()];
        Self {
            graph,
            quality,
            visits,
            sources: 0,
            ranks: vec![(u32::MAX, 0); graph.leaf_count()],
            queue: BinaryHeap::new(),
        }
    }

    /// The leaves visible from `leaf`. The flow never enters a leaf that `is_hidden`. After testing `max_steps`
    /// exits from one portal, it gives up and counts every leaf as visible.
    pub fn seen_from(&mut self, leaf: LeafId, is_hidden: impl Fn(LeafId) -> bool, most_steps: usize) -> LeafSet {
        let mut seen = LeafSet::empty(self.graph.leaf_count());
        seen.insert(leaf);
        self.graph.exits_of(leaf).for_each(|(_, exit)| seen.insert(exit.to));
        let mut unseen = self.graph.leaf_count() - seen.len();
        for (_, source) in self.graph.exits_of(leaf) {
            self.sources += 1;
            self.queue.clear();
            for (number, target) in self.graph.exits_of(source.to) {
                if let Some(limits) = self.visit(number, source, target, &is_hidden).limits {
                    self.reach(number, limits.pass, leaf, target);
                }
            }
            let mut steps = 0;
            while let Some(Reverse(next)) = self.queue.pop() {
                let number = next as u32 as usize;
                let to = self.graph.exits[number].to;
                unseen -= usize::from(!seen.contains(to));
                seen.insert(to);
                steps += self.graph.exits_of(to).len();
                if unseen == 0 || steps > most_steps {
                    return LeafSet::full(self.graph.leaf_count());
                }
                self.cross(number, leaf, source, &is_hidden);
            }
        }
        seen
    }

    /// Carries the sight through one exit on to those of the leaf beyond.
    #[inline(always)]
    fn cross(&mut self, number: usize, leaf: LeafId, source: &Exit, is_hidden: &impl Fn(LeafId) -> bool) {
        let graph = self.graph;
        let visit = &mut self.visits[number];
        visit.is_queued = false;
        let (limits, reached) = visit.limits.zip(visit.reached).expect("it was queued");
        let (pass, sight, mut beam) = (&graph.exits[number], Sight { pass: reached, ..limits }, None);
        for (next, target) in graph.exits_of(pass.to) {
            let visit = self.visit(next, source, target, is_hidden);
            let Some(limits) = visit.limits else { continue };
            // No line crosses one plane twice.
            if visit.reached.is_some_and(|reached| reached.holds(&limits.pass)) || target.plane == pass.plane {
                continue;
            }
            if self.quality == PvsQuality::Fast {
                self.reach(next, limits.pass, leaf, target);
                continue;
            }
            let beam =
                beam.get_or_insert_with(|| Beam::through((&source.frame, sight.source), (&pass.frame, sight.pass)));
            if let Some(window) = beam.onto(&target.frame, limits.pass) {
                self.reach(next, window, leaf, target);
            }
        }
    }

    #[inline(always)]
    fn visit(&mut self, number: usize, source: &Exit, target: &Exit, is_hidden: &impl Fn(LeafId) -> bool) -> Visit {
        let visit = &mut self.visits[number];
        if visit.source != self.sources {
            let limits = || {
                let source_part = source.frame.ahead_of(source.window, &target.frame.flipped())?;
                Some(Sight { source: source_part, pass: target.frame.ahead_of(target.window, &source.frame)? })
            };
            *visit = Visit {
                source: self.sources,
                limits: if is_hidden(target.to) { None } else { limits() },
                reached: None,
                is_queued: false,
            };
        }
        *visit
    }

    #[inline(always)]
    fn reach(&mut self, number: usize, window: Window, from: LeafId, target: &Exit) {
        let visit = &mut self.visits[number];
        visit.reached = Some(match visit.reached {
            Some(known) if known.holds(&window) => return,
            Some(known) => known.with(window),
            None => window,
        });
        if !std::mem::replace(&mut visit.is_queued, true) {
            // The queue runs front to back, so that most paths into a portal are merged before it is followed.
            let rank = &mut self.ranks[target.to.index()];
            if rank.0 != from.0 {
                *rank = (from.0, self.graph.rank(target.to, from));
            }
            self.queue.push(Reverse(u64::from(rank.1) << 32 | number as u64));
        }
    }
}
