use nqueens_external::{BuildError, Workshop};

use super::c_family::{self, Compiler};
use crate::call::{Argument, Call, driver};
use crate::definitions;
use crate::language::{Language, Plan};
use crate::source::{C_PROSE, pattern};

pub(super) const C: Language = Language {
    name: "C",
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
    standards: &[&[], &["-std=gnu11", "-fcommon"]],
};

const HEADERS: &str = "assert ctype limits math stdbool stddef stdint stdio stdlib string";

const DRIVER: &str = r#"
static int *nq_list(char *text) {
    int *list = calloc(strlen(text) + 1, sizeof(int));
    for (int i = 0; *text; i++) list[i] = strtol(text, &text, 10);
    return list;
}
static void nq_numbers(const int *list, int length) {
    if (!list) { printf("null"); return; }
    printf("[");
    for (int i = 0; i < length; i++) printf("%s%d", i ? "," : "", list[i]);
    printf("]");
}
static void nq_rows(char **rows, int length) {
    if (!rows) { printf("null"); return; }
    printf("[");
    for (int i = 0; i < length; i++) printf("%s\"%s\"", i ? "," : "", rows[i]);
    printf("]");
}
#define NQ_ANSWER printf("\n$ANSWER_FOLLOWS\n")
#define NQ_EACH(show) printf("["); for (int i = 0; i < nq_length; i++) { printf(i ? "," : ""); show; } printf("]")
int main(int nq_count, char **nq_words) {
    int nq_n = atoi(strchr(nq_words[1], ':') + 1), nq_length = nq_n, *nq_lengths = NULL;
    int *nq_filled = calloc(nq_n + 2, sizeof(int));
    printf("\n$CALL_FOLLOWS\n");
    $STATEMENTS
    printf("\n");
    return 0;
}
"#;

/// C does not say how long an array is, so the usual signatures are known by their stars.
fn statements(call: &Call) -> String {
    let function = &call.function;
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("atoll(nq_words[{index}])"),
        Argument::List => format!("nq_list(nq_words[{index}])"),
        Argument::Text => format!("nq_words[{index}]"),
    });
    let returns = |kind: &str| pattern(&format!(r"\b({kind})\b")).is_match(&function.lead);
    let outputs = function.parameters.len().saturating_sub(call.templates.len());
    let stars = function.lead.matches('*').count();
    let lengths = ["", ", &nq_length", ", &nq_length, &nq_lengths"][outputs.min(2)];
    let inner_length = "nq_lengths ? nq_lengths[i] : nq_n";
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
            with_result("int", "", r#"printf(nq_result ? "true" : "false")"#)
        }
        (0, 0) => with_result("long long", "", r#"printf("%lld", nq_result)"#),
        (0, 1) => with_result(
            "long long",
            ", nq_filled",
            r#"if (*nq_words[1] == 'c') printf("%lld", nq_result); else nq_numbers(nq_result > 0 ? nq_filled : NULL, nq_n)"#,
        ),
        (1, 0) if returns("char") => {
            with_result("char *", "", r#"printf("%s", nq_result ? nq_result : "null")"#)
        }
        (1, 0 | 1) if returns("int") => {
            with_result("int *", lengths, "nq_numbers(nq_result, nq_length)")
        }
        (2, 0 | 1) if returns("char") => {
            with_result("char **", lengths, "nq_rows(nq_result, nq_length)")
        }
        (2, _) if returns("int") => with_result(
            "int **",
            lengths,
            &format!(
                "if (!nq_result) nq_length = 0; NQ_EACH(nq_numbers(nq_result[i], {inner_length}))"
            ),
        ),
        (3, 1 | 2) if returns("char") => with_result(
            "char ***",
            lengths,
            &format!("NQ_EACH(nq_rows(nq_result[i], {inner_length}))"),
        ),
        _ => "\n#error we do not know how long its result is".into(),
    }
}

fn build(plan: &Plan<'_>, workshop: &Workshop) -> Result<Vec<String>, BuildError> {
    let text = |call| {
        let headers: String =
            HEADERS.split(' ').map(|name| format!("#include <{name}.h>\n")).collect();
        headers
            + &c_family::including(plan.main)
            + &driver(DRIVER, &[("STATEMENTS", &statements(call))])
    };
    COMPILER.build(plan, plan.call.map(text), workshop)
}
