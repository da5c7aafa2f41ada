//! `pcf fmt`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result};
use pcfc::source::{SourceId, Sources};
use pcfc::{format, frontend};

use crate::cli::MessageFormat;
use crate::files::{self, Disk, STANDARD_INPUT};
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, folders to search for .pcf files, or - to format standard input to standard output
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing; list the files that are not formatted, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(Arguments { paths, check }: Arguments) -> Result<ExitCode> {
    let paths = if paths == [Path::new("-")] { vec![STANDARD_INPUT.into()] } else { files::find_sources(&paths)? };
    let mut are_all_good = true;
    for path in paths {
        are_all_good &= format_file(&path, check).unwrap_or_else(|error| {
            output::error(format_args!("{error:#}"));
            false
        });
    }
    Ok(if are_all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Says whether the file is now formatted.
fn format_file(path: &Path, check: bool) -> Result<bool> {
    let sources = Sources::from_vec(vec![frontend::read(path, &Disk).map_err(Error::msg)?]);
    let id = SourceId::new(0);
    let formatted = match format::format(id, &sources[id]) {
        Ok(formatted) => formatted,
        Err(errors) => {
            output::diagnostics(&errors, &sources, MessageFormat::Human);
            return Ok(false);
        }
    };
    match (formatted == *sources[id].text, check) {
        (false, true) => return output::print(path.to_string_lossy()).map(|()| false),
        (_, false) if path == Path::new(STANDARD_INPUT) => output::print(formatted)?,
        (false, false) => files::write(path, formatted.as_bytes())?,
        (true, _) => {}
    }
    Ok(true)
}
