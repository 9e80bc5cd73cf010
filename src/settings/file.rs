//! Reads and writes `settings.toml`. Only what the player changes is written, into the text as it then stands, so that
//! comments, unknown keys and even faulty lines survive.

use super::document::{BadLine, RecoveredToml, find, key_as_spelt, set, to_text};
use super::{SettingEntry, SettingKey, Settings, unknown_keys};
use crate::files;
use crate::formats::text::{line_at, quoted};
use anyhow::{Context, Result};
use std::path::PathBuf;
use toml_edit::{Document, DocumentMut};

const VERSION: i64 = 1;
pub(super) const VERSION_KEY: &str = "version";
const CAMPAIGN_FOV_KEY: SettingKey = ("picture", "campaign_fov");
const MAX_UNKNOWN_KEYS: usize = 50;

#[derive(Clone)]
pub struct SettingsFile {
    /// The settings for this run: the file's, overridden by the command line's.
    pub current: Settings,
    path: PathBuf,
}

/// The line and the reason for each key that has no effect. A newer file's keys cannot be judged, so it gets one fault.
fn key_faults(document: &Document<String>, known: &[SettingKey]) -> Vec<(usize, String)> {
    let root = document.as_table();
    let mut faults = Vec::new();
    if let Some((key, version)) = root.get_key_value(key_as_spelt(root, VERSION_KEY)) {
        let line = line_at(document.raw(), key.span().map_or(0, |span| span.start));
        match version.as_integer() {
            Some(1..=VERSION) => {}
            Some(newer) if newer > VERSION => {
                let fault =
                    format!("version {newer} is from a newer Niebla; settings that this one lacks are passed over");
                return vec![(line, fault)];
            }
            _ => faults
                .push((line, format!("`{VERSION_KEY}` must be a whole number from 1; it is {VERSION} for this run"))),
        }
    }
    let mut unknown = unknown_keys::find(root, known).map(|key| (line_at(document.raw(), key.offset), key.reason));
    faults.extend(unknown.by_ref().take(MAX_UNKNOWN_KEYS));
    faults.extend(unknown.next().map(|(line, _)| (line, "this and any further unknown keys are passed over".into())));
    faults
}

impl SettingsFile {
    /// Also returns a warning for each fault in the file.
    pub fn read(path: PathBuf) -> (Self, Vec<String>) {
        let mut current = Settings::default();
        let warnings = match RecoveredToml::read(&path) {
            Err(error) => vec![format!("{error:#}; the default settings are used")],
            Ok(RecoveredToml { document, bad_lines: faults, .. }) => {
                let not_toml = |BadLine { number, text, .. }| {
                    (number, format!("{} is not valid TOML, and is passed over", quoted(text.trim())))
                };
                let mut faults: Vec<_> = faults.into_iter().map(not_toml).collect();
                faults.extend(key_faults(&document, &current.keys()));
                for SettingEntry { key, value, .. } in current.entries() {
                    let Some(item) = find(document.as_table(), key) else { continue };
                    if let Err(wanted) = item.as_value().map_or(Err("a value".into()), |toml| value.set_from_toml(toml))
                    {
                        let line = line_at(document.raw(), item.span().map_or(0, |span| span.start));
                        faults.push((
                            line,
                            format!("`{}` must be {wanted}; it is {} for this run", key.1, value.to_toml()),
                        ));
                    }
                }
                let is_saved = |key| find(document.as_table(), key).is_some();
                current.bindings.yield_defaults(|command| is_saved(("keys", command.key())));
                // Release 0.1 wrote its default into every file, so only another value was the player's choice.
                if !is_saved(CAMPAIGN_FOV_KEY) && current.fov != Settings::default().fov {
                    current.campaign_fov.value = current.fov.value;
                }
                faults.sort_by(Ord::cmp);
                faults.into_iter().map(|(line, fault)| format!("{}: line {line}: {fault}", path.display())).collect()
            }
        };
        (Self { current, path }, warnings)
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// Writes each setting that differs from how it was `before`. A new file lists the rest too, at their defaults.
    pub fn save_changes_since(&mut self, mut before: Settings) -> Result<()> {
        let values = |settings: &mut Settings| {
            settings.entries().iter().map(|entry| (entry.key, entry.value.to_toml())).collect::<Vec<_>>()
        };
        let pairs = values(&mut self.current).into_iter().zip(values(&mut before));
        let mut changes: Vec<_> = pairs
            .filter(|((_, current), (_, previous))| current.to_string() != previous.to_string())
            .map(|(current, _)| current)
            .collect();
        if changes.is_empty() {
            return Ok(());
        }
        let RecoveredToml { document, bad_lines, has_crlf } = RecoveredToml::read(&self.path)?;
        // Without a key of its own, the campaign would take up the new `fov` at the next start.
        if changes.iter().any(|(key, _)| *key == ("picture", "fov"))
            && find(document.as_table(), CAMPAIGN_FOV_KEY).is_none()
        {
            changes.insert(
                0,
                (CAMPAIGN_FOV_KEY, Self::read(self.path.clone()).0.current.entry(CAMPAIGN_FOV_KEY).value.to_toml()),
            );
        }
        let defaults = if document.raw().is_empty() { values(&mut Settings::default()) } else { Vec::new() };
        let mut document: DocumentMut = document.into_mut();
        if !defaults.is_empty() {
            document[VERSION_KEY] = toml_edit::value(VERSION);
        }
        for (key, value) in defaults.iter().chain(&changes) {
            set(&mut document, *key, value).with_context(|| self.path.display().to_string())?;
        }
        let changed_keys: Vec<_> = changes.iter().map(|&(key, _)| key).collect();
        let text = to_text(&document, &bad_lines, &changed_keys, has_crlf);
        files::create_folder(files::or_current_folder(files::folder_of(&self.path)))?;
        files::write_atomically(&self.path, text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::device::{Size, TextureFilter};
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const EDITED: &str = "# mine\r\nfiltre = 3\r\n[Picture]\r\nFOV = 1.2 # wide\r\nbrightness = 900\r\nfilter = linear\r\nfog = \"OFF\"\r\n\
        [keys]\r\njump = [\"KeyZ\",\r\nmap = \"KeyM\"\r\n";

    fn read(bytes: &[u8]) -> (SettingsFile, Vec<String>, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), bytes).unwrap();
        let (file, warnings) = SettingsFile::read(folder.path().join("settings.toml"));
        (file, warnings, folder)
    }

    fn change(file: &mut SettingsFile, change: impl FnOnce(&mut Settings)) -> Result<String> {
        let before = file.current.clone();
        change(&mut file.current);
        file.save_changes_since(before)?;
        Ok(String::from_utf8_lossy(&std::fs::read(&file.path)?).into())
    }

    #[test]
    fn the_campaigns_field_of_view_is_90_degrees_across_unless_a_chosen_one_carries_over() {
        let fov = |lines: &str| read(format!("[picture]\n{lines}").as_bytes()).0.current.campaign_fov.value;
        let files = ["", "fov = 1.0", "fov = 1.2", "fov = 1.2\ncampaign_fov = 1.5"];
        assert_eq!(files.map(fov), [1.287, 1.287, 1.2, 1.5]);
        assert!((2.0 * ((fov("") / 2.0).tan() * 4.0 / 3.0).atan().to_degrees() - 90.0).abs() < 0.01);
    }

    #[test]
    fn a_later_change_to_classics_field_of_view_leaves_the_campaigns_alone() {
        let (mut file, _, _folder) = read(b"[picture]\nfov = 1.0\n");
        change(&mut file, |current| current.fov.value = 1.2).unwrap();
        assert_eq!(SettingsFile::read(file.path).0.current.campaign_fov.value, 1.287);
    }

    #[test]
    fn a_new_default_binding_yields_to_a_saved_one() {
        use crate::input::{Actions, InputCommand};
        let bindings = read(b"[keys]\nflashlight = [\"Digit4\"]").0.current.bindings;
        let counts = [Actions::FLASHLIGHT, Actions::KNIFE, Actions::GRENADE]
            .map(|action| bindings.buttons_for(InputCommand::Action(action)).len());
        assert_eq!(counts, [1, 0, 1]);
    }

    #[test]
    fn each_bad_value_is_named_with_its_line_and_the_rest_is_read() {
        let (SettingsFile { current, .. }, warnings, _folder) = read(EDITED.as_bytes());
        let faults: Vec<_> = warnings.iter().map(|warning| warning.split_once("settings.toml: ").unwrap().1).collect();
        let expected = [
            "line 2: `filtre` is not a known key, and is passed over; the nearest is `filter`, in `[picture]`",
            "line 5: `brightness` must be a number from 70 to 200; it is 100 for this run",
            "line 6: `filter = linear` is not valid TOML, and is passed over",
            "line 9: `jump = [\"KeyZ\",` is not valid TOML, and is passed over",
        ];
        assert_eq!(faults, expected);
        assert_eq!(
            (current.fov.value, current.brightness.value, current.fog),
            (1.2, 100.0, crate::settings::FogChoice::Off)
        );
        assert_eq!(current.bindings.buttons_for(crate::input::InputCommand::Automap)[0].name(), "KeyM");
    }

    fn faults_in(text: &str) -> Vec<String> {
        let (_, warnings, _folder) = read(text.as_bytes());
        warnings.iter().map(|warning| warning.split_once("settings.toml: ").unwrap().1.to_owned()).collect()
    }

    #[test]
    fn a_misspelt_or_misplaced_name_is_reported_with_the_nearest_and_stays_in_the_file() {
        let text = "fullscreen = true\n[display]\nfov = 1.5\n[picture]\nbrigthness = 150\n[pictrue]\nfov = 1.4\n";
        let expected = [
            "line 1: `fullscreen` belongs in `[display]`, and is passed over here",
            "line 3: `fov` belongs in `[picture]`, and is passed over here",
            "line 5: `brigthness` is not a known key, and is passed over; the nearest is `brightness`, in `[picture]`",
            "line 6: `pictrue` is not a known table, and is passed over; the nearest is `[picture]`",
        ];
        assert_eq!(faults_in(text), expected);
        let (mut file, _, _folder) = read(text.as_bytes());
        assert_eq!(file.current, Settings::default());
        assert!(change(&mut file, |current| current.music_volume.value = 30.0).unwrap().starts_with(text));
    }

    #[test]
    fn a_change_replaces_the_bad_line_of_its_own_table_alone() {
        let (mut file, _, _folder) = read(b"[picture]\neffects = low\n[Sound]\neffects = low\nmusic = 10\n");
        let text = change(&mut file, |current| current.effects_volume.value = 30.0).unwrap();
        assert!(text.starts_with("[picture]\neffects = low\n[Sound]\nmusic = 10\neffects = 30"), "{text}");
    }

    #[test]
    fn a_name_without_effect_is_reported_however_toml_spells_it() {
        let cases = [
            ("\nsound.musik = 1", "line 2: `musik` is not a known key"),
            ("\nsound = { musik = 1 }", "line 2: `musik` is not a known key"),
            ("\n[picture.fox]", "line 2: `fox` is not a known key"),
            ("\n[sond.music]", "line 2: `sond` is not a known table"),
            ("\nsound = 1", "line 2: `sound` must be a table"),
            ("\n[[sound]]", "line 2: `sound` must be a table"),
            ("[sound]\n[Sound]\nmusic = 0", "line 2: `Sound` repeats `sound`"),
            ("[sound]\nmusic = 0\nMUSIC = 10", "line 3: `MUSIC` repeats `music`"),
            ("[sound]\nversion = 1", "line 2: `version` belongs at the top of the file"),
            ("\nversion = 0", "line 2: `version` must be a whole number"),
        ];
        for (text, start) in cases {
            let faults = faults_in(text);
            assert!(faults.len() == 1 && faults[0].starts_with(start), "{text}: {faults:?}");
        }
        let flood: String = (0..1000).map(|number| format!("key{number} = 1\n")).collect();
        assert_eq!(faults_in(&flood).len(), MAX_UNKNOWN_KEYS + 1);
    }

    #[test]
    fn a_newer_file_gets_one_warning_and_keeps_its_version() {
        let text = "version = 2\nhaze = 1\n[picture]\nfov = 1.2\ncampaign_fov = 1.5\nbloom = true\n[network]\n";
        let expected = "line 1: version 2 is from a newer Niebla; settings that this one lacks are passed over";
        assert_eq!(faults_in(text), [expected]);
        let (mut file, _, _folder) = read(text.as_bytes());
        assert_eq!(file.current.fov.value, 1.2);
        assert_eq!(change(&mut file, |current| current.fov.value = 1.3).unwrap(), text.replace("1.2", "1.3"));
    }

    #[test]
    fn the_files_of_release_0_1_give_no_warning() {
        for name in ["fixtures/0.1/settings-default", "fixtures/0.1/settings-changed", "formats/v1-settings"] {
            let text = std::fs::read_to_string(format!("{}/tests/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert_eq!(faults_in(&text), [""; 0], "{name}");
        }
    }

    #[test]
    fn a_saved_size_too_small_for_the_menus_is_raised() {
        let (file, warnings, _folder) = read(b"[display]\nwindow_size = \"1x1\"\nfullscreen_size = \"800x100\"\n");
        let sizes = [file.current.display.window_size.0, file.current.display.fullscreen_size.0];
        assert_eq!((sizes, warnings.len()), ([Some(Size::new(320, 240)), Some(Size::new(800, 240))], 0));
    }

    #[test]
    fn a_change_touches_its_own_line_alone_and_a_flag_none() {
        let (mut file, _, _folder) = read(EDITED.as_bytes());
        file.current.display.fullscreen = true;
        let changed = change(&mut file, |current| current.fog = crate::settings::FogChoice::Table).unwrap();
        assert_eq!(changed, EDITED.replace("OFF", "table"));
        let text = change(&mut file, |current| current.filter = TextureFilter::Linear).unwrap();
        assert!(text.contains("filter = \"linear\"") && !text.contains("filter = linear"), "{text}");
    }

    #[test]
    fn every_setting_comes_back_as_it_was_left() {
        let (mut file, _, _folder) = read(b"");
        change(&mut file, |current| current.entries().iter_mut().for_each(|entry| entry.value.step(-1))).unwrap();
        let (mut again, warnings) = SettingsFile::read(file.path.clone());
        let shown = |settings: &mut Settings| {
            settings.entries().iter().map(|entry| entry.value.to_toml().to_string()).collect::<Vec<_>>()
        };
        assert_eq!((shown(&mut again.current), warnings), (shown(&mut file.current), Vec::new()));
        assert_ne!(again.current, Settings::default());
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_damaged_file_is_read_and_then_takes_a_change_or_is_left_alone(bytes in damaged(EDITED.into())) {
            let (mut file, _, _folder) = read(&bytes);
            match change(&mut file, |current| current.music_volume.value = 30.0) {
                Ok(_) => prop_assert_eq!(SettingsFile::read(file.path).0.current.music_volume.value, 30.0),
                Err(_) => prop_assert_eq!(std::fs::read(file.path).unwrap(), bytes),
            }
        }
    }
}
