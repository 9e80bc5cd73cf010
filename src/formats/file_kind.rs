//! Detects a file's format from its content, or failing that from its extension.

use super::{FormatError, image_file, lvl, md2, midi, nlv, riff, text, wad};
use std::path::Path;

/// The sample is long enough to get past a licence at the top of a text file.
const TEXT_SAMPLE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Md2,
    Image,
    Wav,
    Ogg,
    Midi,
    SoundFont,
    Obj,
    Mtl,
    Grid,
    Map,
    Wad,
    Mwm,
    CompiledLevel,
    Demo,
    Lvl,
}

impl FileKind {
    pub fn detect(bytes: &[u8], path: &Path) -> Result<Self, FormatError> {
        if bytes.is_empty() {
            return Err(FormatError::whole_file("the file is empty"));
        }
        // A polygon file has no signature, and may start like a TGA.
        let by_extension = Self::by_extension(path);
        let by_content =
            Self::by_signature(bytes).filter(|&kind| kind != Self::Image || by_extension != Some(Self::Mwm));
        let known = by_content.or_else(|| Self::by_keywords(bytes)).or(by_extension);
        known.ok_or_else(|| {
            FormatError::at_byte(0, "this is no model, picture, sound, song, solid, level or demo that Niebla reads")
        })
    }

    fn by_signature(bytes: &[u8]) -> Option<Self> {
        let signatures = [
            (md2::recognises(bytes), Self::Md2),
            (riff::has_form(bytes, b"WAVE"), Self::Wav),
            (bytes.starts_with(b"OggS"), Self::Ogg),
            (midi::recognises(bytes), Self::Midi),
            (riff::has_form(bytes, b"sfbk"), Self::SoundFont),
            (wad::recognises(bytes), Self::Wad),
            (bytes.starts_with(nlv::ENVELOPE.magic), Self::CompiledLevel),
            (image_file::recognises(bytes), Self::Image),
        ];
        signatures.into_iter().find_map(|(matches, kind)| matches.then_some(kind))
    }

    fn by_keywords(bytes: &[u8]) -> Option<Self> {
        let sample = text::decode(&bytes[..bytes.len().min(TEXT_SAMPLE_BYTES)]).ok()?;
        text::lines(&sample).filter(|line| !line.text.starts_with("//")).take(8).find_map(|mut line| {
            match line.keyword().as_str() {
                "niebla-demo" => Some(Self::Demo),
                "cell" | "height" | "map" => Some(Self::Grid),
                "v" | "vt" | "vn" | "mtllib" | "usemtl" => Some(Self::Obj),
                "{" | "\"classname\"" => Some(Self::Map),
                "newmtl" => Some(Self::Mtl),
                _ => lvl::recognises(line.text).then_some(Self::Lvl),
            }
        })
    }

    fn by_extension(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md2" => Self::Md2,
            "wav" => Self::Wav,
            "ogg" => Self::Ogg,
            "mid" | "midi" | "rmi" => Self::Midi,
            "sf2" => Self::SoundFont,
            "obj" => Self::Obj,
            "mtl" => Self::Mtl,
            "grid" => Self::Grid,
            "map" => Self::Map,
            "wad" => Self::Wad,
            "mwm" => Self::Mwm,
            nlv::EXTENSION => Self::CompiledLevel,
            "demo" => Self::Demo,
            other if lvl::EXTENSIONS.contains(&other) => Self::Lvl,
            other if image_file::EXTENSIONS.contains(&other) => Self::Image,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn content_outranks_the_extension() {
        let kind = |bytes: &[u8], name| FileKind::detect(bytes, Path::new(name)).ok();
        assert_eq!(kind(b"IDP2....", "a.png"), Some(FileKind::Md2));
        assert_eq!(kind(b"\xEF\xBB\xBF# made by hand\r\no cube\r\nv 0 0 0", "a.grid"), Some(FileKind::Obj));
        assert_eq!(kind(b"ID", "a.MD2"), Some(FileKind::Md2));
        assert_eq!(kind(b"hello", "a.txt"), None);
    }
}
