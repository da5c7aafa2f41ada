//! From the file on the command line to a typed program.

use std::path::Path;

use anyhow::{Result, ensure};
use pcfc::diagnostic::Diagnostic;
use pcfc::frontend;
use pcfc::pipeline::Settings;
use pcfc::source::Sources;
use pcfc::typed::Program;

use crate::cli::{Choices, Input};
use crate::files::{self, Disk};
use crate::output::{self, Reported};

impl Input {
    /// Shows the errors and warnings.
    pub fn load(&self) -> Result<Program> {
        let analysis = frontend::analyze(self.path(), &Disk, self.choices.overrides);
        output::diagnostics(&analysis.diagnostics, &analysis.sources, self.message_format);
        Ok(analysis.program.ok_or(Reported)?)
    }

    pub fn load_runnable(&self) -> Result<Program> {
        let program = self.load()?;
        ensure!(program.result.is_some(), "{} is a library: it has no result to run", self.path().display());
        Ok(program)
    }

    /// Shows why a later stage refused the program.
    pub fn reject(&self, diagnostics: &[Diagnostic], sources: &Sources) -> Reported {
        output::diagnostics(diagnostics, sources, self.message_format);
        Reported
    }

    fn path(&self) -> &Path {
        if self.file == Path::new("-") { Path::new(files::STANDARD_INPUT) } else { &self.file }
    }
}

impl Choices {
    pub fn settings(self) -> Settings {
        Settings { optimize: self.level > 0, class: None, runtime: true }
    }
}
