//! What every pass shares: the program, what is known of its effects, and the budget.

use super::Statistics;
use super::analysis::Effects;
use crate::ir::{Builder, Effect, Function, FunctionId, Program, Statement};

/// The code that one pass may add: this much for any program, and this fraction of its own size.
const BASE_GROWTH: usize = 10_000;
const GROWTH_DIVISOR: usize = 2;
/// With this many functions, the search for dead ones waits until a fraction of them have changed.
const LARGE_PROGRAM: usize = 500;
const PRUNING_DIVISOR: usize = 4;

pub struct Optimizer<'a> {
    pub program: &'a mut Program,
    pub effects: Effects,
    pub statistics: Statistics,
    /// Whether objects and globals may be overwritten, so that only arithmetic can be shared.
    pub values_change: bool,
    /// How many functions have been simplified since the last search for dead ones.
    pub simplified: usize,
    growth_left: usize,
    growth_allowed: usize,
}

impl<'a> Optimizer<'a> {
    pub fn new(program: &'a mut Program) -> Self {
        let growth_allowed = BASE_GROWTH + program.size() / GROWTH_DIVISOR;
        Self {
            program,
            effects: Effects::default(),
            statistics: Statistics::new(),
            values_change: false,
            simplified: 0,
            growth_left: 0,
            growth_allowed,
        }
    }

    /// Drops dead functions and renews the budget.
    pub fn refresh(&mut self) {
        let count = self.program.functions.len();
        if count < LARGE_PROGRAM || self.simplified * PRUNING_DIVISOR > count {
            self.effects.renumber(&self.program.prune());
            self.simplified = 0;
        }
        self.program.functions.iter_mut().for_each(Function::sort_blocks);
        self.growth_left = self.growth_allowed;
    }

    /// What is known stays true as the passes go on, so this is needed only where they may have made more known.
    pub fn infer_effects(&mut self) {
        self.effects = Effects::new(self.program);
    }

    /// Whether the budget has room for this much new code.
    pub fn afford(&mut self, size: usize) -> bool {
        self.growth_left.checked_sub(size).map(|left| self.growth_left = left).is_some()
    }

    pub fn count(&mut self, rule: &'static str) {
        *self.statistics.entry(rule).or_default() += 1;
    }

    /// Adds a function and simplifies it.
    pub fn add_function(&mut self, function: Function, effect: Effect) -> FunctionId {
        let id = self.program.functions.push(function);
        self.effects.set(id, effect);
        self.simplify(id);
        id
    }

    /// Changes a function and the program's tables at once. Meanwhile the program's copy has no blocks.
    pub fn edit<T>(&mut self, id: FunctionId, change: impl FnOnce(&mut Self, &mut Function) -> T) -> T {
        let mut function = self.program.functions[id].take();
        let outcome = change(self, &mut function);
        self.program.functions[id] = function;
        outcome
    }

    /// Replaces each statement. The rule may emit others in front of it, but no blocks.
    pub fn rebuild_statements(
        &mut self,
        id: FunctionId,
        mut rule: impl FnMut(&mut Self, &mut Builder, Statement) -> Statement,
    ) {
        let (mut builder, mut waiting) = (Builder::resume(self.program.functions[id].take()), Vec::new());
        for block in builder.function.blocks.indices() {
            builder.current = block;
            waiting.append(&mut builder.function.blocks[block].statements);
            for statement in waiting.drain(..) {
                builder.site = statement.site;
                let statement = rule(self, &mut builder, statement);
                builder.function.blocks[block].statements.push(statement);
            }
        }
        self.program.functions[id] = builder.function;
    }

    /// Applies a rule to every function, and simplifies those that it says it changed.
    pub fn rewrite_each(&mut self, mut rule: impl FnMut(&mut Self, FunctionId) -> bool) {
        for id in self.program.functions.indices() {
            if rule(self, id) {
                self.simplify(id);
            }
        }
    }
}
