//! Standard output and standard error. Nothing here panics when one is closed, as `println!` would.

use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use pcfc::diagnostic::Diagnostic;
use pcfc::source::Sources;

use crate::cli::MessageFormat;

pub const WRONG_USAGE: u8 = 2;
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const CANNOT_PRINT: &str = "cannot write to standard output";

/// An error that has been shown already.
#[derive(Debug)]
pub struct Reported;

/// An error in how a command or a program was called.
#[derive(Debug)]
pub struct Usage(pub String);

/// Prints whole lines: the last is ended if it is not already.
pub fn print(text: impl AsRef<str>) -> Result<()> {
    let text = text.as_ref();
    let end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    write!(io::stdout(), "{text}{end}").context(CANNOT_PRINT)
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn error(message: impl Display) {
    let red = if errors_have_colour() { RED } else { Style::new() };
    tell(format_args!("{red}error{red:#}: {message}"));
}

pub fn diagnostics(diagnostics: &[Diagnostic], sources: &Sources, format: MessageFormat) {
    for diagnostic in diagnostics {
        match format {
            MessageFormat::Json => tell(diagnostic.to_json(sources)),
            MessageFormat::Human => {
                let gap = if diagnostic.place.is_some() { "\n" } else { "" };
                tell(diagnostic.render(sources, errors_have_colour()) + gap);
            }
        }
    }
}

fn errors_have_colour() -> bool {
    AutoStream::choice(&io::stderr()) != ColorChoice::Never
}

impl Display for Reported {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("see the errors above")
    }
}

impl Display for Usage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for Reported {}

impl Error for Usage {}
