//! Programs that run under supervision, and the JVMs that run them.
//!
//! The differential test includes this folder, so it uses nothing else of the command's.

pub mod java;
mod worker;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

pub use worker::{Job, Worker};

pub const MOST_OUTPUT: usize = 64 << 20;
/// `EX_SOFTWARE` of `sysexits.h`.
pub const INTERNAL_ERROR: u8 = 70;
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub interrupt: &'a AtomicBool,
}

/// What a running program reports.
pub enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exit(u8),
}

#[derive(Debug)]
pub enum Ending {
    Exited { status: u8, stdout: String, stderr: String },
    TimedOut,
    TooMuchOutput,
    Interrupted,
}

/// Bounded, so that a program cannot print faster than it is supervised.
pub fn events() -> (SyncSender<Event>, Receiver<Event>) {
    mpsc::sync_channel(16)
}

/// Gathers a program's output until it exits or passes a limit. Stopping it is then up to the caller.
pub fn supervise(events: &Receiver<Event>, limits: Limits) -> Ending {
    let (start, mut stdout, mut stderr) = (Instant::now(), Vec::new(), Vec::new());
    let status = loop {
        let Some(time_left) = limits.time.checked_sub(start.elapsed()) else { return Ending::TimedOut };
        match events.recv_timeout(time_left.min(INTERRUPT_CHECK)) {
            _ if limits.interrupt.load(Ordering::Relaxed) => return Ending::Interrupted,
            _ if stdout.len() + stderr.len() > MOST_OUTPUT => return Ending::TooMuchOutput,
            Ok(Event::Stdout(bytes)) => stdout.extend(bytes),
            Ok(Event::Stderr(bytes)) => stderr.extend(bytes),
            Ok(Event::Exit(status)) => break status,
            Err(RecvTimeoutError::Disconnected) => break INTERNAL_ERROR,
            Err(RecvTimeoutError::Timeout) => {}
        }
    };
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ending::Exited { status, stdout: text(&stdout), stderr: text(&stderr) }
}
