//! Wavefront OBJ, as modellers write it. Normals, groups, lines and curves are passed over.

use super::FormatError;
use super::text::{self, Line, quoted};
use crate::geometry::{DVec3, triangulate};
use cgmath::vec3;
use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

pub const MAX_TRIANGLES: usize = 2_000_000;
const MAX_VERTICES: usize = 3 * MAX_TRIANGLES;
const MAX_CORNERS: usize = 4096;
/// Triangulating a face costs the square of its corners. This allows two hundred of the largest faces.
const MAX_TRIANGULATION_COST: u64 = 200 * (MAX_CORNERS * MAX_CORNERS) as u64;
pub(super) const MAX_MATERIALS: usize = 65_536;
const MAX_MATERIAL_FILES: usize = 64;
const MAX_NAME_BYTES: usize = 1024;
const COORDINATE_RANGE: std::ops::RangeInclusive<f64> = -1e9..=1e9;

/// A parsed mesh, in the file's own axes.
#[derive(Clone, Debug, Default)]
pub struct Obj {
    pub positions: Vec<DVec3>,
    pub uvs: Vec<[f64; 2]>,
    pub corners: Vec<ObjCorner>,
    /// A mesh has at least one face.
    pub faces: Vec<ObjFace>,
    pub materials: Vec<String>,
    /// The `.mtl` files named, as written.
    pub material_files: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjCorner {
    pub position: u32,
    pub uv: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct ObjFace {
    pub corners: Range<usize>,
    pub material: Option<usize>,
    pub line: usize,
}

impl Obj {
    pub fn triangle_count(&self) -> usize {
        self.corners.len() - 2 * self.faces.len()
    }

    /// Triangulates a face, which may be concave.
    pub fn triangles(&self, face: &ObjFace) -> Vec<[ObjCorner; 3]> {
        let corners = &self.corners[face.corners.clone()];
        let outline: Vec<_> = corners.iter().map(|corner| self.positions[corner.position as usize]).collect();
        triangulate(&outline).into_iter().map(|triangle| triangle.map(|index| corners[index])).collect()
    }
}

pub fn parse(bytes: &[u8]) -> Result<Obj, FormatError> {
    let text = join_continued_lines(text::decode(bytes)?)?;
    precheck_limits(&text)?;
    let unfinished_line = (!text.ends_with('\n')).then(|| text.lines().count());
    let mut obj = Obj::default();
    let mut material = None;
    let mut material_indices = HashMap::new();
    let mut triangulation_cost = 0;
    for mut line in text::lines(&text) {
        match line.keyword().as_str() {
            "v" => obj.positions.push(vec3(
                coordinate(&mut line, "x")?,
                coordinate(&mut line, "y")?,
                coordinate(&mut line, "z")?,
            )),
            // Some exporters write `nan` for the coordinates of a face that has no area.
            "vt" => obj.uvs.push([(); 2].map(|()| coordinate(&mut line, "u or v").unwrap_or(0.0))),
            "f" => {
                let first = obj.corners.len();
                while let Some(word) = line.word().filter(|_| obj.corners.len() - first <= MAX_CORNERS) {
                    obj.corners.push(corner(word, &obj, &line)?);
                }
                match obj.corners.len() - first {
                    0..3 if unfinished_line == Some(line.number) => {
                        return Err(line.error("the file is cut off in this face"));
                    }
                    // Old exporters write a loose edge as a face with under three corners.
                    0..3 => obj.corners.truncate(first),
                    corners @ 3..=MAX_CORNERS => {
                        triangulation_cost += (corners * corners) as u64;
                        obj.faces.push(ObjFace { corners: first..obj.corners.len(), material, line: line.number })
                    }
                    _ => return Err(line.error(format!("a face has at most {MAX_CORNERS} corners"))),
                }
            }
            "usemtl" | "mtllib" if line.rest().len() > MAX_NAME_BYTES => {
                return Err(line.error(format!("a name has at most {MAX_NAME_BYTES} bytes")));
            }
            "usemtl" => {
                let name = line.rest().to_owned();
                material = Some(*material_indices.entry(name).or_insert_with_key(|name| {
                    obj.materials.push(name.clone());
                    obj.materials.len() - 1
                }));
            }
            "mtllib" if !obj.material_files.iter().any(|known| known == line.rest()) => {
                obj.material_files.push(line.rest().to_owned())
            }
            _ => {}
        }
        line.check_limits(
            "an OBJ",
            [
                (obj.triangle_count(), MAX_TRIANGLES, "triangles"),
                (obj.positions.len().max(obj.uvs.len()), MAX_VERTICES, "vertices"),
                (obj.materials.len(), MAX_MATERIALS, "materials"),
                (obj.material_files.len(), MAX_MATERIAL_FILES, "material files"),
            ],
        )?;
        if triangulation_cost > MAX_TRIANGULATION_COST {
            return Err(line.error("too many faces have thousands of corners; export them as triangles"));
        }
    }
    check_references(obj)
}

/// Refuses an oversized file before it is parsed: counting lines is far quicker, and needs no memory.
fn precheck_limits(text: &str) -> Result<(), FormatError> {
    let mut triangles = 0;
    let mut vertices = 0;
    for (number, line) in (1..).zip(text.lines()) {
        match line.as_bytes() {
            [b'v', b' ', ..] => vertices += 1,
            [b'f', b' ', ..] if !line.contains('#') => {
                triangles += line.split_ascii_whitespace().take(MAX_CORNERS).count().saturating_sub(3)
            }
            _ => {}
        }
        if triangles > MAX_TRIANGLES || vertices > MAX_VERTICES {
            let cause = format!("an OBJ has at most {MAX_TRIANGLES} triangles and {MAX_VERTICES} vertices");
            return Err(FormatError::at_line(number, cause));
        }
    }
    Ok(())
}

/// Joins each line that ends in a backslash to the next, keeping the numbers of the lines after.
fn join_continued_lines(text: Cow<str>) -> Result<Cow<str>, FormatError> {
    if !text.split('\\').skip(1).any(|after| after.trim_start_matches([' ', '\t', '\r']).starts_with('\n')) {
        return Ok(text);
    }
    let mut joined = text::try_string_with_capacity(text.len())?;
    let mut pending_newlines = 0;
    for line in text.split_inclusive('\n') {
        match line.trim_end().strip_suffix('\\').filter(|_| !line.contains('#')) {
            Some(start) => {
                joined.extend([start, " "]);
                pending_newlines += 1;
            }
            None => {
                joined.push_str(line);
                joined.extend(std::iter::repeat_n('\n', std::mem::take(&mut pending_newlines)));
            }
        }
    }
    Ok(joined.into())
}

fn coordinate(line: &mut Line, what: &str) -> Result<f64, FormatError> {
    match line.word() {
        // Exporters that follow the system's language write a decimal comma.
        Some(word) if word.contains(',') => line.parse(&word.replace(',', "."), what, COORDINATE_RANGE),
        Some(word) => line.parse(word, what, COORDINATE_RANGE),
        None => Err(line.error(format!("{what} is missing"))),
    }
}

/// Parses `v`, `v/vt`, `v//vn` or `v/vt/vn`. An index counts from 1, or back from the last if negative.
fn corner(word: &str, obj: &Obj, line: &Line) -> Result<ObjCorner, FormatError> {
    let index = |digits: &str, count: usize| {
        let number: i64 = digits.parse().ok()?;
        u32::try_from(if number < 0 { count as i64 + number } else { number - 1 }).ok()
    };
    let mut parts = word.split('/');
    let position = parts.next().and_then(|digits| index(digits, obj.positions.len()));
    let position = position.ok_or_else(|| line.error(format!("{} names no vertex", quoted(word))))?;
    Ok(ObjCorner { position, uv: parts.next().and_then(|digits| index(digits, obj.uvs.len())) })
}

fn check_references(mut obj: Obj) -> Result<Obj, FormatError> {
    if obj.faces.is_empty() {
        return Err(FormatError::whole_file("the file has no faces; it may be cut off"));
    }
    for face in &obj.faces {
        for corner in &mut obj.corners[face.corners.clone()] {
            if corner.position as usize >= obj.positions.len() {
                let cause = format!(
                    "the face names vertex {}, but there are only {}",
                    u64::from(corner.position) + 1,
                    obj.positions.len()
                );
                return Err(FormatError::at_line(face.line, cause));
            }
            corner.uv = corner.uv.filter(|&uv| (uv as usize) < obj.uvs.len());
        }
    }
    Ok(obj)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    const SQUARE: &str = "mtllib my walls.mtl\nv 0 0 0\nv 1,5 0 0 1 1 1\nv 1 1 0\nv 0 1e0 0\nvt 0.25\nusemtl red brick\nf 1/1 2//7 \\\n -2/-1/1 -1\nf 1 2\n";

    #[test]
    fn corners_are_read_in_every_form() {
        let obj = parse(SQUARE.as_bytes()).unwrap();
        let corners: Vec<_> = obj.corners.iter().map(|corner| (corner.position, corner.uv)).collect();
        assert_eq!(corners, [(0, Some(0)), (1, None), (2, Some(0)), (3, None)]);
        assert_eq!((obj.positions[1].x, obj.uvs[0]), (1.5, [0.25, 0.0]));
        assert_eq!([obj.material_files, obj.materials], [["my walls.mtl"], ["red brick"]]);
    }

    #[test]
    fn faults_are_named_with_their_line() {
        let error = |more: &str| parse(format!("{SQUARE}{more}").as_bytes()).unwrap_err().to_string();
        assert_eq!(error("f 1 2 9"), "line 11: the face names vertex 9, but there are only 4");
        assert_eq!(error("f 1 2 -5"), "line 11: `-5` names no vertex");
        assert_eq!(error("f 1 2"), "line 11: the file is cut off in this face");
        assert!(error("v 1 nan 2").starts_with("line 11: y must be a number"));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_file_is_refused_or_can_be_cut_into_triangles(bytes in damaged(SQUARE.into())) {
            if let Ok(obj) = parse(&bytes) {
                prop_assert!(obj.faces.iter().all(|face| obj.triangles(face).len() == face.corners.len() - 2));
            }
        }
    }
}
