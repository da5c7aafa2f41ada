//! A program that grows an entry at a time, as in a REPL.

use std::path::Path;

use super::Analysis;
use super::files::Files;
use crate::options::Options;
use crate::source::{Loader, Source};
use crate::typed::BindingId;
use crate::types::Module;

/// Earlier entries keep their ids, those of types apart.
#[derive(Clone)]
pub struct Session {
    files: Files,
    module: Module,
}

pub struct Entry {
    /// The whole session so far; its result is this entry's.
    pub analysis: Analysis,
    /// The top-level names that this entry declares.
    pub declared: Vec<BindingId>,
    /// The session with this entry in it, to keep if the entry is accepted and runs.
    pub session: Session,
}

impl Session {
    pub fn new(options: Options) -> Self {
        Self { files: Files::new(options), module: Module::default() }
    }

    /// Checks `text` as a file at `path` that sees every top-level name of the earlier entries.
    pub fn enter(&self, path: &Path, text: &str, loader: &dyn Loader) -> Entry {
        let mut session = self.clone();
        session.files.inference.diagnostics.clear();
        session.files.check_main(Source::new(path.to_owned(), text.to_owned()), &mut session.module, loader);
        let declared = session.module.declared_since(self.module.mark());
        Entry { analysis: session.files.clone().finish(), declared, session }
    }

    /// The variables and constructors in scope, in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        self.files.inference.names(&self.module).collect()
    }
}
