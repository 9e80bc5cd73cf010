//! Turns each `misc_model` into triangles of the level, which are lit as its walls are.

use crate::content::Vfs;
use crate::content::models::{checkerboard, find_skin};
use crate::content::textures::TextureLoader;
use crate::content::vfs::file_stem;
use crate::files::{Asset, Problem};
use crate::formats::map::{Brush, Entity, Map, MeshTriangle, Placement, to_quake};
use crate::formats::text::quoted;
use crate::formats::{FormatError, image_file, md2, obj};
use crate::geometry::{DVec3, Vec3, to_f64};
use anyhow::{Context, Result};
use cgmath::vec3;
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

/// The limit on all of a map's props together.
const MAX_TRIANGLES: usize = 200_000;
const SOLID_FLAG: u32 = 1;

struct PropReader<'a, 'b> {
    map: &'a mut Map,
    vfs: &'a Vfs,
    loader: &'a mut TextureLoader<'b>,
}

pub fn place(map: &mut Map, vfs: &Vfs, file: &Asset, loader: &mut TextureLoader) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut meshes = HashMap::new();
    let mut triangle_count = 0;
    for index in 0..map.entities.len() {
        if map.entities[index].properties.class() != "misc_model" {
            continue;
        }
        let mut entity = std::mem::take(&mut map.entities[index]);
        let name = entity.properties.text("model").unwrap_or_default().to_owned();
        let frame = entity.properties.number("frame").unwrap_or(0.0) as usize;
        let mut reader = PropReader { map, vfs, loader };
        let mesh = meshes
            .entry((name.clone(), frame))
            .or_insert_with(|| reader.read(&name, frame).map_err(|error| format!("{error:#}")));
        let cause = match mesh {
            Ok(mesh) if triangle_count + mesh.len() > MAX_TRIANGLES => {
                Some(format!("a map's props have at most {MAX_TRIANGLES} triangles"))
            }
            Ok(mesh) => {
                fill(&mut entity, mesh, map.texture_index("clip"));
                None
            }
            Err(cause) => Some(cause.clone()).filter(|_| !name.is_empty()),
        };
        let left_out =
            cause.map(|cause| FormatError::at_line(entity.line_of("model"), format!("this prop is left out: {cause}")));
        problems.extend(left_out.map(|error| Problem::new(&file.name, error)));
        triangle_count += entity.mesh.len();
        entity.remove("origin");
        entity.set("classname", "func_detail");
        map.entities[index] = entity;
    }
    problems
}

fn fill(entity: &mut Entity, mesh: &[MeshTriangle], clip_texture: Option<u16>) {
    let placement =
        Placement::from_keys(&entity.properties, ["angles", "angle"], &["scale", "modelscale_vec", "modelscale"]);
    let placed = |triangle: &MeshTriangle| {
        let mut corners = triangle.corners.map(|(position, uv)| (placement.point(position), uv));
        if placement.is_mirrored() {
            corners.reverse();
        }
        MeshTriangle { corners, ..*triangle }
    };
    entity.mesh = mesh.iter().map(placed).collect();
    let positions = || entity.mesh.iter().flat_map(|triangle| triangle.corners).map(|(position, _)| position);
    let [min, max] = [f64::min, f64::max].map(|pick| positions().reduce(|a, b| a.zip(b, pick)));
    if let (Some(min), Some(max), Some(texture)) =
        (min, max, clip_texture.filter(|_| entity.properties.spawn_flags() & SOLID_FLAG != 0))
    {
        entity.brushes.push(Brush::block(
            entity.line,
            [min.map(f64::floor), max.map(|side| side.floor() + 1.0)],
            texture,
        ));
    }
}

impl PropReader<'_, '_> {
    /// The prop's triangles, in Quake's axes and units.
    fn read(&mut self, name: &str, frame: usize) -> Result<Vec<MeshTriangle>> {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default();
        let found = match extension.as_str() {
            "md2" | "obj" => self.loader.find_anywhere(file_stem(name), "models", &[&extension]),
            _ => self
                .loader
                .find_anywhere(name, "models", &["md2", "obj"])
                .or_else(|| self.loader.find_anywhere(&format!("{name}/tris"), "models", &["md2"])),
        };
        let file = found.with_context(|| format!("there is no MD2 or OBJ file called {}", quoted(name)))??;
        self.loader.note_part(&file);
        if md2::recognises(&file.bytes) { self.read_md2(&file, frame) } else { self.read_obj(&file) }
    }

    fn add_skin(&mut self, image: RgbaImage) -> Result<u16> {
        // No texture of a map's own has a quotation mark in its name.
        let name = format!("\"prop {}", self.loader.skins.len());
        self.loader.hash_and_count(&name, &image)?;
        self.loader.skins.insert(name.clone(), image);
        self.map.texture_index(&name).context("the map has too many textures")
    }

    fn read_md2(&mut self, file: &Asset, frame: usize) -> Result<Vec<MeshTriangle>> {
        let model = file.parse(md2::parse)?;
        let pose = model
            .frames
            .get(frame)
            .with_context(|| format!("{}: its frames are 0 to {}", file.name, model.frames.len() - 1))?;
        let (folder, own_name) = file.name.rsplit_once(['/', '\\']).unwrap_or(("", &file.name));
        let listing = match &file.folder {
            Some(folder) => Some(self.vfs.listing(folder.clone())),
            None => self.vfs.listings(folder.trim_start_matches("built-in ")).last(),
        };
        let skin = listing.and_then(|listing| find_skin(&listing, &model, file_stem(own_name)));
        let skin = skin.and_then(|skin| self.loader.ok_or_warn(skin.and_then(|skin| skin.parse(image_file::parse))));
        let texture = self.add_skin(skin.unwrap_or_else(checkerboard))?;
        let corner = |corner: md2::Md2Corner| {
            let position =
                pose.unpack_matrix() * Vec3::from(pose.vertices[usize::from(corner.vertex)].map(f32::from)).extend(1.0);
            (to_quake(to_f64(position.truncate())), model.uvs[usize::from(corner.uv)].map(f64::from))
        };
        Ok(model.triangles.iter().map(|triangle| MeshTriangle { corners: triangle.map(corner), texture }).collect())
    }

    /// An OBJ file has the axes and units that it would have as a level.
    fn read_obj(&mut self, file: &Asset) -> Result<Vec<MeshTriangle>> {
        let mesh = file.parse(obj::parse)?;
        anyhow::ensure!(mesh.triangle_count() <= MAX_TRIANGLES, "a map's props have at most {MAX_TRIANGLES} triangles");
        let materials = self.loader.load_for_prop(file, &mesh)?;
        let images = materials.images.into_iter().map(|image| self.add_skin(image)).collect::<Result<Vec<_>>>()?;
        let mut plain_textures = HashMap::new();
        let mut triangles = Vec::new();
        for face in &mesh.faces {
            let material = face.material.map(|material| &materials.materials[material]);
            let [red, green, blue] = material.map_or([160; 3], |material| material.colour);
            let texture = match (material.and_then(|material| material.image), plain_textures.get(&[red, green, blue]))
            {
                (Some(image), _) => images[image],
                (None, Some(&texture)) => texture,
                (None, None) => {
                    let texture = self.add_skin(RgbaImage::from_pixel(1, 1, Rgba([red, green, blue, 255])))?;
                    *plain_textures.entry([red, green, blue]).or_insert(texture)
                }
            };
            let corner = |corner: obj::ObjCorner| {
                let DVec3 { x, y, z } = mesh.positions[corner.position as usize];
                let uv = corner.uv.zip(material).map(|(uv, material)| material.mapping.apply(mesh.uvs[uv as usize]));
                (to_quake(vec3(x, y, -z)), uv.unwrap_or_default())
            };
            triangles.extend(
                mesh.triangles(face)
                    .into_iter()
                    .map(|[a, b, c]| MeshTriangle { corners: [c, b, a].map(corner), texture }),
            );
        }
        Ok(triangles)
    }
}
