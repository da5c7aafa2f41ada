//! Loads early the classes that a recursion needs on its way back up.
//!
//! HotSpot compiles a recursive method while it is still on its way down, with a trap for each class that is
//! not ready yet. Every frame would then fall into that trap in turn, which takes seconds a million.

use super::assembler::{ClassWriter, MethodAccessFlags};
use super::plan::Plan;

/// Keeps the method within the JVM's limits.
const MOST_CLASSES: usize = 800;
/// The runtime's smallest methods are inlined before they have ever run, and they call this class.
const BEHIND_RUNTIME: &str = "java/lang/Long";

/// `static { Class.forName(C.class.getName()); ... }`, for each class that was noted as the methods were written.
/// The constant resolves the class for this one, and `forName` initializes it.
pub fn add(plan: &Plan, home: usize, writer: &mut ClassWriter) {
    let mut classes = writer.noted_classes();
    // Two threads of a library could deadlock if two classes loaded each other.
    for earlier in &plan.homes[..=home] {
        classes.remove(&earlier.class);
    }
    if classes.is_empty() {
        return;
    }
    classes.insert(BEHIND_RUNTIME.to_owned());
    writer.method(MethodAccessFlags::STATIC, "<clinit>", "()V", |code| {
        for class in classes.iter().take(MOST_CLASSES) {
            code.class(class);
            code.invoke_virtual("java/lang/Class", "getName", "()Ljava/lang/String;");
            code.invoke_static("java/lang/Class", "forName", "(Ljava/lang/String;)Ljava/lang/Class;");
            code.pop();
        }
        code.return_();
    });
}
