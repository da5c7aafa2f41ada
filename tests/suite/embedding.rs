//! Libraries, called by Java code that `javac` compiled against their jars.

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use crate::support::{Folder, finish, jdk_tool, project};

const CLIENTS: [&str; 5] = ["Values", "Records", "Failures", "Threads", "Travel"];

#[test]
fn values_cross_in_both_directions() {
    let folder = with_clients();
    assert_eq!(run(&folder, &["rules.jar"], &["Values"]), "limit is evaluated\nsaid\nlater runs\nlater runs\n");
}

#[test]
fn data_has_factories_accessors_and_equality() {
    run(&with_clients(), &["rules.jar"], &["Records"]);
}

#[test]
fn failures_are_exceptions_and_null_is_refused() {
    run(&with_clients(), &["rules.jar"], &["Failures"]);
}

#[test]
fn any_thread_may_call_on_any_stack() {
    run(&with_clients(), &["rules.jar"], &["Threads"]);
}

#[test]
fn values_can_be_serialized_for_another_jvm() {
    let folder = with_clients();
    run(&folder, &["rules.jar"], &["Travel"]);
    run(&folder, &["rules.jar"], &["Travel", "again"]);
}

#[test]
fn the_interface_depends_only_on_the_types() {
    let folder = with_clients();
    let interface = public_interface(&folder, "rules.jar");
    assert!(interface.contains("public static <A> A twice(java.util.function.Function<A, A>, A);"), "{interface}");
    assert!(!interface.contains("$$") && !interface.contains("Inner"), "{interface}");
    for options in [&["-O0"][..], &["--strategy", "need"], &["--strategy", "name"]] {
        build_rules(&folder, options);
        assert_eq!(public_interface(&folder, "rules.jar"), interface);
        run(&folder, &["rules.jar"], &["Records"]);
    }
}

#[test]
fn the_manuals_first_example_works() {
    let page = fs::read_to_string(project("docs/embedding.md")).unwrap();
    let block = |language| page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0;
    let folder = Folder::new().with("rules.pcf", block("pcf")).with("Shop.java", block("java"));
    folder.pcf(&["build", "rules.pcf", "--class", "com.acme.Rules", "-o", "rules.jar"]).success();
    javac(&folder, &["-cp", "rules.jar", "Shop.java"]);
    assert_eq!(run(&folder, &["rules.jar"], &["Shop"]), "800\n[Ada]\n");
}

#[test]
fn parameters_keep_their_names() {
    let library = "export let f first (a, b) () class first' = first + a + b + class + first' in";
    let body = r#"for (java.lang.reflect.Parameter it : Library.class.getDeclaredMethods()[0].getParameters())
        System.out.print(it.getName() + " ");"#;
    assert_eq!(call(library, body), "first argument2 class_ first_ ");
}

#[test]
fn unbounded_integers_are_big_integers() {
    let library = "# pcf: --int nat
        export data Box = Box (size : Int) in
        export let squares numbers = map (fun n -> Box (n * n)) numbers in";
    let body = "BigInteger large = BigInteger.TEN.pow(20);
        for (Library.Box box : Library.squares(Arrays.asList(BigInteger.TEN, large))) System.out.println(box.size());
        try { Library.Box.of(large.negate()); }
        catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }";
    assert_eq!(call(library, body), format!("100\n1{}\nsize must not be negative\n", "0".repeat(40)));
}

#[test]
fn a_value_is_evaluated_once_even_by_name() {
    let library = "# pcf: --strategy name\nexport let limit = print \"evaluated\"; 7 in";
    assert_eq!(call(library, "System.out.println(Library.limit() + Library.limit());"), "evaluated\n14\n");
}

#[test]
fn a_callback_is_given_values_under_a_lazy_strategy() {
    let exports = "export let twice f x = f (f x) in
        export let total f items = fold f 0 (map (fun item -> append item item) items) + 0 in";
    let body = r#"System.out.print(Library.twice((String text) -> text + "!", "a"));
        System.out.print(Library.total((sum, item) -> sum + item.size(), Arrays.asList(Arrays.asList(1, 2))));"#;
    for strategy in ["need", "name"] {
        assert_eq!(call(&format!("# pcf: --strategy {strategy}\n{exports}"), body), "a!!4");
    }
}

#[test]
fn a_failing_top_level_fails_every_call() {
    let library = "let broken = error \"no rates\" + 1 in\nexport let rate n = n + broken in";
    let body = "for (int round = 0; round < 2; round++)
        try { Library.rate(1); } catch (PcfException e) { System.out.println(e.getMessage()); }";
    assert_eq!(call(library, body), "library.pcf:1: error: no rates\n".repeat(2));
}

#[test]
fn exports_share_what_the_top_level_made() {
    let library = "let next = var count = 0 in while count != 10 do count += 1 done; fun () -> count += 1; count in
        export let ticket () = next () in
        export data Library = Library (size : Int) | Empty in";
    let body = "System.out.println(Library.ticket() + \" \" + Library.ticket() + \" \" + Library.Library.empty());";
    assert_eq!(call(library, body), "11 12 Empty\n");
}

#[test]
fn a_file_can_be_a_program_and_a_library() {
    let folder = Folder::new().with("tax-rules.pcf", "export let tax price = price / 5 in fun price -> tax price + 1");
    folder.pcf(&["build", "tax-rules.pcf"]).success();
    assert_eq!(folder.java(&["-jar", "tax-rules.jar", "10"]).success(), "NUM 3\n");
    assert_eq!(run(&folder, &["tax-rules.jar"], &["TaxRules", "10"]), "NUM 3\n");
    assert_eq!(run_client(&folder, &["tax-rules.jar"], "System.out.print(TaxRules.tax(10));"), "2");
}

#[test]
fn jars_share_a_class_path_or_one_runtime() {
    let folder = Folder::new()
        .with("first.pcf", "export let adder n = Some (fun x -> x + n) in")
        .with("second.pcf", "export let soon f = delay (f 1 + 0) in");
    let body = "System.out.print(Second.soon(First.adder(2).get()).force());";
    for (options, jars) in
        [(&[][..], &["first.jar", "second.jar"][..]), (&["--no-runtime"], &["first.jar", "second.jar", "runtime.jar"])]
    {
        folder.pcf(&["runtime", "-o", "runtime.jar"]).success();
        folder.pcf(&[&["build", "first.pcf"], options].concat()).success();
        folder.pcf(&[&["build", "second.pcf"], options].concat()).success();
        assert_eq!(run_client(&folder, jars, body), "3");
    }
}

#[test]
fn jars_without_the_runtime_work_on_a_module_path() {
    let folder = Folder::new()
        .with("rules.pcf", "export let both x = (x, [x + 1]) in")
        .with("app/module-info.java", "module app { requires rules; requires pcf.runtime; }")
        .with("app/App.java", format!("package app; {}", client("System.out.print(com.acme.Rules.both(1));")));
    folder.pcf(&["build", "rules.pcf", "--class", "com.acme.Rules", "--no-runtime"]).success();
    folder.pcf(&["runtime", "-o", "pcf-runtime.jar"]).success();
    let modules = search_path(&["rules.jar", "pcf-runtime.jar"]);
    javac(&folder, &["-p", &modules, "-d", "out", "app/module-info.java", "app/App.java"]);
    let modules = search_path(&["rules.jar", "pcf-runtime.jar", "out"]);
    assert_eq!(folder.java(&["-p", &modules, "-m", "app/app.Client"]).success(), "(1, [2])");
}

#[test]
fn what_java_cannot_have_is_rejected() {
    let parameters: String = (0..126).map(|index| format!(" x{index}")).collect();
    let doubled: String = (1..12).map(|index| format!("let p{index} = (p{0}, p{0}) in\n", index - 1)).collect();
    for (library, message) in [
        ("export let f' = 1 in export let f_ = 2 in".into(), "two things would be called `f_` in Java"),
        ("export data Tuple2 = A in export let pair = (1, 2) in".into(), "two things would be called `Tuple2`"),
        ("export data T = Size | Other (size : Int) in".into(), "two things would be called `size`"),
        ("# pcf: --untyped\nexport let f x = x in".into(), "an export that has no type"),
        (format!("export let f{parameters} = 0 in"), "at most 125 parameters"),
        (format!("let p0 = 0 in {doubled} export let big = p11 in"), "too large for a Java signature"),
    ] {
        let error = Folder::with_main(&library).pcf(&["build", "main.pcf"]).failure(1);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_class_must_have_a_java_name() {
    for name in ["com..Rules", "com/acme/Rules", "int.Rules", "java.lang.Rules", "pcf.runtime.Lazy", "Rules\nX: y"] {
        let error = Folder::with_main("1").pcf(&["build", "main.pcf", "--class", name]).failure(1);
        assert!(error.contains("cannot name the class"), "{error}");
    }
}

/// A folder with `tests/embedding/rules.pcf` built, and the clients beside it compiled. That is done only once.
fn with_clients() -> Folder {
    static FILES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let (folder, sources) = (Folder::new(), project("tests/embedding"));
        build_rules(&folder, &[]);
        let clients = CLIENTS.map(|name| sources.join(name).with_extension("java"));
        let options = ["-Xlint:all", "-Werror", "-cp", "rules.jar", "-sourcepath", text(&sources), "-d", "."];
        javac(&folder, &[&options[..], &clients.each_ref().map(|client| text(client))].concat());
        folder.names("").iter().map(|name| (name.clone(), fs::read(folder.path(name)).unwrap())).collect()
    });
    FILES.iter().fold(Folder::new(), |folder, (name, bytes)| folder.with(name, bytes))
}

fn build_rules(folder: &Folder, options: &[&str]) {
    let rules = project("tests/embedding/rules.pcf");
    folder.pcf(&[&["build", text(&rules), "--class", "com.acme.Rules", "-o", "rules.jar"], options].concat()).success();
}

/// Builds a library as the class `Library`, and gives what these statements print.
fn call(library: &str, statements: &str) -> String {
    let folder = Folder::new().with("library.pcf", library);
    folder.pcf(&["build", "library.pcf"]).success();
    run_client(&folder, &["library.jar"], statements)
}

fn run_client(folder: &Folder, jars: &[&str], statements: &str) -> String {
    folder.write("Client.java", client(statements));
    javac(folder, &["-cp", &search_path(jars), "Client.java"]);
    run(folder, jars, &["Client"])
}

fn client(statements: &str) -> String {
    let imports = "import java.math.BigInteger; import java.util.*; import pcf.runtime.*;";
    format!("{imports} class Client {{ public static void main(String[] arguments) {{ {statements} }} }}")
}

fn run(folder: &Folder, jars: &[&str], arguments: &[&str]) -> String {
    folder.java(&[&["-cp", &search_path(&[jars, &["."]].concat())], arguments].concat()).success()
}

fn javac(folder: &Folder, arguments: &[&str]) {
    tool(folder, "javac", arguments);
}

/// A short run does not repay the JVM's optimising compiler.
fn tool(folder: &Folder, name: &str, arguments: &[&str]) -> String {
    finish(folder.command(jdk_tool(name)).arg("-J-XX:TieredStopAtLevel=1").args(arguments), "").success()
}

/// What `javap` says of the public classes of the package `com.acme`.
fn public_interface(folder: &Folder, jar: &str) -> String {
    let entries = tool(folder, "jar", &["tf", jar]);
    let classes = entries.lines().filter(|entry| entry.starts_with("com/")).filter_map(|it| it.strip_suffix(".class"));
    let listing = tool(folder, "javap", &["-public", "-cp", jar].into_iter().chain(classes).collect::<Vec<_>>());
    let mut public: Vec<_> = listing.split("}\n").filter(|class| class.starts_with("public")).collect();
    public.sort_unstable();
    public.concat()
}

fn search_path(parts: &[&str]) -> String {
    env::join_paths(parts).unwrap().into_string().unwrap()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
