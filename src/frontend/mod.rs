//! From the path of a main file to a typed program.

mod files;
mod header;
mod session;

use std::path::Path;

use self::files::Files;
pub use self::session::{Entry, Session};
use crate::diagnostic::Diagnostic;
use crate::options::Overrides;
use crate::source::{Loader, Source, Sources};
use crate::typed::{PRELUDE, Program};
use crate::types::Module;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub sources: Sources,
    /// Errors first, then warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// There is one unless there is an error.
    pub program: Option<Program>,
}

pub fn analyze(main: &Path, loader: &dyn Loader, overrides: Overrides) -> Analysis {
    match files::read(main, loader) {
        Ok(source) => check(source, loader, overrides).finish(),
        Err(cause) => {
            Analysis { sources: Sources::new(), diagnostics: vec![Diagnostic::unplaced(cause)], program: None }
        }
    }
}

fn check(source: Source, loader: &dyn Loader, overrides: Overrides) -> Files {
    let mut complaints = Vec::new();
    let options = header::options(PRELUDE + 1, &source, &mut complaints);
    let mut files = Files::new(overrides.apply(options));
    complaints.into_iter().for_each(|complaint| files.inference.report(complaint));
    files.check_main(source, &mut Module::default(), loader);
    files
}
