use crate::source::build_folder::{BuildError, Folder};

use crate::source::call::{Argument, Call, DRIVER, driver};
use crate::source::definitions::{self, Definition};
use crate::source::file::{SourceFile, pattern};
use crate::source::language::{
    BuildPlan, Language, Toolchain, as_it_came_or_with_additions, first_that_builds, is_utf8, run,
    words,
};

pub(super) const JAVA: Toolchain = Toolchain {
    name: Language::Java,
    extensions: &["java"],
    reads: |bytes| is_utf8(bytes) && !bytes.starts_with("\u{feff}".as_bytes()),
    prose: r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    entry_point: r"\bvoid\s+main\s*\(",
    is_scripted: false,
    input: r"\bSystem\s*\.\s*(in|console)\b",
    looks_at_arguments,
    solve: "solveNQueens",
    total: "totalNQueens",
    definitions: definitions::by_braces,
    build,
};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.atomic.*; import java.math.*; import javafx.util.*; ";

/// LeetCode has this class, and today's JDK has not.
const PAIR: &str = r#"package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) { super(key, value); }
}
"#;

const CALLER: &str = r#"import java.lang.reflect.*;
import java.util.*;

class $DRIVER {
    static Iterator<?> items(Object value) {
        if (value instanceof Iterable) return ((Iterable<?>) value).iterator();
        if (value instanceof Iterator) return (Iterator<?>) value;
        if (value instanceof java.util.stream.BaseStream) return ((java.util.stream.BaseStream<?, ?>) value).iterator();
        if (value instanceof Map) return ((Map<?, ?>) value).entrySet().iterator();
        if (value instanceof Map.Entry) return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()).iterator();
        if (!value.getClass().isArray()) return null;
        return java.util.stream.IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator();
    }

    static String json(Object value) {
        if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        Iterator<?> items = items(value);
        if (items == null) return "\"" + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\t", "\\t").replace("\r", "").replace("\n", "\\n") + "\"";
        StringJoiner joined = new StringJoiner(",", "[", "]");
        items.forEachRemaining(item -> joined.add(json(item)));
        return joined.toString();
    }

    static int[] list(String text) {
        return Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static Object[] fitted(Executable target, Object[] given) {
        Object[] fitted = Arrays.copyOf(given, target.getParameterCount());
        for (int i = 0; i < fitted.length; i++) {
            Class<?> type = target.getParameterTypes()[i];
            if (given[i] instanceof int[] && !type.isArray()) {
                List<Integer> list = new ArrayList<>();
                for (int item : (int[]) given[i]) list.add(item);
                fitted[i] = list;
            }
        }
        return fitted;
    }

    static <T extends Executable> T taking(T[] all, String name, int count) {
        for (T one : all) {
            if (one.getName().equals(name) && one.getParameterCount() == count) {
                one.setAccessible(true);
                return one;
            }
        }
        throw new IllegalArgumentException(name + " does not take " + count + " arguments");
    }

    public static void main(String[] words) throws Throwable {
        Class<?> owner = Class.forName("$CLASS");
        Object[] toConstructor = {$TO_CONSTRUCTOR}, toMethod = {$TO_METHOD};
        try {
            Method method = taking(owner.getDeclaredMethods(), "$METHOD", toMethod.length);
            System.out.println("\n$CALL_FOLLOWS");
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = taking(owner.getDeclaredConstructors(), owner.getName(), toConstructor.length);
                instance = constructor.newInstance(fitted(constructor, toConstructor));
            }
            String answer = json(method.invoke(instance, fitted(method, toMethod)));
            System.out.println("\n$ANSWER_FOLLOWS\n" + answer);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        } catch (IllegalArgumentException error) {
            System.err.println("nqueens: " + error.getMessage());
            System.exit(1);
        }
        System.exit(0);
    }
}
"#;

/// Whether the parameter of `main`, whatever its name, is used.
fn looks_at_arguments(source: &SourceFile) -> bool {
    let parameter = pattern(r"\bmain\s*\([^)]*?(\w+)[\s\[\]]*\)").captures(&source.code);
    parameter.is_some_and(|name| {
        pattern(&format!(r"\b{}\b", &name[1])).find_iter(&source.code).count() > 1
    })
}

/// Where its `package` statement ends, and the package with a dot.
fn package(source: &SourceFile) -> (usize, String) {
    let found = pattern(r"\bpackage\s+([\w.]+)\s*;").captures(&source.code);
    found.map_or((0, String::new()), |found| (found.get_match().end(), format!("{}.", &found[1])))
}

fn class_of(definition: &Definition, source: &SourceFile) -> String {
    // A compact source file has no class of its own, and gets one with the file's name.
    let is_compact = source.definitions().iter().any(|any| any.owners.is_empty());
    let outer = is_compact.then(|| source.stem().to_owned());
    package(source).1
        + &Vec::from_iter(outer.into_iter().chain(definition.owners.clone())).join("$")
}

/// Writes the file under the name that Java wants for its public class, and gives its path.
fn rewrite(source: &SourceFile, imports: &str, folder: &Folder) -> Result<String, BuildError> {
    let classes = pattern(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)");
    let is_outermost = |end: usize| {
        source.code[..end].matches('{').count() == source.code[..end].matches('}').count()
    };
    let mut public = classes.captures_iter(&source.code).filter_map(|found| found.get(1));
    let name = public
        .find(|name| is_outermost(name.start()))
        .map_or(source.stem().into(), |name| source.text_at(name.range()));
    let path = format!("./{}{name}.java", source.folder_and_name().0);
    // On a line that is there already, so that errors keep their line numbers.
    let (before, after) = source.bytes.split_at(package(source).0);
    folder.write(&path, [before, imports.as_bytes(), after].concat())?;
    Ok(path)
}

fn caller(call: &Call, main: &SourceFile) -> String {
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("(int) Long.parseLong(words[{}])", index - 1),
        Argument::List => format!("list(words[{}])", index - 1),
        Argument::Text => format!("words[{}]", index - 1),
    });
    let [to_constructor, to_method] = call.parted(&arguments);
    let class = class_of(&call.function, main);
    let method = &call.function.name;
    driver(
        CALLER,
        &[
            ("DRIVER", DRIVER),
            ("CLASS", &class),
            ("METHOD", method),
            ("TO_CONSTRUCTOR", to_constructor),
            ("TO_METHOD", to_method),
        ],
    )
}

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let compiler = Folder::tool(&["javac"])?;
    let java = Folder::tool(&["java"])?;
    let others: Vec<_> =
        plan.others().map(|other| rewrite(other, "", folder)).collect::<Result<_, _>>()?;
    let mut needed = vec![rewrite(plan.main, "", folder)?];
    let mut ours = vec![("Pair", PAIR.to_owned())];
    ours.extend(plan.call.map(|call| (DRIVER, caller(call, plan.main))));
    for (class, text) in ours {
        needed.push(format!("{DRIVER}/{class}.java"));
        folder.write(&format!("{DRIVER}/{class}.java"), &text)?;
    }
    // A folder may hold other programs or tests. Then the compiler finds what this one needs.
    let own = format!("./{}", plan.main.folder_and_name().0);
    let root = own.strip_suffix(&package(plan.main).1.replace('.', "/")).unwrap_or(&own);
    let alone = [words(&["-sourcepath", root]), needed.clone()].concat();
    let attempts = [[needed, others.clone()].concat(), alone].into_iter().take(others.len() + 1);
    let flags = [
        "-J-XX:TieredStopAtLevel=1",
        "-J-Duser.language=en",
        "-J-XX:-UsePerfData",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        ".",
    ];
    as_it_came_or_with_additions(plan, |has_additions| {
        rewrite(plan.main, if has_additions { IMPORTS } else { "" }, folder)?;
        first_that_builds(attempts.clone(), |files| run(folder, &compiler, &flags, &files))
    })?;

    let mains = plan.main.definitions().iter().filter(|definition| definition.name == "main");
    let class = match (plan.call, mains.min_by_key(|main| !main.lead.contains("static"))) {
        (Some(_), _) => DRIVER.into(),
        (None, Some(main)) => class_of(main, plan.main),
        (None, None) => plan.main.stem().into(),
    };
    let flags = [
        "-XX:-UsePerfData",
        "-Djava.io.tmpdir=.",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
    ];
    Ok(words(&[&[&*java], &flags[..], &["-cp", &class_path(), &class]].concat()))
}

/// Our folder, and then the libraries that the user's `CLASSPATH` names.
fn class_path() -> String {
    let given = std::env::var("CLASSPATH").ok().filter(|path| !path.is_empty());
    Vec::from_iter([".".into()].into_iter().chain(given)).join(if cfg!(windows) {
        ";"
    } else {
        ":"
    })
}
