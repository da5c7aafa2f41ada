//! Finding and starting the JVM.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use anyhow::{Context, Result};
use tempfile::TempPath;

/// The `java` in `JAVA_HOME`, or else the one on `PATH`.
pub fn command() -> Command {
    let in_home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(|home| launcher(Path::new(&home)));
    Command::new(in_home.filter(|java| java.is_file()).unwrap_or("java".into()))
}

pub fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn().context("cannot start `java` from JAVA_HOME or PATH (install Java 8 or later, or use `pcf eval`)")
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
