use crate::source::build_folder::{BuildError, Folder};

use crate::source::call::{Argument, Call, driver};
use crate::source::definitions;
use crate::source::language::{BuildPlan, Language, Toolchain};

pub(super) const JAVASCRIPT: Toolchain = Toolchain {
    name: Language::JavaScript,
    extensions: &["js", "mjs", "cjs"],
    reads: |_| true,
    prose: r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`"#,
    // It reads n, or it prints or calls something at the margin.
    entry_point: r"\breadFileSync\b|\b(stdin|argv)\b|^(for|while|if)\b|^(new\s+)?[\w.]+\(|^(const|let|var)\s+\w+\s*=\s*(solve|total)\w*\(",
    is_scripted: true,
    input: r"\breadFileSync\b|\bstdin\b",
    looks_at_arguments: |source| source.has(r"\bargv\b"),
    solve: "solveNQueens",
    total: "totalNQueens",
    definitions: definitions::by_braces,
    build,
};

// It follows the source in its file, so that it sees what is not exported.
const DRIVER: &str = r#"
;(async () => {
  const nqWords = process.argv.slice(1), [nqTask, nqSize] = nqWords[1].split(":");
  const nqPlain = (value, most = Infinity) => {
    if (typeof value === "bigint") return Number(value);
    if (value === null || typeof value !== "object") return value ?? null;
    if (!value[Symbol.iterator]) return value;
    const items = [];
    for (const item of value) if (items.push(nqPlain(item)) >= most) break;
    return items;
  };
  console.log("\n$CALL_FOLLOWS");
  const nqResult = await $CALL;
  const nqMost = nqTask === "one" && nqResult?.next ? 2 * nqSize : Infinity;
  const nqText = JSON.stringify(nqPlain(nqResult, nqMost));
  process.stdout.write("\n$ANSWER_FOLLOWS\n" + nqText + "\n", () => process.exit(0));
})();
"#;

fn expression(call: &Call) -> String {
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("Number(nqWords[{index}])"),
        Argument::List => format!("nqWords[{index}].split(' ').map(Number)"),
        Argument::Text => format!("nqWords[{index}]"),
    });
    let [to_constructor, to_function] = call.parted(&arguments);
    let name = &call.function.name;
    match call.function.owner() {
        None if call.function.lead.ends_with("exports.") => {
            format!("module.exports.{name}({arguments})")
        }
        None => format!("{name}({arguments})"),
        Some(owner) if call.function.lead.contains("static") => {
            format!("{owner}.{name}({arguments})")
        }
        Some(owner) => format!("new {owner}({to_constructor}).{name}({to_function})"),
    }
}

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let node = Folder::tool(&["node", "nodejs"])?;
    if !folder.path().join("package.json").exists() {
        let is_module = plan.main.has(r"^(import\s+[^(]|export\s)");
        folder.write("package.json", if is_module { r#"{"type": "module"}"# } else { "{}" })?;
    }
    if let Some(call) = plan.call {
        let driver = driver(DRIVER, &[("CALL", &expression(call))]);
        folder.write(&plan.main.path, [&plan.main.bytes, driver.as_bytes()].concat())?;
    }
    Ok(vec![node, plan.main.argument()])
}
