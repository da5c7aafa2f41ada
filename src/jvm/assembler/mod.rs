//! A thin assembler over `ristretto_classfile`, which adds labels, frames, stack depth and interning.
//!
//! Classes are named in the JVM's spelling, and types by their descriptors.

mod code;
mod frames;
mod instructions;
mod pool;

use std::collections::BTreeSet;

use ristretto_classfile::attributes::{Attribute, InnerClass, MethodParameter};
use ristretto_classfile::{ClassFile, Field, FieldType, JAVA_8, Method};

pub use code::{Code, Label};
pub use pool::Pool;
pub use ristretto_classfile::attributes::{Instruction, NestedClassAccessFlags};
pub use ristretto_classfile::{ClassAccessFlags, FieldAccessFlags, MethodAccessFlags};

use super::Class;

pub const OBJECT: &str = "java/lang/Object";
pub const STRING: &str = "java/lang/String";

/// The descriptor of a class.
pub fn descriptor_of(class: &str) -> String {
    if class.starts_with('[') { class.to_owned() } else { format!("L{class};") }
}

/// The local variables that a value of this type takes.
pub fn slots_of(descriptor: &str) -> u16 {
    if descriptor == "J" { 2 } else { 1 }
}

pub struct ClassWriter {
    name: String,
    pool: Pool,
    file: ClassFile<'static>,
    nested: Vec<InnerClass>,
}

impl ClassWriter {
    pub fn new(flags: ClassAccessFlags, name: &str, superclass: &str) -> Self {
        let mut pool = Pool::default();
        let is_interface = flags.contains(ClassAccessFlags::INTERFACE);
        let file = ClassFile {
            version: JAVA_8,
            access_flags: if is_interface { flags } else { flags | ClassAccessFlags::SUPER },
            this_class: pool.class(name),
            super_class: pool.class(superclass),
            ..ClassFile::default()
        };
        Self { name: name.to_owned(), pool, file, nested: Vec::new() }
    }

    pub fn implement(&mut self, interface: &str) {
        self.file.interfaces.push(self.pool.class(interface));
    }

    pub fn source_file(&mut self, name: &str) {
        let (name_index, source_file_index) = (self.pool.text("SourceFile"), self.pool.text(name));
        self.file.attributes.push(Attribute::SourceFile { name_index, source_file_index });
    }

    /// The class's generic signature.
    pub fn signature(&mut self, signature: &str) {
        self.file.attributes.push(self.pool.signature(signature));
    }

    /// Records that `outer$name` is a member of `outer`. Each class that mentions it must do so.
    pub fn nested_class(&mut self, access_flags: NestedClassAccessFlags, outer: &str, name: &str) {
        self.nested.push(InnerClass {
            class_info_index: self.pool.class(&format!("{outer}${name}")),
            outer_class_info_index: self.pool.class(outer),
            name_index: self.pool.text(name),
            access_flags,
        });
    }

    pub fn field(&mut self, access_flags: FieldAccessFlags, name: &str, descriptor: &str) {
        self.file.fields.push(Field {
            access_flags,
            name_index: self.pool.text(name),
            descriptor_index: self.pool.text(descriptor),
            field_type: FieldType::parse(descriptor).expect("the descriptor is well formed"),
            attributes: Vec::new(),
        });
    }

    /// Adds a method without code.
    pub fn declare(&mut self, access_flags: MethodAccessFlags, name: &str, descriptor: &str) -> MethodWriter<'_> {
        let (name_index, descriptor_index) = (self.pool.text(name), self.pool.text(descriptor));
        let method = Method { access_flags, name_index, descriptor_index, attributes: Vec::new() };
        MethodWriter { pool: &mut self.pool, method: self.file.methods.push_mut(method), size: 0 }
    }

    pub fn method(
        &mut self,
        flags: MethodAccessFlags,
        name: &str,
        descriptor: &str,
        write: impl FnOnce(&mut Code),
    ) -> MethodWriter<'_> {
        let receiver = (!flags.contains(MethodAccessFlags::STATIC)).then_some(self.file.this_class);
        let mut code = Code::new(&mut self.pool, receiver, name == "<init>", descriptor);
        write(&mut code);
        let (size, body) = (code.size(), code.finish());
        let writer = self.declare(flags, name, descriptor);
        writer.method.attributes.push(body);
        MethodWriter { size, ..writer }
    }

    /// See [`Code::note_classes`].
    pub fn noted_classes(&self) -> BTreeSet<String> {
        self.pool.noted.clone()
    }

    pub fn finish(mut self) -> Class {
        if !self.nested.is_empty() {
            let name_index = self.pool.text("InnerClasses");
            self.file.attributes.push(Attribute::InnerClasses { name_index, classes: self.nested });
        }
        self.file.constant_pool = self.pool.finish();
        let mut bytes = Vec::new();
        self.file.to_bytes(&mut bytes).expect("the class is within the JVM's limits");
        Class { name: self.name, bytes }
    }
}

/// Adds attributes to a method.
pub struct MethodWriter<'a> {
    /// The bytes of its code.
    pub size: usize,
    pool: &'a mut Pool,
    method: &'a mut Method,
}

impl MethodWriter<'_> {
    /// The method's generic signature.
    pub fn signature(self, signature: &str) -> Self {
        self.method.attributes.push(self.pool.signature(signature));
        self
    }

    pub fn parameter_names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let name_index = self.pool.text("MethodParameters");
        let named = |name_index| MethodParameter { name_index, access_flags: MethodAccessFlags::empty() };
        let parameters = names.into_iter().map(|name| named(self.pool.text(name.as_ref()))).collect();
        self.method.attributes.push(Attribute::MethodParameters { name_index, parameters });
        self
    }
}
