//! The campaign's levels, as maps that TrenchBroom can open.

mod kit;
mod quay;

use crate::output::Asset;
use kit::Level;

type Builder = fn() -> Level;

const LEVELS: &[(&str, Builder)] = &[("quay", quay::build)];

pub fn assets() -> Vec<Asset> {
    LEVELS.iter().map(|(name, build)| Asset::new(format!("levels/{name}.map"), build().text().into_bytes())).collect()
}
