#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| morboy_fuzz::check(bytes));
