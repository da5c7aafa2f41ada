//! From the path of a main file to a typed program.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::options::{Options, Overrides};
use crate::source::{Loader, Sources};
use crate::typed::{BindingId, Program};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub sources: Sources,
    /// Errors first, then warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// There is one unless there is an error.
    pub program: Option<Program>,
}

pub fn analyze(_main: &Path, _loader: &dyn Loader, _overrides: Overrides) -> Analysis {
    todo!()
}

/// A program that grows an entry at a time. Earlier entries keep their ids (those of types apart).
#[derive(Clone)]
pub struct Session {}

pub struct Entry {
    /// The whole session so far; its result is this entry's.
    pub analysis: Analysis,
    /// The top-level names that this entry declares.
    pub declared: Vec<BindingId>,
    /// The session with this entry in it, to keep if the entry is accepted and runs.
    pub session: Session,
}

impl Session {
    pub fn new(_options: Options) -> Self {
        todo!()
    }

    /// Checks `text` as a file at `path` that sees every top-level name of the earlier entries.
    pub fn enter(&self, _path: &Path, _text: &str, _loader: &dyn Loader) -> Entry {
        todo!()
    }

    /// The variables and constructors in scope, in alphabetical order.
    pub fn names(&self) -> Vec<String> {
        todo!()
    }
}
