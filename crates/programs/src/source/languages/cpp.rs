use crate::source::build_folder::{BuildError, Folder};

use super::c_family::{self, Compiler};
use crate::source::call::{Argument, Call, driver};
use crate::source::definitions;
use crate::source::file::C_PROSE;
use crate::source::language::{BuildPlan, Language, Toolchain};

pub(super) const CPP: Toolchain = Toolchain {
    name: Language::Cpp,
    extensions: &["cpp", "cc", "cxx", "c++", "h", "hh", "hpp", "hxx"],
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

// Older code has names of its own, such as `size`, that the newer library has taken.
const COMPILER: Compiler = Compiler {
    tools: &["c++", "g++", "clang++"],
    language: "c++",
    ending: "cpp",
    standards: &[&["-std=gnu++2b"], &["-std=gnu++14", "-fpermissive"]],
};

// One by one, since only GCC has <bits/stdc++.h>.
const HEADERS: &str = "algorithm array bit bitset cassert climits cmath cstdint cstdio cstdlib cstring \
    deque functional iomanip iostream iterator limits list map memory numeric optional queue random ranges \
    set span sstream stack string string_view tuple unordered_map unordered_set utility vector";

// It is C++14, and includes no header, which could clash with the file's own names. `rank` puts the
// overloads in order, and lets them find each other.
const PRINTING: &str = r#"
#define nq_print __builtin_printf
namespace nq {
template <int k> struct rank : rank<k - 1> {};
template <> struct rank<0> {};
int n;
template <class T> void show(const T &value) { print(value, rank<6>()); }
inline void show(bool value) { nq_print(value ? "true" : "false"); }
inline void show(const char *text) {
    nq_print("\"");
    for (; *text; text++) nq_print(*text >= 0 && *text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", *text);
    nq_print("\"");
}
inline void show(char *text) { show((const char *) text); }
inline void show(char sign) { char text[] = {sign, 0}; show(text); }
template <class I> void show_each(I item, I end) {
    nq_print("[");
    for (const char *comma = ""; item != end; ++item, comma = ",") { nq_print("%s", comma); show(*item); }
    nq_print("]");
}
template <class T> auto print(const T &text, rank<6>) -> decltype(void(text.c_str())) { show(text.c_str()); }
template <class T> auto print(const T &pair, rank<5>) -> decltype(void(pair.first), void(pair.second)) {
    nq_print("["); show(pair.first); nq_print(","); show(pair.second); nq_print("]");
}
template <class T> auto print(const T &items, rank<4>) -> decltype(void(items.begin())) { show_each(items.begin(), items.end()); }
template <class T> auto print(const T &maybe, rank<3>) -> decltype(void(maybe.has_value())) {
    if (maybe) show(*maybe); else nq_print("null");
}
template <class T> void print(T *items, rank<2>) { if (items) show_each(items, items + n); else nq_print("null"); }
template <class T> void print(const T &number, rank<1>) { nq_print("%.20Lg", (long double) number); }
inline int number(char *&text) {
    int sign = 1, value = 0;
    for (; *text && (*text < '0' || *text > '9'); ++text) if (*text == '-') sign = -1;
    for (; *text >= '0' && *text <= '9'; ++text) value = 10 * value + *text - '0';
    return sign * value;
}
struct list {
    int items[64], length = 0;
    explicit list(char *text) { while (*text) items[length++] = number(text); }
    operator int *() { return items; }
    operator const int *() { return items; }
    template <class T, class = typename T::value_type> operator T &() { return *new T(items, items + length); }
};
inline void announce() { nq_print("\n$ANSWER_FOLLOWS\n"); }
template <class F> auto call(F function, rank<1>) -> decltype(void(sizeof(function()))) { auto result = function(); announce(); show(result); }
template <class F> void call(F function, rank<0>) { function(); announce(); }
}
"#;

// A file may have parted `cout` from `printf`, so both are flushed before each of our lines.
const MAIN: &str = r#"
static void nq_flush() {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout.flush();
    fflush(0);
#endif
}
struct nq_flusher { ~nq_flusher() { nq_flush(); } };
int main(int, char **nq_words) {
    nq::n = nq::number(nq_words[1]);
    nq_flush();
    nq_print("\n$CALL_FOLLOWS\n");
    nq_flush();
    nq::call([&] { nq_flusher nq_after; return $CALL; }, nq::rank<1>());
    nq_print("\n");
}
"#;

fn expression(call: &Call, plan: &BuildPlan<'_>) -> String {
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("*new int(nq::number(*new char *(nq_words[{index}])))"),
        Argument::List => format!("*new nq::list(nq_words[{index}])"),
        Argument::Text => format!("nq_words[{index}]"),
    });
    let [to_constructor, to_function] = call.parted(&arguments);
    let name = &call.function.name;
    let owners = call.function.owners.join("::");
    match call.function.owner() {
        None => format!("{name}({arguments})"),
        Some(owner)
            if is_declared(plan, "namespace", owner) || call.function.lead.contains("static") =>
        {
            format!("{owners}::{name}({arguments})")
        }
        Some(_) => format!("(new class {owners}({to_constructor}))->{name}({to_function})"),
    }
}

fn is_declared(plan: &BuildPlan<'_>, kinds: &str, name: &str) -> bool {
    plan.sources
        .iter()
        .any(|source| source.has(&format!(r"\b({kinds})\s+{}\b", regex::escape(name))))
}

/// InterviewBit declares the class for its users, who define only `Solution::method`.
fn missing_class(call: &Call, plan: &BuildPlan<'_>) -> Option<String> {
    let function = &call.function;
    let owner =
        function.owner().filter(|owner| !is_declared(plan, "class|struct|namespace", owner))?;
    let parameters = function.parameters.join(", ");
    Some(format!(
        "class {owner} {{ public: {} {}({parameters}); }};\n",
        function.lead, function.name
    ))
}

fn build(plan: &BuildPlan<'_>, folder: &Folder) -> Result<Vec<String>, BuildError> {
    let text = |call: &Call, has_headers| {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let mut text = driver(PRINTING, &[]);
        if has_headers {
            text.extend(HEADERS.split_whitespace().map(include));
            text += "using namespace std;\n";
        }
        text.extend(missing_class(call, plan));
        text + &c_family::including(plan.main) + &driver(MAIN, &[("CALL", &expression(call, plan))])
    };
    COMPILER.build(plan, text, folder)
}
