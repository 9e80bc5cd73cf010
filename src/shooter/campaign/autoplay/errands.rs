//! The bot's choice of goal: first what it needs, then what it has not seen, and last the exit.

use super::memory::Lead;
use super::{Autoplay, Sights};
use crate::geometry::Vec3;
use crate::shooter::Weapon;
use crate::shooter::campaign::nav::{Footing, Gait, Link, Quest};
use crate::shooter::campaign::vicinity::body_box;
use crate::shooter::campaign::walker::STANDING;
use crate::shooter::campaign::{Gear, Kit, Loot};
use cgmath::{MetricSpace, vec3};
use std::collections::BTreeMap;

const RETHINK_TICKS: u32 = 150;
const ANYWHERE: f32 = f32::MAX;
const URGENT_LIFE: i32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Fetch {
        item: u32,
        is_urgent: bool,
    },
    Press(u32),
    /// The bot goes back to where it saw a shootable switch from.
    Snipe(u32),
    Explore(u32),
    Tread(u32),
    Leave,
}

/// The highest path cost that the bot would pay for a pickup.
fn worth(loot: Loot, kit: &Kit) -> f32 {
    match loot {
        _ if !kit.can_use(loot) => 0.0,
        Loot::Key(_) | Loot::Weapon(_) | Loot::Vigour(_) => ANYWHERE,
        Loot::Health(_) if kit.life < URGENT_LIFE => 400.0,
        Loot::Health(gain) if kit.life + gain <= 105 => 90.0,
        Loot::Health(_) => 0.0,
        Loot::Ammunition(weapon, _)
            if kit.ammunition[weapon as usize] < if weapon == Weapon::Pistol { 25 } else { 5 } =>
        {
            200.0
        }
        Loot::Ammunition(..) => 60.0,
    }
}

impl Autoplay {
    pub(super) fn mind_errands(&mut self, sights: Sights) {
        let is_done = match self.errand {
            Some(Errand::Fetch { item, .. }) => sights.game.item_place(item).is_none(),
            Some(Errand::Press(fixture) | Errand::Snipe(fixture)) => {
                self.memory.fixtures[fixture as usize] == Lead::Tried
            }
            Some(Errand::Explore(spot)) => self.memory.is_explored[spot as usize],
            Some(Errand::Tread(spot)) => self.memory.is_trodden[spot as usize],
            Some(Errand::Leave) | None => false,
        };
        let has_failed = !is_done && self.errand.is_some() && self.legs.has_finished();
        match self.errand.filter(|_| has_failed) {
            Some(Errand::Fetch { item, .. }) => self.memory.items[item as usize] = Lead::Tried,
            Some(Errand::Press(fixture) | Errand::Snipe(fixture)) => {
                self.memory.fixtures[fixture as usize] = Lead::Tried
            }
            Some(Errand::Explore(spot) | Errand::Tread(spot)) => {
                (self.memory.is_explored[spot as usize], self.memory.is_trodden[spot as usize]) = (true, true);
            }
            Some(Errand::Leave) | None => {}
        }
        let is_due = is_done
            || has_failed
            || self.legs.is_lost(sights)
            || sights.clock() >= self.rethinks_at && !self.legs.is_finishing();
        if is_due && !self.legs.is_in_transit(sights) {
            self.rethinks_at = sights.clock() + RETHINK_TICKS;
            self.choose_errand(sights);
        }
    }

    /// The nodes from which something wanted can be reached, each with its goal and the highest cost worth paying.
    fn wants(&self, sights: Sights) -> BTreeMap<u32, (Errand, f32)> {
        let plan = &sights.game.plan;
        let nav = sights.game.plan.nav();
        let kit = &sights.game.player().kit;
        let mut wants = BTreeMap::new();
        for (item, _) in (0..).zip(&self.memory.items).filter(|(_, lead)| matches!(lead, Lead::SeenFrom(_))) {
            let loot = plan.caches[item as usize].loot;
            let Some(at) = sights.game.item_place(item).filter(|_| worth(loot, kit) > 0.0) else { continue };
            let errand = Errand::Fetch { item, is_urgent: matches!(loot, Loot::Health(_)) && kit.life < URGENT_LIFE };
            let reaches = |&spot: &u32| body_box(nav.spot(spot).feet, STANDING).touches(&body_box(at, 4.0).grown(0.8));
            wants.extend(nav.around(at, 4.0).filter(reaches).map(|spot| (spot, (errand, worth(loot, kit)))));
        }
        for (number, (&lead, fixture)) in (0..).zip(self.memory.fixtures.iter().zip(&plan.fixtures)) {
            let Lead::SeenFrom(vantage) = lead else { continue };
            if fixture.gear == Gear::Switch && fixture.is_shot {
                wants.extend(nav.under(vantage).map(|spot| (spot, (Errand::Snipe(number), ANYWHERE))));
            } else if fixture.gear == Gear::Switch {
                let reaches = |&spot: &u32| {
                    let feet = nav.spot(spot).feet;
                    let movers = &sights.game.state.movers;
                    let sees = || {
                        plan.first_hit(movers, feet + vec3(0.0, 4.0, 0.0), fixture.bounds.centre())
                            .is_some_and(|hit| hit.thing.is_some())
                    };
                    body_box(feet, STANDING).touches(&fixture.bounds.widened(vec3(2.4, 0.1, 2.4))) && sees()
                };
                wants.extend(
                    nav.around(fixture.bounds.centre(), 8.0)
                        .filter(reaches)
                        .map(|spot| (spot, (Errand::Press(number), ANYWHERE))),
                );
            }
        }
        wants
    }

    fn choose_errand(&mut self, sights: Sights) {
        let plan = &sights.game.plan;
        let nav = sights.game.plan.nav();
        let state = &sights.game.state;
        let wants = self.wants(sights);
        let feet = sights.feet();
        let Self { memory, search, legs, .. } = self;
        let is_open = |link: &Link| nav.gates(link).iter().all(|gate| gate.will_open(plan, &state.movers, state.keys));
        let cost = |from, link: &Link| {
            let to = nav.spot(link.to);
            let extra = match link.gait {
                Gait::Walk => 0.0,
                Gait::Crouch => 3.0,
                Gait::Jump | Gait::Ride | Gait::Teleport => 12.0,
                Gait::Drop => 80.0,
            };
            let dislike = if to.footing == Footing::Slime {
                8.0
            } else if to.is_edge {
                1.8
            } else {
                1.0
            };
            let extra = extra
                + if to.footing == Footing::Water && nav.spot(from).footing == Footing::Dry {
                    150.0 * f32::from(link.gait == Gait::Drop)
                } else {
                    0.0
                };
            is_open(link).then(|| link.length * dislike + extra + legs.grudge(link.to))
        };
        let is_clear = |&spot: &u32| {
            plan.first_hit(&state.movers, sights.eye(), nav.spot(spot).feet + vec3(0.0, 2.0, 0.0)).is_none()
        };
        let nearby = nav.around(feet, 4.0).filter(|&spot| (-9.0..2.0).contains(&(nav.spot(spot).feet.y - feet.y)));
        let usable = nearby.filter(|&spot| nav.links(spot).iter().any(is_open)).filter(is_clear);
        let misfit = |&spot: &u32| {
            (nav.spot(spot).feet.distance(feet) + (nav.spot(spot).feet.y - feet.y).abs() + legs.grudge(spot) / 20.0)
                .to_bits()
        };
        let Some(from) = usable.min_by_key(misfit) else {
            self.errand = None;
            self.rethinks_at = sights.clock() + 40;
            return self.legs.wander(sights, &mut self.dice);
        };

        // One search visits the nodes in order of cost. It ends early once no better goal can turn up.
        let farthest_want = wants.values().map(|&(_, worth)| worth).fold(0.0, f32::max);
        let mut found: [Option<(u32, Errand)>; 5] = [None; 5];
        let _ = search.run(nav, Quest { from, towards: None, most_effort: u32::MAX }, cost, |number, cost| {
            let spot = nav.spot(number);
            let is_explored = memory.is_explored[number as usize];
            let is_safe = spot.footing.is_safe();
            let errands = [
                wants
                    .get(&number)
                    .filter(|&&(_, worth)| cost < worth && spot.footing != Footing::Exit)
                    .map(|&(errand, _)| errand),
                (!is_explored && (is_safe && !spot.is_edge || spot.footing == Footing::Exit))
                    .then_some(Errand::Explore(number)),
                (spot.footing == Footing::Exit).then_some(Errand::Leave),
                (is_safe && !is_explored).then_some(Errand::Explore(number)),
                (is_safe && !memory.is_trodden[number as usize]).then_some(Errand::Tread(number)),
            ];
            for (first, errand) in found.iter_mut().zip(errands) {
                *first = first.or(errand.map(|errand| (number, errand)));
            }
            found[0].is_some() || found[1].is_some() && cost > farthest_want
        });
        let Some((end, errand)) = found.into_iter().flatten().next() else {
            memory.start_over();
            self.errand = None;
            return self.legs.wander(sights, &mut self.dice);
        };
        let last: Option<Vec3> = match errand {
            Errand::Fetch { item, .. } => sights.game.item_place(item),
            Errand::Press(fixture) | Errand::Snipe(fixture) => Some(plan.fixtures[fixture as usize].bounds.centre()),
            _ => None,
        };
        let spots: Vec<_> = search.way_back(end).collect();
        let link_to =
            |pair: &[u32]| nav.links(pair[1]).iter().find(|link| link.to == pair[0] && is_open(link)).copied();
        legs.follow(from, spots.windows(2).filter_map(link_to), last, !matches!(errand, Errand::Snipe(_)));
        self.errand = Some(errand);
    }
}
