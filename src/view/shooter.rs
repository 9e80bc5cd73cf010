//! The shooter's picture.

use super::effects::ImpactMarks;
use super::figure::Figure;
use super::lettering::{Lettering, Pen};
use super::overlay::{self, Rect};
use super::scenery::Scenery;
use super::weapon::HeldWeapon;
use super::{Drawn, Look, scope};
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources, Size, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Frustum, Lens};
use crate::input::TICKS_PER_SECOND;
use crate::scene::NodeId;
use crate::shooter::classic::RADIUS;
use crate::shooter::{Event, Game, Stage, Weapon};
use crate::world::{Level, Origin};
use anyhow::Result;
use cgmath::InnerSpace;

const FAR: f32 = 300.0; // D3
/// For an eye that a demo has put against a wall.
const LEAST_CLEARANCE: f32 = 0.02;
const READOUT_COLOUR: u32 = 0xC8FF_B428;
const NOTICE_COLOUR: u32 = 0xF0FF_FFFF;

/// Words in the middle of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice {
    pub title: &'static str,
    pub hint: &'static str,
}

pub struct ShooterView {
    pub look: Look,
    /// Shows the scope at this field of view, whatever the player holds.
    pub forced_scope: Option<f32>,
    scenery: Scenery,
    /// Only those whom the level uses.
    characters: Vec<Option<Figure>>,
    queue: Vec<NodeId>,
    weapon: HeldWeapon,
    marks: ImpactMarks,
    mask: TextureId,
    lettering: Lettering,
    pistol_fired_at: Option<u64>,
}

impl ShooterView {
    pub fn load(
        level: &Level,
        characters: &[SkinnedModel],
        library: &Library,
        look: Look,
        resources: &mut Resources,
    ) -> Result<Self> {
        let figure = |(number, source): (usize, &SkinnedModel)| {
            let is_used = level.setting.enemies.iter().any(|enemy| usize::from(enemy.character) == number);
            is_used.then(|| Figure::load(source, resources)).transpose()
        };
        Ok(Self {
            look,
            forced_scope: None,
            characters: characters.iter().enumerate().map(figure).collect::<Result<_>>()?,
            scenery: Scenery::load(level, library, resources)?,
            queue: Vec::with_capacity(level.setting.enemies.len()),
            weapon: HeldWeapon::load(library, resources)?,
            marks: ImpactMarks::load(library, resources)?,
            mask: resources.add_texture(library.picture("hud/scope")?, TextureKind::Overlay),
            lettering: Lettering::load(library, resources)?,
            pistol_fired_at: None,
        })
    }

    pub fn notice_event(&mut self, event: &Event, level: &Level, tick: u64) {
        if let Event::Shot { weapon, from, to } = *event {
            self.marks.add(&level.tree, from, to);
            self.pistol_fired_at = (weapon == Weapon::Pistol).then_some(tick);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, stage: Stage, game: &Game, notice: Option<Notice>) -> Drawn {
        let (Look { filter, dither, .. }, fog) = (self.look, self.look.fog_in(stage.level.setting.atmosphere));
        frame.clear();
        (frame.fog, frame.filter, frame.dither) = (fog, filter, dither);
        frame.background = fog.map_or([0; 3], |fog| fog.colour);
        let scope = self.forced_scope.or(game.scope());
        let shows_weapon = self.look.hud && scope.is_none() && game.classic().is_some();
        let since_shot = self.pistol_fired_at.and_then(|fired_at| game.ticks().checked_sub(fired_at));

        // First, as all that it hides then fails the depth test early.
        if shows_weapon {
            self.weapon.draw(frame, size.aspect(), tint(stage.level), since_shot);
        }
        let drawn = self.draw_world(frame, size, stage, game, scope.unwrap_or(self.look.fov));
        if let Some(fov) = scope {
            scope::draw_mask(frame, self.mask, fov, size.aspect());
        }
        if shows_weapon {
            if let Some((fired_at, since)) = self.pistol_fired_at.zip(since_shot) {
                self.weapon.draw_flash(frame, size.aspect(), fired_at, since);
            }
            overlay::draw_crosshair(frame, size);
        }
        if self.look.hud {
            self.write_readout(size, game);
        }
        if let Some(notice) = notice {
            self.write_notice(frame, size, notice);
        }
        self.lettering.draw(frame, size);
        drawn
    }

    fn draw_world(
        &mut self,
        frame: &mut Frame,
        size: Size,
        Stage { level, cast }: Stage,
        game: &Game,
        fov: f32,
    ) -> Drawn {
        let camera = game.camera();
        let Some(leaf) = level.tree.leaf_at(camera.eye) else {
            return Drawn::default(); // D1
        };
        let clearance = level.walls.distance_to_anything(&level.tree, camera.eye, RADIUS).max(LEAST_CLEARANCE);
        let far = match level.setting.origin {
            Origin::Polygons => FAR,
            Origin::Map => {
                (camera.eye - level.bounds.centre()).magnitude() + level.bounds.size().magnitude() / 2.0 + 2.0 * RADIUS
            }
        };
        let lens = Lens::within(clearance, fov, size.aspect(), far);
        let (view, projection, frustum) = (camera.view(), lens.projection(), Frustum::new(&camera, &lens));
        let (transform, culling) = (projection * view, self.look.culling);
        let [leaves, objects] = self.scenery.cull(level, leaf, &frustum, culling);
        let mut drawn = Drawn { leaves, objects };
        if let Some(game) = game.classic() {
            let (bounds, frustum) =
                if culling.frustum { (frustum.bounds, Some(&frustum)) } else { (Bounds::EVERYWHERE, None) };
            game.scene.search(&bounds, frustum, |node, bounds| {
                self.queue.extend(self.scenery.may_show(level, bounds).then_some(node))
            }); // G7
            // In one order, so that ties in depth fall the same way whatever is culled.
            self.queue.sort_unstable();
            drawn.objects += self.queue.len();
            for node in self.queue.drain(..) {
                let enemy = game.enemy(node);
                let figure = self.characters[usize::from(enemy.character)].as_ref().expect("the level uses it");
                let state = State { tint: tint(level), ..State::solid(figure.skin) };
                frame.draws.push(figure.draw(enemy.frame(cast), transform * game.scene.world_transform(node), state));
            }
        }
        self.scenery.draw(frame, level, transform, camera.eye, game.ticks() as f32 / TICKS_PER_SECOND as f32);
        if self.look.hud {
            self.marks.draw(frame, view, projection);
        }
        drawn
    }

    /// Life, time and position (D9).
    fn write_readout(&mut self, size: Size, game: &Game) {
        let scale = overlay::scale(size);
        let (margin, width, height) = (12.0 * scale, size.width as f32, size.height as f32);
        let pen = |x, y, anchor, scale| Pen { at: [x, y], anchor, scale, colour: READOUT_COLOUR };
        let (seconds, eye) = (game.ticks() / u64::from(TICKS_PER_SECOND), game.camera().eye);
        let life = pen(margin, height - margin / 2.0 - Pen::line_height(scale), 0.0, scale);
        if let Some(game) = game.classic() {
            self.lettering.write(life, format_args!("LIFE {}", game.player.life));
        }
        let time = pen(width - margin, margin / 2.0, 1.0, scale);
        self.lettering.write(time, format_args!("{:02}:{:02}", seconds / 60, seconds % 60));
        let position = pen(margin, margin, 0.0, (scale / 2.0).max(0.35f32.min(scale * 0.7)));
        self.lettering.write(position, format_args!("X {:.1}  Y {:.1}  Z {:.1}", eye.x, eye.y, eye.z));
    }

    fn write_notice(&mut self, frame: &mut Frame, size: Size, Notice { title, hint }: Notice) {
        let scale = overlay::scale(size);
        let (width, top) = (size.width as f32, size.height as f32 * 0.2);
        overlay::draw_panel(frame, size, Rect::at([0.0, top], [width, 88.0 * scale]), [16, 20, 26, 170]);
        let pen = |below: f32, scale_factor: f32, colour| Pen {
            at: [width / 2.0, top + below * scale],
            anchor: 0.5,
            scale: scale * scale_factor,
            colour,
        };
        self.lettering.write(pen(10.0, 1.0, NOTICE_COLOUR), format_args!("{title}"));
        self.lettering.write(pen(56.0, 0.5, READOUT_COLOUR), format_args!("{hint}"));
    }
}

/// Models have no normals (M1), so ambient light is all that they take.
fn tint(level: &Level) -> [u8; 4] {
    let [red, green, blue] = level.setting.ambient;
    [red, green, blue, 255]
}
