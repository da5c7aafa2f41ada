//! Rewrites each function to get its free variables from parameters, records and globals.

use std::mem;

use rustc_hash::FxHashMap;

use super::captures::{Captures, Record};
use super::globals::Globals;
use super::nesting::Nesting;
use crate::ir::{Atom, Atoms, Block, Constructor, ConstructorId, Exit, Form, FunctionId, GroupId, Operation};
use crate::ir::{Program, START, Site, Statement, Variable};

pub(super) struct Rewriter<'a> {
    program: &'a mut Program,
    nesting: &'a Nesting,
    globals: &'a Globals,
    captures: &'a Captures,
    constructors: FxHashMap<FunctionId, ConstructorId>,
}

/// The state of one function.
struct Scope {
    function: FunctionId,
    /// What stands here for a captured variable, a record, or a closure without fields.
    replacements: FxHashMap<Variable, Atom>,
    /// Reads the links between records, which any block may need.
    prologue: Vec<Statement>,
    outermost_reached: Option<GroupId>,
    /// Which of the outer records reached so far holds each variable.
    holders: FxHashMap<Variable, GroupId>,
    statements: Vec<Statement>,
    site: Site,
}

impl<'a> Rewriter<'a> {
    pub fn new(program: &'a mut Program, nesting: &'a Nesting, globals: &'a Globals, captures: &'a Captures) -> Self {
        Self { program, nesting, globals, captures, constructors: FxHashMap::default() }
    }

    pub fn rewrite_all(mut self) {
        self.program.functions.indices().for_each(|function| self.function(function));
    }

    /// Its blocks are sorted, so each definition is met before its uses.
    fn function(&mut self, id: FunctionId) {
        let mut function = self.program.functions[id].take();
        let captured = self.captured_by(id);
        let parameters = self.program.variables_like(captured);
        let replacements = captured.iter().zip(&parameters).map(|(&outer, &inner)| (outer, inner.into())).collect();
        let (prologue, outermost_reached, holders, statements) = Default::default();
        let mut scope =
            Scope { function: id, replacements, prologue, outermost_reached, holders, statements, site: function.site };
        function.blocks.iter_mut().for_each(|block| self.block(&mut scope, block));
        function.blocks[START].parameters.splice(..0, parameters);
        function.blocks[START].statements.splice(..0, scope.prologue);
        self.program.functions[id] = function;
    }

    fn block(&mut self, scope: &mut Scope, block: &mut Block) {
        block.parameters.iter().for_each(|&parameter| self.publish(scope, parameter));
        for statement in mem::take(&mut block.statements) {
            let result = statement.result;
            scope.site = statement.site;
            self.statement(scope, statement);
            self.publish(scope, result);
        }
        if let Exit::Fail(_, site) = block.exit {
            scope.site = site;
        }
        block.exit.operands_mut().iter_mut().for_each(|operand| *operand = self.atom(scope, *operand));
        block.statements = mem::take(&mut scope.statements);
    }

    fn statement(&mut self, scope: &mut Scope, mut statement: Statement) {
        let captured = statement.operation.named_function().map_or(&[][..], |function| self.captured_by(function));
        let operands = captured.iter().map(|&variable| variable.into()).chain(statement.operands);
        statement.operands = operands.map(|operand| self.atom(scope, operand)).collect();
        statement.operation = match statement.operation {
            Operation::Define(group) => return self.build_record(scope, group),
            Operation::Function(function) if captured.is_empty() => {
                let closure = self.constructor(function, Form::Closure(Some(function)));
                scope.replacements.insert(statement.result, Atom::Nullary(closure));
                return;
            }
            Operation::Function(function) => {
                Operation::Construct(self.constructor(function, Form::Closure(Some(function))))
            }
            Operation::Delay(function, promise) => {
                Operation::Construct(self.constructor(function, Form::Promise(function, promise)))
            }
            other => other,
        };
        scope.statements.push(statement);
    }

    /// Sets the variable's global, if it has one.
    fn publish(&mut self, scope: &mut Scope, variable: Variable) {
        if let Some(&global) = self.globals.get(&variable) {
            let (value, result) = (self.atom(scope, variable.into()), self.program.temporary());
            scope.emit(result, Operation::SetGlobal(global), [value].into_iter().collect());
        }
    }

    fn build_record(&mut self, scope: &mut Scope, group: GroupId) {
        if let Some(record) = self.captures.records.get(&group) {
            let fields = record.fields.iter().map(|&field| self.atom(scope, field.into())).collect();
            scope.emit(record.variable, Operation::Construct(record.constructor), fields);
            scope.replacements.insert(record.variable, record.variable.into());
        }
    }

    fn atom(&mut self, scope: &mut Scope, atom: Atom) -> Atom {
        let Atom::Variable(variable) = atom else { return atom };
        if let Some(&replacement) = scope.replacements.get(&variable) {
            return replacement;
        }
        if self.nesting.owner.get(variable) == Some(&Some(scope.function)) {
            return atom;
        }
        let (operation, operands) = match self.globals.get(&variable) {
            Some(&global) => (Operation::Global(global), Atoms::new()),
            None => self.find_in_records(scope, variable),
        };
        let copy = self.program.variable_like(variable);
        scope.emit(copy, operation, operands);
        copy.into()
    }

    /// Follows the links outwards from the function's own record, each at most once.
    fn find_in_records(&mut self, scope: &mut Scope, variable: Variable) -> (Operation, Atoms) {
        let records = &self.captures.records;
        let own = self.nesting.group_of[scope.function].expect("only a nested function has free variables");
        loop {
            let holder = scope.holders.get(&variable).unwrap_or(&own);
            if let Some(read) = scope.read(&records[holder], variable) {
                return read;
            }
            let inner = scope.outermost_reached.unwrap_or(own);
            let outer = self.nesting.parent(inner).expect("a free variable is global, passed or in a record");
            let link = records[&outer].variable;
            let (operation, operands) = scope.read(&records[&inner], link).expect("the records are linked");
            let result = self.program.variable_like(link);
            scope.prologue.push(Statement { result, operation, operands, site: scope.site });
            scope.replacements.insert(link, result.into());
            scope.holders.extend(records[&outer].fields.iter().map(|&field| (field, outer)));
            scope.outermost_reached = Some(outer);
        }
    }

    fn constructor(&mut self, function: FunctionId, form: Form) -> ConstructorId {
        let captured = self.captured_by(function);
        *self.constructors.entry(function).or_insert_with(|| {
            let fields = captured.iter().map(|&variable| self.program.variables[variable]).collect();
            self.program.constructors.push(Constructor { name: self.program.functions[function].name, form, fields })
        })
    }

    fn captured_by(&self, function: FunctionId) -> &'a [Variable] {
        self.nesting.group_of[function].map_or(&[], |group| &self.captures.passed[group])
    }
}

impl Scope {
    fn emit(&mut self, result: Variable, operation: Operation, operands: Atoms) {
        self.statements.push(Statement { result, operation, operands, site: self.site });
    }

    /// How to read a variable from a record that is at hand, if it is a field.
    fn read(&self, record: &Record, variable: Variable) -> Option<(Operation, Atoms)> {
        let index = record.fields.binary_search(&variable).ok()?;
        let object = self.replacements[&record.variable];
        Some((Operation::Field(record.constructor, index as u32), [object].into_iter().collect()))
    }
}
