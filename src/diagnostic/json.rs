//! Diagnostics for programs to read.

use serde_json::{Value, json};

use super::{Diagnostic, Label};
use crate::source::Sources;

impl Diagnostic {
    /// One line of JSON, without a line end. Lines and columns count from 1, and an end is exclusive.
    pub fn to_json(&self, sources: &Sources) -> String {
        let object = json!({
            "severity": self.severity,
            "message": self.title,
            "place": self.place.as_ref().map(|label| place(label, sources)),
            "context": self.context.iter().map(|label| place(label, sources)).collect::<Value>(),
            "hints": self.hints,
        });
        object.to_string()
    }
}

fn place(Label { span, text }: &Label, sources: &Sources) -> Value {
    let source = &sources[span.source];
    json!({
        "file": source.path.to_string_lossy(),
        "line": source.line(span.start),
        "column": source.column(span.start),
        "end_line": source.line(span.end),
        "end_column": source.column(span.end),
        "label": text,
    })
}
