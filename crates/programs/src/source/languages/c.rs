use crate::source::build_folder::{BuildError, Folder};

use super::c_family::{self, Compiler};
use crate::source::call::{Argument, Call, driver};
use crate::source::definitions;
use crate::source::file::{C_PROSE, pattern};
use crate::source::language::{BuildPlan, Language, Toolchain};

pub(super) const C: Toolchain = Toolchain {
    name: Language::C,
    extensions: &["c"],
    reads: |_| true,
    prose: C_PROSE,
    entry_point: c_family::MAIN,
    is_scripted: false,
    input: c_family::INPUT,
    looks_at_arguments: c_family::looks_at_arguments,
    solve: "solveNQueens",
    total: "totalNQueens",
    definitions: definitions::by_braces,
    build,
};

const COMPILER: Compiler = Compiler {
    tools: &["cc", "gcc", "clang"],
    language: "c",
    ending: "c",
    standards: &[&[], &["-std=gnu11", "-fcommon", "-fpermissive"]],
};

const HEADERS: &str = "assert ctype limits math stdbool stddef stdint stdio stdlib string";

// It includes no header, which could clash with the file's own names.
const DRIVER: &str = r#"
#define nq_print __builtin_printf
static long long nq_number(char **nq_text) {
    long long nq_sign = 1, nq_value = 0;
    for (; **nq_text && (**nq_text < '0' || **nq_text > '9'); ++*nq_text) if (**nq_text == '-') nq_sign = -1;
    for (; **nq_text >= '0' && **nq_text <= '9'; ++*nq_text) nq_value = 10 * nq_value + **nq_text - '0';
    return nq_sign * nq_value;
}
static int *nq_list(char *nq_text) {
    int *nq_items = __builtin_calloc(__builtin_strlen(nq_text) + 1, sizeof(int));
    for (int nq_i = 0; *nq_text; nq_i++) nq_items[nq_i] = nq_number(&nq_text);
    return nq_items;
}
static void nq_string(const char *nq_text) {
    if (!nq_text) { nq_print("null"); return; }
    nq_print("\"");
    for (; *nq_text; nq_text++) nq_print(*nq_text >= 0 && *nq_text < ' ' || *nq_text == '"' || *nq_text == '\\' ? "\\u%04x" : "%c", *nq_text);
    nq_print("\"");
}
#define NQ_EACH(items, length, show) if (!(items)) nq_print("null"); else { nq_print("["); for (int nq_i = 0; nq_i < (length); nq_i++) { nq_print(nq_i ? "," : ""); show; } nq_print("]"); }
static void nq_numbers(const int *nq_items, int nq_length) { NQ_EACH(nq_items, nq_length, nq_print("%d", nq_items[nq_i])) }
static void nq_rows(char **nq_items, int nq_length) { NQ_EACH(nq_items, nq_length, nq_string(nq_items[nq_i])) }
#define NQ_ANSWER nq_print("\n$ANSWER_FOLLOWS\n")
int main(int nq_count, char **nq_words) {
    char nq_task = *nq_words[1];
    int nq_n = nq_number(&nq_words[1]), nq_length = nq_n, *nq_lengths = 0;
    int *nq_filled = __builtin_calloc(nq_n + 2, sizeof(int));
    nq_print("\n$CALL_FOLLOWS\n");
    $STATEMENTS
    nq_print("\n");
    return 0;
}
"#;

/// C does not say how long an array is, so the usual signatures are known by their stars.
fn statements(call: &Call) -> String {
    let function = &call.function;
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("nq_number(&nq_words[{index}])"),
        Argument::List => format!("nq_list(nq_words[{index}])"),
        Argument::Text => format!("nq_words[{index}]"),
    });
    let returns = |kind: &str| pattern(&format!(r"\b({kind})\b")).is_match(&function.lead);
    let outputs = function.parameters.len().saturating_sub(call.templates.len());
    let stars = function.lead.matches('*').count();
    let lengths = ["", ", &nq_length", ", &nq_length, &nq_lengths"][outputs.min(2)];
    let inner_length = "nq_lengths ? nq_lengths[nq_i] : nq_n";
    let call_with = |more: &str| format!("{}({arguments}{more})", function.name);
    let with_result = |kind: &str, more: &str, show: &str| {
        format!("{kind} nq_result = ({kind}){}; NQ_ANSWER; {show};", call_with(more))
    };
    match (stars, outputs) {
        (0, 0) if returns("void") => format!("{}; NQ_ANSWER;", call_with("")),
        (0, 1) if returns("void") => {
            format!("{}; NQ_ANSWER; nq_numbers(nq_filled, nq_n);", call_with(", nq_filled"))
        }
        (0, 0) if returns("bool|_Bool") => {
            with_result("int", "", r#"nq_print(nq_result ? "true" : "false")"#)
        }
        (0, 0) => with_result("long long", "", r#"nq_print("%lld", nq_result)"#),
        (0, 1) => with_result(
            "long long",
            ", nq_filled",
            r#"if (nq_task == 'c') nq_print("%lld", nq_result); else nq_numbers(nq_result > 0 ? nq_filled : 0, nq_n)"#,
        ),
        (1, 0) if returns("char") => with_result("char *", "", r#"nq_string(nq_result)"#),
        (1, 0 | 1) if returns("int") => {
            with_result("int *", lengths, "nq_numbers(nq_result, nq_length)")
        }
        (2, 0 | 1) if returns("char") => {
            with_result("char **", lengths, "nq_rows(nq_result, nq_length)")
        }
        (2, _) if returns("int") => with_result(
            "int **",
            lengths,
            &format!("NQ_EACH(nq_result, nq_length, nq_numbers(nq_result[nq_i], {inner_length}))"),
        ),
        (3, 1 | 2) if returns("char") => with_result(
            "char ***",
            lengths,
            &format!("NQ_EACH(nq_result, nq_length, nq_rows(nq_result[nq_i], {inner_length}))"),
        ),
        _ => "\n#error we do not know how long its result is".into(),
    }
}

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let text = |call: &Call, has_headers| {
        let headers =
            HEADERS.split(' ').filter(|_| has_headers).map(|name| format!("#include <{name}.h>\n"));
        String::from_iter(headers)
            + &c_family::including(plan.main)
            + &driver(DRIVER, &[("STATEMENTS", &statements(call))])
    };
    COMPILER.build(plan, text, folder)
}
