//! Between the library's terms and the protocol's: lines from 0, columns in UTF-16 units, and URIs.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity, Location, Position, Range, Uri};
use pcfc::diagnostic::{Diagnostic, Label};
use pcfc::source::{Source, Sources, Span};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::workspace::Workspace;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// A URI that is not a file's, such as that of a new buffer, stands for itself.
pub fn path(uri: &Uri) -> PathBuf {
    if !uri.as_str().starts_with("file:") {
        return uri.as_str().into();
    }
    let decoded = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    // On Windows the path is `/C:/...`.
    if cfg!(windows) { decoded.trim_start_matches('/') } else { &decoded }.into()
}

pub fn uri(path: &Path) -> Option<Uri> {
    let text = path.to_str()?;
    let text = if cfg!(windows) {
        format!("/{}", text.trim_start_matches(r"\\?\").replace('\\', "/"))
    } else {
        text.to_owned()
    };
    format!("file://{}", utf8_percent_encode(&text, ESCAPED_IN_PATH)).parse().ok()
}

/// A place past the end of its line is that end.
pub fn offset(source: &Source, Position { line, character }: Position) -> u32 {
    let line = source.line_range(line.saturating_add(1));
    let mut units = 0;
    let found = source.text[line.clone()].char_indices().find(|(_, next)| {
        units += next.len_utf16();
        units > character as usize
    });
    found.map_or(line.end, |(at, _)| line.start + at) as u32
}

pub fn range(source: &Source, bytes: std::ops::Range<usize>) -> Range {
    let position = |at: u32| Position::new(source.line(at) - 1, source.before(at).encode_utf16().count() as u32);
    Range::new(position(bytes.start as u32), position(bytes.end as u32))
}

pub fn location(span: Span, sources: &Sources, workspace: &Workspace) -> Option<Location> {
    let source = &sources[span.source];
    Some(Location::new(workspace.uri(&source.path)?, range(source, span.range())))
}

pub fn diagnostic(diagnostic: &Diagnostic, sources: &Sources, workspace: &Workspace) -> Option<lsp_types::Diagnostic> {
    let Label { span, text } = diagnostic.place.as_ref()?;
    let headline = if diagnostic.title.contains(text) {
        diagnostic.title.clone()
    } else {
        format!("{}: {text}", diagnostic.title)
    };
    let related = diagnostic.context.iter().filter_map(|label| {
        let message = if label.text.is_empty() { &diagnostic.title } else { &label.text }.clone();
        Some(DiagnosticRelatedInformation { location: location(label.span, sources, workspace)?, message })
    });
    Some(lsp_types::Diagnostic {
        range: range(&sources[span.source], span.range()),
        severity: Some(if diagnostic.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        source: Some("pcf".to_owned()),
        message: [headline].iter().chain(&diagnostic.hints).join("\nhelp: "),
        related_information: Some(related.collect()),
        ..lsp_types::Diagnostic::default()
    })
}
