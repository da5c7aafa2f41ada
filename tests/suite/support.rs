//! Runs the real binary and a real JVM in a temporary folder.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use itertools::Itertools;
use pcfc::source::Loader;
use tempfile::TempDir;

pub const PCF: &str = env!("CARGO_BIN_EXE_pcf");

/// The current folder of the commands that it runs. It is removed when dropped.
pub struct Folder(TempDir);

/// For tests that call the library on real files.
pub struct Disk;

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// There is none if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder whose `main.pcf` holds `program`.
    pub fn with_main(program: &str) -> Self {
        Self::new().with("main.pcf", program)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// What a folder in this one holds, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().collect()
    }

    /// Any program, to be run here without colour.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("JAVA_TOOL_OPTIONS");
        command
    }

    pub fn pcf(&self, arguments: &[&str]) -> Outcome {
        self.pcf_with_input(arguments, "")
    }

    pub fn pcf_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
        finish(self.command(PCF).args(arguments), input)
    }

    /// Runs a JVM that verifies every class.
    pub fn java(&self, arguments: &[&str]) -> Outcome {
        finish(self.command(jdk_tool("java")).arg("-Xverify:all").args(arguments), "")
    }

    /// Builds `main.pcf` into `main.jar` with `options`, and runs that with `arguments`.
    #[track_caller]
    pub fn build_and_run(&self, options: &[&str], arguments: &[&str]) -> Outcome {
        self.pcf(&[&["build", "main.pcf"], options].concat()).success();
        self.java(&[&["-jar", "main.jar"], arguments].concat())
    }
}

impl Outcome {
    /// Asserts that it succeeded, and gives its standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts that it exited with `status`, and gives its standard error.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

impl Loader for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn identify(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.into())
    }
}

/// Runs a command to its end.
pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The command need not read it all.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Outcome { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, signal: nix::sys::signal::Signal) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// `java`, `javac` or `javap`, from `JAVA_HOME` or else from `PATH`.
pub fn jdk_tool(name: &str) -> PathBuf {
    env::var_os("JAVA_HOME").map_or(name.into(), |home| Path::new(&home).join("bin").join(name))
}

/// A path in the project, such as `samples`.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
