//! Flattens the parameters of functions and blocks, and the fields of constructors.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{products, take_apart};
use crate::flow::{Class, Flow};
use crate::ir::{Atom, Atoms, Block, Builder, Case, Constructor, ConstructorId, Exit, Form, FunctionId, Operation};
use crate::ir::{PerBlock, PerFunction, Program, START, Statement, Variable, atoms};
use crate::optimize::Optimizer;

/// A signature that would grow past this is left alone.
const WIDTH_LIMIT: usize = 16;
/// Each round flattens the innermost objects that are left.
const ROUNDS: usize = 3;

/// For each place of a signature, the constructor whose fields stand there instead.
type Shape = Vec<Option<ConstructorId>>;

pub fn flatten_parameters_and_fields(optimizer: &mut Optimizer) {
    for _ in 0..ROUNDS {
        let flow = Flow::narrowing(optimizer.program);
        let all = products(optimizer.program, &flow);
        let is_innermost =
            |class: Class| !flow.field_classes(optimizer.program, class).any(|inner| all.contains_key(&inner));
        let products = all.iter().map(|(&class, &it)| (class, it)).filter(|&(class, _)| is_innermost(class)).collect();
        let flattener = Flattener::new(optimizer.program, &flow, products);
        optimizer.rewrite_each(|optimizer, id| {
            let changed = flattener.function(optimizer.program, id);
            *optimizer.statistics.entry("flatten an object").or_default() += usize::from(changed);
            changed
        });
        update_promises(optimizer.program);
        if flattener.products.len() == all.len() {
            break;
        }
    }
}

struct Flattener<'a> {
    flow: &'a Flow,
    products: FxHashMap<Class, ConstructorId>,
    signatures: PerFunction<Shape>,
    /// The wider constructor that replaces one in a class, and how its fields differ.
    widened: FxHashMap<(Class, ConstructorId), (ConstructorId, Shape)>,
    /// The classes that are flattened or have a wider constructor.
    touched: FxHashSet<Class>,
}

impl<'a> Flattener<'a> {
    fn new(program: &mut Program, flow: &'a Flow, products: FxHashMap<Class, ConstructorId>) -> Self {
        let touched = products.keys().copied().collect();
        let mut flattener =
            Self { flow, products, touched, signatures: PerFunction::new(), widened: FxHashMap::default() };
        let fixed: FxHashSet<FunctionId> =
            program.entries.iter().map(|entry| entry.function).chain(program.attempted()).collect();
        for (id, function) in program.functions.iter_enumerated() {
            let shape = flattener.parameter_shape(program, function.parameters());
            flattener.signatures.push(if fixed.contains(&id) { vec![None; shape.len()] } else { shape });
        }
        let mut made: FxHashMap<(ConstructorId, Shape), ConstructorId> = FxHashMap::default();
        for (class, constructor) in
            flow.classes().flat_map(|class| flow.constructors(class).iter().map(move |&it| (class, it)))
        {
            let definition = &program.constructors[constructor];
            let shape = flattener
                .shape(program, (0..definition.fields.len()).map(|index| flow.field(class, constructor, index).class));
            if definition.form.is_value() && shape.iter().any(Option::is_some) {
                let wider =
                    *made.entry((constructor, shape.clone())).or_insert_with(|| widen(program, constructor, &shape));
                flattener.widened.insert((class, constructor), (wider, shape));
                flattener.touched.insert(class);
            }
        }
        flattener
    }

    fn parameter_shape(&self, program: &Program, parameters: &[Variable]) -> Shape {
        self.shape(program, parameters.iter().map(|&parameter| self.flow.variable(parameter).class))
    }

    fn shape(&self, program: &Program, places: impl Iterator<Item = Class>) -> Shape {
        let shape: Shape = places.map(|class| self.products.get(&class).copied()).collect();
        if width(program, &shape) <= WIDTH_LIMIT { shape } else { vec![None; shape.len()] }
    }

    fn function(&self, program: &mut Program, id: FunctionId) -> bool {
        let blocks = &program.functions[id].blocks;
        let mut shapes: PerBlock<Shape> =
            blocks.iter().map(|block| self.parameter_shape(program, &block.parameters)).collect();
        shapes[START].clone_from(&self.signatures[id]);
        let touches = |variable: Variable| self.touched.contains(&self.flow.variable(variable).class);
        let passes = |statement: &Statement| {
            program.code_of(statement.operation).is_some_and(|it| self.signatures[it].iter().any(Option::is_some))
        };
        if !blocks.iter().flat_map(Block::definitions).any(touches) && !program.functions[id].statements().any(passes) {
            return false;
        }
        let mut builder = Builder::resume(program.functions[id].take());
        for (block, shape) in shapes.iter_enumerated() {
            let Block { parameters, statements, exit } = std::mem::take(&mut builder.function.blocks[block]);
            builder.current = block;
            builder.function.blocks[block].parameters = receive(program, &mut builder, &parameters, shape);
            statements.into_iter().for_each(|statement| self.statement(program, &mut builder, statement));
            let exit = self.exit(program, &mut builder, exit, &shapes);
            builder.exit(exit);
        }
        program.functions[id] = builder.function;
        true
    }

    fn statement(&self, program: &mut Program, builder: &mut Builder, mut statement: Statement) {
        match (statement.operation, program.code_of(statement.operation)) {
            (_, Some(code)) => statement.operands = send(program, builder, &statement.operands, &self.signatures[code]),
            (Operation::Construct(constructor), _) => {
                if let Some((wider, shape)) = self.wider(statement.result.into(), constructor) {
                    statement.operands = send(program, builder, &statement.operands, shape);
                    statement.operation = Operation::Construct(*wider);
                }
            }
            (Operation::Field(constructor, index), _) => {
                if let Some((wider, shape)) = self.wider(statement.operands[0], constructor) {
                    read_field(program, builder, &mut statement, *wider, &shape[..=index as usize]);
                }
            }
            _ => {}
        }
        builder.function.blocks[builder.current].statements.push(statement);
    }

    fn exit(&self, program: &mut Program, builder: &mut Builder, mut exit: Exit, shapes: &PerBlock<Shape>) -> Exit {
        match &mut exit {
            Exit::Jump(target, arguments) => *arguments = send(program, builder, arguments, &shapes[*target]),
            Exit::Switch { subject, cases, .. } => {
                for (case, _) in cases {
                    if let Case::Constructor(constructor) = case {
                        *constructor = self.wider(*subject, *constructor).map_or(*constructor, |&(wider, _)| wider);
                    }
                }
            }
            _ => {}
        }
        exit
    }

    fn wider(&self, object: Atom, constructor: ConstructorId) -> Option<&(ConstructorId, Shape)> {
        self.widened.get(&(self.flow.variable(object.variable()?).class, constructor))
    }
}

fn width(program: &Program, shape: &[Option<ConstructorId>]) -> usize {
    shape.iter().map(|place| place.map_or(1, |inner| program.constructors[inner].fields.len())).sum()
}

fn widen(program: &mut Program, constructor: ConstructorId, shape: &Shape) -> ConstructorId {
    let Constructor { name, form, ref fields } = program.constructors[constructor];
    let names = |(&own, inner): (_, &Option<ConstructorId>)| {
        inner.map_or(vec![own], |inner| program.constructors[inner].fields.clone())
    };
    let fields = fields.iter().zip(shape).flat_map(names).collect();
    program.constructors.push(Constructor { name, form, fields })
}

fn send(program: &mut Program, builder: &mut Builder, operands: &[Atom], shape: &Shape) -> Atoms {
    let parts = |(&operand, inner): (&Atom, &Option<ConstructorId>)| match *inner {
        Some(constructor) => take_apart(program, builder, constructor, operand),
        None => [operand][..].into(),
    };
    operands.iter().zip(shape).flat_map(parts).collect()
}

fn receive(program: &mut Program, builder: &mut Builder, parameters: &[Variable], shape: &Shape) -> Vec<Variable> {
    let parts = |(&result, inner): (&Variable, &Option<ConstructorId>)| {
        let Some(constructor) = *inner else { return vec![result] };
        let fields = program.field_variables(constructor);
        let rebuilt = Statement {
            result,
            operation: Operation::Construct(constructor),
            operands: atoms(&fields),
            site: builder.site,
        };
        builder.function.blocks[builder.current].statements.push(rebuilt);
        fields
    };
    parameters.iter().zip(shape).flat_map(parts).collect()
}

/// `shape` ends with the field that is read.
fn read_field(
    program: &mut Program,
    builder: &mut Builder,
    read: &mut Statement,
    wider: ConstructorId,
    shape: &[Option<ConstructorId>],
) {
    let (first, end) = (width(program, &shape[..shape.len() - 1]) as u32, width(program, shape) as u32);
    read.operation = Operation::Field(wider, first);
    if let Some(&Some(inner)) = shape.last() {
        read.operands =
            (first..end).map(|index| builder.emit(program, Operation::Field(wider, index), &read.operands)).collect();
        read.operation = Operation::Construct(inner);
    }
}

/// A promise's fields are its function's parameters.
fn update_promises(program: &mut Program) {
    for constructor in &mut program.constructors {
        if let Form::Promise(code, _) = constructor.form {
            constructor.fields = program.functions[code].parameters().iter().map(|&it| program.variables[it]).collect();
        }
    }
}
