//! The HUD: health, armour, ammunition, keys, power-ups, the crosshair, and indicators of hits given and taken.

use super::feedback::Feedback;
use super::messages::{self, weapon_name};
use super::pickups::{PickupModels, power_up_colour};
use super::players::PlayerPoses;
use super::story::{CutsceneMoment, Story};
use super::{EventHistory, compass, intermission, match_hud, scoreboard};
use crate::content::Vfs;
use crate::device::{DepthMode, DrawState, Frame, Resources, Size, TextureId};
use crate::geometry::{Camera, Mat4, Vertex, direction_to_yaw, yaw_between};
use crate::input::{GameType, TICKS_PER_SECOND};
use crate::rules::campaign::{Campaign, DoorKey, LevelStatus, Pickup, PowerUp, WEAPONS};
use crate::rules::shooter::{Weapon, facing_rotation};
use crate::settings::Crosshair;
use crate::view::FrameParams;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::lcd_text::{LcdPen, LcdText};
use crate::view::ui::overlay::{self, AMBER, OFF_WHITE, Rect, Spokes, faded};
use crate::world::Level;
use anyhow::Result;
use cgmath::{InnerSpace, Rad, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

const BLOOD_COLOUR: [u8; 4] = [200, 16, 8, 255];
const LOW_HEALTH: i32 = 30;

pub struct Hud {
    lcd_text: LcdText,
    font: FontAtlas,
    quads: Vec<[Vertex; 4]>,
    /// A message with its prompts filled in.
    text: String,
}

pub struct HudContext<'a> {
    pub size: Size,
    pub level: &'a Level,
    pub game: &'a Campaign,
    pub story: &'a Story,
    pub params: &'a FrameParams,
    pub feedback: &'a Feedback,
    pub history: &'a EventHistory,
    pub poses: &'a PlayerPoses,
    pub camera: Camera,
    /// The vertical field of view, in radians.
    pub fov: f32,
    pub cutscene: Option<CutsceneMoment<'a>>,
    pub is_scoped: bool,
}

impl Hud {
    pub fn load(vfs: &Vfs, font: &FontAtlas, resources: &mut Resources) -> Result<Self> {
        Ok(Self {
            lcd_text: LcdText::load(vfs, resources)?,
            font: font.clone(),
            quads: Vec::with_capacity(96),
            text: String::with_capacity(512),
        })
    }

    pub fn font(&mut self) -> &mut FontAtlas {
        &mut self.font
    }

    /// The icons need no sample, as they are drawn like the weapon.
    pub fn add_samples(&self, frame: &mut Frame) {
        frame.push_sample(self.lcd_text.state());
    }

    pub fn draw(&mut self, frame: &mut Frame, context: &HudContext, pickups: &PickupModels) {
        let &HudContext { size, game, story, params, .. } = context;
        let multiplayer = game.level_def.multiplayer.zip(game.state.multiplayer.as_ref());
        if game.state.status != LevelStatus::Playing || context.cutscene.is_some() {
            intermission::draw(frame, &mut self.font, context);
        } else if let Some(multiplayer) = multiplayer.filter(|_| !game.player().is_alive()) {
            match_hud::draw_wait(frame, &mut self.font, context, multiplayer);
        } else if params.shows_map && game.level_def.is_arena() {
            scoreboard::draw(frame, &mut self.font, size, (game, &story.seats), &params.options, 0.1);
            self.draw_status(frame, context, pickups);
        } else {
            self.draw_screen_flash(context);
            self.draw_crosshair(context);
            if let Some(multiplayer @ (config, _)) = multiplayer {
                match_hud::write_standing(&mut self.font, context, multiplayer);
                if config.game != GameType::Deathmatch {
                    match_hud::mark_partners(&mut self.quads, &mut self.font, context);
                }
            }
            if game.level_def.rules.ruleset().has_own_campaign_view && !game.level_def.is_arena() {
                compass::draw(&mut self.quads, &mut self.font, context);
            }
            self.draw_quads(frame, context.size);
            self.draw_status(frame, context, pickups);
            self.write_spare_weapons(context);
            messages::write(&mut self.font, &mut self.text, context);
        }
        self.lcd_text.draw(frame, context.size);
        self.font.draw(frame, context.size);
    }

    pub fn draw_over_map(&mut self, frame: &mut Frame, context: &HudContext, pickups: &PickupModels) {
        self.draw_screen_flash(context);
        self.draw_quads(frame, context.size);
        self.draw_status(frame, context, pickups);
        messages::write_over_map(&mut self.font, &mut self.text, context);
        self.lcd_text.draw(frame, context.size);
        self.font.draw(frame, context.size);
    }

    fn draw_quads(&mut self, frame: &mut Frame, size: Size) {
        frame.push_quads(self.quads.drain(..), overlay::pixels_to_clip(size), DrawState::overlay(TextureId::WHITE));
    }

    /// The flash comes in from the viewport's edges, which leaves the middle clear and is cheap to fill.
    fn draw_screen_flash(&mut self, HudContext { size, feedback, params, game, .. }: &HudContext) {
        let wound = feedback.wounds[0].and_then(|wound| {
            Some(faded(BLOOD_COLOUR, wound.strength(45, 45)? * (0.35 + wound.value.0 as f32 / 40.0).min(0.8)))
        });
        let pickup = || feedback.pickups[0]?.strength(20, 20).map(|strength| faded(AMBER, 0.25 * strength));
        let teleport = || feedback.teleport?.strength(45, 45).map(|strength| faded([210, 225, 255, 255], strength));
        // A power-up's glow is steady, and fades in its last seconds.
        let power_up = || {
            let power_up = PowerUp::ALL.into_iter().find(|&power_up| game.player().has_power_up(power_up))?;
            let [red, green, blue] = power_up_colour(power_up);
            let left = f32::from(game.player().power_up_ticks[power_up as usize]);
            Some(faded([red, green, blue, 80], (left / 300.0).min(1.0)))
        };
        let flash = wound.or_else(teleport).or_else(pickup).filter(|_| params.options.flashes);
        let Some(colour) = flash.or_else(power_up) else { return };
        let width = size.width as f32;
        let height = size.height as f32;
        let depth = 0.16 * height;
        let [outer, inner] =
            [0.0, depth].map(|inset| Rect::new([inset; 2], [width - 2.0 * inset, height - 2.0 * inset]).corners());
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let clear = faded(colour, 0.0);
            self.quads.push(
                [(outer[side], colour), (outer[next], colour), (inner[next], clear), (inner[side], clear)]
                    .map(overlay::flat_vertex),
            );
        }
    }

    fn draw_crosshair(&mut self, HudContext { size, feedback, game, camera, is_scoped, params, .. }: &HudContext) {
        let scale = overlay::scale(*size).max(0.75);
        let centre = [size.width, size.height].map(|side| (side / 2) as f32);
        let mut spoke =
            |angle, span, widths, colour| self.quads.push(Spokes { centre, scale }.quad(angle, span, widths, colour));
        let hands = &game.player().weapon_state;
        let gap = [4.0, 13.0, 9.0, 2.0, 8.0, 6.0][hands.weapon() as usize] + 120.0 * hands.recoil;
        for quarter in (0..4).map(|quarter| quarter as f32 * FRAC_PI_2) {
            for (edge, colour) in [(1.0, [0, 0, 0, 110]), (0.0, OFF_WHITE)].into_iter().filter(|_| !is_scoped) {
                match params.options.crosshair {
                    Crosshair::Cross => spoke(quarter, [gap - edge, gap + 6.0 + edge], [1.0 + edge; 2], colour),
                    Crosshair::Dot => spoke(quarter, [0.0, 2.0 + edge], [0.0, 2.0 + edge], colour),
                    Crosshair::Ring => {
                        let span = [gap + 4.0 - edge, gap + 6.0 + edge];
                        for step in [0.0, 1.0, 2.0, 3.0] {
                            spoke(quarter + step * FRAC_PI_4 / 2.0, span, span.map(|radius| 0.199 * radius), colour);
                        }
                    }
                    Crosshair::Off => {}
                }
            }
            if let Some((hit, strength)) =
                feedback.hit.and_then(|hit| Some((hit, hit.strength(if hit.value { 40 } else { 22 }, 15)?)))
            {
                let (length, colour) = if hit.value { (21.0, [255, 50, 30, 255]) } else { (16.0, AMBER) };
                spoke(quarter + FRAC_PI_4, [8.0, length], [0.9, 1.6], faded(colour, strength));
            }
        }
        for wound in feedback.wounds.iter().flatten() {
            if let Some((from, strength)) = wound.value.1.zip(wound.strength(110, 60)) {
                spoke(
                    yaw_between(camera.yaw, direction_to_yaw(from - camera.eye)),
                    [78.0, 100.0],
                    [24.0, 0.0],
                    faded(BLOOD_COLOUR, 0.8 * strength),
                );
            }
        }
    }

    fn draw_status(&mut self, frame: &mut Frame, context: &HudContext, pickups: &PickupModels) {
        let size = context.size;
        let player = context.game.player();
        let scale = overlay::scale(size).max(0.6);
        let width = size.width as f32;
        let height = size.height as f32;
        let weapon = player.weapon_state.weapon();
        let middle = height - 30.0 * scale;
        let mut icon = |pickup: Pickup, x: f32, y: f32, side: f32| {
            let model = pickups.for_pickup(pickup);
            let bounds = model.bounds(0);
            let fit = side * scale / model.bounds(0).size().magnitude();
            // The icon is squeezed into the very front of the depth buffer, before the weapon.
            let placement = Mat4::from_translation(vec3(x, y, -0.95))
                * Mat4::from_nonuniform_scale(fit, -fit, 0.01)
                * Mat4::from_angle_x(Rad(-0.4))
                * facing_rotation(2.6)
                * Mat4::from_translation(-bounds.centre());
            let state = DrawState { fogged: false, depth: DepthMode::Foreground, ..DrawState::solid(model.skin) };
            frame.draws.push(model.draw(0, overlay::pixels_to_clip(size) * placement, state));
        };
        icon(Pickup::Health(0), 30.0 * scale, middle, 52.0);
        let ammunition = weapon.ammunition();
        icon(
            ammunition.map_or(Pickup::Weapon(weapon), |kind| Pickup::Ammunition(kind, 0)),
            width - 30.0 * scale,
            middle,
            52.0,
        );
        for (slot, key) in [DoorKey::Silver, DoorKey::Gold]
            .into_iter()
            .filter(|&key| context.game.state.keys.has(key) && !context.game.level_def.is_arena())
            .enumerate()
        {
            icon(Pickup::DoorKey(key), (22.0 + 26.0 * slot as f32) * scale, middle - 48.0 * scale, 44.0);
        }
        let pen = |x: f32, anchor, is_low| LcdPen {
            position: [x, middle - LcdPen::line_height(scale) / 2.0],
            anchor,
            scale,
            colour: if is_low { 0xF0FF_4028 } else { 0xF0FF_B428 },
        };
        let health = player.inventory.health;
        self.lcd_text.write(pen(62.0 * scale, 0.0, health <= LOW_HEALTH), health);
        if let Some(count) = ammunition.map(|kind| player.inventory.count(kind)) {
            self.lcd_text
                .write(pen(width - 62.0 * scale, 1.0, count < if weapon == Weapon::Grenade { 1 } else { 4 }), count);
        }
        let seconds_left = |power_up| {
            let seconds = u32::from(player.power_up_ticks[power_up as usize]).div_ceil(TICKS_PER_SECOND);
            (Pickup::PowerUp(power_up), seconds as i32)
        };
        let extras = [(Pickup::Armour(0), player.inventory.armour)].into_iter().chain(PowerUp::ALL.map(seconds_left));
        for (slot, (pickup, count)) in extras.filter(|&(_, count)| count > 0).enumerate() {
            let left = (168.0 + 108.0 * slot as f32) * scale;
            icon(pickup, left, middle, 46.0);
            self.lcd_text.write(LcdPen { colour: 0xF0B4_D2F0, ..pen(left + 22.0 * scale, 0.0, false) }, count);
        }
    }

    fn write_spare_weapons(&mut self, &HudContext { size, game, params, .. }: &HudContext) {
        let player = game.player();
        let language = params.options.language;
        let scale = overlay::scale(size).max(0.6);
        let style =
            TextStyle { size: 0.8 * params.options.text_size(size), anchor: 1.0, colour: faded(OFF_WHITE, 0.8) };
        let in_use = player.weapon_state.weapon().ammunition();
        // One line for each other kind of ammunition is enough, and the pistol's bullets are the machine gun's.
        let others =
            WEAPONS.into_iter().rev().filter(|&other| other != Weapon::MachineGun && player.inventory.has(other));
        let counted =
            others.filter_map(|other| Some((other, other.ammunition().filter(|&kind| Some(kind) != in_use)?)));
        for (row, (other, kind)) in counted.enumerate() {
            let y = size.height as f32
                - 30.0 * scale
                - 26.0 * scale
                - (row + 1) as f32 * FontAtlas::line_height(style.size);
            let name = weapon_name(other, language);
            let count = player.inventory.count(kind);
            let line = [("weapon", &name as &dyn std::fmt::Display), ("ammunition", &count)];
            self.font.write([size.width as f32 - 10.0 * scale, y], style, language.display("hud-spare-weapon", &line));
        }
    }
}
