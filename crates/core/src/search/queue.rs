//! A priority queue for small integer priorities.

use super::tree::Id;

/// A bucket for each priority. Of equals the latest comes first, which tends to be the deepest.
#[derive(Default)]
pub(super) struct BucketQueue<Bucket = Vec<Id>> {
    buckets: Vec<Bucket>,
    lowest: usize,
}

impl<Bucket: Default> BucketQueue<Bucket> {
    /// The bucket of `priority`, to add to.
    #[inline]
    pub(super) fn at(&mut self, priority: usize) -> &mut Bucket {
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 1, Bucket::default);
        }
        self.lowest = self.lowest.min(priority);
        &mut self.buckets[priority]
    }

    /// What `take` gets from the lowest bucket that is not empty, and that bucket's priority.
    #[inline]
    pub(super) fn first<T>(
        &mut self,
        take: impl Fn(&mut Bucket) -> Option<T>,
    ) -> Option<(usize, T)> {
        loop {
            match take(self.buckets.get_mut(self.lowest)?) {
                Some(found) => return Some((self.lowest, found)),
                None => self.lowest += 1,
            }
        }
    }
}

impl BucketQueue {
    #[inline]
    pub(super) fn push(&mut self, priority: usize, id: Id) {
        self.at(priority).push(id);
    }

    /// A node of the lowest priority, and that priority.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(usize, Id)> {
        self.first(Vec::pop)
    }

    /// The nodes that are next, unless others are added; not all of them.
    #[inline]
    pub(super) fn upcoming(&self) -> impl Iterator<Item = Id> {
        self.buckets.get(self.lowest).map_or(&[][..], Vec::as_slice).iter().rev().copied()
    }
}
