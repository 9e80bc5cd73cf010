//! The keywords by which flags, settings and demos name the values of a plain enum.

pub trait Named: Copy + 'static {
    /// Every value, in the order that lists and menus show them.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// Finds the value with this name, in any case.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
    }
}

/// Implements [`Named`] from one list, so that a variant left out of `ALL` does not compile.
macro_rules! named {
    ($type:ty { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

pub(crate) use named;

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Side {
        Left,
        Right,
    }

    named!(Side { Left => "left", Right => "right" });

    #[test]
    fn a_whole_name_is_found_in_any_case() {
        assert_eq!(
            ["left", "RIGHT", "righ", ""].map(Side::from_name),
            [Some(Side::Left), Some(Side::Right), None, None]
        );
    }
}
