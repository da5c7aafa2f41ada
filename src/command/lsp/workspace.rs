//! The files that the editor has open, which stand in for those on disk.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use lsp_types::{PublishDiagnosticsParams, Uri};
use pcfc::editor::Document;
use pcfc::source::Loader;
use rustc_hash::FxHashSet;

use super::convert;
use crate::files::Disk;

#[derive(Default)]
pub struct Workspace {
    /// By the identity of each file.
    open: IndexMap<PathBuf, Open>,
    /// Files whose diagnostics the editor has yet to be told to drop.
    closed: Vec<Uri>,
}

struct Open {
    uri: Uri,
    version: i32,
    text: String,
    document: Option<Document>,
    /// The files that checking it asked for, whether or not they exist.
    imports: FxHashSet<PathBuf>,
    is_stale: bool,
}

/// Notes the files that are asked for.
struct Overlay<'a> {
    workspace: &'a Workspace,
    asked: RefCell<FxHashSet<PathBuf>>,
}

impl Workspace {
    pub fn edit(&mut self, uri: Uri, version: i32, text: String) {
        let identity = self.touch(&uri);
        let document = self.open.get_mut(&identity).and_then(|open| open.document.take());
        self.open
            .insert(identity, Open { uri, version, text, document, imports: FxHashSet::default(), is_stale: true });
    }

    pub fn close(&mut self, uri: Uri) {
        let identity = self.touch(&uri);
        self.open.shift_remove(&identity);
        self.closed.push(uri);
    }

    /// Anything on disk may have changed.
    pub fn touch_all(&mut self) {
        self.open.values_mut().for_each(|open| open.is_stale |= !open.imports.is_empty());
    }

    /// Checks again what has changed, and gives the diagnostics to publish.
    pub fn refresh(&mut self) -> Vec<PublishDiagnosticsParams> {
        let mut updates: Vec<_> =
            self.closed.drain(..).map(|uri| PublishDiagnosticsParams::new(uri, Vec::new(), None)).collect();
        for index in 0..self.open.len() {
            if self.open[index].is_stale {
                updates.push(self.check(index));
            }
        }
        updates
    }

    pub fn document(&self, uri: &Uri) -> Option<&Document> {
        self.open.get(&identity(uri))?.document.as_ref()
    }

    /// The editor's own spelling, if it has the file open.
    pub fn uri(&self, path: &Path) -> Option<Uri> {
        let identity = Disk.identify(path);
        self.open.get(&identity).map(|open| open.uri.clone()).or_else(|| convert::uri(&identity))
    }

    /// Marks as stale what imports a file, and gives the file's identity.
    fn touch(&mut self, uri: &Uri) -> PathBuf {
        let identity = identity(uri);
        self.open.values_mut().for_each(|open| open.is_stale |= open.imports.contains(&identity));
        identity
    }

    fn check(&mut self, index: usize) -> PublishDiagnosticsParams {
        let previous = self.open[index].document.take();
        let (open, overlay) = (&self.open[index], Overlay { workspace: self, asked: RefCell::default() });
        let document = Document::new(convert::path(&open.uri), open.text.clone(), &overlay, previous);
        let diagnostics = document.diagnostics.iter().filter_map(|it| convert::diagnostic(it, &document.sources, self));
        let update = PublishDiagnosticsParams::new(open.uri.clone(), diagnostics.collect(), Some(open.version));
        let (imports, open) = (overlay.asked.into_inner(), &mut self.open[index]);
        (open.document, open.imports, open.is_stale) = (Some(document), imports, false);
        update
    }
}

impl Loader for Overlay<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let identity = self.identify(path);
        let unsaved = self.workspace.open.get(&identity).map(|open| open.text.clone().into_bytes());
        self.asked.borrow_mut().insert(identity);
        unsaved.map_or_else(|| Disk.read(path), Ok)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        Disk.identify(path)
    }
}

fn identity(uri: &Uri) -> PathBuf {
    Disk.identify(&convert::path(uri))
}
