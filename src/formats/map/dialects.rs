//! Restates what is particular to Half-Life's, Quake II's and Quake III's maps in Quake's terms.

use super::{Brush, Entity, Face, MAX_TEXTURES, Map, Properties};
use std::collections::BTreeMap;

/// Quake II's and Quake III's contents, and their surface flags, each with the Quake texture that does the same.
const CONTENTS: [(u32, &str); 5] =
    [(8, "*lava"), (16, "*slime"), (32, "*water"), (0x1_0000, "clip"), (0x100_0000, "origin")];
const SURFACES: [(u32, &str); 4] = [(4, "sky"), (128, "skip"), (256, "hint"), (512, "hintskip")];
const DETAIL: u32 = 0x800_0000;
const GLOWS: u32 = 1;
const UNDRAWN: &str = "aaatrigger bevel caulk caulkshadow null solidhint";
const CLIPS: &str = "cushion full_clip fullclip playerclip slick weapclip";
/// A brush of these textures alone is neither seen nor touched by a player.
const INTANGIBLE: &str = "antiportal areaportal botclip clusterportal contentempty donotenter lightgrid monsterclip nodraw nodrawnonsolid nodrop";

fn is_among(names: &str, texture: &str) -> bool {
    let last = texture.rsplit('/').next();
    names.split(' ').any(|name| Some(name) == last)
}

fn liquid_named(name: &str) -> &'static str {
    match () {
        () if name.contains("lava") => "*lava",
        () if name.contains("slime") => "*slime",
        () => "*water",
    }
}

fn quake_name_by_name(name: &str) -> Option<&'static str> {
    let (folder, last) = name.rsplit_once('/').unwrap_or(("", name));
    // An editor leaves out the flags that a Quake II texture has by itself.
    let is_from_quake_2 = matches!(folder.as_bytes(), [b'e', b'0'..=b'9', b'u', b'0'..=b'9']);
    let is_a_liquid = last.starts_with('!')
        || folder.ends_with("liquids")
        || is_from_quake_2 && ["water", "wter", "lava", "slime", "sewer"].iter().any(|part| last.contains(part));
    match () {
        () if is_a_liquid => Some(liquid_named(last)),
        () if folder.ends_with("skies") => Some("sky"),
        () if is_among(CLIPS, name) => Some("clip"),
        () => (is_among(UNDRAWN, name) || is_among(INTANGIBLE, name)).then_some("skip"),
    }
}

fn quake_name_by_flags(&Face { flags: [contents, surface, _], .. }: &Face) -> Option<&'static str> {
    let by_contents = CONTENTS.iter().find(|(bit, _)| contents & bit != 0);
    by_contents.or(SURFACES.iter().find(|(bit, _)| surface & bit != 0)).map(|&(_, name)| name)
}

fn point_entity(line: usize, keys: &[(&str, &str)]) -> Entity {
    let properties = Properties(keys.iter().map(|&(key, value)| (key.into(), value.into())).collect());
    Entity { line, key_lines: vec![line; keys.len()], properties, ..Entity::default() }
}

impl Entity {
    /// Returns the liquid that the entity's brushes are, if it is Half-Life's `func_water`.
    fn translate_from_half_life(&mut self) -> Option<&'static str> {
        let keys = self.properties.clone();
        if let Some(mode) = keys.number("rendermode") {
            if [1.0, 2.0, 5.0].contains(&mode) {
                self.set("alpha", keys.number("renderamt").unwrap_or(255.0).max(1.0) / 255.0);
            }
            ["rendermode", "renderamt", "rendercolor", "renderfx"].into_iter().for_each(|key| self.remove(key));
        }
        if let (Some([red, green, blue]), None) = (keys.numbers("_light"), keys.numbers::<4>("_light")) {
            self.set("_light", format!("{red} {green} {blue} {}", red.max(green).max(blue)));
        }
        match keys.class() {
            "light_environment" | "light_spot" => {
                let [pitch, yaw, _] = keys.numbers("angles").unwrap_or([0.0, keys.number("angle").unwrap_or(0.0), 0.0]);
                self.set(
                    "mangle",
                    format!("{yaw} {} 0", keys.number("pitch").filter(|&own| own != 0.0).unwrap_or(pitch)),
                );
                self.set("angle", 2.0 * keys.first_number(&["_cone2", "_cone"]).unwrap_or(20.0));
                self.set("_sun", u8::from(keys.class() == "light_environment"));
                self.set("classname", "light");
                ["pitch", "_cone", "_cone2"].into_iter().for_each(|key| self.remove(key));
                None
            }
            "func_water" => {
                *self = Self {
                    brushes: std::mem::take(&mut self.brushes),
                    ..point_entity(self.line, &[("classname", "func_detail_illusionary")])
                };
                Some(match keys.number("skin") {
                    Some(-4.0) => "*slime",
                    Some(-5.0) => "*lava",
                    _ => "*water",
                })
            }
            _ => None,
        }
    }
}

impl Map {
    pub fn translate_dialects(&mut self) {
        let Self { entities, textures, quake_names, .. } = self;
        quake_names
            .extend(textures.iter().enumerate().filter_map(|(index, name)| Some((index, quake_name_by_name(name)?))));
        entities.retain(|entity| entity.properties.class() != "func_areaportal");
        // One picture may be water on one face and a wall on another, so each use gets a texture of its own.
        let mut copies = BTreeMap::new();
        let mut glowing = BTreeMap::new();
        let mut added = Vec::new();
        for entity in entities.iter_mut() {
            let liquid = entity.translate_from_half_life();
            if !entity.properties.class().starts_with("trigger") {
                let is_intangible = |face: &Face| is_among(INTANGIBLE, &textures[usize::from(face.texture)]);
                entity.brushes.retain(|brush| brush.faces.is_empty() || !brush.faces.iter().all(is_intangible));
            }
            for brush in &mut entity.brushes {
                for face in &mut brush.faces {
                    let own = usize::from(face.texture);
                    if let [_, surface, value @ (1..)] = face.flags
                        && surface & GLOWS != 0
                    {
                        glowing.entry(own).or_insert((brush.line, value));
                    }
                    let wanted =
                        liquid.or(quake_name_by_flags(face)).filter(|name| quake_names.get(&own) != Some(name));
                    if let Some(name) = wanted.filter(|_| textures.len() < MAX_TEXTURES) {
                        face.texture = *copies.entry((own, name)).or_insert_with(|| {
                            quake_names.insert(textures.len(), name);
                            textures.push(textures[own].clone());
                            textures.len() as u16 - 1
                        });
                    }
                }
            }
            if ["worldspawn", "func_group"].contains(&entity.properties.class()) {
                let is_detail = |brush: &mut Brush| brush.faces.iter().any(|face| face.flags[0] & DETAIL != 0);
                let brushes: Vec<_> = entity.brushes.extract_if(.., is_detail).collect();
                added.extend(
                    (!brushes.is_empty())
                        .then(|| Entity { brushes, ..point_entity(entity.line, &[("classname", "func_detail")]) }),
                );
            }
        }
        for (texture, (line, value)) in glowing {
            // A value is a radiance, which is about the square of the reach of one of Quake's lights.
            let light = (4.0 * f64::from(value).sqrt()).clamp(60.0, 300.0).to_string();
            added.push(point_entity(
                line,
                &[("classname", "light"), ("origin", "0 0 0"), ("_surface", &textures[texture]), ("light", &light)],
            ));
        }
        entities.extend(added);
    }
}
