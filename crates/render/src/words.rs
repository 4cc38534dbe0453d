//! Numbers and lists as people read them.

/// A time to three figures, in a unit from nanoseconds to years.
pub fn time(seconds: f64) -> String {
    const UNITS: [(f64, f64, &str); 7] = [
        (2.0 * 31_557_600.0, 31_557_600.0, "years"),
        (2.0 * 86_400.0, 86_400.0, "days"),
        (7200.0, 3600.0, "hours"),
        (120.0, 60.0, "min"),
        (0.9995, 1.0, "s"),
        (0.9995e-3, 1e-3, "ms"),
        (0.9995e-6, 1e-6, "µs"),
    ];
    let (_, size, name) =
        UNITS.into_iter().find(|&(from, ..)| seconds >= from).unwrap_or((0.0, 1e-9, "ns"));
    format!("{} {name}", three_figures(seconds / size))
}

/// A number rounded to three significant figures.
pub fn three_figures(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => {
            let step = 10_f64.powf(value.log10().floor() - 2.0).max(1.0);
            grouped(((value / step).round() * step) as u128)
        }
    }
}

/// A whole number with commas.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// An amount of memory to three figures. A kilobyte is 1,000 bytes.
pub fn bytes(bytes: u64) -> String {
    const UNITS: [(f64, &str); 3] = [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    match UNITS.into_iter().find(|&(size, _)| bytes as f64 >= 0.9995 * size) {
        Some((size, name)) => format!("{} {name}", three_figures(bytes as f64 / size)),
        None => format!("{bytes} B"),
    }
}

/// A ratio, with no more figures than a noisy clock can vouch for.
pub fn factor(ratio: f64) -> String {
    if ratio < 1.095 {
        return format!("{ratio:.2}");
    } else if ratio < 9.95 {
        return format!("{ratio:.1}");
    }
    let step = 10_f64.powf(ratio.log10().floor() - 1.0).max(1.0);
    grouped(((ratio / step).round() * step) as u128)
}

/// A share in per cent, without the sign. Only all or nothing is 100 or 0.
pub fn per_cent(share: f64, decimals: usize) -> String {
    let scaled = 100.0 * share;
    let is_exact = share == 0.0 || share == 1.0;
    let margin = 0.5 * 0.1_f64.powi(decimals as i32);
    if is_exact {
        format!("{scaled:.0}")
    } else if scaled <= margin || scaled >= 100.0 - margin {
        per_cent(share, decimals + 1)
    } else {
        format!("{scaled:.decimals$}")
    }
}

/// A number and its noun, such as "1 square" or "2 squares".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The words of a title in lower case, joined by hyphens: a name for a file or a label.
pub fn slug(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_ascii_lowercase()
}

/// Names in a sentence: "a", "a and b", "a, b and c".
pub fn listed(names: &[impl AsRef<str>]) -> String {
    let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The same, with all but the first few as a number.
pub fn listed_briefly(names: &[impl AsRef<str>]) -> String {
    const MOST_NAMES: usize = 5;
    if names.len() <= MOST_NAMES {
        return listed(names);
    }
    let first: Vec<_> = names[..MOST_NAMES - 2].iter().map(AsRef::as_ref).collect();
    format!("{} and {} others", first.join(", "), names.len() - first.len())
}

#[test]
fn nearly_all_is_not_all() {
    let shares = [0.0, 0.001, 0.141, 0.9996, 1.0].map(|share| per_cent(share, 0));
    assert_eq!(shares, ["0", "0.1", "14", "99.96", "100"]);
}

#[test]
fn factors_have_two_figures_and_bytes_three() {
    assert_eq!([1.44, 9.96, 47.3, 1234.0].map(factor), ["1.4", "10", "47", "1,200"]);
    assert_eq!([0, 999, 1000, 95_123_456].map(bytes), ["0 B", "999 B", "1.00 kB", "95.1 MB"]);
}

#[test]
fn times_have_three_figures() {
    let times = [4e-8, 0.000_999_7, 0.0123, 1.5, 600.0, 1e12].map(time);
    assert_eq!(times, ["40.0 ns", "1.00 ms", "12.3 ms", "1.50 s", "10.0 min", "31,700 years"]);
}
