//! Packs long lists of parameters and fields into records, a record for each [`MOST_PARAMETERS`] of them.

use rustc_hash::FxHashMap;

use super::{MOST_PARAMETERS, Prepared};
use crate::ir::{Atom, Atoms, Block, BlockId, ConstructorId, Exit, Form, FunctionId, Operation, START};
use crate::ir::{Site, Statement};
use crate::layout::Representation::{self, Instance};

/// The records of one list.
type Records = Vec<ConstructorId>;

pub fn pack(prepared: &mut Prepared) {
    // The list of records may be too long in its turn.
    while let Some(packing) = Packing::new(prepared) {
        packing.apply(prepared);
    }
}

struct Packing {
    blocks: FxHashMap<(FunctionId, BlockId), Records>,
    constructors: FxHashMap<ConstructorId, Records>,
}

impl Packing {
    /// Declares the records, and gives them to the constructors as fields. Gives `None` if no list is long.
    fn new(prepared: &mut Prepared) -> Option<Self> {
        let mut declared = FxHashMap::default();
        let mut declare = |prepared: &mut Prepared, list: &[Representation]| -> Records {
            let name = prepared.program.intern("Record");
            let record = |fields: &[Representation]| {
                let add = || prepared.add_constructor(name, Form::Record, fields.to_vec());
                *declared.entry(fields.to_vec()).or_insert_with(add)
            };
            list.chunks(MOST_PARAMETERS).map(record).collect()
        };
        let blocks = wide_blocks(prepared).into_iter().map(|(place, list)| (place, declare(prepared, &list)));
        let mut packing = Self { blocks: blocks.collect(), constructors: FxHashMap::default() };
        for (id, list) in wide_constructors(prepared) {
            let records = declare(prepared, &list);
            prepared.program.constructors[id].fields = vec![None; records.len()];
            prepared.layout.fields[id] = records.iter().copied().map(Instance).collect();
            packing.constructors.insert(id, records);
        }
        Some(packing).filter(|packing| !packing.blocks.is_empty() || !packing.constructors.is_empty())
    }

    fn apply(&self, prepared: &mut Prepared) {
        for id in prepared.program.functions.indices() {
            let mut function = prepared.program.functions[id].take();
            for (block_id, block) in function.blocks.iter_mut_enumerated() {
                let statements = std::mem::take(&mut block.statements);
                let mut rewriter = Rewriter { prepared, block, site: function.site };
                self.blocks.get(&(id, block_id)).into_iter().for_each(|records| rewriter.unpack_parameters(records));
                statements.into_iter().for_each(|statement| self.rewrite(&mut rewriter, statement));
                if let Exit::Jump(target, arguments) = &rewriter.block.exit
                    && let Some(records) = self.blocks.get(&(id, *target))
                {
                    let (target, arguments) = (*target, arguments.clone());
                    rewriter.block.exit = Exit::Jump(target, rewriter.pack(records, &arguments));
                }
            }
            prepared.program.functions[id] = function;
        }
    }

    fn rewrite(&self, rewriter: &mut Rewriter, mut statement: Statement) {
        if let (Operation::Attempt { plain, .. }, true) =
            (statement.operation, statement.operands.len() > MOST_PARAMETERS)
        {
            // Its two functions may want different records.
            statement.operation = Operation::Call(plain);
        }
        match &mut statement.operation {
            Operation::Call(callee) if let Some(records) = self.blocks.get(&(*callee, START)) => {
                statement.operands = rewriter.pack(records, &statement.operands);
            }
            Operation::Construct(constructor) if let Some(records) = self.constructors.get(constructor) => {
                statement.operands = rewriter.pack(records, &statement.operands);
            }
            Operation::Field(constructor, index)
            | Operation::Load(constructor, index)
            | Operation::Store(constructor, index)
                if let Some(records) = self.constructors.get(constructor) =>
            {
                let (outer, inner) = (*index / MOST_PARAMETERS as u32, *index % MOST_PARAMETERS as u32);
                let (record, object) = (records[outer as usize], &statement.operands[..1]);
                statement.operands[0] = rewriter.record(record, Operation::Field(*constructor, outer), object);
                (*constructor, *index) = (record, inner);
            }
            _ => {}
        }
        rewriter.block.statements.push(statement);
    }
}

fn wide_blocks(prepared: &Prepared) -> Vec<((FunctionId, BlockId), Vec<Representation>)> {
    let mut found = Vec::new();
    for (function, body) in prepared.program.functions.iter_enumerated() {
        for (id, block) in body.blocks.iter_enumerated().filter(|(_, block)| block.parameters.len() > MOST_PARAMETERS) {
            found.push(((function, id), block.parameters.iter().map(|&it| prepared.layout.variables[it]).collect()));
        }
    }
    found
}

/// A promise hands its fields to its function, so it has the same records.
fn wide_constructors(prepared: &Prepared) -> Vec<(ConstructorId, Vec<Representation>)> {
    let wide = prepared.layout.fields.iter_enumerated().filter(|(_, fields)| fields.len() > MOST_PARAMETERS);
    let with_list = |(id, fields): (ConstructorId, &Vec<_>)| match prepared.program.constructors[id].form {
        Form::Promise(function, _) => (id, prepared.parameters(function).collect()),
        _ => (id, fields.clone()),
    };
    wide.map(with_list).collect()
}

struct Rewriter<'a> {
    prepared: &'a mut Prepared,
    block: &'a mut Block,
    site: Site,
}

impl Rewriter<'_> {
    fn pack(&mut self, records: &Records, values: &[Atom]) -> Atoms {
        let parts = records.iter().zip(values.chunks(MOST_PARAMETERS));
        parts.map(|(&record, fields)| self.record(record, Operation::Construct(record), fields)).collect()
    }

    fn unpack_parameters(&mut self, records: &Records) {
        let parameters = std::mem::take(&mut self.block.parameters);
        for (&record, fields) in records.iter().zip(parameters.chunks(MOST_PARAMETERS)) {
            let packed = self.prepared.variable(Instance(record));
            self.block.parameters.push(packed);
            self.block.statements.extend(fields.iter().zip(0..).map(|(&result, index)| {
                let operands = Atoms::from_slice(&[packed.into()]);
                Statement { result, operation: Operation::Field(record, index), operands, site: self.site }
            }));
        }
    }

    /// Adds a statement that gives this record.
    fn record(&mut self, record: ConstructorId, operation: Operation, operands: &[Atom]) -> Atom {
        let result = self.prepared.variable(Instance(record));
        self.block.statements.push(Statement { result, operation, operands: operands.into(), site: self.site });
        result.into()
    }
}
