//! Lines from a terminal or a pipe, gathered into entries. A running program reads from the same lines.

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;
use std::{env, fmt};

use itertools::Itertools;
use pcfc::syntax::{self, TokenKind};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completion;

const FIRST_PROMPT: &str = "pcf> ";
const LATER_PROMPT: &str = "...> ";

pub struct Input {
    /// There is none for a pipe.
    editor: Option<Editor<Completion, DefaultHistory>>,
    /// Read but not yet used: whole lines, each with its end.
    pending: VecDeque<u8>,
}

/// Ctrl-C at a prompt.
#[derive(Debug)]
struct Cancelled;

impl Input {
    pub fn new() -> rustyline::Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
        let mut editor = io::stdin().is_terminal().then(|| Editor::with_config(config)).transpose()?;
        if let (Some(editor), Some(path)) = (&mut editor, history_file()) {
            // The first session finds none.
            _ = editor.load_history(&path);
        }
        Ok(Self { editor, pending: VecDeque::new() })
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// The next command, declaration or expression. `names` are those that Tab completes.
    pub fn entry(&mut self, names: impl FnOnce() -> Vec<String>) -> io::Result<Option<String>> {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(Completion::new(names())));
        }
        loop {
            match self.gather() {
                Err(error) if error.get_ref().is_some_and(|cause| cause.is::<Cancelled>()) => {}
                Ok(Some(text)) if is_empty(&text) => {}
                Ok(Some(text)) => {
                    self.remember(&text);
                    return Ok(Some(text));
                }
                end => return end,
            }
        }
    }

    fn gather(&mut self) -> io::Result<Option<String>> {
        let Some(mut text) = self.peek(FIRST_PROMPT)? else { return Ok(None) };
        self.skip_line();
        let is_code = !text.trim_start().starts_with(':') && !text.trim().is_empty();
        let mut is_open = false;
        while is_code && let Some(line) = self.continuation(&text, is_open)? {
            is_open = continues(&line);
            text += &line;
        }
        Ok(Some(text.trim_end().to_owned()))
    }

    /// Takes the next line if it belongs to `text`, which `is_open` if its last line looked like one of several.
    fn continuation(&mut self, text: &str, is_open: bool) -> io::Result<Option<String>> {
        // Lines that were pasted together can be looked at without waiting.
        let expects_more = is_open || !self.pending.is_empty() || is_unfinished(text);
        if !expects_more && self.is_terminal() {
            return Ok(None);
        }
        let Some(line) = self.peek(LATER_PROMPT)? else { return Ok(None) };
        let is_typed_blank = self.is_terminal() && line.trim().is_empty() && self.pending.len() == line.len();
        let is_command = line.starts_with(':') && !line.starts_with("::");
        let belongs = if expects_more { continues(&line) || takes_any_line(text, &line) } else { cannot_begin(&line) };
        if is_typed_blank || is_command || !belongs {
            return Ok(None);
        }
        self.skip_line();
        Ok(Some(line))
    }

    fn peek(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.fill(prompt)?;
        let line: Vec<u8> = self.pending.iter().copied().take_while_inclusive(|&byte| byte != b'\n').collect();
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }

    fn skip_line(&mut self) {
        _ = self.pending.skip_until(b'\n');
    }

    fn fill(&mut self, prompt: &str) -> io::Result<()> {
        if self.pending.is_empty() {
            let mut bytes = Vec::new();
            match self.editor.as_mut().map(|editor| editor.readline(prompt)) {
                None => _ = io::stdin().lock().read_until(b'\n', &mut bytes)?,
                Some(Ok(text)) => bytes = (text + "\n").into(),
                Some(Err(ReadlineError::Eof)) => {}
                Some(Err(ReadlineError::Interrupted)) => return Err(io::Error::other(Cancelled)),
                Some(Err(error)) => return Err(io::Error::other(error)),
            }
            self.pending = bytes.into();
        }
        Ok(())
    }

    /// History is a convenience, so a session goes on if it cannot be saved.
    fn remember(&mut self, entry: &str) {
        if let Some(editor) = &mut self.editor {
            _ = editor.add_history_entry(entry);
            _ = history_file().map(|path| editor.append_history(&path));
        }
    }
}

fn history_file() -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(".pcf_history"))
}

fn is_empty(text: &str) -> bool {
    syntax::tokens(text).all(|token| token.kind == TokenKind::Comment)
}

fn is_unfinished(text: &str) -> bool {
    !is_empty(text) && syntax::is_unfinished(text)
}

/// A `var` that lacks its `in` would take in every entry after it.
fn takes_any_line(text: &str, line: &str) -> bool {
    is_unfinished(text) && (is_empty(line) || !syntax::awaits_in(text))
}

/// Whether a line belongs to the entry before it, even if that could end there.
fn continues(line: &str) -> bool {
    let is_indented = line.starts_with([' ', '\t']) && !line.trim().is_empty();
    is_indented || cannot_begin(line)
}

/// Whether no entry starts as this line does. Without a `=` after it, `and` is an ordinary name.
fn cannot_begin(line: &str) -> bool {
    let mut words = syntax::tokens(line).map(|token| token.text);
    match words.next() {
        Some("and") => words.contains("="),
        first => matches!(first, Some("|" | "in" | "then" | "else")),
    }
}

impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.fill("")?;
        self.pending.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.pending.consume(amount);
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill("")?;
        self.pending.read(buffer)
    }
}

impl fmt::Display for Cancelled {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("interrupted")
    }
}

impl Error for Cancelled {}
