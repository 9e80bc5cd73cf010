//! Draws the scene's render queue: enemies, items, movers and projectiles.

use super::light::Ambience;
use super::sparks::Sparks;
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources, State};
use crate::geometry::{Bounds, Mat4, Vec3, heading};
use crate::input::TICK_SECONDS;
use crate::scene::NodeId;
use crate::shooter::campaign::{Game, Key, Kind, Loot, Thing};
use crate::shooter::{Cast, Stage, Weapon, facing};
use crate::view::Framing;
use crate::view::figure::Figure;
use crate::view::optics::Optics;
use crate::view::scenery::Scenery;
use anyhow::Result;
use cgmath::{MetricSpace, Zero, vec3};

/// The budget for the world and models. With the weapon and the HUD, a frame then has under 20,000 triangles.
const MOST_TRIANGLES: usize = 17_300;
const PICKUPS: [&str; 8] = ["health", "bullets", "shells", "rounds", "silver", "key", "spare-shotgun", "spare-rifle"];

pub struct Actors {
    /// A model for each kind of enemy, or `None` if the level does not use it.
    characters: Vec<Option<Figure>>,
    pickups: Vec<Figure>,
    queue: Vec<NodeId>,
    /// The frame's enemies and items, each with its position.
    figures: Vec<(Thing, Vec3)>,
}

/// Whether a box can be seen. A model's own box is much smaller than the one that the scene holds for it.
type Shows<'a> = dyn Fn(Bounds) -> bool + 'a;

pub struct Props<'a> {
    pub stage: Stage<'a>,
    pub game: &'a Game,
    pub optics: &'a Optics,
    pub ambience: &'a Ambience,
    pub framing: &'a Framing,
}

impl Actors {
    pub fn load(
        game: &Game,
        cast: &Cast,
        characters: &[SkinnedModel],
        library: &Library,
        resources: &mut Resources,
    ) -> Result<Self> {
        let figure = |(kind, source): (Kind, &SkinnedModel)| {
            let is_used = game.state.enemies.iter().any(|enemy| enemy.kind == kind);
            let repertoire = &cast.body(kind as u8).repertoire;
            is_used.then(|| Figure::with_frames(source, |frame| repertoire.has(frame), resources)).transpose()
        };
        Ok(Self {
            characters: Kind::ALL.into_iter().zip(characters).map(figure).collect::<Result<_>>()?,
            pickups: PICKUPS
                .iter()
                .map(|name| Figure::load(&library.model(name)?, resources))
                .collect::<Result<_>>()?,
            queue: Vec::with_capacity(256),
            figures: Vec::with_capacity(256),
        })
    }

    pub fn figure_of(&self, loot: Loot) -> &Figure {
        &self.pickups[match loot {
            Loot::Health(_) | Loot::Vigour(_) => 0,
            Loot::Ammunition(weapon, _) => 1 + weapon as usize,
            Loot::Key(Key::Silver) => 4,
            Loot::Key(Key::Gold) => 5,
            Loot::Weapon(Weapon::Rifle) => 7,
            Loot::Weapon(_) => 6,
        }]
    }

    /// Returns how many entities were drawn.
    pub fn draw(&mut self, frame: &mut Frame, props: &Props, scenery: &mut Scenery, sparks: &mut Sparks) -> usize {
        let level = props.stage.level;
        let plan = &props.game.plan;
        let state = &props.game.state;
        let may_show = |node, bounds: &_| {
            !matches!(plan.thing(node), Thing::Trigger(_)) && scenery.shows(level, props.optics, bounds)
        };
        props.optics.queue(&props.game.scene, may_show, &mut self.queue);
        let lag = |mover: u32| {
            (state.movers[mover as usize].last_offset - state.movers[mover as usize].offset)
                * (1.0 - props.framing.share)
        };
        let mut triangles = 0;
        self.figures.clear();
        for &node in &self.queue {
            let thing = plan.thing(node);
            let at = props.game.scene.world_transform(node).w.truncate();
            match thing {
                Thing::Mover(number) => {
                    triangles += scenery.show_model(
                        frame,
                        level,
                        props.optics,
                        plan.fixtures[number as usize].model as usize,
                        at + lag(number),
                    )
                }
                Thing::Item(number) => {
                    self.figures.push((thing, at + plan.caches[number as usize].carrier.map_or(Vec3::zero(), lag)))
                }
                Thing::Enemy(_) => self.figures.push((thing, at)),
                Thing::Bolt(number) => {
                    let velocity = state.bolts[number as usize].map_or(Vec3::zero(), |bolt| bolt.velocity);
                    sparks.add_tracer(at - velocity * (TICK_SECONDS * (1.0 - props.framing.share)), velocity);
                }
                Thing::Trigger(_) => {}
            }
        }
        triangles += scenery.gather(frame, level, props.optics);
        let left_out = self.keep_within(MOST_TRIANGLES.saturating_sub(triangles), props);
        let shows = &|bounds: Bounds| scenery.shows(level, props.optics, &bounds);
        let before = frame.draws.len();
        for &(thing, at) in &self.figures {
            match thing {
                Thing::Enemy(number) => self.draw_enemy(frame, props, sparks, shows, number),
                Thing::Item(number) => {
                    self.draw_item(frame, props, sparks, shows, plan.caches[number as usize].loot, at)
                }
                _ => {}
            }
        }
        self.queue.len() - left_out - self.figures.len() + frame.draws.len() - before
    }

    /// Over budget, drops hidden models, and then corpses and items, from the farthest. Returns how many it dropped.
    fn keep_within(&mut self, budget: usize, Props { game, stage, optics, .. }: &Props) -> usize {
        let mut figures = std::mem::take(&mut self.figures);
        let triangles = |thing| match thing {
            Thing::Enemy(number) => self.character(game.state.enemies[number as usize].kind).triangles,
            Thing::Item(number) => self.figure_of(game.plan.caches[number as usize].loot).triangles,
            _ => 0,
        };
        let count = figures.len();
        let mut total = figures.iter().map(|&(thing, _)| triangles(thing)).sum::<usize>();
        if total > budget && optics.culling.pvs {
            let eye = optics.camera.eye;
            let right = optics.camera.right();
            let is_alive =
                |thing| matches!(thing, Thing::Enemy(number) if !game.state.enemies[number as usize].is_over());
            let is_hidden = |thing, at: Vec3| {
                let height = if is_alive(thing) { 5.6 } else { 2.0 };
                let mut outline = [0.0, -2.5, 2.5]
                    .into_iter()
                    .flat_map(|aside| [1.0, 0.5, 0.1].map(|up| at + right * aside + vec3(0.0, up * height, 0.0)));
                !outline.any(|point| game.plan.is_in_sight(&stage.level.tree, &game.state.movers, eye, point))
            };
            figures.sort_unstable_by_key(|&(thing, at)| (std::cmp::Reverse(at.distance(eye).to_bits()), thing));
            for spares_what_shows in [true, false] {
                figures.retain(|&(thing, at)| {
                    let goes = total > budget
                        && if spares_what_shows {
                            is_hidden(thing, at)
                        } else {
                            !is_alive(thing) && at.distance(eye) > 20.0
                        };
                    total -= if goes { triangles(thing) } else { 0 };
                    !goes
                });
            }
        }
        self.figures = figures;
        count - self.figures.len()
    }

    fn character(&self, kind: Kind) -> &Figure {
        self.characters[kind as usize].as_ref().expect("the level uses it")
    }

    fn draw_enemy(&self, frame: &mut Frame, props: &Props, sparks: &mut Sparks, shows: &Shows, number: u32) {
        let state = &props.game.state;
        let enemy = &props.game.state.enemies[number as usize];
        let figure = self.character(enemy.kind);
        let pose = state.pose(number, &props.stage.cast.body(enemy.kind as u8).repertoire, props.framing.share);
        let [from, to] = [pose.blend.from, pose.blend.to].map(|frame| figure.bounds(frame).min.y);
        // Each frame stands on the floor by its own box (M6).
        let placement = Mat4::from_translation(pose.feet - vec3(0.0, from + (to - from) * pose.blend.share, 0.0))
            * facing(pose.yaw);
        if shows(
            Bounds::enclosing([pose.blend.from, pose.blend.to].map(|frame| *figure.bounds(frame)))
                .transformed(&placement),
        ) {
            let shading = State { tint: props.ambience.tint_at(pose.feet), ..State::solid(figure.skin) };
            let transform = props.optics.transform * placement;
            frame.draws.push(figure.draw_between(pose.blend.from, pose.blend.to, pose.blend.share, transform, shading));
        }
        if enemy.life > 0 && enemy.body.ground.is_some() {
            sparks.add_shadow(pose.feet, if enemy.kind == Kind::Brute { 2.6 } else { 1.8 });
        }
        if let Some(menace) = enemy.menace() {
            let reach = if enemy.kind == Kind::Soldier { 3.0 } else { 1.3 };
            let colour = if enemy.kind == Kind::Soldier { [255, 230, 160] } else { [255, 70, 40] };
            sparks.add_glow(
                pose.feet + vec3(0.0, enemy.body.height - 1.1, 0.0) + heading(pose.yaw) * reach,
                0.25 + 0.45 * menace,
                colour,
                0.9,
            );
        }
    }

    fn draw_item(&self, frame: &mut Frame, props: &Props, sparks: &mut Sparks, shows: &Shows, loot: Loot, at: Vec3) {
        let figure = self.figure_of(loot);
        let seconds = (props.game.state.clock as f32 + props.framing.share) * TICK_SECONDS;
        let is_prize = matches!(loot, Loot::Key(_) | Loot::Weapon(_) | Loot::Vigour(_));
        let scale = match loot {
            Loot::Health(..=15) | Loot::Ammunition(Weapon::Pistol, ..=5) => 0.7,
            Loot::Vigour(_) => 1.25,
            _ => 1.0,
        };
        let (lift, yaw) =
            if is_prize { (1.6 + 0.25 * libm::sinf(2.0 * seconds), 1.7 * seconds) } else { (0.0, at.x + 3.0 * at.z) };
        let bounds = figure.bounds(0);
        let placement = Mat4::from_translation(at + vec3(0.0, lift, 0.0))
            * facing(yaw)
            * Mat4::from_scale(scale)
            * Mat4::from_translation(-Vec3 { y: bounds.min.y, ..bounds.centre() });
        if shows(bounds.transformed(&placement)) {
            // A pickup stands out a little from the dark.
            let tint = props.ambience.tint_at(at).map(|light| light.max(if is_prize { 255 } else { 170 }));
            frame.draws.push(figure.draw(
                0,
                props.optics.transform * placement,
                State { tint, ..State::solid(figure.skin) },
            ));
        }
        sparks.add_shadow(at, 1.5 * scale);
    }
}
