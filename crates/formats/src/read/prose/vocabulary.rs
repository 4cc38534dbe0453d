//! The words that we know, in lower case and parted by spaces. `*` stands for any letters, and
//! such words come first.

/// Whether the word is one of `words`.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    let matches = |known: &str| match known.strip_prefix('*') {
        Some(end) => end.strip_suffix('*').map_or(word.ends_with(end), |part| word.contains(part)),
        None => known == word,
    };
    (words.starts_with('*') || words.contains(word)) && words.split(' ').any(matches)
}

/// Nouns that can only mean solutions.
pub(super) const SOLUTIONS: &str = "*solutions sols solns ways answers arrangements models \
    soluciones soluções soluzioni lösungen решений решения";
/// Nouns that may mean solutions, or may mean steps of the search.
pub(super) const PERHAPS_SOLUTIONS: &str = "placements configurations boards positions \
    combinations possibilities results layouts";
/// Nouns for one solution.
pub(super) const SOLUTION: &str = "solution sol soln way answer ans arrangement placement \
    configuration result output model layout solución solucion solução solucao soluzione lösung \
    losung решение";
pub(super) const NOUNS: &[&str] = &[SOLUTIONS, PERHAPS_SOLUTIONS, SOLUTION];
/// Words for a count.
pub(super) const COUNTING: &str = "total count cnt number num nr anzahl nombre número";
/// Words that may stand in the label of a total without making it the total of something else.
pub(super) const FILLERS: &str = "the a of is are was were for on in to with n x by queen queens \
    nqueens board chessboard size problem puzzle found final grand all valid possible correct \
    given this different feasible non attacking successful";
/// Words that may say that a total is up to symmetry.
pub(super) const UP_TO_SYMMETRY: &str = "unique distinct fundamental base basic canonical \
    inequivalent isomorphic symmetry symmetries";
/// Words for what a program measures, or for a part of its work.
pub(super) const MEASURES: &str = "time times elapsed runtime duration took cpu wall memory nodes \
    node steps calls iterations backtracks conflicts branches attempts restarts generations moves \
    swaps states checks comparisons operations assignments failures propagations decisions \
    threads cores workers seed version fitness cost score depth checked tried tested explored \
    visited examined expanded evaluated pruned rejected invalid partial far per max maximum limit \
    expected first last showing symmetric work";
/// What may follow a number that is no count.
pub(super) const UNITS: &str = "s ms us µs μs ns sec secs second seconds millis milliseconds \
    microseconds nanoseconds min minutes ticks clocks cycles bytes kb mb gb kib mib % st nd rd \
    th";
/// Words before a number that name one part of the search.
pub(super) const PARTS: &str = "thread worker process rank row column col task";
/// Names for n.
pub(super) const SIZES: &str = "n size side dimension dimensions order queens nqueens boardsize \
    width";
/// Words that ask for input.
pub(super) const PROMPTS: &str = "enter input type please give how what choose insert specify \
    provide entrez ingrese digite введите";
/// Words that mark a placement as a step on the way.
pub(super) const DRAFTS: &str = "initial random candidate generation gen iteration step round \
    attempt try trying current before placing removing removed backtrack move epoch population \
    temperature empty progress debug checking visiting unsolved original";
/// Words that make a label that of a placement.
pub(super) const ABOUT_QUEENS: &str = "queen queens q board position positions columns cols rows \
    found final coordinates squares fixed given placed preplaced init puzzle";
/// Words for squares that may hold no queen.
pub(super) const BLOCKING: &str = "blocked block blocks forbidden obstacle obstacles barred \
    banned excluded unavailable reserved illegal disallowed holes walls avoid";
/// Words that deny what follows.
pub(super) const NEGATIONS: &str = "no not cannot cant couldnt doesnt dont didnt isnt arent wasnt \
    never none zero unable pas aucune keine kein sem não nao sin nessuna нет";
/// Words that make a negation a denial: `not possible`, `cannot be solved`.
pub(super) const SOLVING: &str = "possible solvable solved solve place placed fit feasible \
    satisfiable arrange arranged done";
/// Words that make a negation no denial: `no more solutions`, `no two queens are placed`.
pub(super) const ASIDES: &str = "of two more other further duplicate duplicates repeated invalid \
    all printed shown printing showing conflict conflicts attacks";
/// Words that are denials by themselves.
pub(super) const DENIALS: &str = "*无解* impossible unsatisfiable unsat infeasible unsolvable \
    insoluble nosolution nosolutions imposible";
/// Words which show that a search stopped at a limit of its own.
pub(super) const LIMITS: &str = "within limit attempt attempts iterations steps generations tries \
    restarts restarting retrying";
/// The words of an error message.
pub(super) const FAILURES: &str = "*error *exception traceback panic panicked fault usage \
    aborted";
/// Words after which a board may be only where the search has stopped.
pub(super) const FAILING: &str = "fail fails failed failure unsuccessful unsolved sorry incorrect \
    exceeded exhausted timeout échec fehlgeschlagen fallo falhou";
