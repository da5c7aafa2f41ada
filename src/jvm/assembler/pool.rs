//! A constant pool that holds each constant once.

use std::collections::BTreeSet;

use ristretto_classfile::attributes::{Attribute, VerificationType};
use ristretto_classfile::{BaseType, Constant, ConstantPool, FieldType};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Pool {
    /// The classes that were named while `noting` was set.
    pub(super) noted: BTreeSet<String>,
    pub(super) noting: bool,
    constants: ConstantPool<'static>,
    texts: FxHashMap<Box<str>, u16>,
    others: FxHashMap<Key, u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Integer(i32),
    Long(i64),
    Class(u16),
    String(u16),
    NameAndType(u16, u16),
    Field(u16, u16),
    Method(u16, u16),
    InterfaceMethod(u16, u16),
}

const FITS: &str = "the constants of a class fit its pool";

impl Pool {
    pub(super) fn text(&mut self, text: &str) -> u16 {
        self.texts.get(text).copied().unwrap_or_else(|| {
            let index = self.constants.add_utf8(text).expect(FITS);
            self.texts.insert(text.into(), index);
            index
        })
    }

    pub(super) fn intern(&mut self, key: Key) -> u16 {
        *self.others.entry(key).or_insert_with(|| self.constants.add(key.constant()).expect(FITS))
    }

    pub(super) fn class(&mut self, name: &str) -> u16 {
        if self.noting && !self.noted.contains(name) {
            self.noted.insert(name.to_owned());
        }
        let name = self.text(name);
        self.intern(Key::Class(name))
    }

    pub(super) fn member(&mut self, kind: fn(u16, u16) -> Key, class: &str, name: &str, descriptor: &str) -> u16 {
        let (class, name, descriptor) = (self.class(class), self.text(name), self.text(descriptor));
        let name_and_type = self.intern(Key::NameAndType(name, descriptor));
        self.intern(kind(class, name_and_type))
    }

    pub(super) fn signature(&mut self, signature: &str) -> Attribute {
        Attribute::Signature { name_index: self.text("Signature"), signature_index: self.text(signature) }
    }

    pub(super) fn instance(&mut self, class: &str) -> VerificationType {
        VerificationType::Object { cpool_index: self.class(class) }
    }

    /// What the verifier calls a value of this type.
    pub(super) fn value(&mut self, descriptor: &str) -> VerificationType {
        match descriptor.strip_prefix('L').and_then(|rest| rest.strip_suffix(';')) {
            Some(class) => self.instance(class),
            None => self.value_of(&FieldType::parse(descriptor).expect("the descriptor is well formed")),
        }
    }

    pub(super) fn value_of(&mut self, kind: &FieldType) -> VerificationType {
        match kind {
            FieldType::Base(BaseType::Long) => VerificationType::Long,
            FieldType::Base(_) => VerificationType::Integer,
            FieldType::Object(class) => self.instance(&class.to_str_lossy()),
            FieldType::Array(_) => self.instance(&kind.descriptor()),
        }
    }

    pub(super) fn finish(self) -> ConstantPool<'static> {
        self.constants
    }
}

impl Key {
    fn constant(self) -> Constant<'static> {
        match self {
            Self::Integer(value) => Constant::Integer(value),
            Self::Long(value) => Constant::Long(value),
            Self::Class(name) => Constant::Class(name),
            Self::String(text) => Constant::String(text),
            Self::NameAndType(name_index, descriptor_index) => Constant::NameAndType { name_index, descriptor_index },
            Self::Field(class_index, name_and_type_index) => Constant::FieldRef { class_index, name_and_type_index },
            Self::Method(class_index, name_and_type_index) => Constant::MethodRef { class_index, name_and_type_index },
            Self::InterfaceMethod(class_index, name_and_type_index) => {
                Constant::InterfaceMethodRef { class_index, name_and_type_index }
            }
        }
    }
}
