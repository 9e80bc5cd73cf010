//! `niebla inspect`: describes a file's contents, or reports what is wrong with it.

use super::options::Options;
use crate::app::Save;
use crate::audio::{Clip, SoundFont};
use crate::content::Library;
use crate::files::Asset;
use crate::formats::md2::{self, Md2};
use crate::formats::text::printable;
use crate::formats::{FormatError, Kind, demo, grid, lvl, map, midi, mtl, mwm, obj, picture, wad};
use crate::shooter::sequences;
use crate::world::stored;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt;
use std::path::PathBuf;

/// The keywords of a screenshot's PNG notes whose values are text.
const TEXTS: [&str; 5] = ["Software", "Device", "Settings", "Level", "Camera"];
const NUMBERS: [&str; 2] = ["Brightness", "Tick"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A model, picture, sound, song, solid, level, demo or saved game
    file: PathBuf,
}

/// A JSON object, whose `kind` says what the other keys are.
#[derive(Serialize)]
pub struct Description(Value);

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let described = |bytes: &[u8]| {
        if Save::is_named(&arguments.file) {
            describe_save(bytes)
        } else {
            describe(Kind::of(bytes, &arguments.file)?, bytes)
        }
    };
    let file = Asset::read(&arguments.file)?;
    let description = file.parse(described)?;
    if description.0["kind"] == "lvl" {
        Library::new(&options.data)?.under(options.rules).puzzle_from(file)?;
    }
    options.print(&description)
}

fn describe_save(bytes: &[u8]) -> Result<Description, FormatError> {
    let Save { title: [title, _], ticks, terms, .. } = Save::parse(bytes)?;
    Ok(Description(
        json!({"kind": "save", "rules": terms.rules.number(), "mode": terms.mode, "difficulty": terms.difficulty, "level": title, "ticks": ticks}),
    ))
}

fn describe(kind: Kind, bytes: &[u8]) -> Result<Description, FormatError> {
    Ok(Description(match kind {
        Kind::Md2 => return Ok(describe_model(&md2::parse(bytes)?)),
        Kind::Picture => {
            let picture = picture::parse(bytes)?;
            let count = f64::from(picture.width()) * f64::from(picture.height());
            let mean =
                |channel: usize| picture.pixels().map(|pixel| u64::from(pixel[channel])).sum::<u64>() as f64 / count;
            let mut facts = json!({"kind": "image", "width": picture.width(), "height": picture.height(), "mean_rgb": ([0, 1, 2].map(mean)), "mean_alpha": mean(3)});
            add_own_notes(&mut facts, picture::notes_in(bytes));
            facts
        }
        Kind::Wav => {
            let clip = Clip::from_wav(bytes)?;
            json!({"kind": "wav", "channels": clip.channels(), "rate": clip.rate(), "seconds": clip.seconds()})
        }
        Kind::Midi => {
            let song = midi::parse(bytes)?;
            json!({"kind": "midi", "tracks": song.tracks(), "notes": song.notes(), "seconds": song.seconds()})
        }
        Kind::SoundFont => SoundFont::parse(bytes).map(|_| json!({"kind": "soundfont"}))?,
        Kind::Obj => {
            let solid = obj::parse(bytes)?;
            json!({"kind": "obj", "vertices": solid.positions.len(), "polygons": solid.faces.len(), "triangles": solid.triangle_count(), "materials": solid.faces.iter().filter_map(|face| Some(&solid.materials[face.material?])).collect::<std::collections::BTreeSet<_>>()})
        }
        Kind::Mtl => {
            json!({"kind": "mtl", "materials": mtl::parse(bytes)?.iter().map(|material| &material.name).collect::<Vec<_>>()})
        }
        Kind::Grid => {
            let grid = grid::parse(bytes)?;
            json!({"kind": "grid", "columns": grid.columns, "rows": grid.rows, "enemies": grid.enemies.len(), "lights": grid.lights.len()})
        }
        Kind::Map => {
            let map = map::parse(bytes)?;
            let faults: Vec<_> = map.skipped.iter().map(FormatError::to_string).collect();
            json!({"kind": "map", "brushes": map.brush_count(), "entities": map.entities.len(), "textures": map.textures.len(), "faults": faults})
        }
        Kind::Wad => {
            let wad = wad::parse(bytes)?;
            wad.check()?;
            json!({"kind": "wad", "textures": wad.textures.len()})
        }
        Kind::Mwm => json!({"kind": "mwm", "polygons": mwm::parse(bytes)?.len()}),
        Kind::Compiled => {
            let level = stored::parse(bytes)?;
            json!({"kind": "compiled", "rules": level.setting.rules.number(), "polygons": level.polygon_count, "leaves": level.tree.leaf_count(), "portals": level.portals.list.len(), "sealed": level.leak.is_none()})
        }
        Kind::Lvl => {
            let lvl = lvl::parse(bytes)?;
            let solids: Vec<_> = lvl.files.iter().map(|(name, _)| name).collect();
            json!({"kind": "lvl", "instants": lvl.length, "solids": solids, "platforms": lvl.platforms.len(), "distortions": lvl.distortions.len(), "switches": lvl.switches.len(), "stones": lvl.stones.len(), "texts": lvl.texts[0].len()})
        }
        Kind::Demo => {
            let demo = demo::parse(bytes)?;
            json!({"kind": "demo", "rules": demo.rules.number(), "level": demo.level, "ticks": demo.runs.iter().map(|run| run.ticks).sum::<u32>()})
        }
    }))
}

fn add_own_notes(facts: &mut Value, notes: picture::Notes) {
    if !notes.iter().any(|(keyword, text)| keyword == "Software" && text.starts_with("Niebla ")) {
        return;
    }
    for (keyword, text) in notes {
        if TEXTS.contains(&keyword.as_str()) {
            facts[keyword.to_lowercase()] = text.into();
        } else if NUMBERS.contains(&keyword.as_str()) {
            facts[keyword.to_lowercase()] = text.trim_end_matches('%').parse::<u64>().ok().into();
        }
    }
}

pub fn describe_model(model: &Md2) -> Description {
    let animations = sequences(model.frames.iter().map(|frame| frame.name.as_str()));
    let animations = animations.iter().map(
        |sequence| json!({"name": sequence.name, "first": sequence.frames.start(), "last": sequence.frames.end()}),
    );
    Description(json!({
        "kind": "md2",
        "frames": model.frames.len(),
        "vertices": model.frames[0].vertices.len(),
        "triangles": model.triangles.len(),
        "skins": model.skin_names,
        "animations": animations.collect::<Vec<_>>(),
    }))
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries = self.0.as_object().into_iter().flatten();
        entries.try_for_each(|(key, value)| writeln!(f, "{:<12}{}", key.replace('_', " "), in_words(value)))
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
        Value::Array(items) if !items.is_empty() => items.iter().map(in_words).collect::<Vec<_>>().join(", "),
        Value::Array(_) | Value::Null => "none".into(),
        Value::Object(_) => format!("{} {}-{}", in_words(&value["name"]), value["first"], value["last"]),
        other => other.to_string(),
    }
}
