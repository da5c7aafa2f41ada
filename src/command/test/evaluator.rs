//! Runs a test in the evaluator, on a thread that can be abandoned if it will not stop.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::thread;

use anyhow::Result;
use pcfc::expectation::Setup;
use pcfc::frontend;
use pcfc::options::Overrides;

use super::STACK_BYTES;
use crate::eval;
use crate::files::Disk;
use crate::process::{self, Ending, Event, Limits};

struct Stdout(SyncSender<Event>);

pub fn run(path: &Path, overrides: Overrides, setup: &Setup, limits: Limits) -> Result<Ending> {
    let ((sender, events), stop) = (process::events(), Arc::<AtomicBool>::default());
    let (path, setup, flag) = (path.to_owned(), setup.clone(), stop.clone());
    let thread = thread::Builder::new().stack_size(STACK_BYTES);
    thread.spawn(move || evaluate(&path, overrides, &setup, sender, &flag))?;
    let ending = process::supervise(&events, limits);
    stop.store(true, Ordering::Relaxed);
    Ok(ending)
}

/// Checks the program again, since a typed program cannot be sent to another thread.
fn evaluate(
    path: &Path,
    overrides: Overrides,
    setup: &Setup,
    events: SyncSender<Event>,
    stop: &AtomicBool,
) -> Option<()> {
    let program = frontend::analyze(path, &Disk, overrides).program?;
    let (mut input, mut output) = (setup.input.as_bytes(), BufWriter::new(Stdout(events.clone())));
    let outcome = eval::evaluate(&program, &setup.arguments, eval::host(&mut input, &mut output, stop));
    if let Err(stop) = &outcome {
        events.send(Event::Stderr(format!("{stop}\n").into())).ok()?;
    }
    events.send(Event::Exit(eval::status(&outcome))).ok()
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(Event::Stdout(bytes.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
