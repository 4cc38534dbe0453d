use nqueens_external::{BuildError, Workshop};

use super::c_family::{self, Compiler};
use crate::call::{Argument, Call, driver};
use crate::definitions;
use crate::language::{Language, Plan};
use crate::source::C_PROSE;

pub(super) const CPP: Language = Language {
    name: "C++",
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

// It is C++14. `rank` puts the overloads in order, and lets them find each other.
const PRINTING: &str = r#"
namespace nq {
template <int k> struct rank : rank<k - 1> {};
template <> struct rank<0> {};
int n;
template <class T> void show(const T &value) { print(value, rank<5>()); }
inline void print(const std::string &text, rank<5>) {
    std::cout << '"';
    for (char sign : text) sign == '\n' ? std::cout << "\\n" : std::cout << sign;
    std::cout << '"';
}
template <class T> std::enable_if_t<std::is_arithmetic<T>::value> print(const T &value, rank<4>) {
    const char *quote = std::is_same<T, char>::value ? "\"" : "";
    std::cout << std::boolalpha << quote << value << quote;
}
template <class A, class B> void print(const std::pair<A, B> &pair, rank<3>) {
    std::cout << '['; show(pair.first); std::cout << ','; show(pair.second); std::cout << ']';
}
template <class T> auto print(const T &items, rank<2>) -> decltype(void(std::begin(items))) {
    const char *comma = "";
    std::cout << '[';
    for (const auto &item : items) { std::cout << comma; show(item); comma = ","; }
    std::cout << ']';
}
template <class T> auto print(const T &maybe, rank<1>) -> decltype(void(maybe.has_value())) {
    if (maybe) show(*maybe); else std::cout << "null";
}
template <class T> void print(T *items, rank<0>) {
    if (items) show(std::vector<T>(items, items + n)); else std::cout << "null";
}
struct list : std::vector<int> {
    explicit list(const char *text) { std::istringstream in(text); for (int item; in >> item;) push_back(item); }
    operator int *() { return data(); }
};
inline void announce() { std::fflush(stdout); std::cout << "\n$ANSWER_FOLLOWS\n"; }
template <class F> auto call(F function, rank<1>) -> std::enable_if_t<std::is_void<decltype(function())>::value> {
    function(); announce();
}
template <class F> void call(F function, rank<0>) { auto result = function(); announce(); show(result); }
}
"#;

const MAIN: &str = r#"
int main(int, char **nq_words) {
    nq::n = std::atoi(std::strchr(nq_words[1], ':') + 1);
    std::cout << "\n$CALL_FOLLOWS\n" << std::flush;
    nq::call([&] { return $CALL; }, nq::rank<1>());
    std::cout << std::endl;
}
"#;

fn expression(call: &Call, plan: &Plan<'_>) -> String {
    let arguments = call.written(|argument, index| match argument {
        Argument::Number => format!("*new int(std::atoll(nq_words[{index}]))"),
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

fn is_declared(plan: &Plan<'_>, kinds: &str, name: &str) -> bool {
    plan.sources
        .iter()
        .any(|source| source.has(&format!(r"\b({kinds})\s+{}\b", regex::escape(name))))
}

/// InterviewBit declares the class for its users, who define only `Solution::method`.
fn missing_class(call: &Call, plan: &Plan<'_>) -> Option<String> {
    let function = &call.function;
    let owner =
        function.owner().filter(|owner| !is_declared(plan, "class|struct|namespace", owner))?;
    let parameters = function.parameters.join(", ");
    Some(format!(
        "class {owner} {{ public: {} {}({parameters}); }};\n",
        function.lead, function.name
    ))
}

fn build(plan: &Plan<'_>, workshop: &Workshop) -> Result<Vec<String>, BuildError> {
    let text = |call| {
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let headers: String = HEADERS.split_whitespace().map(include).collect();
        let class = missing_class(call, plan).unwrap_or_default();
        let text = format!("{headers}{PRINTING}using namespace std;\n");
        driver(&text, &[])
            + &class
            + &c_family::including(plan.main)
            + &driver(MAIN, &[("CALL", &expression(call, plan))])
    };
    COMPILER.build(plan, plan.call.map(text), workshop)
}
