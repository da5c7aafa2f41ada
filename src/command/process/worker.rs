//! Runs one compiled program after another in a JVM that is kept between them. `pcf.testing.Worker` is the other end.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender};
use std::thread;

use anyhow::{Context, Result, ensure};
use pcfc::jar;
use pcfc::jvm::{self, Class};

use super::{Ending, Event, Limits, events, java, supervise};

pub struct Job<'a> {
    /// The runtime's included.
    pub classes: &'a [Class],
    pub main_class: &'a str,
    pub arguments: &'a [String],
    pub input: &'a [u8],
    /// As `-Xmx` takes it.
    pub heap: Option<&'a str>,
    /// Any others for the JVM, which must be the same for all the jobs of a worker.
    pub options: &'a [&'a str],
}

/// Starts JVMs as it needs them, and kills them when it is dropped.
#[derive(Default)]
pub struct Worker {
    ordinary: Option<Jvm>,
    /// For the last heap limit that was asked for.
    limited: Option<Jvm>,
}

struct Jvm {
    heap: Option<String>,
    requests: ChildStdin,
    events: Receiver<Event>,
    is_spent: Arc<AtomicBool>,
    _process: Process,
}

struct Process(Child);

impl Worker {
    /// An error means that no JVM would start.
    pub fn run(&mut self, job: &Job, limits: Limits) -> Result<Ending> {
        let place = if job.heap.is_some() { &mut self.limited } else { &mut self.ordinary };
        let kept = place.take().filter(|jvm| jvm.heap.as_deref() == job.heap);
        let mut jvm = kept.map_or_else(|| Jvm::start(job), Ok)?;
        // If the JVM has died, its events say so.
        _ = jvm.requests.write_all(&request(job));
        let ending = supervise(&jvm.events, limits);
        if matches!(ending, Ending::Exited { .. }) && !jvm.is_spent.load(Ordering::SeqCst) {
            *place = Some(jvm);
        }
        Ok(ending)
    }
}

impl Jvm {
    fn start(&Job { heap, options, .. }: &Job) -> Result<Self> {
        let jar = java::temporary_jar(&jar::pack(&jvm::package("pcf/testing"), Some("pcf.testing.Worker")))?;
        let (replies, writer) = io::pipe()?;
        let mut command = java::command();
        command.arg("-Xverify:all").args(options).args(heap.map(|heap| format!("-Xmx{heap}"))).arg("-jar").arg(&jar);
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let mut process = Process(java::spawn(command)?);
        let requests = process.0.stdin.take().context("the JVM has no standard input")?;

        let (mut replies, mut noise) = (BufReader::new(replies), Vec::new());
        let is_ready = reply(&mut replies, &mut noise).is_ok();
        ensure!(is_ready, "the JVM did not start: {}", String::from_utf8_lossy(&noise).trim().replace('\n', "; "));
        let ((sender, events), is_spent) = (events(), Arc::<AtomicBool>::default());
        let flag = is_spent.clone();
        thread::spawn(move || relay(replies, &sender, &flag));
        Ok(Self { heap: heap.map(str::to_owned), requests, events, is_spent, _process: process })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn request(job: &Job) -> Vec<u8> {
    let count = |count: usize| (count as u32).to_be_bytes().to_vec();
    let item = |bytes: &[u8]| [&count(bytes.len()), bytes].concat();
    let mut parts = vec![item(job.main_class.as_bytes()), count(job.arguments.len())];
    parts.extend(job.arguments.iter().map(|argument| item(argument.as_bytes())));
    parts.extend([item(job.input), count(job.classes.len())]);
    for class in job.classes {
        parts.extend([item(class.name.replace('/', ".").as_bytes()), item(&class.bytes)]);
    }
    parts.concat()
}

/// Turns replies into events, until the JVM ends or nobody listens.
fn relay(mut replies: BufReader<PipeReader>, events: &SyncSender<Event>, is_spent: &AtomicBool) -> Option<()> {
    let mut noise = Vec::new();
    while let Ok((channel, bytes)) = reply(&mut replies, &mut noise) {
        match channel {
            b'o' => events.send(Event::Stdout(bytes)).ok()?,
            b'e' => events.send(Event::Stderr(bytes)).ok()?,
            b'x' => events.send(Event::Exit(*bytes.first()?)).ok()?,
            _ => is_spent.store(true, Ordering::SeqCst),
        }
    }
    is_spent.store(true, Ordering::SeqCst);
    events.send(Event::Stderr([b"the JVM died\n", &noise[..]].concat())).ok()
}

/// Reads a channel's letter and bytes. Whatever the JVM itself said before them is left in `noise`.
fn reply(replies: &mut impl BufRead, noise: &mut Vec<u8>) -> io::Result<(u8, Vec<u8>)> {
    noise.clear();
    replies.read_until(0, noise)?;
    let mut header = [0; 5];
    replies.read_exact(&mut header)?;
    let [channel, length @ ..] = header;
    let mut bytes = Vec::new();
    replies.take(u32::from_be_bytes(length).into()).read_to_end(&mut bytes)?;
    Ok((channel, bytes))
}
