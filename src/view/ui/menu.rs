//! Draws a menu's page: a title, lines to choose from, and a note, at any size from 320 × 240.

use super::font_atlas::{FontAtlas, TextStyle};
use super::menu_cards::{MenuCard, draw_card};
use super::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, WHITE, faded};
use crate::device::{DrawState, Frame, Size, TextureId};
use crate::view::RenderOptions;

const WARNING_COLOUR: [u8; 4] = [255, 110, 80, 255];
const MIN_TEXT_SIZE: f32 = 13.0;
/// A note may take all the page but its title and this many lines.
const MIN_LINES_SHOWN: f32 = 3.0;
/// The launcher's cards lie between these fractions of its height, if it has this many pixels for them.
const CARD_SPAN: [f32; 2] = [0.235, 0.525];
/// The fraction of the height that the lines may take under the cards.
const SHARE_UNDER_CARDS: f32 = 0.995 - CARD_SPAN[1];
const MIN_SIZE_FOR_CARDS: Size = Size::new(480, 360);

/// A texture, and the corner and size of the part of it to show.
pub type MenuPicture = (TextureId, [[f32; 2]; 2]);

#[derive(Default)]
pub struct MenuContent {
    pub title: String,
    pub lines: Vec<MenuLine>,
    pub selected: usize,
    pub note: String,
    pub backdrop: Backdrop,
    pub cards: Vec<MenuCard>,
    /// The image beside the lines.
    pub thumbnail: Option<MenuPicture>,
    pub has_thumbnails: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Backdrop {
    #[default]
    Dimmed,
    /// The game shows behind the menu, under this logo.
    Title(MenuPicture),
    /// The game shows undimmed, so that a change to it can be judged.
    Clear,
    Image(TextureId),
}

#[derive(Clone, Default)]
pub struct MenuLine {
    pub label: String,
    pub value: String,
    /// Whether left and right change the value.
    pub has_arrows: bool,
    pub slider: Option<f32>,
    pub has_warning: bool,
}

/// Where the lines were last drawn.
#[derive(Default)]
pub struct MenuLayout {
    first: usize,
    count: usize,
    corner: [f32; 2],
    line_size: [f32; 2],
    /// For each line shown, the x coordinates between which a click lowers its value.
    decrease_x_ranges: Vec<[f32; 2]>,
    cards: Vec<Rect>,
    /// The texts that had to be cut short.
    pub overflows: Vec<String>,
}

impl MenuLayout {
    /// The line at a point, and whether the point is on its left arrow's half.
    pub fn line_at(&self, [x, y]: [f32; 2]) -> Option<(usize, bool)> {
        let [across, down] = [(x - self.corner[0]) / self.line_size[0], (y - self.corner[1]) / self.line_size[1]];
        let is_inside = (0.0..1.0).contains(&across) && (0.0..self.count as f32).contains(&down);
        let &[from, to] = self.decrease_x_ranges.get(down as usize).filter(|_| is_inside)?;
        Some((self.first + down as usize, (from..to).contains(&x)))
    }

    pub fn card_at(&self, [x, y]: [f32; 2]) -> Option<usize> {
        self.cards.iter().position(|card| (card.left..card.right).contains(&x) && (card.top..card.bottom).contains(&y))
    }

    /// Writes text cut to `width`, with dots for what is lost.
    fn write_truncated(&mut self, font: &mut FontAtlas, at: [f32; 2], style: TextStyle, width: f32, text: &str) {
        if FontAtlas::width(style.size, text) <= width + 0.01 {
            return font.write(at, style, text);
        }
        self.overflows.push(text.into());
        let room = width - FontAtlas::width(style.size, "...");
        let ends = text.char_indices().map(|(at, _)| at);
        let end = ends.take_while(|&at| FontAtlas::width(style.size, &text[..at]) <= room).last();
        font.write(at, style, format_args!("{}...", &text[..end.unwrap_or(0)]));
    }
}

impl MenuLine {
    /// The width that the value needs, with its arrows.
    fn value_width(&self, text_size: f32) -> f32 {
        FontAtlas::width(text_size, &self.value) + if self.has_arrows { 0.7 * text_size } else { 0.0 }
    }
}

fn note_size(text_size: f32) -> f32 {
    (0.8 * text_size).max(MIN_TEXT_SIZE)
}

fn margin(text_size: f32) -> f32 {
    (0.5 * text_size).round()
}

/// The player's text size, or a smaller one if a setting's line would not fit at that, or the launcher would scroll.
fn fitting_text_size(size: Size, options: &RenderOptions, menu: &MenuContent, has_cards: bool) -> f32 {
    let width = size.width as f32;
    let wanted =
        options.text_size(size).min(width / 21.0).min(if has_cards { size.height as f32 / 23.0 } else { f32::MAX });
    let fits = |&text_size: &f32| {
        let room = (26.0 * text_size).min(width - 8.0) * if menu.has_thumbnails { 0.7 } else { 1.0 } - 1.5 * text_size;
        let mut settings = menu.lines.iter().filter(|line| !line.value.is_empty());
        let height = menu.lines.len() as f32 * FontAtlas::line_height(text_size)
            + 2.0 * (FontAtlas::line_height(note_size(text_size)) + margin(text_size));
        settings.all(|line| FontAtlas::width(text_size, &line.label) + line.value_width(text_size) <= room)
            && (!has_cards || height <= SHARE_UNDER_CARDS * size.height as f32)
    };
    let smallest = (0.6 * wanted).max(MIN_TEXT_SIZE).min(wanted);
    [1.0, 0.85, 0.72].map(|factor| (factor * wanted).max(smallest)).into_iter().find(fits).unwrap_or(smallest)
}

pub fn draw_menu(
    frame: &mut Frame,
    size: Size,
    font: &mut FontAtlas,
    options: &RenderOptions,
    menu: &MenuContent,
    layout: &mut MenuLayout,
) {
    let width = size.width as f32;
    let height = size.height as f32;
    let has_cards =
        !menu.cards.is_empty() && size.width >= MIN_SIZE_FOR_CARDS.width && size.height >= MIN_SIZE_FOR_CARDS.height;
    let text_size = fitting_text_size(size, options, menu, has_cards);
    let line_pitch = (if has_cards { 1.0 } else { 1.3 } * FontAtlas::line_height(text_size)).round();
    let small = note_size(text_size);
    *layout = MenuLayout { first: layout.first, ..MenuLayout::default() };
    let screen = Rect::new([0.0; 2], [width, height]);
    let is_title = matches!(menu.backdrop, Backdrop::Title(_));
    let has_values = menu.lines.iter().any(|line| !line.value.is_empty());
    let widest = menu.lines.iter().map(|line| FontAtlas::width(text_size, &line.label)).fold(9.0 * text_size, f32::max);
    let panel_width = (if has_values || menu.has_thumbnails || !menu.note.is_empty() {
        26.0 * text_size
    } else {
        widest + 4.0 * text_size
    })
    .min(width - 8.0)
    .round();
    let margin = margin(text_size);
    let left = ((width - panel_width) / 2.0).round();

    let header_height = if menu.title.is_empty() || is_title { 0.0 } else { (1.3 * line_pitch).round() + margin };
    let wanted_note_lines = FontAtlas::wrap(small, panel_width - 2.0 * margin, &menu.note).count();
    let note_room = height - header_height - 2.0 * margin - MIN_LINES_SHOWN * line_pitch;
    let note_lines =
        wanted_note_lines.min((note_room / FontAtlas::line_height(small)) as usize).max(usize::from(has_values) * 2);
    layout.overflows.extend((wanted_note_lines > note_lines).then(|| menu.note.clone()));
    let footer_height = note_lines as f32 * FontAtlas::line_height(small) + margin;
    let share = if has_cards {
        SHARE_UNDER_CARDS
    } else if is_title {
        0.64
    } else {
        0.98
    };
    let room = height * share - header_height - footer_height - margin;
    let count = menu.lines.len().min((room / line_pitch).max(1.0) as usize);
    let body_height = (count as f32 * line_pitch).max(if menu.has_thumbnails { 0.24 * panel_width } else { 0.0 });
    let panel_height = header_height + margin + body_height + footer_height;
    let top = match menu.backdrop {
        _ if has_cards => CARD_SPAN[1] * height + (height * (1.0 - CARD_SPAN[1]) - panel_height) / 2.0 + 2.0,
        Backdrop::Title(_) | Backdrop::Image(_) => {
            (0.97 * height - panel_height).min(0.47 * height).max((height - panel_height) / 2.0)
        }
        _ => (height - panel_height) / 2.0,
    }
    .round();

    match menu.backdrop {
        Backdrop::Dimmed => overlay::draw_panel(frame, size, screen, faded(NEAR_BLACK, 0.45)),
        Backdrop::Image(image) => frame.push_quads(
            [screen.quad(Rect::UNIT, WHITE)],
            overlay::pixels_to_clip(size),
            DrawState { blended: false, ..DrawState::overlay(image) },
        ),
        Backdrop::Title((texture, [corner, extent])) => {
            let logo_height = (0.25 * height).min(0.22 * width);
            let logo = Rect::new([width / 2.0 - 2.0 * logo_height, 0.03 * height], [4.0 * logo_height, logo_height]);
            frame.push_quads(
                [logo.quad(Rect::new(corner, extent), WHITE)],
                overlay::pixels_to_clip(size),
                DrawState::overlay(texture),
            );
            let style = TextStyle { size: 0.33 * logo_height, anchor: 0.5, colour: AMBER };
            font.write([width / 2.0, logo.bottom - 0.12 * logo_height], style, &menu.title);
        }
        Backdrop::Clear => {}
    }
    for (index, card) in menu.cards.iter().enumerate().filter(|_| has_cards) {
        let pitch = ((width - 6.0) / menu.cards.len() as f32).floor();
        let corner = [8.0 + index as f32 * pitch, (CARD_SPAN[0] * height).round()];
        let rect = Rect::new(corner, [pitch - 8.0, ((CARD_SPAN[1] - CARD_SPAN[0]) * height).round()]);
        layout.cards.push(rect);
        layout.overflows.extend((!draw_card(frame, size, font, card, rect)).then(|| card.text.into()));
    }
    overlay::draw_panel(
        frame,
        size,
        Rect::new([left, top], [panel_width, panel_height]),
        faded(NEAR_BLACK, if menu.backdrop == Backdrop::Dimmed { 0.9 } else { 0.78 }),
    );
    let rule_width = (text_size / 16.0).round().max(1.0);
    if header_height > 0.0 {
        layout.write_truncated(
            font,
            [width / 2.0, top + margin],
            TextStyle { size: 1.05 * text_size, anchor: 0.5, colour: AMBER },
            panel_width - 2.0 * margin,
            &menu.title,
        );
        overlay::draw_panel(
            frame,
            size,
            Rect::new([left + margin, top + header_height - rule_width], [panel_width - 2.0 * margin, rule_width]),
            faded(AMBER, 0.5),
        );
    }

    let thumbnail_width = if menu.has_thumbnails { (0.3 * panel_width).round() } else { 0.0 };
    let lines_top = top + header_height + margin;
    let line_width = panel_width - thumbnail_width;
    let first =
        layout.first.max((menu.selected + 1).saturating_sub(count)).min(menu.selected).min(menu.lines.len() - count);
    let right = left + line_width - 1.4 * margin;
    layout.first = first;
    layout.count = count;
    layout.corner = [left, lines_top];
    layout.line_size = [line_width, line_pitch];
    for (slot, line) in menu.lines.iter().enumerate().skip(first).take(count) {
        let y = lines_top + (slot - first) as f32 * line_pitch;
        let is_selected = slot == menu.selected;
        if is_selected {
            overlay::draw_panel(frame, size, Rect::new([left, y], [line_width, line_pitch]), faded(AMBER, 0.2));
            overlay::draw_panel(frame, size, Rect::new([left, y], [2.0 * rule_width, line_pitch]), AMBER);
        }
        let colour = if line.has_warning {
            WARNING_COLOUR
        } else if is_selected {
            AMBER
        } else {
            OFF_WHITE
        };
        let style = |anchor| TextStyle { size: text_size, anchor, colour };
        let y_text = y + (line_pitch - FontAtlas::line_height(text_size)) / 2.0;
        // A value has the same width on every line, unless it or its label needs another.
        let room = right - left - 1.5 * margin;
        let usual_width = if line.has_arrows { 0.47 * line_width } else { 0.0 };
        let beside_label = room - FontAtlas::width(text_size, &line.label);
        let value_width =
            usual_width.min(beside_label).max(line.value_width(text_size).min(beside_label.max(0.5 * room)));
        layout.decrease_x_ranges.push([right - value_width, right - value_width / 2.0]);
        if !has_values {
            layout.write_truncated(
                font,
                [left + line_width / 2.0, y_text],
                style(0.5),
                line_width - 2.0 * margin,
                &line.label,
            );
            continue;
        }
        layout.write_truncated(font, [left + margin, y_text], style(0.0), room - value_width, &line.label);
        if !line.has_arrows {
            layout.write_truncated(font, [right, y_text], style(1.0), value_width, &line.value);
            continue;
        }
        let arrow = 0.3 * text_size;
        if let Some(fraction) = line.slider {
            let track = |fraction: f32| {
                Rect::new(
                    [right - value_width + 2.0 * arrow, y + line_pitch - 3.0 * rule_width],
                    [(value_width - 4.0 * arrow) * fraction, 2.0 * rule_width],
                )
            };
            overlay::draw_panel(frame, size, track(1.0), faded(OFF_WHITE, 0.2));
            overlay::draw_panel(frame, size, track(fraction), faded(colour, 0.8));
        }
        layout.write_truncated(
            font,
            [right - value_width / 2.0, y_text],
            style(0.5),
            value_width - 2.2 * arrow,
            &line.value,
        );
        if is_selected {
            let arrow_quad = |tip: f32, direction: f32| {
                [[0.0, 0.0], [-1.0, -0.9], [-1.0, 0.9], [-1.0, 0.9]].map(|[x, down]| {
                    overlay::flat_vertex((
                        [tip + direction * x * arrow, y + line_pitch / 2.0 - direction * down * arrow],
                        AMBER,
                    ))
                })
            };
            frame.push_quads(
                [arrow_quad(right, 1.0), arrow_quad(right - value_width, -1.0)],
                overlay::pixels_to_clip(size),
                DrawState::overlay(TextureId::WHITE),
            );
        }
    }
    if count < menu.lines.len() {
        let along = |line: usize| line as f32 / menu.lines.len() as f32 * count as f32 * line_pitch;
        overlay::draw_panel(
            frame,
            size,
            Rect::new(
                [left + line_width - 3.0 * rule_width, lines_top + along(first)],
                [2.0 * rule_width, along(count)],
            ),
            faded(OFF_WHITE, 0.6),
        );
    }
    if menu.has_thumbnails {
        let slot = Rect::new(
            [left + line_width + margin / 2.0, lines_top],
            [thumbnail_width - margin, 0.75 * (thumbnail_width - margin)],
        );
        match menu.thumbnail {
            Some((texture, [corner, extent])) => frame.push_quads(
                [slot.quad(Rect::new(corner, extent), WHITE)],
                overlay::pixels_to_clip(size),
                DrawState::overlay(texture),
            ),
            None => overlay::draw_panel(frame, size, slot, faded(OFF_WHITE, 0.08)),
        }
    }
    let note = TextStyle { size: small, anchor: 0.5, colour: faded(OFF_WHITE, 0.75) };
    for (row, line) in FontAtlas::wrap(small, panel_width - 2.0 * margin, &menu.note).take(note_lines).enumerate() {
        font.write(
            [width / 2.0, lines_top + body_height + margin / 2.0 + row as f32 * FontAtlas::line_height(small)],
            note,
            line,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_menu_of_any_length_shows_its_selected_line_at_any_size() {
        let mut frame = Frame::default();
        let mut font = FontAtlas::load(&mut Default::default());
        for (count, selected) in [(0, 0), (1, 0), (40, 0), (40, 39)] {
            for size in [Size::new(1, 1), Size::new(320, 240), Size::new(3840, 2160)] {
                let menu = MenuContent { lines: vec![MenuLine::default(); count], selected, ..MenuContent::default() };
                let mut layout = MenuLayout::default();
                draw_menu(&mut frame, size, &mut font, &RenderOptions::default(), &menu, &mut layout);
                assert_eq!((layout.first..layout.first + layout.count).contains(&selected), count > 0);
            }
        }
    }

    #[test]
    fn the_launcher_shows_all_eight_lines_under_its_cards_on_any_common_screen() {
        let mut frame = Frame::default();
        let mut font = FontAtlas::load(&mut Default::default());
        let menu = MenuContent {
            lines: vec![MenuLine { value: "Yes".into(), ..MenuLine::default() }; 8],
            cards: vec![MenuCard { title: "", text: "", picture: None, is_chosen: true }],
            ..MenuContent::default()
        };
        for (width, height) in [(512, 384), (640, 480), (720, 576), (800, 600), (1024, 600), (1024, 768), (1920, 1080)]
        {
            let mut layout = MenuLayout::default();
            draw_menu(&mut frame, Size::new(width, height), &mut font, &RenderOptions::default(), &menu, &mut layout);
            assert_eq!((layout.cards.len(), layout.count), (1, 8), "{width} × {height}");
        }
    }
}
