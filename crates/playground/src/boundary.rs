//! The way in and out of WebAssembly. `web/worker.js` is the other side.
//!
//! Rust asks for the word `unsafe` to export or import any function. There is no unsafe block: the
//! script is given bytes to read, and never writes to our memory.

#![expect(unsafe_code, reason = "names must be exported and imported")]

use crate::Host;

// SAFETY: `web/worker.js` gives each of these the signature that it has here.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn question_byte(index: usize) -> u8;
    safe fn reply(text: *const u8, length: usize, is_error: bool);
    safe fn seconds() -> f64;
    safe fn progress(share: f64, solutions: f64);
}

struct Browser;

impl Host for Browser {
    fn seconds(&self) -> f64 {
        seconds()
    }

    fn report(&self, share: f64, solutions: u64) {
        progress(share, solutions as f64);
    }
}

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn nqueens_answer(length: usize) {
    let send = |text: &str, is_error| reply(text.as_ptr(), text.len(), is_error);
    std::panic::set_hook(Box::new(move |panic| send(&format!("a solver {panic}"), true)));
    let question: Vec<_> = (0..length).map(|index| question_byte(index)).collect();
    match crate::answer(&question, &Browser) {
        Ok(json) => send(&json, false),
        Err(error) => send(&error.to_string(), true),
    }
}
