//! Diagnostics for people to read, in the style of rustc.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

use super::{Diagnostic, Label, Severity};
use crate::source::{Source, Sources};

/// Of a span over more lines than this, only the first line is marked.
const MOST_LINES: u32 = 12;

type Mark<'a> = (AnnotationKind, &'a Label);

impl Diagnostic {
    /// The text, without a last line end. With `colour` it holds ANSI escapes.
    pub fn render(&self, sources: &Sources, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let primary = self.place.iter().map(|label| (AnnotationKind::Primary, label));
        let marks = primary.chain(self.context.iter().map(|label| (AnnotationKind::Context, label)));
        let by_source = marks.chunk_by(|(_, label)| label.span.source);
        let snippets = by_source.into_iter().map(|(id, marks)| snippet(&sources[id], &marks.collect_vec()));
        let hints = self.hints.iter().map(|hint| Level::HELP.message(hint));
        let group = Group::with_title(level.primary_title(&self.title)).elements(snippets).elements(hints);
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

/// Hands over only the marked lines, so that the cost does not grow with the file.
fn snippet<'a>(source: &'a Source, marks: &[Mark<'a>]) -> Snippet<'a, Annotation<'a>> {
    let ranges = marks.iter().map(|(_, label)| marked_range(source, label)).collect_vec();
    let lines = ranges.iter().flat_map(|range| [range.start, range.end]).map(|at| source.line(at as u32));
    let (first, last) = lines.minmax().into_option().expect("a snippet has a mark");
    let (start, end) = (source.line_range(first).start, source.line_range(last).end);
    let within = |at: usize| at.clamp(start, end) - start;
    let annotations = marks.iter().zip(ranges).map(|((kind, label), range)| {
        kind.span(within(range.start)..within(range.end)).label(Some(&*label.text).filter(|text| !text.is_empty()))
    });
    Snippet::source(with_line_feeds(&source.text[start..end]))
        .path(source.path.to_string_lossy())
        .line_start(first as usize)
        .annotations(annotations)
}

fn marked_range(source: &Source, Label { span, .. }: &Label) -> std::ops::Range<usize> {
    let first = source.line(span.start);
    let is_long = source.line(span.end) - first > MOST_LINES;
    if is_long { span.start as usize..source.line_range(first).end } else { span.range() }
}

/// The renderer does not end a line at a lone CR. Every byte keeps its offset.
fn with_line_feeds(text: &str) -> String {
    text.split("\r\n").map(|part| part.replace('\r', "\n")).join("\r\n")
}
