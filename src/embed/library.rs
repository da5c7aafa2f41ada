//! The subclass of `pcf.runtime.Library`, through which the runtime reaches this library's code and classes.

use itertools::Itertools;

use super::Interface;
use super::calls::{CODEC, codec_field};
use super::data_classes::{DATA, DATA_CONSTRUCTOR, HANDLE};
use super::interface::Variant;
use crate::ir::{Entry, Passing, Role};
use crate::jvm::assembler::{ClassAccessFlags, ClassWriter, Code, FieldAccessFlags, MethodAccessFlags, OBJECT, STRING};
use crate::jvm::{Class, export_descriptor};
use crate::lower::PRIMITIVE;

pub const LIBRARY: &str = "pcf/runtime/Library";

pub(super) fn class(interface: &Interface, entries: &[Entry]) -> Class {
    let mut class = ClassWriter::new(ClassAccessFlags::FINAL, &interface.library_class(), LIBRARY);
    constants(interface, &mut class);
    entries.iter().for_each(|entry| forward(interface, &mut class, entry));
    by_shape(interface, &mut class, "fieldTypes", &format!("(I)L{STRING};"), |code, _, variant| {
        let fields = variant.factory.parameters.iter();
        code.string(&fields.map(|(_, field)| interface.codec(field, |index| format!("#{index}#"))).join(","));
    });
    by_shape(interface, &mut class, "wrap", &format!("(IL{HANDLE};)L{DATA};"), |code, wrapper, _| {
        code.allocate(wrapper);
        code.load(2);
        code.initialize(wrapper, DATA_CONSTRUCTOR);
    });
    class.finish()
}

pub(super) fn load_instance(interface: &Interface, code: &mut Code) {
    code.get_static(&interface.library_class(), "INSTANCE", &format!("L{LIBRARY};"));
}

/// `static final Library INSTANCE = new ...(); static final Codec CODEC0 = INSTANCE.codec("List(Raw)"); ...`
fn constants(interface: &Interface, class: &mut ClassWriter) {
    let (name, flags) = (interface.library_class(), FieldAccessFlags::STATIC | FieldAccessFlags::FINAL);
    let (library, codec) = (format!("L{LIBRARY};"), format!("L{CODEC};"));
    class.field(flags, "INSTANCE", &library);
    (0..interface.codecs.len()).for_each(|index| class.field(flags, &codec_field(index), &codec));
    class.method(MethodAccessFlags::PRIVATE, "<init>", "()V", |code| {
        code.load(0);
        code.initialize(LIBRARY, "()V");
        code.return_();
    });
    class.method(MethodAccessFlags::PRIVATE, "readResolve", &format!("()L{OBJECT};"), |code| {
        load_instance(interface, code);
        code.return_();
    });
    class.method(MethodAccessFlags::STATIC, "<clinit>", "()V", |code| {
        code.allocate(&name);
        code.initialize(&name, "()V");
        code.put_static(&name, "INSTANCE", &library);
        for (index, text) in interface.codecs.iter().enumerate() {
            load_instance(interface, code);
            code.string(text);
            code.invoke_virtual(LIBRARY, "codec", &format!("(L{STRING};){codec}"));
            code.put_static(&name, &codec_field(index), &codec);
        }
        code.return_();
    });
}

fn forward(interface: &Interface, class: &mut ClassWriter, entry: &Entry) {
    let Role::Export(name) = &entry.role else { return };
    let Some(method) = name.strip_prefix(PRIMITIVE) else { return };
    let descriptor = export_descriptor(entry);
    class.method(MethodAccessFlags::PUBLIC, method, &descriptor, |code| {
        entry.parameters.iter().fold(1, |slot, passing| {
            code.load(slot);
            slot + if *passing == Passing::Long { 2 } else { 1 }
        });
        code.invoke_static(&interface.code_class(), name, &descriptor);
        code.return_();
    });
}

/// A method that switches on a shape, its first parameter. `result` is also given the shape's class.
fn by_shape(
    interface: &Interface,
    class: &mut ClassWriter,
    name: &str,
    descriptor: &str,
    result: impl Fn(&mut Code, &str, &Variant),
) {
    class.method(MethodAccessFlags::PROTECTED, name, descriptor, |code| {
        let cases = interface.variants().map(|(_, variant)| (variant.shape as i32, code.label())).collect_vec();
        let unknown = code.label();
        code.load(1);
        code.switch(cases.clone(), unknown);
        for ((data, variant), (_, label)) in interface.variants().zip(cases) {
            code.bind(label);
            result(code, &interface.class_of_variant(data, variant), variant);
            code.return_();
        }
        code.bind(unknown);
        code.null();
        code.return_();
    });
}
