//! The files that a level maker is given: the built-in data, and the editor's own.

use super::vfs::{VERSIONED_FOLDERS, built_in_files};
use crate::formats::wad;
use crate::i18n::Language;
use crate::ruleset::RulesVersion;
use std::borrow::Cow;

const FOLDERS: [&str; 7] = ["audio", "demos", "example", "hud", "levels", "models", "textures"];
const EDITOR_FILES: [(&str, &[u8]); 3] = [
    ("trenchbroom/Niebla/GameConfig.cfg", include_bytes!("../../editors/trenchbroom/GameConfig.cfg")),
    ("trenchbroom/Niebla/Niebla.fgd", include_bytes!("../../editors/trenchbroom/Niebla.fgd")),
    ("first.map", include_bytes!("../../editors/trenchbroom/first.map")),
];

/// Each file's path in the folder, and its content.
pub fn exported_files(rules: RulesVersion) -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let data = built_in_files().filter_map(move |(path, content)| {
        let (top, rest) = path.split_once('/')?;
        let name = match rules.ruleset().frozen_data {
            Some(frozen) if top == frozen => rest,
            Some(_) if VERSIONED_FOLDERS.contains(&top) => return None,
            _ => Some(path).filter(|_| FOLDERS.contains(&top))?,
        };
        Some((name.into(), content()))
    });
    let texts = Language::built_in().map(|language| {
        (
            format!("locales/{}/texts.ftl", language.code()),
            language.files().collect::<Vec<_>>().join("\n").into_bytes().into(),
        )
    });
    let editor = EDITOR_FILES.map(|(name, bytes)| (name.into(), bytes.into()));
    data.chain(texts).chain(editor).chain([("gfx/palette.lmp".into(), wad::quake_palette().into())])
}
