//! Senders, quotes and forwards, in exported and in copied chats.

use serde_json::{Value, json};

use super::{outcomes, text};
use crate::support::Folder;

/// The training game, by its senders' places. The second wins with eight shots.
const MESSAGES: [(usize, &str); 19] = [
    (0, "Давай в морской бой, поле 5 на 5"),
    (0, "а1"),
    (1, "мимо"),
    (1, "а1"),
    (0, "ранил"),
    (1, "б1"),
    (0, "убил"),
    (1, "в3"),
    (0, "мимо"),
    (0, "б2"),
    (1, "ранила"),
    (0, "в2"),
    (1, "убила"),
    (0, "г5"),
    (1, "мимо"),
    (1, "д4"),
    (0, "убил"),
    (0, "мои корабли: а1-б1, д4"),
    (1, "мои корабли: б2-в2, д5"),
];
const NAMES: [&str; 2] = ["Лена", "Миша"];

fn messages(names: [&str; 2]) -> Vec<Value> {
    let message = |(sender, words): (usize, &str)| {
        json!({"type": "message", "date": "2026-12-24T18:10:07",
            "from": names[sender], "from_id": format!("user{sender}"), "text": words})
    };
    MESSAGES.map(message).into()
}

fn export(messages: &[Value]) -> String {
    json!({ "messages": messages }).to_string()
}

fn copied(layout: &str, names: [&str; 2]) -> String {
    let line = |(sender, words): (usize, &str)| {
        layout.replace("NAME", names[sender]).replace("TEXT", words) + "\n"
    };
    MESSAGES.map(line).concat()
}

#[test]
fn an_exports_sender_is_one_name_whatever_it_holds() {
    let names = [
        "Миша :)",
        "Мимо",
        "Флот",
        "Победитель",
        "Партия 2",
        "Мой ход",
        "🌸",
        "a: b: c",
        "Миша 18:30",
        "~Миша~",
        "# Миша",
        "> я",
        "Лена П.",
        "Bob in reply to Ann",
    ];
    for name in names {
        assert_eq!(
            outcomes(export(&messages(["Лена", name]))),
            [format!("{name} 8")]
        );
    }
    assert_eq!(outcomes(export(&messages(["Саша"; 2]))), ["Саша 2 8"]);
}

#[test]
fn what_an_export_marks_as_no_play_is_none() {
    for change in [
        json!({"text": "а1", "forwarded_from": "Миша"}),
        json!({"text": [{"type": "blockquote", "text": "а1\nмимо"}]}),
        json!({"text": [{"type": "blockquote", "text": "д5"}]}),
        json!({"text": [{"type": "strikethrough", "text": "д5"}]}),
        json!({"text": "ты писал:\n[24.12.2026 18:13] Миша: а1"}),
        json!({"text": "д5", "type": "story"}),
        json!({"type": "unsupported", "date": null, "from": null, "text": null}),
    ] {
        let mut all = messages(NAMES);
        all.insert(11, all[11].clone());
        (all[11].as_object_mut().unwrap()).extend(change.as_object().unwrap().clone());
        assert_eq!(outcomes(export(&all)), ["Миша 8"], "{change}");
    }
}

#[test]
fn a_forward_that_is_new_to_the_chat_is_its_authors() {
    let mut all = messages(NAMES);
    all[10] = json!({"date": "2026-12-24T18:10:07", "from": "Лена", "forwarded_from": "Миша", "text": "ранила"});
    assert_eq!(outcomes(export(&all)), ["Миша 8"]);
}

fn page(messages: &[(usize, &str)], names: [&str; 2]) -> String {
    let message = |(sender, words): &(usize, &str)| {
        format!(
            r#"<div class="message default"><div class="pull_left userpic_wrap"><div class="userpic userpic{sender}"></div></div>
            <div class="body"><div class="pull_right date details" title="24.12.2026 18:10:07">18:10</div>
            <div class="from_name">{}</div><div class="text">{words}</div></div></div>"#,
            names[*sender]
        )
    };
    let messages = String::from_iter(messages.iter().map(message));
    format!(r#"<!DOCTYPE html><html><body><div class="history">{messages}</div></body></html>"#)
}

#[test]
fn a_page_tells_namesakes_apart_and_marks_quotes_and_strikes() {
    let messages = [
        (0, "<blockquote>а1</blockquote>б2"),
        (1, "<s>мимо</s> ранил"),
    ];
    assert_eq!(
        text(page(&messages, ["Саша via @gif", "Саша"])),
        "[24.12.2026, 18:10] Саша:\n// > а1\nб2\n[24.12.2026, 18:10] Саша 2: ~~мимо~~ ранил\n"
    );
}

#[test]
fn the_pages_of_an_export_are_one_chat_in_the_order_of_their_numbers() {
    let names = ["messages.html", "messages2.html", "messages10.html"];
    let pages = Vec::from_iter(MESSAGES.chunks(7).map(|own| page(own, NAMES)));
    let folder =
        (names.iter().zip(&pages)).fold(Folder::new(), |all, (name, page)| all.with(name, page));
    let halves = folder
        .with(".two/messages.html", page(&MESSAGES[..9], NAMES))
        .with(".two/messages2.html", page(&MESSAGES[9..], NAMES));
    for arguments in [
        "check .",
        "check messages10.html messages.html messages2.html",
        "dispute .two/messages.html .two/messages2.html",
    ] {
        let run = halves.run(&format!("{arguments} --format json"));
        let ruling: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(
            (run.exit, &ruling["winner"]),
            (0, &json!("Миша")),
            "{arguments}"
        );
    }
    let texts = Vec::from_iter(pages.iter().map(text));
    let files = [2, 0, 1].map(|at| (names[at], texts[at].as_str()));
    assert_eq!(outcomes(morboy::join(&files)), ["Миша 8"]);
}

#[test]
fn json_that_is_no_chat_is_refused_in_one_sentence() {
    let own = crate::support::morboy_on(["check", "--format", "json"], super::LOG).stdout;
    for json in [
        &own.repeat(2),
        "[1, 2]",
        r#"{"messages": [{"role": "user", "content": "A1 miss"}]}"#,
    ] {
        let run = crate::support::morboy_on(["check"], json);
        assert_eq!((run.exit, run.stderr.lines().count()), (2, 1), "{json}");
        assert!(run.stderr.contains("JSON, but not"), "{}", run.stderr);
    }
}

const DESKTOP: &str = "[24.12.2026 18:10] NAME: TEXT";
const OLD_DESKTOP: &str = "NAME, [24.12.2026 18:10]\nTEXT\n";
const WHATSAPP: &str = "24.12.2026, 18:10 - NAME: TEXT";

#[test]
fn no_part_of_a_stamp_is_a_name_and_a_smiley_ends_none() {
    let halves = [
        "p.m.",
        "p. m.",
        "p.\u{a0}m.",
        "PM",
        "nachm.",
        "da tarde",
        "in the evening",
    ];
    for half in halves {
        let layout = format!("24/12/26, 6:10\u{202f}{half} - NAME: TEXT");
        assert_eq!(outcomes(copied(&layout, NAMES)), ["Миша 8"], "{half}");
    }
    assert_eq!(
        outcomes(copied("[17:20:04] [CHAT] <NAME> TEXT", NAMES)),
        ["Миша 8"]
    );
    for layout in [DESKTOP, OLD_DESKTOP, WHATSAPP] {
        for name in ["Миша :)", "Миша:-(", "Миша :D"] {
            assert_eq!(
                outcomes(copied(layout, ["Лена", name])),
                [format!("{name} 8")],
                "{layout}"
            );
        }
    }
}

#[test]
fn a_copied_reply_forward_or_strike_is_not_played_again() {
    for (layout, old, new) in [
        (
            DESKTOP,
            "Лена: в2",
            "Лена in reply to Миша:\n> а1\n> мимо\nв2",
        ),
        (DESKTOP, "Лена: в2", "Лена: [In reply to Миша]\nв2"),
        (
            DESKTOP,
            "Лена: в2",
            "Лена: [Forwarded from Миша]\nа1\n[24.12.2026 18:10] Лена: в2",
        ),
        (
            DESKTOP,
            "Миша: ранила",
            "Лена: [Forwarded from Миша]\nранила",
        ),
        (OLD_DESKTOP, "\nв2\n", "\n[В ответ на Миша]\nв2\n"),
        (
            OLD_DESKTOP,
            "\nв2\n",
            "\n[Переслано от Миша]\nа1\n\nЛена, [24.12.2026 18:10]\nв2\n",
        ),
        (WHATSAPP, "Миша: ранила", "Миша: ~мимо~ ранила"),
        (WHATSAPP, "Лена: б2", "Лена: ~д5~ б2"),
    ] {
        let chat = copied(layout, NAMES);
        assert!(chat.contains(old), "{old}");
        assert_eq!(outcomes(chat.replace(old, new)), ["Миша 8"], "{new}");
    }
}

#[test]
fn a_forums_quotes_are_not_played_again() {
    let thread = include_str!("files/forum-quotes.txt");
    assert_eq!(outcomes(thread), ["Вера 6"]);
    let tagged = thread.replace(
        "Цитата Сообщение от Вера Посмотреть сообщение\nА3\n",
        "[quote=Вера]А3[/quote]",
    );
    assert_eq!(outcomes(tagged), ["Вера 6"]);
}

#[test]
fn letters_that_are_passed_on_behind_a_mark_are_their_senders_own() {
    let thread = copied("3 марта 2023 г., 09:12, NAME пишет:\n> TEXT\n", NAMES);
    assert_eq!(outcomes(thread), ["Миша 8"]);
    let bare_quote = "Лена in reply to Миша:\n> а1\n[24.12.2026 18:10] Лена: в2";
    assert_eq!(
        outcomes(copied(DESKTOP, NAMES).replace("Лена: в2", bare_quote)),
        ["Миша 8"]
    );
}

#[test]
fn words_over_a_lone_time_are_no_sender() {
    let chat = copied("NAME\nTEXT\n10:04\n", NAMES)
        .replace("мои корабли: б2-в2, д5", "Ура!!! А мои Б2-В2 и Д5");
    assert_eq!(outcomes(chat), ["Миша 8"]);
}
