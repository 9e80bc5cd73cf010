//! Reads and writes a level's values as little-endian bytes. A list starts with its length, and an enum with its tag.

use crate::formats::grid::{EnemyStart, StartPoint};
use crate::formats::map::Properties;
use crate::formats::{FormatError, PackedImage, image_file};
use crate::geometry::{Bounds, Plane, Vec3, Vertex};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::world::bsp_tree::{BspChild, BspNode};
use crate::world::collision_polygons::CollisionPolygon;
use crate::world::mesh::{BatchKey, IndexRun};
use crate::world::*;
use image::RgbaImage;
use std::ops::Range;
use std::sync::Arc;

type ReadResult<T> = Result<T, FormatError>;

/// The limit on floats in a file: far beyond any level, and far enough from overflow for the game's arithmetic.
const MAX_FLOAT: f32 = 1e12;

pub struct LevelReader<'a> {
    pub file: &'a [u8],
    pub version: u32,
    pub offset: usize,
}

impl LevelReader<'_> {
    #[inline]
    fn bytes(&mut self, count: usize) -> ReadResult<&[u8]> {
        let bytes = self.file[self.offset..]
            .get(..count)
            .ok_or_else(|| FormatError::at_byte(self.file.len(), "the file is cut off here"))?;
        self.offset += count;
        Ok(bytes)
    }

    #[cold]
    fn invalid_value(&self) -> FormatError {
        FormatError::at_byte(self.offset, "the file is damaged: the value before this makes no sense")
    }
}

/// Passes a level's bytes on in chunks, so that a large level need not be in memory twice.
pub struct LevelWriter<'a> {
    chunk: Vec<u8>,
    sink: &'a mut dyn FnMut(&[u8]),
}

impl LevelWriter<'_> {
    const CHUNK_BYTES: usize = 1 << 16;

    pub fn write_body(level: &Level, sink: &mut dyn FnMut(&[u8])) {
        let mut writer = LevelWriter { chunk: Vec::new(), sink };
        level.write(&mut writer);
        writer.flush();
    }

    #[inline]
    fn put(&mut self, bytes: &[u8]) {
        self.chunk.extend_from_slice(bytes);
        if self.chunk.len() >= Self::CHUNK_BYTES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        (self.sink)(&self.chunk);
        self.chunk.clear();
    }
}

pub trait Field: Sized {
    fn write(&self, file: &mut LevelWriter);
    fn read(reader: &mut LevelReader) -> ReadResult<Self>;
}

macro_rules! integer_fields {
    ($($integer:ty),*) => {$(
        impl Field for $integer {
            fn write(&self, file: &mut LevelWriter) {
                file.put(&self.to_le_bytes());
            }

            #[inline]
            fn read(reader: &mut LevelReader) -> ReadResult<Self> {
                reader.bytes(size_of::<Self>()).map(|bytes| Self::from_le_bytes(std::array::from_fn(|index| bytes[index])))
            }
        }
    )*};
}

/// Stores each field in the order and as the type given, so a change to a live type does not compile until it is
/// accounted for here. `[since N, else VALUE]` marks a field that version N added, with its value in earlier files.
macro_rules! struct_fields {
    ($($struct_type:ty { $($field:tt: $stored:ty $([since $version:literal, else $earlier:expr])?),* $(,)? })*) => {$(
        impl Field for $struct_type {
            fn write(&self, file: &mut LevelWriter) {
                $(<$stored as Field>::write(&self.$field, file);)*
            }

            #[inline]
            fn read(reader: &mut LevelReader) -> ReadResult<Self> {
                Ok(Self {
                    $($field: $(if reader.version < $version { $earlier } else)? { <$stored as Field>::read(reader)? }),*
                })
            }
        }
    )*};
}

/// Implements `Field` for enums, which are stored as one byte for the variant, and then its fields.
macro_rules! enum_fields {
    ($($enum_type:ty { $($tag:literal => $variant:ident $(($single:ident))? $({ $($field:ident),* })?),* })*) => {$(
        impl Field for $enum_type {
            fn write(&self, file: &mut LevelWriter) {
                match self {
                    $(Self::$variant $(($single))? $({ $($field),* })? => {
                        file.put(&[$tag]);
                        $($single.write(file);)?
                        $($($field.write(file);)*)?
                    })*
                }
            }

            fn read(reader: &mut LevelReader) -> ReadResult<Self> {
                match u8::read(reader)? {
                    $($tag => {
                        $(let $single = Field::read(reader)?;)?
                        Ok(Self::$variant $(($single))? $({ $($field: Field::read(reader)?),* })?)
                    })*
                    _ => Err(reader.invalid_value()),
                }
            }
        }
    )*};
}

integer_fields!(u8, u16, u32, u64);

struct_fields! {
    Level {
        info: LevelInfo, tree: BspTree, collision_polygons: CollisionPolygons, collision: CollisionModel, pvs: Pvs, mesh: LevelMesh, bounds: Bounds,
        model_bounds: Vec<Bounds>, leak: Option<Leak>, polygon_count: u32, portals: Portals,
        sky_planes: Vec<u32> [since 2, else Vec::new()],
    }
    LevelInfo {
        rules: RulesVersion [since 2, else RulesVersion::V1],
        source_format: SourceFormat, materials: Vec<Material>, ambient: [u8; 3], atmosphere: Atmosphere, player_start: StartPoint,
        enemy_starts: Vec<EnemyStart>, entities: Vec<Entity>, hash: StableHash,
        effects: LevelEffects [since 2, else LevelEffects::default()],
    }
    Material { image: MaterialImage, kind: MaterialKind, motion: MaterialMotion [since 2, else MaterialMotion::default()] }
    MaterialMotion { ripples: bool, scroll: [f32; 2], frames: Vec<u16>, alternate_frames: Vec<u16> }
    LevelEffects { decorations: Vec<Decoration>, light_styles: Vec<LightStyle>, skybox: Vec<u16> }
    Decoration { properties: Properties, model: Option<u32>, bounds: Bounds, style: StyleId }
    LightStyle { pattern: String, switch: String, starts_off: bool }
    StyleId { 0: u16 }
    StyledLight { page: u16, vertex: u16, style: StyleId, light: [u8; 3] }
    StartPoint { x: f32, y: f32, z: f32, yaw: f32 }
    EnemyStart { character: u8, start: StartPoint }
    Entity { properties: Properties, model: Option<u32> }
    Properties { 0: Vec<(String, String)> }
    StableHash { 0: u64 }
    BspTree { nodes: Vec<BspNode>, leaf_bounds: Vec<Bounds> }
    BspNode { plane: Plane<f32>, front: BspChild, back: BspChild }
    LeafId { 0: u32 }
    CollisionPolygon { plane: Plane<f32>, corners: Range<u32> }
    CollisionBrush { contents: Contents, bounds: Bounds, planes: Range<u32>, face_count: u32, model: Option<u32> }
    Portals { list: Vec<Portal>, corners: Vec<Vec3> }
    Portal { plane: Plane<f32>, front: LeafId, back: LeafId, corners: Range<u32> }
    Pvs { compressed: Vec<u8>, offsets: Vec<u32> }
    LevelMesh {
        pages: Vec<Arc<[Vertex]>>, batches: Vec<BatchKey>, indices: Vec<u16>, runs: Vec<IndexRun>, part_runs: Vec<Range<u32>>,
        styled_lights: Vec<StyledLight> [since 2, else Vec::new()],
    }
    Vertex { position: [f32; 3], uv: [f32; 2], colour: [u8; 4] }
    BatchKey { page: u16, material: u16 }
    IndexRun { batch: u32, indices: Range<u32> }
    Leak { description: String, trail: Vec<Vec3> }
    Bounds { min: Vec3, max: Vec3 }
    Plane<f32> { normal: Vec3, offset: f32 }
    Vec3 { x: f32, y: f32, z: f32 }
    Range<u32> { start: u32, end: u32 }
}

enum_fields! {
    RulesVersion { 1 => V1, 2 => V2 }
    SourceFormat { 0 => Polygons, 1 => Map }
    MaterialImage { 0 => BuiltIn(index), 1 => Embedded(image), 2 => SameAs(material) }
    MaterialKind { 0 => Opaque, 1 => Sky, 2 => AlphaTested, 3 => Glowing }
    Atmosphere { 0 => Classic, 1 => Clear, 2 => Fog { density, colour } }
    BspChild { 0 => Solid, 1 => Leaf(leaf), 2 => Node(node) }
    Contents { 0 => Opaque, 1 => Fence, 2 => Clip, 3 => Water, 4 => Slime, 5 => Lava }
    Option<u32> { 0 => None, 1 => Some(value) }
    Option<Leak> { 0 => None, 1 => Some(value) }
}

impl Field for bool {
    fn write(&self, file: &mut LevelWriter) {
        file.put(&[(*self).into()]);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Ok(u8::read(reader)? != 0)
    }
}

impl Field for f32 {
    fn write(&self, file: &mut LevelWriter) {
        self.to_bits().write(file);
    }

    #[inline]
    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Some(f32::from_bits(u32::read(reader)?))
            .filter(|value| value.abs() < MAX_FLOAT)
            .ok_or_else(|| reader.invalid_value())
    }
}

impl<T: Field + Default + Copy, const N: usize> Field for [T; N] {
    fn write(&self, file: &mut LevelWriter) {
        self.iter().for_each(|item| item.write(file));
    }

    #[inline]
    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = T::read(reader)?;
        }
        Ok(items)
    }
}

impl<T: Field> Field for Vec<T> {
    fn write(&self, file: &mut LevelWriter) {
        (self.len() as u32).write(file);
        self.iter().for_each(|item| item.write(file));
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        // The vector grows as items are read, so that a false length takes no memory.
        let mut items = Self::new();
        for _ in 0..u32::read(reader)? {
            items.push(T::read(reader)?);
        }
        items.shrink_to_fit();
        Ok(items)
    }
}

impl Field for String {
    fn write(&self, file: &mut LevelWriter) {
        self.as_bytes().to_vec().write(file);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        String::from_utf8(Field::read(reader)?).map_err(|_| reader.invalid_value())
    }
}

impl Field for (String, String) {
    fn write(&self, file: &mut LevelWriter) {
        self.0.write(file);
        self.1.write(file);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Ok((Field::read(reader)?, Field::read(reader)?))
    }
}

/// An image is stored as its size, and then either 0 and its pixels, or 1, a palette and each pixel's index.
impl Field for PackedImage {
    fn write(&self, file: &mut LevelWriter) {
        self.size().map(|side| side as u16).write(file);
        match self {
            Self::Indexed { palette, indices, .. } => file.put(&[&[1], palette.as_flattened(), indices].concat()),
            _ => file.put(&[&[0], &self.unpacked().into_raw()[..]].concat()),
        }
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        let size @ [width, height] = <[u16; 2]>::read(reader)?.map(u32::from);
        let pixels = if width.max(height) > image_file::MAX_IMAGE_SIDE { 0 } else { (width * height) as usize };
        match u8::read(reader)? {
            0 if pixels > 0 => {
                let bytes = reader.bytes(pixels.saturating_mul(4))?.to_vec();
                RgbaImage::from_raw(width, height, bytes).map(Self::from).ok_or_else(|| reader.invalid_value())
            }
            1 if pixels > 0 => Ok(Self::Indexed {
                size,
                palette: Arc::new(Field::read(reader)?),
                indices: reader.bytes(pixels)?.into(),
            }),
            _ => Err(reader.invalid_value()),
        }
    }
}

impl<T: Field + Clone> Field for Arc<[T]> {
    fn write(&self, file: &mut LevelWriter) {
        self.to_vec().write(file);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Vec::read(reader).map(Self::from)
    }
}

impl Field for CollisionPolygons {
    fn write(&self, file: &mut LevelWriter) {
        self.list.write(file);
        self.corners.write(file);
        self.by_leaf.write(file);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Ok(Self {
            list: Field::read(reader)?,
            corners: Field::read(reader)?,
            by_leaf: Field::read(reader)?,
            leaf_bvhs: Default::default(),
        })
    }
}

impl Field for CollisionModel {
    fn write(&self, file: &mut LevelWriter) {
        self.planes.write(file);
        self.brushes.write(file);
    }

    fn read(reader: &mut LevelReader) -> ReadResult<Self> {
        Ok(Self::new(Field::read(reader)?, Field::read(reader)?))
    }
}
