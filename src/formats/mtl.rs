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
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Material>, FormatError> {
    let mut materials: Vec<Material> = Vec::new();
    for mut line in text::lines(&text::decode(bytes)?) {
        line.check_limits(
            "a material file",
            [(materials.len(), MAX_MATERIALS, "materials"), (line.text.len(), MAX_LINE_BYTES, "bytes in a line")],
        )?;
        match (line.keyword().as_str(), materials.last_mut()) {
            ("newmtl", _) => materials.push(Material { name: line.rest().into(), colour: [255; 3], texture: None }),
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
                material.texture = Some(without_options(line.rest()).into()).filter(|name: &String| !name.is_empty())
            }
            _ => {}
        }
    }
    if materials.is_empty() { Err(FormatError::whole_file("the file has no materials")) } else { Ok(materials) }
}

fn without_options(mut text: &str) -> &str {
    let mut in_option = false;
    while let Some((word, rest)) = text.split_once(char::is_whitespace) {
        let is_value = word.parse::<f32>().is_ok() || ["on", "off"].contains(&word);
        in_option = word.starts_with('-') || (in_option && is_value);
        if !in_option {
            break;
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
            Material { name: "old wall".into(), colour: [255, 51, 0], texture: Some("maps\\2 bricks.png".into()) }
        );
        assert_eq!(materials[1].colour, [102; 3]);
    }
}
