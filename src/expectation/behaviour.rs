//! What a test's program was seen to do.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::source::Sources;
use crate::typed::{Program, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Rejected {
        /// Of the first diagnostic.
        line: Option<u32>,
        is_in_main_file: bool,
        report: String,
    },
    Accepted {
        /// The last line of `pcf check`.
        type_line: String,
        /// If not, the last line printed is sure to be the result.
        may_be_unit: bool,
        /// There is none for a library, or if only the type was wanted.
        run: Option<Run>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub stdout: String,
    /// Standard error, if it failed.
    pub failure: Option<String>,
}

impl Behaviour {
    pub fn rejected(main: &Path, diagnostics: &[Diagnostic], sources: &Sources) -> Self {
        let first = diagnostics.first();
        let place = first.and_then(Diagnostic::span).map(|span| (&sources[span.source], span.start));
        Self::Rejected {
            line: place.map(|(source, offset)| source.line(offset)),
            is_in_main_file: place.is_some_and(|(source, _)| source.path == main),
            report: first.map(|first| first.render(sources, false)).unwrap_or_default(),
        }
    }

    pub fn accepted(program: &Program, run: Option<Run>) -> Self {
        let mut result = program.result.map(|result| &program.types[program.expressions[result].type_id]);
        while let Some(Type::Function(_, returned)) = result {
            result = Some(&program.types[*returned]);
        }
        let may_be_unit = matches!(result, Some(Type::Unit | Type::Variable(_) | Type::Unknown));
        let type_line = program.summary().lines().last().unwrap_or_default().to_owned();
        Self::Accepted { type_line, may_be_unit, run }
    }
}
