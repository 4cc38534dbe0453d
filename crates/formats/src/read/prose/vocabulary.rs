//! The words that we know, in lower case.

/// `words` are parted by spaces.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.contains(word) && words.split(' ').any(|known| known == word)
}

/// A noun that can only mean solutions.
pub(super) fn is_solutions(word: &str) -> bool {
    word.ends_with("solutions")
        || is_among(
            word,
            "sols solns ways answers arrangements models soluciones soluções soluzioni lösungen решений решения",
        )
}

/// A noun that may mean solutions, or may mean steps of the search.
pub(super) fn may_be_solutions(word: &str) -> bool {
    is_among(
        word,
        "placements configurations boards positions combinations possibilities results layouts",
    )
}

/// A noun for one solution.
pub(super) fn is_solution(word: &str) -> bool {
    is_among(
        word,
        "solution sol soln way answer ans arrangement placement configuration result output model \
         layout solución solucion solução solucao soluzione lösung losung решение",
    )
}

pub(super) fn is_counting(word: &str) -> bool {
    is_among(word, "total count cnt number num nr anzahl nombre número")
}

/// A word that may stand in the label of a total without making it the total of something else.
pub(super) fn is_filler(word: &str) -> bool {
    is_among(
        word,
        "the a of is are was were for on in to with n x by queen queens nqueens board chessboard size \
         problem puzzle found final grand all valid possible correct given this different feasible \
         non attacking successful",
    )
}

pub(super) fn is_up_to_symmetry(word: &str) -> bool {
    is_among(
        word,
        "unique distinct fundamental base basic canonical inequivalent isomorphic symmetry symmetries",
    )
}

/// A word for what a program measures, or for a part of its work.
pub(super) fn is_measure(word: &str) -> bool {
    is_among(
        word,
        "time times elapsed runtime duration took cpu wall memory nodes node steps calls iterations \
         backtracks conflicts branches attempts restarts generations moves swaps states checks \
         comparisons operations assignments failures propagations decisions threads cores workers \
         seed version fitness cost score depth checked tried tested explored visited examined \
         expanded evaluated pruned rejected invalid partial far per max maximum limit expected \
         first last showing symmetric",
    )
}

pub(super) fn is_unit(word: &str) -> bool {
    is_among(
        word,
        "s ms us µs μs ns sec secs second seconds millis milliseconds microseconds nanoseconds min \
         minutes ticks clocks cycles bytes kb mb gb kib mib % st nd rd th",
    )
}

/// A word before a number that names one part of the search.
pub(super) fn is_part(word: &str) -> bool {
    is_among(word, "thread worker process rank row column col task")
}

pub(super) fn is_size(word: &str) -> bool {
    is_among(word, "n size side dimension dimensions order queens nqueens boardsize width")
}

pub(super) fn is_prompt(word: &str) -> bool {
    is_among(
        word,
        "enter input type please give how what choose insert specify provide entrez ingrese digite введите",
    )
}

/// A word that marks a placement as a step on the way.
pub(super) fn is_draft(word: &str) -> bool {
    is_among(
        word,
        "initial random candidate generation gen iteration step round attempt try trying current \
         before placing removing removed backtrack move epoch population temperature empty \
         progress debug checking visiting unsolved original",
    )
}

pub(super) fn is_about_queens(word: &str) -> bool {
    is_among(
        word,
        "queen queens q board position positions columns cols rows found final coordinates squares \
         fixed given placed preplaced init puzzle",
    )
}

pub(super) fn is_blocking(word: &str) -> bool {
    is_among(
        word,
        "blocked block blocks forbidden obstacle obstacles barred banned excluded \
         unavailable reserved illegal disallowed holes walls avoid",
    )
}

pub(super) fn is_negation(word: &str) -> bool {
    is_among(
        word,
        "no not cannot cant couldnt doesnt dont didnt isnt arent wasnt never none zero unable pas \
         aucune keine kein sem não nao sin nessuna нет",
    )
}

/// A word that makes a negation a denial: `not possible`, `cannot be solved`.
pub(super) fn is_solving(word: &str) -> bool {
    is_among(
        word,
        "possible solvable solved solve place placed fit feasible satisfiable arrange arranged done",
    )
}

/// A word that makes a negation no denial: `no more solutions`, `no two queens are placed`.
pub(super) fn turns_negation_aside(word: &str) -> bool {
    is_among(
        word,
        "of two more other further duplicate duplicates repeated invalid all printed shown printing showing conflict conflicts attacks",
    )
}

/// A word that is a denial by itself.
pub(super) fn is_denial(word: &str) -> bool {
    is_among(
        word,
        "impossible unsatisfiable unsat infeasible unsolvable insoluble nosolution nosolutions imposible",
    ) || word.contains("无解")
}

/// A word which shows that a search stopped at a limit of its own.
pub(super) fn is_limit(word: &str) -> bool {
    is_among(
        word,
        "within limit attempt attempts iterations steps generations tries restarts restarting retrying",
    )
}

pub(super) fn is_failure(word: &str) -> bool {
    word.ends_with("error")
        || word.ends_with("exception")
        || is_among(word, "traceback panic panicked fault usage aborted")
}
