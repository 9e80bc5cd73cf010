//! What the bot knows of enemies and projectiles, which is what it saw or heard a reaction time ago.

use super::BotView;
use super::targets::CombatTarget;
use crate::geometry::Vec3;
use crate::rules::campaign::combat_stats::MIN_VISIBLE_PRESENCE;
use crate::rules::campaign::{Enemy, EnemyKind, Projectile, ProjectileKind, SCOPE_SIGHT_FACTOR};
use cgmath::{MetricSpace, Zero, vec3};

pub const REACTION_TICKS: u32 = 25;
/// The bot looks and listens once in this many ticks.
pub const GLANCE_TICKS: u32 = 5;
/// The glances that a reaction takes, and those over which the bot judges a speed.
const REACTION_GLANCES: usize = (REACTION_TICKS / GLANCE_TICKS) as usize;
const SPEED_GLANCES: usize = 4;
const GLANCES_KEPT: usize = REACTION_GLANCES + SPEED_GLANCES + 1;
/// The bot hears an awake enemy within this distance, and can place it by that about once a second.
const HEARING_RADIUS: f32 = 45.0;
const HEARING_INTERVAL_TICKS: u32 = 100;
/// An enemy that has gone unnoticed for this long takes the reaction time again.
const FORGETTING_TICKS: u32 = 60;
/// The bot remembers its target for longer, so that it has time to turn round or to raise the scope.
const TARGET_MEMORY_TICKS: u32 = 150;

#[derive(Clone, Copy)]
struct Glance {
    feet: Vec3,
    is_seen: bool,
}

#[derive(Clone, Copy)]
struct Track {
    /// The ticks at which the bot first and last noticed the enemy.
    first: u32,
    last: u32,
    /// The latest glance comes first.
    glances: [Glance; GLANCES_KEPT],
}

pub struct KnownEnemy<'a> {
    pub index: u32,
    pub enemy: &'a Enemy,
    /// Where the bot believes the enemy to be.
    pub feet: Vec3,
    /// Otherwise the enemy has only been heard.
    pub is_seen: bool,
}

#[derive(Default)]
pub struct Awareness {
    tracks: Vec<Option<Track>>,
    /// For each projectile's slot, the tick at which the bot first saw what is in it.
    projectiles_seen_at: Vec<Option<u32>>,
}

impl BotView<'_> {
    /// Whether an enemy shows on the screen, or glints there. Walls are not tested.
    fn sees(self, enemy: &Enemy) -> bool {
        let glints = (enemy.kind == EnemyKind::Sniper || enemy.is_guarded()) && enemy.is_awake() && enemy.sees_player;
        // The serpent's wake shows while it is under water.
        let shows = enemy.presence >= MIN_VISIBLE_PRESENCE || enemy.kind == EnemyKind::Serpent && enemy.is_awake();
        glints && self.game.player().has_on_screen(enemy.eye()) || shows && self.is_in_view(enemy.body.centre())
    }

    fn hears(self, enemy: &Enemy) -> bool {
        let distance = enemy.eye().distance(self.eye());
        enemy.is_awake() && distance < HEARING_RADIUS
            || enemy.wind_up_fraction().is_some() && distance < self.game.sight_range() * enemy.kind.sight_factor()
    }
}

impl Track {
    /// The place that was seen a reaction time ago, carried on at the speed that was seen then.
    fn believed_feet(&self, clock: u32) -> Vec3 {
        let [then, before] = [REACTION_GLANCES, REACTION_GLANCES + SPEED_GLANCES].map(|age| self.glances[age]);
        let travel = if then.is_seen && before.is_seen { then.feet - before.feet } else { Vec3::zero() };
        let ticks_since = REACTION_TICKS + clock % GLANCE_TICKS;
        then.feet + travel * (ticks_since as f32 / (SPEED_GLANCES as u32 * GLANCE_TICKS) as f32)
    }
}

impl Awareness {
    /// Call once in `GLANCE_TICKS`.
    pub fn update(&mut self, view: BotView, target: Option<CombatTarget>) {
        let clock = view.clock();
        let state = &view.game.state;
        let max_distance = SCOPE_SIGHT_FACTOR * view.game.sight_range();
        self.tracks.resize(state.enemies.len(), None);
        for (index, (enemy, track)) in (0..).zip(state.enemies.iter().zip(&mut self.tracks)) {
            let feet = enemy.body.feet;
            if enemy.health <= 0 || !enemy.is_present() || feet.distance(view.feet()) > max_distance {
                *track = None;
                continue;
            }
            let this = CombatTarget::Enemy(index);
            let [is_seen, is_heard] = [view.sees(enemy), view.hears(enemy)];
            let is_noticed = (is_seen || is_heard) && view.aim_point(this).is_some();
            let memory_ticks = if target == Some(this) { TARGET_MEMORY_TICKS } else { FORGETTING_TICKS };
            let glance = Glance { feet, is_seen: is_seen && is_noticed };
            let new = is_noticed.then_some(Track { first: clock, last: clock, glances: [glance; GLANCES_KEPT] });
            *track = track.filter(|track| is_noticed || clock < track.last + memory_ticks).or(new);
            if let Some(track) = track {
                let makes_a_sound =
                    enemy.wind_up_fraction().is_some() || (clock - track.first).is_multiple_of(HEARING_INTERVAL_TICKS);
                let is_placed = glance.is_seen || is_heard && makes_a_sound;
                track.last = if is_noticed { clock } else { track.last };
                track.glances.rotate_right(1);
                track.glances[0] = if is_placed { glance } else { Glance { is_seen: false, ..track.glances[1] } };
            }
        }
        self.projectiles_seen_at.resize(state.projectiles.len(), None);
        for (projectile, seen_at) in state.projectiles.iter().zip(&mut self.projectiles_seen_at) {
            *seen_at = projectile.and_then(|projectile| {
                // A pot's flames take over its slot, and are no surprise to one who saw the pot.
                let is_the_same =
                    projectile.kind == ProjectileKind::Flames || u32::from(projectile.age_ticks()) >= GLANCE_TICKS;
                let is_seen = || {
                    view.is_in_view(projectile.position) && view.has_line_to(projectile.position + vec3(0.0, 0.5, 0.0))
                };
                seen_at.filter(|_| is_the_same).or_else(|| is_seen().then_some(clock))
            });
        }
    }

    pub fn known_enemy<'a>(&self, view: BotView<'a>, index: u32) -> Option<KnownEnemy<'a>> {
        let enemy = &view.game.state.enemies[index as usize];
        let track = self.tracks.get(index as usize)?.as_ref()?;
        (enemy.health > 0 && view.clock() >= track.first + REACTION_TICKS).then(|| KnownEnemy {
            index,
            enemy,
            feet: track.believed_feet(view.clock()),
            is_seen: track.glances[REACTION_GLANCES].is_seen,
        })
    }

    pub fn known_enemies<'a>(&'a self, view: BotView<'a>) -> impl Iterator<Item = KnownEnemy<'a>> {
        (0..self.tracks.len() as u32).filter_map(move |index| self.known_enemy(view, index))
    }

    pub fn count_near(&self, view: BotView, point: Vec3, radius: f32) -> usize {
        self.known_enemies(view).filter(|known| known.feet.distance(point) < radius).count()
    }

    pub fn known_projectiles<'a>(&'a self, view: BotView<'a>) -> impl Iterator<Item = &'a Projectile> {
        let is_known = move |seen_at: u32| view.clock() >= seen_at + REACTION_TICKS;
        let slots = view.game.state.projectiles.iter().zip(&self.projectiles_seen_at);
        slots
            .filter(move |(_, seen_at)| seen_at.is_some_and(is_known))
            .filter_map(|(projectile, _)| projectile.as_ref())
    }

    /// Whether the reaction time to some projectile ends on this tick.
    pub fn has_a_new_projectile(&self, view: BotView) -> bool {
        self.projectiles_seen_at.iter().flatten().any(|seen_at| seen_at + REACTION_TICKS == view.clock())
    }
}
