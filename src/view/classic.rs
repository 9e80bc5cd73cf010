//! Draws classic mode, the 2002 game.

use super::effects::ImpactMarks;
use super::figure::Figure;
use super::insights::{Hull, Workings};
use super::lettering::{Lettering, Pen};
use super::optics::Optics;
use super::overlay::{self, Rect};
use super::scenery::Scenery;
use super::weapon::{Carriage, HeldWeapon};
use super::{Drawn, Framing, scope};
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources, Size, State, TextureId, TextureKind};
use crate::geometry::Vec3;
use crate::input::TICKS_PER_SECOND;
use crate::language::Language;
use crate::scene::NodeId;
use crate::shooter::classic::Game;
use crate::shooter::{Event, Stage, Weapon};
use crate::world::Level;
use anyhow::Result;
use cgmath::Zero;

const READOUT_COLOUR: u32 = 0xC8FF_B428;
const NOTICE_COLOUR: u32 = 0xF0FF_FFFF;
const TICKS_PER_RECOIL_FRAME: u64 = 4;
const COMPLETED_TICKS: std::ops::Range<u64> = 100..600;

pub struct ClassicView {
    scenery: Scenery,
    /// A model for each character, or `None` if the level does not use it.
    characters: Vec<Option<Figure>>,
    queue: Vec<NodeId>,
    weapon: HeldWeapon,
    flash: TextureId,
    marks: ImpactMarks,
    mask: TextureId,
    lettering: Lettering,
    pistol_fired_at: Option<u64>,
    completed_at: Option<u64>,
}

impl ClassicView {
    pub fn load(
        Stage { level, cast }: Stage,
        characters: &[SkinnedModel],
        library: &Library,
        resources: &mut Resources,
    ) -> Result<Self> {
        let figure = |(number, source): (usize, &SkinnedModel)| {
            let is_used = level.setting.enemies.iter().any(|enemy| usize::from(enemy.character) == number);
            let animations = &cast.body(number as u8).animations;
            is_used.then(|| Figure::with_frames(source, |frame| animations.has(frame), resources)).transpose()
        };
        Ok(Self {
            characters: characters.iter().enumerate().map(figure).collect::<Result<_>>()?,
            scenery: Scenery::load(level, library, resources)?,
            queue: Vec::with_capacity(level.setting.enemies.len()),
            weapon: HeldWeapon::load(Weapon::Pistol, library, resources)?,
            flash: resources.add_texture(library.picture("hud/flash")?, TextureKind::Overlay),
            marks: ImpactMarks::load(library, resources)?,
            mask: resources.add_texture(library.picture("hud/scope")?, TextureKind::Overlay),
            lettering: Lettering::load(library, resources)?,
            pistol_fired_at: None,
            completed_at: None,
        })
    }

    pub fn notice(&mut self, level: &Level, game: &Game, events: &[Event]) {
        for event in events {
            match *event {
                Event::Shot { weapon, from, to } => {
                    let is_open = |point| level.tree.leaf_at(point).is_some();
                    level
                        .tree
                        .first_hit(from, to)
                        .into_iter()
                        .for_each(|hit| self.marks.add(hit.point, hit.normal, is_open));
                    self.pistol_fired_at = (weapon == Weapon::Pistol).then_some(game.ticks);
                }
                Event::Skipped => {
                    self.marks.clear();
                    self.pistol_fired_at = None;
                    self.completed_at = None;
                }
                Event::Killed { .. } if game.is_completed() => self.completed_at = Some(game.ticks),
                _ => {}
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, stage: Stage, game: &Game, framing: &Framing) -> Drawn {
        let look = &framing.look;
        let camera = framing.camera.unwrap_or(game.camera());
        frame.fog = look.fog_in(stage.level.setting.atmosphere, 1.0);
        frame.background = frame.fog.map_or([0; 3], |fog| fog.colour);
        let scope = framing.scope.or(game.player.scope());
        let shows_weapon = look.hud && scope.is_none();
        let since = |tick: Option<u64>| game.ticks.checked_sub(tick?);
        let recoil = since(self.pistol_fired_at).map_or(0.0, |ticks| (1 + ticks / TICKS_PER_RECOIL_FRAME) as f32);
        let carriage = Carriage { aspect: size.aspect(), shift: Vec3::zero() };

        // The weapon is drawn first, as all that it hides then fails the depth test early.
        if shows_weapon {
            self.weapon.draw(frame, carriage, tint(stage.level), recoil);
        }
        let optics = Optics::new(stage.level, camera, [scope.unwrap_or(look.fov), size.aspect()], f32::MAX, framing);
        let drawn = optics.as_ref().map(|optics| self.draw_world(frame, stage, game, optics));
        if let Some(optics) = &optics {
            if look.hud {
                self.marks.draw(frame, optics);
            }
            let bodies = game
                .enemies
                .iter()
                .filter(|enemy| enemy.is_alive())
                .map(|enemy| Hull::Sphere(enemy.sphere(stage.cast)));
            look.insights.draw(
                frame,
                &Workings { level: stage.level, leaves: &self.scenery.shown, scene: &game.scene, optics },
                bodies,
            );
        }
        if let Some(fov) = scope {
            scope::draw_mask(frame, self.mask, fov, size.aspect());
        }
        if shows_weapon {
            if let Some((fired_at, since)) =
                self.pistol_fired_at.zip(since(self.pistol_fired_at)).filter(|_| look.flashes)
            {
                self.weapon.draw_flash(frame, carriage, self.flash, fired_at, since);
            }
            overlay::draw_crosshair(frame, size);
        }
        if look.hud {
            self.write_readout(size, game, camera.eye, look.language);
            if since(self.completed_at).is_some_and(|ticks| COMPLETED_TICKS.contains(&ticks)) {
                self.write_notice(frame, size, look.language.of(["LEVEL CLEAR", "NIVEL DESPEJADO"]));
            }
        }
        self.lettering.draw(frame, size);
        drawn.unwrap_or_default()
    }

    fn draw_world(&mut self, frame: &mut Frame, Stage { level, cast }: Stage, game: &Game, optics: &Optics) -> Drawn {
        let leaves = self.scenery.cull(level, optics);
        let models = self.scenery.show_models_as_built(level, optics);
        optics.queue(&game.scene, |_, bounds| self.scenery.may_show(level, bounds), &mut self.queue);
        for &node in &self.queue {
            let enemy = game.enemy(node);
            let figure = self.characters[usize::from(enemy.character)].as_ref().expect("the level uses it");
            let state = State { tint: tint(level), ..State::solid(figure.skin) };
            frame.draws.push(figure.draw(
                enemy.frame(cast),
                optics.transform * game.scene.world_transform(node),
                state,
            ));
        }
        self.scenery.gather(frame, level, optics);
        self.scenery.draw(frame, level, optics, game.ticks as f32 / TICKS_PER_SECOND as f32, false);
        Drawn { leaves, objects: models + self.queue.len() }
    }

    /// Writes the health, the time and the position (D9).
    fn write_readout(&mut self, size: Size, game: &Game, eye: Vec3, language: Language) {
        let scale = overlay::scale(size);
        let margin = 12.0 * scale;
        let width = size.width as f32;
        let height = size.height as f32;
        let pen = |x, y, anchor, scale| Pen { at: [x, y], anchor, scale, colour: READOUT_COLOUR };
        let seconds = game.ticks / u64::from(TICKS_PER_SECOND);
        let life = pen(margin, height - margin / 2.0 - Pen::line_height(scale), 0.0, scale);
        self.lettering.write(life, format_args!("{} {}", language.of(["LIFE", "VIDA"]), game.player.life));
        let time = pen(width - margin, margin / 2.0, 1.0, scale);
        self.lettering.write(time, format_args!("{:02}:{:02}", seconds / 60, seconds % 60));
        let position = pen(margin, margin, 0.0, (scale / 2.0).max(0.35f32.min(scale * 0.7)));
        self.lettering.write(position, format_args!("X {:.1}  Y {:.1}  Z {:.1}", eye.x, eye.y, eye.z));
    }

    fn write_notice(&mut self, frame: &mut Frame, size: Size, words: &str) {
        let scale = overlay::scale(size);
        let width = size.width as f32;
        let top = size.height as f32 * 0.2;
        overlay::draw_panel(frame, size, Rect::at([0.0, top], [width, 60.0 * scale]), [16, 20, 26, 170]);
        let pen = Pen { at: [width / 2.0, top + 10.0 * scale], anchor: 0.5, scale, colour: NOTICE_COLOUR };
        self.lettering.write(pen, format_args!("{words}"));
    }
}

/// Models have no normals (M1), so ambient light is all that they take.
fn tint(level: &Level) -> [u8; 4] {
    let [red, green, blue] = level.setting.ambient;
    [red, green, blue, 255]
}
