//! Errors and warnings about a program, and how they are shown.

mod json;
mod text;

use serde::Serialize;

use crate::source::Span;

/// No more errors than this are reported in one run, and no more warnings.
pub const MAX_REPORTED: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub title: String,
    /// Where the fault is. A file that cannot be read has no such place.
    pub place: Option<Label>,
    /// Other places that explain it.
    pub context: Vec<Label>,
    pub hints: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    /// May be empty.
    pub text: String,
}

impl Diagnostic {
    pub fn error(title: impl Into<String>, span: Span) -> Self {
        Self { place: Some(Label { span, text: String::new() }), ..Self::unplaced(title) }
    }

    pub fn warning(title: impl Into<String>, span: Span) -> Self {
        Self { severity: Severity::Warning, ..Self::error(title, span) }
    }

    /// An error that is shown as one line.
    pub fn unplaced(title: impl Into<String>) -> Self {
        Self { severity: Severity::Error, title: title.into(), place: None, context: Vec::new(), hints: Vec::new() }
    }

    /// Sets the words beside the carets.
    pub fn label(self, text: impl Into<String>) -> Self {
        Self { place: self.place.map(|place| Label { text: text.into(), ..place }), ..self }
    }

    pub fn context(mut self, span: Span, text: impl Into<String>) -> Self {
        self.context.push(Label { span, text: text.into() });
        self
    }

    pub fn hint(self, text: impl Into<String>) -> Self {
        self.hints([text.into()])
    }

    pub fn hints(mut self, texts: impl IntoIterator<Item = String>) -> Self {
        self.hints.extend(texts);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn span(&self) -> Option<Span> {
        self.place.as_ref().map(|place| place.span)
    }
}

/// A piece of the user's program in backticks, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}...`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

/// `1 field`, `2 fields`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
