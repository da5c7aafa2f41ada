//! Source files and places in them.

use std::path::PathBuf;

use index_vec::{IndexVec, define_index_type};

define_index_type! { pub struct SourceId = u32; }

pub type Sources = IndexVec<SourceId, Source>;

#[derive(Clone, Debug)]
pub struct Source {
    /// As diagnostics show it.
    pub path: PathBuf,
    pub text: String,
    line_starts: Vec<u32>,
}

/// A range of bytes in one source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub source: SourceId,
    pub start: u32,
    pub end: u32,
}

impl Source {
    pub fn new(path: PathBuf, text: String) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |at: &usize| bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        let later_starts = (0..bytes.len()).filter(ends_line).map(|at| at as u32 + 1);
        let line_starts = std::iter::once(0).chain(later_starts).collect();
        Self { path, text, line_starts }
    }

    /// The name without its folder, as run-time failures show it.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line, counted from 1, that holds this byte.
    pub fn line(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }
}
