//! Writes a function one statement at a time.

use index_vec::index_vec;

use super::{Atom, Atoms, Binary, Block, BlockId, Case, ConstructorId, Exit, Function, Operation, Program, START};
use super::{Routine, Site, Statement, TextId, Variable};

pub struct Builder {
    pub function: Function,
    /// The block that statements are added to.
    pub current: BlockId,
    /// The site that they are given.
    pub site: Site,
}

impl Builder {
    pub fn new(name: TextId, site: Site, parameters: Vec<Variable>) -> Self {
        let blocks = index_vec![Block { parameters, ..Block::default() }];
        Self { function: Function { name, site, blocks }, current: START, site }
    }

    /// Goes on with a function that exists.
    pub fn resume(function: Function) -> Self {
        Self { current: START, site: function.site, function }
    }

    /// Ends a block before one of its statements, and goes on there.
    /// Gives that statement, and a new block for the rest whose parameter is the statement's result.
    pub fn split(&mut self, block: BlockId, index: usize) -> (Statement, BlockId) {
        let first = &mut self.function.blocks[block];
        let (statements, exit) = (first.statements.split_off(index + 1), std::mem::take(&mut first.exit));
        let statement = first.statements.remove(index);
        let rest = self.function.blocks.push(Block { parameters: vec![statement.result], statements, exit });
        (self.current, self.site) = (block, statement.site);
        (statement, rest)
    }

    /// Goes on where the condition holds, and to `otherwise`, which has no parameters, where it does not.
    pub fn require(&mut self, condition: Atom, otherwise: BlockId) {
        let then = self.block(Vec::new());
        self.exit(Exit::branch(condition, then, otherwise));
        self.current = then;
    }

    /// `if condition then if_true else if_false`
    pub fn select(&mut self, program: &mut Program, condition: Atom, if_true: Atom, if_false: Atom) -> Atom {
        let chosen = program.temporary();
        let (arms, join) = (self.branch(condition), self.block(vec![chosen]));
        self.function.blocks[arms.0].exit = Exit::Jump(join, [if_true][..].into());
        self.function.blocks[arms.1].exit = Exit::Jump(join, [if_false][..].into());
        self.current = join;
        chosen.into()
    }

    pub fn block(&mut self, parameters: Vec<Variable>) -> BlockId {
        self.function.blocks.push(Block { parameters, ..Block::default() })
    }

    pub fn emit(&mut self, program: &mut Program, operation: Operation, operands: impl AsRef<[Atom]>) -> Atom {
        let result = program.temporary();
        let statement = Statement { result, operation, operands: operands.as_ref().into(), site: self.site };
        self.function.blocks[self.current].statements.push(statement);
        Atom::Variable(result)
    }

    pub fn binary(&mut self, program: &mut Program, operator: Binary, left: Atom, right: Atom) -> Atom {
        self.emit(program, Operation::Binary(operator), [left, right])
    }

    /// Reads every field of an object.
    pub fn fields(&mut self, program: &mut Program, constructor: ConstructorId, object: Atom) -> Atoms {
        let names = program.constructors[constructor].fields.clone();
        let read = |(index, name)| {
            let field = self.emit(program, Operation::Field(constructor, index as u32), [object]);
            if let Atom::Variable(variable) = field {
                program.variables[variable] = name;
            }
            field
        };
        names.into_iter().enumerate().map(read).collect()
    }

    pub fn routine(&mut self, program: &mut Program, routine: Routine, operands: impl AsRef<[Atom]>) -> Atom {
        let routine = program.intern_routine(routine);
        self.emit(program, Operation::Routine(routine), operands)
    }

    /// Ends the current block with a switch, and gives a new block for each case, then one for the default.
    pub fn switch(&mut self, subject: Atom, cases: &[Case]) -> (Vec<BlockId>, BlockId) {
        let targets: Vec<BlockId> = cases.iter().map(|_| self.block(Vec::new())).collect();
        let default = self.block(Vec::new());
        let cases = cases.iter().copied().zip(targets.iter().copied()).collect();
        let switch = Exit::Switch { subject, cases, default: Some(default) };
        self.exit(if targets.is_empty() { Exit::Jump(default, Atoms::new()) } else { switch });
        (targets, default)
    }

    /// Puts a block on every way into a loop but those from inside it, and goes on there. It ends in the jump.
    pub fn before_loop(&mut self, program: &mut Program, header: BlockId, is_inside: impl Fn(BlockId) -> bool) {
        let parameters = program.variables_like(&self.function.blocks[header].parameters);
        self.current = self.block(parameters.clone());
        for (_, block) in self.function.blocks.iter_mut_enumerated().filter(|&(id, _)| !is_inside(id)) {
            block.exit.redirect(header, self.current);
        }
        self.jump(header, super::atoms(&parameters));
    }

    /// Moves the current block's exit to a new block.
    pub fn move_exit(&mut self) -> BlockId {
        let exit = std::mem::take(&mut self.function.blocks[self.current].exit);
        self.function.blocks.push(Block { exit, ..Block::default() })
    }

    /// Ends the current block.
    pub fn exit(&mut self, exit: Exit) {
        self.function.blocks[self.current].exit = exit;
    }

    pub fn jump(&mut self, target: BlockId, arguments: impl AsRef<[Atom]>) {
        self.exit(Exit::Jump(target, Atoms::from(arguments.as_ref())));
    }

    /// Ends the current block with a test, and gives the new blocks for true and false.
    pub fn branch(&mut self, condition: Atom) -> (BlockId, BlockId) {
        let (then, otherwise) = (self.block(Vec::new()), self.block(Vec::new()));
        self.exit(Exit::branch(condition, then, otherwise));
        (then, otherwise)
    }

    pub fn tail_call(&mut self, program: &mut Program, operation: Operation, operands: impl AsRef<[Atom]>) {
        let result = self.emit(program, operation, operands);
        self.exit(Exit::Return(result));
    }
}

impl Exit {
    pub fn branch(condition: Atom, then: BlockId, otherwise: BlockId) -> Self {
        let cases = vec![(Case::Bool(true), then), (Case::Bool(false), otherwise)];
        Self::Switch { subject: condition, cases, default: None }
    }
}
