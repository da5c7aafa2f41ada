//! The classes for data: one for each type, with a subclass for each constructor if it has several.

use itertools::Itertools;

use super::Interface;
use super::crossing::{Crossing, Direction, FUNCTION, type_parameters};
use super::interface::{DataClass, Exposure, Variant};
use super::library::{self, LIBRARY};
use crate::jvm::Class;
use crate::jvm::assembler::{ClassAccessFlags, ClassWriter, Code, Instruction, MethodAccessFlags};
use crate::jvm::assembler::{NestedClassAccessFlags, OBJECT};

pub const DATA: &str = "pcf/runtime/Data";
pub const HANDLE: &str = "pcf/runtime/Handle";
pub const DATA_CONSTRUCTOR: &str = "(Lpcf/runtime/Handle;)V";
/// With more constructors, `match` would be no use, and soon too large for the JVM.
const MOST_CASES: usize = 64;
const PUBLIC_FINAL: ClassAccessFlags = ClassAccessFlags::PUBLIC.union(ClassAccessFlags::FINAL);

pub(super) fn classes(interface: &Interface, data: &DataClass) -> Vec<Class> {
    let writer = Writer { interface, data };
    let subclasses = data.variants.iter().filter(|_| data.has_subclasses()).map(|variant| writer.subclass(variant));
    [writer.base_class()].into_iter().chain(subclasses).collect()
}

/// Records that the classes of these types are members of the public one.
pub(super) fn declare_members(interface: &Interface, class: &mut ClassWriter, types: impl Iterator<Item = usize>) {
    for data in types.unique().map(|index| &interface.types[index]).filter(|data| data.exposure != Exposure::Hidden) {
        class.nested_class(as_nested(flags_of(data)), &interface.class, &data.name);
    }
}

fn as_nested(flags: ClassAccessFlags) -> NestedClassAccessFlags {
    NestedClassAccessFlags::from_bits_truncate(flags.bits()) | NestedClassAccessFlags::STATIC
}

fn flags_of(data: &DataClass) -> ClassAccessFlags {
    match data.exposure {
        Exposure::Hidden => ClassAccessFlags::FINAL,
        _ if data.has_subclasses() => ClassAccessFlags::PUBLIC | ClassAccessFlags::ABSTRACT,
        _ => PUBLIC_FINAL,
    }
}

struct Writer<'a> {
    interface: &'a Interface,
    data: &'a DataClass,
}

impl Writer<'_> {
    fn base_class(&self) -> Class {
        let mut class =
            self.start(flags_of(self.data), &self.interface.class_of(self.data), DATA, &format!("L{DATA};"));
        self.declare_mentions(&mut class, &self.data.variants);
        if self.data.exposure == Exposure::Open {
            self.data.variants.iter().for_each(|variant| self.factory(&mut class, variant));
            match &self.data.variants[..] {
                [only] => self.accessors(&mut class, only),
                _ => self.shared_methods(&mut class),
            }
        }
        class.finish()
    }

    fn subclass(&self, variant: &Variant) -> Class {
        let (name, base) = (self.interface.class_of_variant(self.data, variant), self.interface.class_of(self.data));
        let mut class = self.start(PUBLIC_FINAL, &name, &base, &self.applied(&base));
        self.declare_mentions(&mut class, std::slice::from_ref(variant));
        self.accessors(&mut class, variant);
        class.finish()
    }

    fn start(&self, flags: ClassAccessFlags, name: &str, superclass: &str, generic_superclass: &str) -> ClassWriter {
        let mut class = ClassWriter::new(flags, name, superclass);
        class.signature(&(type_parameters(self.data.type_parameters) + generic_superclass));
        class.method(MethodAccessFlags::SYNTHETIC, "<init>", DATA_CONSTRUCTOR, |code| {
            code.load(0);
            code.load(1);
            code.initialize(superclass, DATA_CONSTRUCTOR);
            code.return_();
        });
        class
    }

    /// A class must list every nested class that it mentions.
    fn declare_mentions(&self, class: &mut ClassWriter, variants: &[Variant]) {
        let fields = variants.iter().flat_map(|variant| &variant.factory.parameters).map(|(_, field)| field);
        let types = fields.chain([&variants[0].factory.result]).flat_map(Crossing::data_types);
        declare_members(self.interface, class, types);
        for variant in variants.iter().filter(|_| self.data.has_subclasses()) {
            class.nested_class(as_nested(PUBLIC_FINAL), &self.interface.class_of(self.data), &variant.name);
        }
    }

    /// `return CODEC.toJava(INSTANCE.construct(shape, new Object[] {...}))`
    fn factory(&self, class: &mut ClassWriter, variant: &Variant) {
        self.interface.static_method(class, &variant.factory, |code| {
            library::load_instance(self.interface, code);
            code.long(variant.shape as i64);
            code.int(variant.factory.parameters.len() as i32);
            code.new_array();
            let address = |code: &mut Code, index| {
                code.duplicate();
                code.int(index as i32);
            };
            self.interface.load_arguments(code, &variant.factory, address, |code, field| {
                self.interface.box_primitive(code, field);
                code.store_element();
            });
            code.invoke_virtual(LIBRARY, "construct", &format!("(J[L{OBJECT};)L{OBJECT};"));
        });
    }

    /// `return (T) field(shape, index)`
    fn accessors(&self, class: &mut ClassWriter, variant: &Variant) {
        for (index, (name, field)) in variant.factory.parameters.iter().enumerate() {
            let (descriptor, signature) = self.accessor_type(field);
            let accessor = class.method(MethodAccessFlags::PUBLIC, name, &descriptor, |code| {
                code.load(0);
                code.int(variant.shape as i32);
                code.int(index as i32);
                code.invoke_virtual(DATA, "field", &format!("(II)L{OBJECT};"));
                self.interface.unbox(code, field);
                code.return_();
            });
            accessor.signature(&signature);
        }
    }

    fn shared_methods(&self, class: &mut ClassWriter) {
        let fields = &self.data.variants[0].factory.parameters;
        let is_shared =
            |field: &&_| self.data.variants.iter().all(|variant| variant.factory.parameters.contains(field));
        for (name, field) in fields.iter().filter(is_shared) {
            let (descriptor, signature) = self.accessor_type(field);
            class
                .declare(MethodAccessFlags::PUBLIC | MethodAccessFlags::ABSTRACT, name, &descriptor)
                .signature(&signature);
        }
        if self.data.variants.len() <= MOST_CASES {
            self.matcher(class);
        }
    }

    /// `<Result> Result match(Function<? super Leaf, ? extends Result> leaf, ...)`
    fn matcher(&self, class: &mut ClassWriter) {
        let variants = &self.data.variants;
        let subclasses =
            variants.iter().map(|variant| self.interface.class_of_variant(self.data, variant)).collect_vec();
        let descriptor = format!("({})L{OBJECT};", format!("L{FUNCTION};").repeat(variants.len()));
        let matcher =
            class.method(MethodAccessFlags::PUBLIC | MethodAccessFlags::FINAL, "match", &descriptor, |code| {
                for (slot, subclass) in (1..).zip(&subclasses) {
                    call_if_instance(code, slot, (usize::from(slot) < subclasses.len()).then_some(subclass));
                }
            });
        let cases =
            subclasses.iter().map(|subclass| format!("L{FUNCTION}<-{}+TResult;>;", self.applied(subclass))).join("");
        let matcher = matcher.signature(&format!("<Result:L{OBJECT};>({cases})TResult;"));
        matcher.parameter_names(variants.iter().map(|variant| &variant.factory.name));
    }

    fn accessor_type(&self, field: &Crossing) -> (String, String) {
        let descriptor = self.interface.descriptor(field, Direction::Out);
        (format!("(){descriptor}"), format!("(){}", self.interface.signature(field, Direction::Out)))
    }

    /// The signature of one of these classes, applied to the type's own parameters.
    fn applied(&self, class: &str) -> String {
        let variables = (0..self.data.type_parameters).map(Crossing::Variable);
        let arguments = variables.map(|variable| self.interface.signature(&variable, Direction::Out)).join("");
        if arguments.is_empty() { format!("L{class};") } else { format!("L{class}<{arguments}>;") }
    }
}

/// `if (this instanceof Subclass) return parameter.apply(this);`
fn call_if_instance(code: &mut Code, slot: u16, subclass: Option<&String>) {
    let next = code.label();
    if let Some(subclass) = subclass {
        code.load(0);
        code.instance_of(subclass);
        code.jump(Instruction::Ifeq, next);
    }
    code.load(slot);
    code.load(0);
    code.invoke_interface(FUNCTION, "apply", &format!("(L{OBJECT};)L{OBJECT};"));
    code.return_();
    code.bind(next);
}
