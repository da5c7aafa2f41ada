//! The public class, with a static method for each export.

use super::Interface;
use super::data_classes::declare_members;
use crate::jvm::assembler::{ClassAccessFlags, ClassWriter, MethodAccessFlags, OBJECT};
use crate::jvm::{Class, java_descriptor};

pub(super) fn class(interface: &Interface) -> Class {
    let mut class = ClassWriter::new(ClassAccessFlags::PUBLIC | ClassAccessFlags::FINAL, &interface.class, OBJECT);
    declare_members(interface, &mut class, 0..interface.types.len());
    for ((_, method), entry) in interface.exports.iter().zip(interface.entries()) {
        interface.static_method(&mut class, method, |code| {
            interface.load_arguments(code, method, |_, _| {}, |_, _| {});
            code.invoke_static(
                &interface.code_class(),
                &entry.name,
                &java_descriptor(&entry.parameters, "", &entry.result),
            );
        });
    }
    if interface.has_main {
        let descriptor = "([Ljava/lang/String;)V";
        class.method(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC, "main", descriptor, |code| {
            code.load(0);
            code.invoke_static(&interface.program_class(), "main", descriptor);
            code.return_();
        });
    }
    class.finish()
}
