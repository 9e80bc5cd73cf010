//! Builds the compiler's input from an OBJ or from the original's polygon file (W2).

mod closure;

use super::blueprint::{Blueprint, CLASSIC_SPACING, Lattice, MOST_SQUARES, MappedCorner, Shape, Surface};
use super::light::Lighting;
use super::shell::Shell;
use crate::digest::Digest;
use crate::formats::Stowed;
use crate::formats::grid::{CLASSIC_AMBIENT, EnemyStart, Start, TEXTURES};
use crate::formats::obj::Obj;
use crate::formats::{FormatError, Place, mwm};
use crate::geometry::{DVec3, FARTHEST, Side, Vec3, Vertex, narrow, polygon, triangulate, widen};
use crate::ruleset::RulesVersion;
use crate::sorting::Arrange;
use crate::world::{Atmosphere, Finish, Leak, Material, Origin, Picture, Setting};
use cgmath::{InnerSpace, Vector2, vec2, vec3};
use image::RgbaImage;

const PLACES: [[f64; 2]; 5] = [[10.0, -10.0], [-10.0, -10.0], [10.0, 10.0], [-10.0, 10.0], [0.0, 0.0]]; // M7
const EYE: f64 = 3.0; // P2
/// The size in world units of a texture on a face that has no UVs of its own.
const TEXTURE_SIDE: f64 = 8.0;

struct Outline {
    corners: Vec<MappedCorner>,
    material: u16,
    place: Place,
}

/// An OBJ's materials, with their images loaded.
#[derive(Default)]
pub struct Paints {
    pub pictures: Vec<RgbaImage>,
    /// For each material, an index into `images`, and the colour to use if it has none.
    pub materials: Vec<(Option<usize>, [u8; 3])>,
}

impl Blueprint {
    pub fn from_obj(
        obj: &Obj,
        paints: Paints,
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let own = |picture| Material { picture: Picture::Own(Stowed::compact(picture)), finish: Finish::Plain };
        let materials: Vec<_> = Material::numbered().chain(paints.pictures.into_iter().map(own)).collect();
        let paint = |material: usize| match paints.materials[material] {
            (Some(picture), _) => (Some(u16::from(TEXTURES) + picture as u16), vec3(1.0, 1.0, 1.0)),
            (None, colour) => (None, Vec3::from(colour.map(f32::from)) / 255.0),
        };
        let outline = |face: &crate::formats::obj::Face| {
            let corners = obj.corners[face.corners.clone()].iter().rev();
            // An OBJ is right-handed. Turning Z round keeps it unmirrored, and so reverses its faces.
            let positions: Vec<_> = corners
                .clone()
                .map(|corner| obj.positions[corner.position as usize])
                .map(|at| vec3(at.x, at.y, -at.z))
                .collect();
            // The halves of a face that crosses itself may cancel out.
            let normal = Some(polygon::area_vector(&positions)).filter(|area| area.magnitude2() > 1e-30);
            let normal = normal.map_or(DVec3::unit_y(), DVec3::normalize);
            let (material, colour) = face.material.map_or((None, vec3(1.0, 1.0, 1.0)), paint);
            let mapped = |(corner, position): (&crate::formats::obj::Corner, DVec3)| {
                let own_uv = corner.uv.filter(|_| material.is_some()).map(|uv| obj.uvs[uv as usize]);
                MappedCorner {
                    position,
                    uv: own_uv.map_or_else(|| planar_uv(position, normal), |[u, v]| vec2(u, 1.0 - v)),
                    colour,
                }
            };
            // A face without an image gets a grid's default: flagstones below, beams above, and brick on walls.
            let material = material.unwrap_or(if normal.y > 0.7 {
                1
            } else if normal.y < -0.7 {
                2
            } else {
                0
            });
            Outline { corners: corners.zip(positions).map(mapped).collect(), material, place: Place::Line(face.line) }
        };
        from_outlines(obj.faces.iter().map(outline), materials, |at| vec3(at.x, at.y, 0.0 - at.z), rules, warnings)
    }

    pub fn from_mwm(
        polygons: &[mwm::Polygon],
        rules: RulesVersion,
        warnings: &mut Vec<FormatError>,
    ) -> Result<Self, FormatError> {
        let corner = |&Vertex { position, uv, colour: [red, green, blue, _] }: &Vertex| MappedCorner {
            position: widen(position.into()),
            uv: uv.map(f64::from).into(),
            colour: vec3(red, green, blue).map(f32::from) / 255.0,
        };
        let outline = |polygon: &mwm::Polygon| Outline {
            corners: polygon.corners.iter().map(corner).collect(),
            material: polygon.texture.into(),
            place: Place::Byte(polygon.byte),
        };
        from_outlines(polygons.iter().map(outline), Material::numbered().collect(), |at| at, rules, warnings)
    }
}

fn planar_uv(position: DVec3, normal: DVec3) -> Vector2<f64> {
    let [across, up] = crate::geometry::Plane { normal, offset: 0.0 }.axes();
    vec2(across.dot(position), -up.dot(position)) / TEXTURE_SIDE
}

/// `to_file_axes` takes a point back to the file's own axes, for messages.
fn from_outlines(
    outlines: impl Iterator<Item = Outline>,
    materials: Vec<Material>,
    as_written: fn(DVec3) -> DVec3,
    rules: RulesVersion,
    warnings: &mut Vec<FormatError>,
) -> Result<Blueprint, FormatError> {
    let outlines: Vec<_> = outlines.collect();
    let named = |point: DVec3| as_written(point).map(|part| (part * 1000.0).round() / 1000.0 + 0.0);
    let named = |point| format!("({}, {}, {})", named(point).x, named(point).y, named(point).z);
    let is_far = |corner: &MappedCorner| (0..3).any(|axis| corner.position[axis].abs() > FARTHEST);
    if let Some(outline) = outlines.iter().find(|outline| outline.corners.iter().any(is_far)) {
        return Err(FormatError {
            place: outline.place,
            cause: format!("this face reaches over {FARTHEST} units from the origin"),
        });
    }
    let welded = closure::welded(&outlines);
    let leak = closure::open_edge(&outlines, &welded).map(|(place, [from, to])| Leak {
        description: format!(
            "{place}the mesh is open, or a face is flipped, along the edge from {} to {}",
            named(from),
            named(to)
        ),
        trail: Vec::new(),
    });
    let inside_out = |outline: &Outline| {
        let cause = format!(
            "the mesh is inside out at {}: faces must face the air, so flip these normals",
            named(polygon::middle(&outline.corners))
        );
        FormatError { place: outline.place, cause }
    };
    let kept = if leak.is_some() {
        outlines.iter().collect()
    } else {
        closure::without_skin(&outlines, &welded).map_err(inside_out)?
    };
    let surfaces: Vec<_> = kept.into_iter().flat_map(convex_surfaces).collect();
    if surfaces.is_empty() {
        return Err(FormatError::whole_file("no face has any area"));
    }
    let shell = Shell::new(&surfaces);
    let (player, enemies) = starts(&shell, &surfaces, leak.is_none(), warnings);
    let mut digest = Digest::EMPTY;
    surfaces.iter().flat_map(|surface| &surface.corners).for_each(|corner| digest.vector(narrow(corner.position)));
    let setting = Setting {
        rules,
        origin: Origin::Polygons,
        materials,
        ambient: CLASSIC_AMBIENT,
        atmosphere: Atmosphere::Classic,
        player,
        enemies,
        entities: Vec::new(),
        digest,
    };
    // A long thin face makes more tiles than its area suggests.
    let length: f64 =
        surfaces.iter().map(|surface| f64::from(polygon::bounds(&surface.corners).size().magnitude())).sum();
    let spacing = CLASSIC_SPACING
        .max((surfaces.iter().map(Surface::area).sum::<f64>() / MOST_SQUARES).sqrt())
        .max(length / MOST_SQUARES);
    let lighting = Lighting::Classic { ambient: CLASSIC_AMBIENT, lights: Vec::new() };
    Ok(Blueprint { setting, shape: Shape::Mesh { surfaces, leak }, lattice: Lattice::cubic(spacing), lighting })
}

/// The outline itself if it is flat and convex, and otherwise its triangles.
fn convex_surfaces(Outline { corners, material, .. }: &Outline) -> Vec<Surface> {
    let surface =
        |corners: Vec<MappedCorner>| (polygon::area(&corners) > 1e-9).then(|| Surface::new(corners, *material));
    let turns_outwards = |normal: DVec3| {
        let at = |place: usize| corners[place % corners.len()].position;
        (0..corners.len())
            .all(|place| (at(place + 1) - at(place)).cross(at(place + 2) - at(place + 1)).dot(normal) >= 0.0)
    };
    match surface(corners.clone()) {
        Some(whole) if polygon::side(corners, &whole.plane) == Side::On && turns_outwards(whole.plane.normal) => {
            vec![whole]
        }
        _ => {
            let positions: Vec<_> = corners.iter().map(|corner| corner.position).collect();
            triangulate(&positions)
                .into_iter()
                .filter_map(|triangle| surface(triangle.map(|place| corners[place]).into()))
                .collect()
        }
    }
}

/// The player starts just south of the origin, or else on the largest floor with room, and each
/// character at its usual position if the floor there is at the player's height.
fn starts(
    shell: &Shell,
    surfaces: &[Surface],
    is_closed: bool,
    warnings: &mut Vec<FormatError>,
) -> (Start, Vec<EnemyStart>) {
    let fits = |foot: &DVec3| {
        let eye = foot + DVec3::unit_y() * EYE;
        shell.has_room_around(eye, 0.99) && (!is_closed || shell.is_air(eye))
    };
    let floor_at = |[x, z]: [f64; 2]| {
        let top = f64::from(shell.bounds.max.y) + 1.0;
        let mut floors = Vec::new();
        shell.crossings(vec3(x, top, z), -DVec3::unit_y(), |surface, distance| {
            floors.extend((surface.plane.normal.y > 0.7).then(|| vec3(x, top - distance, z)))
        });
        floors.into_iter().filter(fits).min_by(|a, b| a.y.abs().total_cmp(&b.y.abs()))
    };
    let largest_floor = || {
        let mut floors: Vec<_> = surfaces.iter().filter(|surface| surface.plane.normal.y > 0.7).collect();
        floors.arrange_by(|a, b| b.area().total_cmp(&a.area()));
        floors.iter().take(1000).map(|floor| polygon::middle(&floor.corners)).find(fits)
    };
    let player = floor_at([0.0, -5.0]).or_else(|| floor_at([0.0, 0.0])).or_else(largest_floor);
    let player = player.unwrap_or_else(|| {
        warnings.push(FormatError::whole_file(
            "no floor has room for the player, who is 4 units tall; is the scale right?",
        ));
        widen(shell.bounds.centre()) - DVec3::unit_y() * EYE
    });
    let start = |at: DVec3| Start { x: at.x as f32, y: at.y as f32, z: at.z as f32, yaw: 0.0 };
    let enemy = |(character, place)| {
        let foot =
            floor_at(place).filter(|foot| (foot.y - player.y).abs() < 0.5 && (foot - player).magnitude() > 3.0)?;
        Some(EnemyStart { character, start: start(foot) })
    };
    (start(player), (0..).zip(PLACES).filter_map(enemy).collect())
}
