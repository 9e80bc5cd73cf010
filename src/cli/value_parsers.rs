//! Parsers for the flags' values.

use crate::geometry::Vec3;
use crate::ruleset::RulesVersion;

pub fn rules(text: &str) -> Result<RulesVersion, String> {
    let version = text.parse().ok().and_then(RulesVersion::from_number);
    version.ok_or_else(|| format!("expected a number from 1 to {}", RulesVersion::CURRENT))
}

pub fn number(text: &str) -> Result<f32, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f32| number.abs() <= 1e6)
        .ok_or_else(|| "expected a number from -1000000 to 1000000".into())
}

pub fn point(text: &str) -> Result<Vec3, String> {
    let parts: Vec<f32> = text.split(',').map(number).collect::<Result<_, _>>()?;
    <[f32; 3]>::try_from(parts).map(Vec3::from).map_err(|_| "a place is X,Y,Z".into())
}

pub fn field_of_view(text: &str) -> Result<f32, String> {
    number(text)
        .ok()
        .filter(|fov| (0.01..=3.0).contains(fov))
        .ok_or_else(|| "a field of view is 0.01 to 3, in radians".into())
}
