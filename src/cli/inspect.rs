//! `niebla inspect`: describes a file's contents, or reports what is wrong with it.

use super::options::GlobalOptions;
use crate::audio::{AudioClip, SoundFont};
use crate::content::{Mod, Vfs};
use crate::files::Asset;
use crate::formats::md2::{self, Md2};
use crate::formats::text::printable;
use crate::formats::{FileKind, FormatError, demo, grid, image_file, lvl, map, midi, mtl, mwm, obj, wad};
use crate::i18n::Language;
use crate::persist::SaveGame;
use crate::rules::shooter::sequences;
use crate::world::level_file;
use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt;
use std::path::PathBuf;

/// The keywords of a screenshot's PNG notes whose values are text.
const TEXT_NOTES: [&str; 5] = ["Software", "Device", "Settings", "Level", "Camera"];
const NUMERIC_NOTES: [&str; 2] = ["Brightness", "Tick"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A model, picture, sound, song, solid, level, zipped mod, demo or saved game
    file: PathBuf,
}

/// A JSON object, whose `kind` says what the other keys are.
#[derive(Serialize)]
pub struct FileDescription(Value);

pub fn run(arguments: &Arguments, options: &GlobalOptions) -> Result<()> {
    if Mod::is_at(&arguments.file) && !arguments.file.is_dir() {
        let own = Mod::open(&arguments.file)?;
        let start = own.first_level().to_string();
        return options.print(&FileDescription(json!({"kind": "mod", "title": own.title, "author": own.author, "start": start, "levels": own.levels.len()})));
    }
    let described = |bytes: &[u8]| {
        if SaveGame::has_save_extension(&arguments.file) {
            describe_save(bytes)
        } else {
            describe(FileKind::detect(bytes, &arguments.file)?, bytes)
        }
    };
    let file = Asset::read(&arguments.file)?;
    let description = file.parse(described)?;
    if description.0["kind"] == "lvl" {
        Vfs::new(&options.data)?.with_rules(options.rules).parse_puzzle(file)?;
    }
    options.print(&description)
}

fn describe_save(bytes: &[u8]) -> Result<FileDescription, FormatError> {
    let save = SaveGame::parse(bytes)?;
    let SaveGame { ticks, config, .. } = save;
    let title = save.title(Language::ENGLISH);
    Ok(FileDescription(
        json!({"kind": "save", "rules": config.rules.number(), "mode": config.mode, "difficulty": config.difficulty, "level": title, "ticks": ticks}),
    ))
}

fn describe(kind: FileKind, bytes: &[u8]) -> Result<FileDescription, FormatError> {
    Ok(FileDescription(match kind {
        FileKind::Md2 => return Ok(describe_model(&md2::parse(bytes)?)),
        FileKind::Image => {
            let image = image_file::parse(bytes)?;
            let count = f64::from(image.width()) * f64::from(image.height());
            let mean =
                |channel: usize| image.pixels().map(|pixel| u64::from(pixel[channel])).sum::<u64>() as f64 / count;
            let mut fields = json!({"kind": "image", "width": image.width(), "height": image.height(), "mean_rgb": ([0, 1, 2].map(mean)), "mean_alpha": mean(3)});
            add_screenshot_notes(&mut fields, image_file::read_png_text(bytes));
            fields
        }
        kind @ (FileKind::Wav | FileKind::Ogg) => {
            let clip = AudioClip::parse(bytes)?;
            json!({"kind": if kind == FileKind::Ogg { "ogg" } else { "wav" }, "channels": clip.channels(), "rate": clip.rate(), "seconds": clip.seconds()})
        }
        FileKind::Midi => {
            let song = midi::parse(bytes)?;
            json!({"kind": "midi", "tracks": song.tracks(), "notes": song.note_count(), "seconds": song.seconds()})
        }
        FileKind::SoundFont => SoundFont::parse(bytes).map(|_| json!({"kind": "soundfont"}))?,
        FileKind::Obj => {
            let mesh = obj::parse(bytes)?;
            json!({"kind": "obj", "vertices": mesh.positions.len(), "polygons": mesh.faces.len(), "triangles": mesh.triangle_count(), "materials": mesh.faces.iter().filter_map(|face| Some(&mesh.materials[face.material?])).collect::<std::collections::BTreeSet<_>>()})
        }
        FileKind::Mtl => {
            json!({"kind": "mtl", "materials": mtl::parse(bytes)?.iter().map(|material| &material.name).collect::<Vec<_>>()})
        }
        FileKind::Grid => {
            let grid = grid::parse(bytes)?;
            json!({"kind": "grid", "columns": grid.columns, "rows": grid.rows, "enemies": grid.enemies.len(), "lights": grid.lights.len()})
        }
        FileKind::Map => {
            let map = map::parse(bytes)?;
            let errors: Vec<_> = map.skipped.iter().map(FormatError::to_string).collect();
            json!({"kind": "map", "brushes": map.brush_count(), "entities": map.entities.len(), "textures": map.textures.len(), "faults": errors})
        }
        FileKind::Wad => {
            let wad = wad::parse(bytes)?;
            wad.check()?;
            json!({"kind": "wad", "textures": wad.textures.len()})
        }
        FileKind::Mwm => json!({"kind": "mwm", "polygons": mwm::parse(bytes)?.len()}),
        FileKind::CompiledLevel => {
            let level = level_file::parse(bytes)?;
            json!({"kind": "compiled", "rules": level.info.rules.number(), "polygons": level.polygon_count, "leaves": level.tree.leaf_count(), "portals": level.portals.list.len(), "sealed": level.leak.is_none()})
        }
        FileKind::Lvl => {
            let lvl = lvl::parse(bytes)?;
            let obj_names: Vec<_> = lvl.files.iter().map(|(name, _)| name).collect();
            json!({"kind": "lvl", "instants": lvl.length, "solids": obj_names, "platforms": lvl.platforms.len(), "distortions": lvl.distortions.len(), "switches": lvl.switches.len(), "stones": lvl.stones.len(), "texts": lvl.texts.get("").count(), "time_pickups": lvl.time_pickups.len(), "checkpoints": lvl.checkpoints.len()})
        }
        FileKind::Demo => {
            let demo = demo::parse(bytes)?;
            json!({"kind": "demo", "rules": demo.rules.number(), "level": demo.level, "ticks": demo.runs.iter().map(|run| run.ticks).sum::<u32>()})
        }
    }))
}

fn add_screenshot_notes(fields: &mut Value, notes: image_file::PngText) {
    if !notes.iter().any(|(keyword, text)| keyword == "Software" && text.starts_with("Niebla ")) {
        return;
    }
    for (keyword, text) in notes {
        if TEXT_NOTES.contains(&keyword.as_str()) {
            fields[keyword.to_lowercase()] = text.into();
        } else if NUMERIC_NOTES.contains(&keyword.as_str()) {
            fields[keyword.to_lowercase()] = text.trim_end_matches('%').parse::<u64>().ok().into();
        }
    }
}

pub fn describe_model(model: &Md2) -> FileDescription {
    let animations = sequences(model.frames.iter().map(|frame| frame.name.as_str()));
    let animations = animations.iter().map(
        |sequence| json!({"name": sequence.name, "first": sequence.frames.start(), "last": sequence.frames.end()}),
    );
    FileDescription(json!({
        "kind": "md2",
        "frames": model.frames.len(),
        "vertices": model.frames[0].vertices.len(),
        "triangles": model.triangles.len(),
        "skins": model.skin_names,
        "animations": animations.collect::<Vec<_>>(),
    }))
}

impl fmt::Display for FileDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries = self.0.as_object().into_iter().flatten();
        entries.try_for_each(|(key, value)| writeln!(f, "{:<12}{}", key.replace('_', " "), format_value(value)))
    }
}

fn format_value(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Number(number) if number.is_f64() => format!("{:.3}", number.as_f64().unwrap_or_default()),
        Value::Array(items) if !items.is_empty() => items.iter().map(format_value).collect::<Vec<_>>().join(", "),
        Value::Array(_) | Value::Null => "none".into(),
        Value::Object(_) => format!("{} {}-{}", format_value(&value["name"]), value["first"], value["last"]),
        other => other.to_string(),
    }
}
