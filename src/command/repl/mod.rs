//! `pcf repl`: runs entries one after another in the evaluator.

mod completion;
mod input;

use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use pcfc::eval::{self, Host, Stop};
use pcfc::frontend::{self, Entry};
use pcfc::options::{Options, Overrides, Strategy};
use pcfc::typed::{BindingId, Program, TypeId};

use crate::cli::MessageFormat;
use crate::files::Disk;
use crate::output::{self, CANNOT_PRINT};
use crate::{memory, signals};
use input::Input;

/// The file that an entry is taken to be. Its imports are found from the current folder.
const ENTRY: &str = "<repl>";
/// A declaration whose value has more parts than this is shown by its type alone.
const MOST_PARTS: u64 = 2_000;
const COMMANDS: [&str; 4] = [":help", ":load", ":quit", ":type"];
const HELP: &str = "\
Enter an expression to see its value, or a declaration (let, data, import) to keep it.
An unfinished entry goes on over more lines. If the last of them is indented or starts with `|`, end with a blank line.

  :type EXPRESSION   Show the type without running anything
  :load FILE         Run a file, and keep all that it declares
  :help              Show this
  :quit              Leave, as Ctrl-D does

Tab completes names, Up and Ctrl-R recall entries, and Ctrl-C stops what is running.";

struct Repl {
    checker: frontend::Session,
    evaluator: eval::Session,
    input: Input,
    memory: usize,
}

pub fn run(overrides: Overrides) -> Result<()> {
    let checker = frontend::Session::new(overrides.apply(Options::default()));
    let mut repl =
        Repl { checker, evaluator: eval::Session::default(), input: Input::new()?, memory: memory::budget() };
    if repl.input.is_terminal() {
        output::print(concat!("pcf ", env!("CARGO_PKG_VERSION"), " (:help for help, Ctrl-D to leave)"))?;
    }
    while let Some(text) = repl.input.entry(|| repl.checker.names()).context("cannot read standard input")? {
        match text.trim().strip_prefix(':').map(command) {
            None => repl.enter(Path::new(ENTRY), &text)?,
            Some((":quit", _)) => break,
            Some((":help", _)) => output::print(HELP)?,
            Some((name @ (":type" | ":load"), "")) => output::error(format_args!("`{name}` needs more: see :help")),
            Some((":type", expression)) => repl.show_type(expression)?,
            Some((":load", path)) => repl.load(Path::new(path.trim_matches('"')))?,
            Some((name, _)) => output::error(format_args!("there is no command `:{name}`: see :help")),
        }
    }
    Ok(())
}

impl Repl {
    fn load(&mut self, path: &Path) -> Result<()> {
        match frontend::read(path, &Disk) {
            Ok(source) => self.enter(path, &source.text)?,
            Err(cause) => output::error(cause),
        }
        Ok(())
    }

    fn show_type(&self, text: &str) -> Result<()> {
        let Entry { analysis, declared, .. } = self.check(Path::new(ENTRY), text);
        let Some(program) = analysis.program else { return Ok(()) };
        if program.options.untyped {
            output::error("there are no types under --untyped");
            return Ok(());
        }
        declared.iter().try_for_each(|&binding| output::print(signature(&program, binding)))?;
        output::print(program.result.map(|id| program.show_type(program.expressions[id].type_id)).unwrap_or_default())
    }

    /// An entry that is rejected, fails or is interrupted declares nothing.
    fn enter(&mut self, path: &Path, text: &str) -> Result<()> {
        let Entry { analysis, declared, session } = self.check(path, text);
        let Some(program) = analysis.program else { return Ok(()) };
        let deferred = signals::defer()?;
        let outcome = self.with_host(u64::MAX, |evaluator, host| evaluator.run(&program, host));
        deferred.forgive_ctrl_c();
        let result = match outcome {
            Ok(result) => result,
            Err(Stop::CannotWrite(error)) => return Err(error).context(CANNOT_PRINT),
            Err(stop) => {
                output::tell(stop);
                return Ok(());
            }
        };
        self.checker = session;
        for binding in declared {
            let value = self.peek(&program, binding).map(|value| format!(" = {value}")).unwrap_or_default();
            output::print(signature(&program, binding) + &value)?;
        }
        let shown =
            result.zip(program.result).map(|(value, id)| typed(&program, &value, program.expressions[id].type_id));
        output::print(shown.unwrap_or_default())
    }

    fn check(&self, path: &Path, text: &str) -> Entry {
        let entry = self.checker.enter(path, text, &Disk);
        output::diagnostics(&entry.analysis.diagnostics, &entry.analysis.sources, MessageFormat::Human);
        entry
    }

    /// The value of a name, if showing it is quick and runs nothing.
    fn peek(&mut self, program: &Program, binding: BindingId) -> Option<String> {
        let is_evaluated = program.options.strategy == Strategy::Value;
        is_evaluated
            .then(|| self.with_host(MOST_PARTS, |evaluator, host| evaluator.show(program, binding, host)).ok())?
    }

    fn with_host<T>(&mut self, steps: u64, run: impl FnOnce(&mut eval::Session, &mut Host) -> T) -> T {
        let (input, output, interrupt) = (&mut self.input, &mut io::stdout(), signals::arrived());
        run(&mut self.evaluator, &mut Host { input, output, interrupt, steps, memory: self.memory })
    }
}

/// Splits what follows a colon into a command, of which any start will do, and the rest.
fn command(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (COMMANDS.into_iter().find(|full| full[1..].starts_with(name)).unwrap_or(name), rest.trim())
}

fn signature(program: &Program, binding: BindingId) -> String {
    typed(program, &program.bindings[binding].name, program.bindings[binding].type_id)
}

fn typed(program: &Program, text: &str, type_id: TypeId) -> String {
    if program.options.untyped { text.to_owned() } else { format!("{text} : {}", program.show_type(type_id)) }
}
