//! The HUD: health, ammunition, keys, messages, the crosshair, and indicators of hits given and taken.

use super::entities::EntityRenderer;
use super::feedback::Feedback;
use super::intermission;
use crate::content::Vfs;
use crate::device::{DepthMode, DrawState, Frame, Resources, Size, TextureId};
use crate::geometry::{Camera, Mat4, Vertex, direction_to_yaw, yaw_between};
use crate::i18n::Language;
use crate::rules::campaign::{Campaign, CampaignEvent, DoorKey, LevelStatus, Pickup};
use crate::rules::shooter::{Weapon, facing_rotation};
use crate::view::RenderOptions;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::lcd_text::{LcdPen, LcdText};
use crate::view::ui::overlay::{self, AMBER, OFF_WHITE, Rect, faded};
use crate::world::Level;
use anyhow::Result;
use cgmath::{InnerSpace, Rad, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

const BLOOD_COLOUR: [u8; 4] = [200, 16, 8, 255];
const LOW_HEALTH: i32 = 30;
const TITLE_TICKS: u32 = 400;

pub struct Hud {
    lcd_text: LcdText,
    font: FontAtlas,
    quads: Vec<[Vertex; 4]>,
}

pub struct HudContext<'a> {
    pub size: Size,
    pub level: &'a Level,
    pub game: &'a Campaign,
    pub options: &'a RenderOptions,
    pub feedback: &'a Feedback,
    pub camera: Camera,
    pub is_scoped: bool,
}

impl Hud {
    pub fn load(vfs: &Vfs, font: &FontAtlas, resources: &mut Resources) -> Result<Self> {
        Ok(Self { lcd_text: LcdText::load(vfs, resources)?, font: font.clone(), quads: Vec::with_capacity(64) })
    }

    /// The icons need no sample, as they are drawn like the weapon.
    pub fn add_samples(&self, frame: &mut Frame) {
        frame.push_sample(self.lcd_text.state());
    }

    pub fn draw(&mut self, frame: &mut Frame, context: &HudContext, entities: &EntityRenderer) {
        if context.game.state.status == LevelStatus::Playing {
            self.draw_screen_flash(context);
            self.draw_crosshair(context);
            frame.push_quads(
                self.quads.drain(..),
                overlay::pixels_to_clip(context.size),
                DrawState::overlay(TextureId::WHITE),
            );
            self.draw_status(frame, context, entities);
            self.write_messages(context);
        } else {
            intermission::draw(frame, &mut self.font, context);
        }
        self.lcd_text.draw(frame, context.size);
        self.font.draw(frame, context.size);
    }

    pub fn draw_over_map(
        &mut self,
        frame: &mut Frame,
        size: Size,
        level: &Level,
        game: &Campaign,
        options: &RenderOptions,
    ) {
        let text_size = options.text_size(size);
        let margin = 10.0 * overlay::scale(size);
        let style = |anchor, colour| TextStyle { size: text_size, anchor, colour };
        self.font.write([margin, margin], style(0.0, AMBER), level.info.title(options.language).unwrap_or_default());
        for (row, (name, value)) in intermission::level_stats(game, options.language).into_iter().take(3).enumerate() {
            let at = [size.width as f32 - margin, margin + row as f32 * FontAtlas::line_height(text_size)];
            self.font.write(at, style(1.0, OFF_WHITE), format_args!("{name}  {value}"));
        }
        self.font.draw(frame, size);
    }

    /// The flash comes in from the viewport's edges, which leaves the middle clear and is cheap to fill.
    fn draw_screen_flash(&mut self, HudContext { size, feedback, options, .. }: &HudContext) {
        let wound = feedback.wounds[0].and_then(|wound| {
            Some(faded(BLOOD_COLOUR, wound.strength(45, 45)? * (0.35 + wound.value.0 as f32 / 40.0).min(0.8)))
        });
        let pickup = || feedback.pickups[0]?.strength(20, 20).map(|strength| faded(AMBER, 0.25 * strength));
        let teleport = || feedback.teleport?.strength(45, 45).map(|strength| faded([210, 225, 255, 255], strength));
        let Some(colour) = wound.or_else(teleport).or_else(pickup).filter(|_| options.flashes) else { return };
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

    fn draw_crosshair(&mut self, HudContext { size, feedback, game, camera, is_scoped, .. }: &HudContext) {
        let scale = overlay::scale(*size).max(0.75);
        let centre = [size.width, size.height].map(|side| (side / 2) as f32);
        // A spoke points away from the middle, at an angle clockwise from up, and tapers between two half widths.
        let mut spoke = |angle: f32, [near, far]: [f32; 2], [root, tip]: [f32; 2], colour: [u8; 4]| {
            let (sin, cos) = libm::sincosf(angle);
            let at = |(out, aside): (f32, f32)| {
                ([centre[0] + (out * sin + aside * cos) * scale, centre[1] + (aside * sin - out * cos) * scale], colour)
            };
            self.quads.push([(far, -tip), (far, tip), (near, root), (near, -root)].map(at).map(overlay::flat_vertex));
        };
        let hands = &game.player().weapon_state;
        let gap = [4.0, 13.0, 9.0][hands.weapon() as usize] + 120.0 * hands.recoil;
        for quarter in (0..4).map(|quarter| quarter as f32 * FRAC_PI_2) {
            if !is_scoped {
                spoke(quarter, [gap - 1.0, gap + 7.0], [2.0; 2], [0, 0, 0, 110]);
                spoke(quarter, [gap, gap + 6.0], [1.0; 2], OFF_WHITE);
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

    fn draw_status(&mut self, frame: &mut Frame, context: &HudContext, entities: &EntityRenderer) {
        let size = context.size;
        let player = context.game.player();
        let scale = overlay::scale(size).max(0.6);
        let width = size.width as f32;
        let height = size.height as f32;
        let weapon = player.weapon_state.weapon();
        let middle = height - 30.0 * scale;
        let mut icon = |pickup: Pickup, x: f32, y: f32, side: f32| {
            let model = entities.pickup_model(pickup);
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
        icon(Pickup::Ammunition(weapon, 0), width - 30.0 * scale, middle, 52.0);
        for (slot, key) in
            [DoorKey::Silver, DoorKey::Gold].into_iter().filter(|&key| context.game.state.keys.has(key)).enumerate()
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
        let ammunition = player.inventory.ammunition[weapon as usize];
        self.lcd_text.write(pen(62.0 * scale, 0.0, health <= LOW_HEALTH), health);
        self.lcd_text.write(pen(width - 62.0 * scale, 1.0, ammunition < 4), ammunition);
        let small = 0.8 * context.options.text_size(size);
        let others = [Weapon::Rifle, Weapon::Shotgun, Weapon::Pistol]
            .into_iter()
            .filter(|&other| other != weapon && player.inventory.has(other));
        for (row, other) in others.enumerate() {
            let at = [width - 10.0 * scale, middle - 26.0 * scale - (row + 1) as f32 * FontAtlas::line_height(small)];
            let name = weapon_name(other, context.options.language);
            let count = player.inventory.ammunition[other as usize];
            self.font.write(
                at,
                TextStyle { size: small, anchor: 1.0, colour: faded(OFF_WHITE, 0.8) },
                context.options.language.display("hud-spare-weapon", &[("weapon", &name), ("ammunition", &count)]),
            );
        }
    }

    fn write_messages(&mut self, &HudContext { size, level, game, options, feedback, .. }: &HudContext) {
        let language = options.language;
        let text_size = options.text_size(size);
        let width = size.width as f32;
        let height = size.height as f32;
        let margin = 10.0 * overlay::scale(size);
        let pickups =
            feedback.pickups.iter().flatten().filter_map(|pickup| Some((pickup.value, pickup.strength(250, 60)?)));
        for (row, (pickup, strength)) in pickups.enumerate() {
            let style = TextStyle { size: 0.85 * text_size, anchor: 0.0, colour: faded(OFF_WHITE, strength) };
            let at = [margin, margin + row as f32 * FontAtlas::line_height(style.size)];
            let ammunition = ["hud-pickup-bullets", "hud-pickup-shells", "hud-pickup-rounds"];
            match pickup {
                Pickup::Health(health) | Pickup::MegaHealth(health) => {
                    self.font.write(at, style, language.display("hud-pickup-health", &[("amount", &health)]))
                }
                Pickup::Ammunition(weapon, count) => {
                    let count = game.level_def.difficulty.scale_pickup(count);
                    self.font.write(at, style, language.display(ammunition[weapon as usize], &[("amount", &count)]));
                }
                Pickup::Weapon(weapon) => self.font.write(at, style, weapon_name(weapon, language)),
                Pickup::DoorKey(key) => self.font.write(
                    at,
                    style,
                    language.text(["hud-pickup-silver-key", "hud-pickup-gold-key"][key as usize]),
                ),
            }
        }
        let title_left = TITLE_TICKS.saturating_sub(game.state.clock) as f32;
        if let Some(title) = level.info.title(language).filter(|_| title_left > 0.0 && !game.has_camera_override()) {
            let style =
                TextStyle { size: 1.9 * text_size, anchor: 0.5, colour: faded(AMBER, (title_left / 80.0).min(1.0)) };
            self.font.write_message([width / 2.0, 0.1 * height], style, 0.9 * width, title);
        }
        let Some((event, strength)) =
            feedback.message.and_then(|message| Some((message.value, message.strength(400, 60)?)))
        else {
            return;
        };
        let at = [width / 2.0, 0.26 * height];
        let style = TextStyle { size: text_size, anchor: 0.5, colour: faded(OFF_WHITE, strength) };
        let message_text = match event {
            CampaignEvent::Message { entity } => {
                level.info.entities[entity as usize].localised_text("message", language).unwrap_or_default()
            }
            CampaignEvent::Locked(DoorKey::Silver) => language.text("hud-needs-silver-key"),
            CampaignEvent::Locked(DoorKey::Gold) => language.text("hud-needs-gold-key"),
            CampaignEvent::FoundSecret => language.text("hud-secret"),
            CampaignEvent::CounterAdvanced { remaining } => {
                return self.font.write(at, style, language.display("hud-counter", &[("remaining", &remaining)]));
            }
            _ => language.text("hud-alarm"),
        };
        self.font.write_message(at, style, 0.9 * width, message_text);
    }
}

fn weapon_name(weapon: Weapon, language: Language) -> &'static str {
    language.text(["weapon-pistol", "weapon-shotgun", "weapon-rifle"][weapon as usize])
}
