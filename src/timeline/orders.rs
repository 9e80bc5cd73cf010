//! What the player has done to the flatter's life, each thing at its instant (T2).

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Back = -1,
    Stop = 0,
    Forward = 1,
}

/// Within an instant they take effect in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Move(Heading),
    Jump,
    /// Sends a stone on to its next place. The flatter need not hear of it, so it works in a distortion too.
    Shift(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timed {
    pub instant: u32,
    pub order: Order,
}

/// From the earliest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders(Vec<Timed>);

impl Order {
    pub fn is_for_the_flatter(self) -> bool {
        !matches!(self, Self::Shift(_))
    }
}

impl From<Vec<Timed>> for Orders {
    fn from(mut orders: Vec<Timed>) -> Self {
        orders.sort_unstable();
        Self(orders)
    }
}

impl std::ops::Deref for Orders {
    type Target = [Timed];

    fn deref(&self) -> &[Timed] {
        &self.0
    }
}

impl Orders {
    pub fn since(&self, instant: u32) -> &[Timed] {
        &self[self.partition_point(|timed| timed.instant < instant)..]
    }

    pub fn at(&self, instant: u32) -> impl Iterator<Item = Order> + Clone {
        self.since(instant).iter().take_while(move |timed| timed.instant == instant).map(|timed| timed.order)
    }

    pub fn add(&mut self, timed: Timed) {
        self.0.insert(self.partition_point(|&other| other < timed), timed);
    }

    /// Only one, if a stone was shifted twice.
    pub fn remove(&mut self, timed: Timed) {
        if let Ok(place) = self.binary_search(&timed) {
            self.0.remove(place);
        }
    }
}
