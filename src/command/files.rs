//! Reading sources, finding them, and writing files so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use pcfc::source::{Loader, MAX_BYTES};
use walkdir::{DirEntry, WalkDir};

use crate::output::Usage;
use crate::signals;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "<stdin>";

pub struct Disk;

impl Loader for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == Path::new(STANDARD_INPUT) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "pcf")
}

/// The files named, and the sources in the folders named, each once and in order. Hidden ones are passed over.
pub fn find_sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_visible = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut found = Vec::new();
    for path in paths {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible) {
            let entry = entry?;
            if !entry.path().is_dir() && (entry.depth() == 0 || is_source(entry.path())) {
                found.push(entry.into_path());
            }
        }
    }
    Ok(found.into_iter().unique_by(|path| Disk.identify(path)).collect())
}

/// Refuses an output that is one of `sources`, or is named like a source.
pub fn protect_sources<'a>(output: &Path, sources: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let target = Disk.identify(output);
    let is_safe = !is_source(&target) && sources.into_iter().all(|source| Disk.identify(source) != target);
    ensure!(is_safe, Usage(format!("{} names a source file: choose another name for the output", output.display())));
    Ok(())
}

/// Writes a file whole or not at all. A link is followed, and an earlier file's permissions are kept.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(&Disk.identify(path), bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let earlier = fs::metadata(path).ok();
    if let Some(earlier) = &earlier {
        if !earlier.is_file() {
            // A device or a pipe must not be replaced.
            return Ok(fs::write(path, bytes)?);
        }
        ensure!(!earlier.permissions().readonly(), "it is read-only");
    }
    let _deferred = signals::defer()?;
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made like any new file, so that the user's umask decides who can read it.
    let mut new = tempfile::Builder::new().prefix(".pcf-").make_in(folder, |path| File::create_new(path))?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(earlier) = earlier {
        new.as_file().set_permissions(earlier.permissions())?;
    }
    if is_source(path) {
        // Anything else can be made again after a power cut.
        new.as_file().sync_all()?;
    }
    new.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
