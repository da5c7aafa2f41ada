//! Finding and starting the JVM.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fmt};

use anyhow::{Context, Result};
use tempfile::TempPath;

/// The error when there is no JVM to start.
#[derive(Debug)]
pub struct Missing;

/// The `java` in `JAVA_HOME`, or else the one on `PATH`.
pub fn command() -> Command {
    let in_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(|home| launcher(Path::new(&home)));
    let mut command = Command::new(in_home.filter(|java| java.is_file()).unwrap_or("java".into()));
    // A JVM that is killed would leave its file of counters behind.
    command.arg("-XX:-UsePerfData");
    command
}

pub fn spawn(mut command: Command) -> Result<Child> {
    command.spawn().context(Missing)
}

/// The file is removed when its path is dropped.
pub fn temporary_jar(bytes: &[u8]) -> Result<TempPath> {
    let jar = tempfile::Builder::new().prefix("pcf-").suffix(".jar").tempfile();
    let written = jar.and_then(|mut jar| jar.write_all(bytes).map(|()| jar.into_temp_path()));
    written.context("cannot write a temporary file (TMPDIR says where)")
}

fn launcher(home: &Path) -> PathBuf {
    home.join("bin").join(format!("java{}", env::consts::EXE_SUFFIX))
}

impl fmt::Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .write_str("cannot start `java` from JAVA_HOME or PATH (install Java 8 or later, or use the evaluator)")
    }
}
