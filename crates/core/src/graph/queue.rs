//! An open list for small whole priorities.

use super::tree::Id;

/// A bucket for each priority. Of equals the latest comes first, which tends to be the deepest.
#[derive(Default)]
pub(super) struct BucketQueue {
    buckets: Vec<Vec<Id>>,
    lowest: usize,
}

impl BucketQueue {
    #[inline]
    pub(super) fn push(&mut self, priority: usize, id: Id) {
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 1, Vec::new);
        }
        self.buckets[priority].push(id);
        self.lowest = self.lowest.min(priority);
    }

    /// A node of the lowest priority, and that priority.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(usize, Id)> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop() {
                Some(id) => return Some((self.lowest, id)),
                None => self.lowest += 1,
            }
        }
    }
}
