//! Turns the typed AST into the core IR, removing all the sugar.
//!
//! Loops and uncaptured `var`s become blocks with parameters, `match` becomes switches, the lazy strategies
//! become promises, and `--untyped` becomes checks. Functions stay nested until closure conversion.

mod builtins;
mod calls;
mod checks;
mod command_line;
mod control;
mod data;
mod dispatch;
mod expressions;
mod frame;
mod functions;
mod laziness;
mod library;
mod loops;
mod matching;
mod numbers;
mod operators;
pub mod routines;
mod rows;
mod statements;
mod strings;
mod survey;
mod templates;

use index_vec::{IndexVec, index_vec};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{self, Atom, Entry, Passing, Role, Site};
use crate::source::Span;
use crate::typed::{self, BindingId, ExpressionId, ExpressionKind, Literal, Type};
use calls::Operand;
pub use checks::Expected;
use data::Cell;
use frame::Frame;
pub use library::{Export, Maker, PRIMITIVE, Shape, lower_library};
use survey::Survey;
use templates::{TemplateId, Templates};

/// The program that `java -jar` runs.
///
/// A group of functions is numbered after the group that encloses it, and after every other group that it names.
pub fn lower(source: &typed::Program, result: ExpressionId) -> ir::Program {
    let mut lowerer = Lowerer::new(source);
    lowerer.outermost_entry(Role::Main, vec![routines::COMMAND_LINE], Passing::Void, |this, parameters| {
        this.run(result, parameters[0]);
        Atom::Unit
    });
    lowerer.program
}

/// The program without its command line: the one entry returns the result, or a tuple of a library's exports.
pub fn lower_result(source: &typed::Program) -> (ir::Program, Origins) {
    let mut lowerer = Lowerer::new(source);
    lowerer.outermost_entry(Role::Export("main".into()), Vec::new(), Passing::Value, |this, _| {
        this.top_level();
        let Some(result) = source.result else { return this.exports() };
        this.tail(result)
    });
    (lowerer.program, lowerer.origins)
}

/// Where functions came from.
#[derive(Default)]
pub struct Origins {
    /// Those that do the work of a builtin.
    pub builtins: FxHashMap<ir::FunctionId, typed::Builtin>,
    /// Those that the source gives a name.
    pub named: FxHashSet<ir::FunctionId>,
}

struct Lowerer<'a> {
    source: &'a typed::Program,
    survey: Survey,
    program: ir::Program,
    /// The function being written.
    frame: Frame,
    /// The functions around it, outermost first.
    outer_frames: Vec<Frame>,
    /// One table serves every scope, since the instances of a function are lowered one after another.
    meanings: IndexVec<BindingId, Option<Meaning>>,
    templates: Templates<'a>,
    origins: Origins,
    tuples: FxHashMap<usize, ir::ConstructorId>,
    big_literals: FxHashMap<Literal, Atom>,
    /// Under a lazy strategy, what is known not to be a thunk.
    evaluated: FxHashSet<Atom>,
}

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Operand(Operand),
    Template(TemplateId),
    /// A `var` that nothing captures. The frame knows its current value.
    Local,
    /// A `var` that is captured.
    Shared(Cell),
    /// A `let rec` value, whose promise is in the cell.
    Recursive(Cell),
}

impl<'a> Lowerer<'a> {
    fn new(source: &'a typed::Program) -> Self {
        let mut program = ir::Program::default();
        program.file_names = source.sources.iter().map(|source| source.file_name()).collect();
        data::declare_constructors(source, &mut program);
        let frame = Frame::new(program.intern("main"), Site { source: source.main_source, line: 1 }, Vec::new());
        Self {
            source,
            survey: Survey::new(source),
            program,
            frame,
            outer_frames: Vec::new(),
            meanings: index_vec![None; source.bindings.len()],
            templates: Templates::new(source),
            origins: Origins::default(),
            tuples: FxHashMap::default(),
            big_literals: FxHashMap::default(),
            evaluated: FxHashSet::default(),
        }
    }

    /// Writes the function that encloses all others.
    fn outermost_entry(
        &mut self,
        role: Role,
        parameters: Vec<Passing>,
        result: Passing,
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) {
        let function = self.declare_function(self.frame.name, self.frame.builder.site);
        self.write_function(function, parameters.len(), body);
        self.program.entries.push(Entry { role, function, parameters, result });
    }

    fn top_level(&mut self) {
        self.hoist_big_literals();
        self.statements(&self.source.statements);
    }

    fn exports(&mut self) -> Atom {
        let exports = self.source.exports.iter().map(|&export| {
            let operand = self.variable(export, &[], self.source.bindings[export].span);
            self.as_atom(operand)
        });
        match exports.collect::<Vec<_>>()[..] {
            [] => Atom::Unit,
            [only] => only,
            ref several => {
                let tuple = self.tuple(several.len());
                self.construct(tuple, several)
            }
        }
    }

    fn kind(&self, expression: ExpressionId) -> &'a ExpressionKind {
        &self.source.expressions[expression].kind
    }

    fn span(&self, expression: ExpressionId) -> Span {
        self.source.expressions[expression].span
    }

    fn type_of(&self, expression: ExpressionId) -> &'a Type {
        &self.source.types[self.source.expressions[expression].type_id]
    }

    fn meaning(&self, binding: BindingId) -> Meaning {
        self.meanings[binding].expect("a name is declared before it is used")
    }

    fn name_of(&mut self, binding: BindingId) -> ir::TextId {
        self.program.intern(&self.source.bindings[binding].name)
    }

    fn bind(&mut self, binding: BindingId, value: Atom) {
        self.name_after(binding, value);
        self.meanings[binding] = Some(Meaning::Operand(Operand::Atom(value)));
    }

    /// A temporary takes the first name that the source gives it.
    fn name_after(&mut self, binding: BindingId, value: Atom) {
        if let Some(variable) = value.variable().filter(|&variable| self.program.variables[variable].is_none()) {
            self.program.variables[variable] = Some(self.name_of(binding));
        }
    }
}
