//! The `# pcf:` lines in a main file's opening comments.

use clap::Parser;

use crate::diagnostic::Diagnostic;
use crate::options::{Options, Overrides};
use crate::source::{Source, SourceId, Span};
use crate::syntax;

const HINT: &str = "the options are `--untyped`, `--strategy value|need|name` and `--int 64|big|nat`";

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
struct Header {
    #[command(flatten)]
    overrides: Overrides,
}

pub(super) fn options(id: SourceId, source: &Source, complaints: &mut Vec<Diagnostic>) -> Options {
    let mut options = Options::default();
    for comment in syntax::opening_comments(&source.text) {
        let words = source.text[comment.clone()].trim_start_matches(['#', '/', '*']).trim_end_matches("*/");
        match words.trim_start().strip_prefix("pcf:").map(|words| parse(words, Span::new(id, comment))) {
            Some(Ok(overrides)) => options = overrides.apply(options),
            Some(Err(complaint)) => complaints.push(*complaint),
            None => {}
        }
    }
    options
}

fn parse(words: &str, span: Span) -> Result<Overrides, Box<Diagnostic>> {
    Header::try_parse_from(words.split_whitespace()).map(|header| header.overrides).map_err(|error| {
        // Without a dash it may well be prose.
        let complaint = if words.trim_start().starts_with('-') {
            let message = error.render().to_string();
            Diagnostic::error(message.lines().next().unwrap_or_default().trim_start_matches("error: "), span)
        } else {
            Diagnostic::warning("this comment sets no options", span)
        };
        Box::new(complaint.hint(HINT))
    })
}
