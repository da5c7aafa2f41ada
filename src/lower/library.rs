//! The entries of a library: its exports, and the primitives with which the runtime converts values.
//!
//! So the program stays closed: Java never calls a closure or reads a field except through an entry.

use itertools::Itertools;

use super::calls::Operand;
use super::data::constructor;
use super::{Lowerer, routines};
use crate::ir::{self, Atom, Case, ConstructorId, Entry, Operation, Passing, Promise, Role, Structural};
use crate::typed::{self, BindingId};

/// Starts the name of each entry that implements a method of `pcf.runtime.Library`.
pub const PRIMITIVE: &str = "library$";

pub struct Export {
    /// The name of its entry.
    pub name: String,
    pub binding: BindingId,
    /// One that is `Void` is left out of the entry.
    pub parameters: Vec<Passing>,
    pub result: Passing,
}

/// A constructor that Java can meet. The primitives know it by its position.
pub struct Shape {
    pub maker: Maker,
    /// `None` if Java neither builds it nor looks inside it.
    pub fields: Option<Vec<Passing>>,
}

#[derive(Clone, Copy)]
pub enum Maker {
    Declared(typed::ConstructorId),
    Tuple(usize),
}

/// Without shapes, there are no primitives.
pub fn lower_library(source: &typed::Program, exports: &[Export], shapes: &[Shape]) -> ir::Program {
    let mut lowerer = Lowerer::new(source);
    lowerer.program.embedded = true;
    lowerer.outermost_entry(Role::Initialize, Vec::new(), Passing::Void, |this, _| {
        this.top_level();
        exports.iter().for_each(|export| this.export(export));
        if !shapes.is_empty() {
            this.data_primitives(shapes);
            this.other_primitives();
        }
        Atom::Unit
    });
    lowerer.program
}

impl Lowerer<'_> {
    fn export(&mut self, export: &Export) {
        let (name, span) = (self.name_of(export.binding), self.source.bindings[export.binding].span);
        self.at(span);
        let evaluate = |this: &mut Self| this.variable(export.binding, &[], span);
        // By name, too, a value is evaluated once.
        let promise = (self.is_lazy() && export.parameters.is_empty()).then(|| {
            self.promise_of(name, Promise::Once, |this| {
                let value = evaluate(this);
                this.as_atom(value)
            })
        });
        let passed = export.parameters.iter().filter(|&passing| *passing != Passing::Void).cloned().collect();
        self.nested_entry(&export.name, name, passed, export.result.clone(), |this, arguments| {
            let function = match promise {
                Some(promise) => Operand::Atom(this.emit(Operation::Force, [promise])),
                None => evaluate(this),
            };
            let mut passed = arguments.iter().copied();
            let mut next = |passing: &Passing| if *passing == Passing::Void { None } else { passed.next() };
            this.apply(function, &export.parameters.iter().map(|it| next(it).unwrap_or(Atom::Unit)).collect_vec())
        });
    }

    fn data_primitives(&mut self, shapes: &[Shape]) {
        let constructors = shapes.iter().map(|shape| self.maker(shape.maker)).collect_vec();
        self.primitive("shapeOf", &[Passing::Value], Passing::Long, |this, parameters| {
            let cases = constructors.iter().copied().map(Case::Constructor).enumerate();
            this.select(parameters[0], cases, |_, shape| Atom::Int(shape as i64))
        });
        let open = || shapes.iter().enumerate().filter_map(|(at, it)| Some(((at, it.fields.as_ref()?), numbered(at))));
        self.primitive("construct", &[Passing::Long, routines::FIELDS], Passing::Value, |this, parameters| {
            this.select(parameters[0], open(), |this, (at, fields)| this.build(constructors[at], fields, parameters[1]))
        });
        self.primitive("field", &[Passing::Value, Passing::Long], Passing::Value, |this, parameters| {
            let filled = open().filter(|((_, fields), _)| !fields.is_empty());
            let cases = filled.map(|((at, _), _)| (constructors[at], Case::Constructor(constructors[at])));
            this.select(parameters[0], cases, |this, found| this.any_field(found, parameters[0], parameters[1]))
        });
    }

    fn other_primitives(&mut self) {
        use Passing::{Boolean, Long, String, Value};
        let operations = [
            ("apply", Operation::Apply, 2, Value),
            ("force", Operation::Force, 1, Value),
            ("equal", Operation::Structural(Structural::Equal), 2, Boolean),
            ("compare", Operation::Structural(Structural::Compare), 2, Long),
            ("hash", Operation::Structural(Structural::Hash), 1, Long),
            ("show", Operation::Structural(Structural::Show), 1, String),
        ];
        for (name, operation, arity, result) in operations {
            self.primitive(name, &vec![Value; arity], result, |this, operands| this.emit(operation, operands));
        }
        self.primitive("function", &[routines::CALLBACK], Value, |this, parameters| {
            this.closure(|this, argument| {
                // Java cannot hold what has been put off.
                let argument = this.demand(argument);
                this.routine(routines::CALL_BACK, [parameters[0], argument])
            })
        });
        self.primitive("lazy", &[routines::CALLBACK], Value, |this, parameters| {
            let call = |this: &mut Self| this.routine(routines::CALL_BACK, [parameters[0], Atom::Unit]);
            this.promise_of(this.frame.name, Promise::Once, call)
        });
    }

    fn maker(&mut self, maker: Maker) -> ConstructorId {
        match maker {
            Maker::Declared(id) => constructor(id),
            Maker::Tuple(size) => self.tuple(size),
        }
    }

    /// Reading each field as what it is keeps numbers unboxed.
    fn build(&mut self, constructor: ConstructorId, fields: &[Passing], array: Atom) -> Atom {
        let read = |(index, passing): (usize, &Passing)| match passing {
            Passing::Void => Atom::Unit,
            _ => self.routine(routines::element(passing.clone()), [array, Atom::Int(index as i64)]),
        };
        let fields = fields.iter().enumerate().map(read).collect_vec();
        if fields.is_empty() { Atom::Nullary(constructor) } else { self.construct(constructor, &fields) }
    }

    fn any_field(&mut self, constructor: ConstructorId, object: Atom, index: Atom) -> Atom {
        let cases = (0..self.program.constructors[constructor].fields.len()).map(|at| (at, numbered(at)));
        self.select(index, cases, |this, at| {
            let field = this.field(constructor, at, object);
            this.demand(field)
        })
    }

    /// A switch that has a value, and whose cases cover all that can arrive.
    fn select<T>(
        &mut self,
        subject: Atom,
        cases: impl Iterator<Item = (T, Case)>,
        mut value: impl FnMut(&mut Self, T) -> Atom,
    ) -> Atom {
        self.joined(|this, join| {
            let (items, cases): (Vec<_>, Vec<_>) = cases.map(|(item, case)| (item, (case, this.label()))).unzip();
            this.switch(subject, &cases, None);
            for (item, (_, label)) in items.into_iter().zip(cases) {
                this.path(label, join, |this| value(this, item));
            }
        })
    }

    fn primitive(
        &mut self,
        name: &str,
        parameters: &[Passing],
        result: Passing,
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) {
        let function_name = self.program.intern(name);
        self.nested_entry(&format!("{PRIMITIVE}{name}"), function_name, parameters.to_vec(), result, body);
    }

    /// Closure conversion makes globals of all that it captures. If the top level always fails, it never runs.
    fn nested_entry(
        &mut self,
        name: &str,
        function_name: ir::TextId,
        parameters: Vec<Passing>,
        result: Passing,
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) {
        let role = Role::Export(name.into());
        match self.nested_function(function_name, parameters.len(), body) {
            Some(function) => self.program.entries.push(Entry { role, function, parameters, result }),
            None => self.outermost_entry(role, parameters, result, |this, _| {
                this.fall_back(None);
                Atom::Unset
            }),
        }
    }
}

fn numbered(position: usize) -> Case {
    Case::Int(position as i64)
}
