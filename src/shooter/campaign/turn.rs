//! One tick of the world, and the scene graph that mirrors the state.

use super::nav::Search;
use super::plan::{Plan, Thing};
use super::vicinity::{Vicinity, body_box};
use super::{Event, Noise, PlayerId, Progress, State};
use crate::geometry::{Bounds, Mat4, Vec3};
use crate::input::{Actions, Input};
use crate::scene::{NodeId, Scene};
use crate::shooter;
use crate::world::Tree;
use cgmath::{Zero, vec3};

/// Buffers that are kept between ticks only to avoid allocation.
#[derive(Default)]
pub struct Scratch {
    pub vicinity: Vicinity,
    pub search: Search,
    spare_lists: Vec<Vec<NodeId>>,
}

/// One player's input for a tick.
#[derive(Clone, Copy, Default)]
pub struct PlayerCommand {
    pub input: Input,
    /// The actions that were not held on the tick before.
    pub pressed: Actions,
}

pub struct Turn<'a> {
    pub plan: &'a Plan,
    pub tree: &'a Tree,
    pub state: &'a mut State,
    pub scene: &'a mut Scene,
    pub scratch: &'a mut Scratch,
    pub events: &'a mut Vec<shooter::Event>,
}

impl Turn<'_> {
    pub fn play(&mut self, commands: &[PlayerCommand]) {
        self.state.clock = self.state.clock.wrapping_add(1);
        self.run_machinery();
        for (id, PlayerCommand { input, pressed }) in self.state.players.ids().zip(commands) {
            if self.state.players[id].is_alive() {
                self.move_player(id, input, *pressed);
                self.use_weapons(id, input.held, *pressed);
                self.touch_things(id);
                self.state.mark_trail(id);
            } else {
                self.lie_dead(id);
            }
        }
        self.move_enemies();
        self.move_bolts();
        self.pass_signals();
        let is_cleared = || !self.state.enemies.is_empty() && self.state.enemies.iter().all(|enemy| enemy.is_over());
        if self.state.progress == Progress::Playing && !self.plan.has_exit() && is_cleared() {
            self.state.progress = Progress::Won { ticks: 0, exit: None };
        }
    }

    pub fn tell(&mut self, event: Event) {
        self.events.push(shooter::Event::Campaign(event));
    }

    pub fn sound(&mut self, noise: Noise, at: Vec3) {
        self.tell(Event::Noise(noise, at));
    }

    /// Visits the objects in a box, in the order of their scene nodes (G7).
    pub fn each_in(&mut self, bounds: &Bounds, mut visit: impl FnMut(&mut Self, Thing)) {
        let mut found = self.scratch.spare_lists.pop().unwrap_or_default();
        self.scene.search(bounds, None, |node, _| found.push(node));
        found.sort_unstable();
        for node in found.drain(..) {
            visit(self, self.plan.thing(node));
        }
        self.scratch.spare_lists.push(found);
    }

    /// Fills the collision set with the world, and with the movers at their current offsets.
    pub fn gather(&mut self, bounds: &Bounds) {
        let movers = &self.state.movers;
        self.plan.gather(&mut self.scratch.vicinity, bounds, |number| movers[number as usize].place());
    }

    pub fn refresh(&mut self, thing: Thing) {
        place(self.scene, self.plan, self.state, thing);
    }

    /// Handles the doors, switches, items and triggers that the player touches.
    fn touch_things(&mut self, id: PlayerId) {
        let body = self.state.players[id].body.bounds();
        self.open_doors_near(&body);
        self.each_in(&body.grown(0.2), |turn, thing| match thing {
            Thing::Mover(number) => turn.approach_mover(number, id, &body),
            Thing::Trigger(number) => turn.touch_trigger(number, id, &body),
            Thing::Item(number) => turn.touch_item(number, id, &body),
            Thing::Enemy(_) | Thing::Bolt(_) => {}
        });
    }
}

pub fn scene_of(plan: &Plan, state: &State) -> Scene {
    let mut scene = Scene::new(plan.bounds);
    for thing in plan.things() {
        let carrier = if let Thing::Item(number) = thing { plan.caches[number as usize].carrier } else { None };
        scene.add(carrier.map_or(Scene::ROOT, |mover| plan.node(Thing::Mover(mover)))); // G1
        place(&mut scene, plan, state, thing);
    }
    scene
}

fn place(scene: &mut Scene, plan: &Plan, state: &State, thing: Thing) {
    // A corpse, or a sword at full reach, lies this far outside the body's box.
    const SPRAWL: Vec3 = vec3(4.0, 2.5, 4.0);
    let (at, bounds) = match thing {
        Thing::Mover(number) => {
            let mover = &state.movers[number as usize];
            (mover.offset, mover.place().map(|_| plan.fixtures[number as usize].bounds))
        }
        Thing::Trigger(number) => {
            (Vec3::zero(), plan.triggers[number as usize].bounds.filter(|_| !state.sensors[number as usize].is_spent))
        }
        Thing::Item(number) => {
            let at = state.items[number as usize].at;
            (at.unwrap_or(Vec3::zero()), at.map(|_| body_box(Vec3::zero(), 4.0).grown(0.5)))
        }
        Thing::Enemy(number) => {
            let enemy = &state.enemies[number as usize];
            (enemy.body.feet, enemy.is_present().then(|| body_box(Vec3::zero(), enemy.body.height).widened(SPRAWL)))
        }
        Thing::Bolt(number) => {
            let bolt = state.bolts[number as usize];
            (bolt.map_or(Vec3::zero(), |bolt| bolt.at), bolt.map(|_| Bounds::cube(Vec3::zero(), 3.0)))
        }
    };
    scene.place(plan.node(thing), Mat4::from_translation(at), bounds);
}
