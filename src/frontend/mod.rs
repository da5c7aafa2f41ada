//! From the path of a main file to a typed program.

mod files;
mod header;
mod session;

use std::path::Path;

use self::files::Files;
pub use self::files::read;
pub use self::session::{Entry, Session};
use crate::diagnostic::Diagnostic;
use crate::options::Overrides;
use crate::source::{Loader, Source, SourceId, Sources};
use crate::typed::Program;
use crate::types::{Module, Outline};

/// The main file comes straight after the prelude.
pub const MAIN: SourceId = SourceId::from_raw_unchecked(1);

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
        Ok(source) => {
            let mut files = begin(&source, overrides);
            files.check_main(source, &mut Module::default(), loader);
            files.finish()
        }
        Err(cause) => {
            Analysis { sources: Sources::new(), diagnostics: vec![Diagnostic::unplaced(cause)], program: None }
        }
    }
}

/// What an editor shows.
pub struct Inspection {
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    /// There is one if the file parses.
    pub outline: Option<Outline>,
}

pub fn inspect(source: Source, loader: &dyn Loader) -> Inspection {
    let (mut files, mut module) = (begin(&source, Overrides::default()), Module::default());
    let has_parsed = files.check_main(source, &mut module, loader);
    let (diagnostics, sources) = (files.take_diagnostics(), files.inference.program.sources.clone());
    Inspection { sources, diagnostics, outline: has_parsed.then(|| files.inference.outline(module)) }
}

fn begin(main: &Source, overrides: Overrides) -> Files {
    let mut complaints = Vec::new();
    let options = header::options(MAIN, main, &mut complaints);
    let mut files = Files::new(overrides.apply(options));
    files.report_all(complaints);
    files
}
