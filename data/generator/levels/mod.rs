//! The campaign's levels, as maps that TrenchBroom can open.

mod cistern;
mod kit;
mod quay;
mod town;

use crate::output::Asset;
use kit::Level;

type Builder = fn() -> Level;

const LEVELS: &[(&str, Builder)] = &[("quay", quay::build), ("town", town::build), ("cistern", cistern::build)];

pub fn assets() -> Vec<Asset> {
    LEVELS.iter().map(|(name, build)| Asset::new(format!("levels/{name}.map"), build().text().into_bytes())).collect()
}
