//! Zeroed memory for tables, aligned for words.

pub use self::system::{Zeroed, zeroed};

#[cfg(not(target_family = "wasm"))]
mod system {
    pub use memmap2::MmapMut as Zeroed;

    use crate::Stop;

    /// In huge pages where the system has them: look-ups are scattered.
    pub fn zeroed(bytes: usize) -> Result<Zeroed, Stop> {
        let memory = Zeroed::map_anon(bytes).map_err(|_| Stop::Memory)?;
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(memory)
    }
}

/// WebAssembly has no pages to map.
#[cfg(target_family = "wasm")]
mod system {
    use std::ops::{Deref, DerefMut};

    use crate::Stop;

    /// Bytes that were all 0 at first.
    #[derive(Debug)]
    pub struct Zeroed {
        words: Vec<u64>,
        bytes: usize,
    }

    /// So many `bytes`, if there is room.
    pub fn zeroed(bytes: usize) -> Result<Zeroed, Stop> {
        let mut words = Vec::new();
        words.try_reserve_exact(bytes.div_ceil(8)).map_err(|_| Stop::Memory)?;
        words.resize(bytes.div_ceil(8), 0);
        Ok(Zeroed { words, bytes })
    }

    impl Deref for Zeroed {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            &bytemuck::cast_slice(&self.words)[..self.bytes]
        }
    }

    impl DerefMut for Zeroed {
        fn deref_mut(&mut self) -> &mut [u8] {
            &mut bytemuck::cast_slice_mut(&mut self.words)[..self.bytes]
        }
    }
}
