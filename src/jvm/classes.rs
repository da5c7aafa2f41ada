//! Writes every class of the plan.

use super::assembler::{ClassAccessFlags, ClassWriter, Code, FieldAccessFlags, MethodAccessFlags, OBJECT};
use super::plan::{Home, LONGEST_CONSTANT, Plan};
use super::{Class, LARGEST_METHOD, entries, method, objects, warm_up};
use crate::ir::FunctionId;
use crate::layout::Representation;

const BUILDER: &str = "java/lang/StringBuilder";
/// The static field of a class that holds one constant.
pub const CONSTANT: &str = "VALUE";

/// Fails with the functions whose methods came out too large.
pub fn write(plan: &Plan) -> Result<Vec<Class>, Vec<FunctionId>> {
    let open = |home: &Home| internal_class(&home.class, OBJECT);
    let mut homes: Vec<_> = [entries::class(plan)].into_iter().chain(plan.homes[1..].iter().map(open)).collect();
    for (global, &representation) in plan.globals.iter().zip(&plan.layout.globals) {
        if representation != Representation::Void {
            homes[global.home].field(FieldAccessFlags::STATIC, &global.name, plan.descriptor(representation));
        }
    }
    let mut oversized = Vec::new();
    for (id, member) in plan.methods.iter_enumerated() {
        let (descriptor, write) = (plan.method_descriptor(id), |code: &mut Code| method::write(plan, id, code));
        if homes[member.home].method(MethodAccessFlags::STATIC, &member.name, &descriptor, write).size > LARGEST_METHOD
        {
            oversized.push(id);
        }
    }
    if oversized.is_empty() { Ok(finish(plan, homes)) } else { Err(oversized) }
}

/// A class that only its package can see.
pub fn internal_class(name: &str, superclass: &str) -> ClassWriter {
    ClassWriter::new(ClassAccessFlags::FINAL, name, superclass)
}

/// Adds `static final T VALUE`, which is computed when the class is first used.
pub fn constant(writer: &mut ClassWriter, class: &str, descriptor: &str, compute: impl FnOnce(&mut Code)) {
    writer.field(FieldAccessFlags::STATIC | FieldAccessFlags::FINAL, CONSTANT, descriptor);
    writer.method(MethodAccessFlags::STATIC, "<clinit>", "()V", |code| {
        compute(code);
        code.put_static(class, CONSTANT, descriptor);
        code.return_();
    });
}

fn finish(plan: &Plan, homes: Vec<ClassWriter>) -> Vec<Class> {
    let homes = homes.into_iter().enumerate().map(|(home, mut writer)| {
        warm_up::add(plan, home, &mut writer);
        writer.source_file(&plan.program.file_names[plan.homes[home].source]);
        writer.finish()
    });
    let texts = plan.long_texts.iter().map(|(&text, class)| long_text(class, plan.program.text(text)));
    homes.chain(objects::classes(plan)).chain(entries::initializer(plan)).chain(texts).collect()
}

fn long_text(class: &str, mut text: &str) -> Class {
    let mut writer = internal_class(class, OBJECT);
    constant(&mut writer, class, "Ljava/lang/String;", |code| {
        code.allocate(BUILDER);
        code.initialize(BUILDER, "()V");
        while !text.is_empty() {
            let (part, rest) = text.split_at(text.floor_char_boundary(LONGEST_CONSTANT));
            code.string(part);
            code.invoke_virtual(BUILDER, "append", "(Ljava/lang/String;)Ljava/lang/StringBuilder;");
            text = rest;
        }
        code.invoke_virtual(BUILDER, "toString", "()Ljava/lang/String;");
    });
    writer.finish()
}
