//! The signatures of the public methods, and the code that converts their arguments and results.

use itertools::Itertools;

use super::Interface;
use super::crossing::{Crossing, Direction, type_parameters};
use super::interface::Method;
use crate::jvm::assembler::{ClassWriter, Code, MethodAccessFlags, OBJECT, STRING, slots_of};

pub const CODEC: &str = "pcf/runtime/Codec";

impl Interface {
    pub(super) fn java_parameters<'m>(&self, method: &'m Method) -> impl Iterator<Item = (&'m str, Crossing)> {
        let passed = method.parameters.iter().filter(|(_, crossing)| *crossing != Crossing::Unit);
        passed.map(|(name, crossing)| (&**name, crossing.as_parameter()))
    }

    pub(super) fn method_signature(&self, method: &Method) -> String {
        type_parameters(method.type_parameters) + &self.method_type(method, Self::signature)
    }

    /// `body` leaves the result on the stack, as compiled code has it.
    pub(super) fn static_method(&self, class: &mut ClassWriter, method: &Method, body: impl FnOnce(&mut Code)) {
        let flags = MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC;
        let writer = class.method(flags, &method.name, &self.method_type(method, Self::descriptor), |code| {
            let codec = self.conversion(&method.result);
            codec.iter().for_each(|codec| self.load_codec(code, codec));
            body(code);
            if codec.is_some() {
                code.invoke_virtual(CODEC, "toJava", &format!("(L{OBJECT};)L{OBJECT};"));
                code.cast(&self.erasure(&method.result, Direction::Out));
            }
            code.return_();
        });
        writer.signature(&self.method_signature(method)).parameter_names(self.java_parameters(method).map(|it| it.0));
    }

    /// Pushes each argument as compiled code wants it, between calls of `before` and `after`.
    pub(super) fn load_arguments(
        &self,
        code: &mut Code,
        method: &Method,
        before: impl Fn(&mut Code, usize),
        after: impl Fn(&mut Code, &Crossing),
    ) {
        let mut slot = 0;
        for (index, (name, crossing)) in method.parameters.iter().enumerate().filter(|(_, it)| it.1 != Crossing::Unit) {
            before(code, index);
            self.load_argument(code, slot, name, &crossing.as_parameter());
            after(code, crossing);
            slot += slots_of(self.primitive(crossing).unwrap_or_default());
        }
    }

    pub(super) fn box_primitive(&self, code: &mut Code, crossing: &Crossing) {
        if let Some(primitive) = self.primitive(crossing) {
            let class = self.erasure(crossing, Direction::In);
            code.invoke_static(&class, "valueOf", &format!("({primitive})L{class};"));
        }
    }

    /// Turns the object on the stack into what a method of this result type returns.
    pub(super) fn unbox(&self, code: &mut Code, crossing: &Crossing) {
        let class = self.erasure(crossing, Direction::Out);
        code.cast(&class);
        match self.primitive(crossing) {
            Some("J") => code.invoke_virtual(&class, "longValue", "()J"),
            Some("Z") => code.invoke_virtual(&class, "booleanValue", "()Z"),
            Some(_) => code.pop(),
            None => {}
        }
    }

    fn load_argument(&self, code: &mut Code, slot: u16, name: &str, crossing: &Crossing) {
        if let Some(codec) = self.conversion(crossing) {
            self.load_codec(code, &codec);
            code.load(slot);
            code.string(name);
            return code.invoke_virtual(CODEC, "fromJava", &format!("(L{OBJECT};L{STRING};)L{OBJECT};"));
        }
        code.load(slot);
        if self.primitive(crossing).is_none() {
            code.duplicate();
            code.string(&format!("{name} must not be null"));
            code.invoke_static("java/util/Objects", "requireNonNull", &format!("(L{OBJECT};L{STRING};)L{OBJECT};"));
            code.pop();
        }
    }

    fn load_codec(&self, code: &mut Code, codec: &str) {
        let index = self.codecs.get_index_of(codec).expect("every method's codecs are listed");
        code.get_static(&self.library_class(), &codec_field(index), &format!("L{CODEC};"));
    }

    fn method_type(&self, method: &Method, spell: fn(&Self, &Crossing, Direction) -> String) -> String {
        let parameters =
            self.java_parameters(method).map(|(_, crossing)| spell(self, &crossing, Direction::In)).join("");
        format!("({parameters}){}", spell(self, &method.result, Direction::Out))
    }
}

pub fn codec_field(index: usize) -> String {
    format!("CODEC{index}")
}
