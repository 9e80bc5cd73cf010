//! The HUD: health, ammunition, keys, messages, the crosshair, and indicators of hits given and taken.

use super::actors::Actors;
use super::feedback::Feedback;
use super::interludes;
use crate::content::Library;
use crate::device::{Depth, Frame, Resources, Size, State, TextureId};
use crate::geometry::{Camera, Mat4, Vertex, turn_between, yaw_of};
use crate::language::Language;
use crate::shooter::campaign::{Event, Game, Key, Loot, Progress};
use crate::shooter::{Weapon, facing};
use crate::view::Look;
use crate::view::lettering::{Lettering, Pen};
use crate::view::overlay::{self, AMBER, PAPER, Rect, faded};
use crate::view::typeface::{Style, Typeface};
use crate::world::Level;
use anyhow::Result;
use cgmath::{InnerSpace, Rad, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

const BLOOD: [u8; 4] = [200, 16, 8, 255];
const LOW_LIFE: i32 = 30;
const TITLE_TICKS: u32 = 400;

pub struct Hud {
    lettering: Lettering,
    typeface: Typeface,
    quads: Vec<[Vertex; 4]>,
}

pub struct Props<'a> {
    pub size: Size,
    pub level: &'a Level,
    pub game: &'a Game,
    pub look: &'a Look,
    pub feedback: &'a Feedback,
    pub camera: Camera,
    pub is_scoped: bool,
}

impl Hud {
    pub fn load(library: &Library, typeface: &Typeface, resources: &mut Resources) -> Result<Self> {
        Ok(Self {
            lettering: Lettering::load(library, resources)?,
            typeface: typeface.clone(),
            quads: Vec::with_capacity(64),
        })
    }

    pub fn draw(&mut self, frame: &mut Frame, props: &Props, actors: &Actors) {
        if props.game.state.progress == Progress::Playing {
            self.draw_flashes(props);
            self.draw_sights(props);
            frame.push_quads(self.quads.drain(..), overlay::pixels(props.size), State::overlay(TextureId::WHITE));
            self.draw_status(frame, props, actors);
            self.write_news(props);
        } else {
            interludes::draw(frame, &mut self.typeface, props);
        }
        self.lettering.draw(frame, props.size);
        self.typeface.draw(frame, props.size);
    }

    pub fn draw_over_map(&mut self, frame: &mut Frame, size: Size, level: &Level, game: &Game, look: &Look) {
        let text = look.text_size(size);
        let margin = 10.0 * overlay::scale(size);
        let style = |anchor, colour| Style { size: text, anchor, colour };
        self.typeface.write(
            [margin, margin],
            style(0.0, AMBER),
            level.setting.title(look.language).unwrap_or_default(),
        );
        for (row, (name, figure)) in interludes::figures(game, look.language).into_iter().take(3).enumerate() {
            let at = [size.width as f32 - margin, margin + row as f32 * Typeface::line_height(text)];
            self.typeface.write(at, style(1.0, PAPER), format_args!("{name}  {figure}"));
        }
        self.typeface.draw(frame, size);
    }

    /// The flash comes in from the viewport's edges, which leaves the middle clear and is cheap to fill.
    fn draw_flashes(&mut self, Props { size, feedback, look, .. }: &Props) {
        let wound = feedback.wounds[0].and_then(|wound| {
            Some(faded(BLOOD, wound.strength(45, 45)? * (0.35 + wound.what.0 as f32 / 40.0).min(0.8)))
        });
        let taking = || feedback.takings[0]?.strength(20, 20).map(|strength| faded(AMBER, 0.25 * strength));
        let teleport = || feedback.teleport?.strength(45, 45).map(|strength| faded([210, 225, 255, 255], strength));
        let Some(colour) = wound.or_else(teleport).or_else(taking).filter(|_| look.flashes) else { return };
        let width = size.width as f32;
        let height = size.height as f32;
        let depth = 0.16 * height;
        let [outer, inner] =
            [0.0, depth].map(|inset| Rect::at([inset; 2], [width - 2.0 * inset, height - 2.0 * inset]).corners());
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let clear = faded(colour, 0.0);
            self.quads.push(
                [(outer[side], colour), (outer[next], colour), (inner[next], clear), (inner[side], clear)]
                    .map(overlay::point),
            );
        }
    }

    fn draw_sights(&mut self, Props { size, feedback, game, camera, is_scoped, .. }: &Props) {
        let scale = overlay::scale(*size).max(0.75);
        let centre = [size.width, size.height].map(|side| (side / 2) as f32);
        // A spoke points away from the middle, at an angle clockwise from up, and tapers between two half widths.
        let mut spoke = |angle: f32, [near, far]: [f32; 2], [root, tip]: [f32; 2], colour: [u8; 4]| {
            let (sin, cos) = libm::sincosf(angle);
            let at = |(out, aside): (f32, f32)| {
                ([centre[0] + (out * sin + aside * cos) * scale, centre[1] + (aside * sin - out * cos) * scale], colour)
            };
            self.quads.push([(far, -tip), (far, tip), (near, root), (near, -root)].map(at).map(overlay::point));
        };
        let hands = &game.player().hands;
        let gap = [4.0, 13.0, 9.0][hands.weapon() as usize] + 120.0 * hands.kick;
        for quarter in (0..4).map(|quarter| quarter as f32 * FRAC_PI_2) {
            if !is_scoped {
                spoke(quarter, [gap - 1.0, gap + 7.0], [2.0; 2], [0, 0, 0, 110]);
                spoke(quarter, [gap, gap + 6.0], [1.0; 2], PAPER);
            }
            if let Some((hit, strength)) =
                feedback.hit.and_then(|hit| Some((hit, hit.strength(if hit.what { 40 } else { 22 }, 15)?)))
            {
                let (length, colour) = if hit.what { (21.0, [255, 50, 30, 255]) } else { (16.0, AMBER) };
                spoke(quarter + FRAC_PI_4, [8.0, length], [0.9, 1.6], faded(colour, strength));
            }
        }
        for wound in feedback.wounds.iter().flatten() {
            if let Some((from, strength)) = wound.what.1.zip(wound.strength(110, 60)) {
                spoke(
                    turn_between(camera.yaw, yaw_of(from - camera.eye)),
                    [78.0, 100.0],
                    [24.0, 0.0],
                    faded(BLOOD, 0.8 * strength),
                );
            }
        }
    }

    fn draw_status(&mut self, frame: &mut Frame, props: &Props, actors: &Actors) {
        let size = props.size;
        let player = props.game.player();
        let scale = overlay::scale(size).max(0.6);
        let width = size.width as f32;
        let height = size.height as f32;
        let weapon = player.hands.weapon();
        let middle = height - 30.0 * scale;
        let mut icon = |loot: Loot, x: f32, y: f32, side: f32| {
            let figure = actors.figure_of(loot);
            let bounds = figure.bounds(0);
            let fit = side * scale / figure.bounds(0).size().magnitude();
            // The icon is squeezed into the very front of the depth buffer, before the weapon.
            let placement = Mat4::from_translation(vec3(x, y, -0.95))
                * Mat4::from_nonuniform_scale(fit, -fit, 0.01)
                * Mat4::from_angle_x(Rad(-0.4))
                * facing(2.6)
                * Mat4::from_translation(-bounds.centre());
            let state = State { fogged: false, depth: Depth::Foreground, ..State::solid(figure.skin) };
            frame.draws.push(figure.draw(0, overlay::pixels(size) * placement, state));
        };
        icon(Loot::Health(0), 30.0 * scale, middle, 52.0);
        icon(Loot::Ammunition(weapon, 0), width - 30.0 * scale, middle, 52.0);
        for (place, key) in
            [Key::Silver, Key::Gold].into_iter().filter(|&key| props.game.state.keys.has(key)).enumerate()
        {
            icon(Loot::Key(key), (22.0 + 26.0 * place as f32) * scale, middle - 48.0 * scale, 44.0);
        }
        let pen = |x: f32, anchor, is_low| Pen {
            at: [x, middle - Pen::line_height(scale) / 2.0],
            anchor,
            scale,
            colour: if is_low { 0xF0FF_4028 } else { 0xF0FF_B428 },
        };
        let life = player.kit.life;
        let ammunition = player.kit.ammunition[weapon as usize];
        self.lettering.write(pen(62.0 * scale, 0.0, life <= LOW_LIFE), format_args!("{life}"));
        self.lettering.write(pen(width - 62.0 * scale, 1.0, ammunition < 4), format_args!("{ammunition}"));
        let small = 0.8 * props.look.text_size(size);
        let others = [Weapon::Rifle, Weapon::Shotgun, Weapon::Pistol]
            .into_iter()
            .filter(|&other| other != weapon && player.kit.has(other));
        for (row, other) in others.enumerate() {
            let at = [width - 10.0 * scale, middle - 26.0 * scale - (row + 1) as f32 * Typeface::line_height(small)];
            let name = weapon_name(other, props.look.language);
            let count = player.kit.ammunition[other as usize];
            self.typeface.write(
                at,
                Style { size: small, anchor: 1.0, colour: faded(PAPER, 0.8) },
                format_args!("{name} {count}"),
            );
        }
    }

    fn write_news(&mut self, &Props { size, level, game, look, feedback, .. }: &Props) {
        let language = look.language;
        let text = look.text_size(size);
        let width = size.width as f32;
        let height = size.height as f32;
        let margin = 10.0 * overlay::scale(size);
        let takings =
            feedback.takings.iter().flatten().filter_map(|taking| Some((taking.what, taking.strength(250, 60)?)));
        for (row, (loot, strength)) in takings.enumerate() {
            let style = Style { size: 0.85 * text, anchor: 0.0, colour: faded(PAPER, strength) };
            let at = [margin, margin + row as f32 * Typeface::line_height(style.size)];
            let ammunition = [["bullets", "balas"], ["shells", "cartuchos"], ["rifle rounds", "balas de rifle"]];
            match loot {
                Loot::Health(life) | Loot::Vigour(life) => {
                    self.typeface.write(at, style, format_args!("+{life} {}", language.of(["life", "de vida"])))
                }
                Loot::Ammunition(weapon, count) => {
                    let count = game.plan.difficulty.ration(count);
                    self.typeface.write(
                        at,
                        style,
                        format_args!("+{count} {}", language.of(ammunition[weapon as usize])),
                    );
                }
                Loot::Weapon(weapon) => self.typeface.write(at, style, weapon_name(weapon, language)),
                Loot::Key(key) => self.typeface.write(
                    at,
                    style,
                    language.of([["Silver key", "Llave de plata"], ["Gold key", "Llave de oro"]][key as usize]),
                ),
            }
        }
        let title_left = TITLE_TICKS.saturating_sub(game.state.clock) as f32;
        if let Some(title) = level.setting.title(language).filter(|_| title_left > 0.0 && !game.is_touring()) {
            let style = Style { size: 1.9 * text, anchor: 0.5, colour: faded(AMBER, (title_left / 80.0).min(1.0)) };
            self.typeface.write_wrapped([width / 2.0, 0.1 * height], style, 0.9 * width, title);
        }
        let Some((event, strength)) =
            feedback.message.and_then(|message| Some((message.what, message.strength(400, 60)?)))
        else {
            return;
        };
        let at = [width / 2.0, 0.26 * height];
        let style = Style { size: text, anchor: 0.5, colour: faded(PAPER, strength) };
        let words = match event {
            Event::Said { entity } => {
                level.setting.entities[entity as usize].text_in("message", language).unwrap_or_default()
            }
            Event::Locked(Key::Silver) => language.of(["You need the silver key", "Necesitas la llave de plata"]),
            Event::Locked(Key::Gold) => language.of(["You need the gold key", "Necesitas la llave de oro"]),
            Event::FoundSecret => language.of(["You have found a secret", "Has encontrado un secreto"]),
            Event::Counted { left } => {
                return self.typeface.write(
                    at,
                    style,
                    format_args!("{}: {left}", language.of(["Still to go", "Quedan"])),
                );
            }
            _ => language.of(["The alarm is raised!", "¡Han dado la alarma!"]),
        };
        self.typeface.write_wrapped(at, style, 0.9 * width, words);
    }
}

fn weapon_name(weapon: Weapon, language: Language) -> &'static str {
    language.of([["Pistol", "Pistola"], ["Shotgun", "Escopeta"], ["Rifle", "Rifle"]][weapon as usize])
}
