//! The passes, in order.

use crate::diagnostic::Diagnostic;
use crate::explain::Progress;
use crate::flow::Flow;
use crate::ir::Program;
use crate::jvm::Class;
use crate::optimize::Statistics;
use crate::{closures, defunctionalize, embed, explain, jvm, layout, lower, tail_calls, typed};

/// The choices that change the output but not what the program means.
#[derive(Clone, Debug)]
pub struct Settings {
    pub optimize: bool,
    /// The public class, in Java's spelling; by default it is named after the main file.
    pub class: Option<String>,
    /// Whether the jar holds the runtime classes that it needs.
    pub runtime: bool,
}

#[derive(Clone, Debug)]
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

pub fn compile(source: &typed::Program, settings: &Settings) -> Result<Compiled, Vec<Diagnostic>> {
    let file = &source.sources[source.main_source].path;
    let class = embed::class_name(settings.class.as_deref(), file).map_err(|fault| vec![fault])?;
    let (mut program, statistics) = first_order(source, settings);
    let layout = layout::choose(&mut program);
    let mut classes = jvm::generate(program, layout, &class.replace('.', "/"));
    if settings.runtime {
        classes.extend(jvm::runtime_for(&classes));
    }
    Ok(Compiled { classes, main_class: source.result.map(|_| class), statistics })
}

pub fn explain(source: &typed::Program, settings: &Settings, stage: Stage) -> Result<String, Vec<Diagnostic>> {
    Ok(match stage {
        Stage::Loops => as_pcf(source, Progress::Nested),
        Stage::Closures => as_pcf(source, Progress::Lifted),
        Stage::Defunctionalized => as_pcf(source, Progress::Defunctionalized),
        Stage::Optimized => first_order(source, settings).0.to_string(),
        Stage::Bytecode => jvm::listing(&compile(source, &Settings { runtime: false, ..settings.clone() })?.classes),
    })
}

fn as_pcf(source: &typed::Program, progress: Progress) -> String {
    let (mut program, helpers) = lower::lower_result(source);
    if progress != Progress::Nested {
        closures::convert(&mut program);
    }
    if progress == Progress::Defunctionalized {
        explain::allow_arguments(source, &mut program);
        let flow = Flow::new(&program);
        defunctionalize::replace_applications(&mut program, &flow);
    }
    explain::print(source, program, &helpers, progress)
}

fn first_order(source: &typed::Program, _settings: &Settings) -> (Program, Statistics) {
    let mut program = lower::lower(source);
    closures::convert(&mut program);
    program.prune();
    debug_assert_eq!(program.check(), Ok(()));
    defunctionalize::defunctionalize(&mut program);
    program.prune();
    tail_calls::merge_cycles(&mut program);
    debug_assert_eq!(program.check(), Ok(()));
    (program, Statistics::default())
}
