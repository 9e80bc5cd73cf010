//! Finds relays whose signals loop, multiply, or take long to get through.

use crate::formats::FormatError;
use crate::formats::map::{Entity, Map};
use crate::formats::text::quoted;
use crate::input::{Difficulty, TICKS_PER_SECOND};
use crate::named::Named;
use crate::rules::campaign::MAX_SIGNALS;
use std::collections::BTreeMap;

/// Each relay takes a tick, so a longer chain is over a second late.
const MAX_CHAIN_LENGTH: usize = TICKS_PER_SECOND as usize;
/// The classes that fire their own target when their name is fired. Only a relay does so however often that comes.
const PASSING_CLASSES: [&str; 6] =
    ["trigger_relay", "trigger_multiple", "trigger_once", "trigger_counter", "trigger_secret", "trigger_fog"];

/// An entity that passes a signal on, from its own name to its target's.
struct Relay<'a> {
    entity: &'a Entity,
    /// The index of the target's name, if that passes signals on too.
    to: Option<usize>,
    is_delayed: bool,
    is_always_ready: bool,
}

/// The entities that pass signals on, grouped by their name.
struct SignalGraph<'a>(Vec<Vec<Relay<'a>>>);

/// Each difficulty is checked.
pub fn problems(map: &Map) -> Vec<FormatError> {
    let mut messages = BTreeMap::new();
    for &difficulty in Difficulty::ALL {
        let graph = SignalGraph::new(map, difficulty);
        for (relay, fault) in [graph.floods(), graph.loops_and_long_chains()].into_iter().flatten() {
            let Entity { properties: keys, line, .. } = relay.entity;
            let name = quoted(keys.text("targetname").unwrap_or_default());
            messages.entry(*line).or_insert_with(|| format!("the signal to {name} {fault}"));
        }
    }
    messages.into_iter().map(|(line, message)| FormatError::at_line(line, message)).collect()
}

impl<'a> SignalGraph<'a> {
    fn new(map: &'a Map, difficulty: Difficulty) -> Self {
        let mut by_name: BTreeMap<&str, Vec<&Entity>> = BTreeMap::new();
        for entity @ Entity { properties: keys, .. } in &map.entities {
            if PASSING_CLASSES.contains(&keys.class())
                && keys.spawn_flags() & 256 << difficulty as u32 == 0
                && let Some(name) = keys.text("targetname")
            {
                by_name.entry(name).or_default().push(entity);
            }
        }
        let names: Vec<_> = by_name.keys().copied().collect();
        let relay = |entity: &'a Entity| Relay {
            entity,
            to: entity.properties.text("target").and_then(|target| names.binary_search(&target).ok()),
            is_delayed: entity
                .properties
                .number("delay")
                .is_some_and(|delay| delay * f64::from(TICKS_PER_SECOND) >= 0.5),
            is_always_ready: entity.properties.class() == "trigger_relay",
        };
        Self(by_name.into_values().map(|entities| entities.into_iter().map(relay).collect()).collect())
    }

    /// The names after which more signals are under way than the game holds, each by its first entity.
    fn floods(&self) -> Vec<(&Relay<'a>, String)> {
        let limit = format!("the game holds {MAX_SIGNALS} at once, and drops the rest of the level's signals");
        let mut found = Vec::new();
        // How many signals one firing of each name can grow into. A name that has been reported counts as one.
        let mut widths = vec![1; self.0.len()];
        for group in self.groups(|relay| relay.is_always_ready) {
            let inner: Vec<_> = self.relays_within(&group).filter(|relay| relay.is_always_ready).collect();
            if inner.len() > group.len() {
                found.push((inner[0], format!("loops through relays that multiply it for ever; {limit}")));
                continue;
            }
            let width_after = |relay: &Relay| relay.to.filter(|_| relay.is_always_ready).map_or(1, |to| widths[to]);
            let width = self.0[group[0]].iter().map(width_after).fold(0, usize::saturating_add);
            if width > MAX_SIGNALS {
                found.push((&self.0[group[0]][0], format!("grows into {width} signals; {limit}")));
            } else {
                widths[group[0]] = width;
            }
        }
        found
    }

    /// The faults of signals that pass with no delay, each by the entity at which it starts.
    fn loops_and_long_chains(&self) -> Vec<(&Relay<'a>, String)> {
        let is_instant = |relay: &Relay| relay.is_always_ready && !relay.is_delayed;
        let mut found = Vec::new();
        for group in self.groups(is_instant) {
            let looping = self.relays_within(&group).find(|relay| is_instant(relay));
            let fault = "loops back with no delay, so it fires for ever; give a relay in the loop a `delay`";
            found.extend(looping.map(|relay| (relay, fault.into())));
        }
        let mut lengths = vec![0; self.0.len()];
        // The first entity of each name's longest chain, until an earlier name turns out to lead to it.
        let mut starts = vec![None; self.0.len()];
        for name in self.groups(|relay| !relay.is_delayed).into_iter().flatten() {
            for relay in self.0[name].iter().filter(|relay| !relay.is_delayed) {
                let length = 1 + relay.to.filter(|&to| to != name).map_or(0, |to| lengths[to]);
                if let Some(to) = relay.to.filter(|&to| to != name) {
                    starts[to] = None;
                }
                if length > lengths[name] {
                    lengths[name] = length;
                    starts[name] = Some(relay);
                }
            }
        }
        for (start, length) in starts.into_iter().zip(lengths).filter(|&(_, length)| length > MAX_CHAIN_LENGTH) {
            let seconds = length as f64 / f64::from(TICKS_PER_SECOND);
            let fault = format!("runs too deep: its chain of {length} relays takes a tick for each, or {seconds:.1} s");
            found.extend(start.map(|relay| (relay, fault)));
        }
        found
    }

    /// The entities that lead from a name of the group to a name of the group.
    fn relays_within<'s>(&'s self, group: &[usize]) -> impl Iterator<Item = &'s Relay<'a>> {
        let relays = group.iter().flat_map(|&name| &self.0[name]);
        relays.filter(|relay| relay.to.is_some_and(|to| group.binary_search(&to).is_ok()))
    }

    /// The strongly connected groups of names, each sorted, and each after all those that it leads to.
    ///
    /// This is Tarjan's algorithm, with a stack of its own since a chain may be as long as the map.
    fn groups(&self, follows: impl Fn(&Relay) -> bool) -> Vec<Vec<usize>> {
        const GROUPED: usize = usize::MAX;
        let mut groups = Vec::new();
        // The names that have been met but not yet grouped, and the earliest position there that each name reaches.
        let mut open = Vec::new();
        let mut earliest = vec![None; self.0.len()];
        // The search's path, with each name's position in `open` and its next entity.
        let mut path = Vec::new();
        for root in 0..self.0.len() {
            path.extend(earliest[root].is_none().then_some((root, 0, 0)));
            while let Some((name, position, next)) = path.pop() {
                if earliest[name].is_none() {
                    earliest[name] = Some(position);
                    open.push(name);
                }
                let Some(relay) = self.0[name].get(next) else {
                    if earliest[name] == Some(position) {
                        let mut group = open.split_off(position);
                        group.iter().for_each(|&member| earliest[member] = Some(GROUPED));
                        group.sort_unstable();
                        groups.push(group);
                    }
                    continue;
                };
                match relay.to.filter(|_| follows(relay)) {
                    Some(to) if earliest[to].is_none() => path.extend([(name, position, next), (to, open.len(), 0)]),
                    to => {
                        earliest[name] = earliest[name].min(earliest[to.unwrap_or(name)]);
                        path.push((name, position, next + 1));
                    }
                }
            }
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maps::{keyed, room};

    fn relay(name: &str, target: &str, more: &str) -> String {
        keyed("trigger_relay", &format!("targetname={name}; target={target}{more}"), "")
    }

    fn chain(length: usize, copies: usize) -> String {
        (0..length).map(|at| relay(&format!("r{at}"), &format!("r{}", at + 1), "").repeat(copies)).collect()
    }

    fn assert_faults(entities: &str, expected: &[&str]) {
        let found = problems(&crate::formats::map::parse(room("", entities).as_bytes()).unwrap());
        let matches = found.iter().zip(expected).all(|(problem, words)| problem.cause.contains(words));
        assert!(matches && found.len() == expected.len(), "{found:?}");
    }

    #[test]
    fn a_loop_with_no_delay_gets_one_warning_and_a_timer_gets_none() {
        assert_faults(&relay("a", "a", ""), &["`a` loops back with no delay"]);
        assert_faults(&(chain(5, 1) + &relay("r5", "r2", "")), &["`r2` loops back with no delay"]);
        assert_faults(&(chain(5, 1) + &relay("r5", "r2", "; delay=1")), &[]);
        assert_faults(&(relay("a", "b", "") + &keyed("trigger_once", "targetname=b; target=a", "")), &[]);
    }

    #[test]
    fn relays_of_different_difficulties_make_no_loop() {
        assert_faults(&(relay("a", "b", "; spawnflags=256") + &relay("b", "a", "; spawnflags=1536")), &[]);
    }

    #[test]
    fn signals_that_outgrow_the_queue_get_one_warning() {
        assert_faults(&relay("a", "a", "").repeat(1000), &["multiply it for ever"]);
        assert_faults(&relay("a", "a", "; delay=0.5").repeat(2), &["multiply it for ever"]);
        assert_faults(&relay("a", "door", "").repeat(512), &[]);
        assert_faults(&relay("a", "door", "").repeat(513), &["`a` grows into 513 signals"]);
        assert_faults(&chain(12, 2), &["`r2` grows into 1024 signals"]);
    }

    #[test]
    fn a_chain_that_takes_over_a_second_gets_a_warning_at_its_start() {
        assert_faults(&chain(100, 1), &[]);
        assert_faults(&chain(20_000, 1), &["`r0` runs too deep: its chain of 20000 relays"]);
    }
}
