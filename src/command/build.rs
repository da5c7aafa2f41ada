//! The commands that compile: `build`, `run`, `explain` and `runtime`.

use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode, ExitStatus};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use pcfc::diagnostic::Diagnostic;
use pcfc::pipeline::{self, Compiled, Settings, Stage};
use pcfc::typed::{PRELUDE, Program};
use pcfc::{jar, jvm};

use crate::cli::{Build, Call, Input};
use crate::process::java;
use crate::{files, output, signals};

/// How long the JVM has to end by itself after Ctrl-C, which it hears too.
const GRACE: Duration = Duration::from_millis(500);

pub fn build(build: &Build) -> Result<()> {
    let program = build.input.load()?;
    let path = build.output.clone().unwrap_or_else(|| default_jar(&build.input.file));
    let sources = program.sources.iter_enumerated().filter(|(id, _)| *id != PRELUDE);
    files::protect_sources(&path, sources.map(|(_, source)| &source.path))?;
    let settings =
        Settings { class: build.class.clone(), runtime: !build.no_runtime, ..build.input.choices.settings() };
    files::write(&path, &pack(&build.input, &program, pipeline::build(&program, &settings))?)
}

pub fn run(Call { input, arguments }: &Call) -> Result<ExitCode> {
    let program = input.load_runnable()?;
    let bytes = pack(input, &program, pipeline::compile(&program, &input.choices.settings()))?;
    let _deferred = signals::defer()?;
    let jar = java::temporary_jar(&bytes)?;
    let mut command = java::command();
    command.arg("-jar").arg(&jar).args(arguments);
    if !arguments.iter().all(|argument| argument.is_ascii()) {
        // The JVM decodes its arguments as the locale says.
        command.env("LC_ALL", "C.UTF-8");
    }
    let status = wait(java::spawn(command)?)?;
    let code = status.code().with_context(|| format!("the JVM was ended by {status}"))?;
    Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
}

pub fn explain(input: &Input, stage: Stage) -> Result<()> {
    let program = input.load()?;
    let text = pipeline::explain(&program, &input.choices.settings(), stage);
    output::print(text.map_err(|diagnostics| input.reject(&diagnostics, &program.sources))?)
}

pub fn runtime(path: &Path) -> Result<()> {
    files::protect_sources(path, [])?;
    files::write(path, &jar::pack(&jvm::runtime(), None))
}

fn pack(input: &Input, program: &Program, compiled: Result<Compiled, Vec<Diagnostic>>) -> Result<Vec<u8>> {
    let compiled = compiled.map_err(|diagnostics| input.reject(&diagnostics, &program.sources))?;
    Ok(jar::pack(&compiled.classes, compiled.main_class.as_deref()))
}

fn default_jar(source: &Path) -> PathBuf {
    Path::new(source.file_name().unwrap_or_default()).with_extension("jar")
}

/// Polls, since a blocked wait could not pass a signal on. The pauses add at most 2% to the time.
fn wait(mut child: Child) -> Result<ExitStatus> {
    let (start, mut signalled) = (Instant::now(), None);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        if signals::arrived().load(Ordering::Relaxed) && signalled.get_or_insert_with(Instant::now).elapsed() > GRACE {
            child.kill()?;
        }
        thread::sleep((start.elapsed() / 50).clamp(Duration::from_micros(500), Duration::from_millis(20)));
    }
}
