//! Draws classic mode, the 2002 game.

use crate::content::{SkinnedModel, Vfs};
use crate::device::{DrawState, Frame, Resources, Size, TextureId, TextureKind};
use crate::geometry::Vec3;
use crate::i18n::Language;
use crate::input::TICKS_PER_SECOND;
use crate::rules::classic::Classic;
use crate::rules::shooter::{LevelContext, ShooterEvent, Weapon};
use crate::scene::NodeId;
use crate::view::debug::views::{CollisionHull, DebugContext};
use crate::view::figure::draw_ghost;
use crate::view::shooter::decals::ImpactDecals;
use crate::view::shooter::scope;
use crate::view::shooter::weapon::{HeldWeapon, WeaponPlacement};
use crate::view::ui::lcd_text::{LcdPen, LcdText};
use crate::view::ui::overlay::{self, Rect};
use crate::view::world::model::RenderModel;
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::WorldRenderer;
use crate::view::{FrameParams, VisibleCounts};
use crate::world::Level;
use anyhow::Result;
use cgmath::Zero;

const GHOST_HEIGHT: f32 = 3.4;
const READOUT_COLOUR: u32 = 0xC8FF_B428;
const NOTICE_COLOUR: u32 = 0xF0FF_FFFF;
const TICKS_PER_RECOIL_FRAME: u64 = 4;
const NOTICE_TICKS: std::ops::Range<u64> = 100..600;

pub struct ClassicView {
    world: WorldRenderer,
    /// A model for each character, or `None` if the level does not use it.
    characters: Vec<Option<RenderModel>>,
    queue: Vec<NodeId>,
    weapon: HeldWeapon,
    flash: TextureId,
    decals: ImpactDecals,
    decal_state: DrawState,
    scope_mask: TextureId,
    lcd_text: LcdText,
    pistol_fired_at: Option<u64>,
    completed_at: Option<u64>,
}

impl ClassicView {
    pub fn load(
        LevelContext { level, models: character_models }: LevelContext,
        characters: &[SkinnedModel],
        vfs: &Vfs,
        resources: &mut Resources,
    ) -> Result<Self> {
        let load_model = |(index, source): (usize, &SkinnedModel)| {
            let is_used = level.info.enemy_starts.iter().any(|enemy| usize::from(enemy.character) == index);
            let animations = &character_models.get(index as u8).animations;
            is_used
                .then(|| RenderModel::load_frames(source, &|frame| animations.contains_frame(frame), resources))
                .transpose()
        };
        Ok(Self {
            characters: characters.iter().enumerate().map(load_model).collect::<Result<_>>()?,
            world: WorldRenderer::load(level, vfs, resources)?,
            queue: Vec::with_capacity(level.info.enemy_starts.len()),
            weapon: HeldWeapon::load(Weapon::Pistol, vfs, resources)?,
            flash: resources.add_texture(vfs.image("hud/flash")?, TextureKind::Overlay),
            decals: ImpactDecals::default(),
            decal_state: ImpactDecals::load_state(vfs, resources)?,
            scope_mask: resources.add_texture(vfs.image("hud/scope")?, TextureKind::Overlay),
            lcd_text: LcdText::load(vfs, resources)?,
            pistol_fired_at: None,
            completed_at: None,
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, level: &Level, game: &Classic, events: &[ShooterEvent]) {
        for event in events {
            match *event {
                ShooterEvent::Shot { weapon, from, to, .. } => {
                    let is_open = |point| level.tree.leaf_at(point).is_some();
                    level
                        .tree
                        .first_hit(from, to)
                        .into_iter()
                        .for_each(|hit| self.decals.add(hit.point, hit.normal, is_open));
                    self.pistol_fired_at = (weapon == Weapon::Pistol).then_some(game.ticks);
                }
                ShooterEvent::Discontinuity => {
                    self.decals.clear();
                    self.pistol_fired_at = None;
                    self.completed_at = None;
                }
                ShooterEvent::Killed { .. } if game.is_completed() => self.completed_at = Some(game.ticks),
                _ => {}
            }
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        size: Size,
        context: LevelContext,
        game: &Classic,
        params: &FrameParams,
    ) -> VisibleCounts {
        params.begin(frame);
        let options = &params.options;
        let camera = params.camera_override.unwrap_or(game.camera());
        frame.fog = options.fog_for(context.level.info.atmosphere, 1.0);
        frame.background = frame.fog.map_or([0; 3], |fog| fog.colour);
        let scope_fov = params.scope_fov.or(game.player.scope_fov());
        let shows_weapon = options.hud && scope_fov.is_none();
        let since = |tick: Option<u64>| game.ticks.checked_sub(tick?);
        let recoil = since(self.pistol_fired_at).map_or(0.0, |ticks| (1 + ticks / TICKS_PER_RECOIL_FRAME) as f32);
        let placement = WeaponPlacement { aspect: size.aspect(), offset: Vec3::zero() };

        // The weapon is drawn first, as all that it hides then fails the depth test early.
        if shows_weapon {
            self.weapon.draw(frame, placement, ambient_tint(context.level), recoil);
        }
        let view =
            RenderView::new(context.level, camera, [scope_fov.unwrap_or(options.fov), size.aspect()], f32::MAX, params);
        let stats = view.as_ref().map(|view| self.draw_world(frame, context, game, view));
        if let Some(view) = &view {
            if options.hud {
                self.decals.draw(frame, view, self.decal_state);
            }
            draw_ghost(frame, params.ghost, GHOST_HEIGHT, &camera, view.transform);
            let hulls = game
                .enemies
                .iter()
                .filter(|enemy| enemy.is_alive())
                .map(|enemy| CollisionHull::Sphere(enemy.sphere(context.models)));
            options.debug_views.draw(
                frame,
                &DebugContext { level: context.level, leaves: &self.world.visible_leaves, scene: &game.scene, view },
                hulls,
            );
        }
        if let Some(fov) = scope_fov {
            scope::draw_mask(frame, self.scope_mask, fov, size.aspect());
        }
        if shows_weapon {
            if let Some((fired_at, since)) =
                self.pistol_fired_at.zip(since(self.pistol_fired_at)).filter(|_| options.flashes)
            {
                self.weapon.draw_flash(frame, placement, self.flash, fired_at, since);
            }
            overlay::draw_crosshair(frame, size);
        }
        if options.hud {
            self.write_readout(size, game, camera.eye, options.language);
            if since(self.completed_at).is_some_and(|ticks| NOTICE_TICKS.contains(&ticks)) {
                self.write_notice(frame, size, options.language.text("classic-level-clear"));
            }
        }
        self.lcd_text.draw(frame, size);
        stats.unwrap_or_default()
    }

    /// Samples of all that `draw` can draw in this level.
    pub fn warm_up_frames(&self, level: &Level, params: &FrameParams) -> Vec<Frame> {
        let mut frame = params.warm_up_frame(params.options.fog_for(level.info.atmosphere, 1.0));
        self.world.add_samples(&mut frame, level, false);
        frame.draws.extend(self.characters.iter().flatten().map(|model| model.sample(DrawState::solid(model.skin))));
        frame.draws.push(self.weapon.model.sample(self.weapon.state()));
        let scope_mask = DrawState::overlay(self.scope_mask);
        for state in [self.decal_state, HeldWeapon::flash_state(self.flash), scope_mask, self.lcd_text.state()] {
            frame.push_sample(state);
        }
        frame.push_line_sample(overlay::FLAT_COLOUR);
        vec![frame]
    }

    fn draw_world(
        &mut self,
        frame: &mut Frame,
        LevelContext { level, models: character_models }: LevelContext,
        game: &Classic,
        view: &RenderView,
    ) -> VisibleCounts {
        let leaves = self.world.cull(level, view);
        let brush_model_count = self.world.add_static_models(level, view);
        view.fill_queue(&game.scene, |_, bounds| self.world.is_in_pvs(level, bounds), &mut self.queue);
        for &node in &self.queue {
            let enemy = game.enemy(node);
            let model = self.characters[usize::from(enemy.character)].as_ref().expect("the level uses it");
            let state = DrawState { tint: ambient_tint(level), ..DrawState::solid(model.skin) };
            frame.draws.extend(model.draw_armed(
                [enemy.frame(character_models); 2],
                0.0,
                view.transform * game.scene.world_transform(node),
                state,
            ));
        }
        self.world.build_indices(frame, level, view);
        self.world.draw(frame, view, game.ticks as f32 / TICKS_PER_SECOND as f32, false);
        VisibleCounts { leaves, objects: brush_model_count + self.queue.len() }
    }

    /// Writes the health, the time and the position (D9).
    fn write_readout(&mut self, size: Size, game: &Classic, eye: Vec3, language: Language) {
        let scale = overlay::scale(size);
        let margin = 12.0 * scale;
        let width = size.width as f32;
        let height = size.height as f32;
        let pen = |x, y, anchor, scale| LcdPen { position: [x, y], anchor, scale, colour: READOUT_COLOUR };
        let seconds = game.ticks / u64::from(TICKS_PER_SECOND);
        let health = pen(margin, height - margin / 2.0 - LcdPen::line_height(scale), 0.0, scale);
        self.lcd_text.write(health, language.display("classic-health", &[("health", &game.player.health)]));
        let time = pen(width - margin, margin / 2.0, 1.0, scale);
        self.lcd_text.write(time, format_args!("{:02}:{:02}", seconds / 60, seconds % 60));
        let position = pen(margin, margin, 0.0, (scale / 2.0).max(0.35f32.min(scale * 0.7)));
        self.lcd_text.write(position, format_args!("X {:.1}  Y {:.1}  Z {:.1}", eye.x, eye.y, eye.z));
    }

    fn write_notice(&mut self, frame: &mut Frame, size: Size, text: &str) {
        let scale = overlay::scale(size);
        let width = size.width as f32;
        let top = size.height as f32 * 0.2;
        overlay::draw_panel(frame, size, Rect::new([0.0, top], [width, 60.0 * scale]), [16, 20, 26, 170]);
        let pen = LcdPen { position: [width / 2.0, top + 10.0 * scale], anchor: 0.5, scale, colour: NOTICE_COLOUR };
        self.lcd_text.write(pen, text);
    }
}

/// Models have no normals (M1), so ambient light is all that they take.
fn ambient_tint(level: &Level) -> [u8; 4] {
    let [red, green, blue] = level.info.ambient;
    [red, green, blue, 255]
}
