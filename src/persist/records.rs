//! The player's best score in each level, in `records.json`. `docs/file-formats.md` describes the file.

use crate::content::LevelName;
use crate::files::{self, Asset};
use crate::formats::text;
use crate::game::{GameInfo, Score};
use crate::input::{Difficulty, GameType};
use crate::named::Named;
use crate::platform::Home;
use crate::stable_hash::StableHash;
use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::PathBuf;

const VERSION: u64 = 1;
const FILE_NAME: &str = "records.json";
const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordKey {
    mode: String,
    level: String,
    difficulty: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    #[serde(flatten)]
    key: RecordKey,
    level_hash: String,
    best: Score,
}

#[derive(Serialize, Deserialize)]
pub struct Records {
    version: u64,
    records: Vec<Record>,
}

impl RecordKey {
    pub fn new(info: &GameInfo, level: &LevelName, difficulty: Difficulty) -> Self {
        let name = match level {
            LevelName::Listed(name) => name.clone(),
            LevelName::File(path) => path.canonicalize().as_ref().unwrap_or(path).display().to_string(),
            LevelName::InMod(own, name) => format!("{}/{name}", own.title),
        };
        Self {
            mode: info.mode.name().into(),
            level: name,
            difficulty: info.has_difficulty.then(|| difficulty.name().into()),
        }
    }

    /// Survival keeps a record for each count of players, bots included.
    pub fn for_survival(self, players: usize) -> Self {
        Self { mode: format!("{} {players}", GameType::Survival.name()), ..self }
    }

    /// Where the demo of the best run is kept. The hash tells apart levels whose names end alike.
    pub fn demo_path(&self, home: &Home) -> PathBuf {
        let mut hash = StableHash::EMPTY;
        hash.write_bytes(format!("{} {}", self.mode, self.level).as_bytes());
        let last = self.level.rsplit(['/', '\\']).next().unwrap_or_default();
        let name: String = last.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
        let difficulty = self.difficulty.as_ref().map(|name| format!("-{name}")).unwrap_or_default();
        home.records_folder().join(format!("{name}{difficulty}-{hash}.demo"))
    }
}

impl Default for Records {
    fn default() -> Self {
        Self { version: VERSION, records: Vec::new() }
    }
}

impl Records {
    /// A damaged file is renamed, and the error says so. One that cannot be read, or is newer, stays as it is.
    pub fn read(home: &Home) -> Result<Self> {
        let path = home.records_folder().join(FILE_NAME);
        if !path.exists() {
            return Ok(Self::default());
        }
        let file = Asset::read_at_most(&path, MAX_FILE_BYTES)?;
        let json = text::decode(&file.bytes).map_err(anyhow::Error::from);
        let json = json.and_then(|text| Ok(serde_json::from_str::<serde_json::Value>(&text)?));
        if let Some(version) = json.as_ref().ok().and_then(|json| json["version"].as_u64()).filter(|&own| own > VERSION)
        {
            bail!("{}: version {version} is from a newer Niebla, so no records are kept", file.name);
        }
        json.and_then(|json| Ok(Self::deserialize(json)?)).or_else(|cause| {
            let aside = files::dated_path(&home.records_folder(), "damaged")?;
            fs::rename(&path, &aside)
                .with_context(|| format!("{}: it is damaged, and cannot be set aside", file.name))?;
            Err(anyhow!("{}: {cause}; it has been set aside as {}", file.name, aside.display()))
        })
    }

    pub fn best(&self, key: &RecordKey) -> Option<Score> {
        self.records.iter().find(|record| record.key == *key).map(|record| record.best)
    }

    /// Adds a finished run, and returns the best score before it. A score from before the level was edited is dropped.
    pub fn add(&mut self, key: RecordKey, level_hash: StableHash, score: Score) -> Option<Score> {
        let level_hash = level_hash.to_string();
        let old = self.records.iter().position(|record| record.key == key).map(|index| self.records.remove(index));
        let old = old.filter(|old| old.level_hash == level_hash).map(|old| old.best);
        self.records.push(Record { key, level_hash, best: old.map_or(score, |old| score.best_with(old)) });
        old
    }

    pub fn write(&self, home: &Home) -> Result<()> {
        files::create_folder(&home.records_folder())?;
        files::write_atomically(
            &home.records_folder().join(FILE_NAME),
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }
}
