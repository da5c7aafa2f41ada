//! Classes as text.

use std::fmt::Write;
use std::io::Cursor;

use itertools::Itertools;
use ristretto_classfile::attributes::Instruction::{self, Nop};
use ristretto_classfile::attributes::{Attribute, ExceptionTableEntry};
use ristretto_classfile::{ClassFile, ConstantPool, Method};

use super::Class;

type Written = Result<(), Box<dyn std::error::Error>>;

/// The instructions of each method, with names resolved. Branches give the numbers of instructions,
/// and one `nop` stands for a run of them.
pub fn listing(classes: &[Class]) -> String {
    let text_of = |class: &Class| {
        let mut text = String::new();
        write_class(&mut text, &parse(class)).expect("the class is well formed");
        text
    };
    classes.iter().map(text_of).join("\n")
}

/// The name of each method, and the bytes of its code.
pub fn method_sizes(class: &Class) -> Vec<(String, usize)> {
    let file = parse(class);
    let size = |method: &Method| {
        let mut bytes = Cursor::new(Vec::new());
        // Only the length matters, and a branch to an instruction's number has the right length.
        code(method).0.iter().try_for_each(|instruction| instruction.to_bytes(&mut bytes)).ok()?;
        Some((file.constant_pool.try_get_utf8(method.name_index).ok()?.to_string(), bytes.into_inner().len()))
    };
    file.methods.iter().map(|method| size(method).expect("the class is well formed")).collect()
}

fn parse(class: &Class) -> ClassFile<'_> {
    ClassFile::from_slice(&class.bytes).expect("the class is well formed")
}

fn code(method: &Method) -> (&[Instruction], &[ExceptionTableEntry]) {
    let found = method.attributes.iter().find_map(|attribute| match attribute {
        Attribute::Code { code, exception_table, .. } => Some((&code[..], &exception_table[..])),
        _ => None,
    });
    found.unwrap_or_default()
}

fn write_class(text: &mut String, class: &ClassFile) -> Written {
    let pool = &class.constant_pool;
    writeln!(text, "class {} extends {}", class.class_name()?, pool.try_get_class(class.super_class)?)?;
    for field in &class.fields {
        let (name, descriptor) = (pool.try_get_utf8(field.name_index)?, pool.try_get_utf8(field.descriptor_index)?);
        writeln!(text, "  field {name} {descriptor}")?;
    }
    class.methods.iter().try_for_each(|method| write_method(text, pool, method))
}

fn write_method(text: &mut String, pool: &ConstantPool, method: &Method) -> Written {
    let (name, descriptor) = (pool.try_get_utf8(method.name_index)?, pool.try_get_utf8(method.descriptor_index)?);
    writeln!(text, "\n  method {name}{descriptor}")?;
    let (instructions, handlers) = code(method);
    for (number, instruction) in instructions.iter().enumerate().dedup_by(|a, b| (a.1, b.1) == (&Nop, &Nop)) {
        writeln!(text, "{number:>8}: {}", resolved(pool, number as i32, instruction)?)?;
    }
    for ExceptionTableEntry { range_pc, handler_pc, catch_type } in handlers {
        writeln!(text, "    catch {} in {range_pc:?} at {handler_pc}", pool.try_get_class(*catch_type)?)?;
    }
    Ok(())
}

fn resolved(pool: &ConstantPool, number: i32, instruction: &Instruction) -> ristretto_classfile::Result<String> {
    let switch = |name: &str, cases: Vec<(i32, i32)>, default: i32| {
        let cases = cases.iter().map(|(key, offset)| format!("{key} -> {}", number + offset)).join(", ");
        format!("{name} {cases}, else {}", number + default)
    };
    Ok(match instruction {
        Instruction::Tableswitch(table) => {
            switch("tableswitch", (table.low..=table.high).zip(table.offsets.clone()).collect(), table.default)
        }
        Instruction::Lookupswitch(lookup) => {
            switch("lookupswitch", lookup.pairs.clone().into_iter().collect(), lookup.default)
        }
        _ => {
            let text = instruction.to_formatted_string(pool)?;
            let parts = text.split_once(" #").and_then(|(name, rest)| Some((name, rest.split_once(" // ")?.1)));
            parts.map_or(text.clone(), |(name, detail)| format!("{name} {}", detail.replace('\n', "\\n")))
        }
    })
}
