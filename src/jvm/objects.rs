//! The classes of data, closures and promises.

use rustc_hash::FxHashSet;

use super::Class;
use super::assembler::{ClassWriter, Code, FieldAccessFlags, MethodAccessFlags, OBJECT, slots_of};
use super::classes::{constant, internal_class};
use super::convert::is_reference;
use super::plan::{Object, Plan};
use super::runtime::{BOUNCE, FAST_FUNC, LAZY, THUNK};
use crate::ir::{Atom, ConstructorId, Form, FunctionId, Operation, Promise};
use crate::layout::Representation;

// The first states of `pcf.runtime.Promise`.
const DELAYED: i32 = 0;
const REENTRANT: i32 = 1;
const REPEATED: i32 = 2;

pub fn classes(plan: &Plan) -> Vec<Class> {
    let uses = Uses::new(plan);
    let constructors = plan.objects.indices().map(|id| constructor_class(plan, &uses, id));
    let suspensions = plan.suspensions.iter().map(|(&function, object)| {
        let mut writer = open(plan, object, (THUNK, Some(DELAYED)), |_| true);
        add_compute(plan, &mut writer, object, function, true);
        writer
    });
    constructors.chain(suspensions).map(ClassWriter::finish).collect()
}

impl Plan<'_> {
    /// Whether the constructor's class extends `Lazy`.
    pub fn is_lazy(&self, constructor: ConstructorId) -> bool {
        superclass(self, constructor).0 == LAZY
    }

    /// Whether its class has one object, which a test can compare with. In a library, deserialization makes others.
    pub fn is_singleton(&self, constructor: ConstructorId) -> bool {
        let definition = &self.program.constructors[constructor];
        definition.fields.is_empty() && definition.form.is_value() && !self.program.embedded
    }

    /// `function(...)`, once its arguments and any budget are on the stack.
    pub fn invoke(&self, code: &mut Code, function: FunctionId) -> Representation {
        let method = &self.methods[function];
        code.invoke_static(self.class_of(method), &method.name, &self.method_descriptor(function));
        self.layout.results[function]
    }
}

/// What the program does with its constructors.
#[derive(Default)]
struct Uses {
    singletons: FxHashSet<ConstructorId>,
    stored: FxHashSet<(ConstructorId, usize)>,
}

impl Uses {
    fn new(plan: &Plan) -> Self {
        let mut uses = Self::default();
        for function in &plan.program.functions {
            uses.singletons.extend(function.operands().filter_map(|atom| match atom {
                Atom::Nullary(constructor) => Some(constructor),
                _ => None,
            }));
            uses.stored.extend(function.statements().filter_map(|statement| match statement.operation {
                Operation::Store(constructor, field) => Some((constructor, field as usize)),
                _ => None,
            }));
        }
        uses
    }
}

fn constructor_class(plan: &Plan, uses: &Uses, id: ConstructorId) -> ClassWriter {
    let (constructor, object) = (&plan.program.constructors[id], &plan.objects[id]);
    let changes = |field| matches!(constructor.form, Form::Promise(..)) || uses.stored.contains(&(id, field));
    let mut writer = open(plan, object, superclass(plan, id), changes);
    if let Form::Promise(function, promise) = constructor.form {
        let runs_once = !matches!(promise, Promise::Reentrant | Promise::Name);
        add_compute(plan, &mut writer, object, function, runs_once);
        if promise == Promise::Recursive {
            add_name(plan, &mut writer, id);
        }
    }
    if uses.singletons.contains(&id) || plan.is_singleton(id) {
        constant(&mut writer, &object.class, &object.descriptor, |code| {
            code.allocate(&object.class);
            code.initialize(&object.class, "()V");
        });
    }
    writer
}

/// The superclass, and the argument of its constructor.
fn superclass(plan: &Plan, id: ConstructorId) -> (&'static str, Option<i32>) {
    if let Some(class) = plan.objects[id].tagged_as {
        return (class, Some(plan.layout.tags[id] as i32));
    }
    match plan.program.constructors[id].form {
        Form::Promise(..) if plan.prepared.bounces.contains(&id) => (BOUNCE, Some(DELAYED)),
        Form::Promise(_, Promise::Once | Promise::Recursive) => (LAZY, Some(DELAYED)),
        Form::Promise(_, Promise::Reentrant) => (LAZY, Some(REENTRANT)),
        Form::Promise(_, Promise::Need) => (THUNK, Some(DELAYED)),
        Form::Promise(_, Promise::Name) => (THUNK, Some(REPEATED)),
        Form::Closure(_) => (FAST_FUNC, None),
        _ => (OBJECT, None),
    }
}

/// A class with the object's fields, and a constructor that sets them.
fn open(plan: &Plan, object: &Object, parent: (&str, Option<i32>), changes: impl Fn(usize) -> bool) -> ClassWriter {
    let mut writer = internal_class(&object.class, parent.0);
    if plan.program.embedded && parent.0 == OBJECT {
        writer.implement("java/io/Serializable");
    }
    for (index, name, representation) in fields(object) {
        let flags = if changes(index) { FieldAccessFlags::empty() } else { FieldAccessFlags::FINAL };
        writer.field(flags, name, plan.descriptor(representation));
    }
    writer.method(MethodAccessFlags::empty(), "<init>", &plan.constructor_descriptor(object), |code| {
        code.load(0);
        parent.1.into_iter().for_each(|argument| code.int(argument));
        code.initialize(parent.0, if parent.1.is_some() { "(I)V" } else { "()V" });
        set_fields(plan, code, object);
        code.return_();
    });
    writer
}

fn set_fields(plan: &Plan, code: &mut Code, object: &Object) {
    let mut slot = 1;
    for (_, name, representation) in fields(object) {
        code.load(0);
        code.load(slot);
        code.put_field(&object.class, name, plan.descriptor(representation));
        slot += slots_of(plan.descriptor(representation));
    }
}

/// `Object compute(int stack) { var a = this.a; this.a = null; return function(a, stack); }`
fn add_compute(plan: &Plan, writer: &mut ClassWriter, object: &Object, function: FunctionId, lets_go: bool) {
    writer.method(MethodAccessFlags::PROTECTED, "compute", "(I)Ljava/lang/Object;", |code| {
        for ((name, held), wanted) in object.fields.iter().zip(plan.prepared.parameters(function)) {
            if *held != Representation::Void {
                code.load(0);
                code.get_field(&object.class, name, plan.descriptor(*held));
            }
            plan.convert(code, *held, wanted);
        }
        for (_, name, held) in fields(object).filter(|&(_, _, held)| lets_go && is_reference(held)) {
            code.load(0);
            code.null();
            code.put_field(&object.class, name, plan.descriptor(held));
        }
        if plan.takes_budget[function] {
            code.load(1);
        }
        let result = plan.invoke(code, function);
        plan.convert(code, result, Representation::Object);
        code.return_();
    });
}

fn add_name(plan: &Plan, writer: &mut ClassWriter, id: ConstructorId) {
    writer.method(MethodAccessFlags::PROTECTED, "name", "()Ljava/lang/String;", |code| {
        plan.text(code, plan.program.constructors[id].name);
        code.return_();
    });
}

/// The fields that take space, each with its index among all.
fn fields(object: &Object) -> impl Iterator<Item = (usize, &str, Representation)> {
    let all = object.fields.iter().enumerate().map(|(index, (name, held))| (index, name.as_str(), *held));
    all.filter(|&(_, _, held)| held != Representation::Void)
}
