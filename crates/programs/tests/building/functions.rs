//! A named function in each language, whatever it returns. Each file ends with a demonstration.

use crate::harness::passes;

fn each(name: &str, text: &str, calls: &[(&str, &str)]) {
    for (task, function) in calls {
        passes(task, &[("function", function)], &[(name, text)]);
    }
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let text = r#"
n = int(input("n? "))
def is_safe(p):
    return all(p[j] - p[i] not in (0, j - i, i - j) for j in range(len(p)) for i in range(j))
def lazily(n, p=None):
    p = [] if p is None else p
    if len(p) == n: yield p
    for column in range(n * (len(p) < n)):
        p.append(column)
        if is_safe(p): yield from lazily(n, p)
        p.pop()
class Array:
    def __init__(self, items): self.items = items
    def tolist(self): return self.items
class Queens:
    def __init__(self, n): self.n = n
    def first(self): return next((Array(p[:]) for p in lazily(self.n)), None)
    @staticmethod
    def drawn(n): return ["\n".join("." * c + "Q" + "." * (n - c - 1) for c in p) for p in lazily(n)]
def total(n): return sum(1 for _ in lazily(n)) + bisect.bisect([], 0) + bisect([], 0)
print(total(n))
while True: pass
"#;
    each(
        "a.py",
        text,
        &[
            ("valid", "is_safe"),
            ("all", "lazily"),
            ("one", "lazily"),
            ("one", "Queens.first"),
            ("all", "drawn"),
            ("count", "total"),
        ],
    );
}

pub const C_SEARCH: &str = r#"#include <stdio.h>
#include <stdlib.h>
static int at[16];
int is_safe(int *p, int n) {
    for (int j = 0; j < n; j++) for (int i = 0; i < j; i++) if (p[i] == p[j] || abs(p[i] - p[j]) == j - i) return 0;
    return 1;
}
static long place(int n, int row, long most) {
    long found = row == n;
    for (int c = 0; row < n && c < n && found < most; c++) { at[row] = c; if (is_safe(at, row + 1)) found += place(n, row + 1, most); }
    return found;
}
long total(int n) { return place(n, 0, 9999); }
"#;

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    let text = C_SEARCH.to_owned()
        + "int *first(int n) { return place(n, 0, 1) ? at : NULL; }
int fill(int n, int out[]) { int found = place(n, 0, 1); for (int i = 0; i < n; i++) out[i] = at[i]; return found; }
int main() { for (;;); }";
    each(
        "a.c",
        &text,
        &[("valid", "is_safe"), ("count", "total"), ("one", "first"), ("one", "fill")],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let text = C_SEARCH.to_owned()
        + "struct Queens { int n; Queens(int n) : n(n) {}
  optional<vector<pair<int, int>>> first() {
    if (!place(n, 0, 1)) return {};
    vector<pair<int, int>> squares;
    for (int row : views::iota(0, n)) squares.emplace_back(row, span(at)[row]);
    return squares;
  }
};
int main() { for (;;); }";
    each("a.cpp", &text, &[("valid", "is_safe"), ("one", "Queens.first")]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let text = "package week3; public class Queens {
  private static boolean isSafe(List<Integer> p) {
    for (int j = 0; j < p.size(); j++) for (int i = 0; i < j; i++) if (p.get(i) == p.get(j) || Math.abs(p.get(i) - p.get(j)) == j - i) return false;
    return true;
  }
  static class Search {
    Stream<int[]> all(int n) {
      Stream<List<Integer>> rows = Stream.of(List.of());
      for (int row = 0; row < new Pair<>(n, 0).getKey(); row++) rows = rows.flatMap(p -> IntStream.range(0, n).mapToObj(c -> Stream.concat(p.stream(), Stream.of(c)).toList())).filter(p -> isSafe(p));
      return rows.map(p -> p.stream().mapToInt(c -> c).toArray());
    }
  }
}";
    each("a.java", text, &[("valid", "isSafe"), ("all", "all")]);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let text = "export const isSafe = (p) => p.every((c, j) => p.slice(0, j).every((d, i) => c != d && Math.abs(c - d) != j - i))
export function* lazily(n, p = []) {
  if (p.length == n) yield Int8Array.from(p)
  else for (let c = 0; c < n; c++) if (isSafe([...p, c])) yield* lazily(n, [...p, c])
}
class Queens { async total(n) { return BigInt([...lazily(n)].length) } }
console.log([...lazily(4)])";
    each("a.mjs", text, &[("valid", "isSafe"), ("all", "lazily"), ("count", "Queens.total")]);
}

#[test]
#[ignore = "needs rustc"]
fn rust() {
    let text = "#![allow(unused)]
fn is_safe(p: &[usize]) -> bool { (0..p.len()).all(|j| (0..j).all(|i| p[i] != p[j] && p[i].abs_diff(p[j]) != j - i)) }
fn lazily(n: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..n.pow(n as u32)).map(move |code| (0..n).map(|row| code / n.pow(row as u32) % n).collect::<Vec<_>>()).filter(|p| is_safe(p))
}
struct Queens(usize);
impl Queens { fn new(n: usize) -> Self { Self(n) } fn first(&mut self) -> Option<Vec<usize>> { lazily(self.0).next() } }
fn main() { loop {} }";
    each("a.rs", text, &[("valid", "is_safe"), ("all", "lazily"), ("one", "Queens.first")]);
}
