//! The orders that the player has given, each at its instant (T2).

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Back = -1,
    Stop = 0,
    Forward = 1,
}

/// The orders of one instant take effect in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    Move(Heading),
    Jump,
    /// Sends a stone to its next position. This is no order to the flatter, so it works in a distortion too.
    Shift(u8),
    /// Sets a checkpoint, which holds the flatter still for a time. It works in a distortion too (T16).
    Checkpoint(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimedOrder {
    pub instant: u32,
    pub order: Order,
}

/// A list of orders, sorted from the earliest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders(Vec<TimedOrder>);

impl Order {
    pub fn is_for_flatter(self) -> bool {
        matches!(self, Self::Move(_) | Self::Jump)
    }
}

impl From<Vec<TimedOrder>> for Orders {
    fn from(mut orders: Vec<TimedOrder>) -> Self {
        orders.sort_unstable();
        Self(orders)
    }
}

impl std::ops::Deref for Orders {
    type Target = [TimedOrder];

    fn deref(&self) -> &[TimedOrder] {
        &self.0
    }
}

impl Orders {
    pub fn since(&self, instant: u32) -> &[TimedOrder] {
        &self[self.partition_point(|timed| timed.instant < instant)..]
    }

    pub fn at(&self, instant: u32) -> impl Iterator<Item = Order> + Clone {
        self.since(instant).iter().take_while(move |timed| timed.instant == instant).map(|timed| timed.order)
    }

    pub fn add(&mut self, timed: TimedOrder) {
        self.0.insert(self.partition_point(|&other| other < timed), timed);
    }

    /// Removes only one copy, if a stone was shifted twice at the instant.
    pub fn remove(&mut self, timed: TimedOrder) {
        if let Ok(index) = self.binary_search(&timed) {
            self.0.remove(index);
        }
    }
}
