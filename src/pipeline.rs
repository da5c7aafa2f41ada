//! The passes, in order.

use crate::diagnostic::Diagnostic;
use crate::embed::Interface;
use crate::explain::Progress;
use crate::flow::Flow;
use crate::ir::Program;
use crate::jvm::Class;
use crate::optimize::Statistics;
use crate::{closures, defunctionalize, embed, explain, jvm, layout, lower, optimize, typed};

/// The choices that change the output but not what the program means.
#[derive(Clone, Debug)]
pub struct Settings {
    pub optimize: bool,
    /// The public class, in Java's spelling; by default it is named after the main file.
    pub class: Option<String>,
    /// Whether the jar holds the runtime classes that it needs.
    pub runtime: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Compiled {
    pub classes: Vec<Class>,
    /// In Java's spelling. A library has none.
    pub main_class: Option<String>,
    pub statistics: Statistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Stage {
    /// Loops and assignment are recursive functions
    Loops,
    /// Every function is closed and at the top level
    Closures,
    /// Functions as values are data, with `apply` functions
    Defunctionalized,
    /// The optimiser's final IR
    Optimized,
    /// The JVM's instructions
    Bytecode,
}

/// What it takes to run a program. For a library, it is the same as [`build`].
pub fn compile(source: &typed::Program, settings: &Settings) -> Result<Compiled, Vec<Diagnostic>> {
    assemble(source, settings, source.result.is_none())
}

/// The program, and the Java interface to what it exports. A file with both is compiled once for each,
/// so that the program pays nothing for the library's care about threads and stacks.
pub fn build(source: &typed::Program, settings: &Settings) -> Result<Compiled, Vec<Diagnostic>> {
    assemble(source, settings, Interface::is_wanted(source))
}

pub fn explain(source: &typed::Program, settings: &Settings, stage: Stage) -> Result<String, Vec<Diagnostic>> {
    Ok(match stage {
        Stage::Loops => as_pcf(source, Progress::Nested),
        Stage::Closures => as_pcf(source, Progress::Lifted),
        Stage::Defunctionalized => as_pcf(source, Progress::Defunctionalized),
        Stage::Optimized => {
            let program = match source.result {
                Some(result) => lower::lower(source, result),
                None => interface(source, settings)?.lower(source),
            };
            first_order(program, settings).0.to_string()
        }
        Stage::Bytecode => jvm::listing(&compile(source, &Settings { runtime: false, ..settings.clone() })?.classes),
    })
}

fn assemble(source: &typed::Program, settings: &Settings, as_library: bool) -> Result<Compiled, Vec<Diagnostic>> {
    let mut compiled = Compiled::default();
    let mut class = class_name(source, settings)?;
    if as_library {
        let interface = interface(source, settings)?;
        let library = interface.lower(source);
        compiled.classes = interface.classes(&library.entries);
        compiled.add(library, &interface.code_class(), settings);
        class = interface.program_class();
    }
    if let Some(result) = source.result {
        compiled.add(lower::lower(source, result), &class, settings);
        compiled.main_class = Some(class.replace('/', "."));
    }
    if settings.runtime {
        compiled.classes.extend(jvm::runtime_for(&compiled.classes, as_library));
    }
    Ok(compiled)
}

impl Compiled {
    fn add(&mut self, program: Program, class: &str, settings: &Settings) {
        let (mut program, statistics) = first_order(program, settings);
        let layout = layout::choose(&mut program);
        self.classes.extend(jvm::generate(program, layout, class));
        self.statistics = statistics;
    }
}

/// In the JVM's spelling.
fn class_name(source: &typed::Program, settings: &Settings) -> Result<String, Vec<Diagnostic>> {
    let name = embed::class_name(settings.class.as_deref(), &source.sources[source.main_source].path);
    name.map(|name| name.replace('.', "/")).map_err(|fault| vec![fault])
}

fn interface(source: &typed::Program, settings: &Settings) -> Result<Interface, Vec<Diagnostic>> {
    Interface::new(source, &class_name(source, settings)?)
}

fn as_pcf(source: &typed::Program, progress: Progress) -> String {
    let (mut program, origins) = lower::lower_result(source);
    if progress != Progress::Nested {
        explain::number_functions(&mut program);
        closures::convert(&mut program);
    }
    if progress == Progress::Defunctionalized {
        explain::allow_arguments(source, &mut program);
        let flow = Flow::new(&program);
        defunctionalize::replace_applications(&mut program, &flow);
    }
    explain::print(source, program, &origins, progress)
}

fn first_order(mut program: Program, settings: &Settings) -> (Program, Statistics) {
    closures::convert(&mut program);
    let statistics = optimize::run(&mut program, settings.optimize);
    (program, statistics)
}
