//! The functions and methods that a source file defines.

use crate::source::file::{SourceFile, pattern};

use crate::source::language::Language;

const KEYWORDS: &str = "if for while switch catch return sizeof function synchronized try else";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Definition {
    pub(crate) name: String,
    /// The classes or namespaces around it, the outermost first.
    pub(crate) owners: Vec<String>,
    /// Those that have no default, as they are written.
    pub(crate) parameters: Vec<String>,
    /// What stands before its name: in C, its type.
    pub(crate) lead: String,
    /// Whether its first parameter is `self`, which is not among the others.
    pub(crate) has_self: bool,
}

impl Definition {
    fn new(name: String, owners: Vec<String>, parameters: &str, lead: &str) -> Self {
        let mut parameters = split(parameters);
        let has_self =
            parameters.first().is_some_and(|first| pattern(r"\b(self|cls)\b").is_match(first));
        parameters.drain(..usize::from(has_self));
        parameters.retain(|parameter| {
            parameter != "void"
                && !parameter.contains('=')
                && !parameter.starts_with(['*', '.', '/'])
        });
        Self { name, owners, parameters, lead: lead.trim().into(), has_self }
    }

    pub(crate) fn owner(&self) -> Option<&str> {
        self.owners.last().map(String::as_str)
    }

    /// As `--function` names it.
    pub(crate) fn full_name(&self) -> String {
        self.owner().map_or(self.name.clone(), |owner| format!("{owner}.{}", self.name))
    }

    pub(crate) fn is_constructor(&self) -> bool {
        ["__init__", "constructor", "new"].contains(&&*self.name)
            || self.owner() == Some(&self.name)
    }
}

/// At the commas that no bracket encloses.
fn split(parameters: &str) -> Vec<String> {
    let mut depth = 0;
    let is_comma = |sign: char| {
        depth += i32::from("([{<".contains(sign)) - i32::from(")]}>".contains(sign));
        sign == ',' && depth <= 0
    };
    parameters
        .split(is_comma)
        .map(|part| part.trim().to_owned())
        .filter(|part| !part.is_empty())
        .collect()
}

/// In a language whose blocks are indented.
pub(crate) fn by_indent(source: &SourceFile) -> Vec<Definition> {
    let line = pattern(
        r"^([ \t]*)(?:class\s+(\w+)|def\s+(\w+)\s*\(((?:.|\r?\n[\s)])*?)\n?\)\s*(?:->.*)?:|(\w+)\s*=\s*lambda([^:]*):)",
    );
    // Each with its indent, and its name if it is a class.
    let mut around: Vec<(usize, Option<String>)> = Vec::new();
    let mut definitions = Vec::new();
    for found in line.captures_iter(&source.code) {
        let indent = found[1].len();
        around.retain(|&(outer, _)| outer < indent);
        let owners: Option<Vec<_>> = around.iter().map(|(_, class)| class.clone()).collect();
        let function = found.get(3).zip(found.get(4)).or(found.get(5).zip(found.get(6)));
        if let Some(((name, parameters), owners)) = function.zip(owners) {
            definitions.push(Definition::new(
                source.text_at(name.range()),
                owners,
                parameters.as_str(),
                "",
            ));
        }
        around.push((indent, found.get(2).map(|class| source.text_at(class.range()))));
    }
    definitions
}

/// In a language whose blocks have braces. Each is known by the text since the statement before it.
pub(crate) fn by_braces(source: &SourceFile) -> Vec<Definition> {
    let class = pattern(r"\b(?:class|struct|impl|namespace|interface|enum|record)\s+(\w+)[^=;]*\z");
    let function = pattern(
        r"(?s)\A(.*?)(?:(\w+)\s*::\s*)?([\w$]+)\s*(?:<[^()]*>\s*|=\s*(?:async\s+)?(?:function\b[\s*\w]*)?)?\(((?:[^()]|\([^()]*\))*)\)[^;]*\z",
    );
    let arrow = pattern(
        r"^(?:export\s+)?(?:const|let|var)\s+([\w$]+)\s*=\s*(?:async\s+)?(?:\(([^()]*)\)|(\w+))\s*=>",
    );
    let blank = |found: &regex::Captures<'_>| " ".repeat(found[0].len());
    let code = pattern(r"^[ \t]*[#@].*").replace_all(&source.code, blank);
    let mut around: Vec<Option<String>> = Vec::new();
    let mut definitions = Vec::new();
    let mut start = 0;
    for (end, sign) in code.match_indices(['{', '}', ';']) {
        let head = &code[start..end];
        let name_at =
            |name: regex::Match<'_>| source.text_at(start + name.start()..start + name.end());
        let owners: Option<Vec<_>> = around.iter().cloned().collect();
        if sign == "}" {
            around.pop();
        } else if sign == "{" {
            // In C a function may return a `struct`, and in Java a record has parameters.
            let class = class
                .captures(head)
                .filter(|found| !found[0].contains('(') || found[0].starts_with("record"));
            // Without semicolons, the statements before it are a part of the head.
            let own = pattern(r"\b(function|const|let|var)\b[\s*]+[\w$]+\s*[=(]")
                .find_iter(head)
                .last()
                .map_or(0, |found| found.start());
            let own = if source.language.name == Language::JavaScript
                && !head[own..].starts_with("function (")
            {
                own
            } else {
                0
            };
            if let (None, Some(mut owners), Some(found)) =
                (&class, owners, function.captures(&head[own..]))
            {
                let shifted = |part: regex::Match<'_>| {
                    source.text_at(start + own + part.start()..start + own + part.end())
                };
                owners.extend(found.get(2).map(shifted));
                let name = found.get(3).map(shifted).unwrap_or_default();
                if !KEYWORDS.split(' ').any(|keyword| keyword == name) {
                    definitions.push(Definition::new(name, owners, &found[4], &found[1]));
                }
            }
            around.push(class.and_then(|class| class.get(1)).map(name_at));
        }
        start = end + 1;
    }
    for found in arrow.captures_iter(&code) {
        let parameters = found.get(2).or(found.get(3)).map_or("", |parameters| parameters.as_str());
        definitions.push(Definition::new(found[1].into(), Vec::new(), parameters, ""));
    }
    definitions
}

#[test]
fn functions_are_found_with_their_owners_and_parameters() {
    for (path, text, expected) in [
        (
            "a.py",
            "class A:\n  def f(self, n: List[int, int], k=1) -> int:\n    def g(x): pass\ndef h(\n a, b):\n  pass\nk = lambda n: 1",
            "A.f/1 h/2 k/1",
        ),
        (
            "a.c",
            "#define F(x) {\nstruct B { int x; };\nstruct B *f(int n, int **s) { if (n) { g(); } }\nint main(void) {}",
            "f/2 main/0",
        ),
        (
            "a.cpp",
            "class S { public: S(int n) : n(n) {} vector<pair<int,int>> f(map<int,int> m) const {} };\nint S::g() {}",
            "S.S/1 S.f/1 S.g/0",
        ),
        (
            "A.java",
            "class A { @Override\npublic int f(int n) throws E { for (;;) {} } static class B { static void main(String[] a) {} } }",
            "A.f/1 B.main/1",
        ),
        (
            "a.js",
            "const x = g(1)\nvar f = function(n, at = []) {}\nfunction* g(n) {}\nclass S { m(a) {} }\nconst h = n => 1",
            "f/1 g/1 S.m/1 h/1",
        ),
        (
            "a.rs",
            "impl S { pub fn f<T>(&mut self, n: i32) -> Vec<(u8, u8)> { } }\n#[test]\nfn g() {}",
            "S.f/1 g/0",
        ),
    ] {
        let source = SourceFile::new(path, text.as_bytes()).unwrap();
        let found: Vec<_> = source
            .definitions()
            .iter()
            .map(|found| format!("{}/{}", found.full_name(), found.parameters.len()))
            .collect();
        assert_eq!(found.join(" "), expected, "{text}");
    }
}
