//! Blocks become nested expressions. One with several ways in becomes a function, or the rest of a `let`.

use itertools::Itertools;

use super::shape::Shape;
use super::term::{Definition, Step, Symbol, Term, TermId};
use super::{Progress, Writer};
use crate::ir::{Atom, BlockId, Case, ConstructorId, Exit, Kind, Operation, Statement, Variable};
use crate::stack::deep;

/// Where the writing of a block stands.
struct Context<'s> {
    shape: &'s Shape,
    /// A jump to this block gives its arguments as the value of the expression.
    join: Option<BlockId>,
}

impl Writer<'_> {
    /// `matched` is how many of its first statements a pattern has done the work of.
    pub(super) fn block(&mut self, shape: &Shape, start: BlockId, join: Option<BlockId>, matched: usize) -> TermId {
        let (mut steps, mut id, mut matched) = (Vec::new(), start, matched);
        let result = loop {
            let block = &shape.function.blocks[id];
            deep(|| self.statements(&mut steps, &block.statements[std::mem::take(&mut matched)..]));
            let mut shared = shape.shared_below(id);
            let (next, value) = match (&block.exit, shared.pop_if(|last| shape.always_reaches(id, *last))) {
                (_, Some(next)) => (next, self.ending(&Context { shape, join: Some(next) }, &mut steps, id, &shared)),
                (Exit::Jump(next, arguments), None) if !shape.is_shared(*next) => {
                    let values = self.operands(&mut steps, arguments);
                    (*next, self.terms.values(values))
                }
                _ => break self.ending(&Context { shape, join }, &mut steps, id, &shared),
            };
            self.bind(&mut steps, &shape.function.blocks[next].parameters, value);
            id = next;
        };
        self.terms.block(steps, result)
    }

    pub(super) fn parameters(&mut self, variables: &[Variable]) -> Vec<TermId> {
        let pattern = |&variable: &Variable| match (self.uses[variable], self.program.variables[variable]) {
            (0, None) => self.terms.text("_"),
            _ => self.terms.symbol(Symbol::Variable(variable)),
        };
        variables.iter().map(pattern).collect()
    }

    /// Takes back the latest steps where they only name an operand, which keeps the order of evaluation.
    pub(super) fn operands(&mut self, steps: &mut Vec<Step>, atoms: &[Atom]) -> Vec<TermId> {
        let mut terms = atoms.iter().rev().map(|&atom| self.operand(steps, atom, 1)).collect_vec();
        terms.reverse();
        terms
    }

    /// The use at hand stands for `uses` of those in the IR.
    pub(super) fn operand(&mut self, steps: &mut Vec<Step>, atom: Atom, uses: usize) -> TermId {
        let is_named = atom.variable().is_some_and(|variable| self.program.variables[variable].is_some());
        let is_small = |value: &Term| !is_named && value.is_operand();
        self.take_back(steps, atom, uses, is_small).unwrap_or_else(|| self.atom(atom))
    }

    pub(super) fn bind(&mut self, steps: &mut Vec<Step>, variables: &[Variable], value: TermId) {
        if variables.iter().any(|&variable| self.uses[variable] > 0 || self.program.variables[variable].is_some()) {
            let parts = self.parameters(variables);
            steps.push(Step::Let(self.terms.values(parts), value));
        } else if !matches!(&self.terms[value], Term::Tuple(parts) if parts.is_empty()) {
            steps.push(Step::Do(value));
        }
    }

    /// The pattern that does the work of the first statements that read this object's fields, and how many they are.
    pub(super) fn pattern(
        &mut self,
        constructor: ConstructorId,
        object: Atom,
        following: &[Statement],
    ) -> (TermId, usize) {
        let mut fields = vec![None; self.program.constructors[constructor].fields.len()];
        let reads = following.iter().take_while(|statement| match statement.operation {
            Operation::Field(read, index) if read == constructor && statement.operands[0] == object => {
                fields[index as usize].replace(statement.result).is_none()
            }
            _ => false,
        });
        let count = reads.count();
        let mut parts = vec![self.terms.text("_"); fields.len()];
        for statement in &following[..count] {
            if let Operation::Field(_, index) = statement.operation {
                parts[index as usize] = self.parameters(&[statement.result])[0];
            }
        }
        (self.constructed(constructor, parts), count)
    }

    fn take_back(
        &self,
        steps: &mut Vec<Step>,
        atom: Atom,
        uses: usize,
        fits: impl Fn(&Term) -> bool,
    ) -> Option<TermId> {
        let variable = atom.variable().filter(|&it| self.uses[it] == uses)?;
        let &Step::Let(pattern, value) = steps.last()? else { return None };
        let names_it = matches!(self.terms[pattern], Term::Symbol(symbol) if symbol == Symbol::Variable(variable));
        steps.pop_if(|_| names_it && fits(&self.terms[value])).map(|_| value)
    }

    /// A block's exit, after the definitions of the shared blocks that it leads to.
    fn ending(&mut self, context: &Context, steps: &mut Vec<Step>, id: BlockId, shared: &[BlockId]) -> TermId {
        let exit = deep(|| self.exit(context, steps, &context.shape.function.blocks[id].exit));
        let mut definitions = shared.iter().rev().map(|&block| self.block_definition(context, block)).collect_vec();
        if self.progress != Progress::Nested {
            self.lifted.append(&mut definitions);
        }
        let definitions = definitions.into_iter().map(|definition| self.terms.functions(vec![definition])).collect();
        self.terms.block(definitions, exit)
    }

    fn block_definition(&mut self, context: &Context, block: BlockId) -> Definition {
        let Context { shape, join } = *context;
        let mut parameters =
            self.parameters(&[&shape.free[block][..], &shape.function.blocks[block].parameters].concat());
        if parameters.is_empty() {
            parameters.push(self.terms.unit());
        }
        Definition { name: shape.symbol(block), parameters, body: deep(|| self.block(shape, block, join, 0)) }
    }

    fn exit(&mut self, context: &Context, steps: &mut Vec<Step>, exit: &Exit) -> TermId {
        match *exit {
            Exit::Return(atom) => self.take_back(steps, atom, 1, |_| true).unwrap_or_else(|| self.atom(atom)),
            Exit::Jump(target, ref arguments) => {
                // A new value for a `var` needs no name of its own.
                let mut next =
                    |atom| self.take_back(steps, atom, 1, Term::is_operand).unwrap_or_else(|| self.atom(atom));
                let mut arguments = arguments.iter().rev().map(|&atom| next(atom)).collect_vec();
                arguments.reverse();
                self.jump(context, target, arguments, 0)
            }
            Exit::Switch { subject, ref cases, default } => match exit.as_branch() {
                Some((_, then, otherwise)) => {
                    let condition = self.operand(steps, subject, 1);
                    let [then, otherwise] = [then, otherwise].map(|target| self.jump(context, target, Vec::new(), 0));
                    self.terms.add(Term::If([condition, then, otherwise]))
                }
                None => self.switch(context, steps, subject, cases, default),
            },
            Exit::Fail(message, _) => {
                let message = self.operand(steps, message, 1);
                self.terms.call("error", [message])
            }
            Exit::Unreachable => {
                let message = self.terms.string("unreachable");
                self.terms.call("error", [message])
            }
        }
    }

    fn jump(&mut self, context: &Context, target: BlockId, arguments: Vec<TermId>, matched: usize) -> TermId {
        if context.join == Some(target) {
            return self.terms.values(arguments);
        }
        if !context.shape.is_shared(target) {
            return self.block(context.shape, target, context.join, matched);
        }
        let free = context.shape.free[target].iter().map(|&variable| self.atom(variable.into()));
        let mut arguments = free.chain(arguments).collect_vec();
        if arguments.is_empty() {
            arguments.push(self.terms.unit());
        }
        self.terms.apply(context.shape.symbol(target), arguments)
    }

    fn switch(
        &mut self,
        context: &Context,
        steps: &mut Vec<Step>,
        subject: Atom,
        cases: &[(Case, BlockId)],
        default: Option<BlockId>,
    ) -> TermId {
        let mut uses = 1;
        let mut arms = Vec::new();
        for (case, target) in
            cases.iter().map(|&(case, target)| (Some(case), target)).chain(default.map(|it| (None, it)))
        {
            let following = &context.shape.function.blocks[target].statements;
            let (pattern, matched) = self.case(case, subject, following);
            uses += matched;
            arms.push([pattern, self.jump(context, target, Vec::new(), matched)]);
        }
        let mut subject = self.operand(steps, subject, uses);
        match cases.first() {
            Some((Case::Kind(Kind::Function), _)) => subject = self.terms.call("isFunction", [subject]),
            Some((Case::Kind(_), _)) => subject = self.terms.call("kind", [subject]),
            _ => {}
        }
        self.terms.add(Term::Match(subject, arms))
    }

    fn case(&mut self, case: Option<Case>, subject: Atom, following: &[Statement]) -> (TermId, usize) {
        let pattern = match case {
            Some(Case::Constructor(constructor)) => return self.pattern(constructor, subject, following),
            Some(Case::Int(number)) => self.terms.text(number),
            Some(Case::Bool(value)) => self.terms.text(value),
            Some(Case::Kind(Kind::Function)) => self.terms.text(true),
            Some(Case::Kind(kind)) => self.terms.string(&format!("{kind:?}")),
            Some(Case::Null) | None => self.terms.text("_"),
        };
        (pattern, 0)
    }
}
