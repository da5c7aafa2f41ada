//! The methods by which the JVM and Java code call in.

use super::Class;
use super::assembler::{ClassWriter, Code, MethodAccessFlags, OBJECT, descriptor_of};
use super::classes::{CONSTANT, constant, internal_class};
use super::convert::{java_descriptor, representation_of};
use super::plan::Plan;
use super::runtime::{OUTCOME, PROGRAM, STACK};
use crate::ir::{Entry, Passing, Role};
use crate::layout::Representation;

const TAKES_ARGUMENTS: &str = "([Ljava/lang/String;)V";

/// The descriptor of an export's static method.
pub fn export_descriptor(entry: &Entry) -> String {
    java_descriptor(&entry.parameters, "", &entry.result)
}

/// The first class, with a method for each entry.
pub fn class(plan: &Plan) -> ClassWriter {
    let main = plan.entry(&Role::Main);
    let mut writer = internal_class(&plan.homes[0].class, if main.is_some() { PROGRAM } else { OBJECT });
    if let Some(main) = main {
        add_launcher(plan, &mut writer, main);
        add_start(plan, &mut writer, main);
    }
    let initializes = plan.entry(&Role::Initialize).is_some();
    for entry in &plan.program.entries {
        if let Role::Export(name) = &entry.role {
            let write = |code: &mut Code| export(plan, code, entry, initializes);
            writer.method(MethodAccessFlags::STATIC, name, &export_descriptor(entry), write);
        }
    }
    writer
}

/// `static final Outcome VALUE = Outcome.of(topLevel)`, which the JVM runs once among threads.
/// It has a class to itself because the top level may move to another thread, which would wait for this one.
pub fn initializer(plan: &Plan) -> Option<Class> {
    let top_level = &plan.suspensions[&plan.entry(&Role::Initialize)?.function].class;
    let mut writer = internal_class(&plan.initializer, OBJECT);
    constant(&mut writer, &plan.initializer, &descriptor_of(OUTCOME), |code| {
        code.allocate(top_level);
        code.initialize(top_level, "()V");
        library_budget(code);
        code.invoke_static(OUTCOME, "of", "(Lpcf/runtime/Promise;I)Lpcf/runtime/Outcome;");
    });
    Some(writer.finish())
}

pub fn program_budget(code: &mut Code) {
    code.get_static(PROGRAM, "stackBudget", "I");
}

fn library_budget(code: &mut Code) {
    code.get_static(STACK, "SEGMENT", "I");
}

/// `public static void main(String[] arguments) { new Main().launch(arguments); }`
fn add_launcher(plan: &Plan, writer: &mut ClassWriter, main: &Entry) {
    let class = &plan.homes[0].class;
    writer.method(MethodAccessFlags::empty(), "<init>", "()V", |code| {
        code.load(0);
        code.string(&plan.program.file_names[plan.program.functions[main.function].site.source]);
        code.initialize(PROGRAM, "(Ljava/lang/String;)V");
        code.return_();
    });
    writer.method(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC, "main", TAKES_ARGUMENTS, |code| {
        code.allocate(class);
        code.initialize(class, "()V");
        code.load(0);
        code.invoke_virtual(class, "launch", TAKES_ARGUMENTS);
        code.return_();
    });
}

/// `void start(String[] arguments) { main(new Arguments(arguments)); }`
fn add_start(plan: &Plan, writer: &mut ClassWriter, main: &Entry) {
    writer.method(MethodAccessFlags::PROTECTED, "start", TAKES_ARGUMENTS, |code| {
        for (passing, wanted) in main.parameters.iter().zip(plan.prepared.parameters(main.function)) {
            if let (Passing::Host(class), false) = (passing, wanted == Representation::Void) {
                code.allocate(class);
                code.load(1);
                code.initialize(class, TAKES_ARGUMENTS);
            }
        }
        call(plan, code, main, program_budget);
    });
}

fn export(plan: &Plan, code: &mut Code, entry: &Entry, initializes: bool) {
    if initializes {
        code.get_static(&plan.initializer, CONSTANT, &descriptor_of(OUTCOME));
        code.invoke_virtual(OUTCOME, "get", "()Ljava/lang/Object;");
        code.pop();
    }
    let mut slot = 0;
    for (passing, wanted) in entry.parameters.iter().zip(plan.prepared.parameters(entry.function)) {
        if *passing != Passing::Void {
            code.load(slot);
            slot += if *passing == Passing::Long { 2 } else { 1 };
        }
        plan.convert(code, representation_of(passing), wanted);
    }
    call(plan, code, entry, library_budget);
}

fn call(plan: &Plan, code: &mut Code, entry: &Entry, budget: fn(&mut Code)) {
    if plan.takes_budget[entry.function] {
        budget(code);
    }
    let result = plan.invoke(code, entry.function);
    plan.pass(code, result, &entry.result);
    code.return_();
}
