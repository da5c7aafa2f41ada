//! Shows the progress and the results of tests, in the order of their paths however they finish.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use itertools::Itertools;
use pcfc::expectation::{Detail, Mismatch};
use similar::TextDiff;

use super::case::{Outcome, Verdict};
use crate::output::{self, CANNOT_PRINT, RED};

const GREEN: Style = AnsiColor::Green.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 400;

/// A bar on a terminal, with a line only for what does not simply pass. Elsewhere, a line for every test.
pub struct Progress {
    bar: ProgressBar,
    shown: Vec<Outcome>,
    /// Finished before some test that comes earlier.
    waiting: BTreeMap<usize, Outcome>,
}

impl Progress {
    pub fn new(count: usize) -> Self {
        let target =
            if io::stdout().is_terminal() { ProgressDrawTarget::stdout() } else { ProgressDrawTarget::hidden() };
        let style = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(count as u64), target).with_style(style.progress_chars("=> "));
        bar.tick();
        Self { bar: bar.with_finish(ProgressFinish::AndClear), shown: Vec::new(), waiting: BTreeMap::new() }
    }

    pub fn record(&mut self, index: usize, outcome: Outcome) -> Result<()> {
        self.bar.set_message(name(&outcome));
        self.bar.inc(1);
        self.waiting.insert(index, outcome);
        while let Some(next) = self.waiting.remove(&self.shown.len()) {
            next.warnings.iter().for_each(|warning| self.bar.suspend(|| output::tell(warning)));
            if self.bar.is_hidden() || !matches!(next.verdict, Verdict::Passed) {
                self.bar.suspend(|| print(&status_line(&next)))?;
            }
            self.shown.push(next);
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Outcome> {
        self.shown
    }
}

/// Explains each failure, and sums up.
pub fn conclude(outcomes: &[Outcome], time: Duration) -> Result<()> {
    let (mut passed, mut failed, mut skipped, mut blessed) = (0, 0, 0, 0);
    for outcome in outcomes {
        match &outcome.verdict {
            Verdict::Passed => passed += 1,
            Verdict::Skipped(_) => skipped += 1,
            Verdict::Blessed => blessed += 1,
            Verdict::Failed(mismatches) => {
                failed += 1;
                print(&format!("\n{RED}---- {} ----{RED:#}\n{}", name(outcome), explanation(mismatches)))?;
            }
        }
    }
    let style = if failed > 0 { RED } else { GREEN };
    let blessed = if blessed > 0 { format!(", {blessed} blessed") } else { String::new() };
    print(&format!("\n{style}{passed} passed, {failed} failed{style:#}, {skipped} skipped{blessed} in {time:.2?}"))
}

pub fn name(outcome: &Outcome) -> String {
    visible(&outcome.path.strip_prefix(".").unwrap_or(&outcome.path).to_string_lossy())
}

/// With colours, which the stream or the XML writer strips where they are not wanted.
pub fn explanation(mismatches: &[Mismatch]) -> String {
    let explain = |Mismatch { title, detail }: &Mismatch| {
        let detail = match detail {
            Detail::None => Vec::new(),
            Detail::Text(text) => abridged(text).map(|line| format!("  {line}")).collect(),
            Detail::Difference { expected, actual } => abridged(&difference(expected, actual)).map(coloured).collect(),
        };
        abridged(title).chain(detail).join("\n")
    };
    mismatches.iter().map(explain).join("\n")
}

/// Escapes what a terminal would obey or XML would refuse.
pub fn visible(text: &str) -> String {
    let is_hidden = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.chars().map(|one| if is_hidden(one) { one.escape_default().to_string() } else { one.to_string() }).collect()
}

fn status_line(outcome: &Outcome) -> String {
    let (style, word, reason) = match outcome.verdict {
        Verdict::Passed => (GREEN, "ok", String::new()),
        Verdict::Blessed => (YELLOW, "blessed", String::new()),
        Verdict::Skipped(reason) => (YELLOW, "skipped", format!(" ({reason})")),
        Verdict::Failed(_) => (RED, "FAILED", String::new()),
    };
    format!("{style}{word:<7}{style:#} {}{reason}", name(outcome))
}

fn difference(expected: &str, actual: &str) -> String {
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(expected, actual);
    diff.unified_diff().header("expected", "actual").to_string()
}

fn coloured(line: String) -> String {
    let style = match line.as_bytes().first() {
        Some(b'-') => AnsiColor::Red.on_default(),
        Some(b'+') => AnsiColor::Green.on_default(),
        Some(b'@') => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    };
    format!("  {style}{line}{style:#}")
}

fn abridged(text: &str) -> impl Iterator<Item = String> {
    let lines = text.split_terminator('\n');
    let more = lines.clone().count().saturating_sub(MOST_LINES);
    let shortened = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => visible(&line[..cut]) + "...",
        None => visible(line),
    };
    lines.take(MOST_LINES).map(shortened).chain((more > 0).then(|| format!("... and {more} more")))
}

fn print(text: &str) -> Result<()> {
    writeln!(anstream::stdout(), "{text}").context(CANNOT_PRINT)
}
