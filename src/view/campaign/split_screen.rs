//! Shares the picture out among the players at one screen.

use super::{CampaignView, EventHistory, Story, scoreboard};
use crate::device::{Frame, Size};
use crate::rules::campaign::Campaign;
use crate::view::ui::overlay::{self, NEAR_BLACK, Rect};
use crate::view::{FrameParams, ViewportParams, VisibleCounts};
use crate::world::Level;

/// A wide, low viewport sees no more than this across, in radians.
const MAX_HORIZONTAL_FOV: f32 = 1.95;

/// Two players lie one over the other. Three or four have a quarter each.
fn viewport(size: Size, index: usize, count: usize) -> ([u32; 2], Size) {
    let columns = if count > 2 { 2 } else { 1 };
    let span = |length: u32, part: u32, parts: u32| [length * part / parts, length * (part + 1) / parts];
    let [left, right] = span(size.width, index as u32 % columns, columns);
    let [top, bottom] = span(size.height, index as u32 / columns, 2);
    ([left, top], Size::new(right - left, bottom - top))
}

impl CampaignView {
    /// Draws the view of each player at this screen. The results of a level are everyone's, and fill the picture.
    pub fn draw_all(
        &mut self,
        frame: &mut Frame,
        size: Size,
        level: &Level,
        (game, history, story): (&mut Campaign, &EventHistory, &Story),
        params: &FrameParams,
    ) -> VisibleCounts {
        let local = &story.seats.local;
        if local.len() == 1 || game.is_completed() || size.width.min(size.height) < 2 {
            return self.draw(frame, size, level, (game, history, story), params);
        }
        params.begin(frame);
        let mut counts = VisibleCounts::default();
        for (index, (&id, ViewportParams { pending_look, shows_map })) in local.iter().zip(params.split).enumerate() {
            let (corner, size) = viewport(size, index, local.len());
            let mut own = FrameParams { pending_look, shows_map, ..*params };
            let widest = 2.0 * libm::atanf(libm::tanf(MAX_HORIZONTAL_FOV / 2.0) / size.aspect());
            own.options.campaign_fov = own.options.campaign_fov.min(widest);
            game.viewpoint = id;
            let drawn = self.draw(frame.add_viewport(corner, size), size, level, (game, history, story), &own);
            counts.leaves += drawn.leaves;
            counts.objects += drawn.objects;
        }
        game.viewpoint = local[0];
        if local.len() == 3 {
            let (corner, size) = viewport(size, 3, 4);
            let spare = frame.add_viewport(corner, size);
            params.begin(spare);
            spare.background = [NEAR_BLACK[0], NEAR_BLACK[1], NEAR_BLACK[2]];
            let font = self.hud.font();
            scoreboard::draw(spare, font, size, (game, &story.seats), &params.options, 0.1);
            font.draw(spare, size);
        }
        let ([_, top], _) = viewport(size, local.len() - 1, local.len());
        let across = Rect::new([0.0, top as f32 - 1.0], [size.width as f32, 2.0]);
        let down = Rect::new([(size.width / 2) as f32 - 1.0, 0.0], [2.0, size.height as f32]);
        for line in [across].into_iter().chain((local.len() > 2).then_some(down)) {
            overlay::draw_panel(frame, size, line, [0, 0, 0, 255]);
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_viewports_cover_each_pixel_of_an_odd_picture_once() {
        for count in [2, 4] {
            let mut covered = [[0; 7]; 5];
            for ([left, top], size) in (0..count).map(|index| viewport(Size::new(7, 5), index, count)) {
                for row in &mut covered[top as usize..][..size.height as usize] {
                    row[left as usize..][..size.width as usize].iter_mut().for_each(|times| *times += 1);
                }
            }
            assert_eq!(covered, [[1; 7]; 5]);
        }
    }
}
