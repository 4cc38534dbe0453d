use std::fs;

use nqueens_external::{BuildError, Workshop};

use crate::call::{Argument, Call, DRIVER, driver};
use crate::definitions::{self, Definition};
use crate::language::{Language, Plan, first_that_builds, is_utf8, run, words};
use crate::source::{Source, pattern};

pub(super) const JAVA: Language = Language {
    name: "Java",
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
        if (items == null) return "\"" + value.toString().replace("\n", "\\n") + "\"";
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
fn looks_at_arguments(source: &Source) -> bool {
    let parameter = pattern(r"\bmain\s*\([^)]*?(\w+)[\s\[\]]*\)").captures(&source.code);
    parameter.is_some_and(|name| {
        pattern(&format!(r"\b{}\b", &name[1])).find_iter(&source.code).count() > 1
    })
}

/// Where its `package` statement ends, and the package with a dot.
fn package(source: &Source) -> (usize, String) {
    let found = pattern(r"\bpackage\s+([\w.]+)\s*;").captures(&source.code);
    found.map_or((0, String::new()), |found| (found.get_match().end(), format!("{}.", &found[1])))
}

fn class_of(definition: &Definition, source: &Source) -> String {
    package(source).1 + &definition.owners.join("$")
}

/// Writes the file under the name that Java wants for its public class, and gives its path.
fn rewrite(source: &Source, imports: &str, workshop: &Workshop) -> Result<String, BuildError> {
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
    fs::write(workshop.path().join(&path), [before, imports.as_bytes(), after].concat())?;
    Ok(path)
}

fn caller(call: &Call, main: &Source) -> String {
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

fn build(plan: &Plan<'_>, workshop: &Workshop) -> Result<Vec<String>, BuildError> {
    let compiler = Workshop::tool(&["javac"])?;
    let java = Workshop::tool(&["java"])?;
    let others: Vec<_> =
        plan.others().map(|other| rewrite(other, "", workshop)).collect::<Result<_, _>>()?;
    let mut needed =
        vec![rewrite(plan.main, if plan.call.is_some() { IMPORTS } else { "" }, workshop)?];
    let mut ours = vec![("Pair", PAIR.to_owned())];
    ours.extend(plan.call.map(|call| (DRIVER, caller(call, plan.main))));
    fs::create_dir_all(workshop.path().join(DRIVER))?;
    for (class, text) in ours {
        needed.push(format!("{DRIVER}/{class}.java"));
        workshop.write(&format!("{DRIVER}/{class}.java"), &text)?;
    }
    // A folder may hold other programs or tests. Then the compiler finds what this one needs.
    let folder = format!("./{}", plan.main.folder_and_name().0);
    let root = folder.strip_suffix(&package(plan.main).1.replace('.', "/")).unwrap_or(&folder);
    let alone = [words(&["-sourcepath", root]), needed.clone()].concat();
    let attempts = [[needed, others.clone()].concat(), alone].into_iter().take(others.len() + 1);
    let flags = [
        "-J-XX:TieredStopAtLevel=1",
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        ".",
    ];
    first_that_builds(attempts, |files| run(workshop, &compiler, &flags, &files))?;

    let definitions = definitions::by_braces(plan.main);
    let mains = definitions.iter().filter(|definition| definition.name == "main");
    let class = match (plan.call, mains.min_by_key(|main| !main.lead.contains("static"))) {
        (Some(_), _) => DRIVER.into(),
        (None, Some(main)) if main.owner().is_some() => class_of(main, plan.main),
        (None, _) => plan.main.stem().into(),
    };
    Ok(words(&[&java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", ".", &class]))
}
