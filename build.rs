//! Compiles `jvm-runtime/` with `javac`, and lists its classes for the library to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use walkdir::WalkDir;

const SOURCES: &str = "jvm-runtime";

fn main() {
    println!("cargo::rerun-if-changed={SOURCES}");
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let output = PathBuf::from(env::var("OUT_DIR")?);
    let classes = output.join("classes");
    if classes.exists() {
        fs::remove_dir_all(&classes)?;
    }
    fs::create_dir(&classes)?;
    compile(&classes)?;
    Ok(fs::write(output.join("classes.rs"), table(&classes)?)?)
}

fn compile(classes: &Path) -> Result<(), Box<dyn Error>> {
    let output = Command::new(javac())
        .args(["--release", "8", "-encoding", "UTF-8", "-g:none", "-Xlint:-options", "-d"])
        .arg(classes)
        .args(files(Path::new(SOURCES), "java")?)
        .output()
        .map_err(|error| format!("building pcf needs javac, from JDK 9 or later, in JAVA_HOME or on PATH: {error}"))?;
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    if output.status.success() { Ok(()) } else { Err(format!("javac could not compile {SOURCES}").into()) }
}

fn javac() -> PathBuf {
    let in_home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/javac"));
    in_home.filter(|path| path.with_extension(env::consts::EXE_EXTENSION).exists()).unwrap_or_else(|| "javac".into())
}

/// A Rust expression: each class's name, in the JVM's spelling, and its bytes.
fn table(classes: &Path) -> Result<String, Box<dyn Error>> {
    let mut rows = String::new();
    for path in files(classes, "class")? {
        let name = path.strip_prefix(classes)?.with_extension("").to_string_lossy().replace('\\', "/");
        writeln!(rows, "({name:?}, include_bytes!({path:?})),")?;
    }
    Ok(format!("&[{rows}]"))
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, walkdir::Error> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    let paths = entries.into_iter().map(walkdir::DirEntry::into_path);
    Ok(paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect())
}
