//! Source files and places in them.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use index_vec::{IndexVec, define_index_type};

define_index_type! { pub struct SourceId = u32; }

/// The size of the largest source file.
pub const MAX_BYTES: usize = 16 << 20;

pub type Sources = IndexVec<SourceId, Source>;

/// How the compiler reaches files.
pub trait Loader {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The same for every path to one file, as [`std::fs::canonicalize`] gives.
    fn identify(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }
}

/// One program with no imports, whatever path it is asked for by.
impl Loader for &str {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        Ok(self.as_bytes().to_vec())
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// As diagnostics show it.
    pub path: PathBuf,
    pub text: Arc<str>,
    line_starts: Arc<[u32]>,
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
        Self { path, text: text.into(), line_starts }
    }

    /// The name without its folder, as run-time failures show it.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line, counted from 1, that holds this byte.
    pub fn line(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// The bytes of a line counted from 1, without its line end or a byte-order mark.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let start_of = |index: u32| self.line_starts.get(index as usize).map_or(self.text.len(), |&at| at as usize);
        let (start, end) = (start_of(line - 1), start_of(line));
        let start = end - self.text[start..end].trim_start_matches('\u{feff}').len();
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    /// The text between the start of its line and this byte.
    pub fn before(&self, offset: u32) -> &str {
        self.text.get(self.line_range(self.line(offset)).start..offset as usize).unwrap_or_default()
    }

    /// How many blanks open the line that holds this byte.
    pub fn indentation(&self, offset: u32) -> usize {
        self.text[self.line_range(self.line(offset))].chars().take_while(|character| character.is_whitespace()).count()
    }

    /// Whether only blanks stand before this byte on its line.
    pub fn starts_line(&self, offset: u32) -> bool {
        self.before(offset).trim_end().is_empty()
    }

    /// The column, counted in characters from 1, of this byte.
    pub fn column(&self, offset: u32) -> u32 {
        self.before(offset).chars().count() as u32 + 1
    }
}

impl Span {
    pub fn new(source: SourceId, range: Range<usize>) -> Self {
        Self { source, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, inner: Self) -> bool {
        self.source == inner.source && self.start <= inner.start && inner.end <= self.end
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}
