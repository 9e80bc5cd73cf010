//! The parser for `.map` files.

use super::tokens::Tokens;
use super::{Brush, Entity, Face, MAX_BRUSHES, MAX_TEXTURES, Map};
use crate::formats::FormatError;
use crate::formats::text::{self, quoted};
use crate::geometry::DVec3;
use std::collections::HashMap;

const MAX_ENTITIES: usize = 65_536;
const MAX_FACES: usize = 512;
const MAX_KEYS_PER_ENTITY: usize = 256;
const MAX_TOKEN_BYTES: usize = 1 << 14;
const MAX_MAGNITUDE: f64 = 1e9;

struct MapParser<'a> {
    tokens: Tokens<'a>,
    map: Map,
    texture_indices: HashMap<&'a str, u16>,
    brush_count: usize,
}

pub fn parse(bytes: &[u8]) -> Result<Map, FormatError> {
    let text = text::decode(bytes)?;
    let mut parser =
        MapParser { tokens: Tokens::new(&text), map: Map::default(), texture_indices: HashMap::new(), brush_count: 0 };
    while let Some(token) = parser.tokens.next() {
        if !token.is("{") {
            return Err(parser.error(format!("an entity starts with `{{`, not {}", quoted(token.text))));
        }
        parser.check_limit(parser.map.entities.len() + 1, MAX_ENTITIES, "entities")?;
        let entity = parser.entity()?;
        parser.map.entities.push(entity);
    }
    if parser.map.entities.is_empty() {
        return Err(FormatError::whole_file("the map has no entities"));
    }
    Ok(parser.map)
}

impl<'a> MapParser<'a> {
    fn error(&self, cause: impl Into<String>) -> FormatError {
        FormatError::at_line(self.tokens.line, cause)
    }

    fn truncation_error(&self, what: &str, line: usize) -> FormatError {
        self.error(format!("the file is cut off here, in the {what} that starts at line {line}"))
    }

    fn check_limit(&self, count: usize, max: usize, what: &str) -> Result<(), FormatError> {
        if count > max { Err(self.error(format!("a map has at most {max} {what}"))) } else { Ok(()) }
    }

    fn entity(&mut self) -> Result<Entity, FormatError> {
        let mut entity = Entity { line: self.tokens.line, ..Entity::default() };
        loop {
            let token = self.tokens.next().ok_or_else(|| self.truncation_error("entity", entity.line))?;
            if token.is("}") {
                return Ok(entity);
            } else if token.is("{") {
                self.brush_count += 1;
                self.check_limit(self.brush_count, MAX_BRUSHES, "brushes")?;
                entity.brushes.extend(self.brush()?);
                self.check_limit(self.map.textures.len(), MAX_TEXTURES, "textures")?;
            } else if token.is_quoted {
                self.check_limit(entity.properties.0.len() + 1, MAX_KEYS_PER_ENTITY, "keys in an entity")?;
                let longest = token.text.len().max(self.tokens.peek().map_or(0, |value| value.text.len()));
                self.check_limit(longest, MAX_TOKEN_BYTES, "bytes in a key or a value")?;
                let key = token.text.to_lowercase();
                let line = self.tokens.line;
                let value = self.tokens.next().filter(|value| value.is_quoted);
                let value = value.ok_or_else(|| {
                    FormatError::at_line(line, format!("the key {} has no quoted value", quoted(&key)))
                })?;
                let value = if key == "classname" { value.text.to_lowercase() } else { value.text.into() };
                entity.properties.0.push((key, value));
                entity.key_lines.push(line);
            } else {
                return Err(self.error(format!("expected a quoted key, a brush or `}}`, not {}", quoted(token.text))));
            }
        }
    }

    /// Returns `None` for a faulty brush, which is recorded in `Map::skipped`.
    fn brush(&mut self) -> Result<Option<Brush>, FormatError> {
        let start = self.tokens.clone();
        let mut faces = Vec::with_capacity(6);
        let fault = loop {
            match self.tokens.peek() {
                Some(token) if token.is("}") => {
                    self.tokens.next();
                    return Ok(Some(Brush { line: start.line, faces }));
                }
                Some(token) if token.text.starts_with("brushDef") => {
                    break format!(
                        "it is a brush primitive ({}), which Niebla does not read; save the map as Valve 220, or as Quake III (legacy)",
                        quoted(token.text)
                    );
                }
                Some(token) if token.text.starts_with("patchDef") => {
                    break format!(
                        "it is a curved patch ({}), which Niebla does not read; build it from brushes, or save it as an OBJ file for a `misc_model`",
                        quoted(token.text)
                    );
                }
                _ if faces.len() == MAX_FACES => break format!("it has over {MAX_FACES} faces"),
                _ => match self.face() {
                    Ok(face) => faces.push(face),
                    Err(fault) => break format!("at line {}, {fault}", self.tokens.line),
                },
            }
        };
        let line = start.line;
        let mut depth = 1;
        self.tokens = start;
        while depth > 0 {
            let token = self.tokens.texture_name().ok_or_else(|| self.truncation_error("brush", line))?;
            depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        }
        self.map.skipped.push(FormatError::at_line(line, format!("this brush is skipped: {fault}")));
        Ok(None)
    }

    fn face(&mut self) -> Result<Face, String> {
        let points = [
            self.read_numbers_between("(", ")")?,
            self.read_numbers_between("(", ")")?,
            self.read_numbers_between("(", ")")?,
        ]
        .map(DVec3::from);
        let name = self.tokens.texture_name().filter(|name| name.text.len() <= MAX_TOKEN_BYTES);
        let name = name.ok_or("the texture is missing")?.text;
        let (axes, offset) = if self.tokens.peek().is_some_and(|token| token.is("[")) {
            let [u, v]: [[f64; 4]; 2] = [self.read_numbers_between("[", "]")?, self.read_numbers_between("[", "]")?];
            (Some([u, v].map(|[x, y, z, _]| DVec3::new(x, y, z))), [u[3], v[3]])
        } else {
            (None, self.numbers()?)
        };
        let [degrees, across, down] = self.numbers()?;
        // Quake II's and Hexen II's editors add flags.
        let mut flags = Vec::new();
        while let Some(number) = self.tokens.peek().and_then(|token| token.text.parse::<f64>().ok()) {
            self.tokens.next();
            flags.extend((flags.len() < 4).then_some(number as u32));
        }
        Ok(Face {
            points,
            texture: self.texture_index(name),
            axes,
            offset,
            rotation_degrees: degrees,
            scale: [across, down],
            flags: flags.try_into().unwrap_or_default(),
        })
    }

    fn texture_index(&mut self, name: &'a str) -> u16 {
        let textures = &mut self.map.textures;
        *self.texture_indices.entry(name).or_insert_with(|| {
            let name = name.to_lowercase();
            textures.iter().position(|known| *known == name).unwrap_or_else(|| {
                textures.push(name);
                textures.len() - 1
            }) as u16
        })
    }

    fn read_numbers_between<const N: usize>(&mut self, open: &str, close: &str) -> Result<[f64; N], String> {
        self.expect_symbol(open)?;
        let numbers = self.numbers()?;
        self.expect_symbol(close).map(|()| numbers)
    }

    fn expect_symbol(&mut self, symbol: &str) -> Result<(), String> {
        match self.tokens.next() {
            Some(token) if token.is(symbol) => Ok(()),
            other => Err(format!("expected `{symbol}`, not {}", quoted(other.map_or("", |token| token.text)))),
        }
    }

    fn numbers<const N: usize>(&mut self) -> Result<[f64; N], String> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            let word = self.tokens.next().map_or("", |token| token.text);
            let parsed = word.parse().ok().filter(|number: &f64| number.abs() <= MAX_MAGNITUDE);
            *number = parsed.ok_or_else(|| format!("{} is not a usable number", quoted(word)))?;
        }
        Ok(numbers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use cgmath::{abs_diff_eq, vec2, vec3};
    use proptest::prelude::*;

    const MAP: &str = "// a comment\n{\n\"ClassName\" \"WorldSpawn\"\n\"wad\" \"c:\\wads\\\"\n\"message\" \"a \\\"b\\\" // c\"\n{\n\
        (0 0 0) (0 1 0) (1 0 0) {Fence 8 4 90 2 0.5 0 0 0\n\
        ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) \"old wall\" [ 0 1 0 8 ] [ 0 0 -1 4 ] 45 2 0\n}\n\
        {\n( 0 0 nan ) ( 0 1 0 ) ( 1 0 0 ) {a 0 0 0 1 1\n}\n}\n{ \"origin\" \"1 2 3\" }";

    #[test]
    fn both_formats_read_with_odd_names_and_a_bad_brush_is_skipped() {
        let map = parse(MAP.as_bytes()).unwrap();
        assert_eq!((map.worldspawn().class(), map.worldspawn().text("wad")), ("worldspawn", Some("c:\\wads\\")));
        assert_eq!(map.worldspawn().text("message"), Some("a \\\"b\\\" // c"));
        assert_eq!(map.entities[1].properties.vector("origin"), Some(vec3(1.0, 2.0, 3.0)));
        assert_eq!((map.brush_count(), &map.textures[..]), (2, &["{fence".to_owned(), "old wall".into()][..]));
        assert_eq!(
            map.skipped[0].to_string(),
            "line 10: this brush is skipped: at line 11, `nan` is not a usable number"
        );
    }

    #[test]
    fn a_texture_is_shifted_turned_and_scaled() {
        let faces = &parse(MAP.as_bytes()).unwrap().entities[0].brushes[0].faces;
        let texels = |face: &Face| face.mapping(face.normal().unwrap()).texels(vec3(10.0, 20.0, 30.0));
        assert_eq!(faces[0].normal(), Some(DVec3::unit_z()));
        assert!(abs_diff_eq!(texels(&faces[0]), vec2(20.0 / 2.0 + 8.0, 10.0 / 0.5 + 4.0), epsilon = 1e-9));
        assert_eq!(texels(&faces[1]), vec2(20.0 / 2.0 + 8.0, -30.0 + 4.0));
    }

    #[test]
    fn a_map_cut_inside_an_entity_says_where() {
        let error = parse(&MAP.as_bytes()[..130]).unwrap_err().to_string();
        assert_eq!(error, "line 7: the file is cut off here, in the brush that starts at line 6");
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_damaged_map_is_refused_or_names_only_its_own_textures(bytes in damaged(MAP.into())) {
            if let Ok(map) = parse(&bytes) {
                let mut faces = map.entities.iter().flat_map(|entity| &entity.brushes).flat_map(|brush| &brush.faces);
                prop_assert!(faces.all(|face| usize::from(face.texture) < map.textures.len()));
            }
        }
    }
}
