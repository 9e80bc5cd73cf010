//! Draws a menu's page: a title, lines to choose from, and a note, at any size from 320 × 240.

use super::Look;
use super::overlay::{self, AMBER, INK, PAPER, Rect, WHITE, faded};
use super::typeface::{Style, Typeface};
use crate::device::{Frame, Size, State, TextureId};

const WARNING: [u8; 4] = [255, 110, 80, 255];

#[derive(Default)]
pub struct Sheet {
    pub title: String,
    pub lines: Vec<Line>,
    pub chosen: usize,
    pub note: String,
    pub backdrop: Backdrop,
    /// The image beside the lines: a texture, and the corner and size of the part to show.
    pub picture: Option<(TextureId, [[f32; 2]; 2])>,
    pub has_pictures: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Backdrop {
    #[default]
    Dimmed,
    /// The game shows, under its name.
    Title,
    /// The game shows, so that a change to it can be judged.
    Clear,
    Picture(TextureId),
}

#[derive(Clone, Default)]
pub struct Line {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub has_arrows: bool,
    pub gauge: Option<f32>,
    pub is_faulty: bool,
}

/// Where the lines were last drawn.
#[derive(Default)]
pub struct MenuLayout {
    first: usize,
    count: usize,
    corner: [f32; 2],
    size: [f32; 2],
    /// A click between these x coordinates lowers a value.
    lowering: [f32; 2],
}

impl MenuLayout {
    /// The line at a point, and whether the point is on its left arrow's half.
    pub fn line_at(&self, [x, y]: [f32; 2]) -> Option<(usize, bool)> {
        let [across, down] = [(x - self.corner[0]) / self.size[0], (y - self.corner[1]) / self.size[1]];
        let is_inside = (0.0..1.0).contains(&across) && (0.0..self.count as f32).contains(&down);
        is_inside.then(|| (self.first + down as usize, (self.lowering[0]..self.lowering[1]).contains(&x)))
    }
}

/// Writes text cut to `width`, with dots for what is lost.
fn write_within(typeface: &mut Typeface, at: [f32; 2], style: Style, width: f32, text: &str) {
    if Typeface::width(style.size, text) <= width {
        return typeface.write(at, style, text);
    }
    let room = width - Typeface::width(style.size, "...");
    let end =
        text.char_indices().map(|(at, _)| at).take_while(|&at| Typeface::width(style.size, &text[..at]) <= room).last();
    typeface.write(at, style, format_args!("{}...", &text[..end.unwrap_or(0)]));
}

pub fn draw_sheet(
    frame: &mut Frame,
    size: Size,
    typeface: &mut Typeface,
    look: &Look,
    sheet: &Sheet,
    layout: &mut MenuLayout,
) {
    let width = size.width as f32;
    let height = size.height as f32;
    let text = look.text_size(size).min(width / 21.0);
    let pitch = (1.3 * Typeface::line_height(text)).round();
    let small = (0.8 * text).max(13.0);
    let whole = Rect::at([0.0; 2], [width, height]);
    let is_title = sheet.backdrop == Backdrop::Title;
    let has_values = sheet.lines.iter().any(|line| !line.value.is_empty());
    let widest = sheet.lines.iter().map(|line| Typeface::width(text, &line.label)).fold(9.0 * text, f32::max);
    let span =
        (if has_values || !sheet.note.is_empty() { 26.0 * text } else { widest + 4.0 * text }).min(width - 8.0).round();
    let margin = (0.5 * text).round();
    let left = ((width - span) / 2.0).round();

    let heading = if sheet.title.is_empty() || is_title { 0.0 } else { (1.3 * pitch).round() + margin };
    let note_lines =
        Typeface::lines(small, span - 2.0 * margin, &sheet.note).count().clamp(usize::from(has_values) * 2, 6);
    let footing = note_lines as f32 * Typeface::line_height(small) + margin;
    let room = height * if is_title { 0.64 } else { 0.98 } - heading - footing - margin;
    let count = sheet.lines.len().min((room / pitch).max(1.0) as usize);
    let body = (count as f32 * pitch).max(if sheet.has_pictures { 0.24 * span } else { 0.0 });
    let tall = heading + margin + body + footing;
    let top = match sheet.backdrop {
        Backdrop::Title | Backdrop::Picture(_) => (0.97 * height - tall).min(0.47 * height).max((height - tall) / 2.0),
        _ => (height - tall) / 2.0,
    }
    .round();

    match sheet.backdrop {
        Backdrop::Dimmed => overlay::draw_panel(frame, size, whole, faded(INK, 0.45)),
        Backdrop::Picture(picture) => frame.push_quads(
            [whole.quad(Rect::UNIT, WHITE)],
            overlay::pixels(size),
            State { blended: false, ..State::overlay(picture) },
        ),
        Backdrop::Title => typeface.write(
            [width / 2.0, 0.08 * height],
            Style { size: (0.2 * height).min(0.2 * width), anchor: 0.5, colour: PAPER },
            &sheet.title,
        ),
        Backdrop::Clear => {}
    }
    overlay::draw_panel(
        frame,
        size,
        Rect::at([left, top], [span, tall]),
        faded(INK, if sheet.backdrop == Backdrop::Dimmed { 0.9 } else { 0.78 }),
    );
    let rule = (text / 16.0).round().max(1.0);
    if heading > 0.0 {
        write_within(
            typeface,
            [width / 2.0, top + margin],
            Style { size: 1.05 * text, anchor: 0.5, colour: AMBER },
            span - 2.0 * margin,
            &sheet.title,
        );
        overlay::draw_panel(
            frame,
            size,
            Rect::at([left + margin, top + heading - rule], [span - 2.0 * margin, rule]),
            faded(AMBER, 0.5),
        );
    }

    let picture_width = if sheet.has_pictures { (0.3 * span).round() } else { 0.0 };
    let lines_top = top + heading + margin;
    let line_width = span - picture_width;
    let first =
        layout.first.max((sheet.chosen + 1).saturating_sub(count)).min(sheet.chosen).min(sheet.lines.len() - count);
    let right = left + line_width - 1.4 * margin;
    let value_width = 0.47 * line_width;
    let lowering = [right - value_width, right - value_width / 2.0];
    *layout = MenuLayout { first, count, corner: [left, lines_top], size: [line_width, pitch], lowering };
    for (place, line) in sheet.lines.iter().enumerate().skip(first).take(count) {
        let y = lines_top + (place - first) as f32 * pitch;
        let is_chosen = place == sheet.chosen;
        if is_chosen {
            overlay::draw_panel(frame, size, Rect::at([left, y], [line_width, pitch]), faded(AMBER, 0.2));
            overlay::draw_panel(frame, size, Rect::at([left, y], [2.0 * rule, pitch]), AMBER);
        }
        let colour = if line.is_faulty {
            WARNING
        } else if is_chosen {
            AMBER
        } else {
            PAPER
        };
        let style = |anchor| Style { size: text, anchor, colour };
        let y_text = y + (pitch - Typeface::line_height(text)) / 2.0;
        if !has_values {
            write_within(
                typeface,
                [left + line_width / 2.0, y_text],
                style(0.5),
                line_width - 2.0 * margin,
                &line.label,
            );
            continue;
        }
        let shown =
            if line.has_arrows { value_width } else { Typeface::width(text, &line.value).min(0.62 * line_width) };
        write_within(typeface, [left + margin, y_text], style(0.0), right - shown - left - 1.5 * margin, &line.label);
        if !line.has_arrows {
            write_within(typeface, [right, y_text], style(1.0), shown, &line.value);
            continue;
        }
        let arrow = 0.3 * text;
        if let Some(share) = line.gauge {
            let track = |share: f32| {
                Rect::at(
                    [right - value_width + 2.0 * arrow, y + pitch - 3.0 * rule],
                    [(value_width - 4.0 * arrow) * share, 2.0 * rule],
                )
            };
            overlay::draw_panel(frame, size, track(1.0), faded(PAPER, 0.2));
            overlay::draw_panel(frame, size, track(share), faded(colour, 0.8));
        }
        write_within(typeface, [right - value_width / 2.0, y_text], style(0.5), value_width - 2.2 * arrow, &line.value);
        if is_chosen {
            let pointing = |tip: f32, way: f32| {
                [[0.0, 0.0], [-1.0, -0.9], [-1.0, 0.9], [-1.0, 0.9]].map(|[x, down]| {
                    overlay::point(([tip + way * x * arrow, y + pitch / 2.0 - way * down * arrow], AMBER))
                })
            };
            frame.push_quads(
                [pointing(right, 1.0), pointing(right - value_width, -1.0)],
                overlay::pixels(size),
                State::overlay(TextureId::WHITE),
            );
        }
    }
    if count < sheet.lines.len() {
        let along = |line: usize| line as f32 / sheet.lines.len() as f32 * count as f32 * pitch;
        overlay::draw_panel(
            frame,
            size,
            Rect::at([left + line_width - 3.0 * rule, lines_top + along(first)], [2.0 * rule, along(count)]),
            faded(PAPER, 0.6),
        );
    }
    if sheet.has_pictures {
        let place = Rect::at(
            [left + line_width + margin / 2.0, lines_top],
            [picture_width - margin, 0.75 * (picture_width - margin)],
        );
        match sheet.picture {
            Some((texture, [corner, extent])) => frame.push_quads(
                [place.quad(Rect::at(corner, extent), WHITE)],
                overlay::pixels(size),
                State::overlay(texture),
            ),
            None => overlay::draw_panel(frame, size, place, faded(PAPER, 0.08)),
        }
    }
    let note = Style { size: small, anchor: 0.5, colour: faded(PAPER, 0.75) };
    for (row, line) in Typeface::lines(small, span - 2.0 * margin, &sheet.note).take(note_lines).enumerate() {
        typeface.write(
            [width / 2.0, lines_top + body + margin / 2.0 + row as f32 * Typeface::line_height(small)],
            note,
            line,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_of_any_length_shows_its_chosen_line_at_any_size() {
        let mut frame = Frame::default();
        let mut typeface = Typeface::load(&mut Default::default());
        for (count, chosen) in [(0, 0), (1, 0), (40, 0), (40, 39)] {
            for size in [Size::new(1, 1), Size::new(320, 240), Size::new(3840, 2160)] {
                let sheet = Sheet { lines: vec![Line::default(); count], chosen, ..Sheet::default() };
                let mut layout = MenuLayout::default();
                draw_sheet(&mut frame, size, &mut typeface, &Look::default(), &sheet, &mut layout);
                assert_eq!((layout.first..layout.first + layout.count).contains(&chosen), count > 0);
            }
        }
    }
}
