//! `fmt` and `fix` on files that are too large, and on the largest that are not.

use morboy::{Options, ReadErrorKind};

use super::FLEETS;

const LIMIT: usize = 16 << 20;

#[test]
fn an_endless_stream_of_games_is_refused_at_the_limit() {
    struct Endless(Vec<u8>, usize);

    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let count = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += count;
            Ok(count)
        }
    }

    let game = format!(
        "Морской бой\n{FLEETS}Лена: А1 мимо # {}\n",
        "ах".repeat(30_000)
    );
    let mut stream = Endless(game.into(), 0);
    let error = Options::new().open(&mut stream).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::TooLarge);
    assert!(error.to_string().contains("16 MiB"), "{error}");
    assert!(stream.1 < LIMIT + (2 << 20), "{}", stream.1);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "writes over 100 MB"]
fn any_file_is_rewritten_or_refused_under_the_memory_cap() {
    use crate::support::Folder;

    let filled = |part: &str, bytes: usize| part.repeat(bytes / part.len());
    let game = format!(
        "Морской бой\nСверено: да\n{FLEETS}{}",
        "Лена: A1 мимо\nМиша: A2 мимо\n".repeat(10)
    );
    let message = r#"{"type":"message","from":"Ann","text":"a1"},"#;
    let export = format!(
        r#"{{"name":"a","type":"personal_chat","messages":[{}{{}}]}}"#,
        filled(message, 110 << 20)
    );
    for (text, is_refused) in [
        (filled(&game, LIMIT), false),
        (filled("Battleship\nA1 miss\n", 9 << 20), false),
        (
            filled(&format!("{game}{}", "\n".repeat(20_000)), LIMIT),
            false,
        ),
        (filled(&game, 79 << 20), true),
        (export, true),
    ] {
        let folder = Folder::new().with("big.txt", &text);
        for command in ["fix big.txt", "fmt --write big.txt"] {
            let run = folder.run_capped(256, command);
            let outcome = (
                run.exit,
                run.stderr.contains("MiB") || run.stderr.contains("МиБ"),
            );
            assert_eq!(
                outcome,
                (2 * i32::from(is_refused), is_refused),
                "{command}: {}",
                run.stderr
            );
        }
    }
}
