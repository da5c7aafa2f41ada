//! The `# pcf:` lines in a main file's opening comments.

use clap::Parser;

use crate::diagnostic::Diagnostic;
use crate::options::{Options, Overrides};
use crate::source::{Source, SourceId, Span};
use crate::syntax;

const NO_OPTIONS: &str = "this comment sets no options";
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
        let span = Span::new(id, comment);
        match words.trim_start().strip_prefix("pcf:").map(|words| parse(words, span)) {
            Some(Ok(overrides)) => options = overrides.apply(options),
            Some(Err(complaint)) => complaints.push(*complaint),
            None => complaints.extend(near_miss(words, span)),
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
            Diagnostic::warning(NO_OPTIONS, span)
        };
        Box::new(complaint.hint(HINT))
    })
}

/// Good options after something like `pcf:`.
fn near_miss(comment: &str, span: Span) -> Option<Diagnostic> {
    let (name, rest) = comment.trim_start().split_at_checked("pcf".len())?;
    let words = rest.trim_start().trim_start_matches(':').trim();
    let is_meant = name.eq_ignore_ascii_case("pcf") && !words.is_empty() && parse(words, span).is_ok();
    is_meant.then(|| Diagnostic::warning(NO_OPTIONS, span).hint(format!("write `# pcf: {words}`")))
}
