//! An OBJ's `.mtl` file. Only each material's diffuse colour and texture are read.

use super::obj::MAX_MATERIALS;
use super::{FormatError, text};

const MAX_LINE_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    pub name: String,
    pub colour: [u8; 3],
    /// The texture's path as written, without the options before it.
    pub texture: Option<String>,
    pub mapping: UvMapping,
    /// An option of the texture's that has no effect.
    pub warning: Option<FormatError>,
}

impl Default for Material {
    fn default() -> Self {
        let mapping = UvMapping { scale: [1.0; 2], offset: [0.0; 2] };
        Self { name: String::new(), colour: [255; 3], texture: None, mapping, warning: None }
    }
}

/// What a texture's options `-s` and `-o` do to a mesh's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvMapping {
    pub scale: [f64; 2],
    pub offset: [f64; 2],
}

impl UvMapping {
    /// Also turns V round, which in an OBJ file points up the picture.
    pub fn apply(&self, [u, v]: [f64; 2]) -> [f64; 2] {
        [u * self.scale[0] + self.offset[0], 1.0 - (v * self.scale[1] + self.offset[1])]
    }
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Material>, FormatError> {
    let mut materials: Vec<Material> = Vec::new();
    for mut line in text::lines(&text::decode(bytes)?) {
        line.check_limits(
            "a material file",
            [(materials.len(), MAX_MATERIALS, "materials"), (line.text.len(), MAX_LINE_BYTES, "bytes in a line")],
        )?;
        match (line.keyword().as_str(), materials.last_mut()) {
            ("newmtl", _) => materials.push(Material { name: line.rest().into(), ..Material::default() }),
            ("kd", Some(material)) => {
                let mut channel = || {
                    line.word()?.replace(',', ".").parse().ok().map(|fraction: f32| (fraction * 255.0).round() as u8)
                };
                // One number is a grey. A spectrum or a colour in XYZ is left white.
                if let Some(red) = channel() {
                    material.colour = [red, channel().unwrap_or(red), channel().unwrap_or(red)];
                }
            }
            ("map_kd", Some(material)) => {
                material.texture = Some(read_options(&line, material).into()).filter(|name: &String| !name.is_empty())
            }
            _ => {}
        }
    }
    if materials.is_empty() { Err(FormatError::whole_file("the file has no materials")) } else { Ok(materials) }
}

/// Reads the options of a `map_Kd` line, and returns the path after them.
fn read_options<'a>(line: &text::Line<'a>, material: &mut Material) -> &'a str {
    let mut text = line.rest();
    let mut option = None;
    while let Some((word, rest)) = text.split_once(char::is_whitespace) {
        let number = word.replace(',', ".").parse().ok().filter(|number: &f64| number.abs() <= 1e6);
        match (&mut option, number) {
            (Some((name, count)), Some(number)) => {
                let parts = match *name {
                    "-s" => &mut material.mapping.scale[..],
                    "-o" => &mut material.mapping.offset[..],
                    _ => &mut [],
                };
                parts.iter_mut().skip(*count).take(1).for_each(|part| *part = number);
                *count += 1;
            }
            _ if word.starts_with('-') => {
                option = Some((word, 0));
                if !["-s", "-o"].contains(&word) {
                    material.warning =
                        Some(line.error(format!("the texture's option {} has no effect", text::quoted(word))));
                }
            }
            (Some(("-imfchan" | "-type", count @ 0)), None) => *count = 1,
            (Some(_), None) if ["on", "off"].contains(&word) => {}
            _ => break,
        }
        text = rest.trim_start();
    }
    text.trim_matches('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_material_has_its_colour_and_a_texture_whose_name_may_hold_spaces() {
        let materials =
            parse(b"newmtl old wall\nKd 1 0.2 0\nmap_Kd -s 2 2 1 -clamp off maps\\2 bricks.png\nnewmtl b\nKd 0.4")
                .unwrap();
        assert_eq!(
            materials[0],
            Material {
                name: "old wall".into(),
                colour: [255, 51, 0],
                texture: Some("maps\\2 bricks.png".into()),
                mapping: UvMapping { scale: [2.0; 2], offset: [0.0; 2] },
                warning: Some(FormatError::at_line(3, "the texture's option `-clamp` has no effect"))
            }
        );
        assert_eq!(materials[1].colour, [102; 3]);
    }
}
