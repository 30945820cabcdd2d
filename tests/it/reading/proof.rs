//! Words that morboy does not know, and slips in copying, charge nobody and acquit nobody.
//!
//! `PROPTEST_CASES` asks for another number of games.

use fastrand::Rng;
use morboy::{Choice, Language, Ruling};

use super::grade::{charges, errors, is_question};
use super::planting::plant;
use super::writer::{Layout, Message, Writer, simple_names};
use crate::support::chosen;
use crate::support::games::{Answer, Game, Rules};

/// A game with each call's words apart, to be spoilt before they are written.
struct Written {
    game: Game,
    writer: Writer,
    /// Outside a chat, a log may leave out the names.
    is_named: bool,
    /// A line for each call of a log, and two for each of a chat.
    lines: Vec<Message>,
}

impl Written {
    fn of(game: Game, rng: &mut Rng) -> Self {
        let language = [Language::Russian, Language::English][usize::from(rng.u8(..4) == 0)];
        let layouts = [&Layout::LOGS[..], &Layout::CHATS][rng.usize(..2)];
        let (names, layout) = (simple_names(language), layouts[rng.usize(..layouts.len())]);
        let writer = Writer {
            names,
            language,
            layout,
        };
        let lines = match Layout::CHATS.contains(&layout) {
            true => writer.messages(&game),
            false => Vec::from_iter(writer.log(&game).into_iter().map(|line| (0, line))),
        };
        let is_named = layout != Layout::Log || rng.bool();
        Self {
            game,
            writer,
            is_named,
            lines,
        }
    }

    fn is_chat(&self) -> bool {
        Layout::CHATS.contains(&self.writer.layout)
    }

    /// The line with this call's answer.
    fn answer(&mut self, call: usize) -> &mut String {
        let at = if self.is_chat() { 2 * call + 1 } else { call };
        &mut self.lines[at].1
    }

    /// One to three words that are in no dictionary.
    fn nonsense(&self, rng: &mut Rng) -> String {
        let [onsets, rhymes] = self.writer.pick(
            ["кр бз шм хр дрын фы", "юк ямс усь ыдж опля"],
            ["kr bl shm thw gr", "onk izzle ump oosh"],
        );
        let count = rng.usize(1..4);
        let mut part = |parts: &'static str| rng.choice(Vec::from_iter(parts.split(' '))).unwrap();
        Vec::from_iter((0..count).map(|_| [part(onsets), part(rhymes)].concat())).join(" ")
    }

    /// Adds such words after the answer, in one of the ways that people do.
    fn add_words(&mut self, call: usize, rng: &mut Rng) {
        let words = self.nonsense(rng);
        let (before, after) =
            [(", ", ""), (" ", ""), (" (", ")"), (" — ", ""), (". ", "!")][rng.usize(..5)];
        *self.answer(call) += &format!("{before}{words}{after}");
    }

    fn judged(&self) -> Ruling {
        let Self { game, writer, .. } = self;
        let head = [
            writer.rules_line(game.rules),
            writer.fleet_line(game, 0),
            writer.fleet_line(game, 1),
        ];
        let line = |(_, line): &Message| match self.is_named {
            true => format!("{line}\n"),
            false => format!("{}\n", line.split_once(": ").unwrap().1),
        };
        let body = match self.is_chat() {
            true => writer.chat(&self.lines),
            false => self.lines.iter().map(line).collect(),
        };
        crate::support::ruling(&format!("{}\n{body}", head.join("\n")))
    }
}

fn each_game(seed: u64, test: impl Fn(Game, &mut Rng)) {
    let games = std::env::var("PROPTEST_CASES").map_or(120, |cases| cases.parse().unwrap());
    let mut rng = Rng::with_seed(20_261_231 + seed);
    for at in 0..games {
        let rules = if at % 12 == 0 {
            Rules::Classic
        } else {
            Rules::Training
        };
        test(Game::random(rules, &mut rng), &mut rng);
    }
}

fn assert_no_charge(ruling: &Ruling) {
    assert_eq!(charges(ruling).count(), 0, "{}{ruling:?}", ruling.text());
}

fn calls_answered(game: &Game, is_wanted: impl Fn(Answer) -> bool) -> Vec<usize> {
    Vec::from_iter((0..game.shots.len()).filter(|&at| is_wanted(game.shots[at].answer)))
}

/// «ранил, каюк ему», once or twice in a game.
fn with_private_sinkings(mut game: Game, rng: &mut Rng) -> Ruling {
    let count = rng.usize(1..3);
    let sinkings = rng.choose_multiple(calls_answered(&game, |own| own == Answer::Sunk), count);
    sinkings
        .iter()
        .for_each(|&at| game.shots[at].answer = Answer::Hit);
    let mut written = Written::of(game, rng);
    sinkings.iter().for_each(|&at| written.add_words(at, rng));
    written.judged()
}

#[test]
fn a_sinking_in_unknown_words_is_never_charged() {
    each_game(0, |game, rng| {
        assert_no_charge(&with_private_sinkings(game, rng))
    });
}

#[test]
fn an_answer_in_unknown_words_is_asked_about_and_never_charged() {
    each_game(1, |game, rng| {
        let call = rng.usize(..game.shots.len());
        let mut written = Written::of(game, rng);
        let (words, line) = (written.nonsense(rng), written.answer(call));
        line.replace_range(line.rfind(' ').map_or(0, |at| at + 1).., &words);
        let ruling = written.judged();
        assert_no_charge(&ruling);
        assert!(errors(&ruling).any(is_question), "{}", ruling.text());
    });
}

#[test]
fn lines_copied_twice_draw_one_finding_and_no_charge() {
    each_game(2, |game, rng| {
        let mut written = Written::of(game, rng);
        let from = rng.usize(..written.lines.len());
        let to = written.lines.len().min(from + rng.usize(1..7));
        let copy = written.lines[from..to].to_vec();
        written.lines.splice(to..to, copy);
        let ruling = written.judged();
        assert_no_charge(&ruling);
        assert!(errors(&ruling).count() <= 1, "{}{ruling:?}", ruling.text());
    });
}

#[test]
fn a_line_lost_from_a_bare_log_draws_one_error_at_most() {
    each_game(3, |game, rng| {
        let mut written = Written::of(game, rng);
        if written.writer.layout == Layout::Log {
            written.lines.remove(rng.usize(1..written.lines.len()));
            let ruling = written.judged();
            assert!(errors(&ruling).count() <= 1, "{}{ruling:?}", ruling.text());
        }
    });
}

#[test]
fn an_unknown_word_hides_no_fault_on_its_line() {
    each_game(4, |mut game, rng| {
        let planted = plant(&mut game, rng);
        let mut written = Written::of(game, rng);
        written.is_named = true;
        written.add_words(planted.call, rng);
        let ruling = written.judged();
        assert!(errors(&ruling).next().is_some(), "{}", ruling.text());
    });
}

/// Whether so many answers can leave no error. Every choice keeps the writer's words.
fn settles(ruling: &Ruling, answers: usize) -> bool {
    let Some(question) = errors(ruling).next() else {
        return ruling.winner().is_some();
    };
    let answered = |choice: &Choice| {
        let text = chosen(ruling, choice);
        let mut words = ruling.text().split(|c: char| !c.is_alphanumeric());
        assert!(words.all(|word| text.contains(word)), "{text}");
        settles(&crate::support::ruling(&text), answers - 1)
    };
    answers > 0 && question.choices().iter().any(answered)
}

#[test]
fn one_answer_for_each_unknown_phrase_settles_the_game() {
    each_game(5, |game, rng| {
        let ruling = with_private_sinkings(game, rng);
        assert!(settles(&ruling, 2), "{}{ruling:?}", ruling.text());
    });
}
