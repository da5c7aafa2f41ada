//! What an editor asks about one open file. Places are byte offsets; the protocol is the command's business.

mod completion;

use std::path::PathBuf;

use crate::diagnostic::{Diagnostic, Label};
use crate::format;
use crate::frontend::{self, MAIN};
use crate::source::{Loader, Source, Sources, Span};
use crate::typed::{ExpressionKind, PRELUDE, Program, Type, TypeId};
use crate::types::Outline;

pub use self::completion::{Completion, Completions};

pub struct Document {
    /// This file is [`MAIN`].
    pub sources: Sources,
    /// Each is placed in this file.
    pub diagnostics: Vec<Diagnostic>,
    /// Of the latest text that parsed.
    outline: Option<Outline>,
    is_outline_current: bool,
}

pub struct Hover {
    pub span: Span,
    /// In PCF's syntax.
    pub text: String,
}

impl Document {
    /// While the text does not parse, completion goes on using what is known from `previous`.
    pub fn new(path: PathBuf, text: String, loader: &dyn Loader, previous: Option<Self>) -> Self {
        let frontend::Inspection { sources, diagnostics, outline } = frontend::inspect(Source::new(path, text), loader);
        let diagnostics = diagnostics.into_iter().filter_map(|it| localize(it, outline.as_ref())).collect();
        let is_outline_current = outline.is_some();
        Self { sources, diagnostics, outline: outline.or_else(|| previous?.outline), is_outline_current }
    }

    pub fn source(&self) -> &Source {
        &self.sources[MAIN]
    }

    /// The type of the name declared here, or else of the innermost expression.
    pub fn hover(&self, offset: u32) -> Option<Hover> {
        let program = &self.current_outline()?.program;
        let is_here = |span: Span| span.source == MAIN && span.range().contains(&(offset as usize));
        if self.source().text.get(offset as usize..)?.starts_with(char::is_whitespace) {
            return None;
        }
        if let Some(binding) = program.bindings.iter().find(|binding| is_here(binding.span)) {
            return self.typed(program, binding.span, true, binding.type_id);
        }
        let around = program.expressions.iter().filter(|expression| is_here(expression.span));
        let innermost = around.min_by_key(|expression| expression.span.range().len())?;
        let (is_name, type_id) = match innermost.kind {
            ExpressionKind::Variable { binding, .. } => (true, program.bindings[binding].type_id),
            ExpressionKind::Builtin(_) | ExpressionKind::Constructor(_) => (true, innermost.type_id),
            _ => (false, innermost.type_id),
        };
        self.typed(program, innermost.span, is_name, type_id)
    }

    /// Where the name or the `import` here leads. The predefined names have no file to go to.
    pub fn definition(&self, offset: u32) -> Option<Span> {
        let cursor = Span { source: MAIN, start: offset, end: offset };
        let reference = self.current_outline()?.references.iter().rfind(|reference| reference.used.contains(cursor))?;
        Some(reference.declared).filter(|declared| declared.source != PRELUDE)
    }

    /// There is none if the file does not parse.
    pub fn formatted(&self) -> Option<String> {
        format::format(MAIN, self.source()).ok()
    }

    fn current_outline(&self) -> Option<&Outline> {
        self.outline.as_ref().filter(|_| self.is_outline_current)
    }

    fn typed(&self, program: &Program, span: Span, is_name: bool, type_id: TypeId) -> Option<Hover> {
        let spelt = known_type(program, type_id)?;
        let text = if is_name { format!("{} : {spelt}", &self.source().text[span.range()]) } else { spelt };
        Some(Hover { span, text })
    }
}

fn known_type(program: &Program, type_id: TypeId) -> Option<String> {
    (program.types[type_id] != Type::Unknown).then(|| program.show_type(type_id))
}

/// Moves an error in another file to the `import` that leads there. That file's warnings are left to it.
fn localize(mut diagnostic: Diagnostic, outline: Option<&Outline>) -> Option<Diagnostic> {
    let mut span = diagnostic.span()?;
    if span.source == MAIN {
        return Some(diagnostic);
    }
    while span.source != MAIN {
        let start = Span::new(span.source, 0..0);
        span = outline?
            .references
            .iter()
            .rfind(|reference| reference.declared == start && reference.used.source < start.source)?
            .used;
    }
    let original = diagnostic.place.replace(Label { span, text: "in an imported file".to_owned() });
    diagnostic.context.splice(..0, original);
    diagnostic.is_error().then_some(diagnostic)
}
