//! Quick curves for things that fade and sway. They give the same bits on every CPU.

/// Rises smoothly from 0 at 0 to 1 at 1, and is level outside.
pub fn ease(fraction: f32) -> f32 {
    let fraction = fraction.clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Nearly the cosine of so many cycles.
pub fn wave(cycles: f32) -> f32 {
    let fraction = (cycles - cycles as i32 as f32).abs();
    2.0 * ease((2.0 * fraction - 1.0).abs()) - 1.0
}

/// How far through its cycle something is that makes so many cycles a second. It stays exact however long a game lasts.
pub fn phase(seconds: f64, hertz: f32) -> f32 {
    (seconds * f64::from(hertz)).rem_euclid(1.0) as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_wave_is_within_a_fortieth_of_the_cosine_on_both_sides_of_zero() {
        for cycles in (-300..300).map(|step| step as f32 / 100.0) {
            assert!((super::wave(cycles) - (cycles * std::f32::consts::TAU).cos()).abs() < 0.025, "{cycles}");
        }
    }
}
